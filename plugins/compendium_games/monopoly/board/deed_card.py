"""Paints a title deed."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium.kit.ruled import draw_entry
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.board.buildings import draw_buildings
from compendium_games.monopoly.board.deed import Deed, RentLine, cost_of_houses
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.squares import HOTEL, SQUARES

TALLEST = 412
"""Of a street with a picture."""


def draw_deed(
    painter: QPainter,
    at: QPointF,
    board: Edition,
    deed: Deed,
    status: str,
    charging: RentLine | None = None,
) -> None:
    """`status` says whose the deed is."""
    site, rents = deed.site, deed.lines
    square, picture = SQUARES[site], inks.has_picture(board, site)
    rect = paint.around(
        at, 244, 154 + 26 * len(rents) + 20 * bool(square.house_cost) + 56 * picture
    )
    paint.card(painter, rect, theme.PAPER, ruled=False)
    paint.box(painter, paint.inset(rect, 8), None, theme.INK, 2)
    band = QRectF(rect.left() + 13, rect.top() + 13, 218, 62)
    _draw_band(painter, band, board, site)
    line = QRectF(rect.left() + 22, band.bottom() + 7, 200, 26)
    if picture:
        width = 84 if inks.has_own_picture(board, site) else 56
        frame = paint.around(line.center() + QPointF(0, 13), width, 56)
        inks.draw_square_picture(painter, board, site, frame)
        line.translate(0, 56)
    paint.words(painter, line, status, theme.Type(18, 600), least=13)
    line.translate(0, 5)
    for rent in rents:
        line.translate(0, 26)
        _draw_rent(painter, line, rent, lit=rent == charging)
    line.translate(0, 30)
    paint.stroke(painter, line.topLeft(), line.topRight(), theme.INK)
    notes = [cost_of_houses(board, deed)] if square.house_cost else []
    for note in (*notes, f"Mortgage value {board.money(square.mortgage)}"):
        paint.words(painter, line, note, theme.NOTE, theme.SEPIA, least=12)
        line.translate(0, 20)


def _draw_band(painter: QPainter, band: QRectF, board: Edition, site: int) -> None:
    colour = inks.set_colour(board, site) or theme.NAVY
    kinds = {
        "street": f"{board.set_name(site)} set",
        "station": board.station,
        "utility": "utility",
    }
    heading, ink = f"Title deed · {kinds[SQUARES[site].kind]}".upper(), inks.ink_on(colour)
    above, below = band.adjusted(4, 6, -4, -36), band.adjusted(6, 24, -6, -4)
    paint.box(painter, band, colour)
    paint.words(painter, above, heading, theme.Type(12, 700, tracking=0.8), ink, least=10)
    paint.words(painter, below, board.names[site], theme.heading(27), ink, least=12)


def _draw_rent(painter: QPainter, area: QRectF, line: RentLine, *, lit: bool) -> None:
    paint.stroke(painter, area.topLeft(), area.topRight(), theme.faded(theme.RULE, 0.7))
    if lit:
        paint.box(painter, area.adjusted(-7, 1, 7, -1), theme.LAMPLIGHT, theme.OLD_BRASS, 5)
    free = draw_entry(painter, area, line.label, theme.BODY, line.rent, theme.bold(16))
    if free.width() > 142:
        left = area.left() + 78 + (15 if line.standing == HOTEL else 8 * line.standing)
        draw_buildings(painter, QPointF(left, area.center().y()), line.standing)
