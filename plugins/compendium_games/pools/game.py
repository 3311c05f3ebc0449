"""The plugin, put together."""

from pathlib import Path

from compendium.engine import Game
from compendium_games.pools import DESCRIPTION
from compendium_games.pools.computer import LEVELS
from compendium_games.pools.house_rules import HELPING_HANDS, PRESETS, House
from compendium_games.pools.lesson import LESSON
from compendium_games.pools.rules.events import EVENTS
from compendium_games.pools.rules.moves import MOVES
from compendium_games.pools.rules.pools import Pools
from compendium_games.pools.rules.state import State

GAME = Game(
    description=DESCRIPTION,
    rules=Pools,
    state=State,
    moves=MOVES,
    events=EVENTS,
    house_rules=House,
    presets=PRESETS,
    helping_hands=HELPING_HANDS,
    levels=LEVELS,
    rulebook=Path(__file__).parent / "rulebook.md",
    board="compendium_games.pools.board.board:PoolsBoard",
    printouts="compendium_games.pools.board.printouts:printouts",
    lesson=LESSON,
    decider={"empty_places": "shared"},
    who_starts="Everyone draws a company card, and the lowest number starts.",
)
