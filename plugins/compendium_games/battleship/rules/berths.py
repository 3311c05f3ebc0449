"""Every place in which a craft could lie.

Berths are numbered, and a set of them is the bits of one integer. Ruling out all the berths that
cross a square, or counting those that are left, is then a single operation.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from compendium_games.battleship.rules.fleets import Fleet
from compendium_games.battleship.rules.grid import Cell, Grid, Shape, cornered


def members(berths: int) -> Iterator[int]:
    while berths:
        last = berths.bit_length() - 1
        yield last
        berths ^= 1 << last


def _set_of(berths: Sequence[int]) -> int:
    bits = bytearray(max(berths, default=0) // 8 + 1)
    for berth in berths:
        bits[berth >> 3] |= 1 << (berth & 7)
    return int.from_bytes(bits, "little")


class Berths:
    def __init__(self, grid: Grid, fleet: Fleet, touching: bool, islands: Sequence[int]) -> None:
        self.squares: list[tuple[int, ...]] = []
        self.kind: list[int] = []
        self.numbers: list[range] = []
        """Of each kind's berths."""
        self.room: list[tuple[Cell, ...]] = []
        """The cells that a berth keeps to itself: its own, and any margin."""
        water = {grid.cell(square): square for square in grid.squares if square not in islands}
        for number, kind in enumerate(fleet):
            first = len(self.squares)
            for shape in dict.fromkeys(
                cornered(grid.turned(kind.shape, turn)) for turn in range(grid.turns)
            ):
                self._slide(shape, shape if touching else tuple(grid.with_margin(shape)), water)
            self.numbers.append(range(first, len(self.squares)))
            self.kind += [number] * len(self.numbers[-1])
        self.every = (1 << len(self.squares)) - 1
        self.of_kind = [(1 << span.stop) - (1 << span.start) for span in self.numbers]
        crossing: list[list[int]] = [[] for _ in grid.squares]
        needing: defaultdict[Cell, list[int]] = defaultdict(list)
        for berth, (squares, room) in enumerate(zip(self.squares, self.room, strict=True)):
            for square in squares:
                crossing[square].append(berth)
            for cell in room:
                needing[cell].append(berth)
        self.crossing = [_set_of(berths) for berths in crossing]
        """By square."""
        self.needing = {cell: _set_of(berths) for cell, berths in needing.items()}
        """By cell of `room`."""
        self._clashes: dict[int, int] = {}

    def _slide(self, shape: Shape, room: Shape, water: dict[Cell, int]) -> None:
        first_x, first_y = shape[0]
        for at_x, at_y in water:
            across, down = at_x - first_x, at_y - first_y
            squares = sorted(water.get((x + across, y + down), -1) for x, y in shape)
            if squares[0] >= 0:
                self.squares.append(tuple(squares))
                self.room.append(tuple((x + across, y + down) for x, y in room))

    def crossing_any(self, squares: Iterable[int]) -> int:
        found = 0
        for square in squares:
            found |= self.crossing[square]
        return found

    def clashing(self, berth: int) -> int:
        """The berths that cannot be used along with this one."""
        found = self._clashes.get(berth, 0)
        if not found:
            for cell in self.room[berth]:
                found |= self.needing[cell]
            self._clashes[berth] = found
        return found

    def free_beside(self, taken: Iterable[int]) -> int:
        free = self.every
        for berth in taken:
            free &= ~self.clashing(berth)
        return free

    def find(self, kind: int, squares: Iterable[int]) -> int:
        """The berth of a craft that is known to lie on `squares`."""
        found = self.of_kind[kind]
        for square in squares:
            found &= self.crossing[square]
        return found.bit_length() - 1
