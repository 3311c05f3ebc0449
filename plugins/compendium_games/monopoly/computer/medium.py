"""The `medium` level: buys freely, trades for sets, builds early and keeps something for rent."""

from compendium.engine import Advice, Chance, pounds
from compendium_games.monopoly.computer import finances, haggling
from compendium_games.monopoly.computer.valuation import (
    danger,
    keenness,
    reserve,
    return_on_building,
)
from compendium_games.monopoly.rules import building, buying, moves
from compendium_games.monopoly.rules.squares import SQUARES
from compendium_games.monopoly.rules.state import Auction, Deal, Debt, Gamble, Placing, Sale
from compendium_games.monopoly.rules.view import MonopolyView

SAFER_IN_JAIL = 200
"""Once a rival can ask this much rent, jail is a shelter."""
_THROW = Advice(moves.Throw(), "There is nothing better to do first.")
_END_TURN = Advice(moves.EndTurn(), "There is nothing more worth doing this turn.")


def choose(view: MonopolyView, chance: Chance, effort: float) -> Advice:
    table = view.table
    seat = table.waiting_for
    match table.task:
        case None if table.to_throw:
            return _leave_jail(view, seat) if table.players[seat].jailed else _THROW
        case Sale() as sale:
            return _buy(view, seat, sale.site)
        case Auction() as auction:
            return _bid(view, seat, auction, chance)
        case Debt() as debt:
            return finances.clear_debt(view, seat, debt)
        case Deal() as deal:
            return haggling.answer(view, seat, deal)
        case Gamble():
            return Advice(moves.AnswerCard(gamble=False), "A small fine is safer than a Chance.")
        case Placing(hotel=hotel):
            plots = building.plots(table, view.house, seat, hotel)
            site = max(plots, key=lambda plot: return_on_building(table, view.house, plot))
            return Advice(moves.Place(site), "It adds the most rent here.")
        case _:
            return finances.invest(view, seat) or haggling.proposal(view, seat) or _END_TURN


def _leave_jail(view: MonopolyView, seat: int) -> Advice:
    player = view.table.players[seat]
    if danger(view.table, seat) >= SAFER_IN_JAIL:
        return Advice(moves.Throw(), "Rents are high out there, so do not hurry to leave.")
    if player.passes:
        return Advice(moves.UsePass(), "It is safe outside, and the pass costs nothing.")
    if player.cash >= view.house.jail_fine + reserve(view.table, seat):
        return Advice(moves.PayFine(), "Rents are low, so it pays to be out and about.")
    return Advice(moves.Throw(), "You cannot spare the fine.")


def _buy(view: MonopolyView, seat: int, site: int) -> Advice:
    table, price = view.table, SQUARES[site].price
    cash = table.players[seat].cash
    prized = keenness(table, seat, site) >= 1.5 * price
    if cash >= price and (
        prized or finances.within_reach(table, seat) - price >= danger(table, seat) // 2
    ):
        why = "It makes or blocks a set." if prized else "Deeds earn rent, and are good to trade."
        return Advice(moves.Buy(), why)
    if prized and finances.within_reach(table, seat) >= price:
        spare_deed = finances.loose_deeds(table, seat)[0]
        return Advice(
            moves.Mortgage(spare_deed), f"{SQUARES[site].name} is worth raising the money for."
        )
    return Advice(moves.Decline(), "You cannot spare the cash.")


def _bid(view: MonopolyView, seat: int, auction: Auction, chance: Chance) -> Advice:
    table = view.table
    least = buying.least_bid(table, view.house, auction, seat)
    if auction.builder is None:
        worth = keenness(table, seat, auction.site)
    else:
        worth = 2 * SQUARES[auction.site].house_cost
    limit = min(worth, table.players[seat].cash - reserve(table, seat) // 2)
    if least > limit:
        return Advice(moves.DropOut(), "It now costs more than it is worth, or than you can spare.")
    # Bold steps keep an auction short, and uneven ones hide the limit.
    step = max(10, (limit - auction.bid) * (20 + chance.below(20)) // 1000 * 10)
    amount = min(limit, max(least, auction.bid + step))
    return Advice(moves.Bid(amount), f"It is worth up to about {pounds(limit)} to you.")
