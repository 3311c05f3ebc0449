"""The coins and the comb."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from compendium.kit import paint, theme
from compendium.kit.large_print import is_large
from compendium.kit.tokens import draw_badge, token_colour
from compendium_games.coin_football.board.scene import Comb, Lens, Scene
from compendium_games.coin_football.rules.moves import Place
from compendium_games.coin_football.rules.tabletop import BALL, beyond

METALS = {
    "old_money": (QColor("#F0A468"), QColor("#F5D67F")),
    "new_money": (QColor("#B4BABF"), QColor("#F1F3F2")),
    "big": (QColor("#F0A468"), QColor("#F1F3F2")),
}
"""The players are worn, and the ball is fresh from the mint."""


def draw_coins(painter: QPainter, scene: Scene, lens: Lens) -> None:
    view, aim = scene.view, scene.aim
    for coin, point in enumerate(scene.lie):
        if aim and isinstance(aim.move, Place) and coin == aim.coin:
            point = aim.move.at
        fallen = scene.falling.get(coin, 0)
        metal = METALS[view.house.coins][coin == BALL]
        size = view.tabletop.radii[coin] * lens.scale / 50 * (1 - 0.4 * fallen)
        with paint.placed(painter, lens.at(point), size):
            painter.setOpacity(1 - fallen)
            if is_large():
                glow = theme.PAPER if coin == BALL else token_colour(view.seats[coin].token)
                paint.disc(painter, QPointF(), 100, theme.faded(glow, 0.3), glow, 9)
            _draw_blank(painter, metal)
            if coin == BALL:
                _draw_football(painter)
            else:
                draw_badge(painter, view.seats[coin].token, QPointF(), 76)


def _draw_football(painter: QPainter) -> None:
    """White with black patches, which no player's token is."""
    paint.disc(painter, QPointF(), 41, theme.PAPER)
    paint.shape(painter, paint.star(QPointF(), 5, 17, 13.8), theme.INK)
    for patch in range(5):
        with paint.placed(painter, QPointF(), turn=72 * patch):
            paint.stroke(painter, QPointF(0, -16), QPointF(0, -28), theme.INK, 3)
            paint.shape(painter, [(0, -26), (13, -38), (0, -41), (-13, -38)], theme.INK)


def _draw_blank(painter: QPainter, metal: QColor) -> None:
    """A coin of radius 50, with a raised rim and a ring of beads."""
    paint.disc(painter, QPointF(4, 9), 51, theme.faded(theme.SHADOW, 0.33))
    sheen = QLinearGradient(-40, -40, 40, 40)
    sheen.setColorAt(0, metal.lighter(135))
    sheen.setColorAt(1, metal.darker(115))
    painter.setPen(QPen(metal.darker(260), 4))
    painter.setBrush(sheen)
    painter.drawEllipse(QPointF(), 48, 48)
    paint.disc(painter, QPointF(), 42, metal, metal.darker(140), 1.5)
    painter.setPen(QPen(metal.lighter(150), 2.6, Qt.PenStyle.DotLine, Qt.PenCapStyle.FlatCap))
    painter.drawEllipse(QPointF(), 38.5, 38.5)


def draw_comb(painter: QPainter, comb: Comb, radius: float, lens: Lens) -> None:
    tips = lens.at(beyond(comb.behind, comb.way, -radius - comb.drawn_back))
    turn = math.degrees(math.atan2(comb.way[1] * lens.way, comb.way[0] * lens.way))
    with paint.placed(painter, tips, lens.scale, turn):
        paint.box(painter, QRectF(-25, -53, 13, 114), theme.faded(theme.SHADOW, 0.3), None, 6)
        paint.ink(painter, None, theme.MUSTARD, 2.3)
        for y in range(-50, 51, 5):
            painter.drawLine(QPointF(-19, y), QPointF(-1, y))
        for y in (-57, 53):
            paint.box(painter, QRectF(-24, y, 24, 4), theme.MUSTARD, None, 2)
        paint.box(painter, QRectF(-28, -57, 11, 114), theme.MUSTARD, theme.OLD_BRASS, 5, 0.8)
        paint.stroke(painter, QPointF(-24, -48), QPointF(-24, 48), theme.LAMPLIGHT, 1.4)
