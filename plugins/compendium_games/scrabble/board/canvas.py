"""The board itself."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from compendium.kit import paint, theme
from compendium.kit.motion import eased
from compendium.kit.surfaces import draw_board_frame
from compendium_games.scrabble.board import inks
from compendium_games.scrabble.board.draft import Draft, Tile
from compendium_games.scrabble.board.dragging import TileCanvas
from compendium_games.scrabble.board.inks import Finish, draw_tile
from compendium_games.scrabble.rules.grid import (
    ACROSS,
    BARE_BOARD,
    CENTRE,
    COLUMNS,
    EMPTY,
    SIZE,
    SQUARES,
    Tiles,
    crossways,
    line_through,
    premium_name,
    square_name,
)
from compendium_games.scrabble.rules.scoring import Laying

CELL, MARGIN, RIM = 41, 25, 6
SIDE = MARGIN + SIZE * CELL + RIM


class BoardCanvas(TileCanvas):
    is_all_parts = True
    stepped = Signal()
    """An arrow key has moved the focus."""

    def __init__(self, draft: Draft) -> None:
        super().__init__("Board", QSizeF(SIDE, SIDE))
        self._draft = draft
        self.board = BARE_BOARD
        self._newest: tuple[int, ...] = ()
        self._corner = QPointF()
        self.carried: Tile | None = None
        self.target: int | None = None
        self.hinted: dict[int, str] = {}
        """Squares that a hint points out, and any letters that it gives for them."""
        self.flying: tuple[int, str, float] | None = None
        """A tile on its way to a square, and how far it has come."""
        self.points: tuple[Laying, float] | None = None
        """A score to show beside its word, and how far it has risen."""

    def show_tiles(self, board: str, newest: tuple[int, ...], helper: bool) -> None:
        if (board, newest, helper) != (self.board, self._newest, self.helper):
            self.board, self._newest, self.helper = board, newest, helper
            self.redraw_still()

    def cell(self, square: int) -> QRectF:
        row, column = divmod(square, SIZE)
        return QRectF(MARGIN + column * CELL, MARGIN + row * CELL, CELL, CELL).translated(
            self._corner
        )

    def lay_out(self) -> None:
        self._corner = self.area.center() - QPointF(SIDE / 2, SIDE / 2)
        self.place_spots({square: self.cell(square) for square in (CENTRE, *SQUARES)})
        self.describe()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.isAccepted():
            self.stepped.emit()

    def describe(self) -> None:
        if self.spots:
            self.name_spots({square: self._name(square) for square in SQUARES})

    def _name(self, square: int) -> str:
        if tile := self._draft.on(square):
            holds = f"{inks.spoken(tile.letter)}, not yet played"
        elif self.board[square] != EMPTY:
            holds = inks.spoken(self.board[square]) + ", just played" * (square in self._newest)
        else:
            holds = premium_name(square) or "empty"
        if square == self._draft.cursor:
            holds += f", typing {'across' if self._draft.step == ACROSS else 'down'}"
        return f"{square_name(square)}, {holds}"

    def draw_still(self, painter: QPainter) -> None:
        self.draw_part(painter, self.area, "squares", self._draw_squares)
        for row in range(0, len(self.board), SIZE):
            squares = range(row, row + SIZE)
            area = paint.inset(self.cell(squares[0]) | self.cell(squares[-1]), -4)
            letters = [self.board[q] if q not in self._newest else EMPTY for q in squares]
            if tiles := tuple(t for t in zip(squares, letters, strict=True) if t[1] != EMPTY):
                draw = partial(self._draw_tiles, tiles=tiles, finish=Finish.SETTLED)
                self.draw_part(painter, area, (tiles, self.helper), draw)

    def _draw_squares(self, painter: QPainter) -> None:
        draw_board_frame(painter, QRectF(self._corner, QSizeF(SIDE, SIDE)))
        paint.box(painter, paint.inset(self.cell(0) | self.cell(SQUARES[-1]), -1), inks.GRID)
        for place, letter in enumerate(COLUMNS):
            above = self.cell(place).translated(0, -32)
            beside = self.cell(place * SIZE).translated(-32.5, 0)
            paint.words(painter, above, letter, theme.bold(14), theme.BRIGHT_BRASS)
            paint.words(painter, beside, str(place + 1), theme.bold(14), theme.BRIGHT_BRASS)
        for square in SQUARES:
            self._draw_square(painter, square)

    def _draw_square(self, painter: QPainter, square: int) -> None:
        cell, premium = self.cell(square), premium_name(square)
        fill, ink = inks.PREMIUMS.get(premium, (inks.PLAIN_SQUARE, theme.INK))
        painter.fillRect(paint.inset(cell, 0.6), fill)
        if square == CENTRE:
            paint.shape(painter, paint.star(cell.center() + QPointF(0, 1), 5, 16, 7), ink)
        elif premium:
            times, kind = premium.split()
            figure = "×2" if times == "double" else "×3"
            paint.words(painter, cell.translated(0, -7), figure, theme.bold(13), ink)
            paint.words(painter, cell.translated(0, 8), kind, theme.Type(12, 600), ink, least=10)

    def _draw_tile(self, painter: QPainter, square: int, letter: str, finish: Finish) -> None:
        draw_tile(painter, paint.inset(self.cell(square), 1), letter, finish, helper=self.helper)

    def _draw_tiles(self, painter: QPainter, tiles: Tiles, finish: Finish) -> None:
        for square, letter in tiles:
            self._draw_tile(painter, square, letter, finish)

    def draw(self, painter: QPainter) -> None:
        newest = tuple((q, self.board[q]) for q in self._newest if self.board[q] != EMPTY)
        in_play = [*(self.flying or ())[:1], self._draft.cursor, *self._newest]
        for square in [q for q in in_play if isinstance(q, int)][:1]:
            self.look_at(self.cell(square))
        # Only colour would tell the last word from the one that is being made.
        self._draw_tiles(painter, newest, Finish.SETTLED if self._draft.tiles else Finish.NEWEST)
        for square, letter in self.hinted.items():
            self._draw_hint(painter, self.cell(square), letter)
        for tile in self._draft.rack:
            if tile.square is not None and tile is not self.carried:
                self._draw_tile(painter, tile.square, tile.letter, Finish.LOOSE)
        if self.target is not None:
            paint.focus_ring(painter, self.cell(self.target), 4, on_dark=True)
        if self._draft.cursor is not None:
            self._draw_cursor(painter, self._draft.cursor)
        if self.flying:
            square, letter, part = self.flying
            start = QPointF(self.area.right() + CELL, self.area.center().y())
            centre = paint.between(start, self.cell(square).center(), eased(part))
            tile_area = paint.around(centre, CELL - 2 + 22 * math.sin(math.pi * part))
            paint.shadow(painter, tile_area, 4)
            draw_tile(painter, tile_area, letter, Finish.NEWEST, helper=self.helper)
        if self.points:
            self._draw_points(painter, *self.points)

    def _draw_hint(self, painter: QPainter, cell: QRectF, letter: str) -> None:
        paint.box(painter, paint.inset(cell, 2), theme.LAMPLIGHT, None, 4)
        paint.dashed_box(painter, paint.inset(cell, 3), theme.INK, 4)
        shown = letter.lower() if self.helper else letter.upper()
        paint.words(painter, cell, shown, theme.Type(24, readable=self.helper), theme.SEPIA)

    def _draw_cursor(self, painter: QPainter, square: int) -> None:
        cell = self.cell(square)
        covered = self.board[square] != EMPTY or self._draft.on(square) or self.hinted.get(square)
        paint.box(
            painter, paint.inset(cell, 2), None if covered else theme.INK, theme.BRIGHT_BRASS, 4, 3
        )
        with paint.placed(painter, cell.center(), turn=0 if self._draft.step == ACROSS else 90):
            if covered:
                paint.shape(
                    painter, [(16, -7), (26, 0), (16, 7)], theme.INK, theme.BRIGHT_BRASS, 1.5
                )
            else:
                arrow = [(-11, -3), (1, -3), (1, -9), (12, 0), (1, 9), (1, 3), (-11, 3)]
                paint.shape(painter, arrow, theme.BRIGHT_BRASS)

    def score_square(self, laying: Laying) -> int:
        """Where a word's score goes: beside one of its ends, on a square that hides nothing."""
        first, last, aside = laying.run[0], laying.run[-1], crossways(laying.step)
        ways = [(first, -laying.step), (last, laying.step)]
        ways += [(square, way) for square in laying.run for way in (-aside, aside)]
        beside = (at + way for at, way in ways if at + way in line_through(at, abs(way)))
        return next((q for q in beside if self.board[q] == EMPTY and q != self._draft.cursor), last)

    def _draw_points(self, painter: QPainter, laying: Laying, risen: float) -> None:
        centre = self.cell(self.score_square(laying)).center() - QPointF(0, 8 * eased(risen))
        with paint.placed(painter, centre, 1 + 0.3 * eased(min(1, 3 * risen))):
            tag = paint.around(QPointF(), max(37, 11 * len(str(laying.points)) + 8), 27)
            paint.box(painter, tag, theme.INK, theme.BRIGHT_BRASS, 13, 1.5)
            paint.words(painter, tag, str(laying.points), theme.bold(18), theme.PAPER)
