"""A period scoreboard for a `Contest`: a running clock, the two sides and their goals."""

import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent

from compendium.engine import Seat
from compendium.engine.contest import KICKS_EACH, Contest, Period
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.large_print import Printed, is_large, zoomed
from compendium.kit.plate import Plate, turn_tag
from compendium.kit.surfaces import draw_board_frame

_SLATE = theme.INK.darker(135)


class Dial(NamedTuple):
    """What the clock shows: '3:18', 'of 5:00', and how much of the period has gone."""

    reading: str
    out_of: str
    part: float
    stage: str = ""
    """In place of the period's name."""


def timed_dial(contest: Contest, minutes_each_way: int, played: float) -> Dial:
    length = contest.length(60 * minutes_each_way)
    gone = max(0, min(length, int(played - contest.began)))
    return Dial(
        f"{gone // 60}:{gone % 60:02}", f"of {length // 60}:{length % 60:02}", gone / length
    )


_CLUBS = ("{} United", "{}’s Rovers", "{} Athletic", "{}’s Wanderers", "{} Albion", "{} Town")


def club_name(seats: Sequence[Seat], seat: int) -> str:
    """'Mum’s Rovers'. It comes from the name alone, so it is the same in every match."""
    name = seats[seat].name
    return _CLUBS[zlib.crc32(name.casefold().encode()) % len(_CLUBS)].format(name)


def _goal_width() -> float:
    return 52 * min(1.5, theme.text_size())


class Scoreboard(Printed):
    """`dial` is asked several times a second, so that the clock runs by itself."""

    def __init__(self, seats: Sequence[Seat], contest: Contest, dial: Callable[[], Dial]) -> None:
        super().__init__()
        self._read_dial = dial
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._tick)
        self.show_contest(seats, contest, None)

    def show_contest(self, seats: Sequence[Seat], contest: Contest, turn: int | None) -> None:
        self._seats, self._contest, self._turn = seats, contest, turn
        self._show(self._dial_now())

    def _dial_now(self) -> Dial:
        contest = self._contest
        if contest.period is not Period.SHOOT_OUT:
            return self._read_dial()
        taken = min(1, len(contest.kicks) / (2 * KICKS_EACH))
        terms = "five each" if taken < 1 else "sudden death"
        if contest.only_kicks:
            return Dial(terms.capitalize(), "", taken)
        return Dial("{}–{}".format(*contest.kicks_scored), terms, taken)

    def _tick(self) -> None:
        if (dial := self._dial_now()) != self.dial:
            self._show(dial)

    def _show(self, dial: Dial) -> None:
        self.dial = dial
        standing = self._contest.standing(self._seats)
        self.setAccessibleName(f"Scoreboard: {standing}. {self._stage}")
        self.setAccessibleDescription(f"{dial.reading} {dial.out_of}".strip())
        self.rescale()

    @property
    def _stage(self) -> str:
        if self._contest.ending:
            return "Full time"
        return self.dial.stage or self._contest.period.words.capitalize()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    @property
    def _lit(self) -> int | None:
        return self._contest.winner if self._contest.ending else self._turn

    def _plate(self, seat: int) -> Plate:
        contest, occupant, tag = self._contest, self._seats[seat], ""
        if seat == self._lit:
            tag = "Winner" if contest.ending else turn_tag(occupant)
        way = "Attacking right" if seat == contest.ends_changed else "Attacking left"
        note = "" if contest.ending or contest.period is Period.SHOOT_OUT else way
        club = club_name(self._seats, seat)
        if is_large():
            return Plate(occupant.token, occupant.name, notes=[""] * bool(contest.kicks))
        return Plate(occupant.token, club.upper(), "", tag, [note], theme.heading(18, 1.2))

    def _heights(self, width: float) -> list[float]:
        """Of the clock, and of each side."""
        room = width - 58 - _goal_width()
        sides = (self._plate(seat).height_at(room) + 4 + 8 * is_large() for seat in (0, 1))
        return [min(82, 36 * theme.text_size()) if is_large() else 82, *sides]

    def height_at(self, width: float) -> float:
        return sum(self._heights(width)) + 34

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        frame = rect.adjusted(4, 1, -4, -4)
        draw_board_frame(painter, frame)
        paint.box(painter, paint.inset(frame, 2), theme.SHELF, None, 5)
        slate = paint.inset(frame, 8)
        paint.box(painter, slate, _SLATE, None, 4)
        clock, *sides = self._heights(rect.width())
        with paint.placed(painter, slate.topLeft() + QPointF(44, clock / 2), clock / 82):
            self._draw_clock(painter, QPointF())
        self._draw_time(painter, QRectF(slate.left() + 92, slate.top(), slate.width() - 100, clock))
        top = slate.top() + clock
        for seat, height in enumerate(sides):
            self._draw_side(
                painter, seat, QRectF(slate.left() + 8, top, slate.width() - 16, height)
            )
            top += height + 4

    def _draw_time(self, painter: QPainter, area: QRectF) -> None:
        reading, out_of = self.dial.reading, self.dial.out_of
        with zoomed(painter, area) as room:
            if is_large():
                time = f"{reading} {out_of}".strip()
                paint.words(painter, room, time, theme.bold(20), theme.PAPER, paint.LEFT, 10)
                return
            words, stage = QRectF(0, 12, room.width(), 20), self._stage.upper()
            paint.words(painter, words, stage, theme.GROUP_LABEL, theme.BRIGHT_BRASS, paint.LEFT, 7)
            words.translate(0, 30)
            used = paint.words(
                painter, words, reading, theme.heading(36), theme.PAPER, paint.LEFT, 16
            )
            words.adjust(used + 10, 6, 0, 6)
            paint.words(painter, words, out_of, theme.BODY, theme.RULE, paint.LEFT, 8)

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
        contest, plate, wide = self._contest, self._plate(seat), _goal_width()
        card, number = row.adjusted(0, 0, -wide - 6, 0), row.adjusted(row.width() - wide, 0, 0, 0)
        paint.box(painter, card, theme.LAMPLIGHT if seat == self._lit else theme.CREAM, None, 4)
        paint.box(painter, number, theme.PAPER, None, 4)
        goals = str(contest.score[seat])
        paint.words(
            painter,
            number,
            goals,
            theme.heading(round(min(wide, row.height() + 8) * 0.8)),
            least=20,
        )
        left = plate.draw(painter, card.adjusted(6, 2, -6, -2))
        if contest.period is Period.SHOOT_OUT:
            with zoomed(painter, left, max(1, min(theme.text_size(), left.width() / 96))) as line:
                self._draw_kicks(painter, contest.kicks_of(seat), line)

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
