"""The score sheet: a running column for each player, and the meaning of a word at its foot."""

import math
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import column, row
from compendium.kit.surfaces import Card, Hairline
from compendium.kit.text import Label, Line, group_label
from compendium.kit.tokens import draw_badge, draw_turn_tag
from compendium_games.scrabble.board.inks import TINT
from compendium_games.scrabble.rules.tiles import BLANK, FACE_DOWN
from compendium_games.scrabble.rules.view import ScrabbleView

HEIGHT, HEAD, ROW, FOOT, OPEN_RACK, MEANING = 246, 42, 24, 32, 27, 38


def _signed(points: int) -> str:
    return str(points).replace("-", "−")


class _Column(QWidget):
    def __init__(self, view: ScrabbleView, seat: int) -> None:
        super().__init__()
        self._seat = seat
        self.back = 0
        """How many rows the sheet has been turned back."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.show_view(view)

    def show_view(self, view: ScrabbleView) -> None:
        self._view, table, seat = view, view.table, self._seat
        self._lines = [line for line in table.sheet if line.seat == seat]
        self._to_play = table.mover == seat and table.ending is None
        self._open = (view.house.open_racks or view.looking_back) and table.ending is None
        rack = f" Rack: {' '.join(view.racks[seat])}." if self._open else ""
        self.setAccessibleName(f"{view.seats[seat].name}: {counted(table.scores[seat], 'point')}")
        self.setAccessibleDescription(
            ", ".join(f"{line.text} {line.points}" for line in self._lines) + rack
        )
        self.update()

    @property
    def _room(self) -> int:
        spare = self.height() / theme.scale() - HEAD - FOOT - OPEN_RACK * self._open
        return max(1, int(spare / ROW))

    @property
    def hidden_rows(self) -> int:
        return max(0, len(self._lines) + self._to_play - self._room)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, seat = self._view, self._view.seats[self._seat]
        with paint.painting_scaled(self) as (painter, rect):
            if self._to_play:
                paint.box(painter, paint.inset(rect, 1), theme.LAMPLIGHT, theme.OLD_BRASS, 8, 1.4)
            if not view.is_playing(self._seat):
                painter.setOpacity(0.6)
            inner = rect.adjusted(9, 0, -9, 0)
            draw_badge(painter, seat.token, QPointF(inner.left() + 16, HEAD / 2 + 1), 34)
            name = QRectF(inner.left() + 39, 2, inner.width() - 39, HEAD - 2)
            paint.words(painter, name, seat.name, theme.heading(20), align=paint.LEFT, least=14)
            if self._open:
                self._draw_rack(painter, inner)
            self._draw_rows(painter, inner.adjusted(0, HEAD + OPEN_RACK * self._open, 0, -FOOT))
            foot = QRectF(inner.left(), inner.bottom() - FOOT, inner.width(), FOOT - 2)
            paint.stroke(painter, foot.topLeft(), foot.topRight(), theme.INK)
            label = "Total" if view.is_playing(self._seat) else "Gave up"
            paint.words(painter, foot, label, theme.NOTE, theme.SEPIA, paint.LEFT)
            total = _signed(view.table.scores[self._seat])
            paint.words(painter, foot, total, theme.bold(24), align=paint.RIGHT)

    def _draw_rack(self, painter: QPainter, inner: QRectF) -> None:
        side = min(OPEN_RACK - 2, inner.width() / self._view.house.rack_size)
        for place, tile in enumerate(self._view.racks[self._seat]):
            area = QRectF(inner.left() + place * side, HEAD, side - 1, OPEN_RACK - 5)
            paint.box(
                painter, area, theme.RULE if tile == FACE_DOWN else theme.CREAM, theme.EDGE, 2
            )
            paint.words(painter, area, tile.strip(BLANK + FACE_DOWN), theme.bold(15), least=12)

    def _draw_rows(self, painter: QPainter, area: QRectF) -> None:
        first, height = max(0, self.hidden_rows - self.back), area.height() / self._room
        totals = list(accumulate(line.points for line in self._lines))
        for place in range(self._room):
            rect = QRectF(area.left(), area.top() + place * height, area.width(), height)
            paint.stroke(painter, rect.topLeft(), rect.topRight(), theme.RULE)
            if (number := first + place) < len(self._lines):
                line = self._lines[number]
                kind = theme.Type(16, 600) if line.text.isupper() else theme.ASIDE
                word, points = rect.adjusted(0, 0, -54, 0), rect.adjusted(0, 0, -30, 0)
                paint.words(painter, word, line.text, kind, align=paint.LEFT, least=12)
                paint.words(painter, points, _signed(line.points), theme.STRONG, align=paint.RIGHT)
                running = _signed(totals[number])
                paint.words(painter, rect, running, theme.Type(13), theme.SEPIA, paint.RIGHT)
            elif number == len(self._lines) and self._to_play:
                view = self._view
                replayed = view.looking_back
                watched = replayed or view.seats[self._seat].is_computer
                left = QPointF(rect.left(), rect.center().y())
                draw_turn_tag(painter, left, "To play" if watched else "Your turn")


class _TwoLetterWords(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._words: list[str] = []
        self.setAccessibleName("The two-letter words")

    def show_words(self, words: list[str]) -> None:
        self._words = words
        self.setAccessibleDescription(", ".join(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            paint.box(painter, rect, TINT, None, 8)
            area, across = paint.inset(rect, 5), 19
            width = area.width() / across
            height = area.height() / max(1, math.ceil(len(self._words) / across))
            for place, word in enumerate(self._words):
                down, along = divmod(place, across)
                cell = QRectF(
                    area.left() + along * width, area.top() + down * height, width, height
                )
                opens = place == 0 or self._words[place - 1][0] != word[0]
                kind = theme.Type(18, 700 if opens else 400, readable=True)
                paint.words(painter, cell, word.lower(), kind, least=12)


class _Meaning(Label):
    """Two lines, however long the meaning."""

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            rect, kind = self.rect().toRectF(), theme.NOTE.at_scale()
            paint.paragraph(painter, rect, self.text(), kind, theme.SEPIA, paint.LEFT, least=12)


class ScoreSheet(Card):
    def __init__(self, host: Host, view: ScrabbleView) -> None:
        self._host, self._view = host, view
        self._spare = 0
        self._columns = [_Column(view, seat) for seat in range(len(view.seats))]
        self._scores = QWidget()
        self._scores.setLayout(row(gap=4).add(*self._columns, grow=1))
        self.two_letters = _TwoLetterWords()
        self._status = Line("", theme.BODY, theme.SEPIA, paint.RIGHT)
        self._meaning = _Meaning()
        self._earlier = Button("Earlier", lambda: self._turn_back(2), Look.LINK)
        self._later = Button("Later", lambda: self._turn_back(-2), Look.LINK)
        heading = row(group_label("Score sheet"), margins=(8, 0)).add(Hairline(), grow=1)
        heading.add(self._earlier, self._later, self._status)
        page = column(heading, gap=1, margins=(14, 8, 14, 9)).add(
            self._scores, self.two_letters, grow=1
        )
        super().__init__(page.add(row(self._meaning, margins=(8, 0))), theme.PAPER, ruled=False)
        self.setAccessibleName("Score sheet")
        self.two_letters.hide()
        self._clock = QTimer(self, interval=250)
        self._clock.timeout.connect(self._show_status)
        self.rescale()

    def rescale(self) -> None:
        self._meaning.setFixedHeight(max(theme.px(MEANING), 31))

    def share_height(self, side: int) -> None:
        """Take a share of any room that the column has beyond the usual."""
        self._spare = max(0, side - theme.px(648)) * 2 // 3
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(HEIGHT) + self._spare)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(HEIGHT - 2 * ROW - MEANING))

    def show_view(self, view: ScrabbleView) -> None:
        self._view = view
        for one in self._columns:
            one.back = 0
            one.show_view(view)
        self._turn_back(0)
        self._show_status()

    def show_two_letter_words(self, shown: bool) -> None:
        if shown:
            self.two_letters.show_words(self._view.lexicon.two_letter_words())
        self.two_letters.setVisible(shown)
        self._scores.setVisible(not shown)

    def explain(self, text: str) -> None:
        self._meaning.setText(text)

    def _turn_back(self, rows: int) -> None:
        most = max(one.hidden_rows for one in self._columns)
        back = min(most, max(0, self._columns[0].back + rows))
        for one in self._columns:
            one.back = back
            one.update()
        self._earlier.setVisible(most > 0)
        self._later.setVisible(most > 0)
        self._earlier.set_why_not(None if back < most else "This is the top of the sheet.")
        self._later.set_why_not(None if back else "These are the latest turns.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._meaning.setVisible(self.height() >= theme.px(HEIGHT - 2 * ROW))
        self._turn_back(0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turn_back((event.angleDelta().y() > 0) - (event.angleDelta().y() < 0))

    def _show_status(self) -> None:
        in_bag, turn = self._view.in_bag, self._host.turn
        text = f"{counted(in_bag, 'tile')} left in the bag" if in_bag else "The bag is empty"
        if turn and turn.deadline is not None:
            left = max(0, math.ceil(turn.deadline - self._host.seconds_played))
            text = f"{left // 60}:{left % 60:02} for this turn · {text}"
            self._clock.start()
        else:
            self._clock.stop()
        self._status.setText(text)
