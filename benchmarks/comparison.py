"""How soon "What does this do?" answers for £400 on GO, beside one game played alone."""

import time

from compendium.engine.comparison import FEWEST_PAIRS, Experiment, weigh
from compendium.engine.discovery import load_game
from compendium.engine.simulation import Trial
from compendium.shell.rules.experiment import Run


def main() -> None:
    game = load_game("monopoly")
    houses = game.preset(), game.house_rules({"land_on_go": 400})
    experiment = Experiment(*(Trial.of(game, ["medium"] * 4, house, 1) for house in houses))
    began = time.monotonic()
    for number in range(50):
        experiment.without.play(number)
    print(f"one game, one core   {(time.monotonic() - began) / 50 * 1000:.0f} ms")
    began, run = time.monotonic(), Run(experiment)
    while len(run.pairs) < FEWEST_PAIRS and not run.failed:
        time.sleep(0.05)
    print(f"first figures        {time.monotonic() - began:.1f} s (limit 5)")
    while not (run.is_complete or run.failed):
        time.sleep(0.05)
    print(f"verdict on {len(run.pairs):,} pairs {time.monotonic() - began:.1f} s (limit 60)")
    print(weigh(run.pairs).verdict)


if __name__ == "__main__":
    main()
