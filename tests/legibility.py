"""Finds every piece of text on a screen as it is really painted, and whatever is wrong with it.

A board's own lettering is left out, since that is read by zooming or from its card. So is
that of a printed page's preview.
"""

from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel, QLineEdit, QScrollArea, QWidget

from compendium.kit import paint, theme
from compendium.kit.canvas import Canvas
from compendium.kit.panel import Panel
from compendium.shell.parts.sheet import Overlay


class Text(NamedTuple):
    words: str
    size: float
    """In pixels."""
    area: QRectF
    """In its widget."""
    is_whole: bool
    widget: QWidget


@contextmanager
def _recording(found):
    words, paragraph = paint.words, paint.paragraph

    def note(painter, text, area, is_whole):
        widget, transform = painter.device(), painter.transform()
        if text and isinstance(widget, QWidget) and not transform.isRotating():
            size = painter.font().pixelSize() * transform.m22()
            found.append(Text(text, size, transform.mapRect(area), is_whole, widget))

    def line(painter, rect, text, kind, colour=theme.INK, align=paint.CENTRE, least=0):
        width = words(painter, rect, text, kind, colour, align, least)
        spare, size = rect.width() - width, painter.font().pixelSize()
        left = rect.left() + {paint.LEFT: 0, paint.RIGHT: spare}.get(align, spare / 2)
        is_whole = width >= QFontMetricsF(painter.font()).horizontalAdvance(text) - 0.01
        note(
            painter,
            text,
            QRectF(left, rect.center().y() - 0.35 * size, width, 0.7 * size),
            is_whole,
        )
        return width

    def lines(painter, rect, text, kind, colour=theme.INK, align=paint.CENTRE, least=0):
        paragraph(painter, rect, text, kind, colour, align, least)
        metrics = QFontMetricsF(painter.font())
        for wrap in (Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere):
            area = metrics.boundingRect(rect, align.value | wrap.value, text)
            if area.width() <= rect.width() + 1:
                break
        leading = painter.font().pixelSize() / 4
        area.adjust(0, leading, 0, -leading)
        note(painter, text, area, area.height() <= rect.height())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paint, "words", line)
        patch.setattr(paint, "paragraph", lines)
        yield


def _set_by_qt(widget):
    size = widget.font().pixelSize()
    if isinstance(widget, QLineEdit):
        # What has been typed can be scrolled through, but not what is asked for.
        words, edges = widget.text() or widget.placeholderText(), widget.textMargins()
        room = widget.width() - edges.left() - edges.right()
        is_whole = bool(widget.text()) or widget.fontMetrics().horizontalAdvance(words) <= room
        return Text(words, size, QRectF(), is_whole, widget)
    area = widget.fontMetrics().boundingRect(
        widget.rect(), widget.alignment().value | Qt.TextFlag.TextWordWrap.value, widget.text()
    )
    is_whole = widget.heightForWidth(widget.width()) <= widget.height() + size / 4
    if widget.textFormat() != Qt.TextFormat.PlainText:
        return Text(widget.text(), size, widget.rect().toRectF(), is_whole, widget)
    is_whole &= area.width() <= widget.width() + 1
    return Text(
        widget.text(), size, area.toRectF().adjusted(0, size / 4, 0, -size / 4), is_whole, widget
    )


def texts_on(screen):
    """Of its topmost sheet, if it has one. Those that must be scrolled to are included."""
    top = [screen, *(one for one in screen.findChildren(Overlay) if one.isVisible())][-1]
    shown = [widget for widget in top.findChildren(QWidget) if widget.isVisible()]
    found = []
    with _recording(found):
        for page in (top, *(w.widget() for w in shown if isinstance(w, QScrollArea))):
            page.grab()
    painted = {text.widget for text in found}
    found += [
        _set_by_qt(w) for w in shown if isinstance(w, QLabel | QLineEdit) and w not in painted
    ]
    once = {(t.words, t.widget, t.area.getRect()): t for t in found if t.words.strip()}
    return [text for text in once.values() if not _is_a_picture(text.widget)]


def _is_a_picture(widget):
    return isinstance(widget, Canvas) or type(widget).__name__ == "_Preview"


def _holders(widget):
    while widget:
        yield widget
        widget = widget.parentWidget()


def _is_cut_off(text):
    """By the edge of anything that holds it, but for the foot or head of what scrolls."""
    scrolls = False
    for holder in _holders(text.widget):
        scrolls |= isinstance(holder.parentWidget(), QScrollArea)
        area = text.area.translated(text.widget.mapTo(holder, QPoint())).toRect()
        room = holder.rect().adjusted(-2, -2, 2, 2)
        if scrolls:
            room = QRect(room.left(), area.top(), room.width(), area.height())
        if not (area.isEmpty() or room.contains(area)):
            return True
    return False


def _layer(text):
    return next(
        w for w in _holders(text.widget) if isinstance(w, QScrollArea | Panel) or w.isWindow()
    )


def faults_in(texts, may_be_shortened=()):
    """A line that holds one of `may_be_shortened` can end in an ellipsis."""
    for text in texts:
        excused = any(name.casefold() in text.words.casefold() for name in may_be_shortened)
        if _is_cut_off(text) or not (text.is_whole or (excused and text.area.height() < text.size)):
            yield f"Clipped: {text.words!r}"
    placed = [
        (
            text,
            _layer(text),
            text.area.translated(text.widget.mapTo(text.widget.window(), QPoint())),
        )
        for text in texts
    ]
    for (one, layer, area), (other, others_layer, others_area) in combinations(placed, 2):
        shared = area & others_area
        if layer is others_layer and min(shared.width(), shared.height()) > 2:
            yield f"Overlapping: {one.words!r} and {other.words!r}"


def stunted(usual, large, times, long_names=()):
    """Headings are large already, and buttons grow less than what must be read.

    Words that hold one of the `long_names` may have no room to grow so far, but must not be small.
    """
    before = {}
    for text in usual:
        before[text.words] = min(text.size, before.get(text.words, text.size))
    for text in large:
        least = min(before.get(text.words, 12) * (1 + (times - 1) * 0.4), 14 * times)
        if text.size < (18 if any(name in text.words for name in long_names) else least):
            yield f"Too small, at {text.size:.0f} pixels: {text.words!r}"
