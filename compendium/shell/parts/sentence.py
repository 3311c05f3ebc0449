"""A sentence that is put together by pressing its parts, and choosing from short lists."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from compendium.engine.seats import tidy_text
from compendium.engine.written.vocabulary import CALL, Count, Word
from compendium.engine.written.wording import Piece, joined
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.buttons import RING_ROOM, Button, Look, Pressable
from compendium.kit.fields import Stepper, TextField
from compendium.kit.layout import STRETCH, Flow, column, holding, row
from compendium.kit.surfaces import Scroll, Slip
from compendium.kit.text import Prose, announce
from compendium.kit.toast import explaining

T = TypeVar("T")
SHORT_LIST = 12
_ARROW = 24
_UNTIL_LAID_OUT_MS = 40


def _type() -> theme.Type:
    return theme.Type(21, 600).enlarged()


def _size(text: str, more: float) -> QSize:
    width, height = paint.text_width(text, _type()) + more, 1.9 * _type().size + 2 * RING_ROOM
    return QSize(theme.px(width + 1), theme.px(height))


class _Word(QWidget):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def sizeHint(self) -> QSize:
        return _size(self._text, 6 * self._text[0].isalnum())

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            paint.words(painter, rect, self._text, _type())


class _Part(Pressable):
    """A part that can be changed. One that goes without saying is paler."""

    def __init__(self, piece: Piece, open_it: Callable[[], object], *, is_open: bool) -> None:
        super().__init__(f"{piece.asks} {piece.text}", open_it)
        self._piece, self._is_open = piece, is_open
        self.setProperty("large_print", True)

    def reword(self, piece: Piece) -> None:
        self._piece = piece
        self.setAccessibleName(f"{piece.asks} {piece.text}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return _size(self._piece.text, 2 * RING_ROOM + 16 + _ARROW)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        ink = theme.SEPIA if self._piece.goes_without_saying else theme.NAVY
        if self._is_open:
            paint.box(painter, rect, theme.BAIZE, None, self.radius)
            ink = theme.PAPER
        elif self._piece.goes_without_saying:
            paint.dashed_box(painter, rect, theme.EDGE, self.radius)
        else:
            paint.box(painter, rect, self.warm(theme.LAMPLIGHT), theme.BRASS, self.radius)
        words = rect.adjusted(10, 0, -_ARROW - 4, 0)
        paint.words(painter, words, self._piece.text, _type(), ink, paint.LEFT, 14)
        draw_icon(painter, "down", QRectF(words.topRight(), rect.bottomRight()).center(), ink, 18)


class Sentence(QWidget, Generic[T]):
    """The choices for the part that was last pressed lie below it."""

    def __init__(
        self,
        value: T,
        pieces: Callable[[T], Iterable[Piece]],
        additions: Callable[[T], Iterable[Piece]] = lambda value: (),
    ) -> None:
        """`additions` are the parts that could be added, each as a list to choose from."""
        super().__init__()
        self.value, self._pieces, self._additions = value, pieces, additions
        self._parts: list[Pressable] = []
        self._open: int | None = None
        self._field: Stepper | TextField | None = None
        self._take_text: Callable[[], None] = lambda: None
        self._line, self._chooser = Flow(gap=0), column(gap=6)
        self._slip = Slip(column(holding(self._line), margins=(14, 10)))
        page = column(self._slip, self._chooser, STRETCH, gap=12)
        self._scroll = Scroll(page, "The sentence, and its choices")
        self.setLayout(column(self._scroll))
        self.show_choices(None)

    @property
    def words(self) -> str:
        return joined(self._pieces(self.value))

    def _changeable(self) -> list[Piece]:
        return [piece for piece in self._pieces(self.value) if piece.asks] + list(
            self._additions(self.value)
        )

    def _spell_out(self) -> None:
        widgets: list[QWidget] = []
        self._parts = []
        for piece in self._pieces(self.value):
            if piece.asks:
                number = len(self._parts)
                opener = partial(self.show_choices, number, focus=True)
                self._parts.append(_Part(piece, opener, is_open=number == self._open))
                widgets.append(self._parts[-1])
            elif piece.text != ".":
                widgets += map(_Word, piece.text.split())
        for piece in self._additions(self.value):
            opener = partial(self.show_choices, len(self._parts), focus=True)
            self._parts.append(
                Button(piece.text, opener, Look.ADD, icon="plus", height=40).enlarge()
            )
            widgets.append(self._parts[-1])
        self._line.refill(*widgets)
        self._slip.setAccessibleName(self.words)

    def show_choices(self, number: int | None, *, focus: bool = False) -> None:
        """For one of the parts that can be changed, counted from 0."""
        by_keys = focus and any(part.hasFocus() for part in self._parts)
        if not self.commit():
            return
        self._open, self._field = number, None
        self._spell_out()
        if number is None:
            hint = "Press any part of the sentence to change it."
            self._chooser.refill(Prose(hint, theme.Type(17, italic=True), theme.SEPIA))
            return
        piece = self._changeable()[number]
        if isinstance(piece.blank, Count | Word):
            self._ask(piece)
            self._offer_field(piece, piece.blank)
        else:
            self._offer_list(piece, piece.blank or {}, focus=by_keys, whole=not piece.ranked)

    def _ask(self, piece: Piece) -> None:
        self._chooser.refill(Prose(piece.asks, theme.heading(22), theme.RED))
        QTimer.singleShot(_UNTIL_LAID_OUT_MS, self, self._bring_choices_into_sight)

    def _bring_choices_into_sight(self) -> None:
        """In large print, the sentence alone can fill the room."""
        foot = self._slip.geometry().bottom()
        if foot + theme.px(80) > self._scroll.height():
            self._scroll.verticalScrollBar().setValue(foot)

    def _offer_list(
        self, piece: Piece, options: Mapping[Any, str], *, focus: bool, whole: bool
    ) -> None:
        whole |= len(options) <= SHORT_LIST + 4
        chips = [
            Button(words[:1].upper() + words[1:], partial(self._choose, piece, option), Look.CHIP)
            .choose(option == piece.value and type(option) is type(piece.value))
            .enlarge()
            for at, (option, words) in enumerate(options.items())
            if whole or at < SHORT_LIST or option in (piece.value, None, CALL)
        ]
        more = partial(self._offer_list, piece, options, focus=True, whole=True)
        chips += [] if whole else [Button("More…", more, Look.ADD, icon="plus").enlarge()]
        self._ask(piece)
        self._chooser.add(holding(Flow(*chips)))
        if focus and chips:
            chosen = next((chip for chip in chips if chip.isChecked()), chips[0])
            chosen.show()
            chosen.setFocus()

    def _offer_field(self, piece: Piece, blank: Count | Word) -> None:
        def take(value: int | str) -> None:
            if isinstance(self._field, Stepper):
                self._field.set_value(int(value))
            self._take(piece.change(value))

        if isinstance(blank, Count):
            limits = blank.low, blank.high
            self._field = Stepper(piece.asks, piece.value, limits, blank.step, blank.unit, take)
            self._field.field.enlarge()
            typed: QLineEdit = self._field.field
            self._chooser.add(row(self._field, STRETCH))
        else:
            self._field = typed = TextField(piece.asks).enlarge()
            typed.setText(piece.value)
            self._take_text = lambda: take(tidy_text(typed.text(), "That", blank.longest))
            typed.textEdited.connect(lambda text: self._reword(piece.change(text[: blank.longest])))
            typed.editingFinished.connect(self.commit)
            self._chooser.add(typed)
        typed.returnPressed.connect(self._finish_typing)
        self._field.show()
        typed.setFocus()
        typed.selectAll()

    def _finish_typing(self) -> None:
        number = self._open or 0
        if self.commit():
            self.show_choices(None)
            self._focus_on(number)

    def commit(self) -> bool:
        """Take in anything that is still being typed. False if it was refused."""
        if isinstance(self._field, Stepper):
            return self._field.commit()
        with explaining(self):
            if self._field and self._field.isModified():
                self._take_text()
                self._field.setModified(False)
            return True
        return False

    def _reword(self, value: T) -> None:
        """The parts stay where they are, since a click on one may be what ends the typing."""
        pieces = (piece for piece in self._pieces(value) if piece.asks)
        for part, piece in zip(self._parts, pieces, strict=False):
            if isinstance(part, _Part):
                part.reword(piece)

    def _take(self, value: T) -> None:
        self.value = value
        self._reword(value)
        self._slip.setAccessibleName(self.words)
        announce(self, self.words)

    def _choose(self, piece: Piece, option: object) -> None:
        number, by_keys = self._open or 0, self.isAncestorOf(self.window().focusWidget())
        self._take(piece.change(option))
        # An example is no use where words are typed, so those are asked for at once.
        untyped = (
            at
            for at, one in enumerate(self._changeable())
            if piece.ranked and isinstance(one.blank, Word) and one.value == one.blank.default
        )
        self.show_choices(next(untyped, None))
        self._scroll.verticalScrollBar().setValue(0)
        if by_keys and self._open is None:
            self._focus_on(number)

    def _focus_on(self, number: int) -> None:
        part = self._parts[min(number, len(self._parts) - 1)]
        part.show()
        part.setFocus()
