"""While a move is being acted out, a click skips ahead, and is never taken as the next move."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

_LARGER_THAN_ANY_SCREEN = QSize(16_000, 16_000)


class Skipper(QWidget):
    def __init__(self, over: QWidget, skip: Callable[[], None]) -> None:
        super().__init__(over)
        self._skip = skip
        # Its parent cuts it down to size, however that is laid out later.
        self.resize(_LARGER_THAN_ANY_SCREEN)
        self.hide()

    def cover(self) -> None:
        self.raise_()
        self.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._skip()
