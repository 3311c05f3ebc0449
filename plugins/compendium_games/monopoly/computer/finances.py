"""Raising money with the least harm, and spending what is spare."""

from compendium.engine import Advice, Move
from compendium_games.monopoly.computer.valuation import gain, reserve, return_on_building
from compendium_games.monopoly.rules import building, deeds, loans, mortgages
from compendium_games.monopoly.rules.moves import (
    Build,
    ClearSet,
    GoBankrupt,
    Mortgage,
    PayWithDeed,
    Redeem,
    Repay,
    SellBuilding,
)
from compendium_games.monopoly.rules.squares import GROUP_OF, SQUARES
from compendium_games.monopoly.rules.state import Debt, Table
from compendium_games.monopoly.rules.view import MonopolyView

COMFORTABLE = 200
"""Cash beyond the reserve, below which loose deeds stay mortgaged and loans stay owing."""


def loose_deeds(table: Table, seat: int) -> list[int]:
    """Unmortgaged deeds outside whole sets, the least missed first."""
    sets = deeds.whole_sets(table.owners, seat)
    loose = [
        site
        for site in deeds.deeds_of(table.owners, seat)
        if site not in table.mortgaged and GROUP_OF[site] not in sets
    ]
    return sorted(loose, key=lambda site: (SQUARES[site].kind == "station", SQUARES[site].price))


def within_reach(table: Table, seat: int) -> int:
    """Cash, and what can be raised without touching a whole set."""
    return table.players[seat].cash + sum(SQUARES[s].mortgage for s in loose_deeds(table, seat))


def clear_debt(view: MonopolyView, seat: int, debt: Debt) -> Advice:
    table = view.table
    held = deeds.deeds_of(table.owners, seat)
    if deeds.raisable(table, view.house, seat) < debt.amount:
        return _last_resort(view, seat, debt)
    thinnest_first = sorted(held, key=lambda site: SQUARES[site].odds * SQUARES[site].price)
    ways: list[Move] = [Mortgage(site) for site in [*loose_deeds(table, seat), *thinnest_first]]
    ways += [SellBuilding(site) for site in thinnest_first] + [ClearSet(site) for site in held]
    move = next(way for way in ways if view.why_not(seat, way) is None)
    return Advice(move, "Of the ways to raise the money, this costs you the least rent.")


def _last_resort(view: MonopolyView, seat: int, debt: Debt) -> Advice:
    """Deeds count for twice their mortgage when they can be handed over instead of cash."""
    table, house = view.table, view.house
    held = deeds.deeds_of(table.owners, seat)
    in_kind = deeds.raisable(table, house, seat) + sum(SQUARES[site].mortgage for site in held)
    if house.deeds_for_debts and debt.creditor >= 0 and in_kind >= debt.amount:
        least_help = sorted(held, key=lambda s: gain(table, debt.creditor, [s]) - SQUARES[s].price)
        ways: list[Move] = [*map(PayWithDeed, least_help), *map(ClearSet, held)]
        move = next(way for way in ways if view.why_not(seat, way) is None)
        return Advice(move, "Paying with deeds is the only way to stay in the game.")
    return Advice(GoBankrupt(), "Selling everything would not cover the debt.")


def invest(view: MonopolyView, seat: int) -> Advice | None:
    table, house = view.table, view.house
    spare = table.players[seat].cash - reserve(table, seat)
    sets = deeds.whole_sets(table.owners, seat)
    pledged = [site for site in deeds.deeds_of(table.owners, seat) if site in table.mortgaged]
    for site in pledged:
        if GROUP_OF[site] in sets and mortgages.redemption_price(table, house, site) <= spare:
            return Advice(Redeem(site), "A set cannot be built on while any of it is mortgaged.")
    if sets and (plots := building.plots(table, house, seat)):
        return _develop(view, seat, plots, spare)
    for site in pledged:
        if mortgages.redemption_price(table, house, site) <= spare - COMFORTABLE:
            return Advice(Redeem(site), "You can spare the cash, and it will earn rent again.")
    for loan in table.loans:
        if loans.owed(table, seat, loan.lender) == loan.amount <= spare - COMFORTABLE:
            return Advice(Repay(loan.lender, loan.amount), "You can afford to repay the loan.")
    return None


def _develop(view: MonopolyView, seat: int, plots: list[int], spare: int) -> Advice | None:
    table = view.table
    site = max(plots, key=lambda plot: return_on_building(table, view.house, plot))
    short = SQUARES[site].house_cost - spare
    if short <= 0:
        return Advice(Build(site), "A building here adds the most rent for its cost.")
    if table.buildings[site] < 3 and within_reach(table, seat) - table.players[seat].cash >= short:
        return Advice(Mortgage(loose_deeds(table, seat)[0]), "Houses earn far more than this deed.")
    return None
