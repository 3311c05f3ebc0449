"""The plan of the pitch, for the screen and for paper: its markings, its track and its key."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.tokens import draw_badge
from compendium_games.dice_football.board import circles
from compendium_games.dice_football.rules import line
from compendium_games.dice_football.rules.line import LAST, LINE

KEY_HEIGHT = 60
_KEY = (
    (("", "Your star: a shot"), ("PEN", "Penalty")),
    (("T", "Throw-in"), ("H.O", "Headed out")),
    (("B", "Bounce-up"), ("T.O.B", "Top of the bar")),
    (("F.K", "Free kick"), ("H.P", "Hit the post")),
    (("OFF", "Offside"), ("G.K", "Wide: goal kick")),
)


def centre_of(field: QRectF, circle: int, ends_changed: bool = False) -> QPointF:
    way = -1 if ends_changed else 1
    if line.is_on_line(circle):
        x, y = LINE[circle].x * field.width() / 896, LINE[circle].y * field.height() / 548
        return field.center() + QPointF(x, y) * way
    defender, number = circles.goal_area_of(circle)
    across = (field.width() / 2 - 41) * (way if defender else -way)
    return field.center() + QPointF(across, 66 * (number - 3))


def track(centre: Callable[[int], QPointF], first: int, last: int) -> QPainterPath:
    """A smooth curve through these circles of the line."""
    path = QPainterPath(centre(first))
    for circle in range(first, last):
        a, b, c, d = (centre(max(0, min(LAST, circle + n))) for n in (-1, 0, 1, 2))
        path.cubicTo(b + (c - a) / 6, c - (d - b) / 6, c)
    return path


def net(centre: Callable[[int], QPointF], defender: int) -> QRectF:
    return paint.around(centre(line.in_goal_area(1 - defender, 3)), 82, 344)


def draw_goal_sign(painter: QPainter, net: QRectF, defender: Seat, ink: QColor) -> None:
    """A name that is too long for the corner gives way to its token."""
    sign, whose = (
        paint.around(QPointF(net.center().x(), net.top() - 60), 80, 18),
        f"{defender.name}’s",
    )
    if paint.text_width(whose, theme.STRONG._replace(size=13)) < sign.width():
        paint.words(painter, sign, whose, theme.STRONG, ink, least=13)
    else:
        draw_badge(painter, defender.token, sign.center() - QPointF(0, 8), 32)
    paint.words(painter, sign.translated(0, 17), "goal", theme.STRONG, ink)


def draw_markings(painter: QPainter, field: QRectF, chalk: QColor) -> None:
    middle = field.center()
    paint.box(painter, field, None, chalk, width=2)
    painter.drawLine(QPointF(middle.x(), field.top()), QPointF(middle.x(), field.bottom()))
    radius = QLineF(middle, centre_of(field, line.CENTRE_FORWARD[0])).length() + 36
    painter.drawEllipse(middle, radius, radius)
    painter.save()
    painter.setClipRect(field)
    for x in (field.left(), field.right()):
        painter.drawRect(paint.around(QPointF(x, middle.y()), field.width() * 0.527, 392))
        for y in (field.top(), field.bottom()):
            painter.drawEllipse(QPointF(x, y), 18, 18)
    painter.restore()


def draw_key(painter: QPainter, strip: QRectF) -> None:
    width = (strip.width() - 20) / len(_KEY)
    for across, pair in enumerate(_KEY):
        for down, (mark, meaning) in enumerate(pair):
            cell = QRectF(strip.left() + across * width + 6, strip.top() + 6 + 24 * down, 52, 24)
            paint.words(painter, cell, mark, theme.bold(15), theme.INK, paint.RIGHT)
            if not mark:
                star = cell.center() + QPointF(15, 0)
                circles.draw_star(painter, star, 12, theme.BRIGHT_BRASS, theme.OLD_BRASS)
                paint.disc(painter, star, 6.5, theme.PAPER, theme.OLD_BRASS)
            cell.adjust(61, 0, width - 46, 0)
            paint.words(painter, cell, meaning, theme.NOTE, theme.SEPIA, paint.LEFT, least=12)
