"""In large print, whatever is pointed at or has the focus is given a card of its own.

The card lies at the foot of the column beside the board, so hides neither the board nor the prompt.
"""

import re
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QCursor, QPaintEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from compendium.kit import paint, theme
from compendium.kit.canvas import Canvas, Spot
from compendium.kit.large_print import is_large, wrapped
from compendium.kit.text import Prose
from compendium.shell.parts.sheet import Overlay
from compendium.shell.parts.side import Side

_READ_ALREADY = (Prose, Overlay, QScrollArea, Canvas)
"""Large already, or only a holder of other things."""
_PAD, _PITCH, _LEAST = 16, 1.22, 18

Laid = tuple[QRectF, str, theme.Type]


def facts_of(widget: QWidget) -> list[str]:
    """The first is its title."""
    name = widget.accessibleName() or (widget.text() if isinstance(widget, QLabel) else "")
    told = ". ".join(filter(None, [name, widget.accessibleDescription()]))
    sentences = re.split(r"(?<!\bNo)(?<!\bSt)\.(?:\s+|$)", told)
    return [sentence for sentence in sentences if sentence]


def _lay_out(facts: Sequence[str], width: float, size: int) -> list[Laid]:
    """Short facts go two abreast."""
    kind, pitch, half = theme.Type(size, 600), size * _PITCH, width / 2
    laid: list[Laid] = []
    y, has_room_beside = 0.0, False
    for number, fact in enumerate(facts):
        is_short = number > 0 and paint.text_width(fact, kind) < half - 12
        if is_short and has_room_beside:
            laid.append((QRectF(half, y - pitch, half, pitch), fact, kind))
        else:
            face = kind if number else theme.heading(size)
            for line in wrapped(fact, face, width):
                laid.append((QRectF(0, y, half if is_short else width, pitch), line, face))
                y += pitch
        has_room_beside = is_short and not has_room_beside
    return laid


class Caption(QWidget):
    def __init__(self, screen: QWidget, side: Side) -> None:
        super().__init__(screen)
        self._screen, self._side = screen, side
        self.facts: list[str] = []
        self._laid: list[Laid] = []
        self._pointer = QCursor.pos()
        self._focus: QWidget | None = None
        self._by_keys = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, interval=120)
        self._timer.timeout.connect(self.look)
        self.rescale()

    def rescale(self) -> None:
        self.wipe()
        if is_large():
            self._timer.start()
        else:
            self._timer.stop()

    def wipe(self) -> None:
        self.facts, self._laid = [], []
        self.hide()

    def _subject(self) -> QWidget | None:
        """It follows the pointer or the focus, whichever moved last."""
        pointer, focus = QCursor.pos(), self._screen.focusWidget()
        self._by_keys = pointer == self._pointer and (self._by_keys or focus is not self._focus)
        self._pointer, self._focus = pointer, focus
        if self._by_keys:
            return None if focus is self._screen else focus
        widget = self._screen.childAt(self._screen.mapFromGlobal(pointer))
        if isinstance(widget, Canvas):
            return widget.spots.get(widget.spot_at(QPointF(widget.mapFromGlobal(pointer))))
        return widget

    def look(self) -> None:
        subject = self._subject()
        owner = subject.parentWidget() if isinstance(subject, Spot) else subject
        if (
            not subject
            or not owner
            or isinstance(subject, _READ_ALREADY)
            or owner.property("large_print")
        ):
            self.wipe()
        elif (facts := facts_of(subject)) != self.facts:
            self.wipe()
            if facts:
                self._show(facts, QRect(subject.mapTo(self._screen, QPoint()), subject.size()))

    def _show(self, facts: list[str], subject: QRect) -> None:
        room = self._side.room_for_a_card()
        width = room.width() / theme.scale() - 2 * _PAD
        for size in range(theme.BODY.enlarged().size, _LEAST - 1, -2):
            self._laid = _lay_out(facts, width, size)
            height = theme.px(self._laid[-1][0].bottom() + 2 * _PAD)
            if height <= room.height():
                break
        card = QRect(room.left(), room.bottom() - height + 1, room.width(), height)
        if card.intersects(subject):
            card.moveRight(room.left() - 1)
        self.facts = facts
        self.setGeometry(card)
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            paint.card(painter, paint.inset(rect, 3), theme.PAPER, ruled=False)
            paint.box(painter, paint.inset(rect, 4), None, theme.NAVY, 9, 3)
            painter.translate(_PAD, _PAD)
            for area, text, kind in self._laid:
                colour = theme.RED if kind.heading else theme.INK
                paint.words(painter, area, text, kind, colour, paint.LEFT)
