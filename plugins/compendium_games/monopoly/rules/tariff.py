"""What things cost under the family's written rules, for views and computers.

A move asks `Play.amount` instead, which also announces the rule.
"""

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules.squares import GO, SQUARES
from compendium_games.monopoly.rules.state import Public


def price(public: Public, house: House, seat: int, site: int) -> int:
    usual = SQUARES[site].price
    return house.ours.amount("price", usual, public, seat, site=site) if house.ours else usual


def building_cost(public: Public, house: House, seat: int, site: int) -> int:
    usual, ours = SQUARES[site].house_cost, house.ours
    return ours.amount("building_cost", usual, public, seat, site=site) if ours else usual


def building_refund(public: Public, house: House, site: int) -> int:
    """Half the printed cost, but never more than its owner would pay to put the building back."""
    half = SQUARES[site].house_cost // 2
    return (
        min(half, building_cost(public, house, public.owners[site], site)) if house.ours else half
    )


def rent(public: Public, house: House, seat: int, site: int, usual: int, landlord: int) -> int:
    """What `seat` would pay if the deed were the landlord's."""
    ours = house.ours
    return ours.amount("rent", usual, public, seat, site=site, landlord=landlord) if ours else usual


def tax(public: Public, house: House, seat: int, site: int, usual: int | None = None) -> int:
    """Without `usual`, in place of the printed sum."""
    usual = house.board.charges[site][0] if usual is None else usual
    return house.ours.amount("tax", usual, public, seat, site=site) if house.ours else usual


def salary(public: Public, house: House, seat: int, *, stopping: bool = False) -> int:
    usual, ours = house.go_pays(seat, stopping=stopping), house.ours
    return ours.amount("salary", usual, public, seat, site=GO, stopping=stopping) if ours else usual


def jail_fine(public: Public, house: House, seat: int) -> int:
    usual = house.jail_fine
    return house.ours.amount("jail_fine", usual, public, seat) if house.ours else usual


def card_fine(public: Public, house: House, seat: int, usual: int) -> int:
    return house.ours.amount("card_fine", usual, public, seat) if house.ours else usual


def changed_on_board(public: Public, house: House, seat: int) -> dict[int, int]:
    """The squares whose price or tax is not the printed one, and what it is."""
    changed = {}
    for site, square in enumerate(SQUARES if house.ours else ()):
        if (square.price and (now := price(public, house, seat, site)) != square.price) or (
            square.kind == "tax"
            and (now := tax(public, house, seat, site)) != house.board.charges[site][0]
        ):
            changed[site] = now
    return changed
