"""Detective notebooks on paper, two to a page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.printing import Printout
from compendium.kit.tokens import draw_badge
from compendium_games.cluedo.board import pictures
from compendium_games.cluedo.board.page import KINDS
from compendium_games.cluedo.house_rules import MOST_PLAYERS, House
from compendium_games.cluedo.rules.editions import EDITIONS, ROOMS, Edition

_HEAD, _GAP, _NAMES = 40, 24, 180


def printouts(house: House, seats: Sequence[Seat]) -> list[Printout]:
    """With nobody seated yet, the columns are left for names to be written in."""
    tokens = [seat.token for seat in seats] or [""] * MOST_PLAYERS
    page = partial(_draw_page, EDITIONS[house.edition], tokens)
    return [Printout("Detective notebooks", [page] * -(-len(tokens) // 2), landscape=True)]


def _draw_page(edition: Edition, tokens: list[str], painter: QPainter, room: QRectF) -> None:
    half = QRectF(room.left(), room.top(), room.width() / 2 - 20, room.height())
    for area in (half, half.translated(room.width() / 2 + 20, 0)):
        _draw_notebook(painter, area, edition, tokens)
    paint.dashed_box(painter, paint.around(room.center(), 0.1, room.height()), theme.EDGE, 0)


def _draw_notebook(painter: QPainter, area: QRectF, edition: Edition, tokens: list[str]) -> None:
    kinds = (edition.characters, edition.weapons, ROOMS)
    height = (area.height() - _HEAD - 2 * _GAP) / sum(map(len, kinds))
    width = (area.width() - _NAMES) / (len(tokens) + 1)
    lefts = [area.left() + _NAMES + number * width for number in range(len(tokens) + 1)]
    for left, token in zip(lefts, [*tokens, None], strict=True):
        head = QRectF(left, area.top(), width, _HEAD)
        paint.box(painter, head, None, theme.EDGE)
        if token:
            draw_badge(painter, token, head.center(), min(30, width - 4))
        elif token is None:
            paint.words(painter, head, "File", theme.heading(14))
    y = area.top() + _HEAD
    for title, cards in zip(KINDS, kinds, strict=True):
        label = QRectF(area.left(), y - 20, _NAMES, 20)
        paint.words(painter, label, title.upper(), theme.GROUP_LABEL, theme.OLD_BRASS, paint.LEFT)
        for card in cards:
            row = QRectF(area.left(), y, area.width(), height)
            pictures.draw_card_picture(
                painter, card, paint.inset(QRectF(row.left(), y, height, height), 2)
            )
            paint.box(painter, row, None, theme.EDGE)
            name = row.adjusted(height + 4, 0, 0, 0)
            paint.words(painter, name, edition.title(card), theme.BODY, theme.INK, paint.LEFT)
            for left in lefts:
                paint.stroke(painter, QPointF(left, y), QPointF(left, y + height), theme.EDGE)
            y += height
        y += _GAP
