"""A card laid over the screen, for what is not ordinary play: the rulebook, a pause, a warning."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from compendium.kit import guard, paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import TextField
from compendium.kit.layout import STRETCH, column, discard, row
from compendium.kit.reflow import Page
from compendium.kit.surfaces import Card
from compendium.kit.text import Label, Prose, call_it_a_dialog


class Overlay(QWidget):
    """Covers a screen, which takes no clicks or keys meanwhile. Esc closes it.

    A screen that has a `covered_by` method is told.
    """

    shown = Signal()
    closed = Signal()
    escaped = Signal()

    def __init__(self, screen: QWidget, name: str) -> None:
        self._covered = [
            child for child in screen.children() if isinstance(child, QWidget) and child.isEnabled()
        ]
        self._focus = screen.focusWidget()
        super().__init__()
        call_it_a_dialog(self)
        self.setParent(screen)
        self._screen = screen
        self.main: Button | None = None
        """What the space bar presses. Leave it unset where a stray press would do harm."""
        self.agree: Button | None = None
        """What Enter presses, where there is no `main`."""
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setGeometry(screen.rect())
        screen.installEventFilter(self)

    @property
    def has_unkept_work(self) -> bool:
        """Whether closing the window would lose something that was typed or chosen here."""
        return False

    def open(self) -> None:
        guard.meanings_changed()
        if covered_by := getattr(self._screen, "covered_by", None):
            covered_by(self)
        self.show()
        self.shown.emit()
        self.setFocus()
        for widget in self._covered:
            widget.setEnabled(False)

    def dismiss(self) -> None:
        if self.isHidden():
            return
        still_there = self._screen.findChildren(QWidget)
        for widget in self._covered:
            if widget in still_there:
                widget.setEnabled(True)
        focus = self._focus if self._focus in still_there else None
        (focus if focus and focus.isVisible() else self._screen).setFocus()
        discard(self)
        guard.meanings_changed()
        self.closed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
            self.escaped.emit()
        elif event.key() == Qt.Key.Key_Space and self.main:
            self.main.click()
        elif is_enter and self.hasFocus() and (button := self.main or self.agree):
            button.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            # Under a magnified sheet, a table has no room to be laid out properly.
            painter.fillRect(
                self.rect(), theme.faded(theme.SHADOW, 1 if theme.is_magnified() else 0.6)
            )


class Sheet(Overlay):
    """Fill `body`, then call `open`."""

    def __init__(
        self, screen: QWidget, title: str, width: int = 560, *, tall: bool = False
    ) -> None:
        super().__init__(screen, title)
        self._width, self._is_tall = width, tall
        close = Button("", self.dismiss, Look.BARE, icon="x", name="Close")
        heading = row().add(Label(title, theme.heading(26)), grow=1).add(close)
        self.body = column(gap=10)
        self.page = Page(self.body, title)
        self._frame = column(heading, gap=10).add(self.page, grow=1)
        self._card = Card(self._frame)
        self._spacing = column(STRETCH, row(STRETCH, self._card, STRETCH, gap=0), STRETCH, gap=0)
        self.setLayout(self._spacing)
        self.rescale()

    def rescale(self) -> None:
        """Magnified, it has the whole window, and no room to spare for margins."""
        magnified = theme.is_magnified()
        margins = (16, 10, 14, 14) if magnified else (28, 18, 28, 24)
        self._frame.set_margins(margins)
        self._spacing.set_margins(2 if magnified else 12)
        widest = self.width() - 2 * self._spacing.contentsMargins().left()
        self._card.setFixedWidth(min(theme.px(self._width), widest))
        for place in range(3):
            self._spacing.setStretch(place, (place == 1) == (self._is_tall or magnified))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def then(self, action: Callable[[], object]) -> Callable[[], None]:
        """An action that closes the sheet first."""

        def close_and_act() -> None:
            self.dismiss()
            action()

        return close_and_act


def ask_twice(screen: QWidget, question: str, yes: str, action: Callable[[], object]) -> Sheet:
    sheet = Sheet(screen, "Are you sure?")
    agree = Button(yes, guard.careful(guard.Stake.COST, sheet.then(action)), Look.MAIN)
    refuse = Button("No, go back", sheet.dismiss, height=54)
    sheet.body.add(Prose(question, theme.Type(18)), row().add(agree, grow=3).add(refuse, grow=2))
    sheet.open()
    return sheet


def ask_for_text(
    screen: QWidget,
    title: str,
    example: str,
    yes: str,
    action: Callable[[str], object],
    text: str = "",
) -> Sheet:
    """If `action` refuses the text, the sheet stays open with what was typed."""
    sheet, field = Sheet(screen, title), TextField(title, example)

    def submit() -> None:
        action(field.text())
        sheet.dismiss()

    agree = Button(yes, submit, Look.MAIN)
    field.setText(text)
    field.selectAll()
    field.returnPressed.connect(agree.click)
    sheet.body.add(field, agree)
    sheet.open()
    field.setFocus()
    return sheet
