"""A guided practice, which begins with an open goal. Every path is shown."""

from collections.abc import Callable

from compendium.engine import Lesson, Tip
from compendium_games.coin_football.rules.view import MatchView


def _at(drill: int) -> Callable[[MatchView], bool]:
    return lambda view: view.drill_number == drill


LESSON = Lesson(
    seed=14,
    opponents=("random",),
    house={"occasion": "practice", "goal_width": 8, "aiming_aid": "full_path"},
    tips=(
        Tip("An open goal! Drag back from your big coin like a catapult, and let go.", _at(1)),
        Tip("Be gentle near the ball. If your aim turns red, the card below says why.", _at(2)),
        Tip(
            "Hit the side of the ball to send it off at an angle. The dotted lines show where.",
            _at(3),
        ),
        Tip("Aim for the gap beside their coin. Stuck? Press Hint.", _at(4)),
        Tip("Never hit the other big coin before the ball. That is a foul.", _at(5)),
    ),
    farewell=(
        "In a match you take turns. Get behind the ball, knock it into their danger zone, and only "
        "then shoot. When the whistle goes, the card below the table tells you why."
    ),
    moves=40,
)
