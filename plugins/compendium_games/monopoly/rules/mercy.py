"""Settling a debt by agreement: letting it go, leaving the rest owing, or taking things instead."""

from msgspec.structs import replace

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import buying, deeds, loans, rents
from compendium_games.monopoly.rules.events import Spared
from compendium_games.monopoly.rules.moves import Bundle, Propose
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.state import Debt, Public


def debt_between(public: Public, one: int, other: int) -> Debt | None:
    """The debt in hand, if it is owed by one of these two to the other."""
    debt = public.debt_in_hand
    return debt if debt and {debt.seat, debt.creditor} == {one, other} else None


def offer(debt: Debt, seat: int, taken: Bundle, *, loan: bool = False) -> Propose:
    """As the creditor would make it, or the debtor would ask for it."""
    if seat == debt.creditor:
        return Propose(debt.seat, take=taken, loan=loan, settles=True)
    return Propose(debt.creditor, give=taken, loan=loan, settles=True)


def of_the_rest(public: Public, debt: Debt, seat: int, *, loan: bool = False) -> Propose:
    """The debtor pays what cash they have. They are let off the rest, or with `loan` owe it."""
    return offer(debt, seat, Bundle(cash=public.players[debt.seat].cash), loan=loan)


def taken(debt: Debt, terms: Propose) -> Bundle:
    """What the debtor would part with."""
    return terms.take if terms.to == debt.seat else terms.give


def why_not(public: Public, house: House, seat: int, terms: Propose) -> str | None:
    debt = debt_between(public, seat, terms.to)
    if debt is None:
        return "There is no debt between you to settle."
    gives = taken(debt, terms)
    if terms != offer(debt, seat, gives, loan=terms.loan):
        return "Only the player in debt gives anything."
    if gives.passes or gives.free_rents:
        return "A debt is settled in cash and deeds."
    if gives.deeds and not house.deeds_for_debts:
        return "In this house, debts are paid in cash."
    if (terms.loan or not gives.deeds) and not house.loans:
        return "Gifts and loans are not allowed in this house, so nobody is let off."
    if gives.cash >= debt.amount:
        return f"The debt is only {house.money(debt.amount)}."
    return deeds.why_not_hand_over(public, house, debt.seat, gives)


def needs_no_answer(public: Public, seat: int, terms: Propose) -> bool:
    """Nobody is asked whether they would like to be let off."""
    debt = debt_between(public, seat, terms.to)
    return debt is not None and seat == debt.creditor and not (terms.loan or terms.take.deeds)


def left_over(public: Public, debt: Debt, gives: Bundle) -> int:
    """What is forgiven or left owing, with deeds counted as they are for any debt."""
    in_kind = sum(deeds.deed_value(public, site) for site in gives.deeds)
    return max(0, debt.amount - gives.cash - in_kind)


def settle(play: Play, seat: int, terms: Propose) -> None:
    """The cash stays on the agenda as a smaller debt, so that it is paid as the rent that it is."""
    debt = debt_between(play.public, seat, terms.to)
    assert debt
    gives = taken(debt, terms)
    rest, smaller = left_over(play.public, debt, gives), replace(debt, amount=gives.cash)
    play.change(agenda=tuple(smaller if task is debt else task for task in play.public.agenda))
    for site in gives.deeds:
        play.give_deed(site, debt.creditor)
    if terms.loan:
        loans.record(play, debt.creditor, debt.seat, rest)
    rents.note_met(play, debt, forgiven=0 if terms.loan else rest)
    play.tell(Spared(debt.creditor, debt.seat, gives, rest, terms.loan))
    buying.note_sets(play, debt.creditor, gives.deeds)
