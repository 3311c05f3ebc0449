"""The floor plan: squares, rooms and doors, and the ways between them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

Place = int | str
"""A corridor square, numbered along the rows from the top left, or a room."""
Route = tuple[Place, ...]
"""Every place on a walk, the first and last included."""

COLUMNS, ROWS = 24, 25
PASSAGES = {
    "kitchen": "study",
    "study": "kitchen",
    "conservatory": "lounge",
    "lounge": "conservatory",
}

_CLOCKWISE = {
    "K": "kitchen",
    "B": "ballroom",
    "C": "conservatory",
    "I": "billiard_room",
    "L": "library",
    "S": "study",
    "H": "hall",
    "O": "lounge",
    "G": "gun_room",
    "D": "dining_room",
}
_LETTERS = _CLOCKWISE | {"E": "cellar"}
_ARROWS = {"^": -COLUMNS, "v": COLUMNS, "<": -1, ">": 1}


def _apart(one: int, other: int) -> int:
    return abs(one % COLUMNS - other % COLUMNS) + abs(one // COLUMNS - other // COLUMNS)


class Mansion:
    def __init__(self, grid: str) -> None:
        self.squares = tuple(n for n, mark in enumerate(grid) if mark == "." or mark.isdecimal())
        self.starts = tuple(grid.index(mark) for mark in sorted(filter(str.isdecimal, grid)))
        self.stairs = tuple(n for n, mark in enumerate(grid) if mark == "X")
        self.doors = {n: n + _ARROWS[mark] for n, mark in enumerate(grid) if mark in _ARROWS}
        """From each cell of a room that has a door, to the square outside it."""
        self.room_at = {n: _LETTERS[mark] for n, mark in enumerate(grid) if mark in _LETTERS}
        self.room_at |= {door: self.room_at[2 * door - out] for door, out in self.doors.items()}
        self.rooms = tuple(room for letter, room in _LETTERS.items() if letter in grid)
        self.doorways = {outside: self.room_at[door] for door, outside in self.doors.items()}
        corridor = set(self.squares)
        self._beside: dict[Place, list[int]] = {
            square: [
                square + step
                for step in _ARROWS.values()
                if square + step in corridor and _apart(square, square + step) == 1
            ]
            for square in self.squares
        }
        self._rooms_off: dict[Place, list[str]] = {}
        for door, outside in self.doors.items():
            self._beside.setdefault(self.room_at[door], []).append(outside)
            self._rooms_off.setdefault(outside, []).append(self.room_at[door])

    def exits(self, place: Place) -> list[int]:
        """The squares that are one step away."""
        return self._beside[place]

    def shortest(self, start: Place, pawns: frozenset[Place] = frozenset()) -> dict[Place, Route]:
        """The shortest route to everywhere, nearest first. A room or a pawn ends a route."""
        routes: dict[Place, Route] = {start: (start,)}
        edge = [start]
        for place in edge:
            for step in (*self._beside[place], *self._rooms_off.get(place, ())):
                if step not in routes:
                    routes[step] = (*routes[place], step)
                    if isinstance(step, int) and step not in pawns:
                        edge.append(step)
        return routes

    def nearest_room(self, place: Place) -> str:
        return next(room for room in distances(self, place) if isinstance(room, str))

    def next_door(self, place: Place) -> tuple[str, ...]:
        """Where a pawn can go in a game without dice."""
        ring = [room for room in self.rooms if room != "cellar"]
        by_the_cellar = ("ballroom", "hall") if "cellar" in self.rooms else ()
        if isinstance(place, int):
            return (self.nearest_room(place),)
        if place == "cellar":
            return by_the_cellar
        at = ring.index(place)
        beside = (ring[(at + 1) % len(ring)], ring[at - 1])
        return (*beside, "cellar") if place in by_the_cellar else beside


@cache
def mansion(board: str) -> Mansion:
    lines = (Path(__file__).parent.parent / "data" / f"{board}.txt").read_text("utf-8").splitlines()
    return Mansion("".join(line for line in lines if not line.startswith("#")))


@cache
def distances(house: Mansion, start: Place) -> Mapping[Place, int]:
    """Steps to everywhere in an empty house, nearest first, passing through no room."""
    return {place: len(route) - 1 for place, route in house.shortest(start).items()}


@cache
def _within(house: Mansion, square: int, steps: int) -> int:
    """As bits, the squares on which a walk of just so many steps might end."""
    if steps == 0:
        return 1 << square
    squares = 0
    for beside in house.exits(square):
        squares |= _within(house, beside, steps - 1)
    return squares


@lru_cache(maxsize=64)
def walks(
    house: Mansion, start: Place, throw: int, pawns: frozenset[Place], *, onto_pawns: bool
) -> Mapping[Place, Route]:
    """A route to each place at which a throw can end: rooms and pawns first, nearest first."""
    routes = {
        place: route
        for place, route in house.shortest(start, pawns).items()
        if 0 < len(route) - 1 <= throw
        and (isinstance(place, str) or (onto_pawns and place in pawns))
    }
    unreached = -1

    def wander(route: Route, barred: int, left: int) -> None:
        nonlocal unreached
        for square in house.exits(route[-1]):
            # Most walks can end only where another already has, and need not be followed.
            if barred >> square & 1 or not _within(house, square, left - 1) & unreached & ~barred:
                continue
            if left == 1:
                routes[square] = (*route, square)
                unreached &= ~(1 << square)
            else:
                wander((*route, square), barred | 1 << square, left - 1)

    wander((start,), sum(1 << at for at in {start, *pawns} if isinstance(at, int)), throw)
    return routes
