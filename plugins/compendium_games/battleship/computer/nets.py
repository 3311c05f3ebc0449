"""Nets: patterns of squares, like one colour of a chessboard, that a craft cannot slip through.

Always taking the likeliest square leaves ragged gaps, which cost shots when the smallest craft is
the last to be found. Leaning towards one net saves about half a shot a game.
"""

from collections.abc import Iterable
from functools import lru_cache

from compendium_games.battleship.rules.sea import Sea


@lru_cache(maxsize=64)
def _nets(sea: Sea, kind: int) -> list[frozenset[int]]:
    """Diagonal stripes, as far apart as the craft is big. An odd shape may have none."""
    grid, size = sea.grid, len(sea.fleet[kind].shape)
    cells = {square: grid.cell(square) for square in grid.squares}
    stripes = (
        frozenset(square for square, (x, y) in cells.items() if (x + slope * y) % size == start)
        for slope in range(1, size)
        for start in range(size)
    )
    return [net for net in stripes if not sea.berths.of_kind[kind] & ~sea.berths.crossing_any(net)]


def nearest_net(sea: Sea, kind: int, unsearched: Iterable[int]) -> frozenset[int] | None:
    """The one with the fewest squares still to call."""
    squares = set(unsearched)
    return min(_nets(sea, kind), key=lambda net: len(net & squares), default=None)
