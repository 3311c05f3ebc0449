"""What a fleet is, and the limits on one."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from compendium.engine import CompendiumError
from compendium_games.battleship.rules.grid import Cell, Shape, cornered, is_joined

MOST_KINDS, MOST_OF_A_KIND, MOST_CRAFT = 8, 6, 20
MOST_SQUARES, LONGEST_CRAFT, LONGEST_NAME = 12, 7, 20


class Kind(NamedTuple):
    name: str
    shape: Shape
    number: int = 1

    @property
    def noun(self) -> str:
        """For the middle of a sentence: 'cruiser', but still 'HMS Teapot' and 'U-boat'."""
        return self.name.lower() if re.fullmatch(r"[A-Z][a-z][a-z ]*", self.name) else self.name


Fleet = tuple[Kind, ...]


def kind_of(name: str, cells: Iterable[Cell], number: int) -> Kind:
    """A kind of craft, or `CompendiumError` to say what is wrong with it."""
    name, drawn = " ".join(unicodedata.normalize("NFC", name).split()), tuple(cells)
    if not name.isprintable() or not any(map(str.isalnum, name)):
        raise CompendiumError("Every craft needs a name, in letters that can be printed.")
    if len(name) > LONGEST_NAME:
        raise CompendiumError(f"“{name[:LONGEST_NAME]}…” is over {LONGEST_NAME} letters long.")
    if not 1 <= len(drawn) <= MOST_SQUARES:
        raise CompendiumError(f"“{name}” needs 1 to {MOST_SQUARES} squares, and has {len(drawn)}.")
    shape = cornered(drawn)
    if not is_joined(shape, hexagonal=True):
        raise CompendiumError(f"“{name}” is in pieces. Its squares must join up, side to side.")
    if max(map(max, shape)) >= LONGEST_CRAFT:
        raise CompendiumError(f"“{name}” is too long. The most is {LONGEST_CRAFT} squares.")
    if not 1 <= number <= MOST_OF_A_KIND:
        raise CompendiumError(f"There can be 1 to {MOST_OF_A_KIND} of “{name}”, not {number}.")
    return Kind(name, shape, number)


def fleet_of(kinds: Iterable[Kind]) -> Fleet:
    fleet = tuple(kinds)
    if not 1 <= len(fleet) <= MOST_KINDS:
        raise CompendiumError(f"A fleet has 1 to {MOST_KINDS} kinds of craft, not {len(fleet)}.")
    if (craft := sum(kind.number for kind in fleet)) > MOST_CRAFT:
        raise CompendiumError(f"A fleet can have up to {MOST_CRAFT} craft, not {craft}.")
    names = [kind.name.casefold() for kind in fleet]
    for kind in fleet:
        if names.count(kind.name.casefold()) > 1:
            raise CompendiumError(f"Two kinds of craft are called “{kind.name}”. Rename one.")
    return fleet
