"""A short message that says why something could not be done. It never blocks play."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.kit import paint, theme
from compendium.kit.layout import discard, row
from compendium.kit.text import Prose, announce


class Toast(QWidget):
    def __init__(self, window: QWidget, text: str) -> None:
        super().__init__(window)
        self.text = text
        label = Prose(text, theme.Type(18, 600), theme.PAPER, paint.CENTRE)
        self.setLayout(row(label, margins=(24, 14)))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        width = min(
            label.fontMetrics().horizontalAdvance(text) + theme.px(56),
            theme.px(760),
            window.width(),
        )
        self.setGeometry(
            (window.width() - width) // 2, theme.px(52), width, self.heightForWidth(width)
        )
        self.show()
        # Long enough for a slow reader.
        QTimer.singleShot(3500 + 70 * len(text), self, self.deleteLater)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            paint.box(painter, paint.inset(rect, 1), theme.INK, theme.BRIGHT_BRASS, 10, 2)


def hush(widget: QWidget) -> None:
    for toast in widget.window().findChildren(
        Toast, options=Qt.FindChildOption.FindDirectChildrenOnly
    ):
        discard(toast)


def say(widget: QWidget, text: str) -> None:
    hush(widget)
    announce(Toast(widget.window(), text), text)


@contextmanager
def explaining(widget: QWidget) -> Iterator[None]:
    """Show any refusal as a message, and skip the rest of the block."""
    try:
        yield
    except CompendiumError as error:
        say(widget, str(error))
