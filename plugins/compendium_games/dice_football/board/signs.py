"""Signs over the pitch: the throw that reaches a circle, and a tag that keeps clear of the play."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium_games.dice_football.board.circles import RADIUS
from compendium_games.dice_football.rules.view import Landing

_TAG_HEIGHT = 32
_BEARINGS = sorted(range(-165, 181, 15), key=abs)
"""From straight down, which is where a tag goes if it can."""


def _landing_type() -> theme.Type:
    return theme.bold(16).enlarged(1.75)


def landing_plate(centre: QPointF, landing: Landing, ball: QPointF) -> QRectF:
    """On the first corner of its circle that is clear of the ball."""
    height = _landing_type().size + 6
    width = max(height, paint.text_width(landing.throw, _landing_type()) + 10)
    corners = (
        QPointF(x * (12 + width / 2), y * (11 + height / 2)) for y in (-1, 1) for x in (1, -1)
    )
    plates = [paint.around(centre + corner, width, height) for corner in corners]
    return min(plates, key=paint.around(ball, 2 * RADIUS + 20).intersects)


def draw_landing(painter: QPainter, plate: QRectF, landing: Landing) -> None:
    fill, ink = (theme.MUSTARD, theme.INK) if landing.earns_a_shot else (theme.INK, theme.PAPER)
    paint.box(painter, plate, fill, ink, 5, 1.5)
    paint.words(painter, plate, landing.throw, _landing_type(), ink)


def tag_plate(at: QPointF, width: float, room: QRectF, others: Iterable[QRectF]) -> QRectF:
    """Beside the circle at `at`, within `room`, and hiding as little as it can of `others`."""
    avoided = [*others, paint.around(at, 2 * RADIUS)]
    width = min(width, room.width())

    def plate(bearing: int, gap: int) -> QRectF:
        across, down = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
        reach = RADIUS + gap
        x = at.x() + across * (reach + width / 2) - width / 2
        y = at.y() + down * (reach + _TAG_HEIGHT / 2) - _TAG_HEIGHT / 2
        x = max(room.left(), min(room.right() - width, x))
        return QRectF(x, max(room.top(), min(room.bottom() - _TAG_HEIGHT, y)), width, _TAG_HEIGHT)

    def hidden(rect: QRectF) -> float:
        overlaps = (rect.intersected(other) for other in avoided)
        return sum(overlap.width() * overlap.height() for overlap in overlaps)

    return min((plate(bearing, gap) for gap in (20, 40, 64) for bearing in _BEARINGS), key=hidden)


def draw_tag(painter: QPainter, at: QPointF, plate: QRectF, text: str, kind: theme.Type) -> None:
    """Its tail points at the circle at `at`."""
    inner = paint.inset(plate, 12)
    x = max(inner.left(), min(inner.right(), at.x()))
    root = QPointF(x, plate.center().y())
    away = root - at
    away /= math.hypot(away.x(), away.y())
    side = QPointF(-away.y(), away.x()) * 11
    tail = [(p.x(), p.y()) for p in (root + side, at + away * (RADIUS + 3), root - side)]
    paint.shape(painter, tail, theme.INK, theme.BRIGHT_BRASS, 1.5)
    paint.box(painter, plate, theme.INK, theme.BRIGHT_BRASS, 8, 1.5)
    paint.words(painter, paint.inset(plate, 6), text, kind, theme.BRIGHT_BRASS, least=12)
