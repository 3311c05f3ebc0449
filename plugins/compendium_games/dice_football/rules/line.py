"""The line of circles. The first seat is red, and counts upwards.

Each goal area carries the numbering on past its end of the line, so the ball is always a number.
"""

import csv
from pathlib import Path
from typing import NamedTuple


class Circle(NamedTuple):
    kind: str
    side: int | None
    label: str
    x: int
    y: int


def _read() -> tuple[Circle, ...]:
    sides = {"red": 0, "blue": 1, "": None}
    with (Path(__file__).parents[1] / "data" / "line.csv").open(encoding="utf-8") as file:
        return tuple(
            Circle(
                row["kind"],
                sides[row["side"]],
                row["label"].partition(" (")[0],
                int(row["x"]),
                int(row["y"]),
            )
            for row in csv.DictReader(file)
        )


LINE = _read()
LAST = len(LINE) - 1
FORWARD = (1, -1)
"""Which way each side counts."""
CENTRE_FORWARD = tuple(n for n, circle in enumerate(LINE) if circle.label == "centre forward")
PENALTY_SPOT = {circle.side: n for n, circle in enumerate(LINE) if circle.kind == "penalty"}
"""By the side that takes the penalty."""
HEADED_OUT, GOAL, TOP_OF_BAR, HIT_POST, WIDE = GOAL_AREA = range(1, 6)


def in_goal_area(attacker: int, number: int) -> int:
    """Where that circle of the goal area is. Number 0 is the end circle of the line."""
    return -number if attacker else LAST + number


def is_on_line(ball: int) -> bool:
    return 0 <= ball <= LAST
