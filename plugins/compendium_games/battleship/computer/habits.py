"""People do not hide their fleets at random. They like corners, edges and huddles.

These weights cost a little against a fleet that is scattered fairly, and save much more against
each of those. The `battleship` benchmark measures both.
"""

from functools import lru_cache

from compendium_games.battleship.rules.grid import Grid
from compendium_games.battleship.rules.sea import Sea
from compendium_games.battleship.rules.state import Side

EDGE, CORNER = 1.3, 2.0
EDGE_HABIT = 1.0
"""Added to an edge's weight as the hits so far come to lie only on edges."""
HUDDLE = 1.2
"""For a square beside a hit."""


@lru_cache(maxsize=8)
def _edges_met(grid: Grid) -> list[int]:
    """By square: two for a corner."""
    places = (divmod(square, grid.width) for square in grid.squares)
    return [(y in (0, grid.height - 1)) + (x in (0, grid.width - 1)) for y, x in places]


def leanings(sea: Sea, side: Side) -> list[float]:
    """By square, how much likelier than by chance it is to hide a craft that is still unharmed."""
    edges = _edges_met(sea.grid)
    hits = [a.squares[0] for a in side.answers if a.hits and len(a.squares) == 1]
    on_edges = sum(bool(edges[square]) for square in hits) / (len(hits) + 1)
    habit = EDGE_HABIT * on_edges * on_edges
    weights = [(1, EDGE + habit, CORNER + habit)[met] for met in edges]
    for square in {beside for hit in hits for beside in sea.grid.patch(hit)}:
        weights[square] *= HUDDLE
    return weights
