"""The Pools behind the engine's interface."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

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
    counted,
)
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules import audit, company, ending, referee
from compendium_games.pools.rules.commentary import Commentator
from compendium_games.pools.rules.events import Closed
from compendium_games.pools.rules.money import tokens
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import State
from compendium_games.pools.rules.view import PoolsView


class Pools(Rules[State, PoolsView, House]):
    def start(self, chance: Chance) -> Step[State]:
        return company.lay_out(self.seats, self.house, chance)

    def turn(self, state: State) -> Turn | None:
        return None if state.ending else Turn(referee.waiting_for(state, self.seats))

    def why_not(self, state: State, seat: int, move: Move) -> str | None:
        return referee.why_not(state, self.house, self.seats, seat, move)

    def begin(self, state: State, context: Context) -> Play:
        return Play(state, self.seats, self.house, context)

    def make(self, play: Play, seat: int, move: Move) -> None:
        referee.make(play, seat, move)

    def carry_on(self, play: Play) -> None:
        referee.carry_on(play)

    def after_rule_change(self, state: State, before: House, played: float) -> State:
        if self.house.ending == before.ending:
            return state
        return replace(state, ends_from=state.number + 1)

    def view(self, state: State, seat: int | None) -> PoolsView:
        return PoolsView(seat, self.seats, state, self.house)

    def result(self, state: State) -> Result | None:
        return ending.result(state, self.house, company.everyone(self.seats))

    @cached_property
    def _commentator(self) -> Commentator:
        return Commentator(self.seats, self.house)

    def remark(self, event: Event) -> Remark | None:
        return self._commentator.remark(event)

    def check(self, state: State) -> None:
        audit.check(state)

    def stats(self, events: Iterable[Event]) -> Stats:
        ledger = [event.transaction for event in events if isinstance(event, Closed)]
        return {
            "transactions": len(ledger),
            "commission": sum(transaction.commission for transaction in ledger),
            "right_forecasts": sum(len(transaction.right) for transaction in ledger),
        }

    def who_leads(self, view: PoolsView) -> str:
        return view.lead()

    def score_text(self, score: int) -> str:
        return tokens(score) if self.house.winner == "most_tokens" else counted(score, "pool")
