"""One running match, for the window, the command line, simulations and tests alike."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, Self

from msgspec.structs import replace

from compendium.engine.agreement import agreeing
from compendium.engine.asking import Answer, Asking
from compendium.engine.assets import Blobs
from compendium.engine.chance import Chance, RealDice, Throws, derive_seed
from compendium.engine.clerk import Clerk, by_the_clerk
from compendium.engine.clock import SECONDS_A_MOVE, by_the_clock, hurried
from compendium.engine.errors import CompendiumError, IllegalMove
from compendium.engine.game import Advice, Computer, Game
from compendium.engine.house_rules import HouseRules
from compendium.engine.journal import AnyEntry, Entry, Journal, Ledger, Position, Seating
from compendium.engine.notices import (
    Called,
    HintUsed,
    Notice,
    Redone,
    RuleChanged,
    Ruled,
    SeatChanged,
    TookBack,
    rewritten,
)
from compendium.engine.rules import (
    Concede,
    Context,
    Event,
    Move,
    Play,
    Remark,
    Result,
    Step,
    TimeUp,
    Turn,
    View,
)
from compendium.engine.seats import Seat
from compendium.engine.written.book import Book
from compendium.engine.written.file import with_person_renamed
from compendium.engine.written.house_rule import KEY
from compendium.engine.written.rule import Outcome

HINTS = {"off": 0, "three": 3, "any": None}


class TakeBack(Enum):
    FREE = auto()
    IF_AGREED = auto()
    FORBIDDEN = auto()
    NOTHING = auto()

    @property
    def why_not(self) -> str | None:
        return {
            TakeBack.FORBIDDEN: "In this house, moves are never taken back.",
            TakeBack.NOTHING: "There is no move to take back.",
        }.get(self)


def _chance(
    seed: int, draws: int, seats: Sequence[Seat], house: HouseRules, throws: Throws | None
) -> Chance:
    """`throws` is None wherever there is nobody to ask, and the program then throws for all."""
    if throws is None or not house.values.get("real_dice"):
        return Chance(seed, draws)
    return RealDice(
        seed, draws, [n for n, seat in enumerate(seats) if not seat.is_computer], throws
    )


def opening(
    game: Game, seats: Sequence[Seat], house: HouseRules, seed: int, throws: Throws | None = None
) -> AnyEntry:
    """The first entry of a new match."""
    game.check_setup(seats, house)
    chance = _chance(seed, 0, seats, house, throws)
    rules = game.rules(tuple(seats), house)
    step, ledger = rules.start(chance), None
    events = tuple(step.events)
    if isinstance(rules.house.ours, Book):
        step, ledger = by_the_clerk(rules, Position(step.state, {}, 0), chance, Clerk.begin)
        events += tuple(step.events)
    position = Position(step.state, house.values, chance.count, ledger=ledger)
    return Entry(position, Seating(tuple(seats), (0,) * len(seats)), events)


def is_ruling(entry: AnyEntry) -> bool:
    """Or a call: the whole table's doing, which may change the state as a move would."""
    return any(isinstance(event, Ruled | Called) for event in entry.events)


class Match:
    """Every change goes into the journal first; if that fails, the match stays as it was."""

    id = 0
    """Its number in the store, if it is saved."""
    news_read = 0
    """How many entries hold no private event that is still to be shown."""

    def __init__(self, game: Game, seed: int, journal: Journal, blobs: Blobs | None = None) -> None:
        self.blobs: Blobs = {} if blobs is None else blobs
        self._notes: dict[int, str] = {}
        self.game = game
        self.seed = seed
        self.journal = journal
        self._computer_seed = derive_seed(seed, "computer")
        self._seat(journal[len(journal) - 1])

    @classmethod
    def unsaved(cls, game: Game, seats: Sequence[Seat], house: HouseRules, seed: int) -> Self:
        return cls(game, seed, [opening(game, seats, house, seed)], house.blobs)

    def _seat(self, entry: AnyEntry) -> None:
        self.entry = entry
        self.seats = entry.seating.seats
        house = self.game.house_rules(entry.position.house, self.blobs)
        for old, new in entry.seating.renames if house.writable() else ():
            house = house.updated({KEY: with_person_renamed(str(house.values[KEY]), old, new)})
        self.rules = self.game.rules(self.seats, house)
        self.house = house.seated(self.seats)
        self.book = self.house.ours if isinstance(self.house.ours, Book) else None
        self.turn = self._turn_at(entry.position)

    def _turn_at(self, position: Position[Any]) -> Turn | None:
        if position.ledger and position.ledger.due:
            return Turn(position.ledger.due[0].seat)
        return self.rules.turn(position.state)

    @property
    def asking(self) -> Asking | None:
        """The choice that a written rule has given someone. Nothing else moves until it is made."""
        ledger = self.entry.position.ledger
        if not (ledger and ledger.due and self.book):
            return None
        rule = next(rule for rule in self.book.rules if rule.id == ledger.due[0].rule)
        return Asking(self.book, rule, ledger.due[0].seat)

    def _append(self, entry: AnyEntry) -> Sequence[Event]:
        self.journal.append(entry)
        self._seat(entry)
        return entry.events

    @property
    def position(self) -> Position[Any]:
        return self.entry.position

    @property
    def result(self) -> Result | None:
        result, ledger = self.rules.result(self.position.state), self.position.ledger
        if result is None:
            return None
        records = () if ledger and ledger.inflated else result.records
        return replace(result, records=records, reason=agreeing(result.reason, self.seats))

    def view(self, seat: int | None) -> View:
        view: View = self.rules.view(self.entry.position.state, seat)
        return view

    def notes(self, seat: int) -> str:
        """A seat's own notes. They are kept apart from the journal, so outlast a take-back."""
        return self._notes.get(seat, "")

    def keep_notes(self, seat: int, notes: str) -> None:
        self._notes[seat] = notes

    def mark_news_read(self) -> None:
        """Every private event so far has been shown to its people."""
        self.news_read = len(self.journal)

    def remark(self, event: Event) -> Remark | None:
        seats, house = self.seats, self.house
        said = event.remark(seats, house) if isinstance(event, Notice) else self.rules.remark(event)
        return said and replace(said, text=agreeing(said.text, seats))

    def at(self, number: int) -> "Match":
        """The match as it stood at one entry, to look at and not to play."""
        return Match(self.game, self.seed, [self.journal[number]], self.blobs)

    def line(self, last: int | None = None) -> Iterator[tuple[int, AnyEntry]]:
        """The numbered entries that led here or to `last`, newest first: none taken back."""
        number = self.position.latest if last is None else last
        entry = self.journal[number]
        yield number, entry
        while number:
            before, entry = number - 1, self.journal[number - 1]
            number = entry.position.latest
            entry = entry if number == before else self.journal[number]
            yield number, entry

    # Moving

    def play(
        self, seat: int, move: Move, seconds: float = SECONDS_A_MOVE, throws: Throws | None = None
    ) -> Sequence[Event]:
        """Make a move that took `seconds`. Past the turn's deadline, time is up instead.

        With real dice this raises `NeedThrow` until `throws` holds all that the move needs.
        """
        turn, before = self.turn, self.entry.position
        if turn is None:
            raise IllegalMove("The game is over.")
        if not 0 <= seat < len(self.seats):
            raise IllegalMove("There is no such seat at this table.")
        move, played = by_the_clock(turn, seat, move, before.played, seconds)
        chance = _chance(self.seed, before.draws, self.seats, self.house, throws)
        if self.book:
            step, ledger = self._play_under_our_rules(seat, move, chance, played)
        else:
            step = self.rules.play(before.state, seat, move, Context(chance, played))
            ledger = before.ledger
        events = tuple(step.events)
        number = len(self.journal)
        revealed = chance.count != before.draws or any(event.reveals for event in events)
        if self.seats[seat].level is None and type(move) is not TimeUp:
            undo: int | None = number
        else:
            undo, revealed = before.undo, revealed or before.revealed
        position = Position(
            step.state,
            before.house,
            chance.count,
            played,
            before.moves + 1,
            number,
            undo,
            revealed,
            ledger,
        )
        entry = Entry(
            position, self.entry.seating, events, seat, move, self._redo_after(seat, move)
        )
        next_turn = self._turn_at(position)
        self.journal.append(entry)
        self.entry, self.turn = entry, next_turn
        return events

    def _play_under_our_rules(
        self, seat: int, move: Move, chance: Chance, played: float
    ) -> tuple[Step[Any], Ledger | None]:
        asking, before = self.asking, self.position
        if asking is None or isinstance(move, Concede):
            clerk = Clerk(self.rules, before.ledger)
            step = self.rules.play(before.state, seat, move, Context(chance, played, clerk))
            over = self.rules.turn(step.state) is None
            return step, replace(clerk.ledger, due=()) if over else clerk.ledger
        if not (isinstance(move, Answer) and seat == asking.seat and move.choice in asking.ways):
            raise IllegalMove(f"{self.seats[asking.seat].name} has a choice to make first.")
        way = asking.ways[move.choice]
        return by_the_clerk(
            self.rules,
            replace(before, played=played),
            chance,
            lambda clerk, play: clerk.answer(play, asking.rule, way),
        )

    def context(self, chance: Chance, played: float) -> Context:
        """For the next move, or for trying one out."""
        return Context(
            chance, played, Clerk(self.rules, self.position.ledger) if self.book else None
        )

    def thinker(self, computer: Computer, effort: float = 1.0) -> Callable[[], Advice]:
        """The choosing of this turn's move, cut loose from the match to run on any thread."""
        if self.turn is None:
            raise IllegalMove("The game is over.")
        position = self.entry.position
        if asking := self.asking:
            return asking.advice
        view = self.rules.view(position.state, self.turn.seat)
        chance = Chance(self._computer_seed, position.moves << 32)
        return partial(computer, view, chance, effort)

    def play_computer(
        self, effort: float = 1.0, seconds: float = SECONDS_A_MOVE
    ) -> Sequence[Event]:
        """Let the computer whose turn it is move, here and now."""
        turn = self.turn
        if turn is None or (level := self.seats[turn.seat].level) is None:
            raise IllegalMove("It is not a computer’s turn.")
        return self.play(turn.seat, self.thinker(self.game.levels[level], effort)().move, seconds)

    def play_out(self, pace: float = SECONDS_A_MOVE) -> list[Event]:
        """Let computers play to the end, or to the move limit, taking `pace` seconds a move."""
        events: list[Event] = []
        limit = self.rules.move_limit
        if not (self.id or self.book):
            return self._play_out_in_one_entry(limit, pace)
        while self.turn and self.position.moves < limit:
            events += self.play_computer(seconds=hurried(pace, self.turn, self.position.played))
        return events

    def _play_out_in_one_entry(self, limit: int, pace: float) -> list[Event]:
        """With nothing to save, and no ledger of written rules, no position need be kept."""
        rules, turn, before = self.rules, self.turn, self.position
        state, played, moves = before.state, before.played, before.moves
        computers = [self.game.levels[str(seat.level)] for seat in self.seats]
        chance, own_chance = Chance(self.seed, before.draws), Chance(self._computer_seed)
        events: list[Event] = []
        while turn and moves < limit:
            seat, own_chance.count = turn.seat, moves << 32
            move = computers[seat](rules.view(state, seat), own_chance, 1.0).move
            if turn.deadline is None and turn.clock_limit is None and type(move) is not TimeUp:
                played += pace
            else:
                move, played = by_the_clock(turn, seat, move, played, hurried(pace, turn, played))
            step = rules.play(state, seat, move, Context(chance, played))
            events += step.events
            state, moves = step.state, moves + 1
            turn = rules.turn(state)
        position = Position(
            state,
            before.house,
            chance.count,
            played,
            moves,
            len(self.journal),
            ledger=before.ledger,
        )
        self.entry, self.turn = Entry(position, self.entry.seating, tuple(events)), turn
        self.journal.append(self.entry)
        return events

    # Taking back

    @property
    def taking_back(self) -> TakeBack:
        if self.house.take_backs == "never":
            return TakeBack.FORBIDDEN
        if self.position.undo is None:
            return TakeBack.NOTHING
        if self.house.take_backs == "until_revealed" and self.position.revealed:
            return TakeBack.IF_AGREED
        return TakeBack.FREE

    def take_back(self, *, agreed: bool = False) -> Sequence[Event]:
        """Return to just before the last move that a person made."""
        terms, undo = self.taking_back, self.position.undo
        if terms.why_not or undo is None:
            raise CompendiumError(terms.why_not)
        if terms is TakeBack.IF_AGREED and not agreed:
            raise CompendiumError("That move showed something new, so everyone must agree.")
        redo = self.entry.redo
        for number, _ in self.line():
            if number < undo:
                break
            redo = (number, *redo)
        undone = self.journal[undo]
        notice = TookBack(undone.seat, terms is TakeBack.IF_AGREED)
        if is_ruling(undone):
            notice = replace(notice, what="ruling")
        position = self.journal[undo - 1].position
        return self._append(Entry(position, self.entry.seating, (notice,), redo=redo))

    def redo(self) -> Sequence[Event]:
        """Make again the person's move that was last taken back, and the computers' replies."""
        redo = list(self.entry.redo)
        if not redo:
            raise CompendiumError("There is no move to make again.")
        position = self.journal[redo.pop(0)].position
        while redo and self.journal[redo[0]].position.undo == position.undo:
            position = self.journal[redo.pop(0)].position
        return self._append(Entry(position, self.entry.seating, (Redone(),), redo=tuple(redo)))

    def _redo_after(self, seat: int, move: Move) -> tuple[int, ...]:
        redo = self.entry.redo
        if not redo:
            return ()
        undone = self.journal[redo[0]]
        return redo[1:] if (undone.seat, undone.move) == (seat, move) else ()

    # Changes at the table

    def _check_between_moves(self) -> None:
        if self.turn is None:
            raise CompendiumError("The game is over.")
        if self.asking:
            raise CompendiumError(f"{self.seats[self.turn.seat].name} has a choice to make first.")

    def make_ruling(self, outcome: Outcome) -> Sequence[Event]:
        """“Put it right”: apply an effect now. It belongs to no seat, and costs no time."""
        if not (self.house.writable() and self.house.values["rulings"]):
            raise CompendiumError("In this house, the program is never overruled.")
        return self._by_the_table(lambda clerk, play: clerk.make_ruling(play, outcome))

    def call(self, rule_id: str, seat: int) -> Sequence[Event]:
        """Set off a rule whose moment only people can judge."""
        rule = self.book.awake.get(rule_id) if self.book else None
        if rule is None or not rule.is_call:
            raise CompendiumError("There is no such call in this house.")
        return self._by_the_table(lambda clerk, play: clerk.call(play, rule, seat))

    def _by_the_table(self, work: Callable[[Clerk, Play[Any, Any]], None]) -> Sequence[Event]:
        self._check_between_moves()
        before, number = self.position, len(self.journal)
        chance = Chance(self.seed, before.draws)
        step, ledger = by_the_clerk(self.rules, before, chance, work)
        position = replace(
            before,
            state=step.state,
            draws=chance.count,
            latest=number,
            undo=number,
            revealed=chance.count != before.draws or any(event.reveals for event in step.events),
            ledger=ledger,
        )
        return self._append(Entry(position, self.entry.seating, tuple(step.events)))

    def change_rules(self, wanted: HouseRules, seconds: float = 0) -> Sequence[Event]:
        """Take up other house rules, `seconds` into a turn: one change, whole or not at all."""
        self._check_between_moves()
        changes = wanted.differences(self.house)
        for key in changes:
            if (rule := wanted.rule(key)).shapes_setup:
                raise CompendiumError(f"“{rule.label}” cannot change once the game has begun.")
        house = self.game.house_rules(wanted.values, self.blobs)
        house.check(len(self.seats))
        if not changes:
            return ()
        before, number = self.position, len(self.journal)
        rules, played = self.game.rules(self.seats, house), before.played + seconds
        position = replace(
            before,
            state=rules.after_rule_change(before.state, self.house, played),
            played=played,
            house=house.values,
            latest=number,
            undo=number,
            revealed=False,
        )
        notices: list[Event] = [RuleChanged(key, value) for key, value in changes.items()]
        if KEY in changes and house.writable():
            notices.remove(RuleChanged(KEY, changes[KEY]))
            notices += rewritten(self.house.book_for(()), house.book_for(()))
        return self._append(Entry(position, self.entry.seating, tuple(notices)))

    def change_rule(self, key: str, given: object) -> Sequence[Event]:
        return self.change_rules(self.house.updated({key: given}))

    def change_seat(self, seat: int, occupant: Seat, *, renamed: bool = False) -> Sequence[Event]:
        """Pass a seat between people and the computer, or say that its people have new names."""
        seats = (*self.seats[:seat], occupant, *self.seats[seat + 1 :])
        self.game.check_setup(seats, self.house)
        notice = SeatChanged(seat, self.seats[seat], occupant)
        names = zip(self.seats[seat].people, occupant.people, strict=True) if renamed else ()
        renames = (*self.entry.seating.renames, *(pair for pair in names if pair[0] != pair[1]))
        return self._announce(notice, replace(self.entry.seating, seats=seats, renames=renames))

    def hints_left(self, seat: int) -> int | None:
        """None is any number."""
        allowed = HINTS[self.house.for_seat(HouseRules.hints, seat)]
        return None if allowed is None else max(0, allowed - self.entry.seating.hints_used[seat])

    def use_hint(self, seat: int) -> Sequence[Event]:
        """Count a hint against a seat, and tell the table."""
        if self.hints_left(seat) == 0:
            raise CompendiumError(f"{self.seats[seat].name} has no hints left.")
        used = list(self.entry.seating.hints_used)
        used[seat] += 1
        return self._announce(HintUsed(seat), replace(self.entry.seating, hints_used=tuple(used)))

    def _announce(self, notice: Notice, seating: Seating) -> Sequence[Event]:
        return self._append(Entry(self.position, seating, (notice,), redo=self.entry.redo))
