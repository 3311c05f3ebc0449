"""Paints the forty squares."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from compendium.engine import pounds
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.board.geometry import BOTTOM, TOP, Geometry, is_corner, side_of
from compendium_games.monopoly.rules.squares import FREE_PARKING, GO, JAIL, SQUARES

NAME = theme.Type(12, 600)
CAPTION = theme.bold(13)
_CELL = QColor("#E8DAB5")


def _two_lines(name: str) -> list[str]:
    first, _, last = name.replace("Street Station", "St Station").rpartition(" ")
    if first == "Fenchurch St":
        return ["Fenchurch", "St Station"]
    return [first, last] if first else [last]


def draw_square(
    painter: QPainter,
    geometry: Geometry,
    site: int,
    fill: QColor = theme.CREAM,
    *,
    occupied: bool = False,
    mortgaged: bool = False,
) -> None:
    """An `occupied` square leaves out whatever a token would stand on."""
    square, face = SQUARES[site], geometry.face(site)
    paint.box(painter, geometry.squares[site], fill, theme.INK)
    if colour := inks.set_colour(site):
        paint.box(painter, geometry.band(site), colour, theme.INK)
    upright = side_of(site) in (BOTTOM, TOP)
    align = paint.CENTRE if upright else paint.LEFT
    inner = face.adjusted(1.5, 0, -1.5, 0) if upright else face.adjusted(5, 0, -1, 0)
    price = pounds(square.price) if square.price else ""
    price = "Mortgaged" if mortgaged else f"Pay {price}" if square.kind == "tax" else price
    lines = _two_lines(square.name) if square.kind != "tax" else [square.name]
    top = face.top() + 4 if upright else face.center().y() - 7 * (len(lines) + bool(price))
    for number, line in enumerate(lines):
        paint.words(
            painter,
            QRectF(inner.left(), top + 13.5 * number, inner.width(), 14),
            line,
            NAME,
            theme.INK,
            align,
            10,
        )
    if not (occupied and (upright or mortgaged) and (colour or not upright)):
        y = face.bottom() - 17 if upright else top + 14 * len(lines)
        paint.words(
            painter,
            QRectF(inner.left(), y, inner.width(), 14),
            price,
            NAME,
            theme.RED if mortgaged else theme.INK,
            align,
        )
    picture = inks.picture_of(site)
    if picture and not occupied:
        centre = (
            QPointF(face.center().x(), face.top() + 49)
            if upright
            else QPointF(face.right() - 20, face.center().y() + 3)
        )
        draw_picture(painter, picture, paint.around(centre, 33))


def draw_corner(
    painter: QPainter, geometry: Geometry, site: int, note: str, *, occupied: bool
) -> None:
    """`note` is the salary on GO, and the jackpot on Free Parking."""
    assert is_corner(site)
    rect = geometry.squares[site]
    head = QRectF(rect.left() + 2, rect.top() + 4, rect.width() - 4, 18)
    foot = head.translated(0, rect.height() - 25)
    paint.box(painter, rect, theme.BAIZE if site == GO else theme.CREAM, theme.INK)
    if site == GO:
        paint.words(painter, head, note, CAPTION, theme.CREAM, least=11)
        word = rect.adjusted(rect.width() * 0.47, 0, -3, 0) if occupied else rect
        paint.words(
            painter, word, "GO", theme.heading(34 if occupied else 42), theme.BRIGHT_BRASS, least=24
        )
        left, right, y = rect.left() + 12, rect.right() - 12, foot.center().y()
        arrow = [(left, y), (left + 14, y - 7), (left + 14, y - 2), (right, y - 2)]
        paint.shape(
            painter, [*arrow, *((x, 2 * y - up) for x, up in arrow[::-1])], theme.BRIGHT_BRASS
        )
    elif site == JAIL:
        cell = geometry.cell
        paint.box(painter, cell, _CELL, theme.INK)
        draw_picture(painter, inks.art("bars"), paint.around(cell.center() - QPointF(0, 7), 34, 36))
        paint.words(
            painter, cell.adjusted(0, cell.height() - 19, 0, 0), "JAIL", theme.heading(15, 1)
        )
        paint.words(painter, foot, "Just visiting", NAME)
    elif site == FREE_PARKING:
        paint.words(painter, head, SQUARES[site].name, theme.heading(15))
        paint.words(painter, foot, note, CAPTION, least=11)
        if not occupied:
            draw_picture(
                painter,
                inks.art("car"),
                paint.around(rect.center() + QPointF(0, 1 if note else 8), 70, 35),
            )
    else:
        draw_picture(painter, inks.art("lamp"), paint.around(rect.center() - QPointF(0, 9), 58, 56))
        paint.words(painter, foot, SQUARES[site].name, theme.heading(15))
