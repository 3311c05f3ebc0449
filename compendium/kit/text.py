"""Words on the screen and to a screen reader. People's text is never read as markup."""

import html

from PySide6 import QtGui
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.layout import is_on_telly
from compendium.kit.theme import Type


def set_tip(widget: QWidget, text: str) -> None:
    """A screen reader is given a tip as it stands, so it is escaped only where it must be."""
    widget.setToolTip(f"<qt>{html.escape(text)}</qt>" if "<" in text or "&" in text else text)


def announce(widget: QWidget, text: str) -> None:
    if QtGui.QAccessible.isActive() and not is_on_telly(widget):
        from compendium.kit import readers

        readers.tell(widget, text)


def call_it_a_dialog(widget: QWidget) -> None:
    """To a screen reader, which would otherwise take it for filler."""
    if QtGui.QAccessible.isActive():
        from compendium.kit import readers

        readers.give_role(widget, "Dialog")


class Label(QLabel):
    """Text that wraps."""

    def __init__(
        self,
        text: str = "",
        kind: Type = theme.BODY,
        colour: QColor = theme.INK,
        align: Qt.AlignmentFlag = paint.LEFT,
    ) -> None:
        super().__init__()
        self._kind = kind
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(align)
        self.setText(text)
        self.restyle(kind, colour)

    def setText(self, text: str) -> None:
        super().setText(paint.left_to_right(text))

    def restyle(self, kind: Type, colour: QColor) -> None:
        self._kind, self._colour = kind, colour
        self.rescale()

    def rescale(self) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, self._colour)
        self.setPalette(palette)
        self.setFont(self._kind.scaled())

    def minimumSizeHint(self) -> QSize:
        # A 40-letter name is one word, and must not push the window wider.
        return QSize(theme.px(24), self.fontMetrics().height())


class Prose(Label):
    """Text that wraps, at the reader's own text size. It needs room to grow."""

    def rescale(self) -> None:
        super().rescale()
        self.setFont(self._kind.enlarged().scaled())


class Line(Label):
    """One line of text, cut short if there is no room for it."""

    def __init__(
        self,
        text: str = "",
        kind: Type = theme.BODY,
        colour: QColor = theme.INK,
        align: Qt.AlignmentFlag = paint.LEFT,
    ) -> None:
        super().__init__(text, kind, colour, align)
        self.setWordWrap(False)

    def sizeHint(self) -> QSize:
        return QSize(
            self.fontMetrics().horizontalAdvance(self.text()) + 3, self.minimumSizeHint().height()
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(12), round(self._kind.at_scale().size * 1.3))

    def paintEvent(self, event: QPaintEvent) -> None:
        kind = self._kind.at_scale()
        with paint.painting(self) as painter:
            paint.words(
                painter, self.rect().toRectF(), self.text(), kind, self._colour, self.alignment()
            )


class Marked(Line):
    """One line of text after a small icon."""

    def __init__(self, icon: str, tint: QColor, text: str, kind: Type, colour: QColor) -> None:
        super().__init__(text, kind, colour, paint.RIGHT)
        self._icon, self._tint = icon, tint
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(theme.px(19), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.painting_scaled(self) as (painter, rect):
            draw_icon(painter, self._icon, QPointF(10, rect.center().y()), self._tint, 21)


def group_label(text: str) -> Line:
    return Line(text.upper(), theme.GROUP_LABEL, theme.OLD_BRASS)
