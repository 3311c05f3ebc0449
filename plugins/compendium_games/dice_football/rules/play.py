"""One move in the making: a throw, and any whistle that follows it."""

from msgspec.structs import replace

from compendium import engine
from compendium.engine.contest import Awarded, Contest, Period, Whistled
from compendium_games.dice_football.house_rules import House
from compendium_games.dice_football.rules import ending, line
from compendium_games.dice_football.rules.events import (
    Called,
    Dived,
    Outcome,
    Placed,
    Rolled,
    Threw,
)
from compendium_games.dice_football.rules.moves import Way
from compendium_games.dice_football.rules.state import Due, SetPiece, State
from compendium_games.dice_football.rules.throwing import Ruling, rule_on

_MOMENTS = {
    Outcome.GOAL: ("scores",),
    Outcome.HEADED_OUT: ("misses",),
    Outcome.WIDE: ("misses",),
    Outcome.SAVED: ("misses",),
    Outcome.BAR: ("misses", "hits_woodwork"),
    Outcome.POST: ("misses", "hits_woodwork"),
    Outcome.STAR: ("earns_shot",),
    Outcome.PENALTY: ("wins_penalty",),
    Outcome.KEPT: ("keeps_ball",),
    Outcome.LOST: ("loses_ball",),
    Outcome.FREE_KICK: ("fouls",),
    Outcome.OFFSIDE: ("offside",),
    Outcome.THROW_IN: ("puts_out",),
    Outcome.OVERRUN: ("puts_out",),
}


class Play(engine.Play[State, House]):
    def throw(self) -> None:
        state = self.state
        two = self.house.two_dice and state.due.has_a_choice
        faces = self.chance.throw(state.seat, 1 + two, state.due.purpose)
        if two:
            self.tell(Rolled(state.seat, faces))
            self.change(dice=faces)
        alike = {face % 2 for face in faces} if state.due is Due.THROW_IN else set(faces)
        if len(alike) == 1:
            self.play_die(faces[0])

    def dive(self, way: Way) -> None:
        self.change(dive=way)
        self.tell(Dived(1 - self.state.seat, way))

    def play_die(self, face: int) -> None:
        before, circles = self.state, face
        if self.clerk and before.due.is_counted:
            circles = self.amount("pass", face, before.seat, face=face, due=before.due.value)
        ruling = rule_on(before, face, self.house.six_in_goal_area, circles)
        self.tell(Threw(before.seat, face, ruling.path, bool(before.dice)))
        self.state = _after(before, face, ruling)
        struck_from = before.due.is_at_goal or not ruling.path
        call = Called(
            before.seat,
            face,
            before.due,
            ruling.outcome,
            circle=before.ball if struck_from else ruling.path[-1],
            restart=ruling.ball,
            number=sum(self.state.throws_by),
        )
        if before.contest.period is Period.SHOOT_OUT:
            self._call_kick(call)
        else:
            self._call(call)

    def keep_time(self) -> None:
        if ending.is_time(self.state, self.house, self.played):
            self.whistle(self.state.contest.end_period(self.played, self.house.decider))

    def concede(self, seat: int) -> None:
        self.whistle(self.state.contest.conceded_by(seat))

    def _call(self, call: Called) -> None:
        contest, house = self.state.contest, self.house
        if call.outcome is Outcome.GOAL:
            if house.clock == "minutes":
                call = replace(call, minute=contest.minute(self.played, house.minutes_each_way))
            self.tell(call)
            goals = self.amount("goal", 1, call.seat, face=call.face, due=call.due.value)
            self.change(contest=contest.with_goal(call.seat), before_goal=contest.goals[call.seat])
            self.award(call.seat, goals - 1)
        else:
            self.tell(call)
        if self.clerk:
            for key in ("throws", *_MOMENTS.get(call.outcome, ())):
                self.moment(key, call.seat, face=call.face, due=call.due.value)
            if not self.follow_rules() or self.state.contest.ending:
                return
        self.keep_time()

    def award(self, seat: int, goals: int) -> None:
        if goals:
            self.change(contest=self.state.contest.with_goal(seat, goals))
            self.tell(Awarded(seat, goals, self.state.contest))

    def restart(self, seat: int, due: Due, ball: int) -> None:
        self.change(seat=seat, due=due, ball=ball, to_beat=0, dice=(), dive=None)
        self.tell(Placed(ball))

    def retake(self) -> None:
        """The last set piece, shot or kick of a shoot-out. A goal that it scored is struck off."""
        contest, taken, before = self.state.contest, self.state.taken, self.state.before_goal
        if taken is None:
            self._line_up(replace(contest, kicks=contest.kicks[:-1]))
            self.tell(Placed(self.state.ball))
            return
        if before is not None:
            self.award(taken.seat, min(0, before - contest.goals[taken.seat]))
            self.change(before_goal=None)
        self.restart(taken.seat, taken.due, taken.ball)

    def _call_kick(self, call: Called) -> None:
        """In a shoot-out there is no rebound, and a goal does not add to the score."""
        scored = call.outcome is Outcome.GOAL
        contest = self.state.contest.with_kick(scored)
        self._line_up(contest)
        kicks = {Outcome.GOAL: Outcome.KICK_SCORED, Outcome.SAVED: Outcome.KICK_SAVED}
        outcome = kicks.get(call.outcome, Outcome.KICK_MISSED)
        self.tell(replace(call, outcome=outcome, restart=self.state.ball))
        if contest.ending:
            self.tell(Whistled(contest))

    def whistle(self, contest: Contest) -> None:
        self._line_up(contest)
        self.tell(Whistled(contest))

    def _line_up(self, contest: Contest) -> None:
        """For the start of a period, or for the next kick of a shoot-out."""
        state, seat = self.state, contest.kicker
        if contest.ending:
            self.change(contest=contest, dice=())
            return
        if contest.period is Period.SHOOT_OUT:
            due, ball = Due.PENALTY, line.PENALTY_SPOT[seat]
        else:
            due, ball = Due.KICK_OFF, line.CENTRE_FORWARD[seat]
        self.state = State(contest, seat, due, ball, throws_by=state.throws_by, face=state.face)


def _after(state: State, face: int, ruling: Ruling) -> State:
    half_a_pair = ruling.outcome is Outcome.BOUNCE_SET
    red, blue = state.throws_by
    passed = state.due is Due.PASS
    return State(
        state.contest,
        ruling.seat,
        ruling.due,
        ruling.ball,
        throws=state.throws + (not half_a_pair),
        throws_by=(red, blue + 1) if state.seat else (red + 1, blue),
        face=face,
        to_beat=face if half_a_pair else 0,
        taken=state.taken if passed else SetPiece(state.seat, state.due, state.ball),
        before_goal=state.before_goal if passed else None,
    )
