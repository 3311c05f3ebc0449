"""The rules as the engine sees them."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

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
from compendium_games.scrabble.house_rules import House
from compendium_games.scrabble.rules import commentary, ending, laying, moves, turns
from compendium_games.scrabble.rules.conceding import concede
from compendium_games.scrabble.rules.events import Laid, Stood
from compendium_games.scrabble.rules.grid import EMPTY, SQUARES
from compendium_games.scrabble.rules.opening import begin
from compendium_games.scrabble.rules.referee import Referee
from compendium_games.scrabble.rules.sheet import line_for
from compendium_games.scrabble.rules.state import Query, State, Table
from compendium_games.scrabble.rules.tiles import FACE_DOWN, FULL_BAG, as_held, in_order
from compendium_games.scrabble.rules.view import ScrabbleView
from compendium_games.scrabble.words.lexicon import Lexicon


class Scrabble(Rules[State, ScrabbleView, House]):
    @cached_property
    def _lexicon(self) -> Lexicon:
        return self.house.lexicon()

    def start(self, chance: Chance) -> Step[State]:
        count = len(self.seats)
        state = State(Table((0,) * count, 0, 0), ("",) * count, FULL_BAG)
        referee = Referee(state, self.seats, self.house, Context(chance))
        begin(referee)
        return referee.step()

    def turn(self, state: State) -> Turn | None:
        table, minutes = state.table, self.house.turn_minutes
        if table.ending:
            return None
        if table.query:
            return Turn(table.awaited)
        deadline = table.turn_began + 60 * minutes if minutes else None
        return Turn(table.mover, private=not self.house.open_racks, deadline=deadline)

    def play(self, state: State, seat: int, move: Move, context: Context) -> Step[State]:
        table, view = state.table, self.view(state, seat)
        referee = Referee(state, self.seats, self.house, context)
        if seat in table.gone:
            raise IllegalMove(f"{self.seats[seat].name} has left the game.")
        if isinstance(move, Concede):
            concede(referee, seat)
        elif seat != table.awaited:
            raise IllegalMove(f"The table is waiting for {self.seats[table.awaited].name}.")
        elif isinstance(move, TimeUp) and table.query is None:
            turns.pass_turn(referee, "time")
        elif type(move) not in view.free_form(seat) and not view.label(seat, move):
            raise IllegalMove("That cannot be done just now.")
        elif table.query:
            _answer(referee, view, table.query, move)
        else:
            _take_turn(referee, view, move)
        return referee.step()

    def _may_see(self, state: State, seat: int | None, holder: int) -> bool:
        return seat == holder or self.house.open_racks or state.table.ending is not None

    def view(self, state: State, seat: int | None) -> ScrabbleView:
        racks = tuple(
            rack if self._may_see(state, seat, holder) else FACE_DOWN * len(rack)
            for holder, rack in enumerate(state.racks)
        )
        house, table, in_bag = self.house, state.table, len(state.bag)
        return ScrabbleView(
            seat, self.seats, house, self._lexicon, table, racks, in_bag, house.open_racks
        )

    def open_view(self, state: State) -> ScrabbleView:
        return replace(self.view(state, None), racks=state.racks, all_open=True)

    def redeal(self, state: State, seat: int | None, chance: Chance) -> State:
        racks = list(state.racks)
        hidden = [one for one in range(len(racks)) if not self._may_see(state, seat, one)]
        pool = "".join(chance.shuffled(state.bag + "".join(racks[one] for one in hidden)))
        for one in hidden:
            count = len(racks[one])
            racks[one], pool = in_order(pool[:count]), pool[count:]
        return State(state.table, tuple(racks), in_order(pool))

    def result(self, state: State) -> Result | None:
        return ending.result(state.table, self.seats)

    def remark(self, event: Event) -> Remark | None:
        return commentary.remark(event, self.seats)

    def check(self, state: State) -> None:
        table, count = state.table, len(self.seats)
        laid = as_held(table.board.replace(EMPTY, ""))
        totals = [sum(line.points for line in table.sheet if line.seat == s) for s in range(count)]
        faults = {
            "the board is the wrong size": len(table.board) != len(SQUARES),
            "there must be a rack for each seat": len(state.racks) != count,
            "tiles are lost or gained": in_order(laid + "".join(state.racks) + state.bag)
            != FULL_BAG,
            "a rack is too full": max(map(len, state.racks)) > self.house.rack_size,
            "the score sheet does not add up": tuple(totals) != table.scores,
            "the game waits for someone who is not playing": table.ending is None
            and not {table.mover, table.awaited} <= set(table.playing),
        }
        for fault, found in faults.items():
            if found:
                raise ValueError(fault)

    @property
    def move_limit(self) -> int:
        return 3000

    def stats(self, events: Iterable[Event]) -> Stats:
        turns_taken = points = bingos = 0
        for event in events:
            if line := line_for(event):
                turns_taken += line.is_turn
                points += line.points
                bingos += isinstance(event, Laid | Stood) and event.play.is_bingo
        return {"score": points / len(self.seats), "turns": turns_taken, "bingos": bingos}


def _take_turn(referee: Referee, view: ScrabbleView, move: Move) -> None:
    match move:
        case moves.Lay(tiles):
            play = view.score(tiles)
            laying.lay(referee, play, view.unknown(play))
        case moves.Exchange(tiles):
            if why_not := view.why_not_exchange(len(tiles)):
                raise IllegalMove(why_not)
            turns.exchange(referee, tiles)
        case moves.SwapBlank(square):
            turns.swap_blank(referee, square)
        case moves.Pass():
            turns.pass_turn(referee, "choice")


def _answer(referee: Referee, view: ScrabbleView, query: Query, move: Move) -> None:
    seat = query.waiting[0]
    match move, query.play:
        case moves.EndGame(), _:
            ending.finish(referee, "passed", seat)
        case _, None:
            turns.play_on(referee, seat)
        case moves.Accept(), _:
            laying.accept(referee, query, seat)
        case moves.Challenge(), play if play:
            laying.challenge(referee, play, view.unknown(play))
        case moves.Allow(for_good), play if play:
            laying.rule_on(referee, play, view.unknown(play), "for_good" if for_good else "once")
        case moves.Disallow(), play if play:
            laying.rule_on(referee, play, view.unknown(play), "no")
