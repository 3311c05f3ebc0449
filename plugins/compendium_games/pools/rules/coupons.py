"""The six companies, and the stakes printed on their coupons."""

import csv
from pathlib import Path
from typing import NamedTuple

FACES = range(1, 7)


class Coupon(NamedTuple):
    name: str
    stakes: dict[int, int]
    """In half tokens, by the number thrown."""


def _read() -> dict[int, Coupon]:
    text = (Path(__file__).parents[1] / "data" / "coupons.csv").read_text(encoding="utf-8")
    return {
        int(row["company"]): Coupon(row["name"], {n: int(row[f"stake_on_{n}"]) for n in FACES})
        for row in csv.DictReader(text.splitlines())
    }


COUPONS = _read()
"""By company number."""
