"""The log: every suggestion and who answered it, newest first."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.layout import STRETCH, column, discard, holding
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Label, group_label
from compendium.kit.tokens import draw_badge
from compendium_games.cluedo.board import pictures
from compendium_games.cluedo.board.cards import CardPicture, in_rows
from compendium_games.cluedo.rules.commentary import answer
from compendium_games.cluedo.rules.state import Enquiry
from compendium_games.cluedo.rules.view import CluedoView


def _silence(view: CluedoView, enquiry: Enquiry) -> str:
    """In 1944, it proves less while there are cards that nobody holds."""
    lying = view.uncollected + sum(view.table.held) - sum(enquiry.held)
    return f"No answer, with {lying} uncollected" if lying else "Nobody could show a card"


class _Entry(QWidget):
    def __init__(self, view: CluedoView, number: int) -> None:
        super().__init__()
        self._view, self._number = view, number
        self._enquiry = enquiry = view.table.enquiries[number]
        self.card = view.shown[number]
        asked = f"{view.seats[enquiry.seat].name} suggested {view.edition.tell(enquiry.theory)}."
        which = f" It was {view.edition.name(self.card)}." if self.card else ""
        reply = answer(enquiry.passed, enquiry.shower, view.seats)
        self.setAccessibleName(f"Suggestion {number + 1}: {asked} {reply}{which}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(96))

    def paintEvent(self, event: QPaintEvent) -> None:
        view, enquiry = self._view, self._enquiry
        with paint.painting_scaled(self) as (painter, rect):
            paint.box(painter, paint.inset(rect, 1), theme.PAPER, theme.RULE, 8)
            draw_badge(painter, view.seats[enquiry.seat].token, QPointF(19, 16), 22)
            line = QRectF(35, 5, rect.width() - 43, 22)
            taken = paint.words(
                painter, line, str(self._number + 1), theme.bold(14), theme.OLD_BRASS, paint.RIGHT
            )
            asker = view.seats[enquiry.seat].name
            paint.words(
                painter,
                line.adjusted(0, 0, -taken - 4, 0),
                asker,
                theme.heading(17),
                align=paint.LEFT,
            )
            for place, card in enumerate(enquiry.theory):
                pictures.draw_card_picture(painter, card, QRectF(8 + 37 * place, 30, 35, 35))
            for place, card in enumerate(enquiry.theory):
                line = QRectF(124, 25 + 15 * place, rect.width() - 130, 15)
                seen = card == self.card
                title = view.edition.title(card) + " (shown)" * seen
                kind, colour = (
                    theme.Type(14, 700 if seen else 400),
                    theme.RED if seen else theme.INK,
                )
                paint.words(painter, line, title, kind, colour, paint.LEFT, 11)
            self._draw_answer(painter, QRectF(8, 71, rect.width() - 16, 21))

    def _draw_answer(self, painter: QPainter, line: QRectF) -> None:
        seats, enquiry = self._view.seats, self._enquiry
        if enquiry.shower is None:
            paint.words(
                painter, line, _silence(self._view, enquiry), theme.bold(14), theme.RED, paint.LEFT
            )
            return
        for seat in (*enquiry.passed, enquiry.shower):
            centre = QPointF(line.left() + 10, line.center().y())
            draw_badge(painter, seats[seat].token, centre, 19)
            if seat != enquiry.shower:
                slash = QPointF(8, -8)
                for colour, width in ((theme.PAPER, 4), (theme.INK, 2)):
                    paint.stroke(painter, centre - slash, centre + slash, colour, width)
            line.setLeft(line.left() + 22)
        words = f"{seats[enquiry.shower].name} showed a card"
        paint.words(painter, line, words, theme.Type(14), theme.SEPIA, paint.LEFT, 12)


def _cast(view: CluedoView) -> QWidget:
    """What stands in the log's place until the first suggestion."""
    advice = "Every suggestion will be listed here. Press your own name to see your cards."
    page = column(Label(advice, theme.ASIDE, theme.SEPIA), gap=2)
    for title, kind in zip(("The suspects", "The weapons"), view.table.kinds, strict=False):
        cards = [CardPicture(view.edition, card, 114) for card in kind]
        page.add(group_label(title), in_rows(cards, 3))
    return holding(page)


class Log(Scroll):
    def __init__(self, view: CluedoView) -> None:
        self._list = column(gap=3)
        self._entries: list[_Entry] = []
        self._shown: tuple[object, ...] = ()
        self._empty = _cast(view)
        super().__init__(column(self._empty, self._list, STRETCH, gap=0), "Log", readable=True)

    def show_view(self, view: CluedoView) -> None:
        """Only the entries that would read differently are made afresh."""
        lines = [(view.seats, *line) for line in zip(view.table.enquiries, view.shown, strict=True)]
        while len(self._entries) > len(lines):
            self._drop(self._entries.pop())
        for number, line in enumerate(lines):
            if number == len(self._entries):
                self._entries.append(_Entry(view, number))
                self._list.insertWidget(0, self._entries[-1])
            elif line != self._shown[number]:
                stale, self._entries[number] = self._entries[number], _Entry(view, number)
                self._list.replaceWidget(stale, self._entries[number])
                self._drop(stale)
        self._shown = tuple(lines)
        self._empty.setVisible(not lines)

    def _drop(self, entry: _Entry) -> None:
        entry.setAccessibleName("")
        self._list.removeWidget(entry)
        discard(entry)
