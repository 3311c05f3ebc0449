"""Whether a fleet fits its grid, and laying one out by chance."""

from functools import lru_cache

from compendium.engine import Chance
from compendium_games.battleship.rules.berths import members
from compendium_games.battleship.rules.grid import is_joined
from compendium_games.battleship.rules.sea import Sea
from compendium_games.battleship.rules.state import Layout

FAIR_TRIES = 60_000
"""The ten-ship fleet, which may not touch, falls into a legal layout once in about 4,000."""
SEARCHES = (*[400] * 50, 80_000)
"""The steps in each search. Many short ones find a packing; the long one can show there is none."""
SHUFFLES = 4


@lru_cache(maxsize=32)
def why_not_fit(sea: Sea) -> str | None:
    grid, berths = sea.grid, sea.berths
    size = f"a grid of {grid.width} by {grid.height}"
    for kind, places in zip(sea.fleet, berths.numbers, strict=True):
        if not is_joined(kind.shape, hexagonal=grid.hexagonal):
            return f"The {kind.noun} holds together only on hexagons. Redraw it, or play on those."
        if not places:
            return f"The {kind.noun} does not fit on {size}. Make the grid bigger."
    water = len(grid.squares) - len(sea.islands)
    if sea.fleet_squares > water:
        return f"This fleet needs {sea.fleet_squares} squares, and {size} has only {water}."
    found, certain = _known_packing(sea)
    if found:
        return None
    verdict = "This fleet cannot fit" if certain else "No way was found to fit this fleet"
    if sea.touching:
        return f"{verdict} on {size}. Make the grid bigger."
    return f"{verdict} on {size} without touching. Make the grid bigger, or let ships touch."


def scatter(sea: Sea, chance: Chance, tries: int = FAIR_TRIES) -> Layout:
    """Any legal layout, each as likely as the next unless the grid is crowded."""
    taken = _fall_fairly(sea, chance, tries)
    if taken is None:
        taken = list(_pack(sea, chance)[0] or _known_packing(sea)[0])
        for craft in [*range(len(taken))] * SHUFFLES:
            free = sea.berths.free_beside(taken[:craft] + taken[craft + 1 :])
            taken[craft] = chance.pick([*members(free & sea.berths.of_kind[sea.kinds[craft]])])
    ships = tuple(sea.berths.squares[berth] for berth in taken)
    return Layout(ships, chance.pick(sea.islands) if sea.islands else None)


def _fall_fairly(sea: Sea, chance: Chance, tries: int) -> list[int] | None:
    """Any clash starts the whole fleet again. Moving just one craft would favour some layouts."""
    berths = sea.berths
    choices = [berths.numbers[kind] for kind in sea.kinds]
    for _ in range(tries):
        taken, blocked = [], 0
        for choice in choices:
            berth = chance.pick(choice)
            if blocked >> berth & 1:
                break
            taken.append(berth)
            blocked |= berths.clashing(berth)
        else:
            return taken
    return None


@lru_cache(maxsize=32)
def _known_packing(sea: Sea) -> tuple[tuple[int, ...], bool]:
    return _pack(sea, Chance(0))


def _pack(sea: Sea, chance: Chance) -> tuple[tuple[int, ...], bool]:
    """A berth for each craft, or none; and whether that answer is certain."""
    for steps in SEARCHES:
        search = _Search(sea, chance, steps)
        if search.fill(sea.berths.every, 0, search.spare):
            return tuple(sorted(search.taken)), True
        if search.steps > 0:
            return (), True
    return (), False


class _Search:
    """Goes through the cells in order, giving each to a craft or else writing it off."""

    def __init__(self, sea: Sea, chance: Chance, steps: int) -> None:
        self._berths = berths = sea.berths
        self._chance, self.steps = chance, steps
        self._left = [kind.number for kind in sea.fleet]
        self._cells = sorted(berths.needing, reverse=bool(chance.below(2)))
        self._held: set[tuple[int, int]] = set()
        self.taken: list[int] = []
        needed = sum(len(berths.room[berths.numbers[kind][0]]) for kind in sea.kinds)
        self.spare = len(self._cells) - needed

    def fill(self, free: int, start: int, spare: int) -> bool:
        berths = self._berths
        wanted = [of_kind for of_kind, left in zip(berths.of_kind, self._left, strict=True) if left]
        if not wanted:
            return True
        for place in range(start, len(self._cells)):
            cell = self._cells[place]
            if cell in self._held:
                continue
            self.steps -= 1
            if spare < 0 or self.steps <= 0 or not all(free & kind for kind in wanted):
                break
            for berth in sorted(members(free & berths.needing[cell]), key=self._big_ones_first):
                if self.steps > 0 and self._try(berth, free, place, spare):
                    return True
            free &= ~berths.needing[cell]
            spare -= 1
        return False

    def _big_ones_first(self, berth: int) -> int:
        self.steps -= 1
        return -self._chance.below(len(self._berths.squares[berth]) ** 2 * 4)

    def _try(self, berth: int, free: int, place: int, spare: int) -> bool:
        berths, kind = self._berths, self._berths.kind[berth]
        self._left[kind] -= 1
        self._held.update(berths.room[berth])
        self.taken.append(berth)
        free &= ~berths.clashing(berth)
        if self.fill(free if self._left[kind] else free & ~berths.of_kind[kind], place + 1, spare):
            return True
        self._left[kind] += 1
        self._held.difference_update(berths.room[berth])
        self.taken.pop()
        return False
