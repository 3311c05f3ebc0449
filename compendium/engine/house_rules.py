"""The house rules of one match: a checked value for every rule that its game declares."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from typing import Any, Self

from msgspec import Struct

from compendium.engine.assets import Asset, AssetChoice, Blobs, Face
from compendium.engine.characters import CharacterChoice
from compendium.engine.errors import CompendiumError
from compendium.engine.phrases import listed
from compendium.engine.rule_kinds import Choice, HouseRule, Switch, V, Value
from compendium.engine.seats import Seat
from compendium.engine.written.book import Book
from compendium.engine.written.house_rule import KEY, OurRules

Values = Mapping[str, Value]


class Preset(Struct, frozen=True):
    """A named set of house rules. Rules that it leaves out keep their defaults."""

    title: str
    values: Values = {}
    players: range | None = None
    """The numbers of seats that it is for, where that is what sets it apart."""
    ours: bool = False
    """It is the program's own way to play, and not its source's. Set-up marks it with a dagger."""
    for_newcomers: bool = False
    """Set-up suggests it to a family that has not played the game."""

    @property
    def marked_title(self) -> str:
        return self.title + " †" * self.ours

    def suits(self, seats: int) -> bool:
        return self.players is None or seats in self.players

    def check(self, seats: int) -> None:
        if self.players and not self.suits(seats):
            counts = listed(map(str, self.players), "or")
            raise CompendiumError(f"{self.title} is for {counts} players, not {seats}.")


class Question(Struct, frozen=True):
    """Something that set-up always asks. Each answer sets a few house rules."""

    text: str
    answers: tuple[Preset, ...]


def seat_key(key: str, seat: int | None) -> str:
    """The key under which one seat's own value is kept: `hints.2` is the second seat's."""
    return key if seat is None else f"{key}.{seat + 1}"


def split_key(key: str) -> tuple[str, int | None]:
    name, _, number = key.partition(".")
    if number.isdecimal() and len(number) < 4:
        return name, int(number) - 1
    return key, None


class HouseRules:
    """Subclass this, and declare each rule as an attribute. An instance holds the values."""

    take_backs = Choice(
        "Taking back",
        "Whether a move can be taken back. The same dice always come again.",
        group="At the table",
        default="until_revealed",
        options={
            "until_revealed": "Until dice or secrets",
            "anything": "Any move",
            "never": "Never",
        },
    )
    hints = Choice(
        "Hints",
        "How often a player may ask for a good move. Everyone is told.",
        group="At the table",
        default="three",
        options={"three": "Three each", "off": "None", "any": "Any number"},
        per_seat=True,
    )

    ours: Book | None = None
    """The family's written rules, in a match that has any."""

    def __init__(
        self, given: Mapping[str, object] | None = None, blobs: Blobs | None = None
    ) -> None:
        self.blobs: Blobs = {} if blobs is None else blobs
        values: dict[str, Value] = {key: rule.default for key, rule in self.declared().items()}
        for key, value in (given or {}).items():
            values[seat_key(*split_key(key))] = self.rule(key).accept(value)
        self.values: Values = values
        for key in self.declared():
            setattr(self, key, values[key])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HouseRules) and self.values == other.values

    def __hash__(self) -> int:
        return hash(frozenset(self.values.items()))

    @classmethod
    @cache
    def declared(cls) -> Mapping[str, HouseRule[Any]]:
        """Every rule by key: the game's own in the order declared, then those of all games."""
        rules: dict[str, HouseRule[Any]] = {}
        for owner in cls.__mro__:
            for key, rule in vars(owner).items():
                if isinstance(rule, HouseRule):
                    rules.setdefault(key, rule)
        return rules

    @classmethod
    def rule(cls, key: str) -> HouseRule[Any]:
        name, seat = split_key(key)
        rule = cls.declared().get(name)
        if rule is None:
            choices = ", ".join(cls.declared())
            raise CompendiumError(f"There is no house rule {key!r}. Choose from: {choices}.")
        if seat is not None and not rule.per_seat:
            raise CompendiumError(f"“{rule.label}” is the same for every seat; use {name}.")
        return rule

    def check(self, seats: int) -> None:
        """Refuse rules that cannot go together, or with this many seats. Games may extend it."""
        for key in self.values:
            seat = split_key(key)[1]
            if seat is not None and not 0 <= seat < seats:
                raise CompendiumError(f"{key} names no seat: they are numbered 1 to {seats}.")

    @classmethod
    def writable(cls) -> OurRules | None:
        """The rule that holds written rules, if the game has a vocabulary."""
        rule = cls.declared().get(KEY)
        return rule if isinstance(rule, OurRules) else None

    def book_for(self, seats: Sequence[Seat]) -> Book | None:
        """The written rules, even if there are none yet, as they stand for these players."""
        kind = self.writable()
        if kind is None:
            return None
        return Book(kind.rules_in(str(self.values[KEY])), kind.vocabulary, self, seats)

    def seated(self, seats: Sequence[Seat]) -> Self:
        """These rules with `ours`, which must know who is playing."""
        if not (self.values.get(KEY) and self.writable()):
            return self
        house = copy(self)
        house.ours = house.book_for(seats)
        return house

    def worded(self, text: str) -> str:
        """Some of the rulebook, or a rule's label, help or value, in this edition's terms."""
        return text

    def people_only(self) -> str | None:
        """Why the program cannot see enough to play a seat or give a hint, if it cannot."""
        return None

    def no_contest(self) -> str | None:
        """Why nobody can beat anybody under these rules, if so. No competition can use them."""
        return None

    def allows(self, seats: int) -> bool:
        try:
            self.check(seats)
        except CompendiumError:
            return False
        return True

    def for_seat(self, rule: HouseRule[V], seat: int) -> V:
        value: Any = self.values.get(seat_key(rule.key, seat), self.values[rule.key])
        return value  # type: ignore[no-any-return]

    def asset(self, rule: AssetChoice) -> bytes | None:
        """The family's own blob that a rule is set to. None means one of the game's options."""
        asset = Asset.named_by(self.values[rule.key])
        if asset and asset.digest not in self.blobs:
            raise CompendiumError(f"The {rule.noun} “{asset.title}” is missing.")
        return self.blobs[asset.digest] if asset else None

    def faces(self) -> dict[str, Face]:
        """What the chosen assets make of any token, and of the 'lid'."""
        rules = (rule for rule in self.declared().values() if isinstance(rule, AssetChoice))
        return {t: face for rule in rules if rule.faces for t, face in rule.faces(self).items()}

    def detached(self) -> Self:
        """These rules with their own copy of the blobs they need, for another thread or process."""
        assets = filter(None, map(Asset.named_by, self.values.values()))
        return type(self)(self.values, {asset.digest: self.blobs[asset.digest] for asset in assets})

    def matters(self, rule: HouseRule[Any]) -> bool:
        """Whether what it needs is so, for anyone."""
        return rule.needs is None or not self.every_value(rule.needs[0]).isdisjoint(rule.needs[1])

    def every_value(self, name: str) -> set[Value]:
        """Of one rule: everyone's, and any seat's own."""
        return {value for key, value in self.values.items() if split_key(key)[0] == name}

    def changed(self) -> dict[str, Value]:
        """The values that make play differ from the book."""
        changed = {}
        for key, value in self.values.items():
            rule = self.rule(key)
            usual = rule.is_usual(value) if key == rule.key else value == self.values[rule.key]
            if not usual and self.matters(rule) and not isinstance(rule, CharacterChoice):
                changed[key] = value
        return changed

    def updated(self, changes: Mapping[str, object]) -> Self:
        """These rules with `changes`. A value for everyone replaces the seats' own."""
        kept = {
            key: value for key, value in self.values.items() if split_key(key)[0] not in changes
        }
        return type(self)({**kept, **changes}, self.blobs)

    def differences(self, before: "HouseRules") -> dict[str, Value]:
        """What must be announced to get here from `before`: everyone's values, then seats' own."""
        new: dict[str, Value] = {}
        for key in {**self.values, **before.values}:
            name = split_key(key)[0]
            value = self.values.get(key, self.values[name])
            if value != new.get(name, before.values.get(key, before.values[name])):
                new[key] = value
        return new

    def own_values(self, seat: int) -> dict[str, Value]:
        """The values that one seat has for itself, by rule."""
        keys = {key: split_key(key) for key in self.values}
        return {name: self.values[key] for key, (name, whose) in keys.items() if whose == seat}

    def reseated(self, moved_to: Mapping[int, int]) -> Self:
        """These rules after the seats have moved. A seat left out loses its own values."""
        values = {}
        for key, value in self.values.items():
            name, seat = split_key(key)
            if seat is None or seat in moved_to:
                values[name if seat is None else seat_key(name, moved_to[seat])] = value
        return type(self)(values, self.blobs)


class HouseRulesWithDice(HouseRules):
    """The base for a game that calls `Chance.throw`."""

    real_dice = Switch(
        "Our own dice",
        "Throw real dice, and enter each throw. The computer still throws its own.",
        group="At the table",
        default=False,
    )
