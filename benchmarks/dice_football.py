"""Dice football.

Means for both sides together, over 5,000 matches of 100 throws each way, beside 20,000 of an
independent model's. Neither colour should be favoured.
"""

from collections.abc import Iterator

from benchmarks.figures import Row, Size, per_cent
from benchmarks.playing import SEED
from compendium.engine.simulation import Trial, mean_stats
from compendium_games.dice_football import DESCRIPTION

MODEL = {
    "goals": 3.91,
    "shots": 14.97,
    "penalties": 1.09,
    "bounce_ups": 15.4,
    "throw_ins": 19.9,
    "free_kicks": 8.25,
    "offsides": 3.48,
    "goal_kicks": 4.04,
}


def measure(size: Size) -> Iterator[Row]:
    trial = Trial(DESCRIPTION, ("random", "random"), {"clock": "throws"}, SEED)
    outcomes = list(trial.outcomes(size(5000)))
    means = mean_stats([outcome.stats for outcome in outcomes])
    for key, expected in MODEL.items():
        yield f"`{key}`", f"{means[key]:.2f}", str(expected)
    decided = [outcome.winner == 0 for outcome in outcomes if outcome.winner is not None]
    yield "Red's share of the matches that are won", per_cent(decided), "50%"
