"""A line chart of how each player fared. Each line ends in its player's token."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.tokens import draw_badge, token_colour


def _round_step(span: float, marks: int) -> int:
    """1, 2 or 5 times a power of ten, so that `span` needs no more than about `marks`."""
    rough = max(1, span / marks)
    power = 10 ** int(math.log10(rough))
    return int(next(step * power for step in (1, 2, 5, 10) if step * power >= rough))


class FortunesChart(QWidget):
    def __init__(
        self,
        title: str,
        across: str,
        seats: Sequence[Seat],
        lines: Sequence[Sequence[int]],
        unit: Callable[[int], str],
    ) -> None:
        """`lines` holds each seat's figure at step 0, 1, 2… of what `across` names."""
        super().__init__()
        self._title, self._across, self._seats, self._lines, self._unit = (
            title,
            across,
            seats,
            lines,
            unit,
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(f"Chart: {title}")
        self.setAccessibleDescription(
            " ".join(
                f"{seat.name}: from {unit(line[0])} to {unit(line[-1])}, at most {unit(max(line))}."
                for seat, line in zip(seats, lines, strict=True)
            )
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(320), theme.px(220))

    def paintEvent(self, event: QPaintEvent) -> None:
        low, high = min(0, *map(min, self._lines)), max(1, *map(max, self._lines))
        step = _round_step(high - low, 6)
        low, high = low // step * step, -(-high // step) * step
        marks = range(high, low - 1, -step)
        length = max(1, max(map(len, self._lines)) - 1)
        with paint.painting_scaled(self) as (painter, rect):
            paint.words(
                painter,
                QRectF(0, 0, rect.width(), 32),
                self._title,
                theme.heading(24),
                theme.INK,
                paint.LEFT,
            )
            plot = rect.adjusted(
                max(paint.text_width(self._unit(mark), theme.NOTE) for mark in marks) + 14,
                54,
                -30,
                -50,
            )

            def point(along: int, value: int) -> QPointF:
                rise = (value - low) / (high - low)
                return QPointF(
                    plot.left() + plot.width() * along / length,
                    plot.bottom() - plot.height() * rise,
                )

            for value in marks:
                paint.stroke(
                    painter,
                    point(0, value),
                    point(length, value),
                    theme.RULE if value else theme.EDGE,
                )
                label = QRectF(0, point(0, value).y() - 10, plot.left() - 8, 20)
                paint.words(painter, label, self._unit(value), theme.NOTE, theme.SEPIA, paint.RIGHT)
            for along in range(0, length + 1, _round_step(length, 9)):
                label = paint.around(point(along, low) + QPointF(0, 22), 60, 20)
                paint.words(painter, label, str(along), theme.NOTE, theme.SEPIA)
            caption = QRectF(plot.left(), rect.bottom() - 18, plot.width(), 18)
            paint.words(painter, caption, self._across, theme.ASIDE, theme.SEPIA)
            self._draw_lines(
                painter, [[point(*at) for at in enumerate(line)] for line in self._lines]
            )

    def _draw_lines(self, painter: QPainter, lines: list[list[QPointF]]) -> None:
        for seat, points in zip(self._seats, lines, strict=True):
            for colour, width in (
                (theme.faded(theme.INK, 0.45), 4.4),
                (token_colour(seat.token), 3),
            ):
                paint.ink(painter, None, colour, width)
                painter.drawPolyline(QPolygonF(points))
        ends: list[QPointF] = []
        for seat, points in zip(self._seats, lines, strict=True):
            end = QPointF(points[-1])
            while any((end - other).manhattanLength() < 22 for other in ends):
                end -= QPointF(24, 0)
            ends.append(end)
            draw_badge(painter, seat.token, end, 28)
