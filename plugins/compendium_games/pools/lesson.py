"""A first game: the draw and two transactions, of which the learner wins the second."""

from collections.abc import Callable

from compendium.engine import Lesson, Tip
from compendium_games.pools.rules.state import Job
from compendium_games.pools.rules.view import PoolsView


def _time_to(job: Job) -> Callable[[PoolsView], bool]:
    return lambda view: view.state.duty.job == job


def _has_just_won(view: PoolsView) -> bool:
    state = view.state
    return state.covered is not None and state.places[state.covered] == view.seat


LESSON = Lesson(
    seed=30,
    opponents=("easy",),
    tips=(
        Tip(
            "Welcome! Click any card in the circle to find out your company and its number.",
            _time_to("draw"),
        ),
        Tip(
            "Find the coupon with your name on it. Each round is called a transaction. "
            "Press the big button to start.",
            _time_to("open"),
        ),
        Tip(
            "Throw the die. The line that lights up on your coupon says how much you put in.",
            _time_to("stake"),
        ),
        Tip(
            "Throw again for your forecast, a guess at who will win. Then the Transactor throws.",
            _time_to("forecast"),
        ),
        Tip(
            "The hat covers the winning number. The Transactor kept 3 tokens, "
            "and the winner took the rest.",
            _time_to("open"),
        ),
        Tip(
            "Throw for a new stake. While the others play, you can click the table to hurry them.",
            _time_to("stake"),
        ),
        Tip(
            "A right forecast earns a tick. To win the pool, your own number must come up.",
            _time_to("forecast"),
        ),
        Tip("Your number came up! That star on your coupon is your first pool.", _has_just_won),
    ),
    farewell="After seven transactions, the most stars wins. In the Family game you choose your "
    "own forecasts, and a right one wins tokens.",
)
