"""While a move is being acted out, a click skips ahead, and is never taken as the next move."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QHideEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

_LARGER_THAN_ANY_SCREEN = QSize(16_000, 16_000)


class Skipper(QWidget):
    def __init__(self, over: QWidget, skip: Callable[[], None]) -> None:
        super().__init__(over)
        self._over, self._skip = over, skip
        # Its parent cuts it down to size, however that is laid out later.
        self.resize(_LARGER_THAN_ANY_SCREEN)
        # Or else showing it would have all that lies beneath it painted a second time.
        self.setUpdatesEnabled(False)
        self.hide()

    def cover(self) -> None:
        self.raise_()
        self.show()

    def hideEvent(self, event: QHideEvent) -> None:
        """A board is painted afresh after every move, whether it asks or not."""
        self._over.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._skip()
