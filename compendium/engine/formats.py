"""Other programs' files. A match read from one is a record: it can be replayed, not played on."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from compendium.engine.house_rules import HouseRules
from compendium.engine.rules import Move, Step
from compendium.engine.seats import Seat


class Played(Struct, frozen=True):
    seat: int
    move: Move | None
    """None where the file tells of something that is not one of the game's moves."""
    step: Step[Any]


class Transcript(Struct, frozen=True):
    seats: tuple[Seat, ...]
    house: HouseRules
    opening: Step[Any]
    moves: Sequence[Played]
    title: str = ""


class FileFormat(Struct, frozen=True):
    """Each function raises `CompendiumError` for what it cannot do."""

    name: str
    read: Callable[[bytes], Transcript]
    write: Callable[[Transcript], bytes]
