"""The game interface. What is exported here is public, and is all that most games' rules import.

A two-sided game against the clock can also use `compendium.engine.contest`.
"""

from compendium.engine.agreement import agreeing
from compendium.engine.assets import AssetChoice, Face
from compendium.engine.chance import Chance
from compendium.engine.characters import Character, CharacterChoice
from compendium.engine.errors import CompendiumError, IllegalMove
from compendium.engine.formats import FileFormat, Played, Transcript
from compendium.engine.game import Advice, Appraisal, Computer, Description, Game, at_random
from compendium.engine.helping import HelpingHand
from compendium.engine.house_rules import HouseRules, HouseRulesWithDice, Preset, Question
from compendium.engine.lesson import Lesson, Tip
from compendium.engine.phrases import FACE_NAMES, counted, listed, ordinal, pounds
from compendium.engine.reading import Account, Reading, decode_text, text_lines
from compendium.engine.rule_kinds import MORE, Choice, Name, Number, Switch
from compendium.engine.rules import (
    Concede,
    Context,
    Contribution,
    Event,
    Move,
    Offer,
    Play,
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
    with_item,
)
from compendium.engine.seats import TOKENS, Seat
from compendium.engine.two_players import TwoPlayerRules, TwoPlayerState

__all__ = [
    "FACE_NAMES",
    "MORE",
    "TOKENS",
    "Account",
    "Advice",
    "Appraisal",
    "AssetChoice",
    "Chance",
    "Character",
    "CharacterChoice",
    "Choice",
    "CompendiumError",
    "Computer",
    "Concede",
    "Context",
    "Contribution",
    "Description",
    "Event",
    "Face",
    "FileFormat",
    "Game",
    "HelpingHand",
    "HouseRules",
    "HouseRulesWithDice",
    "IllegalMove",
    "Lesson",
    "Move",
    "Name",
    "Number",
    "Offer",
    "Play",
    "Played",
    "Preset",
    "Question",
    "Reading",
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
    "TwoPlayerRules",
    "TwoPlayerState",
    "View",
    "agreeing",
    "at_random",
    "counted",
    "decode_text",
    "listed",
    "ordinal",
    "places_by",
    "pounds",
    "text_lines",
    "with_item",
]
