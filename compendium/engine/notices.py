"""The events that a match itself adds, whatever the game, and their commentary."""

from collections.abc import Iterator, Sequence

from compendium.engine.house_rules import HouseRules, split_key
from compendium.engine.rule_kinds import Value
from compendium.engine.rules import Event, Remark
from compendium.engine.seats import Seat
from compendium.engine.written.book import Book
from compendium.engine.written.house_rule import OurRules


class Notice(Event, frozen=True):
    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        raise NotImplementedError


def rule_in_words(house: HouseRules, key: str, value: Value, seats: Sequence[Seat]) -> str:
    """'Hints for Ellie: any number'."""
    rule, seat = house.rule(key), split_key(key)[1]
    whose = "" if seat is None else f" for {seats[seat].name}"
    words = house.worded(rule.words(value))
    return f"{house.worded(rule.label)}{whose}: {words[:1].lower()}{words[1:]}"


def house_in_words(house: HouseRules, seats: Sequence[Seat]) -> list[tuple[str, str]]:
    """Each way in which play differs from the book, and a note on it."""
    said = []
    for key, value in house.changed().items():
        rule = house.rule(key)
        if not isinstance(rule, OurRules):
            said.append((rule_in_words(house, key, value, seats), house.worded(rule.help)))
        elif book := house.book_for(seats):
            for one in (one for one in book.rules if not one.off):
                sentence, absent = book.wording.sentence(one), book.absent_from(one)
                sleeps = f"It sleeps until {absent[0]} plays." if absent and seats else ""
                note = f"{sentence} {sleeps}".strip() if one.name else sleeps
                said.append((one.name or sentence, note))
    return said


class RuleWritten(Notice, frozen=True, tag="match.rule_written"):
    words: str
    stands: bool

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        return Remark(f"{'New house rule.' if self.stands else 'No longer a rule:'} {self.words}")


class RuleActed(Notice, frozen=True, tag="match.rule_acted"):
    rule: str
    name: str
    seat: int
    did: str
    came_to: int = 0

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        by = f"“{self.name}”" if self.name else "Our rule"
        return Remark(f"{by}: {self.did}.", self.seat, "chime")


class Ruled(Notice, frozen=True, tag="match.ruled"):
    did: str

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        return Remark(f"The table puts it right: {self.did}.", sound="chime")


class Called(Notice, frozen=True, tag="match.called"):
    name: str
    seat: int

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        return Remark(f"The table calls “{self.name}” on {seats[self.seat].name}.", self.seat)


class Declined(Notice, frozen=True, tag="match.declined"):
    name: str
    seat: int

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        rule = f"“{self.name}”" if self.name else "our rule"
        return Remark(f"{seats[self.seat].name} says no to {rule}.", self.seat)


class RuleChanged(Notice, frozen=True, tag="match.rule_changed"):
    key: str
    value: Value

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        return Remark(f"New house rule. {rule_in_words(house, self.key, self.value, seats)}.")


class SeatChanged(Notice, frozen=True, tag="match.seat_changed"):
    seat: int
    before: Seat
    after: Seat

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        if self.after.level == self.before.level:
            return Remark(f"{self.before.name} is now called {self.after.name}.", self.seat)
        if self.after.is_computer:
            return Remark(f"The computer is minding {self.after.name}’s seat.", self.seat)
        if self.before.people:
            return Remark(f"{self.after.name} is back at the table.", self.seat)
        return Remark(f"{self.after.name} takes over from {self.before.name}.", self.seat)


class HintUsed(Notice, frozen=True, tag="match.hint_used"):
    seat: int

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        return Remark(f"{seats[self.seat].name} asks for a hint.", self.seat)


class TookBack(Notice, frozen=True, tag="match.took_back"):
    seat: int | None
    """Whose move it was. None is the whole table's `what`."""
    agreed: bool
    what: str = "change of rule"

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        if self.seat is None:
            return Remark(f"The {self.what} is taken back.")
        ending = ", and everyone agrees." if self.agreed else "."
        return Remark(f"{seats[self.seat].name} takes back a move{ending}", self.seat)


class Redone(Notice, frozen=True, tag="match.redone"):
    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        return Remark("The move that was taken back stands after all.")


class LookedOutOfTurn(Notice, frozen=True):
    """It is only said, and never saved."""

    seat: int

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        return Remark(
            f"{seats[self.seat].name} has a private look, out of turn.", self.seat, "knock"
        )


NOTICES = (
    RuleWritten,
    RuleActed,
    Ruled,
    Called,
    Declined,
    RuleChanged,
    SeatChanged,
    HintUsed,
    TookBack,
    Redone,
)


def rewritten(before: Book | None, after: Book | None) -> Iterator[Event]:
    """Each written rule that has come, gone or changed is announced by itself."""
    assert before
    assert after
    old, new = ({r.id: r for r in book.rules if not r.off} for book in (before, after))
    for key, rule in (old | new).items():
        if old.get(key) != new.get(key):
            name = f"“{rule.name}”: " if rule.name else ""
            yield RuleWritten(name + after.wording.sentence(rule), key in new)
