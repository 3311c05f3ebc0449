"""What a title deed says: its figures, as printed or as they stand, and its owner."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import deeds, tariff
from compendium_games.monopoly.rules.editions import Edition, capital
from compendium_games.monopoly.rules.squares import GROUP_OF, HOTEL, SQUARES
from compendium_games.monopoly.rules.state import BANK
from compendium_games.monopoly.rules.view import MonopolyView


class RentLine(NamedTuple):
    label: str
    rent: str
    standing: int = 0
    """The buildings to picture."""


class Deed(NamedTuple):
    """The figures on a title deed."""

    site: int
    lines: list[RentLine]
    house_cost: int


def _lines(
    house: House, board: Edition, site: int, charged: Callable[[int], int]
) -> list[RentLine]:
    """`charged` gives what a usual rent comes to."""
    kind, rents = SQUARES[site].kind, board.charges[site]

    def line(label: str, usual: int, standing: int = 0) -> RentLine:
        return RentLine(label, board.money(charged(usual)), standing)

    if site in deeds.stations(house):
        ladder = enumerate(deeds.station_rents(house), 1)
        return [line(f"With {board.stations.counted(n)}", rent) for n, rent in ladder]
    if kind == "utility":
        labels = zip(("Rent", "With both"), rents, strict=True)
        return [
            RentLine(label, f"{times} × the throw")
            if charged(7 * times) == 7 * times
            else RentLine(label, f"{board.money(charged(7 * times))} for a 7")
            for label, times in labels
        ]
    houses = range(1, house.houses_before_hotel + 1)
    return [
        line("Rent", rents[0]),
        line("With the whole set", 2 * rents[0]),
        *(line(board.house.counted(n), rents[n], n) for n in houses),
        line(capital(board.hotel.one), rents[HOTEL], HOTEL),
    ]


def as_printed(board: Edition, site: int, house: House | None = None) -> Deed:
    return Deed(site, _lines(house or House(), board, site, int), SQUARES[site].house_cost)


def as_it_stands(view: MonopolyView, site: int) -> Deed:
    """Under written rules: for its owner, or whoever is to move, and the next who might pay."""
    public, owner = view.public, view.public.owners[site]
    landlord = public.waiting_for if owner == BANK else owner
    guest = next((s for s in public.clockwise(public.mover) if s != landlord), landlord)
    charged = partial(tariff.rent, public, view.house, guest, site, landlord=landlord)
    cost = SQUARES[site].house_cost and view.building_cost(landlord, site)
    return Deed(site, _lines(view.house, view.board, site, charged), cost)


def rent_now(view: MonopolyView, site: int) -> RentLine | None:
    """The line of its deed that a site charges by, as things stand."""
    public, owner = view.public, view.public.owners[site]
    if owner == BANK or site in public.mortgaged:
        return None
    lines = as_it_stands(view, site).lines
    if SQUARES[site].kind != "street":
        stations = deeds.stations(view.house)
        group = stations if site in stations else GROUP_OF[site]
        return lines[sum(public.owners[other] == owner for other in group) - 1]
    if standing := public.buildings[site]:
        return next(line for line in lines if line.standing == standing)
    return lines[deeds.rent(public, view.house, site, 0) > view.board.charges[site][0]]


def cost_of_houses(board: Edition, deed: Deed) -> str:
    return f"{capital(board.house.many)} cost {board.money(deed.house_cost)} each"


def deed_in_words(board: Edition, deed: Deed) -> str:
    """The whole of it, for a screen reader or a large-print caption."""
    square = SQUARES[deed.site]
    facts = [f"{line.label}: {line.rent}" for line in deed.lines]
    if square.kind == "street":
        facts = [f"The {board.set_name(deed.site)} set", *facts, cost_of_houses(board, deed)]
    return ". ".join([*facts, f"Mortgage value {board.money(square.mortgage)}"])


def buildings_in_words(board: Edition, standing: int) -> str:
    if standing == HOTEL:
        return capital(board.hotel.a)
    return board.house.counted(standing) if standing else ""


def ownership(view: MonopolyView, site: int) -> str:
    owner = view.public.owners[site]
    if owner == BANK:
        return f"For sale: {view.money(view.price(view.public.mover, site))}"
    return (
        f"{'Mortgaged' if site in view.public.mortgaged else 'Owned'} by {view.seats[owner].name}"
    )
