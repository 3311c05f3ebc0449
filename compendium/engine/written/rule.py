"""One written rule, and what it can be made of in a given game."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine.written.vocabulary import (
    CALL,
    EVERY_GAMES_MOMENTS,
    EVERY_GAMES_ROLES,
    EVERY_GAMES_TESTS,
    Act,
    Amount,
    Blank,
    Count,
    Effect,
    Moment,
    OneOf,
    Role,
    Test,
    Vocabulary,
)

Shape = Literal["when", "amount", "bar"]
SHAPES: tuple[Shape, ...] = ("when", "amount", "bar")
CHANGES = ("times", "plus", "minus", "exactly", "round_up_to")
COMPARISONS = ("is", "below", "above")
MOST_RULES, MOST_PARTS, LARGEST = 50, 10, 100_000


class Person(Struct, frozen=True):
    person: str


Given = int | str | Person


class Condition(Struct, frozen=True):
    test: str
    value: Given | None = None
    comparison: str = "is"
    unless: bool = False


class Outcome(Struct, frozen=True):
    """An effect, with its blanks filled in."""

    effect: str
    who: str | Person = "they"
    given: Mapping[str, Given] = {}


class Rule(Struct, frozen=True):
    shape: Shape
    about: str
    """Its moment, amount or act."""
    id: str = ""
    name: str = ""
    off: bool = False
    whose: Person | None = None
    conditions: tuple[Condition, ...] = ()
    then: tuple[Outcome, ...] = ()
    otherwise: tuple[Outcome, ...] = ()
    """What they can choose in its place."""
    may: bool = False
    once: Literal["", "game", "each"] = ""
    change: str = "times"
    by: float = 2

    @property
    def asks(self) -> bool:
        return self.may or bool(self.otherwise)

    @property
    def is_call(self) -> bool:
        return (self.shape, self.about) == ("when", CALL)

    def people(self) -> Iterator[str]:
        given: list[Any] = [self.whose, *(one.value for one in self.conditions)]
        for outcome in (*self.then, *self.otherwise):
            given += [outcome.who, *outcome.given.values()]
        return (one.person for one in given if isinstance(one, Person))

    def renamed(self, name_for: Callable[[str], str]) -> "Rule":
        def now(given: Any) -> Any:
            return Person(name_for(given.person)) if isinstance(given, Person) else given

        def all_of(outcomes: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
            return tuple(
                Outcome(one.effect, now(one.who), {k: now(v) for k, v in one.given.items()})
                for one in outcomes
            )

        return replace(
            self,
            whose=now(self.whose),
            conditions=tuple(replace(one, value=now(one.value)) for one in self.conditions),
            then=all_of(self.then),
            otherwise=all_of(self.otherwise),
        )


def subjects(words: Vocabulary, shape: Shape) -> Mapping[str, Moment | Amount | Act]:
    if shape == "when":
        return {**words.moments, **EVERY_GAMES_MOMENTS}
    return words.amounts if shape == "amount" else words.acts


def all_tests(words: Vocabulary) -> dict[str, Test | Role]:
    return {**words.tests, **words.roles, **EVERY_GAMES_TESTS}


def default_of(blank: Blank) -> Given:
    return next(iter(blank.options)) if isinstance(blank, OneOf) else blank.default


class Choices:
    """What can be said in one rule, given what it is about. With no rule, in a ruling."""

    def __init__(self, words: Vocabulary, rule: Rule | None) -> None:
        facts = set(subjects(words, rule.shape)[rule.about].facts if rule else ())
        self.tests = {k: one for k, one in all_tests(words).items() if facts.issuperset(one.needs)}
        self.roles = EVERY_GAMES_ROLES | {
            key: role.words for key, role in words.roles.items() if facts.issuperset(role.needs)
        }
        self.effects: dict[str, Effect] = {
            key: effect
            for key, effect in words.effects.items()
            if facts.issuperset(effect.needs) and (effect.in_rules if rule else effect.in_rulings)
        }

    def condition(self, key: str, someone: str) -> Condition:
        test = self.tests[key]
        if isinstance(test, Role):
            return Condition(key, Person(someone))
        # A sum of money is seldom exactly anything.
        wide = isinstance(test.blank, Count) and test.blank.high - test.blank.low > 100
        value = default_of(test.blank) if test.blank else None
        return Condition(key, value, "above" if wide else "is")

    def outcome(self, key: str, who: str | Person = "they") -> Outcome:
        return Outcome(key, who, {k: default_of(b) for k, b in self.effects[key].blanks.items()})
