"""Dice football behind the engine's interface."""

from collections.abc import Iterable

from compendium.engine import (
    Chance,
    Concede,
    Context,
    Event,
    IllegalMove,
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
from compendium_games.dice_football.rules import audit, commentary, ending, line, stats
from compendium_games.dice_football.rules.events import Tossed
from compendium_games.dice_football.rules.moves import Throw
from compendium_games.dice_football.rules.play import Play
from compendium_games.dice_football.rules.state import Due, State
from compendium_games.dice_football.rules.view import MatchView


class DiceFootball(Rules[State, MatchView, House]):
    def start(self, chance: Chance) -> Step[State]:
        seat = chance.below(2)
        state = State(Contest(seat), seat, Due.KICK_OFF, line.CENTRE_FORWARD[seat])
        return Step(state, [Tossed(seat)])

    def turn(self, state: State) -> Turn | None:
        if state.contest.ending:
            return None
        deadline = ending.deadline(state, self.house)
        return Turn(state.seat, deadline=deadline, clock_limit=ending.SECONDS_A_THROW)

    def play(self, state: State, seat: int, move: Move, context: Context) -> Step[State]:
        play = Play(state, self.house, context)
        match move:
            case Concede():
                play.concede(seat)
            case _ if seat != state.seat:
                raise IllegalMove(f"It is {self.seats[state.seat].name}’s throw.")
            case TimeUp() if ending.is_time(state, self.house, context.played):
                play.end_period()
            case Throw():
                play.throw()
            case _:
                raise IllegalMove("All that can be done now is to throw the die.")
        return play.step()

    def view(self, state: State, seat: int | None) -> MatchView:
        return MatchView(seat, self.seats, state, self.house)

    def result(self, state: State) -> Result | None:
        return ending.result(state, self.seats)

    def remark(self, event: Event) -> Remark | None:
        return commentary.remark(event, self.seats)

    def check(self, state: State) -> None:
        audit.check(state)

    @property
    def move_limit(self) -> int:
        return 10_000

    def stats(self, events: Iterable[Event]) -> Stats:
        return stats.totals(events)
