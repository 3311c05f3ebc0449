"""Scrabble: joining words, and premium squares."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium_games.scrabble import DESCRIPTION
from compendium_games.scrabble.board import inks
from compendium_games.scrabble.rules.grid import (
    ACROSS,
    BARE_BOARD,
    DOWN,
    EMPTY,
    SIZE,
    premium_name,
    square_at,
    tiles_for,
    with_tiles,
)
from compendium_games.scrabble.rules.scoring import score
from compendium_games.scrabble.rules.tiles import VALUE
from scripts.figures.drawing import lettering, save

CELL, WIDTH = 38, 640

Word = tuple[str, int, str]


def draw_square(painter: QPainter, cell: QRectF, square: int, letter: str, *, new: bool) -> None:
    premium, middle = premium_name(square), cell.center()
    fill, ink = inks.PREMIUMS.get(premium, (inks.PLAIN_SQUARE, theme.INK))
    paint.box(painter, cell, fill, inks.GRID)
    if letter != EMPTY:
        face, edge = (theme.LAMPLIGHT, theme.RED) if new else (theme.PAPER, theme.EDGE)
        paint.box(painter, paint.inset(cell, 2), face, edge, 4, 2)
        lettering(painter, middle - QPointF(2, 1), letter, theme.INK, theme.Type(23, 600))
        lettering(painter, middle + QPointF(11, 10), str(VALUE[letter]), theme.INK, theme.bold(10))
    elif premium:
        times = "×2" if "double" in premium else "×3"
        lettering(painter, middle - QPointF(0, 7), times, ink, theme.bold(13))
        lettering(painter, middle + QPointF(0, 7), premium.split()[1], ink, theme.Type(12, 600))


def corner(painter: QPainter, left: float, first: str, size: tuple[int, int], *words: Word) -> None:
    """Some squares from `first`, with the last word newly laid, and its sum beneath."""
    board = BARE_BOARD
    for start, step, word in words:
        laying = score(board, tiles_for(board, square_at(start), step, word), 0)
        board = with_tiles(board, laying.tiles)
    columns, rows = size
    for row, column in (divmod(place, columns) for place in range(columns * rows)):
        square, x, y = square_at(first) + row * SIZE + column, left + column * CELL, 2 + row * CELL
        cell = QRectF(x, y, CELL, CELL)
        draw_square(painter, cell, square, board[square], new=square in laying.squares)
    made = " + ".join(f"{word.text} {word.points}" for word in laying.words)
    caption = laying.working if len(laying.words) == 1 else f"{made} = {laying.points}"
    below = QPointF(left + columns * CELL / 2, rows * CELL + 19)
    lettering(painter, below, caption, theme.INK, theme.Type(15, 600))


def joining(painter: QPainter) -> None:
    cat = ("G8", ACROSS, "CAT")
    corner(painter, 4, "F7", (5, 4), cat, ("G8", ACROSS, "CATS"))
    corner(painter, 225, "F7", (5, 4), cat, ("H7", DOWN, "HAND"))
    corner(painter, 446, "F7", (5, 4), cat, ("H9", ACROSS, "TOY"))


def premiums(painter: QPainter) -> None:
    corner(painter, 20, "G7", (7, 3), ("H8", ACROSS, "JOG"))
    corner(painter, 354, "G7", (7, 3), ("H8", ACROSS, "HAPPY"))


def draw_all() -> None:
    for figure, rows in ((joining, 4), (premiums, 3)):
        save(DESCRIPTION, figure, room=QRectF(0, 0, WIDTH, rows * CELL + 32))
