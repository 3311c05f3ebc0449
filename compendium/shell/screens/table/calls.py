"""The family's rules at the table: a button for each call, and a ribbon when any rule acts."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Remark
from compendium.engine.written.book import Book
from compendium.engine.written.rule import Rule
from compendium.kit import guard, paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import Flow, holding, row
from compendium.kit.text import Prose
from compendium.shell.parts.sheet import Sheet
from compendium.shell.screens.table.conductor import Conductor

MOST_ON_THE_RIBBON = 3


class Calls(QWidget):
    def __init__(self, screen: QWidget, conductor: Conductor) -> None:
        super().__init__()
        self._screen, self._conductor = screen, conductor
        self._shown: list[Rule] = []
        self._buttons = Flow()
        self.setLayout(self._buttons)
        self.hide()

    def refresh(self) -> None:
        seen, book = self._conductor.viewpoint, self._conductor.viewpoint.house.ours
        if not isinstance(book, Book) or seen.turn is None:
            self.hide()
            return
        calls = [rule for rule in book.awake.values() if rule.is_call]
        if calls != self._shown:
            self._shown = calls
            self._buttons.refill(
                *(
                    Button(
                        book.wording.title(rule), partial(self._ask, rule), Look.BAR, icon="people"
                    ).enlarge()
                    for rule in calls
                )
            )
        for button in self.findChildren(Button):
            button.set_why_not("There is a choice to be made first." if seen.asking else None)
        self.setVisible(bool(calls))

    def _ask(self, rule: Rule) -> None:
        conductor, seen = self._conductor, self._conductor.viewpoint
        conductor.hide_secrets()
        assert seen.house.ours
        wording = seen.house.ours.wording
        sheet = Sheet(self._screen, rule.name or "A call", 720)

        def call(seat: int) -> None:
            guard.insist(guard.Stake.COST)
            conductor.call(rule.id, seat)
            sheet.dismiss()

        chips = [
            Button(seat.name, partial(call, n), Look.CHIP, token=seat.token, height=46).enlarge()
            for n, seat in enumerate(seen.seats)
            if seen.view().is_playing(n)
        ]
        sheet.body.add(Prose(wording.sentence(rule), theme.Type(18)))
        sheet.body.add(
            Prose("If everyone agrees, who is it for?", theme.bold(18)), holding(Flow(*chips))
        )
        sheet.open()


class Ribbon(QWidget):
    """It lies across the foot of the board for a few seconds, and takes no clicks."""

    def __init__(self, screen: QWidget, board: QWidget) -> None:
        super().__init__(screen)
        self._board, self._lines = board, list[str]()
        self._words = Prose("", theme.bold(19), theme.INK, paint.CENTRE)
        self.setLayout(row(self._words, margins=(26, 14)))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.wipe)
        board.installEventFilter(self)
        self.hide()

    def tell(self, remark: Remark) -> None:
        self._lines = [*self._lines, remark.text][-MOST_ON_THE_RIBBON:]
        self._words.setText("\n".join(self._lines))
        self._place()
        self.show()
        self._timer.start(2500 + 50 * len(remark.text))

    def rescale(self) -> None:
        """The next player may have larger print, which its words have yet to take up."""
        QTimer.singleShot(0, self, self._place)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._lines:
            self._place()
        return False

    def _place(self) -> None:
        room = self._board.geometry()
        width = room.width() * 7 // 10
        height = min(self.heightForWidth(width), room.height() // 2)
        top = room.top() + room.height() * 5 // 6 - height
        self.setGeometry(room.center().x() - width // 2, top, width, height)

    def wipe(self) -> None:
        self._lines = []
        self._words.clear()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            paint.card(painter, paint.inset(rect, 4), theme.LAMPLIGHT, ruled=False)
            paint.box(painter, paint.inset(rect, 8), None, theme.RED, 7, 2)
