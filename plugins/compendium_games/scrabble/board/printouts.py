"""A score sheet for a game on a real board."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.printing import Printout
from compendium_games.scrabble.house_rules import House
from compendium_games.scrabble.rules.tiles import BLANK, FULL_BAG, VALUE

TURNS, HEAD, KEY = 22, 62, 96


def _draw_column(painter: QPainter, area: QRectF, name: str, head_start: int) -> None:
    title = QRectF(area.left() + 8, area.top(), area.width() - 16, 38)
    paint.words(painter, title, name, theme.heading(20), least=12)
    height = (area.height() - HEAD) / (TURNS + 3)
    edges = (area.left(), area.right() - 84, area.right() - 44, area.right())
    for left, right, heading in zip(edges, edges[1:], ("Word", "Score", "Total"), strict=False):
        paint.words(
            painter, QRectF(left, area.top() + 38, right - left, 24), heading, theme.Type(13)
        )
        paint.stroke(
            painter, QPointF(left, area.top() + 38), QPointF(left, area.bottom()), theme.RULE
        )
    for row, label in enumerate(["Head start", *[""] * TURNS, "Tiles left", "Final score"]):
        line = QRectF(area.left(), area.top() + HEAD + row * height, area.width(), height)
        paint.stroke(painter, line.topLeft(), line.topRight(), theme.INK if label else theme.RULE)
        paint.words(painter, line.adjusted(8, 0, 0, 0), label, theme.ASIDE, theme.SEPIA, paint.LEFT)
        if row == 0:
            paint.words(
                painter, line.adjusted(area.width() - 44, 0, 0, 0), str(head_start), theme.BODY
            )
    paint.box(painter, area, None, theme.INK, 0, 1.2)


def _draw_key(painter: QPainter, area: QRectF) -> None:
    caption = QRectF(area.left(), area.top() + 10, area.width(), 24)
    words = "Each tile, what it scores, and how many there are"
    paint.words(painter, caption, words, theme.ASIDE, theme.SEPIA, paint.LEFT)
    tiles = sorted(set(FULL_BAG), key=lambda tile: (tile == BLANK, tile))
    side = area.width() / len(tiles)
    for place, tile in enumerate(tiles):
        face = QRectF(area.left() + place * side, caption.bottom() + 2, side - 2, 38)
        paint.box(painter, face, None, theme.INK, 3)
        paint.words(painter, face.translated(0, -7), tile.strip(BLANK), theme.bold(18))
        paint.words(painter, face.translated(0, 10), str(VALUE[tile]), theme.Type(12))
        paint.words(painter, face.translated(0, 30), f"×{FULL_BAG.count(tile)}", theme.Type(12))


def _draw_sheet(house: House, seats: Sequence[Seat], painter: QPainter, room: QRectF) -> None:
    names = [seat.name for seat in seats] if len(seats) > 1 else [""] * 4
    width = room.width() / len(names)
    for seat, name in enumerate(names):
        area = QRectF(room.left() + seat * width, room.top(), width, room.height() - KEY)
        _draw_column(painter, area, name, house.for_seat(House.head_start, seat))
    _draw_key(painter, room.adjusted(0, room.height() - KEY, 0, 0))


def printouts(house: House, seats: Sequence[Seat]) -> list[Printout]:
    return [Printout("Scrabble score sheet", [partial(_draw_sheet, house, seats)])]
