"""Cluedo behind the engine's interface."""

from collections.abc import Iterable

from compendium.engine import (
    Chance,
    Context,
    Event,
    Move,
    Remark,
    Result,
    Rules,
    Stats,
    Step,
    Turn,
)
from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules import audit, dealing, ending, referee, stats
from compendium_games.cluedo.rules.commentary import Commentator
from compendium_games.cluedo.rules.editions import EDITIONS
from compendium_games.cluedo.rules.play import Play
from compendium_games.cluedo.rules.state import State
from compendium_games.cluedo.rules.view import CluedoView


class Cluedo(Rules[State, CluedoView, House]):
    def start(self, chance: Chance) -> Step[State]:
        return dealing.open_game(self.seats, self.house, chance)

    def turn(self, state: State) -> Turn | None:
        public = state.public
        if public.ending:
            return None
        # The room watches the suggestion. The curtain is for the card that answers it.
        return Turn(public.waiting_for, private=public.stage in ("showing", "closing", "last_word"))

    def why_not(self, state: State, seat: int, move: Move) -> str | None:
        return referee.why_not(self.view(state, seat), seat, move)

    def begin(self, state: State, context: Context) -> Play:
        return Play(state, self.seats, self.house, context)

    def make(self, play: Play, seat: int, move: Move) -> None:
        referee.make(play, seat, move)

    def carry_on(self, play: Play) -> None:
        referee.carry_on(play)

    def view(self, state: State, seat: int | None) -> CluedoView:
        return CluedoView.of(state, seat, self.seats, self.house)

    def open_view(self, state: State) -> CluedoView:
        return CluedoView.laid_open(state, None, self.seats, self.house)

    def result(self, state: State) -> Result | None:
        return ending.result(state, self.seats, self.house)

    def remark(self, event: Event) -> Remark | None:
        return Commentator(self.seats, self.house).remark(event)

    def check(self, state: State) -> None:
        for fault in audit.faults(state, EDITIONS[self.house.edition].mansion):
            raise ValueError(fault)

    @property
    def move_limit(self) -> int:
        return 1000 * len(self.seats)

    def redeal(self, state: State, seat: int | None, chance: Chance) -> State:
        return audit.redeal(state, self.view(state, seat), chance)

    def stats(self, events: Iterable[Event]) -> Stats:
        return stats.totals(events)

    def score_text(self, score: int) -> str:
        return "Winner" if score else ""
