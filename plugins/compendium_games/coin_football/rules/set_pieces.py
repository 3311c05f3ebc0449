"""Laying out each set piece, and where a player may be placed for it."""

from math import isfinite

from compendium.engine.contest import Contest
from compendium_games.coin_football.rules.state import Job, Piece, State, Task
from compendium_games.coin_football.rules.tabletop import (
    BALL,
    FORWARD,
    INCH,
    Lie,
    Point,
    Tabletop,
    beyond,
    distance,
    heading,
    moved,
)

CENTRE = (0.0, 0.0)
STAND_OFF = 3 * INCH
RUN_UP = 2 * INCH
"""The clear table behind the ball, at a kick-off or a penalty."""
CLOSE = INCH / 2, 3 * INCH
"""The least and most that a kick-off's taker may leave."""
GOAL_KICK_SPOT, PENALTY_SPOT = 3 * INCH, 6 * INCH


def out_from_goal(tabletop: Tabletop, defender: int, length: float) -> Point:
    return beyond(tabletop.goal_of(defender), (FORWARD[defender], 0), length)


def _on_line(tabletop: Tabletop, seat: int) -> Point:
    return out_from_goal(tabletop, seat, tabletop.radii[seat])


def _behind(tabletop: Tabletop, seat: int, ball: Point) -> Point:
    return beyond(ball, (-FORWARD[seat], 0), tabletop.radii[seat] + tabletop.radii[BALL] + RUN_UP)


def _lie(seat: int, ours: Point, theirs: Point, ball: Point) -> Lie:
    return (theirs, ours, ball) if seat else (ours, theirs, ball)


def lag(tabletop: Tabletop, contest: Contest, ties: int = 0) -> State:
    lie = (_on_line(tabletop, 0), _on_line(tabletop, 1), CENTRE)
    return State(contest, lie, (Task(0, Job.LAG), Task(1, Job.LAG)), Piece.LAG, retakes=ties)


def kick_off(tabletop: Tabletop, contest: Contest, seat: int) -> State:
    rival = 1 - seat
    lie = _lie(
        seat, _behind(tabletop, seat, CENTRE), (FORWARD[seat] * tabletop.end * 0.6, 0.0), CENTRE
    )
    stand = [Task(seat, Job.STAND_CLOSE)] * tabletop.is_traditional
    tasks = (
        Task(rival, Job.STAND_OFF),
        *stand,
        Task(seat, Job.PUSH_OR_STRIKE),
        Task(seat, Job.PLAY),
    )
    return State(contest, lie, tasks, Piece.KICK_OFF)


def penalty(tabletop: Tabletop, contest: Contest, seat: int) -> State:
    rival = 1 - seat
    spot = out_from_goal(tabletop, rival, PENALTY_SPOT)
    lie = _lie(seat, _behind(tabletop, seat, spot), _on_line(tabletop, rival), spot)
    stand = [Task(seat, Job.STAND_BEHIND)] * (not tabletop.is_traditional)
    tasks = (Task(rival, Job.STAND_ON_LINE), *stand, Task(seat, Job.PLAY))
    return State(contest, lie, tasks, Piece.PENALTY)


def free_kick(contest: Contest, seat: int, lie: Lie, piece: Piece) -> State:
    """Or a throw-in."""
    tasks = (Task(1 - seat, Job.POSITION), Task(seat, Job.PUSH), Task(seat, Job.PLAY))
    return State(contest, lie, tasks, piece)


def goal_kick(tabletop: Tabletop, contest: Contest, seat: int, lie: Lie, *, retaken: bool) -> State:
    rival = 1 - seat
    lie = _lie(
        seat, _on_line(tabletop, seat), lie[rival], out_from_goal(tabletop, seat, GOAL_KICK_SPOT)
    )
    tasks = (
        Task(rival, Job.POSITION),
        *[Task(seat, Job.STAND_ON_LINE)] * (not tabletop.is_traditional),
        Task(seat, Job.PUSH_OR_STRIKE),
        Task(seat, Job.PLAY),
    )
    lie = tabletop.make_way(lie, rival)
    return State(contest, lie, tasks[retaken:], Piece.GOAL_KICK, retakes=int(retaken))


def corner(tabletop: Tabletop, contest: Contest, seat: int, lie: Lie) -> State:
    rival = 1 - seat
    flag = (FORWARD[seat] * tabletop.end, tabletop.side if lie[BALL][1] > 0 else -tabletop.side)
    lie = _lie(seat, lie[seat], _on_line(tabletop, rival), tabletop.wholly_on(BALL, flag))
    tasks = (
        Task(rival, Job.STAND_ON_LINE),
        Task(seat, Job.POSITION),
        Task(seat, Job.PUSH),
        Task(seat, Job.PLAY),
    )
    return State(contest, tabletop.make_way(lie, seat), tasks, Piece.CORNER)


def nearest_place(tabletop: Tabletop, state: State, point: Point) -> Point:
    """The point brought into the area where the player may stand, heedless of other coins."""
    seat, job, ball = state.tasks[0].seat, state.tasks[0].job, state.lie[BALL]
    x, y = tabletop.wholly_on(seat, point)
    if job is Job.STAND_ON_LINE:
        return _on_line(tabletop, seat)[0], y
    # The rest keep to their own side of the ball.
    x = min(x, ball[0]) if FORWARD[seat] > 0 else max(x, ball[0])
    way = (-FORWARD[seat], 0.0) if (x, y) == ball else heading(ball, (x, y))
    touching = tabletop.radii[seat] + tabletop.radii[BALL]
    if job is Job.STAND_BEHIND:
        return beyond(ball, way, touching + RUN_UP)
    if job is Job.STAND_CLOSE:
        least, most = (touching + gap for gap in CLOSE)
        return beyond(ball, way, max(least, min(most, distance(ball, (x, y)))))
    return beyond(ball, way, max(distance(ball, (x, y)), touching + STAND_OFF))


def why_not_place(tabletop: Tabletop, state: State, point: Point) -> str | None:
    task = state.tasks[0]
    if (
        not all(map(isfinite, point))
        or distance(point, nearest_place(tabletop, state, point)) > 1e-6
    ):
        return {
            Job.STAND_OFF: "Stand in front of the ball, at least three inches from it.",
            Job.STAND_ON_LINE: "Stand on your goal line, wholly on the table.",
            Job.STAND_BEHIND: "Stand behind the ball, with two inches of clear table between.",
            Job.STAND_CLOSE: "Stand behind the ball, from half an inch to three inches off.",
        }[task.job]
    if not tabletop.is_clear(moved(state.lie, task.seat, point), task.seat, -1e-6):
        return "There is another coin in the way."
    return None
