"""A fleet while it is being hidden, before it becomes a move."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple, Self

import msgspec

from compendium.engine import CompendiumError, listed
from compendium_games.battleship.rules.fleets import LONGEST_CRAFT, Kind
from compendium_games.battleship.rules.grid import Cell, Grid
from compendium_games.battleship.rules.sea import Sea
from compendium_games.battleship.rules.state import Layout

_SLIDES = sorted(
    product(range(1 - LONGEST_CRAFT, LONGEST_CRAFT), repeat=2), key=lambda s: s[0] ** 2 + s[1] ** 2
)
"""The shortest first."""


class Lie(NamedTuple):
    """How a craft lies: where its shape's own (0, 0) is, and how far it is turned."""

    origin: Cell
    turn: int

    @classmethod
    def on(cls, grid: Grid, kind: Kind, squares: Sequence[int]) -> Self:
        turn = grid.turn_of(kind.shape, squares) or 0
        (x, y), (a, b) = min(map(grid.cell, squares)), min(grid.turned(kind.shape, turn))
        return cls((x - a, y - b), turn)

    def cells(self, grid: Grid, kind: Kind) -> list[Cell]:
        across, down = self.origin
        return [(x + across, y + down) for x, y in grid.turned(kind.shape, self.turn)]


class Held(NamedTuple):
    craft: int
    grip: int
    """Which cell of its shape is under the pointer."""
    turn: int


class Draft:
    """A craft that is picked up keeps its old place until it is put down, so it cannot be lost."""

    def __init__(self, sea: Sea, notes: str = "") -> None:
        self.sea = sea
        self.lies: dict[int, Lie] = {}
        self.captive: int | None = None
        self.held: Held | None = None
        self._put_at: Cell | None = None
        with suppress(msgspec.DecodeError):
            lies, captive = msgspec.json.decode(notes, type=tuple[dict[int, Lie], int | None])
            self.captive = captive if captive in sea.islands else None
            for craft, lie in lies.items():
                if 0 <= craft < len(sea.craft) and not self.why_not(craft, lie):
                    self.lies[craft] = lie

    @property
    def notes(self) -> str:
        return msgspec.json.encode((self.lies, self.captive)).decode()

    @property
    def waiting(self) -> list[int]:
        return [craft for craft in range(len(self.sea.craft)) if craft not in self.lies]

    @property
    def last_put_at(self) -> Cell:
        """A cell of the craft that was put down last: the one that it was held by, if known."""
        cells = self.cells(list(self.lies)[-1])
        return next((cell for cell in cells if cell == self._put_at), cells[len(cells) // 2])

    def cells(self, craft: int, lie: Lie | None = None) -> list[Cell]:
        return (lie or self.lies[craft]).cells(self.sea.grid, self.sea.craft[craft])

    def why_not(self, craft: int, lie: Lie) -> str | None:
        others = {other: self.cells(other) for other in self.lies if other != craft}
        return self.sea.why_not_berth(craft, self.cells(craft, lie), others)

    def pick_up(self, craft: int) -> None:
        """By the middle."""
        shape, lie = self.sea.craft[craft].shape, self.lies.get(craft)
        middle = min(shape, key=lambda c: sum((c[0] - x) ** 2 + (c[1] - y) ** 2 for x, y in shape))
        self.held = Held(craft, shape.index(middle), lie.turn if lie else 0)

    def pick_up_at(self, cell: Cell) -> bool:
        for craft, lie in self.lies.items():
            if cell in (cells := self.cells(craft)):
                self.held = Held(craft, cells.index(cell), lie.turn)
                return True
        return False

    def turn_held(self) -> None:
        if self.held:
            self.held = self.held._replace(turn=(self.held.turn + 1) % self.sea.grid.turns)

    def held_over(self, cell: Cell) -> Lie:
        """Held over the grid, a craft that would stick out slides in from the edge."""
        assert self.held
        (craft, grip, turn), grid = self.held, self.sea.grid
        x, y = grid.turned(self.sea.craft[craft].shape, turn)[grip]
        if grid.square(cell) is not None:
            for across, down in _SLIDES:
                lie = Lie((cell[0] - x + across, cell[1] - y + down), turn)
                if None not in map(grid.square, self.cells(craft, lie)):
                    return lie
        return Lie((cell[0] - x, cell[1] - y), turn)

    def put_down(self, cell: Cell) -> None:
        assert self.held
        lie = self.held_over(cell)
        if why := self.why_not(self.held.craft, lie):
            raise CompendiumError(why)
        self.lies.pop(self.held.craft, None)
        self.lies[self.held.craft], self.held, self._put_at = lie, None, cell

    def take_up(self, layout: Layout) -> None:
        ships = enumerate(zip(self.sea.craft, layout.ships, strict=True))
        self.lies = {craft: Lie.on(self.sea.grid, kind, ship) for craft, (kind, ship) in ships}
        self.captive, self.held = layout.captive, None

    def clear(self) -> None:
        self.lies, self.captive, self.held = {}, None, None

    @property
    def why_not_ready(self) -> str | None:
        if self.held:
            return f"Put the {self.sea.craft[self.held.craft].noun} down first."
        if self.waiting:
            nouns = dict.fromkeys(self.sea.craft[craft].noun for craft in self.waiting)
            return f"Still to place: {listed(nouns)}."
        if self.sea.islands and self.captive is None:
            return "Choose an island for your captive."
        return None

    def layout(self) -> Layout:
        square = self.sea.grid.square
        ships = (
            sorted(s for cell in self.cells(craft) if (s := square(cell)) is not None)
            for craft in sorted(self.lies)
        )
        return Layout(tuple(map(tuple, ships)), self.captive)
