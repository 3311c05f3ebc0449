"""One move in the making: a throw, and any whistle that follows it."""

from msgspec.structs import replace

from compendium.engine import Context, Event, Step
from compendium.engine.contest import Contest, Period, Whistled
from compendium_games.dice_football.house_rules import House
from compendium_games.dice_football.rules import ending, line
from compendium_games.dice_football.rules.events import Called, Outcome, Threw
from compendium_games.dice_football.rules.state import Due, State
from compendium_games.dice_football.rules.throwing import Ruling, rule_on


class Play:
    def __init__(self, state: State, house: House, context: Context) -> None:
        self._state, self._house = state, house
        self._chance, self._played = context.chance, context.played
        self._events: list[Event] = []

    def step(self) -> Step[State]:
        return Step(self._state, self._events)

    def throw(self) -> None:
        before = self._state
        [face] = self._chance.throw(before.seat, 1, before.due.purpose)
        ruling = rule_on(before, face, self._house.six_in_goal_area)
        self._events.append(Threw(before.seat, face, ruling.path))
        self._state = _after(before, face, ruling)
        struck_from = before.due.is_at_goal or not ruling.path
        call = Called(
            before.seat,
            face,
            before.due,
            ruling.outcome,
            circle=before.ball if struck_from else ruling.path[-1],
            restart=ruling.ball,
            number=sum(self._state.throws_by),
        )
        if before.contest.period is Period.SHOOT_OUT:
            self._call_kick(call)
        else:
            self._call(call)

    def end_period(self) -> None:
        self._whistle(self._state.contest.end_period(self._played, self._house.decider))

    def concede(self, seat: int) -> None:
        self._whistle(self._state.contest.conceded_by(seat))

    def _call(self, call: Called) -> None:
        contest, house = self._state.contest, self._house
        if call.outcome is Outcome.GOAL:
            self._state = replace(self._state, contest=contest.with_goal(call.seat))
            if house.clock == "minutes":
                call = replace(call, minute=contest.minute(self._played, house.minutes_each_way))
        self._events.append(call)
        if ending.is_time(self._state, house, self._played):
            self.end_period()

    def _call_kick(self, call: Called) -> None:
        """In a shoot-out there is no rebound, and a goal does not add to the score."""
        scored = call.outcome is Outcome.GOAL
        contest = self._state.contest.with_kick(scored)
        self._line_up(contest)
        outcome = Outcome.KICK_SCORED if scored else Outcome.KICK_MISSED
        self._events.append(replace(call, outcome=outcome, restart=self._state.ball))
        if contest.ending:
            self._events.append(Whistled(contest))

    def _whistle(self, contest: Contest) -> None:
        self._line_up(contest)
        self._events.append(Whistled(contest))

    def _line_up(self, contest: Contest) -> None:
        """For the start of a period, or for the next kick of a shoot-out."""
        state, seat = self._state, contest.kicker
        if contest.ending:
            self._state = replace(state, contest=contest)
            return
        if contest.period is Period.SHOOT_OUT:
            due, ball = Due.PENALTY, line.PENALTY_SPOT[seat]
        else:
            due, ball = Due.KICK_OFF, line.CENTRE_FORWARD[seat]
        self._state = State(contest, seat, due, ball, throws_by=state.throws_by, face=state.face)


def _after(state: State, face: int, ruling: Ruling) -> State:
    half_a_pair = ruling.outcome is Outcome.BOUNCE_SET
    red, blue = state.throws_by
    return State(
        state.contest,
        ruling.seat,
        ruling.due,
        ruling.ball,
        throws=state.throws + (not half_a_pair),
        throws_by=(red, blue + 1) if state.seat else (red + 1, blue),
        face=face,
        to_beat=face if half_a_pair else 0,
    )
