"""Coin football's computer players."""

from compendium.engine import Computer
from compendium_games.coin_football.computer import at_random
from compendium_games.coin_football.computer.search import Level

LEVELS: dict[str, Computer] = {
    "random": at_random.choose,
    "easy": Level(aim=2, touch=0.14, ideas=14, finalists=2, minds_reply=0),
    "keen": Level(aim=1.76, touch=0.123, ideas=15, finalists=2, minds_reply=0.04),
    "steady": Level(aim=1.54, touch=0.108, ideas=17, finalists=2, minds_reply=0.12),
    "handy": Level(aim=1.38, touch=0.096, ideas=19, finalists=3, minds_reply=0.22),
    "useful": Level(aim=1.2, touch=0.084, ideas=21, finalists=3, minds_reply=0.45),
    "medium": Level(aim=1, touch=0.07, ideas=24, finalists=4, minds_reply=1),
    "sharp": Level(aim=0.8, touch=0.056, ideas=33, finalists=5, minds_reply=1),
    "crafty": Level(aim=0.63, touch=0.044, ideas=46, finalists=6, minds_reply=1),
    "hard": Level(aim=0.5, touch=0.035, ideas=64, finalists=8, minds_reply=1),
}
"""After `random`, they are a ladder. The rungs are closer below `medium`, where a steadier hand
and an eye for the reply come together."""
ADVISER = Level(aim=0.5, touch=0.035, ideas=200, finalists=16, minds_reply=1, shakes=False)
