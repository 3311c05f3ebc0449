"""What happens in a match. Each throw is a `Threw`, and then a `Called` for what came of it."""

from enum import Enum

from compendium.engine import Event
from compendium.engine.contest import Awarded, HeadStart, Whistled
from compendium_games.dice_football.rules.moves import Way
from compendium_games.dice_football.rules.state import Due


class Outcome(Enum):
    KEPT = "kept"
    LOST = "lost"
    CLEARED = "cleared"
    """The defence stopped on the attack's OFF or PEN."""
    STAR = "star"
    BOUNCE_UP = "bounce_up"
    BOUNCE_SET = "bounce_set"
    BOUNCE_TIED = "bounce_tied"
    BOUNCE_WON = "bounce_won"
    BOUNCE_LOST = "bounce_lost"
    THROW_IN = "throw_in"
    FREE_KICK = "free_kick"
    OFFSIDE = "offside"
    PENALTY = "penalty"
    OVERRUN = "overrun"
    SIX = "six"
    GOAL = "goal"
    HEADED_OUT = "headed_out"
    BAR = "bar"
    POST = "post"
    WIDE = "wide"
    KICK_SCORED = "kick_scored"
    KICK_MISSED = "kick_missed"
    SAVED = "saved"
    KICK_SAVED = "kick_saved"


class Tossed(Event, frozen=True, tag="tossed"):
    seat: int


class Rolled(Event, frozen=True, tag="rolled"):
    """Two dice, for one `Threw`."""

    seat: int
    faces: tuple[int, ...]


class Dived(Event, frozen=True, tag="dived"):
    seat: int
    way: Way


class Threw(Event, frozen=True, tag="threw"):
    seat: int
    face: int
    path: tuple[int, ...]
    """Each circle that the ball touches, after the one that it was on."""
    chosen: bool = False
    """From two that were `Rolled`."""


class Called(Event, frozen=True, tag="called"):
    seat: int
    face: int
    due: Due
    outcome: Outcome
    circle: int
    """Where the ball stopped or, for a throw at goal, where it was struck from."""
    restart: int
    """Where the ball is put for the next throw."""
    number: int
    """Of this throw in the match, by which the commentator varies the words."""
    minute: int = 0
    """Of a goal, when the match is timed."""


class Placed(Event, frozen=True, tag="placed"):
    """A rule or a ruling has put the ball here."""

    ball: int


EVENTS = (Tossed, Threw, Called, Whistled, Awarded, HeadStart, Placed, Rolled, Dived)
