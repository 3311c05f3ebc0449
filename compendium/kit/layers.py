"""The pictures that a canvas keeps, so that a frame is mostly copied rather than drawn."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from compendium.kit import paint

Draw = Callable[[QPainter], object]


class Layer(NamedTuple):
    corner: QPoint
    picture: QPixmap
    scale: float
    """Pixels to a unit."""

    @classmethod
    def of(cls, pixels: QRect, scale: float, draw: Draw, ground: Draw | None = None) -> "Layer":
        """With a `ground` that covers it, it is opaque, and quicker to copy."""
        picture = QPixmap(pixels.size())
        if ground is None:
            picture.fill(Qt.GlobalColor.transparent)
        with paint.painting(picture) as painter:
            painter.translate(-pixels.topLeft())
            painter.scale(scale, scale)
            for step in filter(None, (ground, draw)):
                step(painter)
        return cls(pixels.topLeft(), picture, scale)

    def draw(self, painter: QPainter) -> None:
        with paint.placed(painter, QPointF(), 1 / self.scale):
            painter.drawPixmap(self.corner, self.picture)


class Layers:
    """Each is kept for as long as every painting asks for it."""

    def __init__(self) -> None:
        self.in_use: dict[Hashable, Layer] = {}
        self._spare: dict[Hashable, Layer] = {}

    def begin(self) -> None:
        self.in_use, self._spare = {}, self.in_use

    def end(self) -> None:
        self._spare = {}

    def get(
        self, area: QRectF, scale: float, key: Hashable, draw: Draw, ground: Draw | None = None
    ) -> Layer:
        pixels = QRectF(area.topLeft() * scale, area.size() * scale).toAlignedRect()
        name = pixels.getRect(), scale, key
        layer = self.in_use.get(name) or self._spare.get(name)
        if layer is None:
            # Whatever lay just there goes first, since a picture can be 20 MB.
            self._spare = {n: one for n, one in self._spare.items() if not _is_at(one, pixels)}
            layer = Layer.of(pixels, scale, draw, ground)
        self.in_use[name] = layer
        return layer


def _is_at(layer: Layer, pixels: QRect) -> bool:
    return layer.corner == pixels.topLeft() and layer.picture.size() == pixels.size()
