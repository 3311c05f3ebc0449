"""The log: every suggestion and who answered it, newest first."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import listed
from compendium.kit import paint, theme
from compendium.kit.large_print import Printed, wrapped, zoomed
from compendium.kit.layout import STRETCH, column, discard, holding, in_rows
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Prose
from compendium.kit.tokens import draw_badge
from compendium_games.cluedo.board import pictures
from compendium_games.cluedo.board.cards import CardPicture, heading
from compendium_games.cluedo.rules.state import Enquiry
from compendium_games.cluedo.rules.view import CluedoView


def _silence(view: CluedoView, enquiry: Enquiry) -> str:
    """It proves less while there are cards that nobody holds."""
    lying = view.uncollected + sum(view.public.held) - sum(enquiry.held)
    return f"No answer, with {lying} uncollected" if lying else "Nobody could show a card"


def wrong_accusations(view: CluedoView) -> list[str]:
    return [
        f"{view.seats[wrong.seat].name} wrongly accused {view.edition.tell(wrong.theory)}."
        for wrong in view.public.wrong
    ]


def _shown_to_everyone(view: CluedoView) -> list[str]:
    shown: dict[str, list[str]] = {}
    for glimpse, card in view.sightings:
        if glimpse.seat is None and glimpse.holder is not None:
            shown.setdefault(view.seats[glimpse.holder].name, []).append(view.edition.name(card))
    return [f"{name} showed everyone {listed(cards)}." for name, cards in shown.items()]


def _reply(view: CluedoView, number: int) -> tuple[str, str]:
    """Who could not help, and who did."""
    enquiry, card = view.public.enquiries[number], view.shown[number]
    if enquiry.shower is None:
        return "", _silence(view, enquiry)
    awaited = view.public.stage == "showing" and enquiry is view.public.enquiries[-1]
    deed = f"{'must show' if awaited else 'showed'} {view.edition.name(card) if card else 'a card'}"
    passed = listed(view.seats[seat].name for seat in enquiry.passed)
    return passed and f"{passed} could not help", f"{view.seats[enquiry.shower].name} {deed}"


def _in_full(view: CluedoView, number: int) -> str:
    enquiry = view.public.enquiries[number]
    asked = f"{view.seats[enquiry.seat].name} suggested {view.edition.tell(enquiry.theory)}"
    return f"Suggestion {number + 1}: {'. '.join(filter(None, (asked, *_reply(view, number))))}."


class Entry(QWidget):
    """A suggestion in a few lines."""

    usual_height = 108

    def __init__(self, view: CluedoView, number: int) -> None:
        super().__init__()
        self.view, self.number = view, number
        self.enquiry, self.card = view.public.enquiries[number], view.shown[number]
        self.passes, self.answer = _reply(view, number)
        self.setAccessibleName(_in_full(view, number))
        self.setProperty("large_print", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px((self.usual_height + 20 * bool(self.passes)) * theme.text_size()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect), zoomed(painter, rect) as room:
            self.draw(painter, paint.inset(room, 1))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, theme.PAPER, theme.RULE, 8)
        self.draw_heading(painter, rect, self.view.seats[self.enquiry.seat].name)
        for place, card in enumerate(self.enquiry.theory):
            thumb = QRectF(9 + 41 * place, 33, 39, 44)
            pictures.draw_card_picture(painter, card, thumb)
            paint.box(painter, thumb, None, theme.INK, 0, 0.6)
            seen = card == self.card
            if seen:
                paint.box(painter, paint.inset(thumb, 1), None, theme.RED, 0, 3)
            line = QRectF(137, 30 + 16.5 * place, rect.width() - 140, 16)
            kind, colour = (theme.bold(15), theme.RED) if seen else (theme.Type(15), theme.INK)
            paint.words(painter, line, self.view.edition.title(card), kind, colour, paint.LEFT, 12)
        self.draw_reply(painter, QRectF(9, 81, rect.width() - 14, 22))

    def draw_heading(self, painter: QPainter, rect: QRectF, words: str) -> None:
        draw_badge(painter, self.view.seats[self.enquiry.seat].token, QPointF(20, 18), 23)
        line = QRectF(37, 7, rect.width() - 44, 22)
        number = str(self.number + 1)
        taken = paint.words(painter, line, number, theme.bold(14), theme.OLD_BRASS, paint.RIGHT)
        line.adjust(0, 0, -taken - 4, 0)
        paint.words(painter, line, words, theme.heading(18), theme.INK, paint.LEFT, 13)

    def draw_reply(self, painter: QPainter, line: QRectF) -> None:
        if self.passes:
            # Where the names are many or long, they matter more than the words after them.
            fits = paint.text_width(self.passes, theme.Type(13)) < line.width()
            names = ", ".join(self.view.seats[seat].name for seat in self.enquiry.passed)
            passes = self.passes if fits else f"Not {names}"
            paint.words(painter, line, passes, theme.NOTE, theme.SEPIA, paint.LEFT, 12)
            line = line.translated(0, 20)
        colour = theme.RED if self.enquiry.shower is None else theme.INK
        paint.words(painter, line, self.answer, theme.bold(15), colour, paint.LEFT, 12)


class _Latest(Entry):
    """The last suggestion in full."""

    usual_height = 186

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, theme.LAMPLIGHT, theme.BRASS, 8)
        self.draw_heading(painter, rect, f"{self.view.seats[self.enquiry.seat].name} suggested")
        width = (rect.width() - 8) / 3
        for place, card in enumerate(self.enquiry.theory):
            face = QRectF(7 + place * width, 35, width - 4, 116)
            frame = pictures.draw_card(painter, self.view.edition, card, face)
            if card == self.card:
                pictures.draw_tag(painter, frame, "Shown")
        self.draw_reply(painter, QRectF(9, 158, rect.width() - 14, 22))


class _Brief(Printed):
    """A suggestion in words alone, under the number that the notebook gives it."""

    _NUMBER = 30

    def __init__(self, view: CluedoView, number: int) -> None:
        super().__init__()
        enquiry, self._number = view.public.enquiries[number], number + 1
        cards = ", ".join(map(view.edition.title, enquiry.theory))
        self._question = f"{view.seats[enquiry.seat].name}: {cards}"
        self._reply = ". ".join(filter(None, _reply(view, number))) + "."
        self.setAccessibleName(_in_full(view, number))

    def _lines(self, width: float) -> list[tuple[str, theme.Type]]:
        room = width / theme.text_size() - self._NUMBER
        texts = (self._question, theme.bold(15)), (self._reply, theme.NOTE)
        return [(line, kind) for text, kind in texts for line in wrapped(text, kind, room)]

    def height_at(self, width: float) -> float:
        return (18 * len(self._lines(width)) + 2) * theme.text_size()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        with zoomed(painter, rect) as room:
            tab = QRectF(0, 1, self._NUMBER - 6, 18)
            paint.box(painter, tab, theme.SKY, None, 4)
            paint.words(painter, tab, str(self._number), theme.bold(14), theme.NAVY, least=11)
            for row, (words, kind) in enumerate(self._lines(rect.width())):
                line = QRectF(self._NUMBER, 1 + 18 * row, room.width() - self._NUMBER, 18)
                paint.words(painter, line, words, kind, theme.INK, paint.LEFT)


def _cast(view: CluedoView) -> QWidget:
    """What stands in the log's place until the first suggestion."""
    public = view.public
    advice = "No suggestions yet. Press your own name at any time to see your cards."
    page = column(Prose(advice, theme.ASIDE, theme.SEPIA), gap=6)
    groups = {"The victim": (public.victim,)} if public.victim else {}
    for title, kind in (
        *groups.items(),
        *zip(("The suspects", "The weapons"), public.kinds, strict=False),
    ):
        cards = [CardPicture(view.edition, card, 120) for card in kind]
        page.add(column(heading(title), in_rows(cards, 3), gap=0))
    return holding(page)


class Log(Scroll):
    def __init__(self, view: CluedoView, *, brief: bool = False) -> None:
        """A `brief` one is for reading beside the notebook."""
        self._list = column(gap=3)
        self._kinds: Sequence[Callable[[CluedoView, int], QWidget]] = (
            (_Brief, _Brief) if brief else (Entry, _Latest)
        )
        self._entries: list[QWidget] = []
        self._shown: tuple[object, ...] = ()
        self._empty = QWidget() if brief else _cast(view)
        self._news = Prose("", theme.Type(14), theme.SEPIA)
        page = column(self._news, self._empty, self._list, STRETCH, gap=4)
        super().__init__(page, "Log in brief" if brief else "Log", readable=True)

    def show_view(self, view: CluedoView) -> None:
        """Only the entries that would read differently are made afresh."""
        enquiries = view.public.enquiries
        kinds = [self._kinds[0]] * (len(enquiries) - 1) + [self._kinds[1]]
        awaited = view.public.stage == "showing"
        lines = [
            (view.seats, enquiry, card, kind, awaited and enquiry is enquiries[-1])
            for enquiry, card, kind in zip(enquiries, view.shown, kinds, strict=False)
        ]
        while len(self._entries) > len(lines):
            self._drop(self._entries.pop())
        for number, line in enumerate(lines):
            if number == len(self._entries):
                self._entries.append(kinds[number](view, number))
                self._list.insertWidget(0, self._entries[-1])
            elif line != self._shown[number]:
                stale, self._entries[number] = self._entries[number], kinds[number](view, number)
                self._list.replaceWidget(stale, self._entries[number])
                self._drop(stale)
        self._shown = tuple(lines)
        self._empty.setVisible(not lines)
        news = [*wrong_accusations(view), *_shown_to_everyone(view)]
        self._news.setText("\n".join(news))
        self._news.setVisible(bool(news))

    def _drop(self, entry: QWidget) -> None:
        entry.setAccessibleName("")
        self._list.removeWidget(entry)
        discard(entry)
