"""What other things lie on: baize, walnut, cards and scrolling areas."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QInputDevice,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QFrame,
    QLayout,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QWidget,
)

from compendium.engine import Chance
from compendium.kit import paint, theme
from compendium.kit.layout import holding, is_on_telly

_MOST_REFITS = 4
SHADOW_ROOM = 4
"""A card is drawn this far inside its widget."""


@lru_cache(maxsize=3)
def _glow(width: int, height: int, centre: int, edge: int) -> QImage:
    swatch = QImage(width, height, QImage.Format.Format_RGB32)
    glow = QRadialGradient(swatch.rect().center(), width * 0.62)
    glow.setColorAt(0, QColor(centre))
    glow.setColorAt(1, QColor(edge))
    with paint.painting(swatch) as small:
        small.fillRect(swatch.rect(), glow)
    return swatch


def draw_baize(painter: QPainter, rect: QRectF) -> None:
    """The glow is worked out small and then enlarged. Its steps are too fine to need smoothing."""
    size = (rect.size() / 6).toSize().expandedTo(QSize(1, 1))
    swatch = _glow(size.width(), size.height(), theme.BAIZE_CENTRE.rgb(), theme.BAIZE_EDGE.rgb())
    with paint.placed(painter, QPointF()):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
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


class Walnut(QWidget):
    """A strip of wood, whose grain is drawn once."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._picture = QPixmap()
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def rescale(self) -> None:
        self._picture = QPixmap()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_walnut(painter, rect)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, scale = self.devicePixelRatioF(), theme.scale()
        if self._picture.size() != self.size() * ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(theme.WALNUT)
            with paint.painting(self._picture) as painter:
                painter.scale(scale, scale)
                self.draw(painter, QRectF(QPointF(), self.size().toSizeF() / scale))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)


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
    width = theme.px(8 * theme.text_size())
    return f"""
        QScrollBar {{ border-radius: {width // 2}px; background: rgba(134, 112, 74, 50); }}
        QScrollBar:vertical {{ width: {width + 6}px; margin-left: 6px; }}
        QScrollBar:horizontal {{ height: {width + 6}px; margin-top: 6px; }}
        QScrollBar::handle {{ background: #86704A; border-radius: {width // 2}px; }}
        QScrollBar::handle:vertical {{ min-height: 32px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """


def let_swipe(area: QAbstractScrollArea, allowed: bool = True) -> None:
    """Scroll it with a finger."""
    if not allowed:
        QScroller.ungrabGesture(area.viewport())
    elif any(
        device.type() == QInputDevice.DeviceType.TouchScreen for device in QInputDevice.devices()
    ):
        QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


class Scroll(QScrollArea):
    """Scrolls up and down only, and lets the card beneath show through."""

    _depth = 0

    def __init__(
        self, layout: QLayout, name: str, *, readable: bool = False, whole_page: bool = False
    ) -> None:
        """A `readable` one holds no controls, so it takes the focus itself to scroll by key.

        On a magnified screen only the `whole_page` scrolls, and any other is as tall as it needs.
        """
        super().__init__()
        self._is_whole_page = whole_page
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
        bars = Qt.ScrollBarPolicy
        wanted = bars.ScrollBarAlwaysOff if self.is_unrolled else bars.ScrollBarAsNeeded
        self.setVerticalScrollBarPolicy(wanted)
        let_swipe(self, not self.is_unrolled)

    @property
    def is_unrolled(self) -> bool:
        return theme.is_magnified() and not (self._is_whole_page or is_on_telly(self))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if self.is_unrolled else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        height, content = theme.px(24), self.widget()
        if self.is_unrolled and content:
            wrapped = content.heightForWidth(self.width())
            height = max(
                content.minimumSizeHint().height(),
                wrapped if wrapped > 0 else content.sizeHint().height(),
            )
        return QSize(theme.px(60), height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Where words wrap just at the bar's width, Qt would resize to and fro until it crashed."""
        if self._depth > _MOST_REFITS:
            return False
        self._depth += 1
        try:
            return super().eventFilter(watched, event)
        finally:
            self._depth -= 1

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize) and self.is_unrolled:
            self.updateGeometry()
        return super().viewportEvent(event)
