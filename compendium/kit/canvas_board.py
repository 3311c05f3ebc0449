"""A board that is one picture on one canvas, with the players' cards beside it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from compendium.engine import Move
from compendium.kit import paint
from compendium.kit.board import Board, Host, V
from compendium.kit.canvas import Canvas
from compendium.kit.layout import column
from compendium.kit.loupe import Loupe
from compendium.kit.standings import Standings


class Square(NamedTuple):
    """Any part of the picture that can be pointed at: a square, a card, a die."""

    name: str
    """Where it is and what it holds, for a screen reader, for large print and for tests."""
    area: QRectF
    move: Move | None = None
    """Made for the mover when it is clicked or entered."""


class CanvasBoard(Board[V]):
    """Subclasses give `squares` and `draw`. After any change but a new view, call `update`."""

    design = QSizeF(600, 600)
    """The picture's size in its own units. It is scaled to fit its room, and centred there."""

    def __init__(self, host: Host, view: V) -> None:
        super().__init__(host, view)
        self.side = self._standings = Standings(len(view.seats))
        self._canvas = _Picture(self)
        self._canvas.picked.connect(self._pick)
        self.setLayout(column(Loupe(self._canvas)))

    def squares(self) -> Iterable[Square]:
        """As they are in `view`."""
        return ()

    def draw(self, painter: QPainter) -> None:
        """Paint `view`."""

    def show_view(self, view: V) -> None:
        super().show_view(view)
        turn, scores = self.host.turn, view.scores()
        shown = [f"{score:,}" if any(scores) else "" for score in scores]
        self._standings.show_seats(view.seats, turn.seat if turn else None, shown)
        self._canvas.show_squares(list(self.squares()))

    def _pick(self, number: int | None) -> None:
        mover = self.host.mover
        move = None if number is None else self._canvas.squares[number].move
        if mover is not None and move is not None:
            asks = [(o.confirm, o.label) for o in self.view.offers(mover) if o.move == move]
            self.host.play(mover, move, *next(iter(asks), ()))


class _Picture(Canvas):
    def __init__(self, board: CanvasBoard[Any]) -> None:
        super().__init__("The board", board.design)
        self._board = board
        self.squares: list[Square] = []

    @property
    def _origin(self) -> QPointF:
        return self.area.center() - QRectF(QPointF(), self._board.design).center()

    def show_squares(self, squares: list[Square]) -> None:
        self.remove_spots(range(len(squares), len(self.spots)))
        self.squares = squares
        self.lay_out()
        self.name_spots({number: square.name for number, square in enumerate(squares)})
        self.update()

    def lay_out(self) -> None:
        self.place_spots({n: s.area.translated(self._origin) for n, s in enumerate(self.squares)})

    def draw(self, painter: QPainter) -> None:
        with paint.placed(painter, self._origin):
            self._board.draw(painter)
