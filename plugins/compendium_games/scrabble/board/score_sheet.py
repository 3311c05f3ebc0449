"""The score sheet: a running column for each player, and the meaning of a word at its foot."""

import math
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Abreast, Fitted, Folding, is_large
from compendium.kit.layout import column, row
from compendium.kit.panel import Listing
from compendium.kit.standings import Standings
from compendium.kit.surfaces import Card, Hairline
from compendium_games.scrabble.board.books import Books
from compendium_games.scrabble.board.columns import Column, signed
from compendium_games.scrabble.board.glossary import TwoLetterWords
from compendium_games.scrabble.rules.view import ScrabbleView

HEIGHT, SQUEEZED, LEAST = 290, 230, 136
"""A hint and a lesson's tip take room from the sheet. The meaning gives way, and then the rows."""
HURRY_SECONDS = 20


class ScoreSheet(Card):
    def __init__(self, host: Host, view: ScrabbleView, books: Books) -> None:
        self._host, self._view = host, view
        self._spare = 0
        self._columns = [
            Column(view, seat, partial(host.peek, seat)) for seat in range(len(view.seats))
        ]
        self._scores = Abreast(self._columns, (len(self._columns), 2))
        self.two_letters = TwoLetterWords()
        self._listing = Listing(column(self.two_letters), "Two-letter list", readable=True)
        self._status = Fitted("", theme.BODY, theme.SEPIA, paint.RIGHT)
        self._meaning = Fitted("", theme.NOTE, theme.SEPIA)
        self._meaning.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._earlier = Button("Earlier", lambda: self._turn_back(2), Look.LINK).enlarge()
        self._later = Button("Later", lambda: self._turn_back(-2), Look.LINK).enlarge()
        self._look_up = Button("Dictionary", books.open_dictionary, Look.LINK).enlarge()
        self._unseen = Button("Tiles not seen", books.open_unseen, Look.LINK).enlarge()
        heading = row(Fitted("SCORE SHEET", theme.GROUP_LABEL, theme.OLD_BRASS, most=1.5)).add(
            Hairline(), grow=1
        )
        heading.add(self._look_up, self._unseen, self._earlier, self._later)
        top = Folding(margins=(8, 0)).add(heading, grow=1)
        self.totals = Standings(len(view.seats))
        """For large print, in which the columns run out of sight. The board places it."""
        page = column(top.add(self._status), gap=2, margins=(14, 11, 14, 9))
        page.add(self._scores, self._listing, grow=1)
        super().__init__(page.add(row(self._meaning, margins=(8, 0))), theme.PAPER, ruled=False)
        self.setAccessibleName("Score sheet")
        self._listing.hide()
        for one in self._columns:
            # Queued, since showing a link in the middle of a layout leaves the columns uneven.
            one.resized.connect(self._turn_back, Qt.ConnectionType.QueuedConnection)
        self._clock = QTimer(self, interval=250)
        self._clock.timeout.connect(self._show_status)
        self.rescale()

    def rescale(self) -> None:
        roomy = self.height() >= theme.px(HEIGHT - 16)
        self._meaning.lines = (2 if roomy else 1, 3)
        self._meaning.updateGeometry()
        self._meaning.setVisible(is_large() or self.height() >= theme.px(SQUEEZED))

    def share_height(self, side: int) -> None:
        """Take a share of any room that the column has beyond the usual."""
        self._spare = max(0, side - theme.px(648)) * 2 // 3
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if is_large() else QSize(0, theme.px(HEIGHT) + self._spare)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height() if is_large() else theme.px(LEAST))

    def show_view(self, view: ScrabbleView) -> None:
        self._view = view
        self._look_up.setVisible(view.house.dictionary)
        self._unseen.setVisible(view.house.tile_tracking)
        for one in self._columns:
            one.back = 0
            one.show_view(view)
        lit = (seat for seat, one in enumerate(self._columns) if one.is_lit(seat))
        scores = list(map(signed, view.public.scores))
        self.totals.show_seats(view.seats, next(lit, None), scores)
        self._turn_back()
        self._show_status()

    def show_two_letter_words(self, shown: bool) -> None:
        if shown:
            self.two_letters.show_words(self._view.lexicon.two_letter_words())
            QTimer.singleShot(0, self, self._come_into_sight)
        self._listing.setVisible(shown)
        self._scores.setVisible(not shown)
        self._turn_back()

    def _come_into_sight(self) -> None:
        """In large print the sheet is below the fold."""
        for area in self.window().findChildren(QScrollArea):
            if area.isAncestorOf(self):
                area.ensureWidgetVisible(self, 0, 0)

    def explain(self, text: str) -> None:
        self._meaning.setText(text)

    def _turn_back(self, rows: int = 0) -> None:
        most = max(one.hidden_rows for one in self._columns) * self._listing.isHidden()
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
        if is_large():
            event.ignore()  # The whole column scrolls then.
            return
        self._turn_back((event.angleDelta().y() > 0) - (event.angleDelta().y() < 0))

    def _show_status(self) -> None:
        in_bag, turn = self._view.in_bag, self._host.turn
        text = f"{counted(in_bag, 'tile')} in the bag" if in_bag else "The bag is empty"
        if self._view.house.together:
            total, to_beat = sum(self._view.public.scores), self._view.house.total_to_beat()
            text = f"Together {total}{f', to beat {to_beat}' * bool(to_beat)} · {text}"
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
