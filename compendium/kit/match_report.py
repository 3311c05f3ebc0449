"""The report on a `Contest`, for the result screen: the scorers, and both sides' figures."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Seat
from compendium.engine.contest import Contest
from compendium.kit import paint, theme
from compendium.kit.scoreboard import club_name
from compendium.kit.tokens import draw_badge, token_colour

_AT_THE_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class MatchReport(QWidget):
    def __init__(
        self,
        seats: Sequence[Seat],
        contest: Contest,
        scorers: Sequence[Sequence[str]],
        figures: Mapping[str, Sequence[int]],
    ) -> None:
        """`scorers` has some lines for each side, and each of `figures` a count for each."""
        super().__init__()
        self._seats, self._contest, self._scorers, self._figures = seats, contest, scorers, figures
        told = [f"{seats[s].name}: {'; '.join(scorers[s]) or 'no goals'}" for s in (0, 1)]
        told += [f"{label}: {ours} to {theirs}" for label, (ours, theirs) in figures.items()]
        kicks = "–".join(str(sum(contest.kicks_of(seat))) for seat in (0, 1))
        self._shoot_out = f"{kicks} on penalties" if contest.kicks else ""
        told += filter(None, [self._shoot_out])
        self.setAccessibleName("Match report")
        self.setAccessibleDescription(". ".join(told))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            middle, half = rect.center().x(), rect.width() / 2
            title = QRectF(0, 0, rect.width(), 20)
            paint.words(painter, title, "MATCH REPORT", theme.GROUP_LABEL, theme.OLD_BRASS)
            score = paint.around(QPointF(middle, 66), 140, 60)
            paint.box(painter, score, theme.INK, theme.BRASS, 8, 2)
            goals = " – ".join(map(str, self._contest.goals))
            paint.words(painter, score, goals, theme.heading(42), theme.PAPER, least=20)
            if self._shoot_out:
                below = paint.around(QPointF(middle, 108), 150, 20)
                paint.words(painter, below, self._shoot_out, theme.NOTE, theme.SEPIA, least=12)
            scorers_end = 160 + 23 * max(2, *map(len, self._scorers))
            pitch = max(34, min(56, (rect.height() - scorers_end) / len(self._figures)))
            top = rect.height() - pitch * len(self._figures)
            for seat in (0, 1):
                self._draw_side(painter, seat, QRectF(half * seat + 8, 30, half - 16, top - 46))
            for number, (label, counts) in enumerate(self._figures.items()):
                row = QRectF(0, top + pitch * number, rect.width(), pitch)
                self._draw_figure(painter, row, label, counts)

    def _draw_side(self, painter: QPainter, seat: int, room: QRectF) -> None:
        draw_badge(painter, self._seats[seat].token, QPointF(room.center().x(), 62), 58)
        name = QRectF(room.left() + 64, 104, room.width() - 128, 26)
        paint.words(painter, name, club_name(self._seats, seat), theme.heading(22), least=13)
        lines = "\n".join(self._scorers[seat]) or "No goals"
        below = room.adjusted(0, 108, 0, 0)
        paint.paragraph(painter, below, lines, theme.Type(17), theme.SEPIA, _AT_THE_TOP, 12)

    def _draw_figure(
        self, painter: QPainter, row: QRectF, label: str, counts: Sequence[int]
    ) -> None:
        paint.stroke(painter, row.topLeft(), row.topRight(), theme.RULE)
        paint.words(painter, row, label, theme.STRONG)
        middle, longest = row.center(), row.width() / 2 - 126
        for seat, way in enumerate((-1, 1)):
            length = longest * counts[seat] / max(1, sum(counts))
            bar = paint.around(middle + QPointF(way * (122 + length / 2), 0), length, 14)
            paint.box(painter, bar, token_colour(self._seats[seat].token), None, 3)
            number = paint.around(middle + QPointF(way * 94, 0), 50, 30)
            paint.words(painter, number, str(counts[seat]), theme.bold(20))
