"""What a move adds to the time played, and when time is up instead."""

from compendium.engine.errors import IllegalMove
from compendium.engine.rules import Move, TimeUp, Turn

SECONDS_A_MOVE = 3.0
"""How long a move takes where no window is timing it."""


def by_the_clock(
    turn: Turn, seat: int, move: Move, before: float, seconds: float
) -> tuple[Move, float]:
    """The move that counts, and the time played once it is made."""
    played = before + (seconds if turn.clock_limit is None else min(seconds, turn.clock_limit))
    if turn.deadline is None or seat != turn.seat:
        if type(move) is TimeUp:
            raise IllegalMove("This turn has no time limit.")
    elif type(move) is TimeUp or played > turn.deadline:
        return TimeUp(), max(before, turn.deadline)
    return move, played


def hurried(pace: float, turn: Turn, played: float) -> float:
    """Slow players do not dawdle past a deadline: they leave a quarter of the time that remains."""
    if turn.deadline is None:
        return pace
    return min(pace, max(SECONDS_A_MOVE, 0.75 * (turn.deadline - played)))
