"""Dice football's figures beside an independent model's: `python -m benchmarks.dice_football`."""

import argparse
import math

from compendium.engine.simulation import Trial, report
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
"""Means of 20,000 matches of 100 throws each way."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    trial = Trial(DESCRIPTION, ("random", "random"), {"clock": "throws"}, 1)
    found = report(trial.outcomes(parser.parse_args().games, 1), 2)
    for key, expected in MODEL.items():
        mean = found.stats[key]
        assert not isinstance(mean, list)
        print(f"{key:11} {mean:6.2f}   model {expected:6.2f}   {mean / expected - 1:+.1%}")
    red, blue = found.wins
    edge = (red - blue) / math.sqrt(red + blue)
    print(f"Red {red}, blue {blue}, drawn {found.draws}: {edge:+.1f} standard errors from level")


if __name__ == "__main__":
    main()
