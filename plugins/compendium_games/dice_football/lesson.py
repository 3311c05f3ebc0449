"""A guided first few minutes."""

from collections.abc import Callable

from compendium.engine import Lesson, Tip
from compendium_games.dice_football.rules.state import Due
from compendium_games.dice_football.rules.view import MatchView


def _at(due: Due) -> Callable[[MatchView], bool]:
    return lambda view: view.state.due is due


LESSON = Lesson(
    seed=174,
    opponents=("random",),
    house={"clock": "throws"},
    tips=(
        Tip(
            "You kick off! Click the die. The little numbers show where each throw takes the ball."
        ),
        Tip(
            "Stop on your own player, and you throw again. Stop on theirs, and they do.",
            _at(Due.PASS),
        ),
        Tip("Aim for a star with your badge on it. Land there, and you get a shot.", _at(Due.PASS)),
        Tip(
            "B is a bounce-up. You both throw, and the higher number gets the ball.",
            _at(Due.BOUNCE_UP),
        ),
        Tip(
            "T is a throw-in. An odd number moves the ball one circle, and an even two.",
            _at(Due.THROW_IN),
        ),
        Tip(
            "You are on your star, so shoot! The gold number scores.",
            _at(Due.SHOT),
        ),
    ),
    farewell="A real match is five minutes each way. In the Family game you throw two dice and "
    "choose one, and the keeper dives.",
)
