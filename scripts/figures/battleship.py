"""Battleship: calling shots, touching, aircraft and islands."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from compendium.kit import paint, theme
from compendium_games.battleship import DESCRIPTION
from compendium_games.battleship.board import pegs, scenery
from compendium_games.battleship.board.craft import draw_craft
from compendium_games.battleship.board.pegs import Peg
from compendium_games.battleship.board.plan import Plan
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules.grid import Cell, Grid
from scripts.figures.drawing import lettering, save

WIDTH, HEIGHT = 620, 200


def label(painter: QPainter, x: float, y: float, text: str, ink: QColor = theme.INK) -> None:
    lettering(painter, QPointF(x, y), text, ink, theme.bold(17))


def waters(
    painter: QPainter, grid: Grid, room: QRectF, look: str = "sea", islands: Sequence[int] = ()
) -> Plan:
    plan = Plan.within(grid, room)
    paint.box(painter, plan.rect, theme.SKY if look == "sky" else theme.TEAL, theme.FRAME, 2, 2)
    scenery.draw_grid(painter, look, plan, islands)
    return plan


def moor(painter: QPainter, plan: Plan, fleet: str, kind: int, at: Cell, turn: int = 0) -> None:
    house = House({"fleet": fleet, "grid": "hex" if plan.grid.hexagonal else "square"})
    draw_craft(painter, house, house.sea.fleet[kind], plan.point(at), plan.step, turn)


def calling(painter: QPainter) -> None:
    plan = waters(painter, Grid(7, 4), QRectF(26, 26, 300, 170))
    for column, letter in enumerate("ABCDEFG"):
        label(painter, plan.centre(column).x(), 12, letter)
    for row in range(4):
        label(painter, 12, plan.centre(row * 7).y(), str(row + 1))
    moor(painter, plan, "classic", 2, (3, 0))
    moor(painter, plan, "classic", 4, (5, 2), 1)
    pegs.draw_peg(painter, "sea", Peg.HIT, plan.centre(19), plan.step * 0.85, 0)
    legend = (
        (Peg.MISS, 15, "B3 is a miss"),
        (Peg.HIT, 4, "E1 is a hit"),
        (Peg.SINKING, 26, "F4 sinks the destroyer"),
    )
    for line, (peg, square, words) in enumerate(legend):
        pegs.draw_peg(painter, "sea", peg, plan.centre(square), plan.step * 0.85, 0)
        at = QPointF(380, 56 + 55 * line)
        paint.box(painter, paint.around(at, 44), theme.TEAL, None, 6)
        pegs.draw_peg(painter, "sea", peg, at, 44, 0)
        label(painter, 416 + paint.text_width(words, theme.bold(17)) / 2, at.y(), words)


def touching(painter: QPainter) -> None:
    cases = (((1, 1), "Not side by side"), ((3, 1), "Not at a corner"), ((2, 2), "A square apart"))
    for number, (at, words) in enumerate(cases):
        plan = waters(painter, Grid(5, 3), QRectF(4 + number * 210, 14, 192, 130))
        moor(painter, plan, "classic", 2, (0, 0))
        moor(painter, plan, "classic", 4, at)
        allowed, middle = number == 2, plan.rect.center().x()
        label(painter, middle, 182, words, theme.BAIZE if allowed else theme.RED)
        with paint.placed(painter, QPointF(middle, 146)):
            paint.disc(
                painter, QPointF(), 17, theme.BAIZE if allowed else theme.RED, theme.PAPER, 2
            )
            tick, cross = ((-8, 0, -2, 6), (-2, 6, 8, -6)), ((-6, -6, 6, 6), (-6, 6, 6, -6))
            for x, y, a, b in tick if allowed else cross:
                paint.stroke(painter, QPointF(x, y), QPointF(a, b), theme.PAPER, 3.5)


def aircraft(painter: QPainter) -> None:
    plan = waters(painter, Grid(22, 7), QRectF(2, 2, WIDTH - 4, HEIGHT - 4), "sky")
    for turn, at in enumerate([(0, 1), (9, 1), (15, 5), (17, 5)]):
        paint.ink(painter, theme.faded(theme.NAVY, 0.25))
        for x, y in plan.grid.turned(House({"fleet": "aircraft"}).sea.fleet[0].shape, turn):
            painter.drawPolygon(plan.outline((at[0] + x, at[1] + y)))
        moor(painter, plan, "aircraft", 0, at, turn)


def islands(painter: QPainter) -> None:
    plan = waters(painter, Grid(8, 4, True), QRectF(2, 4, 420, 192), islands=(15, 25))
    moor(painter, plan, "islands", 1, (0, 0))
    moor(painter, plan, "islands", 3, (3, 0), 1)
    scenery.draw_captive(painter, plan.centre(15), plan.step)
    paint.stroke(
        painter, plan.centre(15) + QPointF(20, 0), QPointF(446, plan.centre(15).y()), theme.RED, 2.5
    )
    label(painter, 530, plan.centre(15).y() - 11, "The captive hides")
    label(painter, 530, plan.centre(15).y() + 11, "on one island")


def draw_all() -> None:
    save(DESCRIPTION, calling, touching, aircraft, islands, room=QRectF(0, 0, WIDTH, HEIGHT))
