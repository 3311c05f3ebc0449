"""Coin football behind the engine's interface."""

from collections.abc import Iterable

from compendium.engine import (
    Chance,
    Concede,
    Context,
    Event,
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
from compendium.engine.contest import Contest, Period
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules import (
    commentary,
    ending,
    laws,
    practice,
    set_pieces,
    stats,
)
from compendium_games.coin_football.rules.events import Practised, Started
from compendium_games.coin_football.rules.moves import Place, Review, Shove, Stay
from compendium_games.coin_football.rules.play import Play
from compendium_games.coin_football.rules.state import Job, State
from compendium_games.coin_football.rules.tabletop import Tabletop
from compendium_games.coin_football.rules.view import MatchView


class CoinFootball(Rules[State, MatchView, House]):
    def __init__(self, seats: tuple[Seat, ...], house: House) -> None:
        super().__init__(seats, house)
        self.tabletop = Tabletop.of(house)

    def start(self, chance: Chance) -> Step[State]:
        if self.house.occasion == "practice":
            state = practice.lay_out(self.tabletop, Contest(0), practice.chances(self.seats)[0])
            return Step(state, [Practised(state.tasks[0].seat, practice.DRILLS[0].title, 0)])
        if self.house.occasion == "shoot_out":
            kicks = Contest(chance.below(2), period=Period.SHOOT_OUT, only_kicks=True)
            return Step(
                set_pieces.penalty(self.tabletop, kicks, kicks.kicker), [Started(kicks.kicker)]
            )
        lagging = self.house.start == "lag"
        seat = 0 if lagging else chance.below(2)
        contest, starts = Contest(seat).with_head_starts(self.house)
        if lagging:
            return Step(set_pieces.lag(self.tabletop, contest), starts)
        return Step(set_pieces.kick_off(self.tabletop, contest, seat), [*starts, Started(seat)])

    def turn(self, state: State) -> Turn | None:
        if state.contest.ending:
            return None
        mover = self.view(state, None).mover
        return Turn(mover, False, ending.deadline(self.house, state), ending.clock_limit(state))

    def why_not(self, state: State, seat: int, move: Move) -> str | None:
        view = self.view(state, seat)
        job = None if state.appeal else view.task.job
        match move:
            case Concede():
                return None
            case _ if seat != view.mover:
                return f"It is {view.person}’s turn."
            case TimeUp() if ending.deadline(self.house, state) is not None:
                return None
            case Review() if state.appeal:
                return None
            case Place() if job and job.is_placing:
                return set_pieces.why_not_place(self.tabletop, state, move.at)
            case Shove() if job and not job.is_placing:
                return laws.why_not(self.tabletop, state, move)
            case Stay() if job is Job.POSITION or view.is_practice:
                return None
        return f"That cannot be done just now. {view.prompt()}"

    def begin(self, state: State, context: Context) -> Play:
        return Play(self.view(state, None), context)

    def make(self, play: Play, seat: int, move: Move) -> None:
        match move:
            case Shove():
                play.shove(move)
            case Place():
                play.place(move.at)
            case Stay() if play.state.tasks[0].job is not Job.POSITION:
                play.next_chance()
            case Stay():
                play.next_task()
            case Review():
                play.review(move)
            case Concede():
                play.concede(seat)
        play.keep_time()

    def carry_on(self, play: Play) -> None:
        play.keep_time()

    def after_rule_change(self, state: State, before: House, played: float) -> State:
        return ending.after_rule_change(state, before, self.house, played)

    def view(self, state: State, seat: int | None) -> MatchView:
        return MatchView(seat, self.seats, state, self.house, self.tabletop)

    def result(self, state: State) -> Result | None:
        return state.contest.result(self.seats)

    def remark(self, event: Event) -> Remark | None:
        return commentary.remark(event, self.seats, self.house)

    def check(self, state: State) -> None:
        state.contest.check()
        self.tabletop.check(state.lie)

    @property
    def move_limit(self) -> int:
        return 30_000

    def stats(self, events: Iterable[Event]) -> Stats:
        return stats.totals(events)
