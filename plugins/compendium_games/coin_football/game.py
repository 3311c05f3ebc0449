"""The plugin, put together."""

from pathlib import Path

from compendium.engine import Game
from compendium.engine.contest import EXTRA_TIME
from compendium_games.coin_football import DESCRIPTION
from compendium_games.coin_football.computer import ADVISER, LEVELS
from compendium_games.coin_football.house_rules import HELPING_HANDS, PRESETS, House
from compendium_games.coin_football.lesson import LESSON
from compendium_games.coin_football.rules.coin_football import CoinFootball
from compendium_games.coin_football.rules.events import EVENTS
from compendium_games.coin_football.rules.moves import MOVES
from compendium_games.coin_football.rules.state import State
from compendium_games.coin_football.upgrades import UPGRADES

GAME = Game(
    description=DESCRIPTION,
    rules=CoinFootball,
    state=State,
    moves=MOVES,
    events=EVENTS,
    house_rules=House,
    presets=PRESETS,
    helping_hands=HELPING_HANDS,
    levels=LEVELS,
    adviser=ADVISER,
    rulebook=Path(__file__).parent / "rulebook.md",
    board="compendium_games.coin_football.board.board:CoinFootballBoard",
    who_starts="A toss or a lag decides who kicks off.",
    decider=EXTRA_TIME,
    lesson=LESSON,
    upgrades=UPGRADES,
)
