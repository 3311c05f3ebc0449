"""The main window: a frame that shows one screen at a time, scaled to fit."""

from collections.abc import Callable

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QLayout, QWidget

from compendium.kit import guard, theme
from compendium.kit.layout import column, discard
from compendium.shell.parts.emblem import icon_picture
from compendium.shell.parts.screen import Screen

SMALLEST = QSize(1000, 520)


class Window(QWidget):
    closed = Signal()
    restyled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.current: Screen | None = None
        self._magnified = 1.0
        self._lens: QtWidgets.QScrollArea | None = None
        self._frame = column()
        self._frame.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._frame)
        self.setMinimumSize(SMALLEST)
        self.setWindowTitle("Parlour Compendium")
        self.setWindowIcon(icon_picture(128))
        self.resize(theme.DESIGN_WIDTH, theme.DESIGN_HEIGHT)
        QShortcut(QKeySequence("F11"), self, self.toggle_full_screen, autoRepeat=False)
        guard.watch(self)

    def rescale(self) -> None:
        self.restyled.emit()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def suit(self, size: float, *, readable_face: bool) -> None:
        whole = self.current is None or self.current.fills_window
        self._magnified = 1 if whole else size
        theme.suit_reader(self, readable_face=readable_face, size=size if whole else 1)
        self._place_screen()

    def _place_screen(self) -> None:
        """A magnified screen is larger than the window, and scrolls."""
        theme.fit_to(self, self._magnified)
        screen, magnified = self.current, self._magnified > 1
        if screen is None:
            return
        focus = screen.focusWidget()
        if magnified and self._lens is None:
            self._lens = QtWidgets.QScrollArea()
            self._lens.setAccessibleName("The screen, magnified")
            self._lens.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._frame.addWidget(self._lens)
        if self._lens:
            self._lens.setVisible(magnified)
            if magnified and self._lens.widget() is not screen:
                self._lens.setWidget(screen)
            elif not magnified and self._lens.widget() is screen:
                self._lens.takeWidget()
        if magnified:
            screen.resize(self.size() * self._magnified)
        elif self._frame.indexOf(screen) < 0:
            self._frame.addWidget(screen)
        screen.show()
        if focus and focus.isVisible() and not focus.hasFocus():
            focus.setFocus()
            if self._lens and magnified:
                self._lens.ensureWidgetVisible(focus)

    def fit_to_screen(self) -> None:
        """Take the whole screen but for its task bar, since the board is the screen."""
        self.resize(self.screen().availableSize())
        self.setWindowState(self.windowState().WindowMaximized)
        theme.fit_to(self)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ self.windowState().WindowFullScreen)

    def put(self, screen: Screen) -> None:
        if self.current:
            self.current.leave()
            if self._lens and self._lens.takeWidget():
                self.current.setParent(self)
            self._frame.removeWidget(self.current)
            discard(self.current)
        self.current = screen
        # It was built to the last screen's scale and face, so must be in the window to be refitted.
        screen.setParent(self)
        self._magnified = 1 if screen.fills_window else self._magnified
        self._place_screen()
        screen.lower()
        screen.setFocus()
        guard.meanings_changed()

    def once_safe(self, leave: Callable[[], object]) -> None:
        """Do what takes the screen away, but ask first if something typed on it would be lost."""
        if not (self.current and self.current.asks_before(leave)):
            leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current and self.current.asks_before(self.close):
            event.ignore()
            return
        if self.current:
            self.current.leave()
        self.closed.emit()
