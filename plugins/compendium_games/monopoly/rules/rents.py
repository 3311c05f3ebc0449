"""Charging rent, and under the house rule claiming it."""

from typing import Literal

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import building, deeds, promises
from compendium_games.monopoly.rules.events import (
    FellShort,
    Paid,
    RentClaimed,
    RentWaived,
    ThrewForRent,
)
from compendium_games.monopoly.rules.moves import ClaimRent, Overlook
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.squares import SQUARES
from compendium_games.monopoly.rules.state import BANK, Auction, Debt, Lookout, Public

NONE_DUE = "There is no rent to claim."


def why_waived(public: Public, house: House, site: int) -> Literal["mortgaged", "jailed"] | None:
    if site in public.mortgaged:
        return "mortgaged"
    return (
        "jailed" if not house.rent_in_jail and public.players[public.owners[site]].jailed else None
    )


def is_due(public: Public, house: House, seat: int, site: int) -> bool:
    """Whether a player would owe rent for stopping on a square."""
    owner = public.owners[site]
    if owner in (BANK, seat) or why_waived(public, house, site):
        return False
    return not (public.promises and promises.free_rents(public, owner, seat))


def charge(play: Play, seat: int, site: int, times: int = 1) -> None:
    """A card can make it so many `times` a station's rent, or a new throw at a utility."""
    public, owner = play.public, play.public.owners[site]
    if why := why_waived(public, play.house, site):
        play.tell(RentWaived(site, owner, why))
        return
    if public.promises and promises.free_rents(public, owner, seat):
        promises.record(play, owner, seat, -1)
        play.tell(RentWaived(site, owner, "promised"))
        return
    if times > 1 and SQUARES[site].kind == "utility":
        dice = play.chance.throw(seat, 2, "for the rent")
        play.tell(ThrewForRent(seat, dice))
        usual = sum(dice)
    else:
        usual = deeds.rent(public, play.house, site, public.pips)
    amount = times * usual
    if play.clerk:
        amount = play.amount("rent", amount, seat, site=site, landlord=owner)
    rent = Debt(seat, owner, amount, "rent", site, chain=play.chain)
    if not play.house.rent_must_be_claimed:
        _demand(play, rent)
        return
    play.change(unclaimed=(*public.unclaimed, rent))
    if play.seats[owner].is_computer:
        play.schedule(Lookout(owner))


def _demand(play: Play, *rents: Debt) -> None:
    play.schedule(*rents)
    for rent in rents:
        if rent.amount > play.public.players[rent.seat].cash:
            play.tell(FellShort(Paid(rent.seat, rent.creditor, rent.amount, "rent", rent.site)))


def note_met(play: Play, debt: Debt, forgiven: int = 0) -> None:
    """A rent goes for the record once it is met: in cash, in deeds or by bankruptcy."""
    if debt.why == "rent" and debt.amount - forgiven > (play.public.best_rent or (0,))[0]:
        play.change(best_rent=(debt.amount - forgiven, debt.creditor))


def why_not_claim(public: Public, house: House, seat: int, move: ClaimRent) -> str | None:
    if all(rent.creditor != seat for rent in public.unclaimed):
        return NONE_DUE
    if isinstance(public.task, Auction):
        return "The rent will keep until the auction is over."
    return building.why_not_raise_money(public)


def claim(play: Play, seat: int, move: ClaimRent) -> None:
    unclaimed = play.public.unclaimed
    play.change(unclaimed=tuple(rent for rent in unclaimed if rent.creditor != seat))
    play.drop_tasks(lambda task: isinstance(task, Lookout) and task.seat == seat)
    play.tell(RentClaimed(seat))
    _demand(play, *(rent for rent in unclaimed if rent.creditor == seat))


def why_not_overlook(public: Public, house: House, seat: int, move: Overlook) -> str | None:
    return None if public.is_looking_out(seat) else NONE_DUE


def overlook(play: Play, seat: int, move: Overlook) -> None:
    play.finish_task()


def lapse(play: Play) -> None:
    for rent in play.public.unclaimed:
        assert rent.site is not None
        play.tell(RentWaived(rent.site, rent.creditor, "unclaimed"))
    play.change(unclaimed=())
