"""The plan of the board, which is the same in every edition."""

import csv
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

GO, INCOME_TAX, JAIL, FREE_PARKING, GO_TO_JAIL = 0, 4, 10, 20, 30
HOUSES, HOTELS = 32, 12
HOTEL = 5
"""A site's buildings are counted 0 to 4 in houses; this stands for its hotel."""
DECKS = {"chance": 7, "chest": 2}
"""Each pack of cards, and the square that it takes its name from."""

Sites = tuple[int, ...]


class Square(Struct, frozen=True):
    kind: str
    group: str
    price: int
    house_cost: int
    mortgage: int


def data_rows(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parents[1] / "data" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _square(row: dict[str, str]) -> Square:
    price = int(row["price"] or 0)
    return Square(row["kind"], row["group"], price, int(row["house_cost"] or 0), price // 2)


SQUARES = tuple(map(_square, data_rows("squares.csv")))
SITES = tuple(site for site, square in enumerate(SQUARES) if square.group)
"""The 28 squares that have deeds."""
GROUP_OF = {
    site: tuple(other for other in SITES if SQUARES[other].group == SQUARES[site].group)
    for site in SITES
}
GROUPS = tuple(dict.fromkeys(GROUP_OF.values()))
SETS = tuple(group for group in GROUPS if SQUARES[group[0]].kind == "street")
"""The groups that can be built on."""
STATIONS = tuple(site for site in SITES if SQUARES[site].kind == "station")
SERVICES = tuple(site for site in SITES if SQUARES[site].kind != "street")
"""The stations and the utilities."""
_SET_ORDER = [site for group in sorted(GROUPS, key=lambda g: g not in SETS) for site in group]


def in_set_order(sites: Iterable[int]) -> list[int]:
    """The streets, and then the stations and the utilities."""
    return sorted(sites, key=_SET_ORDER.index)


def ahead_of(site: int) -> list[int]:
    """Every other square, in the order that a token comes to them."""
    return [*range(site + 1, len(SQUARES)), *range(site)]


def steps_between(start: int, end: int) -> int:
    return (end - start) % len(SQUARES)
