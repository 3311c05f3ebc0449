"""The goals: a defender's two hands, held along the table's edge with a fingertip for each post."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from compendium.kit import paint, theme
from compendium.kit.tokens import draw_badge, token_colour
from compendium_games.coin_football.board.scene import Lens
from compendium_games.coin_football.rules.tabletop import FORWARD, POST_RADIUS, Tabletop

ROOM_FOR_HANDS = 66
"""In millimetres, beyond each end of the table."""

SKIN, _SHADE, _NAIL = QColor("#F2C9A0"), QColor("#B9835A"), QColor("#FBE4CE")
_NET_DEPTH, _MESH, _LEAN = 52, 10, 5


def draw_goal(
    painter: QPainter,
    tabletop: Tabletop,
    defender: int,
    token: str,
    lens: Lens,
    reach: float = math.inf,
) -> None:
    """Draw it before the table top, which is above the hands."""
    outward = -FORWARD[defender] * lens.way
    with paint.placed(painter, lens.at(tabletop.goal_of(defender)), lens.scale):
        painter.scale(outward, 1)
        aside = lens.focus[1] * lens.way
        if abs(aside) < tabletop.post + reach:
            _draw_net(painter, tabletop.post)
        for way in (way for way in (-1, 1) if aside * way > tabletop.post - reach):
            with paint.placed(painter, QPointF(POST_RADIUS, way * tabletop.post)):
                painter.scale(1, way)
                painter.rotate(-_LEAN)
                _draw_hand(painter, token_colour(token))
    for way in (-1, 1):
        sleeve = lens.at((-FORWARD[defender] * (tabletop.end + 38), way * (tabletop.post + 160)))
        draw_badge(painter, token, sleeve, 40 * lens.scale)


def _draw_net(painter: QPainter, post: float) -> None:
    net = QRectF(-8, -post, _NET_DEPTH + 8, 2 * post)
    paint.box(painter, net, theme.BAIZE_EDGE, None, 6)
    with paint.placed(painter, QPointF()):
        painter.setClipRect(net, Qt.ClipOperation.IntersectClip)
        for y in range(-int(post) - _NET_DEPTH, int(post) + _NET_DEPTH, _MESH):
            for slant in (-_NET_DEPTH, _NET_DEPTH):
                far = QPointF(_NET_DEPTH, y + slant)
                paint.stroke(painter, QPointF(0, y), far, theme.faded(theme.CREAM, 0.4), 0.9)
    paint.box(painter, net, None, theme.PAPER, 6, 3)


def _draw_hand(painter: QPainter, sleeve: QColor) -> None:
    """Pointing up, with the middle of its fingertip at the origin."""
    tip = POST_RADIUS
    paint.box(painter, QRectF(-2, 92, 36, 34), SKIN, _SHADE, 0, 1.2)
    for x, y in ((30, 46), (19, 39), (7, 34)):
        paint.box(painter, QRectF(x, y, 13, 36), SKIN.darker(104), _SHADE, 6.5, 1.2)
    parts = [(QRectF(-tip, -tip, 2 * tip, 80), tip), (QRectF(-tip, 54, 51, 52), 17)]
    for line in (_SHADE, None):
        for part, radius in parts:
            paint.box(painter, part, SKIN, line, radius, 2.4)
    paint.box(painter, QRectF(-tip - 3, 56, 13, 38), SKIN, _SHADE, 6.5, 1.2)
    paint.box(painter, QRectF(-4.5, -5, 9, 12), _NAIL, _SHADE, 4, 0.6)
    for y in (24, 28):
        paint.stroke(painter, QPointF(-3.5, y), QPointF(3.5, y), _SHADE, 0.8)
    paint.box(painter, QRectF(-10, 126, 52, 600), sleeve, sleeve.darker(160), 4, 1.2)
    paint.box(painter, QRectF(-7, 114, 46, 14), theme.PAPER, theme.RULE, 3, 1)
    paint.disc(painter, QPointF(30, 121), 2.6, theme.BRASS)
