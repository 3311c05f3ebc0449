"""The game interface. What is exported here is public, and is all that a game's rules import."""

from compendium.engine.chance import Chance
from compendium.engine.errors import CompendiumError, IllegalMove
from compendium.engine.game import Advice, Computer, Description, Game
from compendium.engine.house_rules import HouseRules, Preset, Question
from compendium.engine.phrases import counted, listed, ordinal, pounds
from compendium.engine.rule_kinds import Choice, Number, Switch
from compendium.engine.rules import (
    Concede,
    Context,
    Event,
    Move,
    Offer,
    Record,
    Remark,
    Result,
    Rules,
    Stats,
    Step,
    TimeUp,
    Turn,
    View,
    places_by,
)
from compendium.engine.seats import Seat

__all__ = [
    "Advice",
    "Chance",
    "Choice",
    "CompendiumError",
    "Computer",
    "Concede",
    "Context",
    "Description",
    "Event",
    "Game",
    "HouseRules",
    "IllegalMove",
    "Move",
    "Number",
    "Offer",
    "Preset",
    "Question",
    "Record",
    "Remark",
    "Result",
    "Rules",
    "Seat",
    "Stats",
    "Step",
    "Switch",
    "TimeUp",
    "Turn",
    "View",
    "counted",
    "listed",
    "ordinal",
    "places_by",
    "pounds",
]
