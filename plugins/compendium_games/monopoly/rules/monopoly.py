"""Monopoly behind the engine's interface."""

from collections.abc import Iterable
from functools import cached_property

from compendium.engine import (
    Chance,
    Context,
    Event,
    IllegalMove,
    Move,
    Remark,
    Result,
    Rules,
    Stats,
    Step,
    Turn,
)
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import audit, ending, referee, stats, turns
from compendium_games.monopoly.rules.commentary import Commentator
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.state import State
from compendium_games.monopoly.rules.view import MonopolyView


class Monopoly(Rules[State, MonopolyView, House]):
    def start(self, chance: Chance) -> Step[State]:
        return turns.open_game(self.seats, self.house, chance)

    def turn(self, state: State) -> Turn | None:
        return None if state.table.ending else Turn(state.table.waiting_for)

    def play(self, state: State, seat: int, move: Move, context: Context) -> Step[State]:
        if why := referee.why_not(state.table, self.house, seat, move):
            raise IllegalMove(why)
        play = Play(state, self.seats, self.house, context)
        referee.make(play, seat, move)
        return play.step()

    def view(self, state: State, seat: int | None) -> MonopolyView:
        return MonopolyView(seat, self.seats, state.table, self.house)

    def result(self, state: State) -> Result | None:
        return ending.result(state.table, self.house)

    @cached_property
    def _commentator(self) -> Commentator:
        return Commentator(self.seats, self.house)

    def remark(self, event: Event) -> Remark | None:
        return self._commentator.remark(event)

    def check(self, state: State) -> None:
        for fault in audit.faults(state, len(self.seats), self.house.board):
            raise ValueError(fault)

    @property
    def move_limit(self) -> int:
        """Room for the last round under a limit; otherwise about a thousand rounds."""
        if self.house.ending == "round_limit":
            return 2000 + 10 * len(self.seats) * self.house.rounds
        if self.house.ending == "time_limit":
            return 2000 + 20 * self.house.minutes
        return 2500 * len(self.seats)

    @property
    def may_not_end(self) -> bool:
        """While nobody holds a whole set, salaries outrun rents and nobody goes bankrupt."""
        return self.house.ending not in ("round_limit", "time_limit")

    def redeal(self, state: State, seat: int | None, chance: Chance) -> State:
        return State(state.table, {deck: chance.shuffled(c) for deck, c in state.decks.items()})

    def stats(self, events: Iterable[Event]) -> Stats:
        return stats.tally(events)

    def score_text(self, score: int) -> str:
        return self.house.money(score)
