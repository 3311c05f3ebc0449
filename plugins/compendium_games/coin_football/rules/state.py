"""A position: where the coins lie, and what is to be done next."""

from enum import Enum

from msgspec import Struct

from compendium.engine.contest import Contest
from compendium_games.coin_football.rules.tabletop import Lie


class Piece(Enum):
    """A set piece."""

    LAG = "lag"
    KICK_OFF = "kick_off"
    FREE_KICK = "free_kick"
    THROW_IN = "throw_in"
    GOAL_KICK = "goal_kick"
    CORNER = "corner"
    PENALTY = "penalty"

    @property
    def words(self) -> str:
        return self.value.replace("_", "-" if self in (Piece.KICK_OFF, Piece.THROW_IN) else " ")


class Job(Enum):
    PLAY = "play"
    """An ordinary shove of the player."""
    LAG = "lag"
    POSITION = "position"
    """A shove to get into position, while the ball is dead."""
    PUSH = "push"
    """The first shove of a set piece, which must be of the ball."""
    PUSH_OR_STRIKE = "push_or_strike"
    STAND_OFF = "stand_off"
    """Place the player in front of a kick-off."""
    STAND_ON_LINE = "stand_on_line"
    STAND_BEHIND = "stand_behind"
    """Place the player behind a penalty."""
    STAND_CLOSE = "stand_close"
    """Place the player behind a kick-off."""

    @property
    def is_placing(self) -> bool:
        return self in (Job.STAND_OFF, Job.STAND_ON_LINE, Job.STAND_BEHIND, Job.STAND_CLOSE)

    @property
    def is_first_kick(self) -> bool:
        return self is Job.PUSH or self is Job.PUSH_OR_STRIKE


class Task(Struct, frozen=True, array_like=True):
    seat: int
    job: Job


class Reason(Enum):
    GOAL = "goal"
    OWN_GOAL = "own_goal"
    PUSH_SHOT = "push_shot"
    PUSHED_IN = "pushed_in"
    FOLLOWED_IN = "followed_in"
    FOUL = "foul"
    FOUL_OFF_POST = "foul_off_post"
    TOO_FAR_OUT = "too_far_out"
    PLAYER_TOO_DEEP = "player_too_deep"
    DIRECT = "direct"
    WIDE = "wide"
    TOUCH = "touch"
    STALLING = "stalling"
    TOO_LONG = "too_long"
    TOO_LONG_AGAIN = "too_long_again"

    @property
    def is_goal(self) -> bool:
        return self is Reason.GOAL or self is Reason.OWN_GOAL

    @property
    def is_foul(self) -> bool:
        return self in (Reason.FOUL, Reason.FOUL_OFF_POST)

    @property
    def is_disallowed_goal(self) -> bool:
        return self in _DISALLOWED


_DISALLOWED = (
    Reason.PUSHED_IN,
    Reason.FOLLOWED_IN,
    Reason.TOO_FAR_OUT,
    Reason.PLAYER_TOO_DEEP,
    Reason.DIRECT,
)


class Call(Struct, frozen=True):
    """Why the whistle went, who brought it about, and who now has which set piece."""

    reason: Reason
    by: int
    piece: Piece
    to: int


class Appeal(Struct, frozen=True):
    """A decision that waits on the named referee."""

    call: Call
    otherwise: Call | None
    """What would have been given but for the offence."""
    before: Lie


class Taken(Struct, frozen=True, array_like=True):
    """How things stood for a shove, so that it can be taken again."""

    lie: Lie
    tasks: tuple[Task, ...]
    piece: Piece | None
    misses: int


class Memory(Struct, frozen=True, omit_defaults=True):
    """What written rules, rulings and practice need to know of earlier moves."""

    shove: Taken | None = None
    set_piece: Taken | None = None
    before_goal: tuple[int, int] | None = None
    """If the last shove scored, the score until then."""
    scorers: tuple[int, ...] = ()
    """Those whose new goals have not yet been held against the winning score."""
    corners: tuple[int, int] = (0, 0)
    chance: int = 0
    tries: int = 0
    """In practice: which chance this is, and how often it has been missed."""


class State(Struct, frozen=True, omit_defaults=True):
    contest: Contest
    lie: Lie
    tasks: tuple[Task, ...]
    """The first is being waited for. After the last, the other side plays."""
    piece: Piece | None = None
    misses: int = 0
    retakes: int = 0
    """Of this goal kick, or of the lag."""
    lag: int | None = None
    """The first side's lag, in whole millimetres."""
    call: Call | None = None
    """The decision that led to this set piece."""
    appeal: Appeal | None = None
    memory: Memory = Memory()
