"""One sentence on whose turn it is and what they can do, and the buttons that do it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import agreeing
from compendium.engine.viewpoint import Viewpoint
from compendium.kit import guard, paint, theme
from compendium.kit.board import Action
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import is_large
from compendium.kit.layout import column, keeping_focus, put_away, row
from compendium.kit.surfaces import Card, Slip
from compendium.kit.text import Prose, announce
from compendium.kit.tokens import Badge
from compendium.shell.screens.table.choices import Choices


class _Sentence(Prose):
    """Two lines of heading, or smaller where a long name needs it. Its height never changes."""

    def _height(self) -> int:
        """In large print, a narrow column needs a third line."""
        lines = 2 + (is_large() and self.width() < theme.px(230 * theme.text_size()))
        return theme.px(max(68, lines * 1.22 * theme.heading(26).enlarged().size))

    def resizeEvent(self, event: object) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), self._height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._height())

    def heightForWidth(self, width: int) -> int:
        return self._height()

    def paintEvent(self, event: QPaintEvent) -> None:
        kind = theme.heading(26).enlarged()
        with paint.painting_scaled(self) as (painter, rect):
            paint.paragraph(painter, rect, self.text(), kind, theme.INK, paint.LEFT, least=12)


class Prompt(Card):
    said = Signal(str)
    """A new sentence, as a screen reader should give it."""

    def __init__(self, picture: QWidget | None, hand: QWidget | None, seen: Viewpoint) -> None:
        self._seen = seen
        self.sentence = _Sentence()
        self.main: Button | None = None
        self._badge = Badge(None, 58)
        self._rows = Choices(54), Choices(38)
        self._hint_words = Prose("", theme.NOTE)
        self._hint_button = Button("Do that", lambda: None, Look.LINK).enlarge()
        self._hint = Slip(
            row(margins=(12, 6)).add(self._hint_words, grow=1).add(self._hint_button), lit=True
        )
        self._meaning: object = None
        words = row(picture or self._badge, gap=14, margins=(4, 0)).add(self.sentence, grow=1)
        super().__init__(
            column(
                words,
                *filter(None, [hand]),
                self._hint,
                *self._rows,
                gap=3,
                margins=(20, 15, 20, 16),
            )
        )
        self.setAccessibleName("Prompt")
        self._hint.hide()
        self._rows[1].hide()

    def ask(
        self,
        token: str | None,
        sentence: str,
        first: Sequence[Action],
        second: Sequence[Action],
        moment: object,
    ) -> None:
        """`moment` is anything that changes when the same words would come to mean another move."""
        self.show()
        self._badge.set_token(token)
        sentence = agreeing(sentence, self._seen.seats)
        if sentence != self.sentence.text():
            self.sentence.setText(sentence)
            main = f" Main button: {first[0].label}." if first and first[0].top else ""
            self.said.emit(sentence + main)
        meaning = (moment, token)
        if meaning != self._meaning:
            guard.meanings_changed()
            self._drop_hint()
            self._meaning = meaning
        has_main = bool(first) and first[0].top
        with keeping_focus(self):
            self._rows[0].offer(first, main=has_main)
            self._rows[1].offer(second)
        self.main = self._rows[0].buttons[0] if has_main else None
        # Once it has been needed the row keeps its place, so that nothing jumps about.
        if second or token is None:
            self._rows[1].setVisible(bool(second))

    def rest(self) -> None:
        """A move is being acted out, so the buttons mean nothing for now."""
        self._drop_hint()
        for button in (*self._rows[0].buttons, *self._rows[1].buttons):
            button.set_why_not("Just a moment.")

    def narrate(self, sentence: str, token: str | None) -> None:
        self.show()
        self.sentence.setText(agreeing(sentence, self._seen.seats))
        self._badge.set_token(token)

    def forget(self) -> None:
        """Wipe every word, since any might have been a secret."""
        self._drop_hint()
        self.sentence.clear()
        self.said.emit("")
        for choices in self._rows:
            choices.offer(())
        self.main = self._meaning = None

    def put_away(self) -> None:
        self.forget()
        put_away(self)

    def show_hint(self, words: str, label: str = "", follow: Callable[[], object] = str) -> None:
        words = agreeing(words, self._seen.seats)
        self._hint_words.setText(words)
        self._hint_button.set_label(label)
        self._hint_button.setVisible(bool(label))
        self._hint_button.action = follow
        self._hint.show()
        announce(self, words)

    def _drop_hint(self) -> None:
        self._hint_words.clear()
        self._hint.hide()
