"""What each square of the board says as things stand, whoever is on it."""

from compendium_games.monopoly.board import deed
from compendium_games.monopoly.board.geometry import is_corner
from compendium_games.monopoly.board.squares import Use
from compendium_games.monopoly.rules import rents, tariff
from compendium_games.monopoly.rules.state import BANK
from compendium_games.monopoly.rules.view import MonopolyView


def rent_tag(view: MonopolyView, site: int) -> str:
    """What it costs to land on a square, in very little room. Empty if it has no rent."""
    line = deed.rent_now(view, site)
    if line is None:
        return ""
    if rents.why_waived(view.public, view.house, site):
        return "No rent"
    rent = line.rent.replace(" the throw", " dice")
    return rent.replace(f" {view.board.currency}", "") if view.board.is_currency_a_word else rent


def uses(view: MonopolyView) -> dict[int, Use]:
    """For every square but the corners."""
    public = view.public
    figures = tariff.changed_on_board(public, view.house, public.mover)
    return {
        site: Use(
            mortgaged=site in public.mortgaged,
            figure=figures.get(site),
            rent=rent_tag(view, site),
            owner="" if owner == BANK else view.seats[owner].token,
        )
        for site, owner in enumerate(public.owners)
        if not is_corner(site)
    }
