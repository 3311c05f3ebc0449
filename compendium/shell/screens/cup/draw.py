"""The draw: each tie comes out of a top hat, in front of everyone."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Seat
from compendium.kit import guard, paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.motion import Animator, Motion, eased
from compendium.kit.surfaces import draw_baize
from compendium.kit.text import Label, announce
from compendium.kit.tokens import draw_badge
from compendium.shell.parts.sheet import Sheet

MOST_SHOWN = 8
"""A long draw would be a bore, so the rest are left to the list."""

Drawn = tuple[str, Sequence[Seat]]
"""A tie in words, and its seats."""


class _TopHat(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._seats: Sequence[Seat] = ()
        self._part = 0.0

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(290))

    def lift(self, seats: Sequence[Seat], part: float) -> None:
        """The slips come out one after another."""
        self._seats, self._part = seats, part
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            draw_baize(painter, rect)
            mouth, count = QPointF(rect.center().x(), rect.bottom() - 124), len(self._seats)
            _draw_hat(painter, mouth)
            across = min(count, 4)
            width = min(290, rect.width() / max(1, across) - 12)
            for number, seat in enumerate(self._seats):
                down, along = divmod(number, across)
                x = rect.center().x() + (along - (across - 1) / 2) * (width + 10)
                risen = eased(max(0, min(1, self._part * count - number)))
                at = paint.between(mouth, QPointF(x, 44 + 58 * down + 20 * (count <= 4)), risen)
                with paint.placed(
                    painter, at, risen or 0.001, (1 - risen) * 200 + number % 2 * 4 - 2
                ):
                    slip = paint.around(QPointF(), width, 50)
                    paint.card(painter, slip, theme.PAPER, ruled=False)
                    draw_badge(painter, seat.token, QPointF(slip.left() + 26, 0), 34)
                    words = slip.adjusted(50, 0, -6, 0)
                    paint.paragraph(painter, words, seat.name, theme.heading(24), least=12)


def _draw_hat(painter: QPainter, mouth: QPointF) -> None:
    with paint.placed(painter, mouth):
        paint.shape(painter, [(-58, 4), (58, 4), (64, 100), (-64, 100)], theme.INK)
        painter.drawEllipse(paint.around(QPointF(0, 100), 128, 26))
        paint.shape(painter, [(-58, 14), (58, 14), (60, 44), (-60, 44)], theme.RED)
        paint.stroke(painter, QPointF(-44, 54), QPointF(-47, 94), theme.faded(theme.PAPER, 0.3), 5)
        paint.ink(painter, theme.INK, theme.BRASS, 2)
        painter.drawEllipse(paint.around(QPointF(), 196, 48))
        paint.ink(painter, theme.RED_LIP)
        painter.drawEllipse(paint.around(QPointF(), 112, 24))


class DrawSheet(Sheet):
    def __init__(
        self, screen: QWidget, ties: Sequence[Drawn], sound: Callable[[str], object]
    ) -> None:
        super().__init__(screen, "The draw", 820)
        self._hat, self._said = _TopHat(), Label(" ", theme.heading(24), align=paint.CENTRE)
        self._ties, self._sound = ties[:MOST_SHOWN], sound
        self._animator = Animator(self)
        self._animator.finished.connect(self.dismiss)
        self.main = Button("See it all", guard.careful(guard.Stake.CHOICE, self.dismiss), Look.MAIN)
        self.body.add(self._hat, self._said, self.main)

    def open(self) -> None:
        super().open()
        self._animator.run(self._motions())

    def _motions(self) -> Iterator[Motion]:
        self._sound("drum_roll")
        yield Motion(1.2)
        for words, seats in self._ties:
            self._said.setText(" ")
            self._sound("card")
            yield Motion(min(2.4, 0.7 * len(seats)), partial(self._hat.lift, seats))
            self._said.setText(words)
            announce(self, words)
            yield Motion(1.5)
