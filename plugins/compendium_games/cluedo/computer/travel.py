"""Finding the way: what each place is worth, counting the places that it leads to."""

from collections.abc import Mapping
from functools import cache
from itertools import product

from compendium_games.cluedo.rules.mansion import PASSAGES, Place, distances
from compendium_games.cluedo.rules.view import CluedoView

DELAY = 0.6
"""What anything is worth a turn later."""
_LOOK_AHEAD = 6


@cache
def _after_walking(steps: int, dice: int) -> float:
    """What anything is worth, on average, after the turns that it takes to walk to it."""
    if steps <= 0:
        return 1
    total = 0.0
    for throw in product(range(1, 7), repeat=dice):
        total += _after_walking(steps - sum(throw), dice)
    return DELAY * total / (6 if dice == 1 else 36)


class Travel:
    def __init__(self, view: CluedoView, worth: Mapping[Place, float]) -> None:
        """`worth` is what there is to gain on arriving at each room, or pawn."""
        self._house, self._mansion, self._worth = view.house, view.edition.mansion, worth
        self._prospects = dict(worth)
        hops = {place: self._hops(place) for place in worth if isinstance(place, str)}
        for _ in range(_LOOK_AHEAD):
            for room, onward in hops.items():
                self._prospects[room] = worth[room] + self._best(onward)

    def _hops(self, start: Place, *, on_foot: bool = False) -> dict[Place, float]:
        """How much of each other place's worth is left by the time that it is reached."""
        dice = self._house.dice
        hops: dict[Place, float]
        if dice:
            steps = distances(self._mansion, start)
            hops = {to: _after_walking(steps[to], dice) for to in self._worth if to != start}
        else:
            hops = dict.fromkeys(self._mansion.next_door(start), DELAY)
        if self._house.secret_passages and start in PASSAGES and not on_foot:
            hops[PASSAGES[str(start)]] = DELAY
        return hops

    def _best(self, hops: Mapping[Place, float]) -> float:
        return max(share * self._prospects[to] for to, share in hops.items())

    def arriving(self, place: Place) -> float:
        """The worth of ending this turn's move at a place."""
        return self._worth.get(place, 0) + self._best(self._hops(place))

    def throwing(self, start: Place) -> float:
        return self._best(self._hops(start, on_foot=True)) / DELAY

    def goal(self, start: Place) -> Place:
        """Where a pawn would be making for."""
        hops = self._hops(start)
        return max(hops, key=lambda to: hops[to] * self._prospects[to])
