"""What can happen. None of it is secret: tiles drawn are seen only on their owner's rack."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from compendium.engine import Contribution, Event
from compendium_games.scrabble.rules.scoring import Laying
from compendium_games.scrabble.rules.state import How


class SeatEvent(Event, frozen=True):
    seat: int


class DrewToStart(Event, frozen=True, tag="drew_to_start"):
    tiles: tuple[tuple[int, str], ...]
    """Each seat that drew, and its tile."""
    nearest: tuple[int, ...]


class Laid(SeatEvent, frozen=True, tag="laid"):
    reveals: ClassVar[bool] = True
    laying: Laying
    scored: bool = True
    """Otherwise it waits on the table."""


class Stood(SeatEvent, frozen=True, tag="stood"):
    laying: Laying


class Withdrawn(SeatEvent, frozen=True, tag="withdrawn"):
    laying: Laying
    loses_turn: bool


class Ruled(SeatEvent, frozen=True, tag="ruled"):
    words: tuple[str, ...]
    ruling: Literal["once", "for_good", "no"]

    def contributions(self) -> Sequence[Contribution]:
        kept = self.words if self.ruling == "for_good" else ()
        return [Contribution("family_words", word) for word in kept]


class Challenged(SeatEvent, frozen=True, tag="challenged"):
    reveals: ClassVar[bool] = True
    word: str
    unknown: tuple[str, ...]


class Exchanged(SeatEvent, frozen=True, tag="exchanged"):
    count: int


class Passed(SeatEvent, frozen=True, tag="passed"):
    why: Literal["choice", "time", "challenge"] = "choice"


class SwappedBlank(SeatEvent, frozen=True, tag="swapped_blank"):
    reveals: ClassVar[bool] = True
    square: int
    letter: str


class Adjusted(SeatEvent, frozen=True, tag="adjusted"):
    why: Literal["head_start", "challenge", "time", "tiles"]
    points: int
    tiles: str = ""


class PlayedOn(SeatEvent, frozen=True, tag="played_on"): ...


class Conceded(SeatEvent, frozen=True, tag="conceded"): ...


class Ended(SeatEvent, frozen=True, tag="ended"):
    reveals: ClassVar[bool] = True
    how: How
    scores: tuple[int, ...]


EVENTS = (
    DrewToStart,
    Laid,
    Stood,
    Withdrawn,
    Ruled,
    Challenged,
    Exchanged,
    Passed,
    SwappedBlank,
    Adjusted,
    PlayedOn,
    Conceded,
    Ended,
)
