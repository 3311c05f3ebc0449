"""The part of the board that never changes: the grounds, the corridors and the furnished rooms."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.surfaces import draw_board_frame
from compendium_games.cluedo.board import pictures
from compendium_games.cluedo.board.geometry import Geometry
from compendium_games.cluedo.rules.editions import Card, room_name
from compendium_games.cluedo.rules.mansion import COLUMNS, PASSAGES

LIT = QColor("#FFD95E")
_NIGHT, _WALL = QColor("#14233A"), QColor("#3A2214")
_TILES = QColor("#E6DABA"), QColor("#DCCDA8")
_GROUT = QColor("#B5A176")
_TRAPDOORS = {"kitchen": (5, 1), "conservatory": (22, 5), "lounge": (0, 19), "study": (23, 21)}
"""By column and row."""


def _trapdoor(geometry: Geometry, room: str) -> QPointF:
    column, row = _TRAPDOORS[room]
    return geometry.cell(row * COLUMNS + column).center()


def draw_house(
    painter: QPainter, geometry: Geometry, suspects: tuple[Card, ...], *, passages: bool
) -> None:
    mansion = geometry.mansion
    draw_board_frame(painter, geometry.frame)
    paint.box(painter, paint.inset(geometry.frame, 5), _NIGHT, None, 3)
    for square in mansion.squares:
        shade = _TILES[sum(divmod(square, COLUMNS)) % 2]
        paint.box(painter, geometry.cell(square), shade, _GROUT, 0, 0.7)
    for suspect, start in zip(suspects, mansion.starts, strict=True):
        colour = pictures.suspect_colour(suspect)
        paint.disc(painter, geometry.cell(start).center(), 8, colour, theme.INK)
    if mansion.stairs:
        _draw_stairs(painter, geometry.middle)
    for room, outline in geometry.outlines.items():
        with paint.placed(painter, QPointF()):
            painter.setClipPath(outline)
            bounds = geometry.bounds[room]
            painter.translate(bounds.center())
            painter.scale(1, geometry.stretch)
            drawn = paint.around(QPointF(), bounds.width(), bounds.height() / geometry.stretch)
            draw_picture(painter, pictures.picture(room), drawn)
        paint.ink(painter, None, _WALL, 4.5)
        painter.drawPath(outline)
    for room in mansion.rooms:
        draw_fittings(painter, geometry, room)
    for room in PASSAGES if passages else ():
        near, far = _trapdoor(geometry, room), _trapdoor(geometry, PASSAGES[room])
        _draw_trapdoor(painter, near, far - near)


def draw_fittings(painter: QPainter, geometry: Geometry, room: str, *, lit: bool = False) -> None:
    """A room's doors, and its name."""
    for door, outside in geometry.mansion.doors.items():
        if geometry.mansion.room_at[door] == room:
            _draw_door(painter, geometry.cell(door).center(), geometry.cell(outside).center())
    _draw_plate(painter, geometry.plate(room), room_name(room), lit=lit)


def _draw_stairs(painter: QPainter, well: QRectF) -> None:
    steps = 10
    for step in range(steps):
        top = well.top() + step * well.height() / steps
        tread = QRectF(well.left(), top, well.width(), well.height() / steps)
        paint.box(painter, tread, theme.TEAL.darker(230 - 13 * step), _NIGHT)
    paint.box(painter, well, None, _WALL, 0, 4.5)
    with paint.placed(painter, QPointF(well.center().x(), well.top() + 48), turn=-6):
        draw_picture(painter, pictures.CASE_FILE, paint.around(QPointF(), 96, 67))
    label = QRectF(well.left(), well.top() + 86, well.width(), 20)
    paint.words(painter, label, "CASE FILE", theme.GROUP_LABEL, theme.BRIGHT_BRASS)


def _draw_door(painter: QPainter, inside: QPointF, outside: QPointF) -> None:
    """A gap in the wall, with an arrow on the mat."""
    turn = -QLineF(outside, inside).angle()
    with paint.placed(painter, (inside + outside) / 2, turn=turn):
        paint.box(painter, QRectF(-3, -10, 14, 20), theme.BRIGHT_BRASS, None, 2)
        paint.shape(painter, [(1, -5), (8, 0), (1, 5)], _WALL)


def _draw_plate(painter: QPainter, centre: QPointF, name: str, *, lit: bool) -> None:
    kind = theme.heading(15)
    plate = paint.around(centre, paint.text_width(name, kind) + 16, 21)
    paint.box(painter, plate, LIT if lit else theme.FRAME, theme.INK if lit else theme.BRASS, 4)
    paint.words(painter, plate, name, kind, theme.INK if lit else theme.CREAM)


def _draw_trapdoor(painter: QPainter, centre: QPointF, way: QPointF) -> None:
    """Its arrow points at the far end."""
    paint.box(painter, paint.around(centre, 20), _NIGHT, theme.BRASS, 3, 1.4)
    across, down = (5 if way.x() > 0 else -5), (5 if way.y() > 0 else -5)
    tip = centre + QPointF(across, down)
    for tail in (QPointF(2 * across, 2 * down), QPointF(1.3 * across, 0), QPointF(0, 1.3 * down)):
        paint.stroke(painter, tip, tip - tail, theme.BRIGHT_BRASS, 2)
