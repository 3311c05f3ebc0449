"""Dice, still and tumbling."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from compendium.kit import paint, theme

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[2:],
    3: [*_CORNERS[2:], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_LIP = QColor("#C9B583")


def draw_die(
    painter: QPainter,
    face: int,
    centre: QPointF,
    size: float = 56,
    turn: float = 0,
    settled: float = 1,
) -> None:
    """While `settled` runs from 0 to 1, the die bounces in and shows other faces."""
    wild = 1 - settled
    if settled < 0.8:
        face = (face + 5 * int(settled * 10 + 1) + int(turn)) % 6 + 1
    centre += QPointF(-0.5 * size * wild * wild, -0.7 * size * wild * abs(math.sin(settled * 9)))
    body = QRectF(-28, -28, 56, 56)
    layers = (
        (6, theme.faded(theme.SHADOW, 0.22), None),
        (3.5, _LIP, theme.EDGE),
        (0, theme.PAPER, theme.EDGE),
    )
    for drop, fill, line in layers:
        with paint.placed(
            painter, centre + QPointF(0, drop * size / 56), size / 56, turn - 400 * wild * wild
        ):
            paint.box(painter, body, fill, line, 10)
            if not drop:
                for x, y in _PIPS[face]:
                    paint.disc(painter, QPointF(x * 14, y * 14), 5.2, theme.INK)
