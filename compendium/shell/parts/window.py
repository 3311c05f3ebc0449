"""The main window: a frame that shows one screen at a time, scaled to fit."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from compendium.kit import guard, theme
from compendium.kit.art import forget_pictures
from compendium.kit.layout import discard
from compendium.shell.parts.emblem import icon_picture
from compendium.shell.parts.screen import Screen

SMALLEST = QSize(1000, 520)
"""On a screen without display scaling."""
SETTLING_MS = 150


class _Snapshot(QWidget):
    """Stands in for the screen while the window's edge is dragged, since stretching is cheap."""

    def __init__(self, window: QWidget, screen: QWidget) -> None:
        super().__init__(window)
        self._picture = screen.grab()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._picture)


class Window(QWidget):
    closed = Signal()
    restyled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.current: Screen | None = None
        self._size, self._readable_face = 1.0, False
        self._snapshot: _Snapshot | None = None
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settling.timeout.connect(self._refit)
        self.setMinimumSize(SMALLEST / theme.density(self))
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
        self._size, self._readable_face = size, readable_face
        self._refit()

    def _refit(self) -> None:
        """A board must stay in sight, so only the words round it grow. All else is magnified."""
        screen, (magnified, prose) = self.current, (self._size, 1.0)
        if screen is None or screen.shows_a_board:
            magnified, prose = prose, magnified
        if self._snapshot:
            self._snapshot.hide()
            self._snapshot.deleteLater()
            self._snapshot = None
        self.setMinimumSize(SMALLEST / theme.density(self))
        theme.fit_to(self, magnified, prose, readable_face=self._readable_face)
        if screen:
            screen.setGeometry(self.rect())

    def fit_to_screen(self) -> None:
        """Take the whole screen but for its task bar, since the board is the screen."""
        self.resize(self.screen().availableSize())
        self.setWindowState(self.windowState().WindowMaximized)
        self._refit()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ self.windowState().WindowFullScreen)

    def put(self, screen: Screen) -> None:
        if self.current:
            self.current.leave()
            discard(self.current)
            if self.current.has_a_board:
                forget_pictures()
        self.current = screen
        # It was built to the last screen's scale and face, so must be in the window to be refitted.
        screen.setParent(self)
        screen.covered.connect(self._refit)
        self._refit()
        screen.show()
        screen.lower()
        screen.setFocus()
        guard.meanings_changed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        screen, state = self.current, Qt.WindowState.WindowNoState
        is_dragged = event.spontaneous() and self.windowState() == state
        if not (screen and screen.is_painted and is_dragged) or self.size() == screen.size():
            self._refit()
            return
        self._snapshot = self._snapshot or _Snapshot(self, screen)
        self._snapshot.setGeometry(self.rect())
        self._settling.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current and self.current.asks_before(self.close):
            event.ignore()
            return
        if self.current:
            self.current.leave()
        self.closed.emit()
