"""What the tiles kept on a rack are worth, in points to come. Self-play learns the weights."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path

from compendium_games.scrabble.rules.tiles import BLANK, VOWELS

FILE = Path(__file__).parent.parent / "data" / "leaves.json"

Valuer = Callable[[str], float]


def features(kept: str) -> Iterator[str]:
    """Of tiles in order: each copy ('E', 'EE'), each pair ('Q+U'), and the balance ('2v3c')."""
    kinds = list(dict.fromkeys(kept))
    for tile in kinds:
        yield from (tile * copies for copies in range(1, kept.count(tile) + 1))
    yield from map("+".join, combinations(kinds, 2))
    vowels = sum(tile in VOWELS for tile in kept)
    yield f"{vowels}v{len(kept) - vowels - kept.count(BLANK)}c"


def valuer(weights: Mapping[str, float]) -> Valuer:
    """Weights are in tenths of a point, so that stored ones add up alike on every platform."""

    @lru_cache(maxsize=50_000)
    def value(kept: str) -> float:
        return sum(weights.get(feature, 0) for feature in features(kept)) / 10

    return value


@cache
def learnt() -> Valuer:
    return valuer(json.loads(FILE.read_bytes()))


def ways_to_keep(rack: str) -> list[str]:
    """What an exchange could leave of a rack that is in order."""
    choices = (combinations(rack, count) for count in range(len(rack)))
    return list(dict.fromkeys("".join(kept) for choice in choices for kept in choice))
