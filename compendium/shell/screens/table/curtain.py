"""The little theatre that stands in the prompt's place, and asks for the next person by name."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMoveEvent, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from compendium.engine import Seat, listed
from compendium.kit import guard, paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import is_large
from compendium.kit.surfaces import SHADOW_ROOM, Card, draw_walnut
from compendium.kit.text import announce
from compendium.kit.tokens import draw_badge

_FOLD = QColor("#86211A")


def _draw_drape(painter: QPainter, width: float, height: float) -> None:
    """The left one, hanging from the origin."""
    tie = height * 0.66
    for part, fill in ((1, theme.RED), (0.72, None), (0.46, None), (0.22, None)):
        edge = QPainterPath(QPointF(width * part, 0))
        edge.quadTo(width * part * 0.92, tie * 0.66, width * part * 0.33, tie)
        edge.quadTo(width * part * 0.46, tie * 1.2, width * part * 0.5, height)
        if fill:
            edge.lineTo(0, height)
            edge.lineTo(0, 0)
        paint.ink(painter, fill, None if fill else _FOLD, 2.4)
        painter.drawPath(edge)
    knot = width * 0.36
    paint.stroke(painter, QPointF(2, tie + 2), QPointF(knot, tie), theme.BRASS, 6)
    paint.stroke(painter, QPointF(knot, tie), QPointF(knot, tie + 18), theme.BRASS, 1.5)
    paint.shape(
        painter, [(knot, tie + 14), (knot + 5, tie + 30), (knot - 5, tie + 30)], theme.BRASS
    )


class Curtain(Card):
    def __init__(self, lift: Callable[[], object], call_off: Callable[[], object]) -> None:
        super().__init__()
        self._seat: Seat | None = None
        self._headline = self.others = ""
        self._spot: QPoint | None = None
        self._button_is_high, self._foot = False, 0
        self._lift, self._stake = lift, guard.Stake.SECRET
        self.main = Button("", self._pressed, Look.MAIN, height=58).enlarge()
        self._call_off = Button("Never mind", call_off, Look.LINK).enlarge()
        self.main.setParent(self)
        self._call_off.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setProperty("large_print", True)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(256 + 30 * is_large()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(222 + 64 * is_large()))

    def _pressed(self) -> None:
        guard.insist(self._stake)
        self._lift()

    def ask_for(self, seat: Seat, headline: str, *, optional: bool, newcomer: bool) -> None:
        """Unless they are a `newcomer`, the last finger on the keys was their own."""
        self._stake = guard.Stake.SECRET if newcomer else guard.Stake.COST
        fresh = self.isHidden() or seat != self._seat
        self._seat, self._headline = seat, headline
        self.setAccessibleName(headline)
        self.main.set_label(f"{'We’re' if len(seat.people) > 1 else 'I’m'} {listed(seat.people)}")
        self._call_off.setVisible(optional)
        self.show()
        if fresh:
            guard.meanings_changed()
            self._spot = guard.last_spot()
            # From here Enter lifts it, and Tab comes to its button, wherever the last player was.
            self.setFocus()
            announce(self, f"{headline} {self.others}.")
        self._place_buttons()

    def _place_buttons(self) -> None:
        """The button stands low, unless that is where the last player was clicking."""
        link, high = self._call_off.sizeHint(), self.main.sizeHint().height()
        foot = self.height() - theme.px(32)
        self._call_off.setGeometry(
            QRect(QPoint((self.width() - link.width()) // 2, foot - link.height()), link)
        )
        foot -= link.height() * (not self._call_off.isHidden())
        low = QRect(self.width() // 5, foot - high, self.width() * 3 // 5, high)
        near = low.marginsAdded(QMargins(*[theme.px(guard.SPOT)] * 4))
        spot = None if self._spot is None else self.mapFrom(self.window(), self._spot)
        self._button_is_high = spot is not None and near.contains(spot)
        self._foot = foot
        if self._button_is_high:
            low.moveTop(theme.px(32))
        self.main.setGeometry(low)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._place_buttons()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, whole):
            paint.card(painter, paint.inset(whole, SHADOW_ROOM), ruled=False)
            stage = paint.inset(whole, SHADOW_ROOM + 8)
            drape = min(110, stage.width() * 0.17) / theme.text_size()
            for corner, way in ((stage.topLeft(), 1), (stage.topRight(), -1)):
                with paint.placed(painter, corner):
                    painter.scale(way, 1)
                    _draw_drape(painter, drape, stage.height())
            swags = round(stage.width() / 45)
            paint.ink(painter, _FOLD, theme.BRASS, 1.5)
            for swag in range(swags):
                width = stage.width() / swags
                painter.drawChord(
                    QRectF(stage.left() + swag * width, stage.top() - 8, width, 30), 0, -180 * 16
                )
            painter.fillRect(QRectF(stage.left(), stage.top(), stage.width(), 8), _FOLD)
            boards = QRectF(stage.left(), stage.bottom() - 14, stage.width(), 14)
            draw_walnut(painter, boards, theme.SHELF)
            paint.stroke(painter, boards.topLeft(), boards.topRight(), theme.BRASS, 2)
            paint.box(painter, stage, None, theme.OLD_BRASS)
            self._draw_words(painter, stage.adjusted(drape - 8, 28, 8 - drape, 0))

    def _draw_words(self, painter: QPainter, room: QRectF) -> None:
        if self._seat is None:
            return
        foot = self.main.y() / theme.scale()
        if self._button_is_high:
            room.setTop(self.main.geometry().bottom() / theme.scale())
            foot = self._foot / theme.scale()
        line = QRectF(
            room.left(), room.top(), room.width(), foot - room.top() - 30 - 14 * is_large()
        )
        kind = theme.heading(44 if room.width() > 400 else 34)
        width = min(paint.text_width(self._headline, kind), line.width() - 62)
        left = line.center().x() - (width + 62) / 2
        draw_badge(painter, self._seat.token, QPointF(left + 26, line.center().y()), 52)
        paint.words(
            painter,
            QRectF(left + 62, line.top(), width, line.height()),
            self._headline,
            kind,
            least=18,
        )
        paint.words(
            painter,
            QRectF(room.left(), line.bottom() - 2, room.width(), foot - line.bottom() - 2),
            self.others,
            theme.Type(22).enlarged(),
            least=16,
        )
