"""One player's waters: the grid, its islands, the fleet, and where that fleet may lie."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from compendium.engine import counted
from compendium_games.battleship.rules.berths import Berths
from compendium_games.battleship.rules.fleets import Fleet, Kind
from compendium_games.battleship.rules.grid import Cell, Grid

_ISLAND_MAP = ((20, 22), (76, 74), (70, 12), (14, 82), (48, 48))
"""Across and down, in hundredths of the grid. A game with fewer islands has the first few."""


class Sea:
    def __init__(self, grid: Grid, fleet: Fleet, touching: bool, islands: int) -> None:
        self.grid, self.fleet, self.touching = grid, fleet, touching
        self.islands = tuple(
            grid.height * down // 100 * grid.width + grid.width * across // 100
            for across, down in _ISLAND_MAP[:islands]
        )
        self.kinds = tuple(n for n, kind in enumerate(fleet) for _ in range(kind.number))
        """Of each craft, as a place in `fleet`. A layout lists its craft in this order."""
        self.craft: tuple[Kind, ...] = tuple(fleet[kind] for kind in self.kinds)
        self.fleet_squares = sum(len(craft.shape) for craft in self.craft)
        self.why_not_lie = lru_cache(maxsize=16)(self._why_not_lie)

    @cached_property
    def berths(self) -> Berths:
        return Berths(self.grid, self.fleet, self.touching, self.islands)

    def why_not_berth(
        self, craft: int, cells: Sequence[Cell], others: Mapping[int, Iterable[Cell]]
    ) -> str | None:
        """Why a craft cannot lie on `cells`, with the `others` where they are."""
        grid, noun = self.grid, self.craft[craft].noun
        squares = [grid.square(cell) for cell in cells]
        if None in squares:
            return f"The {noun} would stick out over the edge."
        if any(square in self.islands for square in squares):
            return f"The {noun} would be on an island."
        for other, theirs in others.items():
            if not set(cells).isdisjoint(theirs):
                return f"The {noun} would be on top of {self._beside(craft, other)}."
        margin = set() if self.touching else grid.with_margin(cells)
        for other, theirs in others.items():
            if margin and margin & grid.with_margin(theirs):
                beside = self._beside(craft, other)
                return f"The {noun} would touch {beside}. In this house, not even corners may."
        return None

    def _beside(self, craft: int, other: int) -> str:
        same = self.kinds[craft] == self.kinds[other]
        return f"{'another' if same else 'the'} {self.craft[other].noun}"

    def _why_not_lie(self, ships: tuple[tuple[int, ...], ...], captive: int | None) -> str | None:
        """Why a whole fleet cannot lie so."""
        if len(ships) != len(self.craft):
            return f"The fleet has {counted(len(self.craft), 'craft', 'craft')} to place."
        placed: dict[int, list[Cell]] = {}
        for craft, (kind, squares) in enumerate(zip(self.craft, ships, strict=True)):
            if not squares or self.grid.turn_of(kind.shape, squares) is None:
                return f"That is not the shape of the {kind.noun}."
            cells = [self.grid.cell(square) for square in squares]
            if why := self.why_not_berth(craft, cells, placed):
                return why
            placed[craft] = cells
        if captive not in (self.islands or (None,)):
            return "Hide your captive on an island." if self.islands else "There are no islands."
        return None


@lru_cache(maxsize=8)
def sea_of(grid: Grid, fleet: Fleet, touching: bool, islands: int) -> Sea:
    """Matches under the same rules share one, since its berths take a while to list."""
    return Sea(grid, fleet, touching, islands)
