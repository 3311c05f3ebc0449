"""Anyone can zoom a board by wheel, pinch or keys. Large print has a button for it too."""

from PySide6.QtWidgets import QWidget

from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import is_large
from compendium.kit.loupe import Loupe


class ZoomButton(Button):
    def __init__(self, board: QWidget) -> None:
        super().__init__("Zoom", self._zoom, Look.BAR, icon="search")
        self._board = board
        self.hide()
        self.rescale()

    def rescale(self) -> None:
        wanted = is_large() and self._board.findChild(Loupe) is not None
        # Without a parent, it would be shown as a window.
        self.setVisible(wanted and self.parentWidget() is not None)

    def _zoom(self) -> None:
        for loupe in self._board.findChildren(Loupe):
            if loupe.isVisible():
                loupe.zoom_by(0 if loupe.times > 1 else theme.text_size())
