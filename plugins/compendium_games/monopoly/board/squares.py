"""Paints the forty squares."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.board.geometry import BOTTOM, TOP, Geometry, is_corner, side_of
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.squares import FREE_PARKING, GO, JAIL, SQUARES

NAME = theme.Type(12, 600)
CAPTION = theme.bold(13)
_CELL = QColor("#E8DAB5")


_SHORT_FORMS = {"Street": "St", "Avenue": "Ave", "Railroad": "R.R.", "Road": "Rd"}
_TOKEN_WIDTH = 40


@lru_cache(maxsize=512)
def _name_lines(name: str, widths: tuple[int, int], kind: theme.Type) -> tuple[str, ...]:
    """A name on one or two lines: in full if it nearly fits, or else as it is most easily read."""

    def squeeze(lines: tuple[str, ...]) -> float:
        widest = max(
            paint.text_width(line, kind) / w for line, w in zip(lines, widths, strict=False)
        )
        return max(1.09, widest)

    words = name.split(" ")
    ways = [
        (" ".join(form[:cut]), " ".join(form[cut:]))
        for form in (words, [_SHORT_FORMS.get(word, word) for word in words])
        for cut in range(len(form) - 1, 0, -1)
    ]
    return min([*ways, (name,)], key=squeeze)


def draw_square(
    painter: QPainter,
    geometry: Geometry,
    board: Edition,
    site: int,
    fill: QColor = theme.CREAM,
    *,
    occupied: bool = False,
    mortgaged: bool = False,
    built_on: bool = False,
) -> None:
    """An `occupied` square keeps its words clear of the tokens."""
    square, face, colour = SQUARES[site], geometry.face(site), inks.set_colour(site)
    paint.box(painter, geometry.squares[site], fill, theme.INK)
    if colour:
        paint.box(painter, geometry.band(site), colour, theme.INK)
    price = board.figure(square.price) if square.price else ""
    if square.kind == "tax":
        price = f"Pay {board.figure(board.charges[site][0])}"
    price, ink = ("Mortgaged", theme.RED) if mortgaged else (price, theme.INK)
    picture = None if occupied else inks.picture_of(site)
    if side_of(site) in (BOTTOM, TOP):
        line = QRectF(face.left() + 1.5, face.top() + 4, face.width() - 3, 14)
        for text in _name_lines(board.names[site], (int(line.width()),) * 2, NAME.in_use()):
            paint.words(painter, line, text, NAME, least=10)
            line.translate(0, 13.5)
        line.moveBottom(face.bottom() - 3)
        if occupied and colour:
            line, ink = geometry.band(site), inks.ink_on(colour)
        if not (occupied and built_on):
            paint.words(painter, line, price, NAME, ink, least=10)
        centre = QPointF(face.center().x(), face.top() + 49)
    else:
        wide = int(face.width() - 6)
        narrow = wide - (_TOKEN_WIDTH if occupied or picture else 0)
        lines: tuple[str, ...] = (board.names[site],)
        if paint.text_width(board.names[site], NAME) > wide:
            lines = _name_lines(board.names[site], (wide, wide - _TOKEN_WIDTH), NAME.in_use())
        rows = [(text, theme.INK) for text in lines] + ([(price, ink)] if price else [])
        top = face.top() + 3 if occupied or picture else face.center().y() - 7 * len(rows)
        for number, (text, text_ink) in enumerate(rows):
            line = QRectF(face.left() + 5, top + 14 * number, narrow if number else wide, 14)
            paint.words(painter, line, text, NAME, text_ink, paint.LEFT, 10)
        centre = QPointF(face.right() - 20, face.bottom() - 19)
    if picture:
        draw_picture(painter, picture, paint.around(centre, 33))


def draw_corner(
    painter: QPainter, geometry: Geometry, board: Edition, site: int, note: str, *, occupied: bool
) -> None:
    """`note` is the salary on GO, and the jackpot on Free Parking."""
    assert is_corner(site)
    rect, name = geometry.squares[site], board.names[site]
    head = QRectF(rect.left() + 2, rect.top() + 4, rect.width() - 4, 18)
    foot = head.translated(0, rect.height() - 25)
    paint.box(painter, rect, theme.BAIZE if site == GO else theme.CREAM, theme.INK)
    if site == GO:
        paint.words(painter, head, note, CAPTION, theme.CREAM, least=11)
        word = rect.adjusted(rect.width() * 0.47, 0, -3, 0) if occupied else rect
        size = 20 if len(name) > 4 else 34 if occupied else 42
        if " " in name:
            paint.paragraph(
                painter,
                word.adjusted(4, 22, -4, -20),
                name,
                theme.heading(size),
                theme.BRIGHT_BRASS,
                least=10,
            )
        else:
            paint.words(painter, word, name, theme.heading(size), theme.BRIGHT_BRASS, least=10)
        left, right, y = rect.left() + 12, rect.right() - 12, foot.center().y()
        arrow = [(left, y), (left + 14, y - 7), (left + 14, y - 2), (right, y - 2)]
        paint.shape(
            painter, [*arrow, *((x, 2 * y - up) for x, up in arrow[::-1])], theme.BRIGHT_BRASS
        )
    elif site == JAIL:
        cell = geometry.cell
        paint.box(painter, cell, _CELL, theme.INK)
        if len(name) < 8:
            label, kind = cell.adjusted(0, cell.height() - 19, 0, 0), theme.heading(15, 1)
            draw_picture(
                painter, inks.art("bars"), paint.around(cell.center() - QPointF(0, 7), 34, 36)
            )
            paint.words(painter, label, name.upper(), kind, least=10)
        else:
            draw_picture(
                painter, inks.art("bars"), paint.around(cell.center() - QPointF(0, 14), 26, 28)
            )
            paint.paragraph(painter, cell.adjusted(1, 31, -1, 0), name, NAME, least=9)
        paint.words(painter, foot, "Just visiting", NAME)
    elif site == FREE_PARKING:
        paint.words(painter, head, name, theme.heading(15), least=10)
        paint.words(painter, foot, note, CAPTION, least=11)
        if not occupied:
            draw_picture(
                painter,
                inks.art("car"),
                paint.around(rect.center() + QPointF(0, 1 if note else 8), 70, 35),
            )
    else:
        draw_picture(painter, inks.art("lamp"), paint.around(rect.center() - QPointF(0, 9), 58, 56))
        paint.words(painter, foot, name, theme.heading(15), least=10)
