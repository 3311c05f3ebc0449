"""Ways in which people hide the classic fleet. Each says where a craft may lie."""

from collections.abc import Callable, Sequence

from compendium.engine import Chance
from compendium_games.battleship.rules.sea import Sea
from compendium_games.battleship.rules.state import Layout

Cells = Sequence[tuple[int, int]]
Habit = Callable[[Cells, Sequence[Cells]], bool]
"""Of a craft's cells, and those of the craft that are placed already."""
_ENDS = (0, 9)


def _on_edges(cells: Cells) -> list[int]:
    return [(x in _ENDS) + (y in _ENDS) for x, y in cells]


def _apart(cells: Cells, others: Sequence[Cells]) -> int:
    gaps = (max(abs(x - a), abs(y - b)) for x, y in cells for other in others for a, b in other)
    return min(gaps, default=-1)


def _span(cells: Cells, others: Sequence[Cells]) -> int:
    ways = zip(*cells, *(cell for other in others for cell in other), strict=True)
    return 1 + max(int(max(way) - min(way)) for way in ways)


HABITS: dict[str, Habit] = {
    "the smallest ship in a corner": lambda cells, _: len(cells) > 2 or 2 in _on_edges(cells),
    "the smallest ship along an edge": lambda cells, _: len(cells) > 2 or all(_on_edges(cells)),
    "every ship along an edge": lambda cells, _: all(_on_edges(cells)),
    "every ship touching an edge": lambda cells, _: any(_on_edges(cells)),
    "a ship in each corner": lambda cells, others: len(others) == 4 or 2 in _on_edges(cells),
    "a cluster, each ship beside another": lambda cells, others: _apart(cells, others) <= 1,
    "a cluster within 6 by 6": lambda cells, others: _span(cells, others) <= 6,
    "no two ships touching": lambda cells, others: _apart(cells, others) != 1,
    "no ship at an edge": lambda cells, _: not any(_on_edges(cells)),
}


def hidden_by(habit: Habit, sea: Sea, chance: Chance) -> Layout:
    """Each craft in turn takes any berth that the habit allows."""
    while True:
        ships: list[tuple[int, ...]] = []
        for kind in sea.kinds:
            taken = {square for ship in ships for square in ship}
            others = [list(map(sea.grid.cell, ship)) for ship in ships]
            berths = (sea.berths.squares[berth] for berth in sea.berths.numbers[kind])
            free = (squares for squares in berths if taken.isdisjoint(squares))
            allowed = [s for s in free if habit(list(map(sea.grid.cell, s)), others)]
            if not allowed:
                break
            ships.append(chance.pick(allowed))
        else:
            return Layout(tuple(ships))
