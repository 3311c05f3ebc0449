"""What deeds are worth to their holder, judged by how often each square is landed on."""

from collections.abc import Iterable
from functools import lru_cache

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.squares import GROUP_OF, HOTEL, SETS, SITES, SQUARES
from compendium_games.monopoly.rules.state import Table

THROWS_AHEAD = 30
"""How many rivals' throws a built set is expected to earn from."""
MEAN_THROW = 7


def _set_prize(group: tuple[int, ...]) -> float:
    """A whole set's worth beyond its price: its best rents, less the loss on its buildings."""
    return max(
        sum(
            THROWS_AHEAD * SQUARES[site].odds * SQUARES[site].rents[standing]
            - standing * SQUARES[site].house_cost / 2
            for site in group
        )
        for standing in range(3, HOTEL + 1)
    )


def _prizes(group: tuple[int, ...]) -> tuple[float, ...]:
    """The worth, beyond their prices, of holding none, one, two or more of a group."""
    if group in SETS:
        shares = (0, 0.12, 1) if len(group) == 2 else (0, 0.04, 0.18, 1)
        return tuple(share * _set_prize(group) for share in shares)
    return (0, 10, 70, 200, 400) if SQUARES[group[0]].kind == "station" else (0, 0, 40)


_PRIZES = {group: _prizes(group) for group in GROUP_OF.values()}


def gain(table: Table, seat: int, gets: Iterable[int], gives: Iterable[int] = ()) -> int:
    """How much better off a player is for getting some deeds and giving others."""
    total = 0.0
    changes: dict[tuple[int, ...], int] = {}
    for sites, sign in ((gets, 1), (gives, -1)):
        for site in sites:
            total += sign * deeds.deed_value(table, site)
            changes[GROUP_OF[site]] = changes.get(GROUP_OF[site], 0) + sign
    for group, change in changes.items():
        held = [table.owners[site] for site in group].count(seat)
        total += _PRIZES[group][held + change] - _PRIZES[group][held]
    return int(total)


def keenness(table: Table, seat: int, site: int) -> int:
    """The most that the bank's deed is worth to a player, counting a rival kept from it."""
    price = SQUARES[site].price
    rivals = [gain(table, rival, [site]) - price for rival in table.clockwise(seat)[1:]]
    return gain(table, seat, [site]) + max(rivals) // (1 + len(rivals))


@lru_cache(maxsize=256)
def _worst_built_rent(owners: tuple[int, ...], buildings: tuple[int, ...], seat: int) -> int:
    rents = [SQUARES[s].rents[buildings[s]] for s in SITES if buildings[s] and owners[s] != seat]
    return max(rents, default=0)


def danger(table: Table, seat: int) -> int:
    """The highest rent that a rival's buildings could ask."""
    return _worst_built_rent(table.owners, table.buildings, seat)


def reserve(table: Table, seat: int) -> int:
    """The cash to keep in hand."""
    return 60 + danger(table, seat) // 4


def return_on_building(table: Table, house: House, site: int) -> float:
    """Rent gained for each pound spent, on the way to three houses: rents leap at the third."""
    square, standing = SQUARES[site], table.buildings[site]
    goal = HOTEL if standing == house.houses_before_hotel else max(3, standing + 1)
    houses = 1 if goal == HOTEL else goal - standing
    return (
        square.odds * (square.rents[goal] - square.rents[standing]) / (houses * square.house_cost)
    )
