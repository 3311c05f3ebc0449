"""The red banner that goes across a board for a goal, a sinking or a jackpot."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme


def draw_banner(
    painter: QPainter,
    centre: QPointF,
    text: str,
    shown: float,
    *,
    below: str = "",
    size: int = 54,
    widest: float = 1000,
) -> None:
    """It springs open as `shown` starts to run from 0 to 1. `below` is a sentence in small type."""
    kind, margin = theme.heading(size, size / 18), size * 0.8
    width = widest if below else min(widest, paint.text_width(text.upper(), kind) + 2 * margin)
    with paint.placed(painter, centre, min(1, 0.4 + 5 * shown), -3):
        plate = paint.around(QPointF(), width, size * 1.8 + 54 * bool(below))
        paint.shadow(painter, plate, 10)
        paint.box(painter, plate, theme.RED, theme.BRIGHT_BRASS, 10, 3)
        paint.box(painter, paint.inset(plate, size / 7), None, theme.BRIGHT_BRASS, 6)
        room = plate.adjusted(margin / 2, 0, -margin / 2, -54 * bool(below))
        paint.words(painter, room, text.upper(), kind, theme.PAPER, least=12)
        room.setTop(room.bottom() - size / 3)
        room.setHeight(54)
        paint.paragraph(painter, room, below, theme.Type(21, 600), theme.PAPER, least=13)
