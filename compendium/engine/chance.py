"""Chance is a seed and a counter, so it is the same on every platform and Python version."""

import hashlib
from collections.abc import Iterable, Sequence
from os import urandom
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


def new_seed() -> int:
    """The program's only source of fresh luck, so that tests can hold it still."""
    return int.from_bytes(urandom(6))


def derive_seed(seed: int, purpose: str | int) -> int:
    """A seed for another purpose, from which the first cannot be worked out."""
    return int.from_bytes(hashlib.blake2b(f"{seed}/{purpose}".encode(), digest_size=6).digest())


class Chance:
    """SplitMix64, read at `count`. Every draw moves the count on by one."""

    __slots__ = ("_seed", "count")

    def __init__(self, seed: int, count: int = 0) -> None:
        self._seed = seed
        self.count = count

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.count += 1
        bits = (self._seed + self.count * 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((bits ^ (bits >> 31)) * limit) >> 64

    def throw(self, seat: int, dice: int, reason: str) -> tuple[int, ...]:
        """Throw six-sided dice. `seat` and `reason` ("to move") say whose throw it is, and why."""
        faces: tuple[int, ...] = ()
        while len(faces) < dice:
            faces += (self.below(6) + 1,)
        return faces

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)


class NeedThrow(Exception):
    """A person must throw real dice. Run the step again with their answer added."""

    def __init__(self, seat: int, dice: int, reason: str) -> None:
        super().__init__(seat, dice, reason)
        self.seat, self.dice, self.reason = seat, dice, reason


Throws = Sequence[tuple[int, ...]]


class RealDice(Chance):
    """Chance in which `people`'s throws are the `answers` that they have given so far."""

    def __init__(self, seed: int, count: int, people: Iterable[int], answers: Throws) -> None:
        super().__init__(seed, count)
        self._people, self._answers = set(people), iter(answers)

    def throw(self, seat: int, dice: int, reason: str) -> tuple[int, ...]:
        thrown = super().throw(seat, dice, reason)
        if seat not in self._people:
            return thrown
        answer = next(self._answers, None)
        if answer is None:
            raise NeedThrow(seat, dice, reason)
        return answer
