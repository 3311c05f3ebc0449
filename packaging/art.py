"""The installers' pictures, drawn by the program's own code."""

import sys
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QGuiApplication, QImage

from compendium.kit import paint
from compendium.kit.surfaces import draw_baize, draw_walnut
from compendium.shell.parts.emblem import draw_sunrise, icon_picture


def _start_qt() -> None:
    if not QGuiApplication.instance():
        QGuiApplication(["art", "-platform", "offscreen"])


def _save(picture: QImage, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not picture.save(str(path)):
        sys.exit(f"{path} could not be drawn.")


def draw_icon(path: Path, size: int) -> None:
    _start_qt()
    _save(icon_picture(size).toImage(), path)


def draw_panel(path: Path, width: int, height: int) -> None:
    """The sun rising over a shelf, on baize."""
    _start_qt()
    picture, horizon = QImage(width, height, QImage.Format.Format_RGB32), height * 0.8
    with paint.painting(picture) as painter:
        draw_baize(painter, QRectF(0, 0, width, height))
        draw_sunrise(painter, QPointF(width / 2, horizon), min(width * 0.42, horizon * 0.85))
        draw_walnut(painter, QRectF(0, horizon, width, height - horizon))
    _save(picture, path)
