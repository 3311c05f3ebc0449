"""A match: who starts, whose turn it is, and which moves are open."""

from collections.abc import Iterable

from compendium.engine import (
    Chance,
    Concede,
    Contest,
    Context,
    Event,
    IllegalMove,
    Move,
    Remark,
    Result,
    Rules,
    Seat,
    Stats,
    Step,
    TimeUp,
    Turn,
)
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules import commentary, set_pieces, stats
from compendium_games.coin_football.rules.events import Started
from compendium_games.coin_football.rules.moves import Place, Review, Shove, Stay
from compendium_games.coin_football.rules.play import Play, deadline
from compendium_games.coin_football.rules.state import Job, State
from compendium_games.coin_football.rules.table import BALL, POST_RADIUS, Table, distance
from compendium_games.coin_football.rules.view import MatchView

SECONDS_A_SHOVE = 15.0
"""The clock runs no longer than this for one shove, so that the leader cannot sit on the ball."""
_SLACK = 1e-5


class CoinFootball(Rules[State, MatchView, House]):
    def __init__(self, seats: tuple[Seat, ...], house: House) -> None:
        super().__init__(seats, house)
        self.table = Table.of(house)

    def start(self, chance: Chance) -> Step[State]:
        if self.house.start == "lag":
            return Step(set_pieces.lag(self.table, Contest(0)))
        seat = chance.below(2)
        return Step(set_pieces.kick_off(self.table, Contest(seat), seat), [Started(seat)])

    def turn(self, state: State) -> Turn | None:
        if state.contest.ending:
            return None
        job = state.tasks[0].job
        stopped = state.appeal or job.is_placing or job is Job.LAG
        limit = 0.0 if stopped else SECONDS_A_SHOVE
        return Turn(self.view(state, None).mover, False, deadline(self.house, state), limit)

    def play(self, state: State, seat: int, move: Move, context: Context) -> Step[State]:
        play, view = Play(self.table, self.house, state, context), self.view(state, seat)
        job, ends = None if state.appeal else state.tasks[0].job, deadline(self.house, state)
        match move:
            case Concede():
                play.whistle(state.contest.conceded_by(seat))
            case _ if seat != view.mover:
                raise IllegalMove(f"It is {view.person}’s turn.")
            case TimeUp() if ends is not None and context.played >= ends:
                pass
            case Review() if state.appeal:
                play.review(move)
            case Place() if job and job.is_placing:
                play.place(move)
            case Shove() if job and not job.is_placing:
                play.shove(move)
            case Stay() if job is Job.POSITION:
                play.next_task()
            case _:
                raise IllegalMove(f"That cannot be done just now. {view.prompt()}")
        play.keep_time()
        return Step(play.state, play.events)

    def view(self, state: State, seat: int | None) -> MatchView:
        return MatchView(seat, self.seats, state, self.house, self.table)

    def result(self, state: State) -> Result | None:
        return state.contest.result(self.seats)

    def remark(self, event: Event) -> Remark | None:
        return commentary.remark(event, self.seats)

    def check(self, state: State) -> None:
        state.contest.check()
        table = self.table
        posts = (*table.posts_of(0), *table.posts_of(1))
        for coin in (0, 1, BALL):
            at = state.lie[coin]
            if not (abs(at[0]) <= table.end + _SLACK and abs(at[1]) <= table.side + _SLACK):
                raise ValueError("a coin is off the table")
            on_post = any(distance(at, p) + _SLACK < table.radii[coin] + POST_RADIUS for p in posts)
            if on_post or not table.is_clear(state.lie, coin, -_SLACK):
                raise ValueError("a coin overlaps another, or a post")

    @property
    def move_limit(self) -> int:
        return 30_000

    def stats(self, events: Iterable[Event]) -> Stats:
        return {key: sum(counts) for key, counts in stats.figures(events).items()}
