"""Battleship behind the engine's interface."""

from collections import Counter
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
    Turn,
    counted,
)
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules import audit, commentary, ending, firing
from compendium_games.battleship.rules.events import Ended, Fired
from compendium_games.battleship.rules.moves import Fire, Place
from compendium_games.battleship.rules.play import Play
from compendium_games.battleship.rules.state import Side, State, Table
from compendium_games.battleship.rules.view import BattleView


class Battleship(Rules[State, BattleView, House]):
    def start(self, chance: Chance) -> Step[State]:
        count = len(self.seats)
        return Step(State(Table((Side(),) * count, mover=0), (None,) * count))

    def turn(self, state: State) -> Turn | None:
        table = state.table
        return None if table.mover is None else Turn(table.mover, private=table.round == 0)

    def play(self, state: State, seat: int, move: Move, context: Context) -> Step[State]:
        if why := self._why_not(state.table, seat, move):
            raise IllegalMove(why)
        play = Play(state, self.house)
        if isinstance(move, Place):
            play.place(seat, move.layout)
        elif isinstance(move, Fire):
            play.fire(seat, move.shots)
        else:
            play.concede(seat)
        return play.step()

    def _why_not(self, table: Table, seat: int, move: Move) -> str | None:
        if not table.is_playing(seat):
            return f"{self.seats[seat].name} is out of the game."
        if isinstance(move, Concede):
            return None
        if seat != table.mover:
            return f"It is not {self.seats[seat].name}’s turn."
        if table.round == 0:
            if isinstance(move, Place):
                return self.house.sea.why_not_lie(move.layout.ships, move.layout.captive)
            return "Every fleet must be hidden first."
        if isinstance(move, Fire):
            return firing.why_not_fire(table, self.house, seat, move.shots)
        return "The battle has begun. Call a shot."

    def view(self, state: State, seat: int | None) -> BattleView:
        over = state.table.mover is None
        known = tuple(own if over or n == seat else None for n, own in enumerate(state.layouts))
        return BattleView(seat, self.seats, state.table, self.house, known)

    def open_view(self, state: State) -> BattleView:
        return BattleView(None, self.seats, state.table, self.house, state.layouts)

    def result(self, state: State) -> Result | None:
        return ending.result(state.table, self.seats, self.house)

    def remark(self, event: Event) -> Remark | None:
        return commentary.remark(event, self.seats, self.house)

    def check(self, state: State) -> None:
        for fault in audit.faults(state, self.house.sea):
            raise ValueError(fault)

    @property
    def move_limit(self) -> int:
        """Every square called, and everyone placing and conceding."""
        return len(self.seats) * (len(self.house.sea.grid.squares) + 2)

    def redeal(self, state: State, seat: int | None, chance: Chance) -> State:
        known = self.view(state, seat).layouts
        layouts = (
            seen or (layout and audit.moved(layout, side, self.house.sea, chance))
            for seen, layout, side in zip(known, state.layouts, state.table.sides, strict=True)
        )
        return State(state.table, tuple(layouts))

    def stats(self, events: Iterable[Event]) -> Stats:
        stats: Stats = {}
        turns, shots = 0, Counter[int]()
        for event in events:
            if isinstance(event, Fired):
                turns += 1
                shots[event.seat] += len(event.shots)
            elif isinstance(event, Ended) and len(event.winners) == 1:
                stats["winner_shots"] = shots[event.winners[0]]
        return {"turns": turns, **stats}

    def score_text(self, score: int) -> str:
        return counted(score, "hit")
