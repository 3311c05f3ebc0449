"""Ruled rows, as in an account book."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.text import set_tip
from compendium.kit.tokens import draw_badge
from compendium_games.pools.board.pieces import draw_roundel

ROW_HEIGHT, TITLES_HEIGHT = 27, 20
_MARGIN_LINE = theme.faded(theme.RED, 0.3)


class Column(NamedTuple):
    title: str
    width: int
    """The column of width 0 takes the spare room."""
    align: Qt.AlignmentFlag = paint.CENTRE


class Cell(NamedTuple):
    text: str = ""
    company: int | None = None
    badges: tuple[str, ...] = ()


class Row(QWidget):
    """Without cells, it shows the columns' titles."""

    def __init__(
        self,
        columns: Sequence[Column],
        cells: Sequence[Cell] | None = None,
        name: str = "",
        *,
        lit: bool = False,
    ) -> None:
        super().__init__()
        self._columns, self._cells, self._lit = columns, cells, lit
        self.setAccessibleName(name)
        set_tip(self, name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(TITLES_HEIGHT if self._cells is None else ROW_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            if self._cells is not None:
                paint.box(painter, rect, theme.LAMPLIGHT if self._lit else theme.PAPER)
            rule = theme.EDGE if self._cells is None else theme.RULE
            foot = rect.adjusted(0, 0, 0, -0.5)
            paint.stroke(painter, foot.bottomLeft(), foot.bottomRight(), rule)
            left, spare = 0.0, rect.width() - sum(one.width for one in self._columns)
            for number, (title, width, align) in enumerate(self._columns):
                area = QRectF(left, 0, width or spare, rect.height())
                left = area.right()
                if self._cells is None:
                    kind, area = theme.bold(13), area.adjusted(5 * (align == paint.LEFT), 0, 0, 0)
                    paint.words(painter, area, title, kind, theme.OLD_BRASS, align, 11)
                    continue
                if number:
                    paint.stroke(painter, area.topLeft(), area.bottomLeft(), _MARGIN_LINE)
                if self._cells:
                    _draw_cell(painter, area.adjusted(5, 0, -3, 0), self._cells[number], align)


def _draw_cell(painter: QPainter, area: QRectF, cell: Cell, align: Qt.AlignmentFlag) -> None:
    x, y = area.left(), area.center().y()
    if cell.company:
        draw_roundel(painter, cell.company, QPointF(x + 11, y), 11)
        x += 26
    step = min(23, (area.width() - 21) / max(1, len(cell.badges) - 1))
    for token in cell.badges:
        draw_badge(painter, token, QPointF(x + 10.5, y), 21)
        x += step
    area.setLeft(x + 3 * bool(cell.badges))
    if cell.text:
        paint.words(painter, area, cell.text, theme.STRONG, theme.INK, align, 13)
