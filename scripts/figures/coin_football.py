"""Coin football: a shot, and a push shot."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from compendium.kit import paint, theme
from compendium.kit.tokens import token_colour
from compendium_games.coin_football import DESCRIPTION
from compendium_games.coin_football.board.coins import METALS, draw_comb
from compendium_games.coin_football.board.furniture import CHALK, FLOOR, TOPS
from compendium_games.coin_football.board.goals import SKIN
from compendium_games.coin_football.board.guides import BALL_INK, PLAYER_INK, WARNING_INK
from compendium_games.coin_football.board.scene import Comb, Lens
from scripts.figures.drawing import WHOLE, save, write


def dots(painter: QPainter, start: QPointF, end: QPointF, ink: QColor) -> None:
    painter.setPen(QPen(ink, 2.6, Qt.PenStyle.DotLine))
    painter.drawLine(start, end)


def coins(painter: QPainter, player: QPointF, ball: QPointF) -> None:
    copper, bright = METALS["old_money"]
    draw_comb(painter, Comb((0, 0), (1, 0), 6), 22, Lens(player, (0, 0), 0.65, 1))
    paint.disc(painter, player, 15, copper, copper.darker(260))
    paint.disc(painter, player, 10, token_colour("teapot"), theme.PAPER, 1.5)
    paint.disc(painter, ball, 12.5, bright, bright.darker(260))
    write(painter, ball, "½d", theme.INK, 13)


def shooting(painter: QPainter) -> None:
    paint.box(painter, WHOLE, FLOOR, None, 8)
    paint.box(painter, QRectF(10, 10, 570, 160), TOPS["formica"], CHALK, 0, 2)
    paint.box(painter, QRectF(300, 11, 279, 158), theme.faded(theme.SHADOW, 0.2))
    write(painter, QPointF(460, 152), "DANGER ZONE", theme.BRIGHT_BRASS, 16)
    for y in (26, 96):
        paint.box(painter, QRectF(581, y - 8, 52, 16), SKIN, None, 8)
    write(painter, QPointF(611, 61), "Goal", theme.PAPER)
    player, contact, ball = QPointF(130, 118), QPointF(353, 118), QPointF(379.5, 111)
    dots(painter, player, contact, PLAYER_INK)
    dots(painter, ball, QPointF(578, 59), BALL_INK)
    paint.disc(painter, contact, 15, None, PLAYER_INK, 2)
    coins(painter, player, ball)
    write(painter, player - QPointF(-10, 56), "Your player", theme.PAPER)
    write(painter, ball - QPointF(0, 32), "The ball", theme.PAPER)


def push_shot(painter: QPainter) -> None:
    paint.box(painter, WHOLE, theme.PAPER, theme.EDGE, 8)
    paint.box(painter, QRectF(0, 0, 300, 180), TOPS["formica"], None, 8)
    for y, push, bar, words, ink, why in (
        (48, 55, PLAYER_INK, "Fair", theme.NAVY, "The push ends before the ball"),
        (132, 165, WARNING_INK, "Push shot!", theme.RED, "The push reaches the ball"),
    ):
        player, ball = QPointF(70, y), QPointF(220, y)
        dots(painter, player, ball, bar)
        paint.box(painter, QRectF(85, y - 4, push, 8), bar)
        coins(painter, player, ball)
        write(painter, QPointF(470, y - 14), words, ink, 26)
        write(painter, QPointF(470, y + 16), why, theme.INK)


def draw_all() -> None:
    save(DESCRIPTION, shooting, push_shot)
