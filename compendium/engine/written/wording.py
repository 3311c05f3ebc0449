"""A rule as a sentence, in pieces. Each piece that can be changed says how, and to what."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from compendium.engine.phrases import how_often
from compendium.engine.written.rule import (
    Choices,
    Condition,
    Given,
    Outcome,
    Person,
    Rule,
    Shape,
    subjects,
)
from compendium.engine.written.vocabulary import (
    CALL,
    Blank,
    Count,
    Effect,
    OneOf,
    Role,
    Test,
    Vocabulary,
    Who,
    Word,
)

T = TypeVar("T")
_TIMES = {2: "doubled", 3: "trebled", 0.5: "halved"}
_CHANGES = {
    "times": "multiplied by",
    "plus": "raised by",
    "minus": "lowered by",
    "exactly": "exactly",
    "round_up_to": "rounded up to the next",
}
_COMPARISONS = {"is": "exactly", "below": "less than", "above": "more than"}
_MANNERS = {"must": "then", "may": "if they wish,", "choose": "they choose whether"}
_WAYS = {
    "must": "it always happens",
    "may": "they may, if they wish",
    "choose": "they choose one of two things",
}
_ONCE = {"": "every time", "game": "once a game", "each": "once a game each"}


class Piece(NamedTuple):
    text: str
    asks: str = ""
    """What to ask of someone who wants to change it. Without this, it is fixed."""
    blank: Count | Word | Mapping[Any, str] | None = None
    value: Any = None
    change: Callable[[Any], Any] = str
    """From a new value, the whole rule or ruling as it would then be."""
    goes_without_saying: bool = False
    ranked: bool = False
    """Its choices have the commonest first, so the rest can wait to be asked for."""


def joined(pieces: Iterable[Piece]) -> str:
    text = " ".join(piece.text for piece in pieces if piece.text and not piece.goes_without_saying)
    return re.sub(r"\s+(?=[,.’])", "", text)


def _put(items: tuple[T, ...], at: int, item: T | None) -> tuple[T, ...]:
    return (*items[:at], *([] if item is None else [item]), *items[at + 1 :])


class Wording:
    def __init__(self, words: Vocabulary, house: Any, people: Iterable[str] = ()) -> None:
        """`people` are those who can be named."""
        self._words, self._house = words, house
        self._people: dict[Any, str] = {Person(name): name for name in people}

    @property
    def _someone(self) -> str:
        return next(iter(self._people.values()), "Mum")

    def sentence(self, rule: Rule) -> str:
        return joined(self.pieces(rule))

    def title(self, rule: Rule) -> str:
        return rule.name or self.sentence(rule).removesuffix(".")

    def figure(self, unit: Callable[[int], str], number: int) -> str:
        return str(self._house.worded(unit(number)))

    def came_to(self, rule: Rule, times: int, total: int) -> str:
        """What a rule did in a whole match, from how often it acted and the sum of its doings."""
        never = "it was never used" if rule.asks else "it never came up"
        said = f"{self.title(rule)}: {how_often(times) if times else never}"
        if rule.shape == "amount" and total:
            figure = self.figure(self._words.amounts[rule.about].unit, abs(total))
            return f"{said}, {figure} {'more' if total > 0 else 'less'} in all"
        tally = self._words.effects[rule.then[0].effect].tally if rule.then else None
        if tally and total and not rule.otherwise:
            return f"{said}, {self.figure(tally[1].unit, total)} in all"
        return said

    def fresh(self, shape: Shape, about: str | None = None) -> Rule:
        """The simplest rule of a shape, to start from."""
        rule = Rule(shape, about or next(iter(subjects(self._words, shape))))
        return self.with_outcome(rule, "then") if shape == "when" else rule

    def with_condition(self, rule: Rule, test: str) -> Rule:
        new = Choices(self._words, rule).condition(test, self._someone)
        return replace(rule, conditions=(*rule.conditions, new))

    def with_outcome(self, rule: Rule, part: str, effect: str | None = None) -> Rule:
        choices = Choices(self._words, rule)
        new = choices.outcome(effect or next(iter(choices.effects)))
        return replace(rule, **{part: (*getattr(rule, part), new)})

    def tests(self, rule: Rule) -> dict[str, str]:
        tests = Choices(self._words, rule).tests.items()
        return {
            k: self._house.worded(f"{t.words} is …" if isinstance(t, Role) else t.words.format("…"))
            for k, t in tests
        }

    def _filled(self, words: str, filled: Mapping[str, str]) -> str:
        """What fills the blanks is in this edition's words already, or is someone's name."""
        parts = enumerate(re.split(r"\{(\w+)\}", words))
        return "".join(filled[part] if n % 2 else self._house.worded(part) for n, part in parts)

    def effects(self, rule: Rule | None, *, plural: bool = True) -> dict[str, str]:
        """Each with its blanks filled as they would be at first."""
        choices = Choices(self._words, rule)

        def example(key: str, effect: Effect) -> str:
            given = choices.outcome(key).given
            filled = {
                name: "someone"
                if isinstance(blank, Who)
                else self._blank(blank, given[name], choices, str).text
                for name, blank in effect.blanks.items()
            }
            return self._filled(_verb(effect.words, plural=plural), filled)

        return {key: example(key, effect) for key, effect in choices.effects.items()}

    def pieces(self, rule: Rule) -> Iterator[Piece]:
        shapes = {"when": self._when, "amount": self._amount, "bar": self._bar}
        yield from shapes[rule.shape](rule)
        yield Piece(".")

    def _when(self, rule: Rule) -> Iterator[Piece]:
        yield Piece("When")
        yield self._whose(rule, "anyone")
        yield self._subject(rule, "When does it happen?")
        yield from self._conditions(rule)
        yield Piece(",")
        manner = "choose" if rule.otherwise else "may" if rule.may else "must"
        change = partial(self._with_manner, rule)
        yield Piece(_MANNERS[manner], "Must they?", _WAYS, manner, change, manner == "must")
        yield from self._outcomes(rule, "then")
        if rule.otherwise:
            yield Piece(", or")
            yield from self._outcomes(rule, "otherwise")
        yield Piece(",", goes_without_saying=not rule.once)
        once = partial(_with, rule, "once")
        yield Piece(_ONCE[rule.once], "How often?", _ONCE, rule.once, once, not rule.once)

    def _amount(self, rule: Rule) -> Iterator[Piece]:
        yield self._subject(rule, "What is changed?")
        yield Piece("is")
        word = _TIMES.get(rule.by) if rule.change == "times" else None
        ways: dict[Any, str] = {**_TIMES, **{key: f"{way} …" for key, way in _CHANGES.items()}}
        chosen = rule.by if word else rule.change
        yield Piece(word or _CHANGES[rule.change], "How?", ways, chosen, partial(_changing, rule))
        if not word:
            unit = partial(self.figure, self._words.amounts[rule.about].unit)
            blank = Count(0, rule.change == "round_up_to", 100_000, 1, unit)
            blank = Count(0, 0, 100) if rule.change == "times" else blank
            text = f"{rule.by:g}" if rule.change == "times" else unit(int(rule.by))
            yield Piece(text, "How much?", blank, int(rule.by), partial(_with, rule, "by"))
        yield Piece("for", goes_without_saying=not rule.whose)
        yield self._whose(rule, "everyone")._replace(goes_without_saying=not rule.whose)
        yield from self._conditions(rule)

    def _bar(self, rule: Rule) -> Iterator[Piece]:
        yield self._whose(rule, "Nobody")
        yield Piece("may not" if rule.whose else "may")
        yield self._subject(rule, "What is not allowed?")
        yield from self._conditions(rule)

    def _whose(self, rule: Rule, all_of_them: str) -> Piece:
        text = rule.whose.person if rule.whose else all_of_them
        people = {None: all_of_them, **self._people}
        return Piece(text, "Who is it for?", people, rule.whose, partial(_with, rule, "whose"))

    def _subject(self, rule: Rule, asks: str) -> Piece:
        found = subjects(self._words, rule.shape)
        options = {key: self._house.worded(one.words) for key, one in found.items()}
        if CALL in options and rule.shape == "when":
            options[CALL] += f" for “{rule.name}”" * bool(rule.name)
        change = partial(self._about, rule)
        return Piece(options[rule.about], asks, options, rule.about, change, ranked=True)

    def _about(self, rule: Rule, about: str) -> Rule:
        """Whatever made sense only of the old subject goes."""
        choices = Choices(self._words, rule := replace(rule, about=about))

        def fits(outcome: Outcome) -> bool:
            effect = choices.effects.get(outcome.effect)
            blanks = effect.blanks.items() if effect else ()
            whos = [outcome.who, *(outcome.given[k] for k, b in blanks if isinstance(b, Who))]
            return bool(effect) and all(isinstance(w, Person) or w in choices.roles for w in whos)

        rule = replace(
            rule,
            conditions=tuple(one for one in rule.conditions if one.test in choices.tests),
            then=tuple(filter(fits, rule.then)),
            otherwise=tuple(filter(fits, rule.otherwise)),
        )
        return self.with_outcome(rule, "then") if rule.shape == "when" and not rule.then else rule

    def _with_manner(self, rule: Rule, manner: str) -> Rule:
        if manner == "choose":
            rule = replace(rule, may=False)
            return rule if rule.otherwise else self.with_outcome(rule, "otherwise")
        return replace(rule, may=manner == "may", otherwise=())

    def _conditions(self, rule: Rule) -> Iterator[Piece]:
        for at, one in enumerate(rule.conditions):

            def put(new: Condition | None, at: int = at) -> Rule:
                return replace(rule, conditions=_put(rule.conditions, at, new))

            same_way = at > 0 and rule.conditions[at - 1].unless == one.unless
            link = ("and", "or")[one.unless] if same_way else ("if", "unless")[one.unless]
            yield Piece(", but only" if at and not (same_way or one.unless) else "")
            ways = {False: "if", True: "unless", None: "Take this part out"}
            change = _into(
                put, lambda way, one=one: None if way is None else replace(one, unless=way)
            )
            yield Piece(link, "If, or unless?", ways, one.unless, change)
            yield from self._condition(rule, one, put)

    def _condition(self, rule: Rule, one: Condition, put: Callable[[Any], Rule]) -> Iterator[Piece]:
        choices = Choices(self._words, rule)
        test: Test | Role = choices.tests[one.test]
        head, _, tail = (
            f"{test.words} is {{}}" if isinstance(test, Role) else test.words
        ).partition("{}")

        def other_test(key: str) -> Rule:
            return put(replace(choices.condition(key, self._someone), unless=one.unless))

        asks = "What does it depend on?"
        yield _opening(self._house.worded(head), asks, self.tests(rule), one.test, other_test)
        set_value = _into(put, partial(_with, one, "value"))
        if isinstance(test, Role):
            assert isinstance(one.value, Person)
            yield Piece(one.value.person, "Who?", self._people, one.value, set_value)
        elif test.blank and one.value is not None:
            if isinstance(test.blank, Count):
                change = _into(put, partial(_with, one, "comparison"))
                way = one.comparison
                yield Piece(_COMPARISONS[way], "More, or less?", _COMPARISONS, way, change)
            yield self._blank(test.blank, one.value, choices, set_value)
        yield Piece(self._house.worded(tail.strip()))

    def _outcomes(self, rule: Rule, part: str) -> Iterator[Piece]:
        outcomes: tuple[Outcome, ...] = getattr(rule, part)
        for at, one in enumerate(outcomes):

            def put(new: Outcome | None, at: int = at) -> Rule:
                return replace(rule, **{part: _put(outcomes, at, new)})

            yield Piece("and" if at else "")
            yield from self.outcome(rule, one, put, can_go=len(outcomes) > 1)

    def outcome(
        self, rule: Rule | None, one: Outcome, put: Callable[[Any], Any], *, can_go: bool = False
    ) -> Iterator[Piece]:
        """In a rule, or with none, as a ruling. `put` is given it as it would be changed."""
        choices, plural = Choices(self._words, rule), one.who == "they"
        effect = choices.effects[one.effect]
        if effect.personal:
            yield self._blank(Who(), one.who, choices, _into(put, partial(_with, one, "who")), rule)
        head, *rest = re.split(r"\{(\w+)\}", _verb(effect.words, plural=plural))
        others: dict[Any, str] = {**self.effects(rule, plural=plural)}
        others |= {None: "Take this part out"} if can_go else {}
        change = _into(put, lambda key: key and choices.outcome(key, one.who))
        yield _opening(self._house.worded(head), "What happens?", others, one.effect, change)
        for key, after in zip(rest[::2], rest[1::2], strict=True):
            fill = _into(put, lambda value, k=key: replace(one, given={**one.given, k: value}))
            piece = self._blank(effect.blanks[key], one.given[key], choices, fill, rule)
            yield piece._replace(text="them") if piece.text == "they" else piece
            yield Piece(self._house.worded(after.strip()))

    def deed(self, effect: str, who: str, given: Mapping[str, Any], *, several: bool) -> str:
        """What an effect did, with each `Who` given as a name: 'Mum collects £100'."""
        found, choices = self._words.effects[effect], Choices(self._words, None)
        filled = {
            key: given[key]
            if isinstance(blank, Who)
            else self._blank(blank, given[key], choices, str).text
            for key, blank in found.blanks.items()
        }
        done = self._filled(_verb(found.words, plural=several), filled)
        return f"{who} {done}" if found.personal else done

    def _blank(
        self,
        blank: Blank,
        value: Given,
        choices: Choices,
        change: Callable[[Any], Any],
        rule: Rule | None = None,
    ) -> Piece:
        if isinstance(blank, Count):
            assert isinstance(value, int)
            blank = replace(blank, unit=partial(self.figure, blank.unit))
            return Piece(blank.unit(value), "How much?", blank, value, change)
        if isinstance(blank, Word):
            return Piece(f"“{value}”", "Type it in", blank, value, change)
        if isinstance(blank, OneOf):
            named = blank.named or (lambda house, key: house.worded(blank.options[key]))
            options = {key: named(self._house, key) for key in blank.options}
            return Piece(options[value], "Which?", options, value, change)
        whos: dict[Any, str] = {**choices.roles, **self._people}
        text = value.person if isinstance(value, Person) else whos[value]
        if rule is None:
            whos = {**self._people, "everyone": "everyone"}
        return Piece(text, "Who?", whos, value, change)


def _opening(
    head: str, asks: str, options: Mapping[Any, str], key: str, change: Callable[[Any], Any]
) -> Piece:
    """The words before a first blank choose the whole phrase. Some phrases have none."""
    head = head.strip()
    return Piece(head or "something else?", asks, options, key, change, not head, ranked=True)


def _verb(words: str, *, plural: bool) -> str:
    return re.sub(r"([\w’]+)/([\w’]+)", r"\1" if plural else r"\2", words)


def _with(whole: Any, field: str, value: Any) -> Any:
    return replace(whole, **{field: value})


def _into(put: Callable[[Any], T], make: Callable[..., Any]) -> Callable[[Any], T]:
    return lambda value: put(make(value))


def _changing(rule: Rule, way: str | float) -> Rule:
    if isinstance(way, str):
        return replace(rule, change=way, by=4 if way == "times" else 10)
    return replace(rule, change="times", by=way)
