"""Strokes that every picture is made of: boxes, cards, shadows and words."""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from compendium.kit import theme
from compendium.kit.shield import shielded
from compendium.kit.theme import Type

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_MARK = "\u200e"
_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}](?:[{_LETTERS} \u200c\u200d'-]*[{_LETTERS}])?")


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    hints = QPainter.RenderHint
    painter.setRenderHints(
        hints.Antialiasing | hints.TextAntialiasing | hints.SmoothPixmapTransform
    )
    try:
        with shielded() if isinstance(device, QWidget) else nullcontext():
            yield painter
    finally:
        painter.end()


@contextmanager
def painting_scaled(widget: QWidget) -> Iterator[tuple[QPainter, QRectF]]:
    """A painter that works in design sizes, and the widget's rectangle in them."""
    with painting(widget) as painter:
        scale = theme.scale()
        painter.scale(scale, scale)
        yield painter, QRectF(0, 0, widget.width() / scale, widget.height() / scale)


@contextmanager
def placed(painter: QPainter, at: QPointF, scale: float = 1, turn: float = 0) -> Iterator[None]:
    """Draw about a new origin. Any other change to the painter is undone afterwards too."""
    painter.save()
    painter.translate(at)
    painter.rotate(turn)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def spanning(points: Iterable[QPointF], margin: float) -> QRectF:
    return inset(QPolygonF(list(points)).boundingRect(), -margin)


def between(start: QPointF, end: QPointF, part: float) -> QPointF:
    return start + (end - start) * part


def ink(
    painter: QPainter, fill: QColor | None, line: QColor | None = None, width: float = 1
) -> None:
    """Choose the fill and outline for the shapes that follow."""
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    if line is None:
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        painter.setPen(QPen(line, width, Qt.PenStyle.SolidLine, cap, join))


def box(
    painter: QPainter,
    rect: QRectF,
    fill: QColor | None,
    line: QColor | None = None,
    radius: float = 0,
    width: float = 1,
) -> None:
    ink(painter, fill, line, width)
    painter.drawRoundedRect(rect, radius, radius) if radius else painter.drawRect(rect)


def dashed_box(painter: QPainter, rect: QRectF, line: QColor, radius: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(line, 1.4, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(rect, radius, radius)


def disc(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: QColor | None,
    line: QColor | None = None,
    width: float = 1,
) -> None:
    ink(painter, fill, line, width)
    painter.drawEllipse(centre, radius, radius)


def shape(
    painter: QPainter,
    points: Iterable[tuple[float, float]],
    fill: QColor | None,
    line: QColor | None = None,
    width: float = 1,
) -> None:
    ink(painter, fill, line, width)
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in points]))


def stroke(
    painter: QPainter, start: QPointF, end: QPointF, colour: QColor, width: float = 1
) -> None:
    ink(painter, None, colour, width)
    painter.drawLine(start, end)


def diamond(painter: QPainter, centre: QPointF, radius: float, fill: QColor) -> None:
    x, y = centre.x(), centre.y()
    shape(painter, [(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)], fill)


def star(centre: QPointF, points: int, outer: float, inner: float) -> list[tuple[float, float]]:
    """Its corners, for `shape`, with a point straight up."""
    corners = [(n * math.pi / points, r) for n, r in enumerate([outer, inner] * points)]
    return [(centre.x() + r * math.sin(a), centre.y() - r * math.cos(a)) for a, r in corners]


def shadow(painter: QPainter, rect: QRectF, radius: float) -> None:
    """For something opaque to be painted over. Blending is slow, so the middle is left out."""
    for spread in (2, 0.5, -1):
        ring = QPainterPath()
        ring.addRoundedRect(inset(rect, -spread).translated(0, 2), radius + spread, radius + spread)
        if min(rect.width(), rect.height()) > 2 * radius + 40:
            ring.addRect(inset(rect, radius / 2 + 2))
        painter.fillPath(ring, theme.faded(theme.SHADOW, 0.11))


def card(
    painter: QPainter, rect: QRectF, fill: QColor = theme.CREAM, *, ruled: bool = True
) -> None:
    shadow(painter, rect, 10)
    box(painter, rect, fill, None, 10)
    if ruled:
        box(painter, inset(rect, 6), None, theme.RULE, 6)


def focus_ring(painter: QPainter, rect: QRectF, radius: float, *, on_dark: bool = False) -> None:
    """A ring just inside `rect`."""
    box(painter, inset(rect, 1.5), None, theme.BRIGHT_BRASS if on_dark else theme.NAVY, radius, 3)


def left_to_right(text: str) -> str:
    """A Hebrew or Arabic name keeps its own direction, but does not reorder the words round it."""
    if text.isascii() or _MARK in text:
        return text
    return _RIGHT_TO_LEFT.sub(rf"{_MARK}\g<0>{_MARK}", text)


def text_width(text: str, kind: Type) -> float:
    return QFontMetricsF(kind.font()).horizontalAdvance(text)


@lru_cache(maxsize=4096)
def _fitted(text: str, kind: Type, width: int, least: int) -> tuple[str, Type, float]:
    text = left_to_right(text)
    while kind.size > least and text_width(text, kind) > width:
        kind = kind._replace(size=kind.size - 1)
    metrics = QFontMetricsF(kind.font())
    if metrics.horizontalAdvance(text) > width:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    return text, kind, metrics.horizontalAdvance(text)


def words(
    painter: QPainter,
    rect: QRectF,
    text: str,
    kind: Type,
    colour: QColor = theme.INK,
    align: Qt.AlignmentFlag = CENTRE,
    least: int = 0,
) -> float:
    """One line, centred on its capitals. It shrinks as far as `least`, and then is cut short.

    Gives the width that it took.
    """
    text, kind, width = _fitted(text, kind.in_use(), int(rect.width() + 0.99), least or kind.size)
    spare = rect.width() - width
    left = rect.left() + (0 if align == LEFT else spare if align == RIGHT else spare / 2)
    painter.setFont(kind.font())
    painter.setPen(colour)
    painter.drawText(QPointF(left, rect.center().y() + kind.size * 0.35), text)
    return width


def paragraph(
    painter: QPainter,
    rect: QRectF,
    text: str,
    kind: Type,
    colour: QColor = theme.INK,
    align: Qt.AlignmentFlag = CENTRE,
    least: int = 0,
) -> None:
    """Wrapped text, shrunk as far as `least` to fit."""
    text, flags = left_to_right(text), align.value | Qt.TextFlag.TextWordWrap.value
    while kind.size > (least or kind.size):
        needed = QFontMetricsF(kind.font()).boundingRect(rect, flags, text)
        if needed.height() <= rect.height() and needed.width() <= rect.width():
            break
        kind = kind._replace(size=kind.size - 1)
    if QFontMetricsF(kind.font()).boundingRect(rect, flags, text).width() > rect.width() + 1:
        flags = align.value | Qt.TextFlag.TextWrapAnywhere.value
    painter.setFont(kind.font())
    painter.setPen(colour)
    painter.drawText(rect, flags, text)
