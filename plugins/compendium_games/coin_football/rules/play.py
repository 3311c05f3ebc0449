"""One move being made: the shove, the decision on it, and what follows."""

from msgspec.structs import replace

from compendium import engine
from compendium.engine import Context, with_item
from compendium.engine.contest import Awarded, Contest, Period, Whistled
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules import ending, events, laws, practice, set_pieces
from compendium_games.coin_football.rules.moves import Review, Shove
from compendium_games.coin_football.rules.physics import POST, Leg, Slide, slide
from compendium_games.coin_football.rules.state import (
    Appeal,
    Call,
    Job,
    Memory,
    Piece,
    Reason,
    State,
    Taken,
    Task,
)
from compendium_games.coin_football.rules.tabletop import (
    BALL,
    FORWARD,
    INCH,
    Lie,
    Point,
    Tabletop,
    distance,
    heading,
    moved,
)
from compendium_games.coin_football.rules.view import MatchView

MOST_TIED_LAGS = 3
_MOMENTS = {
    Reason.GOAL: "scores",
    Reason.OWN_GOAL: "own_goal",
    Reason.FOUL: "fouls",
    Reason.FOUL_OFF_POST: "fouls",
    Reason.PUSH_SHOT: "push_shot",
    Reason.WIDE: "puts_out",
    Reason.TOUCH: "puts_out",
    **{reason: "disallowed" for reason in Reason if reason.is_disallowed_goal},
}


def _put_back(tabletop: Tabletop, slid: Slide) -> Lie:
    """Where the coins lie once any that went off are back on the table."""
    lie = slid.lie
    for knock in slid.knocks:
        if knock.is_fall:
            lie = tabletop.put_down(lie, knock.coin, lie[knock.coin])
    return lie


class Play(engine.Play[State, House]):
    def __init__(self, view: MatchView, context: Context) -> None:
        super().__init__(view.state, view.seats, view.house, context)
        self._tabletop, self._seat = view.tabletop, view.task.seat
        self._shown = view.state.lie
        """Where the events so far have left the coins."""

    def lay_out(self, state: State) -> None:
        self.state = replace(state, memory=self.state.memory)

    def _remember(self, **changes: object) -> None:
        self.change(memory=replace(self.state.memory, **changes))

    def _facts(self, seat: int) -> dict[str, int | str]:
        """Of the last shove. A game saved with the referee deliberating may not know of it."""
        taken = self.state.memory.shove or self.state
        out = distance(taken.lie[BALL], self._tabletop.goal_of(1 - seat))
        return {"range": round(out / INCH), "piece": taken.piece.value if taken.piece else ""}

    def _note(self, key: str, seat: int) -> None:
        if self.clerk:
            self.moment(key, seat, **self._facts(seat))

    def award(self, seat: int, goals: int) -> None:
        if goals:
            self.change(contest=self.state.contest.with_goal(seat, goals))
            self.tell(Awarded(seat, goals, self.state.contest))
        if goals > 0:
            self._remember(scorers=(*self.state.memory.scorers, seat))

    def retake(self, taken: Taken) -> None:
        """A goal that has just come of it is struck off."""
        for seat, goals in enumerate(self.state.memory.before_goal or ()):
            self.award(seat, min(0, goals - self.state.contest.goals[seat]))
        contest = replace(self.state.contest, kicks=self.state.contest.kicks[:-1])
        self.lay_out(State(contest, taken.lie, taken.tasks, taken.piece, taken.misses))
        self._remember(shove=None, set_piece=None, before_goal=None)

    def concede(self, seat: int) -> None:
        self.whistle(self.state.contest.conceded_by(seat))

    def place(self, at: Point) -> None:
        self.change(lie=moved(self.state.lie, self._seat, at))
        self.next_task()

    def shove(self, shove: Shove) -> None:
        tabletop, state, seat = self._tabletop, self.state, self._seat
        legs: list[Leg] = []
        coin, job = BALL if shove.ball else seat, state.tasks[0].job
        slid = slide(tabletop, state.lie, coin, heading((0, 0), shove.way), shove.strength, legs)
        self._shown = slid.lie
        self.tell(
            events.Shoved(
                seat, job, state.lie, shove.strength, tuple(legs), tuple(slid.knocks), slid.seconds
            )
        )
        if job is Job.LAG:
            self._lag(slid)
        elif job is Job.POSITION:
            # The ball is dead, so whatever was disturbed is put back.
            own = _put_back(tabletop, slid)[seat]
            self._tell_of_falls(slid, seat)
            self.change(lie=tabletop.make_way(moved(state.lie, seat, own), seat))
            if self.state.lie[seat] != own:
                self.tell(events.PutBack(seat, "in_the_way"))
            self.next_task()
        elif self.house.occasion == "practice":
            self._practise(laws.judge(tabletop, state, shove, slid)[0])
        else:
            self._judge(shove, slid)

    def _tell_of_falls(self, slid: Slide, *coins: int) -> None:
        for knock in slid.knocks:
            if knock.is_fall and knock.coin in coins:
                self.tell(events.PutBack(knock.coin, "fell"))

    def _practise(self, call: Call | None) -> None:
        """A miss is laid out again at once, with no set piece and no replay."""
        scored, tries = call is not None and call.reason is Reason.GOAL, self.state.memory.tries + 1
        if call:
            self.tell(events.Called(call, shoot_out=not scored))
        if scored:
            self.change(contest=self.state.contest.with_goal(self._seat))
        self.next_chance(0 if scored else tries % practice.MOST_TRIES)

    def next_chance(self, tries: int = 0) -> None:
        """Or after some `tries`, the same again."""
        contest, now = self.state.contest, self.state.memory.chance
        later = (chance for chance in practice.chances(self.seats) if chance > now)
        chance = now if tries else next(later, None)
        if chance is None:
            self.whistle(replace(contest, ending="practice"))
            return
        self.state = practice.lay_out(self._tabletop, contest, chance, tries)
        title = practice.drill_of(self.state).title
        self.tell(events.Practised(self.state.tasks[0].seat, title, tries))

    def _lag(self, slid: Slide) -> None:
        tabletop, state, seat = self._tabletop, self.state, self._seat
        fell = any(knock.is_fall for knock in slid.knocks)
        gap = round(2 * tabletop.end if fell else tabletop.gap(slid.lie, seat, BALL))
        self.tell(events.Lagged(seat, gap, gap == state.lag))
        if state.lag is None:
            self.change(tasks=state.tasks[1:], lag=gap)
        elif gap == state.lag and state.retakes + 1 < MOST_TIED_LAGS:
            self.state = set_pieces.lag(tabletop, state.contest, state.retakes + 1)
        else:
            tied = gap == state.lag
            winner = self.chance.below(2) if tied else int(gap < state.lag)
            self.tell(events.Started(winner, by_lag=not tied))
            contest = replace(state.contest, starter=winner, began=self.played)
            self.state = set_pieces.kick_off(tabletop, contest, winner)

    def _judge(self, shove: Shove, slid: Slide) -> None:
        state = self.state
        taken = Taken(state.lie, state.tasks, state.piece, state.misses)
        starts = state.tasks[0].job.is_first_kick or state.piece is Piece.PENALTY
        set_piece = taken if starts else state.memory.set_piece
        self.change(memory=Memory(taken, set_piece, corners=state.memory.corners))
        tabletop, before, seat = self._tabletop, self.state, self._seat
        call, otherwise = laws.judge(tabletop, before, shove, slid)
        touched = laws.touches_ball(shove, slid)
        lie = _put_back(tabletop, slid)
        if call:
            self.state = replace(before, lie=lie)
            self._announce(call)
            if call.piece in (Piece.FREE_KICK, Piece.THROW_IN) and not self._in_shoot_out:
                self._tell_of_falls(slid, 0, 1)
            if self.house.referee:
                self.change(appeal=Appeal(call, otherwise, before.lie))
            else:
                self._give(call)
            return
        # A first strike that misses does not earn the second shove.
        tasks = before.tasks if touched else before.tasks[:1]
        self.state = replace(
            before, lie=lie, tasks=tasks, misses=0 if touched else before.misses + 1
        )
        if not self._in_shoot_out:
            gained = round((lie[BALL][0] - before.lie[BALL][0]) * FORWARD[seat] / INCH)
            post = any(knock.coin == BALL and knock.met == POST for knock in slid.knocks)
            entered = tabletop.ball_is_in_range(lie, seat) and not tabletop.ball_is_in_range(
                before.lie, seat
            )
            self.tell(events.PlayedOn(seat, self.state.misses, gained, entered, post, shove.ball))
            self._tell_of_falls(slid, 0, 1)
            self._note("plays_ball" if touched else "misses_ball", seat)
            if post:
                self._note("hits_post", seat)
        self._give(None)

    def review(self, move: Review) -> None:
        appeal = self.state.appeal
        assert appeal
        self.change(appeal=None)
        if move.word == "stands":
            self._give(appeal.call)
            return
        self.tell(events.Overruled(self.house.referee, move.word == "take_again"))
        if move.word == "take_again":
            self.change(lie=appeal.before)
            self._remember(shove=None, set_piece=None)
            return
        self.change(misses=0)
        if appeal.otherwise:
            self._announce(appeal.otherwise)
        self._give(appeal.otherwise)

    @property
    def _in_shoot_out(self) -> bool:
        return self.state.contest.period is Period.SHOOT_OUT

    def _announce(self, call: Call) -> None:
        self.tell(events.Called(call, self._in_shoot_out))

    def _give(self, call: Call | None) -> None:
        """Act on a decision, or on there being none."""
        if self._in_shoot_out:
            scored = call is not None and call.reason is Reason.GOAL
            self.tell(events.Kicked(self._seat, scored))
            contest = self.state.contest.with_kick(scored)
            if contest.ending:
                self.whistle(contest)
            else:
                self.lay_out(set_pieces.penalty(self._tabletop, contest, contest.kicker))
        elif call:
            if call.reason.is_goal:
                self._score(1 - call.to)
            lay = self.state.lie
            self.lay_out(replace(self.set_piece(call.piece, call.to, call.reason), call=call))
            stays = {Piece.GOAL_KICK: 1 - call.to, Piece.CORNER: call.to}.get(call.piece)
            if stays is not None and self.state.lie[stays] != lay[stays]:
                self.tell(events.PutBack(stays, "in_the_way"))
            if call.reason in _MOMENTS:
                self._note(_MOMENTS[call.reason], call.by)
            if call.piece is Piece.CORNER:
                corners = self.state.memory.corners
                self._remember(corners=with_item(corners, call.to, corners[call.to] + 1))
                self._note("wins_corner", call.to)
        else:
            self.next_task()

    def _score(self, seat: int) -> None:
        goals = self.amount("goal", 1, seat, **self._facts(seat))
        self._remember(before_goal=self.state.contest.goals, scorers=(seat,))
        self.change(contest=self.state.contest.with_goal(seat))
        self.award(seat, goals - 1)

    def set_piece(self, piece: Piece, seat: int, reason: Reason | None = None) -> State:
        tabletop, contest, lie = self._tabletop, self.state.contest, self.state.lie
        match piece:
            case Piece.KICK_OFF:
                return set_pieces.kick_off(tabletop, contest, seat)
            case Piece.PENALTY:
                return set_pieces.penalty(tabletop, contest, seat)
            case Piece.CORNER:
                return set_pieces.corner(tabletop, contest, seat, lie)
            case Piece.GOAL_KICK:
                retaken = reason is Reason.TOO_LONG
                return set_pieces.goal_kick(tabletop, contest, seat, lie, retaken=retaken)
        if reason is Reason.TOO_LONG_AGAIN:
            lie = tabletop.make_way(moved(lie, BALL, set_pieces.CENTRE), 0, 1)
        return set_pieces.free_kick(contest, seat, lie, piece)

    def next_task(self) -> None:
        state = self.state
        if len(state.tasks) > 1:
            self.change(tasks=state.tasks[1:])
        else:
            reply = Task(1 - self._seat, Job.PLAY)
            self.state = State(
                state.contest, state.lie, (reply,), misses=state.misses, memory=state.memory
            )

    def keep_time(self) -> None:
        """End the period or the match if it is due, and tell of any coins moved by hand."""
        settled, state = self.follow_rules(), self.state
        if state.contest.ending:
            return
        if settled and (
            contest := ending.whistle_due(self.house, state, self.played, self._marks())
        ):
            self.whistle(contest)
        elif state.lie != self._shown:
            self._shown = state.lie
            self.tell(events.Laid(state.lie))

    def _marks(self) -> dict[int, int]:
        """The winning score of each who has just scored, in a match that has one."""
        if not (scorers := self.state.memory.scorers):
            return {}
        self._remember(scorers=())
        return {
            seat: self.amount("winning_score", self.house.winning_goals, seat)
            for seat in dict.fromkeys(scorers)
            if (self.house.occasion, self.house.length) == ("match", "first_to_five")
        }

    def whistle(self, contest: Contest) -> None:
        self.tell(Whistled(contest))
        memory = Memory(corners=self.state.memory.corners, chance=self.state.memory.chance)
        if contest.ending:
            self.change(contest=contest, appeal=None)
        elif contest.period is Period.SHOOT_OUT:
            self.state = set_pieces.penalty(self._tabletop, contest, contest.kicker)
        else:
            self.state = set_pieces.kick_off(self._tabletop, contest, contest.kicker)
        self.change(memory=memory)
