"""Simulation speed.

Up to four computers of the middle level, as `compendium simulate` plays them, in processor time on
one core. The baseline is the same seats at the `random` level, which leaves little but the rules.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from benchmarks.figures import Row, Size, ms, timed
from benchmarks.playing import SEED
from compendium.engine import Game
from compendium.engine.discovery import working_games
from compendium.engine.simulation import Trial, usual_company

COLUMNS = ("Game", "A game", "Moves a second", "At `random`")
SECONDS = 5
"""Games are played until this much time has been spent on each figure."""


def speed(game: Game, levels: Sequence[str], seconds: float) -> tuple[float, float]:
    """Seconds a game, and moves a second. One game is played first, to load whatever is lazy."""
    trial = Trial.of(game, levels, game.preset(), SEED)
    trial.play(0)
    games, moves, spent = 0, 0, 0.0
    while spent < seconds:
        games += 1
        outcome, taken = timed(partial(trial.play, games))
        moves, spent = moves + outcome.moves, spent + taken
    return spent / games, moves / spent


def measure(size: Size) -> Iterator[Row]:
    seconds = size(100 * SECONDS) / 100
    for game in working_games():
        levels = usual_company(game, [game.preset()])
        each, rate = speed(game, levels, seconds)
        _, baseline = speed(game, ["random"] * len(levels), seconds)
        yield game.description.title, ms(each), f"{rate:,.0f}", f"{baseline:,.0f}"
