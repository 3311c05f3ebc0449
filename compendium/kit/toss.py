"""The toss: a coin spins over the board, with a side's token on each face."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.banner import draw_banner
from compendium.kit.board import Host
from compendium.kit.layout import discard
from compendium.kit.motion import Motion
from compendium.kit.tokens import draw_piece

_HALF_TURNS = 10


class _Coin(QWidget):
    def __init__(self, board: QWidget, winner: Seat, loser: Seat) -> None:
        super().__init__(board)
        self._board, self._sides = board, (winner, loser)
        self._flown = self._shown = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def fly(self, part: float) -> None:
        self._flown = part
        self.setGeometry(self._board.rect())
        self.show()
        self.update()

    def lie(self, part: float) -> None:
        self._shown = part
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            paint.box(painter, rect, theme.faded(theme.SHADOW, 0.45), None, 6)
            height = 4 * self._flown * (1 - self._flown)
            edge_on = math.cos(math.pi * _HALF_TURNS * self._flown)
            centre = rect.center() - QPointF(0, 40 + height * rect.height() / 4)
            with paint.placed(painter, centre, 1 + height / 2):
                painter.scale(1, max(0.06, abs(edge_on)))
                draw_piece(painter, self._sides[edge_on < 0].token, QPointF(), 170)
            if self._shown:
                below = rect.center() + QPointF(0, 130)
                words = f"{self._sides[0].name} to start"
                draw_banner(painter, below, words, self._shown, size=44, widest=rect.width() - 60)


def toss(board: QWidget, host: Host, seats: Sequence[Seat], winner: int) -> Iterator[Motion]:
    """For `Board.opening` or `Board.animate`, in a game for two sides."""
    coin = _Coin(board, seats[winner], seats[1 - winner])
    host.narrate("Up goes the coin…")
    yield Motion(1.5, coin.fly)
    host.sound("clink")
    host.narrate(f"{seats[winner].name} wins the toss!", seats[winner].token)
    yield Motion(1.2, coin.lie)
    discard(coin)
