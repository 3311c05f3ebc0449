"""What a player can do with what they hold, as lines for the affairs panel."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from compendium.engine import Move, counted
from compendium_games.monopoly.board.players import in_set_order
from compendium_games.monopoly.rules import building, deeds, mortgages, moves
from compendium_games.monopoly.rules.squares import HOTEL, SQUARES, set_name
from compendium_games.monopoly.rules.state import Placing
from compendium_games.monopoly.rules.view import MonopolyView

INSTALMENT = 50


class Entry(NamedTuple):
    site: int | None
    title: str
    note: str
    choices: list[tuple[str, Move]]


Page = Callable[[MonopolyView, int], Iterator[Entry]]


def _deed(view: MonopolyView, site: int, choices: list[tuple[str, Move]]) -> Entry:
    table, standing, name = view.table, view.table.buildings[site], view.board.names[site]
    if site in table.mortgaged:
        return Entry(site, name, "Mortgaged", choices)
    rent = deeds.rent(table, view.house, site, 1)
    rent_words = f"{rent} × the throw" if SQUARES[site].kind == "utility" else view.money(rent)
    built = (
        "Hotel · " if standing == HOTEL else f"{counted(standing, 'house')} · " if standing else ""
    )
    return Entry(site, name, f"{built}Rent {rent_words}", choices)


def _sell(view: MonopolyView, site: int) -> tuple[str, Move]:
    return f"Sell one: {view.money(SQUARES[site].house_cost // 2)}", moves.SellBuilding(site)


def _mortgage(view: MonopolyView, site: int) -> tuple[str, Move]:
    return f"Mortgage: {view.money(SQUARES[site].mortgage)}", moves.Mortgage(site)


def _sell_deed(view: MonopolyView, site: int) -> list[tuple[str, Move]]:
    price = view.money(deeds.deed_value(view.table, site))
    return [(f"Sell: {price}", moves.SellDeed(site))] if view.house.sell_to_bank else []


def _clearance(view: MonopolyView, site: int) -> Entry:
    price = view.money(building.clearing_price(view.table, view.house, site))
    choice = (f"Sell all: {price}", moves.ClearSet(site))
    return Entry(None, f"All the buildings on the {set_name(site)} set", "", [choice])


def building_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    table = view.table
    for group in deeds.whole_sets(table.owners, seat):
        for site in group:
            hotel = table.buildings[site] >= view.house.houses_before_hotel
            build = (
                f"{'Hotel' if hotel else 'House'}: {view.money(SQUARES[site].house_cost)}",
                moves.Build(site),
            )
            placing = isinstance(table.task, Placing) and table.task.seat == seat
            yield _deed(
                view,
                site,
                [("Put it here", moves.Place(site))] if placing else [build, _sell(view, site)],
            )
        if any(table.buildings[site] == HOTEL for site in group):
            yield _clearance(view, group[0])


def deeds_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    table = view.table
    for site in in_set_order(deeds.deeds_of(table.owners, seat)):
        price = view.money(mortgages.redemption_price(table, view.house, site))
        redeem = (f"Redeem: {price}", moves.Redeem(site))
        yield _deed(
            view,
            site,
            [redeem if site in table.mortgaged else _mortgage(view, site), *_sell_deed(view, site)],
        )


def debt_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    """Only the ways to raise money that are open now."""
    table = view.table
    entries = []
    for site in in_set_order(deeds.deeds_of(table.owners, seat)):
        hand_over = (
            f"Hand over: {view.money(deeds.deed_value(table, site))}",
            moves.PayWithDeed(site),
        )
        entries.append(
            _deed(
                view,
                site,
                [_mortgage(view, site), _sell(view, site), hand_over, *_sell_deed(view, site)],
            )
        )
    entries += [_clearance(view, group[0]) for group in deeds.whole_sets(table.owners, seat)]
    for entry in entries:
        if choices := [c for c in entry.choices if view.why_not(seat, c[1]) is None]:
            yield entry._replace(choices=choices)


def loans_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    for loan in view.table.loans:
        if loan.borrower == seat:
            sums = dict.fromkeys([min(INSTALMENT, loan.amount), loan.amount])
            choices: list[tuple[str, Move]] = [
                (f"Repay {view.money(n)}", moves.Repay(loan.lender, n)) for n in sums
            ]
            yield Entry(
                None, f"Owed to {view.seats[loan.lender].name}", view.money(loan.amount), choices
            )
        elif loan.lender == seat:
            yield Entry(
                None, f"Lent to {view.seats[loan.borrower].name}", view.money(loan.amount), []
            )
