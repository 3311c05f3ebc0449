"""Dice football: counting a pass, and a shot."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from compendium.kit import paint, theme
from compendium.kit.dice import draw_die
from compendium.kit.tokens import token_colour
from compendium_games.dice_football import DESCRIPTION
from compendium_games.dice_football.board.circles import draw_star
from scripts.figures.drawing import WHOLE, save, write

RED, BLUE = token_colour("teapot"), token_colour("anchor")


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


def draw_all() -> None:
    save(DESCRIPTION, passing, shooting)
