import csv
from pathlib import Path

import pytest

from benchmarks.monopoly import landings
from compendium_games.monopoly.rules.editions import PRINTED

THROWS = 40_000
CHANCE_ALONE = 73
"""Chi-squared over 40 places exceeds this once in a thousand times."""


def exact(column):
    with Path(__file__).with_name("landings.csv").open(encoding="utf-8") as file:
        return [float(row[column]) / 100 for row in csv.DictReader(file)]


def misfit(counts, odds):
    pairs = zip(counts, odds, strict=True)
    return sum((count - THROWS * p) ** 2 / (THROWS * p) for count, p in pairs if p)


@pytest.mark.parametrize(
    ("edition", "own", "other"), [("london", "uk", "us"), ("atlantic_city", "us", "uk")]
)
def test_throws_land_by_the_exact_odds_of_their_own_edition(edition, own, other):
    counts, odds = landings(edition, THROWS), exact(f"{own}_pay_at_once_pct")
    assert (sum(counts), counts[30]) == (THROWS, 0)
    assert misfit(counts, odds) < CHANCE_ALONE < misfit(counts, exact(f"{other}_pay_at_once_pct"))
    assert list(PRINTED[edition].odds) == odds[:40]
