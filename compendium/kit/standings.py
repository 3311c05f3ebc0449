"""A plain card for each player, for a game that needs nothing more beside its board."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.layout import in_rows
from compendium.kit.surfaces import SHADOW_ROOM
from compendium.kit.tokens import draw_badge, draw_turn_tag


def seat_note(seat: Seat) -> str:
    """What to say of a seat that the computer is playing."""
    if seat.level is None:
        return ""
    return "Computer minding" if seat.people else f"Computer · {seat.level.title()}"


def draw_player_card(painter: QPainter, rect: QRectF, *, turn: bool, out: bool = False) -> None:
    paint.card(
        painter, rect, theme.LAMPLIGHT if turn else theme.GREY if out else theme.CREAM, ruled=False
    )
    if turn:
        paint.box(painter, paint.inset(rect, -1), None, theme.BRASS, 11, 2.5)


class _Standing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Seat, str, str, bool] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(66))

    def show_seat(self, seat: Seat, score: str, note: str, turn: bool) -> None:
        self._shown = seat, score, note, turn
        self.setAccessibleName(". ".join(filter(None, [seat.name, score, note, "To play" * turn])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        seat, score, note, turn = self._shown
        with paint.painting_scaled(self) as (painter, whole):
            rect = paint.inset(whole, SHADOW_ROOM)
            draw_player_card(painter, rect, turn=turn)
            draw_badge(painter, seat.token, QPointF(rect.left() + 29, rect.center().y()), 44)
            line = QRectF(rect.left() + 58, rect.top() + 5, rect.width() - 70, 24)
            taken = paint.words(painter, line, score, theme.bold(21), theme.INK, paint.RIGHT)
            paint.words(
                painter,
                line.adjusted(0, 0, -taken - 6, 0),
                seat.name,
                theme.heading(20),
                theme.INK,
                paint.LEFT,
                15,
            )
            line.translate(0, 24)
            if turn:
                words = "Playing" if seat.is_computer else "Your turn"
                line.adjust(
                    draw_turn_tag(painter, QPointF(line.left(), line.center().y()), words) + 8,
                    0,
                    0,
                    0,
                )
            if line.width() >= paint.text_width(note, theme.Type(12)) or not turn:
                paint.words(painter, line, note, theme.NOTE, theme.SEPIA, paint.LEFT, 12)


class Standings(QWidget):
    def __init__(self, count: int, across: int = 2) -> None:
        super().__init__()
        self._cards = [_Standing() for _ in range(count)]
        self.setLayout(in_rows(self._cards, across))

    def show_seats(
        self,
        seats: Sequence[Seat],
        turn: int | None,
        scores: Sequence[str],
        notes: Sequence[str] = (),
    ) -> None:
        for number, (card, seat) in enumerate(zip(self._cards, seats, strict=True)):
            note = " · ".join(filter(None, [notes[number] if notes else "", seat_note(seat)]))
            card.show_seat(seat, scores[number], note, number == turn)
