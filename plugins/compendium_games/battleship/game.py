"""The plugin, put together."""

from pathlib import Path

from compendium.engine import Game
from compendium_games.battleship import DESCRIPTION
from compendium_games.battleship.computer import LEVELS, hard
from compendium_games.battleship.house_rules import HELPING_HANDS, PRESETS, House
from compendium_games.battleship.lesson import LESSON
from compendium_games.battleship.rules.battleship import Battleship
from compendium_games.battleship.rules.events import EVENTS
from compendium_games.battleship.rules.moves import MOVES
from compendium_games.battleship.rules.state import State

GAME = Game(
    description=DESCRIPTION,
    rules=Battleship,
    state=State,
    moves=MOVES,
    events=EVENTS,
    house_rules=House,
    presets=PRESETS,
    helping_hands=HELPING_HANDS,
    levels=LEVELS,
    rulebook=Path(__file__).parent / "rulebook.md",
    board="compendium_games.battleship.board.board:BattleshipBoard",
    who_starts="The first player hides their fleet first, and fires first.",
    first_seat_starts=True,
    loser_starts=True,
    lesson=LESSON,
    printouts="compendium_games.battleship.board.printouts:printouts",
    review=hard.review,
    decider={"last_reply": False},
)
