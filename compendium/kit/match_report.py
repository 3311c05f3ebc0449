"""The report on a `Contest`, for the result screen: the scorers, and both sides' figures."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Seat
from compendium.engine.contest import Contest
from compendium.kit import paint, theme
from compendium.kit.large_print import Fitted, Printed, zoomed
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.scoreboard import club_name
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Prose
from compendium.kit.tokens import draw_badge, token_colour


class _Score(Printed):
    def __init__(self, seats: Sequence[Seat], title: str, goals: Sequence[int]) -> None:
        super().__init__()
        self._seats, self._title, self._goals = seats, title, " – ".join(map(str, goals))

    def height_at(self, width: float) -> float:
        return 100 * min(1.5, theme.text_size())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        with zoomed(painter, rect, rect.height() / 100) as room:
            title = QRectF(0, 0, room.width(), 20)
            paint.words(painter, title, self._title.upper(), theme.GROUP_LABEL, theme.OLD_BRASS)
            score = paint.around(QPointF(room.center().x(), 66), 140, 60)
            paint.box(painter, score, theme.INK, theme.BRASS, 8, 2)
            paint.words(painter, score, self._goals, theme.heading(42), theme.PAPER, least=20)
            for seat, part in zip(self._seats, (0.25, 0.75), strict=True):
                draw_badge(painter, seat.token, QPointF(room.width() * part, 62), 58)


class _Figure(Printed):
    """A count for each side, with a bar for its share."""

    def __init__(self, seats: Sequence[Seat], label: str, counts: Sequence[int]) -> None:
        super().__init__()
        self._seats, self._label, self._counts = seats, label, counts
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def height_at(self, width: float) -> float:
        return 34 * theme.text_size()

    def rescale(self) -> None:
        self.setMaximumHeight(theme.px(max(56, self.height_at(0))))
        super().rescale()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.stroke(painter, rect.topLeft(), rect.topRight(), theme.RULE)
        with zoomed(painter, rect) as line:
            middle, longest = line.center(), max(0, line.width() / 2 - 126)
            paint.words(painter, paint.around(middle, 150, 30), self._label, theme.STRONG, least=12)
            for seat, count, way in zip(self._seats, self._counts, (-1, 1), strict=True):
                length = longest * count / max(1, sum(self._counts))
                bar = paint.around(middle + QPointF(way * (122 + length / 2), 0), length, 14)
                paint.box(painter, bar, token_colour(seat.token), None, 3)
                number = paint.around(middle + QPointF(way * 94, 0), 50, 30)
                paint.words(painter, number, str(count), theme.bold(20))


def _each_kick(contest: Contest, seat: int) -> list[str]:
    kicks = enumerate(contest.kicks_of(seat), 1)
    return [f"Kick {number}: {'scored' if scored else 'missed'}" for number, scored in kicks]


class MatchReport(QWidget):
    def __init__(
        self,
        seats: Sequence[Seat],
        contest: Contest,
        scorers: Sequence[Sequence[str]],
        figures: Mapping[str, Sequence[int]],
    ) -> None:
        """`scorers` has some lines for each side, and each of `figures` a count for each.

        A figure is left out if it is nought for both.
        """
        super().__init__()
        figures = {label: counts for label, counts in figures.items() if any(counts)}
        if contest.only_kicks:
            scorers, figures = [_each_kick(contest, seat) for seat in (0, 1)], {}
            title = "Shoot-out"
        else:
            title = "Practice" if contest.ending == "practice" else "Match report"
        page = column(STRETCH, _Score(seats, title, contest.score), gap=0)
        told = [f"{seats[s].name}: {'; '.join(scorers[s]) or 'no goals'}" for s in (0, 1)]
        told += [f"{label}: {ours} to {theirs}" for label, (ours, theirs) in figures.items()]
        if contest.kicks and not contest.only_kicks:
            told.append("{}–{} on penalties".format(*contest.kicks_scored))
            page.add(Prose(told[-1], theme.NOTE, theme.SEPIA, paint.CENTRE))
        sides = row(gap=16, margins=(8, 4, 8, 12))
        for seat in (0, 1):
            club = Fitted(
                club_name(seats, seat), theme.heading(22), align=paint.CENTRE, lines=(1, 2)
            )
            lines = "\n".join(scorers[seat]) or "No goals"
            goals = Prose(lines, theme.Type(17), theme.SEPIA, paint.CENTRE)
            sides.add(column(club, goals, STRETCH, gap=5), grow=1)
        page.add(sides).add(*(_Figure(seats, *one) for one in figures.items()), grow=9)
        page.add(STRETCH)
        self.setLayout(column(Scroll(page, "Scorers and figures", readable=True)))
        self.setAccessibleName("Match report")
        self.setAccessibleDescription(". ".join(told))
