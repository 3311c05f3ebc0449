"""The game interface. What is exported here is public, and is all that a game's rules import."""

from compendium.engine.assets import AssetChoice, decode_text
from compendium.engine.chance import Chance
from compendium.engine.contest import (
    EXTRA_TIME,
    KICKS_EACH,
    Contest,
    Period,
    Whistled,
    decider_rule,
    minutes_rule,
)
from compendium.engine.errors import CompendiumError, IllegalMove
from compendium.engine.formats import FileFormat, Played, Transcript
from compendium.engine.game import Advice, Computer, Description, Game
from compendium.engine.house_rules import HouseRules, HouseRulesWithDice, Preset, Question
from compendium.engine.lesson import Lesson, Tip
from compendium.engine.phrases import counted, listed, ordinal, pounds
from compendium.engine.rule_kinds import Choice, Name, Number, Switch
from compendium.engine.rules import (
    Concede,
    Context,
    Contribution,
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
from compendium.engine.seats import TOKENS, Seat

__all__ = [
    "EXTRA_TIME",
    "KICKS_EACH",
    "TOKENS",
    "Advice",
    "AssetChoice",
    "Chance",
    "Choice",
    "CompendiumError",
    "Computer",
    "Concede",
    "Contest",
    "Context",
    "Contribution",
    "Description",
    "Event",
    "FileFormat",
    "Game",
    "HouseRules",
    "HouseRulesWithDice",
    "IllegalMove",
    "Lesson",
    "Move",
    "Name",
    "Number",
    "Offer",
    "Period",
    "Played",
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
    "Tip",
    "Transcript",
    "Turn",
    "View",
    "Whistled",
    "counted",
    "decider_rule",
    "decode_text",
    "listed",
    "minutes_rule",
    "ordinal",
    "places_by",
    "pounds",
]
