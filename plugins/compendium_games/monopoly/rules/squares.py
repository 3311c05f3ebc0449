"""The board and the two packs of cards, read from the game's data."""

import csv
from pathlib import Path

from msgspec import Struct

from compendium.engine import pounds

GO, JAIL, FREE_PARKING = 0, 10, 20
HOUSES, HOTELS = 32, 12
HOTEL = 5
"""A site's buildings are counted 0 to 4 in houses; this stands for its hotel."""
DECK_NAMES = {"chance": "Chance", "chest": "Community Chest"}


class Square(Struct, frozen=True):
    name: str
    kind: str
    group: str
    price: int
    """For a tax, the tax."""
    house_cost: int
    rents: tuple[int, ...]
    """A street's by its buildings, a station's by the number owned, a utility's per pip."""
    odds: float
    """The long-run share of throws that end here."""

    @property
    def mortgage(self) -> int:
        return self.price // 2


class Card(Struct, frozen=True):
    deck: str
    effect: str
    numbers: tuple[int, ...]
    wording: str

    @property
    def text(self) -> str:
        square = SQUARES[self.numbers[0]].name if "{square}" in self.wording else ""
        return self.wording.format(*map(pounds, self.numbers), square=square)


def _rows(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parents[1] / "data" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


SQUARES = tuple(
    Square(
        row["name"],
        row["kind"],
        row["group"],
        int(row["price"] or 0),
        int(row["house_cost"] or 0),
        tuple(map(int, row["rents"].split())),
        float(row["landing_pct"]) / 100,
    )
    for row in _rows("squares.csv")
)
CARDS = tuple(
    Card(row["deck"], row["effect"], tuple(map(int, row["numbers"].split())), row["text"])
    for row in _rows("cards.csv")
)
SITES = tuple(site for site, square in enumerate(SQUARES) if square.group)
"""The 28 squares that have deeds."""
GROUP_OF = {
    site: tuple(other for other in SITES if SQUARES[other].group == SQUARES[site].group)
    for site in SITES
}
GROUPS = tuple(dict.fromkeys(GROUP_OF.values()))
SETS = tuple(group for group in GROUPS if SQUARES[group[0]].kind == "street")
"""The groups that can be built on."""


def set_name(site: int) -> str:
    return SQUARES[site].group.replace("_", " ")
