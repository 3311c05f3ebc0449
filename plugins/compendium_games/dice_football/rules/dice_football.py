"""A match: the toss, whose throw it is, and when the whistle goes."""

from collections.abc import Iterable

from msgspec.structs import replace

from compendium.engine import (
    Chance,
    Concede,
    Contest,
    Context,
    Event,
    IllegalMove,
    Move,
    Period,
    Remark,
    Result,
    Rules,
    Stats,
    Step,
    TimeUp,
    Turn,
    Whistled,
)
from compendium_games.dice_football.house_rules import House
from compendium_games.dice_football.rules import commentary, line, stats
from compendium_games.dice_football.rules.events import Called, Outcome, Threw, Tossed
from compendium_games.dice_football.rules.state import Due, State, Throw
from compendium_games.dice_football.rules.throwing import rule_on
from compendium_games.dice_football.rules.view import MatchView

SECONDS_A_THROW = 4.0
"""The clock runs no longer than this for one throw, so that the leader cannot sit on the die."""

_PENALTY_SPOT = {c.side: number for number, c in enumerate(line.LINE) if c.kind == "penalty"}


def _lined_up(state: State, contest: Contest) -> State:
    """Ready for the start of a period, or for the next kick of a shoot-out."""
    if contest.ending:
        return replace(state, contest=contest)
    seat = contest.kicker
    if contest.period is Period.SHOOT_OUT:
        due, ball = Due.PENALTY, _PENALTY_SPOT[seat]
    else:
        due, ball = Due.KICK_OFF, line.CENTRE_FORWARD[seat]
    return State(contest, seat, due, ball, throws_by=state.throws_by, face=state.face)


class DiceFootball(Rules[State, MatchView, House]):
    def start(self, chance: Chance) -> Step[State]:
        seat = chance.below(2)
        state = State(Contest(seat), seat, Due.KICK_OFF, line.CENTRE_FORWARD[seat])
        return Step(state, [Tossed(seat)])

    def turn(self, state: State) -> Turn | None:
        if state.contest.ending:
            return None
        # A shot or penalty that is due when time runs out is still taken.
        deadline = None if state.due.is_at_goal else self._deadline(state)
        return Turn(state.seat, deadline=deadline, clock_limit=SECONDS_A_THROW)

    def _deadline(self, state: State) -> float | None:
        timed = self.house.clock == "minutes"
        return state.contest.deadline(self.house.minutes_each_way) if timed else None

    def play(self, state: State, seat: int, move: Move, context: Context) -> Step[State]:
        if isinstance(move, Concede):
            return self._whistle(state, state.contest.conceded_by(seat))
        if seat != state.seat:
            raise IllegalMove(f"It is {self.seats[state.seat].name}’s throw.")
        if isinstance(move, TimeUp) and self._is_time(state, context.played):
            return self._end_period(state, context.played)
        if not isinstance(move, Throw):
            raise IllegalMove("All that can be done now is to throw the die.")
        [face] = context.chance.throw(seat, 1, state.due.purpose)
        if state.contest.period is Period.SHOOT_OUT:
            return self._take_kick(state, face)
        step = self._throw(state, face, context.played)
        if self._is_time(step.state, context.played):
            return self._end_period(step.state, context.played, *step.events)
        return step

    def _throw(self, state: State, face: int, played: float) -> Step[State]:
        seat, contest, minute = state.seat, state.contest, 0
        outcome, thrower, due, ball, path = rule_on(state, face, self.house.six_in_goal_area)
        if outcome is Outcome.GOAL and contest.period is not Period.SHOOT_OUT:
            contest = contest.with_goal(seat)
            if self.house.clock == "minutes":
                minute = contest.minute(played, self.house.minutes_each_way)
        half_a_pair = outcome is Outcome.BOUNCE_SET
        after = State(
            contest,
            thrower,
            due,
            ball,
            state.throws + (not half_a_pair),
            (state.throws_by[0] + (seat == 0), state.throws_by[1] + (seat == 1)),
            face,
            face if half_a_pair else 0,
        )
        circle = path[-1] if path and not state.due.is_at_goal else state.ball
        call = Called(seat, face, state.due, outcome, circle, ball, sum(after.throws_by), minute)
        return Step(after, (Threw(seat, face, path), call))

    def _take_kick(self, state: State, face: int) -> Step[State]:
        """In a shoot-out there is no rebound, and a goal does not add to the score."""
        step = self._throw(state, face, 0)
        threw, call = step.events
        assert isinstance(call, Called)
        scored = call.outcome is Outcome.GOAL
        contest = state.contest.with_kick(scored)
        after = _lined_up(step.state, contest)
        outcome = Outcome.KICK_SCORED if scored else Outcome.KICK_MISSED
        events = (threw, replace(call, outcome=outcome, restart=after.ball))
        return self._whistle(after, contest, *events) if contest.ending else Step(after, events)

    def _is_time(self, state: State, played: float) -> bool:
        if state.due.is_at_goal:
            return False
        if (deadline := self._deadline(state)) is not None:
            return played >= deadline
        return state.throws >= state.contest.length(self.house.throws_each_way)

    def _end_period(self, state: State, played: float, *events: Event) -> Step[State]:
        return self._whistle(state, state.contest.end_period(played, self.house.decider), *events)

    def _whistle(self, state: State, contest: Contest, *events: Event) -> Step[State]:
        return Step(_lined_up(state, contest), (*events, Whistled(contest)))

    def view(self, state: State, seat: int | None) -> MatchView:
        return MatchView(seat, self.seats, state, self.house)

    def result(self, state: State) -> Result | None:
        return state.contest.result(self.seats)

    def remark(self, event: Event) -> Remark | None:
        return commentary.remark(event, self.seats)

    def check(self, state: State) -> None:
        state.contest.check()
        if line.is_on_line(state.ball) == (state.due is Due.REBOUND):
            raise ValueError("the ball rests in a goal area only, and always, before a rebound")
        if state.to_beat and state.due is not Due.BOUNCE_UP:
            raise ValueError("there is a throw to beat, but no bounce-up")
        if state.due.is_at_goal and line.LINE[state.ball].side != state.seat:
            raise ValueError("a side is shooting from a circle that is not its own")

    @property
    def move_limit(self) -> int:
        return 10_000

    def stats(self, events: Iterable[Event]) -> Stats:
        return {key: sum(counts) for key, counts in stats.figures(events).items()}
