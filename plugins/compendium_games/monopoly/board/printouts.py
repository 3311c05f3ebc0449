"""The edition on paper: a board to be joined up, and deeds, cards and tokens to cut out."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from compendium.engine import TOKENS, Seat
from compendium.kit import paint, theme
from compendium.kit.printing import Printout, cut_outs, tiled
from compendium.kit.tokens import draw_face
from compendium_games.monopoly.board import centre, deed, deed_card, whole
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.squares import SITES, SQUARES, in_set_order

_BOARD = QRectF(0, 0, 846, 770)
_TOKEN = 92
"""About 22 mm, which stands on a square."""


def printouts(house: House, seats: Sequence[Seat]) -> list[Printout]:
    board, at = house.board, QPointF()

    def draw_board(painter: QPainter) -> None:
        whole.draw_board(painter, _BOARD, board, house.salary, board.title)

    def draw_deed(site: int, painter: QPainter) -> None:
        price = f"Price {board.money(SQUARES[site].price)}"
        deed_card.draw_deed(painter, at, board, deed.as_printed(board, site, house), price)

    def draw_card(number: int, painter: QPainter) -> None:
        centre.draw_card(painter, at, board, number, at, 1)

    deeds = [partial(draw_deed, site) for site in in_set_order(SITES)]
    cards: list[Callable[[QPainter], None]] = [
        *(partial(draw_card, number) for number in range(len(board.cards))),
        *(partial(_draw_tokens, board, four) for four in (TOKENS[:4], TOKENS[4:])),
    ]
    return [
        Printout(f"{board.title}: the board", tiled(draw_board, _BOARD.size(), 3, 2)),
        Printout(
            f"{board.title}: deeds", cut_outs(deeds, QSizeF(258, deed_card.TALLEST + 14), 3, 3)
        ),
        Printout(f"{board.title}: cards and tokens", cut_outs(cards, QSizeF(264, 250), 3, 4)),
    ]


def _draw_tokens(board: Edition, four: Sequence[str], painter: QPainter) -> None:
    for number, token in enumerate(four):
        at = QPointF(number % 2 * 124 - 62, number // 2 * 120 - 68)
        draw_face(painter, token, board.pictures.tokens.get(token), at, _TOKEN)
        label = paint.around(at + QPointF(0, 56), 120, 16)
        paint.words(painter, label, board.tokens.get(token, ""), theme.Type(13), least=9)
