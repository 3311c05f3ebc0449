"""The big die, on its square of baize."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from compendium.kit import paint, theme
from compendium.kit.buttons import Pressable
from compendium.kit.dice import draw_die


class BigDie(Pressable):
    def __init__(self, throw: Callable[[], object]) -> None:
        super().__init__("The die", throw)
        self._face, self._settled = 0, 1.0
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_face(self, face: int, settled: float = 1) -> None:
        self._face, self._settled = face, settled
        self.setAccessibleDescription(self._caption)
        self.update()

    @property
    def _caption(self) -> str:
        if self._settled < 1:
            return ""
        return f"Last throw: {self._face}" if self._face else "Click, or Space"

    def sizeHint(self) -> QSize:
        return QSize(theme.px(146), theme.px(142))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, self.warm(theme.BAIZE), None, 6)
        painter.setClipRect(rect)
        centre = rect.center() - QPointF(0, 14)
        draw_die(painter, self._face or 6, centre, 84, -7, self._settled)
        caption = rect.adjusted(4, rect.height() - 26, -4, -2)
        paint.words(painter, caption, self._caption, theme.bold(15), theme.PAPER, least=12)
