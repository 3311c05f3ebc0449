"""A period scoreboard for a `Contest`: a running clock, the two sides and their goals."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Seat
from compendium.engine.contest import KICKS_EACH, Contest, Period
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.surfaces import draw_board_frame
from compendium.kit.tokens import draw_badge, draw_turn_tag

_SLATE = theme.INK.darker(135)


class Dial(NamedTuple):
    """What the clock shows: '3:18', 'of 5:00', and how much of the period has gone."""

    reading: str
    out_of: str
    part: float


def timed_dial(contest: Contest, minutes_each_way: int, played: float) -> Dial:
    length = contest.length(60 * minutes_each_way)
    gone = max(0, min(length, int(played - contest.began)))
    return Dial(
        f"{gone // 60}:{gone % 60:02}", f"of {length // 60}:{length % 60:02}", gone / length
    )


def club_name(seats: Sequence[Seat], seat: int) -> str:
    """'Mum’s Rovers' against 'Grandad United'."""
    name = " & ".join(seats[seat].people) or seats[seat].name
    return f"{name} United" if seat else f"{name}’s Rovers"


class Scoreboard(QWidget):
    """`dial` is asked several times a second, so that the clock runs by itself."""

    def __init__(self, seats: Sequence[Seat], contest: Contest, dial: Callable[[], Dial]) -> None:
        super().__init__()
        self._read_dial = dial
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._tick)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.show_contest(seats, contest, None)

    def show_contest(self, seats: Sequence[Seat], contest: Contest, turn: int | None) -> None:
        self._seats, self._contest, self._turn = seats, contest, turn
        self._show(self._dial_now())

    def _dial_now(self) -> Dial:
        contest = self._contest
        if contest.period is not Period.SHOOT_OUT:
            return self._read_dial()
        tally = "–".join(str(sum(contest.kicks_of(seat))) for seat in (0, 1))
        taken = len(contest.kicks) / (2 * KICKS_EACH)
        return Dial(tally, "five each" if taken < 1 else "sudden death", min(1, taken))

    def _tick(self) -> None:
        if (dial := self._dial_now()) != self.dial:
            self._show(dial)

    def _show(self, dial: Dial) -> None:
        self.dial = dial
        standing = self._contest.standing(self._seats)
        self.setAccessibleName(f"Scoreboard: {standing}. {self._stage}")
        self.setAccessibleDescription(f"{dial.reading} {dial.out_of}".strip())
        self.update()

    @property
    def _stage(self) -> str:
        return "Full time" if self._contest.ending else self._contest.period.words.capitalize()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(220))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            frame = rect.adjusted(4, 1, -4, -4)
            draw_board_frame(painter, frame)
            paint.box(painter, paint.inset(frame, 2), theme.SHELF, None, 5)
            slate = paint.inset(frame, 8)
            paint.box(painter, slate, _SLATE, None, 4)
            self._draw_clock(painter, slate.topLeft() + QPointF(44, 41))
            words = QRectF(slate.left() + 92, slate.top() + 12, slate.width() - 100, 20)
            stage = self._stage.upper()
            paint.words(painter, words, stage, theme.GROUP_LABEL, theme.BRIGHT_BRASS, paint.LEFT)
            words.translate(0, 30)
            reading, out_of, _ = self.dial
            used = paint.words(painter, words, reading, theme.heading(36), theme.PAPER, paint.LEFT)
            words.adjust(used + 10, 6, 0, 6)
            paint.words(painter, words, out_of, theme.BODY, theme.RULE, paint.LEFT)
            for seat in (0, 1):
                top = slate.top() + 82 + 56 * seat
                self._draw_side(
                    painter, seat, QRectF(slate.left() + 8, top, slate.width() - 16, 52)
                )

    def _draw_clock(self, painter: QPainter, centre: QPointF) -> None:
        paint.disc(painter, centre, 32, theme.PAPER, theme.BRASS, 4)
        paint.ink(painter, theme.CORAL)
        painter.drawPie(paint.around(centre, 56), 90 * 16, -round(360 * 16 * self.dial.part))
        for hour in range(12):
            with paint.placed(painter, centre, turn=30 * hour):
                paint.stroke(painter, QPointF(0, -27), QPointF(0, -23), theme.INK, 1.3)
        with paint.placed(painter, centre, turn=360 * self.dial.part):
            paint.stroke(painter, QPointF(), QPointF(0, -23), theme.INK, 3)
        paint.disc(painter, centre, 4, theme.INK)

    def _draw_side(self, painter: QPainter, seat: int, row: QRectF) -> None:
        contest, occupant = self._contest, self._seats[seat]
        plate, number = row.adjusted(0, 0, -58, 0), row.adjusted(row.width() - 52, 0, 0, 0)
        lit = seat == (contest.winner if contest.ending else self._turn)
        paint.box(painter, plate, theme.LAMPLIGHT if lit else theme.CREAM, None, 4)
        paint.box(painter, number, theme.PAPER, None, 4)
        paint.words(painter, number, str(contest.goals[seat]), theme.heading(42), least=20)
        draw_badge(painter, occupant.token, QPointF(plate.left() + 27, plate.center().y()), 42)
        line = QRectF(plate.left() + 56, plate.top() + 6, plate.width() - 62, 20)
        club = club_name(self._seats, seat).upper()
        paint.words(painter, line, club, theme.heading(18, 1.2), theme.INK, paint.LEFT, least=12)
        line.translate(0, 22)
        if contest.period is Period.SHOOT_OUT:
            self._draw_kicks(painter, contest.kicks_of(seat), line)
        if lit:
            tag = "Winner" if contest.ending else "To play" if occupant.is_computer else "Your turn"
            left = QPointF(line.left(), line.center().y())
            line.adjust(draw_turn_tag(painter, left, tag) + 10, 0, 0, 0)
        if contest.period is not Period.SHOOT_OUT and not contest.ending:
            way = "Attacking right" if seat == contest.ends_changed else "Attacking left"
            paint.words(painter, line, way, theme.NOTE, theme.SEPIA, paint.LEFT, least=12)

    def _draw_kicks(self, painter: QPainter, kicks: Sequence[bool], line: QRectF) -> None:
        """The last five rounds, level for both sides."""
        kicks = kicks[max(0, (len(self._contest.kicks) + 1) // 2 - KICKS_EACH) :]
        for number in range(KICKS_EACH):
            centre = QPointF(line.right() - 84 + 19 * number, line.center().y())
            if number < len(kicks):
                paint.disc(painter, centre, 8.5, theme.BAIZE if kicks[number] else theme.RED)
                draw_icon(painter, "tick" if kicks[number] else "x", centre, theme.PAPER, 15)
            else:
                paint.disc(painter, centre, 7.5, None, theme.EDGE)
