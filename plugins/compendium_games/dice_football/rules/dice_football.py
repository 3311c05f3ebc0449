"""Dice football behind the engine's interface."""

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
    Stats,
    Step,
    TimeUp,
    Turn,
)
from compendium.engine.contest import Contest
from compendium_games.dice_football.house_rules import House
from compendium_games.dice_football.rules import commentary, ending, line, stats
from compendium_games.dice_football.rules.events import Tossed
from compendium_games.dice_football.rules.moves import Choose, Dive, Throw
from compendium_games.dice_football.rules.play import Play
from compendium_games.dice_football.rules.state import Due, State
from compendium_games.dice_football.rules.view import MatchView


class DiceFootball(Rules[State, MatchView, House]):
    def start(self, chance: Chance) -> Step[State]:
        seat = chance.below(2)
        contest, starts = Contest(seat).with_head_starts(self.house)
        state = State(contest, seat, Due.KICK_OFF, line.CENTRE_FORWARD[seat])
        return Step(state, [*starts, Tossed(seat)])

    def turn(self, state: State) -> Turn | None:
        if state.contest.ending:
            return None
        deadline = ending.deadline(state, self.house)
        return Turn(
            self.view(state, None).mover, deadline=deadline, clock_limit=ending.SECONDS_A_THROW
        )

    def why_not(self, state: State, seat: int, move: Move) -> str | None:
        view = self.view(state, seat)
        match move:
            case Concede():
                return None
            case _ if seat != view.mover:
                due = "dive" if view.awaits_dive else "throw"
                return f"It is {self.seats[view.mover].name}’s {due}."
            case TimeUp() if ending.deadline(state, self.house) is not None:
                return None
            case _ if view.awaits_dive:
                return None if isinstance(move, Dive) else "First pick which way to dive."
            case _ if state.dice:
                is_one = isinstance(move, Choose) and move.face in state.dice
                return None if is_one else "Choose one of the two dice."
            case Throw():
                return None
        return "All that can be done now is to throw the die."

    def begin(self, state: State, context: Context) -> Play:
        return Play(state, self.seats, self.house, context)

    def make(self, play: Play, seat: int, move: Move) -> None:
        match move:
            case Throw():
                play.throw()
            case Choose(face):
                play.play_die(face)
            case Dive(way):
                play.dive(way)
            case TimeUp():
                play.keep_time()
            case Concede():
                play.concede(seat)

    def carry_on(self, play: Play) -> None:
        if not play.state.contest.ending:
            play.keep_time()

    def after_rule_change(self, state: State, before: House, played: float) -> State:
        return ending.after_rule_change(state, before, self.house, played)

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
        if (state.dive and not state.due.is_at_goal) or (state.dice and state.due.is_at_goal):
            raise ValueError("a keeper has dived at no shot, or there are two dice for one")
        if state.to_beat and state.due is not Due.BOUNCE_UP:
            raise ValueError("there is a throw to beat, but no bounce-up")
        if state.due.is_at_goal and line.LINE[state.ball].side != state.seat:
            raise ValueError("a side is shooting from a circle that is not its own")

    def stats(self, events: Iterable[Event]) -> Stats:
        return stats.totals(events)
