"""Dragging a tile between the rack and the board, which are separate widgets."""

from collections.abc import Hashable

from PySide6.QtCore import QPoint, QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.kit import paint, theme
from compendium.kit.canvas import Canvas
from compendium_games.scrabble.board.inks import Finish, draw_tile


class TileCanvas(Canvas):
    """A press on a spot is a click, unless the pointer leaves the spot before it is let go."""

    clicked = Signal(int)
    dragged = Signal(int, QPoint)
    """The spot where it began, and where on the screen the pointer now is."""
    dropped = Signal(QPoint)

    def __init__(self, name: str, design: QSizeF) -> None:
        super().__init__(name, design)
        self.helper = False
        self._pressed: Hashable | None = None
        self._dragging = False

    def spot_under(self, on_screen: QPoint) -> int | None:
        key = self.spot_at(QPointF(self.mapFromGlobal(on_screen))) if self.isVisible() else None
        return key if isinstance(key, int) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        key = self.spot_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and key is not None:
            self.pointed.emit(key)
            self._pressed, self._dragging = key, False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks on a square turn the arrow, and make no move."""
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            super().mouseMoveEvent(event)
            return
        self._dragging |= self.spot_at(event.position()) != self._pressed
        if self._dragging:
            self.dragged.emit(self._pressed, event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() != Qt.MouseButton.LeftButton:
            return
        key, self._pressed = self._pressed, None
        if self._dragging:
            self.dropped.emit(event.globalPosition().toPoint())
        else:
            self.clicked.emit(key)


class CarriedTile(QWidget):
    """The tile under the pointer, over everything else on the screen."""

    def __init__(self, screen: QWidget, letter: str, *, helper: bool) -> None:
        super().__init__(screen)
        self._letter, self._helper = letter, helper
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(theme.px(58), theme.px(58))
        self.show()

    def follow(self, on_screen: QPoint) -> None:
        self.move(self.mapToParent(self.mapFromGlobal(on_screen)) - self.rect().center())

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            tile = paint.inset(rect, 5)
            paint.shadow(painter, tile, 5)
            draw_tile(painter, tile, self._letter, Finish.LOOSE, helper=self._helper)
