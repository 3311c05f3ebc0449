"""Settling debts, and leaving the game."""

from msgspec.structs import replace

from compendium.engine import Concede
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import (
    building,
    buying,
    cards,
    deeds,
    loans,
    mortgages,
    promises,
    rents,
    trading,
)
from compendium_games.monopoly.rules.events import Acquired, WentOut
from compendium_games.monopoly.rules.moves import ClearSet, GoBankrupt, PayWithDeed
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.state import BANK, Auction, Deal, Debt, Public, Task

NO_DEBT = "You have no debt to settle."


def debt_of(public: Public, seat: int) -> Debt | None:
    """The debt that the game is waiting for this player to settle."""
    task = public.task
    if not isinstance(task, Debt) or task.seat != seat:
        return None
    return task if public.players[seat].cash < task.amount else None


def settle(play: Play, debt: Debt) -> None:
    play.pay(debt.seat, debt.creditor, debt.amount, debt.why, debt.site)
    rents.note_met(play, debt)
    if play.clerk and debt.amount and debt.site is not None:
        if debt.why == "rent":
            facts = {"site": debt.site, "sum": debt.amount}
            play.moment("pays_rent", debt.seat, other=debt.creditor, **facts)
            play.moment("collects_rent", debt.creditor, other=debt.seat, **facts)
        else:
            play.moment("pays_tax", debt.seat, site=debt.site, sum=debt.amount)


def why_not_pay_with_deed(public: Public, house: House, seat: int, move: PayWithDeed) -> str | None:
    debt = debt_of(public, seat)
    if debt is None:
        return NO_DEBT
    if not house.deeds_for_debts:
        return "In this house, debts are paid in cash."
    if debt.creditor < 0:
        return "The bank takes only cash."
    return deeds.why_not_part_with(public, seat, move.site)


def pay_with_deed(play: Play, seat: int, move: PayWithDeed) -> None:
    debt = debt_of(play.public, seat)
    assert debt
    value = deeds.deed_value(play.public, move.site)
    play.give_deed(move.site, debt.creditor)
    rents.note_met(play, debt)
    play.finish_task(replace(debt, amount=max(0, debt.amount - value)))
    play.tell(Acquired(debt.creditor, move.site, min(value, debt.amount), "debt"))
    buying.note_sets(play, debt.creditor, (move.site,))


def can_pay_with_deeds(public: Public, house: House, debt: Debt) -> bool:
    """Whether a debt can be met under that house rule, where a deed counts for all its value."""
    in_kind = public.players[debt.seat].cash + sum(
        deeds.deed_value(public, site) + deeds.buildings_raise(public, house, site)
        for site in deeds.deeds_of(public.owners, debt.seat)
    )
    return house.deeds_for_debts and debt.creditor >= 0 and in_kind >= debt.amount


def why_not_go_bankrupt(public: Public, house: House, seat: int, move: GoBankrupt) -> str | None:
    debt = debt_of(public, seat)
    if debt is None:
        return NO_DEBT
    if deeds.raisable(public, house, seat) >= debt.amount:
        return "You can still raise the money by selling and mortgaging."
    return None


def why_not_concede(public: Public, house: House, seat: int, move: Concede) -> str | None:
    return None


def go_out(play: Play, seat: int, move: GoBankrupt | Concede) -> None:
    """Conceding does not cheat a creditor: with a debt due, it is a bankruptcy."""
    public = play.public
    debt = public.debt_due(seat)
    creditor = max(debt.creditor, BANK) if debt else BANK
    if debt:
        rents.note_met(play, debt)
    for group in deeds.sets_to_build_on(public, play.house, seat):
        if deeds.is_built_on(public, group[0]):
            building.clear(play, seat, ClearSet(group[0]))
    play.pay(seat, creditor, play.public.players[seat].cash, "deal")
    leave(play, seat)
    loans.wind_up(play, seat, creditor)
    cash_only = play.house.bankrupt_to_bank and creditor != BANK
    play.tell(WentOut(seat, creditor, debt is None, cash_only))
    estate = deeds.deeds_of(public.owners, seat)
    if creditor == BANK or cash_only:
        _return_to_bank(play, seat, estate)
        if debt and play.house.auctions and len(play.public.clockwise(seat)) > 1:
            buying.put_to_auction(play, list(estate), seat)
    else:
        trading.hand_over_passes(play, seat, creditor, len(public.players[seat].passes))
        mortgages.receive(play, creditor, estate)
        buying.note_sets(play, creditor, estate)
    if creditor != BANK:
        play.moment("bankrupts", creditor)


def leave(play: Play, seat: int) -> None:
    """Take a player off the board, and out of all the business in hand."""
    public = play.public
    play.change_player(seat, out=True, jailed=False)
    play.change(
        gone=(*public.gone, seat),
        agenda=tuple(filter(None, (_without(task, seat) for task in public.agenda))),
        unclaimed=tuple(rent for rent in public.unclaimed if _without(rent, seat)),
    )
    promises.wind_up(play, seat)


def _return_to_bank(play: Play, seat: int, estate: tuple[int, ...]) -> None:
    for site in estate:
        play.give_deed(site, BANK)
    play.change(mortgaged=play.public.mortgaged.difference(estate))
    for card in play.public.players[seat].passes:
        cards.put_back(play, card)
    play.change_player(seat, passes=())


def _without(task: Task, seat: int) -> Task | None:
    """What is left of a task when a player has gone."""
    match task:
        case Auction():
            return None if task.builder == seat else buying.without_bidder(task, seat)
        case Debt(creditor=other) | Deal(proposer=other):
            return None if seat in (task.seat, other) else task
        case _:
            return None if task.seat == seat else task
