"""The plugin, put together."""

from pathlib import Path

from compendium.engine import Game
from compendium_games.cluedo import DESCRIPTION
from compendium_games.cluedo.computer import LEVELS
from compendium_games.cluedo.house_rules import HELPING_HANDS, PRESETS, House
from compendium_games.cluedo.lesson import LESSON
from compendium_games.cluedo.rules.cluedo import Cluedo
from compendium_games.cluedo.rules.events import EVENTS
from compendium_games.cluedo.rules.moves import MOVES
from compendium_games.cluedo.rules.state import State

GAME = Game(
    description=DESCRIPTION,
    rules=Cluedo,
    state=State,
    moves=MOVES,
    events=EVENTS,
    house_rules=House,
    presets=PRESETS,
    helping_hands=HELPING_HANDS,
    levels=LEVELS,
    rulebook=Path(__file__).parent / "rulebook.md",
    board="compendium_games.cluedo.board.board:CluedoBoard",
    who_starts="Miss Scarlett starts.",
    first_seat_starts=True,
    private_hints=True,
    lesson=LESSON,
    printouts="compendium_games.cluedo.board.printouts:printouts",
    decider={"last_detective_wins": True},
)
