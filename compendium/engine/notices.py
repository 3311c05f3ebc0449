"""The events that a match itself adds, whatever the game, and their commentary."""

from collections.abc import Sequence

from compendium.engine.house_rules import HouseRules, split_key
from compendium.engine.rule_kinds import Value
from compendium.engine.rules import Event, Remark
from compendium.engine.seats import Seat


class Notice(Event, frozen=True):
    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        raise NotImplementedError


def rule_in_words(house: HouseRules, key: str, value: Value, seats: Sequence[Seat]) -> str:
    """'Hints for Ellie: any number'."""
    rule, seat = house.rule(key), split_key(key)[1]
    whose = "" if seat is None else f" for {seats[seat].name}"
    words = house.worded(rule.words(value))
    return f"{house.worded(rule.label)}{whose}: {words[:1].lower()}{words[1:]}"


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
    """Whose move it was. None is a change of rule."""
    agreed: bool

    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        if self.seat is None:
            return Remark("The change of rule is taken back.")
        ending = ", and everyone agrees." if self.agreed else "."
        return Remark(f"{seats[self.seat].name} takes back a move{ending}", self.seat)


class Redone(Notice, frozen=True, tag="match.redone"):
    def remark(self, seats: Sequence[Seat], house: HouseRules) -> Remark:
        return Remark("The move that was taken back stands after all.")


NOTICES = (RuleChanged, SeatChanged, HintUsed, TookBack, Redone)
