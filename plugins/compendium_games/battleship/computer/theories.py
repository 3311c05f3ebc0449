"""The ways in which a fleet could account for every answer.

A theory berths just the craft that have been hit; the rest are at large, and are counted rather
than listed. Theories grow a craft at a time. Usually all of them can be followed. When there are
too many a sample is, weighted so that it stands fairly for the rest.
"""

import heapq
from math import comb, prod
from typing import NamedTuple

from compendium.engine import Chance
from compendium_games.battleship.computer.clues import Clues
from compendium_games.battleship.rules.berths import members
from compendium_games.battleship.rules.sea import Sea

HIT_APPEAL = 5.0
"""About how much likelier a berth is for each hit that it explains."""


class Theory(NamedTuple):
    berths: tuple[int, ...]
    free: int
    """The berths that the other craft could still have."""
    at_large: tuple[int, ...]
    """How many of each kind have no berth yet."""
    owed: dict[int, int]
    """What is left of each tally that is not yet met."""
    weight: float
    promise: float
    """A guess at the layouts that it will lead to, which guides the sampling and nothing else."""


class _Lead(NamedTuple):
    promise: float
    theory: Theory
    berth: int
    passed_over: int
    """The berths of the leads before it, so that no layout is reached twice."""


class Detective:
    def __init__(self, sea: Sea, clues: Clues) -> None:
        self._sea, self._berths, self._clues = sea, sea.berths, clues
        self._choice = [(clues.possible & kind).bit_count() for kind in sea.berths.of_kind]
        self._accounts: dict[int, tuple[list[tuple[int, int]], float]] = {}

    def theories(self, chance: Chance, most: int) -> list[Theory]:
        """Whole theories, each weighted by its layouts. A small sample can find none."""
        owed = {number: tally.owed for number, tally in enumerate(self._clues.tallies)}
        fleet = tuple(kind.number for kind in self._sea.fleet)
        growing, whole = [Theory((), self._clues.possible, fleet, owed, 1, 1)], []
        while growing:
            whole += [theory for theory in growing if not theory.owed]
            leads = [lead for theory in growing if theory.owed for lead in self._leads(theory)]
            growing = [self._follow(*chosen) for chosen in _sample(leads, most, chance)]
        weighed = [t._replace(weight=t.weight * self._layouts(t)) for t in whole]
        return [theory for theory in weighed if theory.weight]

    def appeal(self, berth: int) -> float:
        return self._account(berth)[1]

    def _layouts(self, theory: Theory) -> int:
        """Near enough: it lets the craft at large run into each other."""
        return prod(
            comb((theory.free & berths).bit_count(), number)
            for berths, number in zip(self._berths.of_kind, theory.at_large, strict=True)
        )

    def _account(self, berth: int) -> tuple[list[tuple[int, int]], float]:
        """What a berth gives to each tally, and its appeal."""
        if berth not in self._accounts:
            tallies, bit = self._clues.tallies, 1 << berth
            gives = [
                (number, sum(bool(berths & bit) for berths in tally.giving))
                for number, tally in enumerate(tallies)
                if tally.giving[0] & bit
            ]
            hits = sum(amount for number, amount in gives if tallies[number].of_hits)
            self._accounts[berth] = gives, HIT_APPEAL**hits / self._choice[self._berths.kind[berth]]
        return self._accounts[berth]

    def _leads(self, theory: Theory) -> list[_Lead]:
        """The berths that could help with whichever tally has the fewest."""
        tallies, free = self._clues.tallies, theory.free
        helping = min((free & tallies[n].giving[0] for n in theory.owed), key=int.bit_count)
        leads, passed_over = [], 0
        for berth in members(helping):
            promise = (
                theory.promise * self.appeal(berth) * theory.at_large[self._berths.kind[berth]]
            )
            leads.append(_Lead(promise, theory, berth, passed_over))
            passed_over |= 1 << berth
        return leads

    def _follow(self, lead: _Lead, stands_for: float) -> Theory:
        promise, theory, berth, passed_over = lead
        free = theory.free & ~(self._berths.clashing(berth) | passed_over)
        kind, at_large, owed = self._berths.kind[berth], list(theory.at_large), dict(theory.owed)
        at_large[kind] -= 1
        if not at_large[kind]:
            free &= ~self._berths.of_kind[kind]
        for number, amount in self._account(berth)[0]:
            owed[number] -= amount
            free &= ~self._clues.tallies[number].giving[owed[number]]
            if not owed[number]:
                del owed[number]
        weight, promise = theory.weight * stands_for, promise * stands_for
        return Theory((*theory.berths, berth), free, tuple(at_large), owed, weight, promise)


def _sample(leads: list[_Lead], most: int, chance: Chance) -> list[tuple[_Lead, float]]:
    """Priority sampling: the leads that are kept, and how many each stands for."""
    if len(leads) <= most:
        return [(lead, 1) for lead in leads]
    draws = [(lead.promise / (1 - chance.fraction()), n) for n, lead in enumerate(leads)]
    *kept, (bar, _) = heapq.nlargest(most + 1, draws)
    return [(leads[n], max(1, bar / leads[n].promise)) for _, n in kept]
