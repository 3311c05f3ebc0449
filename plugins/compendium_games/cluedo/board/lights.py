"""Where the mover can go: those places are lit, and the rest of the house is in the dusk."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from compendium.kit import paint, theme
from compendium_games.cluedo.board.floor_plan import LIT, draw_fittings
from compendium_games.cluedo.board.geometry import Geometry
from compendium_games.cluedo.rules.mansion import Place


def draw_dusk(painter: QPainter, plan: Geometry, lit: Collection[Place]) -> None:
    dusk = QPainterPath()
    dusk.addRect(paint.inset(plan.frame, 5))
    for place in lit:
        if isinstance(place, str):
            dusk.addPath(plan.outlines[place])
    painter.fillPath(dusk, theme.faded(theme.NAVY, 0.42))
    for room in plan.mansion.rooms:
        draw_fittings(painter, plan, room)


def draw_lit(
    painter: QPainter, plan: Geometry, lit: Collection[Place], notes: Mapping[str, str]
) -> None:
    """`notes` are what the viewer's notebook says of rooms."""
    for square in (place for place in lit if isinstance(place, int)):
        cell = plan.cell(square)
        paint.box(painter, paint.inset(cell, 2), theme.LAMPLIGHT, theme.OLD_BRASS, 4)
        paint.disc(painter, cell.center(), 3, theme.OLD_BRASS)
    for room in (place for place in lit if isinstance(place, str)):
        for line, width in ((theme.INK, 8), (LIT, 5)):
            paint.ink(painter, None, line, width)
            painter.drawPath(plan.outlines[room])
        draw_fittings(painter, plan, room, lit=True)
        if note := notes.get(room):
            centre = QPointF(plan.plate(room).x(), plan.floor(room).top() + 12)
            slip = paint.around(centre, paint.text_width(note, theme.bold(14)) + 16, 19)
            paint.box(painter, slip, theme.INK, None, 9)
            paint.words(painter, slip, note, theme.bold(14), theme.BRIGHT_BRASS)


def draw_trail(painter: QPainter, points: list[QPointF]) -> None:
    for colour, width in ((theme.PAPER, 8), (theme.RED, 4)):
        paint.ink(painter, None, colour, width)
        painter.drawPolyline(QPolygonF(points))
    paint.disc(painter, points[-1], 7, theme.RED, theme.PAPER, 2)
