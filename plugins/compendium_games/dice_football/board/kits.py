"""The sides play in red and blue, as in the source, whatever their tokens."""

from collections.abc import Sequence

from PySide6.QtGui import QColor

from compendium.engine import Seat
from compendium.kit.tokens import token_colour

_RED, _BLUE = "teapot", "anchor"


def kit_of(seats: Sequence[Seat], side: int) -> QColor:
    """The first seat is red, unless that would put the red or the blue token in the other's kit."""
    changed = seats[0].token == _BLUE or seats[1].token == _RED
    return token_colour(_BLUE if side != changed else _RED)
