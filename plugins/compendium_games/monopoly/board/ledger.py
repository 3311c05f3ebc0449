"""What a player can do with what they hold, as lines for the affairs panel."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from compendium.engine import Move
from compendium_games.monopoly.board.deed import rent_now
from compendium_games.monopoly.rules import building, deeds, mortgages, moves
from compendium_games.monopoly.rules.squares import HOTEL, SQUARES, in_set_order, set_name
from compendium_games.monopoly.rules.state import Placing
from compendium_games.monopoly.rules.view import MonopolyView

INSTALMENT = 50

Choice = tuple[str, Move]
"""A button's label, and its move."""


class Entry(NamedTuple):
    site: int | None
    title: str
    note: str
    choices: list[Choice]


Page = Callable[[MonopolyView, int], Iterator[Entry]]


def _deed(view: MonopolyView, site: int, choices: list[Choice], more: str = "") -> Entry:
    line = rent_now(view, site)
    note = f"Rent {line.rent}{more}" if line else "Mortgaged"
    return Entry(site, view.board.names[site], note, choices)


def _sell(view: MonopolyView, site: int) -> Choice:
    return f"Sell one: {view.money(SQUARES[site].house_cost // 2)}", moves.SellBuilding(site)


def _mortgage(view: MonopolyView, site: int) -> Choice:
    return f"Mortgage: {view.money(SQUARES[site].mortgage)}", moves.Mortgage(site)


def _sell_deed(view: MonopolyView, site: int) -> list[Choice]:
    price = view.money(deeds.deed_value(view.table, site))
    return [(f"Sell: {price}", moves.SellDeed(site))] if view.house.sell_to_bank else []


def _clearance(view: MonopolyView, site: int) -> Entry:
    price = view.money(building.clearing_price(view.table, view.house, site))
    choice = (f"Sell all: {price}", moves.ClearSet(site))
    return Entry(None, f"All the buildings on the {set_name(site)} set", "", [choice])


def _plot(view: MonopolyView, seat: int, site: int) -> Entry:
    table, standing = view.table, view.table.buildings[site]
    hotel = standing >= view.house.houses_before_hotel
    rent = view.money(view.board.charges[site][HOTEL if hotel else standing + 1])
    more = "" if standing == HOTEL else f", then {rent}"
    if isinstance(table.task, Placing) and table.task.seat == seat:
        return _deed(view, site, [("Put it here", moves.Place(site))], more)
    build = f"{'Hotel' if hotel else 'House'}: {view.money(SQUARES[site].house_cost)}"
    return _deed(view, site, [(build, moves.Build(site)), _sell(view, site)], more)


def building_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    table = view.table
    for group in deeds.whole_sets(table.owners, seat):
        yield from (_plot(view, seat, site) for site in group)
        if any(table.buildings[site] == HOTEL for site in group):
            yield _clearance(view, group[0])


def deeds_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    table = view.table
    for site in in_set_order(deeds.deeds_of(table.owners, seat)):
        price = view.money(mortgages.redemption_price(table, view.house, site))
        redeem = (f"Redeem: {price}", moves.Redeem(site))
        first = redeem if site in table.mortgaged else _mortgage(view, site)
        yield _deed(view, site, [first, *_sell_deed(view, site)])


def debt_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    """Only the ways to raise money that are open now, the gentlest first."""
    table = view.table
    entries = []
    for site in deeds.least_missed_first(table, seat):
        value = view.money(deeds.deed_value(table, site))
        hand_over = (f"Hand over: {value}", moves.PayWithDeed(site))
        ways = [_mortgage(view, site), _sell(view, site), hand_over, *_sell_deed(view, site)]
        entries.append(_deed(view, site, ways))
    entries += [_clearance(view, group[0]) for group in deeds.whole_sets(table.owners, seat)]
    for entry in entries:
        if choices := [c for c in entry.choices if view.why_not(seat, c[1]) is None]:
            yield entry._replace(choices=choices)


def loans_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    for loan in view.table.loans:
        amount = view.money(loan.amount)
        if loan.borrower == seat:
            sums = dict.fromkeys([min(INSTALMENT, loan.amount), loan.amount])
            choices: list[Choice] = [
                (f"Repay {view.money(n)}", moves.Repay(loan.lender, n)) for n in sums
            ]
            yield Entry(None, f"Owed to {view.seats[loan.lender].name}", amount, choices)
        elif loan.lender == seat:
            yield Entry(None, f"Lent to {view.seats[loan.borrower].name}", amount, [])
