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
from compendium_games.pools.rules import audit, company, ending, referee, stats
from compendium_games.pools.rules.commentary import Commentator
from compendium_games.pools.rules.money import tokens
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import State
from compendium_games.pools.rules.view import PoolsView


class Pools(Rules[State, PoolsView, House]):
    def start(self, chance: Chance) -> Step[State]:
        return company.lay_out(len(self.seats), self.house, chance)

    def turn(self, state: State) -> Turn | None:
        return None if state.ending else Turn(referee.waiting_for(state, self.seats))

    def play(self, state: State, seat: int, move: Move, context: Context) -> Step[State]:
        if why := referee.why_not(state, self.house, self.seats, seat, move):
            raise IllegalMove(why)
        play = Play(state, self.house, context.chance)
        referee.make(play, seat, move)
        return play.step()

    def view(self, state: State, seat: int | None) -> PoolsView:
        return PoolsView(seat, self.seats, state, self.house)

    def result(self, state: State) -> Result | None:
        return ending.result(state, self.house, company.everyone(self.seats))

    @cached_property
    def _commentator(self) -> Commentator:
        return Commentator(self.seats)

    def remark(self, event: Event) -> Remark | None:
        return self._commentator.remark(event)

    def check(self, state: State) -> None:
        audit.check(state)

    @property
    def move_limit(self) -> int:
        """A full table has six pools within 31 transactions; pools that roll over take longer."""
        return 3000

    def stats(self, events: Iterable[Event]) -> Stats:
        return stats.totals(events)

    def score_text(self, score: int) -> str:
        return tokens(score) if self.house.winner == "most_tokens" else counted(score, "pool")
