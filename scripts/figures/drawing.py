"""Painting into an SVG file."""

import re
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtSvg import QSvgGenerator

from compendium.engine import Description
from compendium.kit import paint, theme

WHOLE = QRectF(0, 0, 640, 180)


def lettering(painter: QPainter, at: QPointF, text: str, ink: QColor, kind: theme.Type) -> None:
    """Centred, and as outlines, since a picture cannot count on finding our fonts."""
    outline = QPainterPath()
    start = at + QPointF(-paint.text_width(text, kind) / 2, kind.size * 0.35)
    outline.addText(start, kind.font(), text)
    painter.fillPath(outline, ink)


def write(painter: QPainter, at: QPointF, text: str, ink: QColor, size: int = 17) -> None:
    lettering(painter, at, text, ink, theme.heading(size))


def save(game: Description, *figures: Callable[[QPainter], None], room: QRectF = WHOLE) -> None:
    """Each in the game's art folder, under its function's name."""
    for draw in figures:
        buffer, svg = QBuffer(), QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setViewBox(room)
        with paint.painting(svg) as painter:
            draw(painter)
        text = bytes(buffer.data().data()).decode()
        # Qt writes a group, with the font, at every change of pen; most are empty.
        text = re.sub(r'\s*(font-\w+|vector-effect)="[^"]*"|<(title|desc)>.*</\2>\n', "", text)
        text = re.sub(r"<g [^>]*>\s*</g>\s*", "", text)
        text = re.sub(r"(\d\.\d\d\d)\d+(?![\de])", r"\1", text)
        game.lid.with_name(f"{draw.__name__}.svg").write_text(text, encoding="utf-8")
