"""What other things lie on: baize, walnut, cards and scrolling areas."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from compendium.engine import Chance
from compendium.kit import paint, theme
from compendium.kit.layout import holding

SHADOW_ROOM = 4
"""A card is drawn this far inside its widget."""


def draw_baize(painter: QPainter, rect: QRectF) -> None:
    """The glow is worked out small and then enlarged, so that far fewer pixels need it."""
    swatch = QImage((rect.size() / 8).toSize(), QImage.Format.Format_RGB32)
    glow = QRadialGradient(swatch.rect().center(), swatch.width() * 0.62)
    glow.setColorAt(0, theme.BAIZE_CENTRE)
    glow.setColorAt(1, theme.BAIZE_EDGE)
    with paint.painting(swatch) as small:
        small.fillRect(swatch.rect(), glow)
    painter.drawImage(rect, swatch)


def draw_walnut(painter: QPainter, rect: QRectF, colour: QColor = theme.WALNUT) -> None:
    painter.fillRect(rect, colour)
    grain = Chance(int(rect.height()))
    for _ in range(int(rect.height() * 0.8)):
        y = rect.top() + 1 + grain.fraction() * (rect.height() - 2)
        left = rect.left() + (grain.fraction() - 0.2) * rect.width()
        line = QRectF(left, y, rect.width() * (0.15 + grain.fraction() / 3), 1) & rect
        painter.fillRect(line, theme.faded(grain.pick([theme.SHADOW, theme.CORAL]), 0.06))


def draw_board_frame(painter: QPainter, rect: QRectF) -> None:
    paint.box(painter, paint.inset(rect, 0.75), theme.FRAME, theme.BRASS, 6, 1.2)


def is_on_dark(widget: QWidget) -> bool:
    """Whether a widget lies on baize or walnut, rather than on a card."""
    parent = widget.parentWidget()
    while parent and not isinstance(parent, Card):
        parent = parent.parentWidget()
    return parent is None


class Card(QWidget):
    def __init__(
        self, layout: QLayout | None = None, fill: QColor = theme.CREAM, *, ruled: bool = True
    ) -> None:
        super().__init__()
        self._fill, self._ruled = fill, ruled
        if layout:
            self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            paint.card(painter, paint.inset(rect, SHADOW_ROOM), self._fill, ruled=self._ruled)


class Slip(QWidget):
    """A paper row on a card. A lit one is changed, or chosen."""

    def __init__(self, layout: QLayout | None = None, *, lit: bool = False) -> None:
        super().__init__()
        self.lit = lit
        if layout:
            self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, line = (theme.LAMPLIGHT, theme.BRASS) if self.lit else (theme.PAPER, theme.RULE)
        with paint.painting_scaled(self) as (painter, rect):
            paint.box(painter, paint.inset(rect, 0.5), fill, line, 8)


class Hairline(QWidget):
    def __init__(self, colour: QColor = theme.RULE) -> None:
        super().__init__()
        self._colour = colour
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            paint.stroke(painter, QPointF(0, 0.5), QPointF(self.width(), 0.5), self._colour)


def scroll_bar_style() -> str:
    width = theme.px(8)
    return f"""
        QScrollBar:vertical {{ width: {width + 6}px; margin-left: 6px;
            border-radius: {width // 2}px; background: rgba(134, 112, 74, 50); }}
        QScrollBar::handle:vertical {{ background: #86704A; min-height: 32px;
            border-radius: {width // 2}px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """


class Scroll(QScrollArea):
    """Scrolls up and down only, and lets the card beneath show through."""

    def __init__(self, layout: QLayout, name: str, *, readable: bool = False) -> None:
        """A `readable` one holds no controls, so it takes the focus itself to scroll by key."""
        super().__init__()
        content = holding(layout)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if readable else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(name)
        self.verticalScrollBar().setAccessibleName(f"Scroll: {name}")
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.rescale()

    def rescale(self) -> None:
        self.verticalScrollBar().setStyleSheet(scroll_bar_style())

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(60), theme.px(24))
