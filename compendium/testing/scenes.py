"""Tools for tests that read like a moment in a game."""

from collections.abc import Iterable

from compendium.engine import Chance, Seat
from compendium.engine.seats import TOKENS, people_seat


class LoadedDice(Chance):
    """Chance whose dice show the faces given, in order. Shuffles and picks stay seeded."""

    def __init__(self, faces: Iterable[int], seed: int = 0) -> None:
        super().__init__(seed)
        self.faces = list(faces)

    def throw(self, seat: int, dice: int, reason: str) -> tuple[int, ...]:
        if len(self.faces) < dice:
            raise LookupError(f"Seat {seat} throws {reason}, but the script has run out")
        thrown, self.faces = self.faces[:dice], self.faces[dice:]
        self.count += dice
        return tuple(thrown)


def company(*names: str) -> tuple[Seat, ...]:
    """A seat for each name. 'Mum+Ellie' is a team."""
    return tuple(people_seat(name.split("+"), t) for name, t in zip(names, TOKENS, strict=False))
