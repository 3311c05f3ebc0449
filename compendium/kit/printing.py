"""Sheets to print or save as PDF. A game supplies its own through `Game.printouts`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme

PORTRAIT = QSizeF(760, 1075)
"""The printable part of a page, in the units that it is drawn in. Text of size 14 is 10 point."""

Page = Callable[[QPainter, QRectF], None]
"""Draws on white paper, in the room below the title. It should be sparing with ink."""


class Printout(NamedTuple):
    title: str
    pages: Sequence[Page]
    landscape: bool = False

    @property
    def size(self) -> QSizeF:
        return PORTRAIT.transposed() if self.landscape else PORTRAIT

    def draw(self, painter: QPainter, number: int, width: float) -> None:
        """One page, scaled to `width`."""
        with paint.placed(painter, QPointF(), width / self.size.width()):
            page = QRectF(QPointF(), self.size)
            head = QRectF(0, 0, page.width(), 40)
            taken = paint.words(
                painter,
                head,
                "PARLOUR COMPENDIUM",
                theme.heading(12, 1.4),
                theme.OLD_BRASS,
                paint.RIGHT,
            )
            paint.words(
                painter,
                head.adjusted(0, 0, -taken - 12, 0),
                self.title,
                theme.heading(28),
                theme.INK,
                paint.LEFT,
                16,
            )
            paint.stroke(painter, head.bottomLeft(), head.bottomRight(), theme.BRASS, 2)
            self.pages[number](painter, page.adjusted(2, 56, -2, -2))
