"""The big die, on its square of baize."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from compendium.kit import paint, theme
from compendium.kit.buttons import Pressable
from compendium.kit.dice import draw_die
from compendium.kit.large_print import is_large


class BigDie(Pressable):
    def __init__(self, throw: Callable[[], object]) -> None:
        super().__init__("The die", throw)
        self._faces: tuple[int, ...] = (0,)
        self._settled = 1.0
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_faces(self, faces: tuple[int, ...], settled: float = 1) -> None:
        self._faces, self._settled = faces, settled
        self.setAccessibleDescription(self._caption)
        self.update()

    @property
    def _caption(self) -> str:
        if self._settled < 1:
            return ""
        if len(self._faces) > 1:
            return "{} or {}".format(*self._faces)
        return f"Last throw: {self._faces[0]}" if self._faces[0] else "Click, or Space"

    def sizeHint(self) -> QSize:
        return QSize(theme.px(146), theme.px(142))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, self.warm(theme.BAIZE), None, 6)
        painter.setClipRect(rect)
        centre = rect.center() - QPointF(0, 14 * (not is_large()))
        if len(self._faces) == 1:
            draw_die(painter, self._faces[0] or 6, centre, 84, -7, self._settled)
        else:
            for way, face in zip((-1, 1), self._faces, strict=True):
                draw_die(painter, face, centre + QPointF(32, 14) * way, 54, 8 * way, self._settled)
        if is_large():
            return
        caption = rect.adjusted(4, rect.height() - 26, -4, -2)
        paint.words(painter, caption, self._caption, theme.bold(15), theme.PAPER, least=12)
