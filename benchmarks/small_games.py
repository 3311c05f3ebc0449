"""The small games' levels.

The method is that of `levels`. Dice football and the Pools are played under `family`, where there
are choices. Dice football's figure for `hard` against `random` counts outright wins only.
"""

from collections.abc import Iterator
from itertools import pairwise

from benchmarks import levels
from benchmarks.figures import Row, Size
from benchmarks.levels import Pairing
from compendium.engine.discovery import load_game

COLUMNS = levels.COLUMNS
_LADDER = list(load_game("coin-football").levels)[1:]
PAIRINGS = (
    Pairing("dice-football", "easy", "random", 1, 1000, preset="family"),
    Pairing("dice-football", "medium", "easy", 1, 1000, preset="family"),
    Pairing("dice-football", "hard", "medium", 1, 1000, preset="family"),
    Pairing("dice-football", "hard", "random", 1, 1000, "75%", "family", outright=True),
    *(
        Pairing("pools", one, "random", 5, 3000, preset="family")
        for one in ("easy", "medium", "hard")
    ),
    Pairing("coin-football", "easy", "random", 1, 100),
    *(Pairing("coin-football", high, low, 1, 200, "65 to 85%") for low, high in pairwise(_LADDER)),
    Pairing("battleship", "easy", "random", 1, 500),
    Pairing("battleship", "medium", "easy", 1, 1000),
    Pairing("battleship", "hard", "medium", 1, 500),
)


def measure(size: Size) -> Iterator[Row]:
    return levels.measure(size, PAIRINGS)
