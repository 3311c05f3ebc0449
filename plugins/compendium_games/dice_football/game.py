"""The plugin, put together."""

from pathlib import Path

from compendium.engine import Game
from compendium.engine.contest import EXTRA_TIME
from compendium_games.dice_football import DESCRIPTION
from compendium_games.dice_football.computer import LEVELS
from compendium_games.dice_football.computer.choosing import advise
from compendium_games.dice_football.house_rules import HELPING_HANDS, PRESETS, House
from compendium_games.dice_football.lesson import LESSON
from compendium_games.dice_football.rules.dice_football import DiceFootball
from compendium_games.dice_football.rules.events import EVENTS
from compendium_games.dice_football.rules.moves import MOVES
from compendium_games.dice_football.rules.state import State

GAME = Game(
    description=DESCRIPTION,
    rules=DiceFootball,
    state=State,
    moves=MOVES,
    events=EVENTS,
    house_rules=House,
    presets=PRESETS,
    helping_hands=HELPING_HANDS,
    levels=LEVELS,
    adviser=advise,
    rulebook=Path(__file__).parent / "rulebook.md",
    board="compendium_games.dice_football.board.board:DiceFootballBoard",
    who_starts="A toss decides who kicks off.",
    decider=EXTRA_TIME,
    lesson=LESSON,
    printouts="compendium_games.dice_football.board.printouts:printouts",
)
