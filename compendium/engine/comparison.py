"""What a house rule does to a game: the same deals, played with it and without.

Each measure's change is estimated from the differences within those pairs, with a 99% interval.
With three measures, rules that do nothing are told apart by luck less than one time in twenty,
so long as the number of games is fixed beforehand.
"""

import math
import statistics
from collections.abc import Sequence

from msgspec import Struct

from compendium.engine.simulation import Outcome, Trial

Z_99 = 2.5758
FEWEST_PAIRS = 20
"""With fewer, an interval is not to be trusted, and none is given."""
NO_DIFFERENCE = "No clear difference."

Pair = tuple[Outcome, Outcome]
"""Without the rule, and with it."""


class Experiment(Struct, frozen=True):
    without: Trial
    with_rule: Trial

    def play(self, number: int) -> Pair:
        return self.without.play(number), self.with_rule.play(number)


class Measure(Struct, frozen=True):
    without: float
    with_rule: float
    change: float
    interval: tuple[float, float] | None
    clear: bool


class Findings(Struct, frozen=True):
    games: int
    """Played each way."""
    length: Measure
    """The typical number of moves (their geometric mean) where both games of a pair ended. Its
    change is a fraction of `without`; the other two are shares, and theirs are differences."""
    never_ends: Measure
    starter_wins: Measure
    verdict: str


def _measure(pairs: Sequence[tuple[float, float]]) -> Measure:
    if not pairs:
        return Measure(0, 0, 0, None, False)
    without, with_rule = map(statistics.fmean, zip(*pairs, strict=True))
    change = with_rule - without
    if len(pairs) < FEWEST_PAIRS:
        return Measure(without, with_rule, change, None, False)
    error = statistics.stdev(after - before for before, after in pairs) / math.sqrt(len(pairs))
    # Student's t, by the first term of its series.
    margin = error * (Z_99 + (Z_99**3 + Z_99) / (4 * (len(pairs) - 1)))
    return Measure(
        without, with_rule, change, (change - margin, change + margin), abs(change) > margin + 1e-12
    )


def _length(pairs: Sequence[Pair]) -> Measure:
    """A few very long games would swamp a plain mean, so lengths are compared as logarithms."""
    logs = _measure([(math.log(max(1, a.moves)), math.log(max(1, b.moves))) for a, b in pairs])
    if not pairs:
        return logs
    interval = logs.interval and (math.expm1(logs.interval[0]), math.expm1(logs.interval[1]))
    return Measure(
        math.exp(logs.without),
        math.exp(logs.with_rule),
        math.expm1(logs.change),
        interval,
        logs.clear,
    )


def weigh(pairs: Sequence[Pair]) -> Findings:
    ended = [(a, b) for a, b in pairs if a.finished and b.finished]
    length = _length(ended)
    never = _measure([(float(not a.finished), float(not b.finished)) for a, b in pairs])
    first = _measure(
        [(float(a.winner == a.starter), float(b.winner == b.starter)) for a, b in ended]
    )
    said = []
    if length.clear:
        way = "longer" if length.change > 0 else "shorter"
        said.append(f"Games get about {max(0.01, abs(length.change)):.0%} {way}.")
    if never.clear:
        said.append(
            f"{never.with_rule:.0%} of games never end, against {never.without:.0%} without it."
        )
    if first.clear:
        way = "more" if first.change > 0 else "less"
        said.append(
            f"Going first helps {way}: the starter wins {first.with_rule:.0%},"
            f" against {first.without:.0%}."
        )
    return Findings(len(pairs), length, never, first, " ".join(said) or NO_DIFFERENCE)


def in_words(findings: Findings) -> list[tuple[str, Measure, str, str, str]]:
    """Each measure's name, itself, its figure without and with the rule, and its uncertainty."""
    rows = []
    for name, measure, figure, unit in (
        ("Length of a game", findings.length, "{:,.0f} moves", "%"),
        ("Games that never end", findings.never_ends, "{:.1%}", " points"),
        ("The starter wins", findings.starter_wins, "{:.1%}", " points"),
    ):
        doubt = "too few games to say"
        if measure.interval == (0, 0):
            doubt = "no change in any game"
        elif measure.interval:
            low, high = (f"{100 * end:+.1f}".replace("-", "−") for end in measure.interval)
            doubt = f"a change of {low} to {high}{unit}"
        rows.append(
            (name, measure, figure.format(measure.without), figure.format(measure.with_rule), doubt)
        )
    return rows
