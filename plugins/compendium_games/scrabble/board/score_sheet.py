"""The score sheet: a running column for each player, and the meaning of a word at its foot."""

import math

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QWheelEvent

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import column, holding, row
from compendium.kit.surfaces import Card, Hairline
from compendium.kit.text import Line, group_label
from compendium_games.scrabble.board.columns import Column
from compendium_games.scrabble.board.glossary import Meaning, TwoLetterWords
from compendium_games.scrabble.rules.view import ScrabbleView

HEIGHT, SQUEEZED, LEAST = 264, 204, 136
"""A hint and a lesson's tip take room from the sheet. The meaning gives way, and then the rows."""
HURRY_SECONDS = 20


class ScoreSheet(Card):
    def __init__(self, host: Host, view: ScrabbleView) -> None:
        self._host, self._view = host, view
        self._spare = 0
        self._columns = [Column(view, seat) for seat in range(len(view.seats))]
        self._scores = holding(row(gap=2).add(*self._columns, grow=1))
        self.two_letters = TwoLetterWords()
        self._status = Line("", theme.BODY, theme.SEPIA, paint.RIGHT)
        self._meaning = Meaning()
        self._earlier = Button("Earlier", lambda: self._turn_back(2), Look.LINK)
        self._later = Button("Later", lambda: self._turn_back(-2), Look.LINK)
        heading = row(group_label("Score sheet"), margins=(8, 0)).add(Hairline(), grow=1)
        heading.add(self._earlier, self._later, self._status)
        page = column(heading, gap=2, margins=(14, 11, 14, 9)).add(
            self._scores, self.two_letters, grow=1
        )
        super().__init__(page.add(row(self._meaning, margins=(8, 0))), theme.PAPER, ruled=False)
        self.setAccessibleName("Score sheet")
        self.two_letters.hide()
        for one in self._columns:
            # Queued, since showing a link in the middle of a layout leaves the columns uneven.
            one.resized.connect(self._turn_back, Qt.ConnectionType.QueuedConnection)
        self._clock = QTimer(self, interval=250)
        self._clock.timeout.connect(self._show_status)
        self.rescale()

    def rescale(self) -> None:
        roomy = self.height() >= theme.px(HEIGHT - 16)
        self._meaning.setFixedHeight(max(theme.px(38), 31) if roomy else theme.px(21))
        self._meaning.setVisible(self.height() >= theme.px(SQUEEZED))

    def share_height(self, side: int) -> None:
        """Take a share of any room that the column has beyond the usual."""
        self._spare = max(0, side - theme.px(648)) * 2 // 3
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(HEIGHT) + self._spare)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(LEAST))

    def show_view(self, view: ScrabbleView) -> None:
        self._view = view
        for one in self._columns:
            one.back = 0
            one.show_view(view)
        self._turn_back()
        self._show_status()

    def show_two_letter_words(self, shown: bool) -> None:
        if shown:
            self.two_letters.show_words(self._view.lexicon.two_letter_words())
        self.two_letters.setVisible(shown)
        self._scores.setVisible(not shown)

    def explain(self, text: str) -> None:
        self._meaning.setText(text)

    def _turn_back(self, rows: int = 0) -> None:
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
        self.rescale()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turn_back((event.angleDelta().y() > 0) - (event.angleDelta().y() < 0))

    def _show_status(self) -> None:
        in_bag, turn = self._view.in_bag, self._host.turn
        text = f"{counted(in_bag, 'tile')} left in the bag" if in_bag else "The bag is empty"
        hurry = False
        if turn and turn.deadline is not None and not self._view.looking_back:
            left = max(0, math.ceil(turn.deadline - self._host.seconds_played))
            text = f"{left // 60}:{left % 60:02} for this turn · {text}"
            hurry = left <= HURRY_SECONDS
            self._clock.start()
        else:
            self._clock.stop()
        self._status.setText(text)
        self._status.restyle(*((theme.bold(16), theme.RED) if hurry else (theme.BODY, theme.SEPIA)))
