"""What the deeds on a table amount to: sets, rents and worth."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import compress
from operator import itemgetter

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import tariff
from compendium_games.monopoly.rules.moves import Bundle
from compendium_games.monopoly.rules.squares import (
    GROUP_OF,
    HOTEL,
    SERVICES,
    SETS,
    SITES,
    SQUARES,
    STATIONS,
    Sites,
)
from compendium_games.monopoly.rules.state import BANK, Debt, Public, Reckoning

NOT_YOURS = "That is not your deed."
BUILT_ON = "Sell the buildings in its set first."
_OF_GROUP: dict[int, Callable[[tuple[int, ...]], tuple[int, ...]]] = {
    site: itemgetter(*group) for site, group in GROUP_OF.items()
}
"""For each site, picks its group's entries out of a row that has one for every square."""


def owns(public: Public, seat: int, site: int) -> bool:
    return site in GROUP_OF and public.owners[site] == seat


# Deeds change hands rarely, and these are asked at every move. Small caches are the quickest.
@lru_cache(maxsize=16)
def deeds_of(owners: tuple[int, ...], seat: int) -> Sites:
    return tuple([site for site in SITES if owners[site] == seat])


@lru_cache(maxsize=16)
def whole_sets(owners: tuple[int, ...], seat: int) -> tuple[Sites, ...]:
    return tuple(
        [group for group, holders in sold_sets(owners) if holders.count(seat) == len(group)]
    )


@lru_cache(maxsize=16)
def sold_sets(owners: tuple[int, ...]) -> tuple[tuple[Sites, tuple[int, ...]], ...]:
    """Each set whose every deed has been sold, with those deeds' owners."""
    return tuple([(s, held) for s in SETS if BANK not in (held := _OF_GROUP[s[0]](owners))])


def sets_to_build_on(public: Public, house: House, seat: int) -> tuple[Sites, ...]:
    if not house.build_without_set:
        return whole_sets(public.owners, seat)
    parts = (tuple(site for site in group if public.owners[site] == seat) for group in SETS)
    return tuple(filter(None, parts))


def holding(public: Public, site: int) -> Sites:
    """The deeds of this site's group that have the same owner: its set, as far as building goes."""
    owners, group = public.owners, GROUP_OF[site]
    if _OF_GROUP[site](owners).count(owners[site]) == len(group):
        return group
    return tuple([other for other in group if owners[other] == owners[site]])


def stations(house: House) -> Sites:
    return SERVICES if house.utilities_are_stations else STATIONS


def station_rents(house: House) -> list[int]:
    """By the number held."""
    least = house.board.charges[STATIONS[0]][0]
    return [least << more for more in range(len(stations(house)))]


def least_missed_first(public: Public, seat: int) -> list[int]:
    """A player's deeds: the cheapest first, but whole sets last."""
    sets = whole_sets(public.owners, seat)
    held = deeds_of(public.owners, seat)
    return sorted(held, key=lambda site: (GROUP_OF[site] in sets, SQUARES[site].price))


def count_held(owners: tuple[int, ...], seat: int, group: Sites) -> int:
    return _OF_GROUP[group[0]](owners).count(seat)


def sets_finished(public: Public, seat: int, gets: Sites, gives: Sites = ()) -> list[Sites]:
    """The sets that a player would complete by getting some deeds and giving others."""
    held = {*deeds_of(public.owners, seat), *gets}.difference(gives)
    return [group for group in SETS if held.issuperset(group) and set(gets).intersection(group)]


def buildings_in_set(public: Public, site: int) -> tuple[int, ...]:
    pick = _OF_GROUP[site]
    standing, owners, owner = pick(public.buildings), pick(public.owners), public.owners[site]
    if owners.count(owner) == len(owners):
        return standing
    return tuple([n for n, holder in zip(standing, owners, strict=True) if holder == owner])


def least_built_of(public: Public, streets: Sites) -> tuple[int, Sites]:
    """Of some streets of one colour: the least that stands on any, and those on which it does."""
    return _least_built_of(streets, _OF_GROUP[streets[0]](public.buildings))


@cache
def _least_built_of(streets: Sites, on_the_colour: tuple[int, ...]) -> tuple[int, Sites]:
    standing = dict(zip(GROUP_OF[streets[0]], on_the_colour, strict=True))
    fewest = min(standing[site] for site in streets)
    return fewest, tuple(site for site in streets if standing[site] == fewest)


def is_built_on(public: Public, site: int) -> bool:
    """Whether anything stands in this site's set."""
    return any(_OF_GROUP[site](public.buildings)) and any(buildings_in_set(public, site))


def why_not_part_with(public: Public, seat: int, site: int) -> str | None:
    if not owns(public, seat, site):
        return NOT_YOURS
    return BUILT_ON if is_built_on(public, site) else None


def why_not_hand_over(public: Public, house: House, seat: int, bundle: Bundle) -> str | None:
    player = public.players[seat]
    if not 0 <= bundle.cash <= player.cash:
        return f"That side has only {house.money(player.cash)}."
    if not 0 <= bundle.passes <= len(player.passes):
        return "That side has no such jail pass."
    if len(set(bundle.deeds)) < len(bundle.deeds):
        return "A deed is listed twice."
    for site in bundle.deeds:
        if not owns(public, seat, site):
            return "Each side can give only its own deeds."
        if is_built_on(public, site):
            return f"Sell the buildings in the set of {house.board.names[site]} first."
    return None


def rent(public: Public, house: House, site: int, throw: int) -> int:
    """The rent on an owned site that is not mortgaged."""
    kind, rents, group = SQUARES[site].kind, house.board.charges[site], GROUP_OF[site]
    if public.buildings[site]:
        return rents[public.buildings[site]]
    if house.utilities_are_stations and kind != "street":
        held = sum(public.owners[other] == public.owners[site] for other in SERVICES)
        return station_rents(house)[held - 1]
    held = count_held(public.owners, public.owners[site], group)
    if kind == "station":
        return rents[held - 1]
    if kind == "utility":
        return rents[held - 1] * throw
    doubled = held == len(group) and (
        house.mortgaged_group_doubles_rent or public.mortgaged.isdisjoint(group)
    )
    return rents[0] * (2 if doubled else 1)


def deed_value(public: Public, site: int) -> int:
    return SQUARES[site].mortgage if site in public.mortgaged else SQUARES[site].price


def buildings_cost(public: Public, house: House, site: int) -> int:
    """What was paid, at list prices, for what stands on a site."""
    return SQUARES[site].house_cost * _bought(house.houses_before_hotel)[public.buildings[site]]


@cache
def _bought(houses_before_hotel: int) -> tuple[int, ...]:
    """By what stands on a site, how many buildings have been paid for."""
    return (*range(HOTEL), houses_before_hotel + 1)


def buildings_raise(public: Public, house: House, site: int) -> int:
    """What the bank would give for all that stands on a site."""
    bought = _bought(house.houses_before_hotel)[public.buildings[site]]
    return bought and bought * tariff.building_refund(public, house, site)


def deed_raises(public: Public, house: House, site: int) -> int:
    """The most that the bank will still give for a deed."""
    if house.sell_to_bank:
        return deed_value(public, site)
    return 0 if site in public.mortgaged else SQUARES[site].mortgage


def raisable(public: Public, house: House, seat: int) -> int:
    """A player's cash after selling every building, and mortgaging or selling every deed."""
    total = public.players[seat].cash
    for site in deeds_of(public.owners, seat):
        total += buildings_raise(public, house, site) + deed_raises(public, house, site)
    return total


@lru_cache(maxsize=16)
def _prices(owners: tuple[int, ...], seats: int) -> tuple[int, ...]:
    """What each player's deeds come to, as printed."""
    totals = [0] * seats
    for site in SITES:
        if owners[site] >= 0:
            totals[owners[site]] += SQUARES[site].price
    return tuple(totals)


def worths(public: Public, house: House) -> tuple[int, ...]:
    """What each player would have on cashing up."""
    owners, totals = public.owners, [*_prices(public.owners, len(public.players))]
    for seat, player in enumerate(public.players):
        totals[seat] += player.cash
    for site in public.mortgaged:
        totals[owners[site]] -= SQUARES[site].price - SQUARES[site].mortgage
    bought = _bought(house.houses_before_hotel)
    for site in compress(range(len(SQUARES)), public.buildings):
        totals[owners[site]] += SQUARES[site].house_cost * bought[public.buildings[site]]
    for debt in public.agenda:
        if isinstance(debt, Debt):
            paid = min(debt.amount, totals[debt.seat])
            totals[debt.seat] -= paid
            if debt.creditor >= 0:
                totals[debt.creditor] += paid
    for loan in public.loans:
        totals[loan.borrower] -= loan.amount
        totals[loan.lender] += loan.amount
    return tuple(totals)


def reckonings(public: Public, house: House) -> tuple[Reckoning, ...]:
    """Each player's worth, taken apart. A debt that is still to be paid counts as a loan."""
    found = []
    for seat, worth in enumerate(worths(public, house)):
        held, cash = deeds_of(public.owners, seat), public.players[seat].cash
        land = sum(deed_value(public, site) for site in held)
        built = sum(buildings_cost(public, house, site) for site in held)
        found.append(Reckoning(cash, land, built, worth - cash - land - built))
    return tuple(found)
