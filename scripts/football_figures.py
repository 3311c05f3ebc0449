"""Draws the figures in both football rulebooks. Their words are outlines, so need no fonts."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgGenerator

from compendium.kit import paint, theme
from compendium.kit.dice import draw_die
from compendium.kit.tokens import token_colour
from compendium_games.coin_football.board.coins import draw_comb
from compendium_games.coin_football.board.furniture import TOPS
from compendium_games.coin_football.board.scene import Comb, Lens
from compendium_games.dice_football.board.circles import draw_star

GAMES = Path(__file__).parents[1] / "plugins" / "compendium_games"
WHOLE = QRectF(0, 0, 640, 180)
RED, BLUE = token_colour("teapot"), token_colour("anchor")


def write(painter: QPainter, at: QPointF, text: str, ink: QColor, size: int = 17) -> None:
    outline = QPainterPath()
    outline.addText(QPointF(), theme.heading(size).font(), text)
    painter.fillPath(outline.translated(at - outline.boundingRect().center()), ink)


def circle(painter: QPainter, at: QPointF, text: str, fill: QColor) -> None:
    paint.disc(painter, at, 29, fill, theme.PAPER, 2)
    write(painter, at, text, theme.INK if fill.lightness() > 130 else theme.PAPER, 16)


def hop(painter: QPainter, start: QPointF, end: QPointF, count: int) -> None:
    arc, top = QPainterPath(start - QPointF(-6, 34)), (start + end) / 2 - QPointF(0, 72)
    arc.quadTo(top, end - QPointF(6, 34))
    painter.strokePath(arc, QPen(theme.BRIGHT_BRASS, 3))
    paint.disc(painter, end - QPointF(6, 34), 4, theme.BRIGHT_BRASS)
    write(painter, top + QPointF(0, 3), str(count), theme.PAPER, 20)


def counting(painter: QPainter, marks: list[tuple[str, QColor]], face: int) -> list[QPointF]:
    places = [QPointF(170 + 84 * number, 100) for number in range(len(marks))]
    paint.box(painter, WHOLE, theme.TURF, None, 8)
    paint.stroke(painter, places[0], places[-1], theme.CREAM, 7)
    draw_die(painter, face, QPointF(66, 92), 66, -8)
    for at, (text, fill) in zip(places, marks, strict=True):
        circle(painter, at, text, fill)
    for count in range(face):
        hop(painter, places[count], places[count + 1], count + 1)
    return places


def passing(painter: QPainter) -> None:
    cream = theme.CREAM
    marks = [("Red", RED), ("B", cream), ("Blue", BLUE), ("Red", RED), ("T", cream), ("Red", RED)]
    places = counting(painter, marks, 3)
    write(painter, places[0] + QPointF(0, 52), "From here", theme.PAPER)
    write(painter, places[3] + QPointF(0, 52), "Throw again", theme.BRIGHT_BRASS)


def shooting(painter: QPainter) -> None:
    area = [(mark, theme.CREAM) for mark in ("H.O", "GOAL", "T.O.B", "H.P", "G.K")]
    area[1] = ("GOAL", theme.MUSTARD)
    places = counting(painter, [("", RED), *area], 2)
    draw_star(painter, places[0], 42, theme.BRIGHT_BRASS, theme.OLD_BRASS)
    circle(painter, places[0], "Red", RED)
    for number, words in (
        (0, "Your star"),
        (1, "Rebound"),
        (3, "Rebound"),
        (4, "Rebound"),
        (5, "Wide"),
    ):
        write(painter, places[number] + QPointF(0, 56), words, theme.PAPER, 15)


def coin(painter: QPainter, at: QPointF, *, ball: bool = False) -> None:
    paint.disc(painter, at, 12.5 if ball else 15, theme.MUSTARD if ball else RED, theme.SHELF, 2.5)


def dashes(painter: QPainter, start: QPointF, end: QPointF) -> None:
    painter.setPen(QPen(theme.NAVY, 2, Qt.PenStyle.DashLine))
    painter.drawLine(start, end)


def comb(painter: QPainter, behind: QPointF, way: QPointF) -> None:
    draw_comb(painter, Comb((0, 0), (way.x(), way.y()), 6), 22, Lens(behind, (0, 0), 0.65, 1))


def glancing_shot(painter: QPainter) -> None:
    paint.box(painter, WHOLE, theme.BAIZE, None, 8)
    paint.box(painter, QRectF(10, 10, 570, 160), TOPS["formica"])
    paint.box(painter, QRectF(300, 10, 280, 160), theme.SKY)
    write(painter, QPointF(440, 154), "Danger zone", theme.INK)
    for y in (26, 96):
        paint.box(painter, QRectF(580, y - 8, 52, 16), theme.CORAL, theme.SHELF, 8)
    write(painter, QPointF(611, 61), "Goal", theme.PAPER)
    player, contact, ball = QPointF(130, 118), QPointF(353, 118), QPointF(379.5, 111)
    dashes(painter, player, contact)
    dashes(painter, ball, QPointF(578, 59))
    paint.disc(painter, contact, 15, None, theme.NAVY, 2)
    comb(painter, player, QPointF(1, 0))
    coin(painter, player)
    coin(painter, ball, ball=True)
    write(painter, player - QPointF(-10, 56), "Your player", theme.INK)
    write(painter, ball - QPointF(0, 32), "The ball", theme.INK)


def push_shot(painter: QPainter) -> None:
    paint.box(painter, WHOLE, TOPS["formica"], theme.EDGE, 8)
    for y, push, ink, words in ((48, 55, theme.NAVY, "Fair"), (132, 150, theme.RED, "Push shot!")):
        player, ball = QPointF(90, y), QPointF(240, y)
        dashes(painter, player, ball)
        paint.box(painter, QRectF(105, y - 4, push, 8), ink)
        comb(painter, player, QPointF(1, 0))
        coin(painter, player)
        coin(painter, ball, ball=True)
        write(painter, QPointF(450, y - 14), words, ink, 26)
        why = "The push ends before the ball" if push < 120 else "The push reaches the ball"
        write(painter, QPointF(450, y + 16), why, theme.INK)


FIGURES: dict[str, Callable[[QPainter], None]] = {
    "dice_football/art/passing.svg": passing,
    "dice_football/art/shooting.svg": shooting,
    "coin_football/art/shooting.svg": glancing_shot,
    "coin_football/art/push_shot.svg": push_shot,
}

if __name__ == "__main__":
    app = QGuiApplication(["figures", "-platform", "offscreen"])
    for name, draw in FIGURES.items():
        picture = QSvgGenerator()
        picture.setFileName(str(GAMES / name))
        picture.setViewBox(WHOLE)
        with paint.painting(picture) as painter:
            draw(painter)
