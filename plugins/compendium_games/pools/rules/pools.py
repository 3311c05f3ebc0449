"""The Pools behind the engine's interface."""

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
    counted,
)
from compendium_games.pools.house_rules import House
from compendium_games.pools.money import tokens
from compendium_games.pools.rules import audit, company, referee
from compendium_games.pools.rules.commentary import Commentator
from compendium_games.pools.rules.events import Closed
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.result import result
from compendium_games.pools.rules.state import Table
from compendium_games.pools.rules.view import PoolsView


class Pools(Rules[Table, PoolsView, House]):
    def start(self, chance: Chance) -> Step[Table]:
        return company.lay_out(len(self.seats), self.house, chance)

    def turn(self, state: Table) -> Turn | None:
        return None if state.ending else Turn(referee.waiting_for(state, self.seats))

    def play(self, state: Table, seat: int, move: Move, context: Context) -> Step[Table]:
        if why := referee.why_not(state, self.house, self.seats, seat, move):
            raise IllegalMove(why)
        play = Play(state, self.house, context.chance)
        referee.make(play, seat, move)
        return play.step()

    def view(self, state: Table, seat: int | None) -> PoolsView:
        return PoolsView(seat, self.seats, state, self.house)

    def result(self, state: Table) -> Result | None:
        return result(state, self.house, company.everyone(self.seats))

    @cached_property
    def _commentator(self) -> Commentator:
        return Commentator(self.seats)

    def remark(self, event: Event) -> Remark | None:
        return self._commentator.remark(event)

    def check(self, state: Table) -> None:
        for fault in audit.faults_between_moves(state):
            raise ValueError(fault)

    @property
    def move_limit(self) -> int:
        """A full table has six pools within 31 transactions; pools that roll over take longer."""
        return 3000

    def stats(self, events: Iterable[Event]) -> Stats:
        ledger = [event.transaction for event in events if isinstance(event, Closed)]
        return {
            "transactions": len(ledger),
            "commission": sum(transaction.commission for transaction in ledger),
            "right_forecasts": sum(len(transaction.right) for transaction in ledger),
        }

    def score_text(self, score: int) -> str:
        return tokens(score) if self.house.winner == "most_tokens" else counted(score, "pool")
