"""SVG pictures and icons, rendered once for each size at which they are drawn."""

import math
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from compendium.kit import paint
from compendium_resources import FOLDER


@cache
def _renderer(path: Path) -> QSvgRenderer:
    return QSvgRenderer(str(path))


def picture_size(path: Path) -> QSizeF:
    return _renderer(path).viewBoxF().size()


def draw_picture(painter: QPainter, path: Path, rect: QRectF, tint: QColor | None = None) -> None:
    """Fill `rect` with a picture, cropping it evenly if its shape differs."""
    transform = painter.deviceTransform()
    zoom = math.hypot(transform.m11(), transform.m12())
    size = (rect.size() * zoom).toSize()
    if size.isEmpty():
        return
    key = f"{path}/{size.width()}/{size.height()}/{tint.rgba() if tint else ''}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        renderer, whole = _renderer(path), QRectF(pixmap.rect())
        cover = Qt.AspectRatioMode.KeepAspectRatioByExpanding
        drawn = renderer.viewBoxF().size().scaled(QSizeF(size), cover)
        with paint.painting(pixmap) as inner:
            renderer.render(inner, paint.around(whole.center(), drawn.width(), drawn.height()))
            if tint:
                inner.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                inner.fillRect(whole, tint)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))


@cache
def _icon_file(name: str) -> Path:
    return FOLDER / "icons" / f"{name}.svg"


def draw_icon(
    painter: QPainter, name: str, centre: QPointF, colour: QColor, size: float = 24
) -> None:
    draw_picture(painter, _icon_file(name), paint.around(centre, size), colour)
