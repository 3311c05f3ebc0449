"""What can happen."""

from typing import ClassVar

from compendium.engine import Event
from compendium_games.cluedo.rules.editions import Card, Theory
from compendium_games.cluedo.rules.mansion import Place, Route
from compendium_games.cluedo.rules.state import Ending


class Telling(Event, frozen=True):
    """Tells someone something new about the cards."""

    reveals: ClassVar[bool] = True


class Opened(Event, frozen=True, tag="opened"):
    victim: Card | None
    face_up: tuple[Card, ...]
    face_down: int = 0
    in_rooms: bool = False


class Dealt(Telling, frozen=True, tag="dealt"):
    """A hand, for its holder."""

    seat: int
    cards: tuple[Card, ...]


class ThrewToStart(Event, frozen=True, tag="threw_to_start"):
    seat: int
    dice: tuple[int, ...]


class Started(Event, frozen=True, tag="started"):
    seat: int
    suspect: Card


class TurnBegan(Event, frozen=True, tag="turn_began"):
    seat: int


class MissedTurn(Event, frozen=True, tag="missed_turn"):
    seat: int


class Threw(Event, frozen=True, tag="threw"):
    seat: int
    dice: tuple[int, ...]


class Walked(Event, frozen=True, tag="walked"):
    seat: int
    route: Route
    met: Card | None = None
    """The pawn on whose square the walk ended."""


class TookPassage(Event, frozen=True, tag="took_passage"):
    seat: int
    to: str


class Stayed(Event, frozen=True, tag="stayed"):
    seat: int
    room: str


class Stuck(Event, frozen=True, tag="stuck"):
    seat: int


class Collected(Event, frozen=True, tag="collected"):
    seat: int
    room: str


class Found(Telling, frozen=True, tag="found"):
    """Which card was collected, for its finder. It waits, so one look can serve for the turn."""

    waits = True
    seat: int
    card: Card


class Suggested(Event, frozen=True, tag="suggested"):
    seat: int
    theory: Theory


class Summoned(Event, frozen=True, tag="summoned"):
    """The suspect who has been named, and whoever plays them."""

    suspect: Card
    room: str
    seat: int | None


class Fetched(Event, frozen=True, tag="fetched"):
    """Pawns and weapons were moved, other than by walking."""

    pieces: tuple[Card, ...]
    to: Place


class Answered(Telling, frozen=True, tag="answered"):
    asker: int
    passed: tuple[int, ...]
    shower: int | None


class Handed(Event, frozen=True, tag="handed"):
    """What the room sees of the card that answers a suggestion."""

    asker: int
    shower: int


class Saw(Telling, frozen=True, tag="saw"):
    """Which card was shown, for the player who asked."""

    asker: int
    shower: int
    card: Card


class Showed(Telling, frozen=True, tag="showed"):
    """Which card was shown, for its holder."""

    waits = True
    asker: int
    shower: int
    card: Card
    unasked: bool = False
    """It was picked for them, so is news to them."""


class Revealed(Telling, frozen=True, tag="revealed"):
    """Cards shown to everyone."""

    seat: int
    cards: tuple[Card, ...]


class Peeked(Event, frozen=True, tag="peeked"):
    """At a face-down card."""

    seat: int


class SawFaceDown(Telling, frozen=True, tag="saw_face_down"):
    """Which card it was, for the player who looked."""

    seat: int
    card: Card


class Starred(Event, frozen=True, tag="starred"):
    card: Card


class Accused(Telling, frozen=True, tag="accused"):
    seat: int
    theory: Theory


class WasWrong(Telling, frozen=True, tag="was_wrong"):
    seat: int
    forgiven: bool = False


class CameBack(Event, frozen=True, tag="came_back"):
    seat: int


class Looked(Telling, frozen=True, tag="looked"):
    """What is in the case file, for a player who accused wrongly."""

    fleeting = True
    seat: int
    file: Theory


class Conceded(Event, frozen=True, tag="conceded"):
    seat: int


class RanOut(Event, frozen=True, tag="ran_out"):
    """Of cards and counters, so that each must accuse in turn."""


class Closed(Telling, frozen=True, tag="closed"):
    ending: Ending
    file: Theory


EVENTS = (
    *(Opened, ThrewToStart, Started, TurnBegan, Threw, Walked, TookPassage, Stayed, Stuck),
    *(Collected, Found, Suggested, Fetched, Answered, Saw, Showed, Starred),
    *(Accused, WasWrong, Looked, Conceded, RanOut, Closed),
    *(MissedTurn, Revealed, Peeked, SawFaceDown, CameBack, Dealt, Summoned, Handed),
)
