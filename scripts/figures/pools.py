"""The Pools: a stake, a payout, and forecasters' shares."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from compendium.kit import paint, theme
from compendium.kit.dice import draw_die
from compendium_games.pools import DESCRIPTION
from compendium_games.pools.board.pieces import INKS
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.money import figure, tokens
from scripts.figures.drawing import WHOLE, save, write


def label(
    painter: QPainter, x: float, y: float, text: str, size: int = 18, ink: QColor = theme.PAPER
) -> None:
    write(painter, QPointF(x, y), text, ink, size)


def arrow(painter: QPainter, x: float, y: float, turn: float = 0) -> None:
    outline = [(-22, -5), (4, -5), (4, -13), (22, 0), (4, 13), (4, 5), (-22, 5)]
    with paint.placed(painter, QPointF(x, y), turn=turn):
        paint.shape(painter, outline, theme.MUSTARD)


def halves(painter: QPainter, x: float, y: float, count: int, across: int) -> None:
    """Half tokens laid out in rows, so that they can be counted."""
    rows = -(-count // across)
    for number in range(count):
        down, along = divmod(number, across)
        at = QPointF(x + 25 * (along - (across - 1) / 2), y + 25 * (down - (rows - 1) / 2))
        paint.disc(painter, at, 11, theme.BRIGHT_BRASS, theme.OLD_BRASS, 1.5)
        paint.disc(painter, at, 6.5, None, theme.BRASS, 1.5)


def company(painter: QPainter, x: float, y: float, number: int) -> None:
    paint.disc(painter, QPointF(x, y), 24, INKS[number], theme.PAPER, 2.5)
    label(painter, x, y, str(number), 32)


def stake(painter: QPainter) -> None:
    paint.box(painter, WHOLE, theme.BAIZE, None, 8)
    number, thrown = 2, 4
    coupon = COUPONS[number]
    draw_die(painter, thrown, QPointF(70, 78), 66, -8)
    label(painter, 70, 145, "Throw")
    arrow(painter, 150, 82)
    paint.box(painter, QRectF(195, 16, 250, 148), theme.CREAM, None, 4)
    paint.box(painter, QRectF(200, 21, 240, 32), INKS[number], None, 2)
    label(painter, 320, 37, coupon.name.upper())
    for face, amount in coupon.stakes.items():
        across, down = divmod(face - 1, 3)
        cell = QRectF(206 + 114 * across, 60 + 32 * down, 114, 32)
        paint.box(painter, cell, theme.MUSTARD if face == thrown else theme.PAPER, INKS[number])
        draw_die(painter, face, QPointF(cell.left() + 22, cell.center().y() - 1), 22)
        label(painter, cell.left() + 74, cell.center().y(), figure(amount), 20, theme.INK)
    arrow(painter, 488, 82)
    halves(painter, 570, 82, coupon.stakes[thrown], 3)
    label(painter, 570, 145, f"Stake {figure(coupon.stakes[thrown])}")


def payout(painter: QPainter) -> None:
    paint.box(painter, WHOLE, theme.BAIZE, None, 8)
    draw_die(painter, 2, QPointF(62, 78), 62, 8)
    paint.disc(painter, QPointF(205, 78), 66, theme.CREAM, theme.BRASS, 4)
    halves(painter, 205, 78, 14, 4)
    label(painter, 205, 162, f"The pool: {figure(14)}")
    arrow(painter, 312, 56, -18)
    arrow(painter, 312, 116, 18)
    paint.disc(painter, QPointF(374, 44), 27, theme.MUSTARD)
    paint.ink(painter, theme.INK)
    painter.drawEllipse(QPointF(374, 54), 24, 6)
    painter.drawChord(QRectF(358, 26, 32, 44), -20 * 16, 220 * 16)
    paint.box(painter, QRectF(358, 48, 32, 5), theme.RED)
    halves(painter, 515, 32, 6, 6)
    label(painter, 515, 62, f"Commission: {figure(6)}")
    company(painter, 374, 130, 2)
    halves(painter, 515, 118, 8, 8)
    label(painter, 515, 148, f"The winner: {figure(8)}")


def shares(painter: QPainter) -> None:
    paint.box(painter, WHOLE, theme.BAIZE, None, 8)
    company(painter, 130, 48, 2)
    for x in (330, 510):
        paint.box(painter, paint.around(QPointF(x, 48), 46, 62), INKS[2], theme.PAPER, 5, 3)
        label(painter, x, 48, "2", 32)
    for x, count, who in ((130, 4, "The company"), (330, 2, "A forecast"), (510, 2, "A forecast")):
        halves(painter, x, 108, count, count)
        label(painter, x, 148, f"{who}: {tokens(count)}", 17)


def draw_all() -> None:
    save(DESCRIPTION, stake, payout, shares)
