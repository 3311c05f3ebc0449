"""How a match stands."""

from enum import Enum

from msgspec import Struct

from compendium.engine.contest import Contest
from compendium_games.dice_football.rules.moves import Way


class Due(Enum):
    """What the next throw is for."""

    KICK_OFF = "kick_off"
    PASS = "pass"
    FREE_KICK = "free_kick"
    GOAL_KICK = "goal_kick"
    THROW_IN = "throw_in"
    BOUNCE_UP = "bounce_up"
    REBOUND = "rebound"
    SHOT = "shot"
    PENALTY = "penalty"

    @property
    def purpose(self) -> str:
        """It follows 'Mum, throw your die'."""
        hyphen = self in (Due.KICK_OFF, Due.THROW_IN, Due.BOUNCE_UP)
        words = self.value.replace("_", "-" if hyphen else " ")
        return "to pass the ball" if self is Due.PASS else f"for the {words}"

    @property
    def is_counted(self) -> bool:
        """Whether the ball goes as many circles as are thrown."""
        return not (self.is_at_goal or self in (Due.THROW_IN, Due.BOUNCE_UP))

    @property
    def has_a_choice(self) -> bool:
        """With two dice. At goal and in a bounce-up, there would be nothing to think about."""
        return self.is_counted or self is Due.THROW_IN

    @property
    def is_at_goal(self) -> bool:
        return self in _AT_GOAL


_AT_GOAL = (Due.SHOT, Due.PENALTY)


class SetPiece(Struct, frozen=True, array_like=True):
    seat: int
    due: Due
    ball: int


class State(Struct, frozen=True, omit_defaults=True):
    contest: Contest
    seat: int
    due: Due
    ball: int
    throws: int = 0
    """In this period."""
    throws_by: tuple[int, int] = (0, 0)
    """In the match, so that those who share a side throw in rotation."""
    face: int = 0
    """Of the last throw."""
    to_beat: int = 0
    """The first throw of a bounce-up's pair."""
    taken: SetPiece | None = None
    """The last throw of this period that was not a plain pass."""
    before_goal: int | None = None
    """If that scored, the goals that its side had until then."""
    dice: tuple[int, ...] = ()
    """Two that have been thrown, of which one is to be chosen."""
    dive: Way | None = None
    """The keeper's, for the throw at goal that is due."""
