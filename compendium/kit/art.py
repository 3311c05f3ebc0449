"""SVG pictures and icons, rendered once for each size at which they are drawn."""

import math
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from compendium.kit import paint
from compendium_resources import FOLDER

_MOST_PIXELS = 3_000_000
"""More would not stay in the cache. Only paper needs so many, and takes the shapes themselves."""


@cache
def _renderer(path: Path) -> QSvgRenderer:
    return QSvgRenderer(str(path))


def forget_pictures() -> None:
    """One game's art is of no use to the next, and seven games' is 12 MB."""
    QPixmapCache.clear()
    _renderer.cache_clear()


def picture_size(path: Path) -> QSizeF:
    return _renderer(path).viewBoxF().size()


def _render(painter: QPainter, path: Path, rect: QRectF) -> None:
    drawn = picture_size(path).scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    _renderer(path).render(painter, paint.around(rect.center(), drawn.width(), drawn.height()))


def draw_picture(painter: QPainter, path: Path, rect: QRectF, tint: QColor | None = None) -> None:
    """Fill `rect` with a picture, cropping it evenly if its shape differs."""
    transform = painter.deviceTransform()
    zoom = math.hypot(transform.m11(), transform.m12())
    size = (rect.size() * zoom).toSize()
    if size.isEmpty():
        return
    if tint is None and size.width() * size.height() > _MOST_PIXELS:
        with paint.placed(painter, QPointF()):
            painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
            _render(painter, path, rect)
        return
    key = f"{path}/{size.width()}/{size.height()}/{tint.rgba() if tint else ''}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        whole = QRectF(pixmap.rect())
        with paint.painting(pixmap) as inner:
            _render(inner, path, whole)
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
