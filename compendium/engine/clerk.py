"""Carries out written rules, calls and rulings, through the game's own `Play`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from msgspec.structs import replace

from compendium.engine.chance import Chance
from compendium.engine.errors import CompendiumError
from compendium.engine.journal import Due, Ledger, Position
from compendium.engine.notices import Called, Declined, RuleActed, Ruled
from compendium.engine.phrases import listed
from compendium.engine.rules import Context, Play, Rules, Step
from compendium.engine.written.book import Book
from compendium.engine.written.rule import Outcome, Person, Rule
from compendium.engine.written.vocabulary import BEGINS, Facts, Occasion, Who

MOST_KNOCK_ONS = 40
"""No rule acts on a chain that it caused, so each ends. But fifty rules could make it very wide."""


class Clerk:
    """It lasts for one move. Like chance's counter, its `ledger` is then kept in the position."""

    def __init__(self, rules: Rules[Any, Any, Any], ledger: Ledger | None = None) -> None:
        self._rules = rules
        self._book: Book = rules.house.ours or rules.house.book_for(rules.seats)
        self.ledger = ledger or Ledger()

    def _occasion(self, play: Play[Any, Any], seat: int, facts: Facts) -> Occasion:
        return Occasion(self._book.words.known(play), play.house, seat, facts)

    def _change(self, **changes: Any) -> None:
        self.ledger = replace(self.ledger, **changes)

    # What a game's rules call, through their `Play`

    def moment(self, play: Play[Any, Any], key: str, seat: int, facts: Facts) -> None:
        if self._book.speaks_of("when", key):
            for rule in self._book.matching("when", key, self._occasion(play, seat, facts)):
                if rule.id not in play.chain and len(self.ledger.due) < MOST_KNOCK_ONS * 5:
                    self._change(due=(*self.ledger.due, Due(rule.id, seat, facts, play.chain)))

    def amount(self, play: Play[Any, Any], key: str, value: int, seat: int, facts: Facts) -> int:
        if not self._book.speaks_of("amount", key):
            return value
        amount, wording = self._book.words.amounts[key], self._book.wording
        for rule, new in self._book.changes(key, value, self._occasion(play, seat, facts)):
            was, now = (wording.figure(amount.unit, figure) for figure in (value, new))
            said = f"{play.house.worded(amount.words)} is {now}, not {was}"
            play.events.append(RuleActed(rule.id, rule.name, seat, said, new - value))
            self._change(inflated=self.ledger.inflated or amount.inflates)
            value = new
        return value

    def follow(self, play: Play[Any, Any]) -> None:
        """Carry out what is due, until someone must choose."""
        while self.ledger.due:
            due = self.ledger.due[0]
            rule = self._in_force(play, due)
            if rule and rule.asks and self._can_do(play, due, (*rule.then, *rule.otherwise)):
                return
            self._change(due=self.ledger.due[1:])
            if rule and not rule.asks:
                self._act(play, due, rule, rule.then)

    @property
    def has_due(self) -> bool:
        return bool(self.ledger.due)

    # What the match calls

    def begin(self, play: Play[Any, Any]) -> None:
        for seat in range(len(play.seats)):
            self.moment(play, BEGINS, seat, {})

    def answer(self, play: Play[Any, Any], rule: Rule, outcomes: Sequence[Outcome]) -> None:
        due = self.ledger.due[0]
        self._change(due=self.ledger.due[1:])
        if not self._act(play, due, rule, outcomes):
            play.events.append(Declined(rule.name, due.seat))

    def call(self, play: Play[Any, Any], rule: Rule, seat: int) -> None:
        due = Due(rule.id, seat, {}, ())
        if not self._book.applies(rule, self._occasion(play, seat, {})):
            raise CompendiumError(f"That rule is not for {play.seats[seat].name} just now.")
        if not self._in_force(play, due):
            raise CompendiumError("That rule can be used only once, and only on someone playing.")
        if not self._can_do(play, due, (*rule.then, *rule.otherwise)):
            raise CompendiumError("That rule has nothing to do just now.")
        play.events.append(Called(self._book.wording.title(rule), seat))
        self._change(due=(due,))

    def make_ruling(self, play: Play[Any, Any], outcome: Outcome) -> None:
        turn = self._rules.turn(play.step().state)
        due, start = Due("", turn.seat if turn else 0, {}, ()), len(play.events)
        refusals = [why for _, _, why in self._targets(play, due, outcome)]
        if all(refusals):
            raise CompendiumError(next(iter(refusals), None) or "They are not playing.")
        play.events.insert(start, Ruled(self._do(play, due, outcome)[0]))

    # Doing it

    def _playing(self, play: Play[Any, Any]) -> list[int]:
        state = play.step().state
        if self._rules.turn(state) is None:
            return []
        return list(filter(self._rules.view(state, None).is_playing, range(len(play.seats))))

    def _in_force(self, play: Play[Any, Any], due: Due) -> Rule | None:
        rule = self._book.awake.get(due.rule)
        if rule is None or _use_of(rule, due.seat) in self.ledger.spent:
            return None
        if due.chain and self.ledger.knock_ons >= MOST_KNOCK_ONS:
            return None
        return rule if due.seat in self._playing(play) else None

    def _can_do(self, play: Play[Any, Any], due: Due, outcomes: Sequence[Outcome]) -> bool:
        return any(not why for one in outcomes for _, _, why in self._targets(play, due, one))

    def _act(self, play: Play[Any, Any], due: Due, rule: Rule, outcomes: Sequence[Outcome]) -> bool:
        self._change(knock_ons=self.ledger.knock_ons + 1 if due.chain else 0)
        start, chain, play.chain = len(play.events), play.chain, (*due.chain, rule.id)
        deeds = [self._do(play, due, one) for one in outcomes]
        play.chain = chain
        if done := listed(words for words, _ in deeds if words):
            play.events.insert(start, RuleActed(rule.id, rule.name, due.seat, done, deeds[0][1]))
            if rule.once:
                self._change(spent=(*self.ledger.spent, _use_of(rule, due.seat)))
        return bool(done)

    def _do(self, play: Play[Any, Any], due: Due, outcome: Outcome) -> tuple[str, int]:
        """Gives what was done, in words, and how much it came to."""
        effect, done = self._book.words.effects[outcome.effect], []
        for seat, given, why_not in self._targets(play, due, outcome):
            if not why_not:
                effect.do(play, seat, **given)
                done.append((seat, given))
        if not done:
            return "", 0
        self._change(inflated=self.ledger.inflated or effect.inflates)

        def names(seats: Iterator[int]) -> str:
            return listed(play.seats[seat].name for seat in dict.fromkeys(seats))

        others = {
            key: names(given[key] for _, given in done)
            for key, blank in effect.blanks.items()
            if isinstance(blank, Who)
        }
        who, several = names(seat for seat, _ in done), len({seat for seat, _ in done}) > 1
        said = self._book.wording.deed(outcome.effect, who, done[0][1] | others, several=several)
        return said, sum(given[effect.tally[0]] for _, given in done) if effect.tally else 0

    def _targets(
        self, play: Play[Any, Any], due: Due, outcome: Outcome
    ) -> Iterator[tuple[int, dict[str, Any], str | None]]:
        """Each seat that it falls on, what the effect is given, and any objection as things then
        stand."""
        effect = self._book.words.effects[outcome.effect]
        whos = [key for key, blank in effect.blanks.items() if isinstance(blank, Who)]
        parties = [
            self._seats(play, due, who)
            for who in (outcome.who if effect.personal else "they", *map(outcome.given.get, whos))
        ]
        for seat, *others in product(*parties):
            if seat not in others and {seat, *others} <= set(self._playing(play)):
                given = {**outcome.given, **dict(zip(whos, others, strict=True))}
                given |= {fact: due.facts[fact] for fact in effect.needs}
                yield seat, given, effect.why_not and effect.why_not(play, seat, **given)
            elif seat in others and len(whos) == len(parties[0]) == len(parties[1]) == 1:
                yield seat, {}, "That needs two different players."

    def _seats(self, play: Play[Any, Any], due: Due, who: object) -> list[int]:
        playing, seat = self._playing(play), due.seat
        if isinstance(who, Person):
            return [one for one in playing if one == self._book.seat_of(who)]
        if role := self._book.words.roles.get(str(who)):
            return list(role.read(self._occasion(play, seat, due.facts)))
        others = sorted(set(playing) - {seat}, key=lambda one: (one - seat) % len(play.seats))
        if who in ("leader", "last") and playing:
            scores = self._rules.view(play.step().state, None).scores()
            mark = (max if who == "leader" else min)(scores[one] for one in playing)
            return [one for one in playing if scores[one] == mark]
        everyone = {"they": [seat], "next": others[:1], "others": others, "everyone": playing}
        return everyone.get(str(who), [])


def by_the_clerk(
    rules: Rules[Any, Any, Any],
    before: Position[Any],
    chance: Chance,
    work: Callable[[Clerk, Play[Any, Any]], None],
) -> tuple[Step[Any], Ledger]:
    """Something that is none of the game's own moves, and all that follows from it."""
    clerk = Clerk(rules, before.ledger)
    play = rules.begin(before.state, Context(chance, before.played, clerk))
    work(clerk, play)
    if play.follow_rules():
        rules.carry_on(play)
        rules.see_through(play)
    return play.step(), clerk.ledger


def _use_of(rule: Rule, seat: int) -> str:
    return f"{rule.id}/{seat}" if rule.once == "each" else rule.id if rule.once else "-"
