"""When a period or the match ends, by the clock or by the score. The `Contest` gives the result."""

from msgspec.structs import replace

from compendium.engine.contest import Contest, Period
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules.state import Job, Piece, State

SECONDS_A_SHOVE = 15.0


def deadline(house: House, state: State) -> float | None:
    """Time is not called during the lag, a penalty or the referee's deliberation."""
    if not house.is_timed or state.appeal or state.piece in (Piece.LAG, Piece.PENALTY):
        return None
    return state.contest.deadline(house.minutes_each_way)


def clock_limit(state: State) -> float:
    """The most that this move adds to the clock, so that the leader cannot sit on the ball."""
    job = state.tasks[0].job
    return 0.0 if state.appeal or job.is_placing or job is Job.LAG else SECONDS_A_SHOVE


def time_is_up(house: House, state: State, played: float) -> bool:
    ends = deadline(house, state)
    return ends is not None and played >= ends


def goals_to_win(house: House, state: State, seat: int) -> int:
    """A match that was timed may be past the mark. It then takes one more goal, and the lead."""
    mark, contest = house.winning_goals, state.contest
    if house.ours:
        mark = house.ours.amount("winning_score", mark, state, seat)
    return max(mark, max(contest.goals) + (not contest.ending))


def whistle_due(house: House, state: State, played: float, marks: dict[int, int]) -> Contest | None:
    """The contest after the whistle, if this period is over.

    The score ends one only as a goal goes in, so `marks` is the winning score of each who has
    just scored.
    """
    contest = state.contest
    if time_is_up(house, state, played):
        return contest.end_period(played, house.decider)
    for seat, mark in marks.items():
        if contest.goals[seat] >= max(mark, contest.goals[1 - seat] + 1):
            return contest.won_outright(seat)
    half_way = any(2 * contest.goals[seat] >= mark for seat, mark in marks.items())
    if half_way and contest.period is Period.FIRST_HALF:
        return contest.end_period(played, house.decider)
    return None


def after_rule_change(state: State, before: House, house: House, played: float) -> State:
    if not house.is_timed:
        return state
    minutes = before.minutes_each_way if before.length == "timed" else None
    return replace(state, contest=state.contest.retimed(played, minutes, house.minutes_each_way))
