"""Coin football's computer players."""

from compendium.engine import Computer
from compendium_games.coin_football.computer import at_random
from compendium_games.coin_football.computer.search import Level

LEVELS: dict[str, Computer] = {
    "random": at_random.choose,
    "easy": Level(aim=2, touch=0.14, ideas=14, finalists=2, minds_reply=False),
    "medium": Level(aim=1, touch=0.07, ideas=24, finalists=4, minds_reply=True),
    "hard": Level(aim=0.5, touch=0.035, ideas=64, finalists=8, minds_reply=True),
}
ADVISER = Level(aim=0.5, touch=0.035, ideas=200, finalists=16, minds_reply=True, shakes=False)
