"""A guided first game. Some deeds are dealt, so that rent, a trade and a house come quickly."""

from collections.abc import Callable

from compendium.engine import Chance, Lesson, Move, Tip
from compendium_games.monopoly.computer.hard import Hard
from compendium_games.monopoly.rules import rents
from compendium_games.monopoly.rules.moves import Bid, Build, Buy, Mortgage, Propose
from compendium_games.monopoly.rules.view import MonopolyView

_LEARNER = 0


def _is_to_throw(view: MonopolyView) -> bool:
    return view.public.to_throw and not view.public.agenda


def _has_paid_rent(view: MonopolyView) -> bool:
    public = view.public
    has_moved = not public.to_throw and not public.agenda
    return has_moved and rents.is_due(public, view.house, _LEARNER, public.players[_LEARNER].at)


def _is_time_to(kind: type[Move]) -> Callable[[MonopolyView], bool]:
    """Whether that is what a hint would say."""
    return lambda view: isinstance(Hard().choose(view, Chance(0), 1).move, kind)


LESSON = Lesson(
    seed=1360,
    opponents=("easy",),
    house={"dealt_deeds": 6, "starting_cash": 2000},
    moves=24,
    tips=(
        Tip("You have money, and some places of your own. Press Throw the dice to set off!"),
        Tip(
            "Nobody owns this place yet. Buy it, and anyone who stops here must pay you rent!",
            _is_time_to(Buy),
        ),
        Tip(
            "Oh dear, this place is taken, so you paid its owner the rent on its coloured tag.",
            _has_paid_rent,
        ),
        Tip(
            "An auction! The highest bid gets the place, so it may go cheaply. Bid!",
            _is_time_to(Bid),
        ),
        Tip(
            "Don’t pass the dice yet! Trade for a street that you need. Hint knows a fair offer.",
            _is_time_to(Propose),
        ),
        Tip(
            "You have a whole colour! Click one of its streets, and build to raise the rent.",
            _is_time_to(Build),
        ),
        Tip(
            "Need more money? Press Mortgage. The bank lends on a deed, which then earns no rent.",
            _is_time_to(Mortgage),
        ),
        Tip(
            "Ribbons show who owns what. Try to collect every street of one colour.",
            _is_to_throw,
        ),
    ),
    farewell="Passing GO pays £200. The last player left wins, or you can cash up at any time.",
)
