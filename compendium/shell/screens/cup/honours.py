"""The trophy, and the certificate that goes with it."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Seat, listed
from compendium.engine.cup import Cup
from compendium.engine.night import Night
from compendium.kit import paint, theme
from compendium.kit.printing import Printout
from compendium.kit.tokens import draw_badge
from compendium.shell.parts.emblem import draw_sunrise
from compendium.shell.parts.save_card import full_date

MOST_NAMED = 8


def draw_trophy(painter: QPainter, foot: QPointF, height: float, tokens: Sequence[str]) -> None:
    with paint.placed(painter, foot, height / 140):
        for side in (-1, 1):
            handle = QPainterPath(QPointF(36 * side, -124))
            handle.cubicTo(78 * side, -136, 70 * side, -82, 24 * side, -74)
            for colour, width in ((theme.OLD_BRASS, 9), (theme.BRIGHT_BRASS, 5.5)):
                paint.ink(painter, None, colour, width)
                painter.drawPath(handle)
        cup = QPainterPath(QPointF(-42, -134))
        cup.cubicTo(-44, -84, -26, -62, -7, -56)
        cup.cubicTo(-4, -40, -10, -32, -24, -26)
        cup.lineTo(24, -26)
        cup.cubicTo(10, -32, 4, -40, 7, -56)
        cup.cubicTo(26, -62, 44, -84, 42, -134)
        paint.ink(painter, theme.BRIGHT_BRASS, theme.OLD_BRASS, 2)
        painter.drawPath(cup)
        paint.stroke(painter, QPointF(-33, -124), QPointF(-28, -96), theme.PAPER, 3.5)
        for band in (QRectF(-47, -140, 94, 9), QRectF(-13, -57, 26, 7)):
            paint.box(painter, band, theme.BRASS, theme.OLD_BRASS, 3.5, 1.5)
        paint.box(painter, QRectF(-34, -26, 68, 20), theme.WALNUT, None, 2)
        paint.box(painter, QRectF(-43, -7, 86, 7), theme.FRAME, None, 2)
        paint.box(painter, QRectF(-18, -21, 36, 10), theme.BRASS, None, 1)
        step = 36 / max(2, len(tokens))
        for number, token in enumerate(tokens):
            across = (number - (len(tokens) - 1) / 2) * step
            draw_badge(painter, token, QPointF(across, -102), 42 if len(tokens) == 1 else 30)


class Trophy(QWidget):
    def __init__(self, winners: Sequence[Seat]) -> None:
        super().__init__()
        self._tokens = [winner.token for winner in winners]
        self.setAccessibleName("The trophy")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(156))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            foot = QPointF(rect.center().x(), rect.bottom() - 4)
            painter.setOpacity(0.3)
            draw_sunrise(painter, foot, 150)
            painter.setOpacity(1)
            draw_trophy(painter, foot, 140, self._tokens)


def certificate(contest: Cup | Night, day: datetime) -> Printout:
    """A page for each winner."""
    pages = [partial(_draw_certificate, contest, winner, day) for winner in contest.winners]
    return Printout("Certificate", pages, landscape=True)


def _draw_certificate(
    contest: Cup | Night, winner: Seat, day: datetime, painter: QPainter, room: QRectF
) -> None:
    paint.box(painter, paint.inset(room, 4), None, theme.BRASS, 4, 6)
    frame = paint.inset(room, 18)
    paint.box(painter, frame, None, theme.RED, 0, 1.5)
    for corner in (frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()):
        paint.diamond(painter, corner, 12, theme.RED)
    draw_trophy(painter, QPointF(room.center().x(), room.top() + 250), 200, [winner.token])
    rivals = [seat.name for seat in contest.entrants if seat not in contest.winners]
    field = listed(rivals) if len(rivals) <= MOST_NAMED else f"{len(rivals)} others"
    feat = "won" if len(contest.winners) == 1 else "shared"
    aside, line = theme.Type(24, italic=True), frame.adjusted(40, 250, -40, 0)
    for words, kind, colour, height in (
        ("This is to certify that", aside, theme.SEPIA, 44),
        (winner.name, theme.heading(72), theme.RED, 96),
        (f"{feat} the {contest.title}", theme.heading(38), theme.INK, 56),
        (f"ahead of {field}" * bool(rivals), aside, theme.SEPIA, 64),
        (f"on {full_date(day)}", aside, theme.SEPIA, 36),
    ):
        line.setHeight(height)
        paint.paragraph(painter, line, words, kind, colour, paint.CENTRE, 14)
        line.translate(0, height)
    signature = QRectF(room.center().x() - 170, frame.bottom() - 42, 340, 28)
    paint.stroke(painter, signature.topLeft(), signature.topRight(), theme.EDGE)
    paint.words(painter, signature, "Witnessed by", theme.ASIDE, theme.SEPIA)
