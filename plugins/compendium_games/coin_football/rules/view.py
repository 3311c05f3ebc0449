"""What everyone can see, which is everything."""

from collections.abc import Sequence

from compendium.engine import Move, Offer, View
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules import laws, practice
from compendium_games.coin_football.rules.moves import Place, Review, Shove, Stay
from compendium_games.coin_football.rules.state import Job, Piece, Reason, State, Task
from compendium_games.coin_football.rules.tabletop import BALL, FORWARD, Tabletop

_ASKING = {
    Job.LAG: "lag for the kick-off: stop as near the ball as you can.",
    Job.POSITION: "take one shove to get into position for {whose} {piece}.",
    Job.PUSH: "your {piece}: push the ball forward, then shove again.",
    Job.PUSH_OR_STRIKE: "your {piece}: strike the ball or push it, then shove again.",
    Job.STAND_OFF: "choose where to defend their kick-off.",
    Job.STAND_ON_LINE: "choose a place on your goal line for {whose} {piece}.",
    Job.STAND_BEHIND: "choose where to take the penalty from.",
    Job.STAND_CLOSE: "choose where to stand, close behind the ball.",
}


class MatchView(View, frozen=True):
    state: State
    house: House
    tabletop: Tabletop

    @property
    def task(self) -> Task:
        return self.state.tasks[0]

    @property
    def is_practice(self) -> bool:
        return self.house.occasion == "practice" and self.task.job is Job.PLAY

    @property
    def drill_number(self) -> int:
        """In practice, from 1."""
        return 1 + practice.DRILLS.index(practice.drill_of(self.state))

    @property
    def mover(self) -> int:
        """The referee speaks through a person's seat, if there is one."""
        seat = self.task.seat
        return 1 - seat if self.state.appeal and self.seats[seat].is_computer else seat

    @property
    def person(self) -> str:
        """Who is to act. In a team, that is whoever's part of the table its coin lies in."""
        if self.state.appeal:
            return self.house.referee or "Referee"
        seat = self.task.seat
        people, (x, y) = self.seats[seat].people or (self.seats[seat].name,), self.state.lie[seat]
        by_halves = self.house.for_seat(House.team_split, seat) == "defence_attack"
        along = (x / self.tabletop.end if by_halves else y / self.tabletop.side) * FORWARD[seat]
        return people[min(len(people) - 1, int((along + 1) / 2 * len(people)))]

    def prompt(self) -> str:
        if self.state.contest.ending:
            return self.state.contest.verdict(self.seats)
        return f"{self.person}, {self._asking()}"

    def _asking(self) -> str:
        state, job = self.state, self.task.job
        if state.appeal:
            return "as referee: does that decision stand?"
        if state.lag is not None:
            return f"stop nearer the ball than {state.lag} mm to win the lag."
        if job is Job.PUSH and state.piece is Piece.CORNER:
            return "your corner: push the ball towards your player."
        if job is not Job.PLAY:
            whose = "your" if state.tasks[-1].seat == self.task.seat else "their"
            return _ASKING[job].format(whose=whose, piece=state.piece.words if state.piece else "")
        if laws.is_too_near(self.tabletop, state):
            return "you are too near the ball, and must play away."
        if self.is_practice:
            tries = state.memory.tries
            return (
                f"try again. This is try {tries + 1}." if tries else "shoot! It is only practice."
            )
        if state.piece is Piece.PENALTY:
            return "take the penalty!"
        if (state.lie[BALL][0] - state.lie[self.task.seat][0]) * FORWARD[self.task.seat] < 0:
            return "your shove. Try to get behind the ball."
        match laws.why_no_goal(self.tabletop, state, False):
            case Reason.TOO_FAR_OUT:
                return "knock the ball into their danger zone."
            case Reason.PLAYER_TOO_DEEP:
                return "bring your player over half way before you shoot."
        return "shoot! A goal would count from here."

    def offers(self, seat: int) -> Sequence[Offer]:
        if self.state.contest.ending or seat != self.mover:
            return []
        if appeal := self.state.appeal:
            scores = appeal.otherwise and appeal.otherwise.reason.is_goal
            return [
                Offer(Review("stands"), "It stands"),
                Offer(Review("play_on"), "Give the goal" if scores else "Play on"),
                Offer(Review("take_again"), "Take it again", on_board=True),
            ]
        if self.task.job.is_placing:
            return [Offer(Place(self.state.lie[seat]), "Stand here", on_board=True)]
        if self.is_practice:
            return [Offer(Stay(), "Skip it")]
        return [Offer(Stay(), "Stay put")] if self.task.job is Job.POSITION else []

    def free_form(self, seat: int) -> tuple[type[Move], ...]:
        if self.state.contest.ending or self.state.appeal or seat != self.mover:
            return ()
        return (Place,) if self.task.job.is_placing else (Shove,)

    def label(self, seat: int, move: Move) -> str:
        if isinstance(move, Shove):
            what = "Push the ball" if move.ball else "Shove"
            return f"{what} as shown, at {move.strength:.0%}"
        return "Stand as shown" if isinstance(move, Place) else super().label(seat, move)

    def scores(self) -> tuple[int, ...]:
        return self.state.contest.score

    def progress(self) -> str:
        contest = self.state.contest
        if contest.ending:
            return "full time"
        if self.house.occasion == "practice":
            return f"chance {self.drill_number} of {len(practice.DRILLS)}"
        return (
            f"round {len(contest.kicks) // 2 + 1}" if contest.only_kicks else contest.period.words
        )
