"""A guided first game. Some deeds are dealt, so that rent and a first house come quickly."""

from compendium.engine import Lesson, Tip
from compendium_games.monopoly.rules import building, rents
from compendium_games.monopoly.rules.state import Sale
from compendium_games.monopoly.rules.view import MonopolyView

_LEARNER = 0


def _is_offered_a_site(view: MonopolyView) -> bool:
    return isinstance(view.table.task, Sale)


def _is_to_throw(view: MonopolyView) -> bool:
    return view.table.to_throw and not view.table.agenda


def _has_paid_rent(view: MonopolyView) -> bool:
    table = view.table
    has_moved = not table.to_throw and not table.agenda
    return has_moved and rents.is_due(table, view.house, _LEARNER, table.players[_LEARNER].at)


def _can_build(view: MonopolyView) -> bool:
    return not view.table.agenda and building.can_afford_to_build(view.table, view.house, _LEARNER)


def _has_built(view: MonopolyView) -> bool:
    sites = zip(view.table.owners, view.table.buildings, strict=True)
    return any(owner == _LEARNER and standing for owner, standing in sites)


LESSON = Lesson(
    seed=582,
    opponents=("easy",),
    house={"dealt_deeds": 3},
    tips=(
        Tip("You have money, and three places of your own. Press Throw the dice to set off!"),
        Tip(
            "Nobody owns this place yet. Buy it, and anyone who stops here must pay you rent!",
            _is_offered_a_site,
        ),
        Tip(
            "Little ribbons show who owns what. Try to collect every street of one colour.",
            _is_to_throw,
        ),
        Tip(
            "Oh dear, this place is taken, so you paid its owner some rent. Now pass the dice.",
            _has_paid_rent,
        ),
        Tip(
            "You have a whole colour! Press Build, and put a house on one of its streets.",
            _can_build,
        ),
        Tip("Your first house! Every house makes the rent bigger. Stuck? Press Hint.", _has_built),
        Tip(
            "You have been all the way round! The bank pays you £200 each time you pass GO.",
            lambda view: view.table.players[_LEARNER].lapped,
        ),
    ),
    farewell="Trade to finish a colour, and mortgage if you run short. The last player left wins.",
)
