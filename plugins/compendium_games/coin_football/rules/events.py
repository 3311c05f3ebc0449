"""What happens in a match."""

from typing import ClassVar, Literal

from compendium.engine import Event
from compendium.engine.contest import Awarded, HeadStart, Whistled
from compendium_games.coin_football.rules.physics import Knock, Leg
from compendium_games.coin_football.rules.state import Call, Job
from compendium_games.coin_football.rules.tabletop import Lie


class Started(Event, frozen=True, tag="started"):
    seat: int
    by_lag: bool = False


class Lagged(Event, frozen=True, tag="lagged"):
    seat: int
    millimetres: int
    tied: bool = False


class Shoved(Event, frozen=True, tag="shoved"):
    """It holds every coin's path, so that a replay does not depend on the physics."""

    reveals: ClassVar[bool] = True
    seat: int
    job: Job
    before: Lie
    strength: float
    legs: tuple[Leg, ...]
    knocks: tuple[Knock, ...]
    seconds: float


class PlayedOn(Event, frozen=True, tag="played_on"):
    """A shove at a live ball brought no whistle."""

    seat: int
    misses: int
    gained: int
    """Inches by which the ball went forward."""
    entered_zone: bool
    """The ball has just come wholly into the danger zone that this side attacks."""
    off_the_post: bool
    pushed: bool


class Called(Event, frozen=True, tag="called"):
    call: Call
    shoot_out: bool = False
    """Or a miss in practice. Either way, no set piece follows."""


class Overruled(Event, frozen=True, tag="overruled"):
    """The last `Called` does not stand."""

    referee: str
    again: bool


class Kicked(Event, frozen=True, tag="kicked"):
    """In a shoot-out."""

    seat: int
    scored: bool


class PutBack(Event, frozen=True, tag="put_back"):
    """Why a side's coin is not where it stopped."""

    seat: int
    why: Literal["fell", "in_the_way"]


class Practised(Event, frozen=True, tag="practised"):
    """A chance is laid out: for the first time, or after so many misses."""

    seat: int
    title: str
    tries: int


class Laid(Event, frozen=True, tag="laid"):
    """Coins were moved by hand."""

    lie: Lie


EVENTS = (
    Started,
    Lagged,
    Shoved,
    PlayedOn,
    Called,
    Overruled,
    Kicked,
    PutBack,
    Practised,
    Laid,
    Whistled,
    Awarded,
    HeadStart,
)
