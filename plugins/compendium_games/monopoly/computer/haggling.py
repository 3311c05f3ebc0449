"""Judging trades, and proposing them without pestering."""

from collections.abc import Iterator
from functools import lru_cache

from compendium.engine import Advice, pounds
from compendium_games.monopoly.computer.valuation import gain, reserve
from compendium_games.monopoly.rules.moves import Accept, Bundle, Propose, Refuse
from compendium_games.monopoly.rules.squares import SETS, set_name
from compendium_games.monopoly.rules.state import BANK, Deal, Debt, Table
from compendium_games.monopoly.rules.view import MonopolyView

PASS_VALUE = 40
ROUNDS_BEFORE_ASKING_AGAIN = 8
SWEETENER = 50
"""An offer that was refused comes back only if it can be bettered by this much."""

Swap = tuple[int, tuple[int, ...], tuple[int, ...]]


def _gain(table: Table, seat: int, gets: Bundle, gives: Bundle) -> int:
    passes = (gets.passes - gives.passes) * PASS_VALUE
    return gain(table, seat, gets.deeds, gives.deeds) + gets.cash - gives.cash + passes


def _fair_share(table: Table) -> float:
    """The least that one's gain may be, beside the other side's. Bystanders share the harm."""
    return 0.95 if len(table.players) - len(table.gone) == 2 else 0.7


def answer(view: MonopolyView, seat: int, deal: Deal) -> Advice:
    table, terms = view.table, deal.terms
    if view.seats[seat].is_minded:
        return Advice(Refuse(), "A computer that is minding a seat makes no trades.")
    if why := view.why_not(seat, Accept()):
        return Advice(Refuse(), why)
    mine = _gain(table, seat, terms.give, terms.take)
    theirs = _gain(table, deal.proposer, terms.take, terms.give)
    if any(isinstance(task, Debt) and task.seat == seat for task in table.agenda) and mine > 0:
        return Advice(Accept(), "It clears your debt, and you lose nothing by it.")
    if mine <= 0:
        return Advice(Refuse(), "You would give at least as much as you get.")
    if mine < _fair_share(table) * theirs:
        return Advice(Refuse(), "It helps them far more than it helps you.")
    if terms.take.cash and table.players[seat].cash - terms.take.cash < reserve(table, seat):
        return Advice(Refuse(), "It would leave you too little cash for rent.")
    return Advice(Accept(), f"You come out about {pounds(mine)} better off.")


@lru_cache(maxsize=256)
def _swaps(owners: tuple[int, ...], seat: int) -> tuple[Swap, ...]:
    """Whom to ask, for which deeds, and which deeds of a set of theirs to offer."""
    shared = [
        group
        for group in SETS
        if seat in (holders := {owners[site] for site in group}) and BANK not in holders
    ]
    swaps: list[Swap] = []
    for group in shared:
        for other in sorted({owners[site] for site in group} - {seat}):
            wanted = tuple(site for site in group if owners[site] == other)
            swaps.append((other, wanted, ()))
            swaps += [
                (other, wanted, tuple(site for site in theirs if owners[site] == seat))
                for theirs in shared
                if theirs != group and other in [owners[site] for site in theirs]
            ]
    return tuple(swaps)


def _proposals(table: Table, seat: int) -> Iterator[tuple[int, Propose]]:
    """Each swap with the cash that splits its gain evenly, and what is then gained."""
    spare = table.players[seat].cash - reserve(table, seat)
    refusals = [refusal for refusal in table.refusals if refusal.proposer == seat]
    for other, wanted, offered in _swaps(table.owners, seat):
        asked = [r for r in refusals if (r.terms.to, r.terms.take.deeds) == (other, wanted)]
        if any(table.round < r.round + ROUNDS_BEFORE_ASKING_AGAIN for r in asked):
            continue
        mine, theirs = gain(table, seat, wanted, offered), gain(table, other, offered, wanted)
        cash = (mine - theirs + 19) // 20 * 10
        for refused in (r.terms for r in asked if r.terms.give.deeds == offered):
            cash = max(cash, refused.give.cash - refused.take.cash + SWEETENER)
        affordable = cash <= max(0, spare) and -cash <= table.players[other].cash
        if affordable and mine - cash >= max(1, _fair_share(table) * (theirs + cash)):
            give, take = Bundle(offered, max(0, cash)), Bundle(wanted, max(0, -cash))
            yield mine - cash, Propose(other, give, take)


def proposal(view: MonopolyView, seat: int) -> Advice | None:
    """The best offer to make now. There is at most one refusal a turn."""
    table = view.table
    if not view.house.trading or view.seats[seat].is_minded:
        return None
    if any(r.proposer == seat and r.round == table.round for r in table.refusals):
        return None
    for _, terms in sorted(_proposals(table, seat), key=lambda option: -option[0]):
        if not view.seats[terms.to].is_minded and view.why_not(seat, terms) is None:
            return Advice(
                terms, f"It builds up your {set_name(terms.take.deeds[0])} set, at a fair price."
            )
    return None
