"""Zooms and pans a canvas, by wheel, pinch, keys or buttons, and can follow the play."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeySequence, QNativeGestureEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QScrollBar, QSizePolicy, QWidget

from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.canvas import ARROWS, Canvas
from compendium.kit.layout import STRETCH, holding, put_away, row
from compendium.kit.surfaces import scroll_bar_style

MOST, STEP = 3.0, 1.25


class _Tools(QWidget):
    """The strip under a board that is zoomed."""

    def __init__(self, loupe: "Loupe") -> None:
        super().__init__(loupe)
        self.bars = QScrollBar(Qt.Orientation.Horizontal, loupe), QScrollBar(loupe)
        for bar, name in zip(self.bars, ("across", "up and down"), strict=True):
            bar.setAccessibleName(f"Move the board {name}")
            bar.sliderMoved.connect(lambda: loupe.pan_to(QPoint(*self.positions)))
            bar.actionTriggered.connect(lambda: loupe.pan_to(QPoint(*self.positions)))
        self.follow = Button("Follow the play", loupe.toggle_following, Look.CHIP).enlarge()
        less, more = (
            Button("", partial(loupe.zoom_by, by), Look.BAR, icon=icon, height=40, name=name)
            for by, icon, name in ((1 / STEP, "minus", "Zoom out"), (STEP, "plus", "Zoom in"))
        )
        whole = Button("Whole board", partial(loupe.zoom_by, 0), Look.BAR).enlarge()
        self.setLayout(row(less, more, whole, STRETCH, self.follow, gap=0))

    @property
    def positions(self) -> list[int]:
        return [bar.sliderPosition() for bar in self.bars]

    def rescale(self) -> None:
        for bar in self.bars:
            bar.setStyleSheet(scroll_bar_style())


class Loupe(QWidget):
    """Put this in the board's layout in place of the canvas."""

    moved = Signal()
    """The canvas has a new size or place within it."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.canvas, self.times, self.is_following = canvas, 1.0, True
        self._glass = holding(row())
        self._glass.setParent(self)
        self._tools: _Tools | None = None
        self._play: QRectF | None = None
        canvas.setParent(self._glass)
        # It then paints the baize into its still picture, and nothing behind it is painted again.
        canvas.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        canvas.looked_at.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        canvas.pointed.connect(self._keep_focus_in_sight)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(canvas.minimumSizeHint())
        self.grabGesture(Qt.GestureType.PinchGesture)
        for keys, factor in (("+", STEP), ("=", STEP), ("-", 1 / STEP), ("0", 0)):
            QShortcut(QKeySequence(f"Ctrl+{keys}"), self, partial(self.zoom_by, factor))
        for arrow, way in ARROWS.items():
            keys = QKeySequence(arrow).toString()
            QShortcut(QKeySequence(f"Ctrl+{keys}"), self, partial(self.pan_by, *way))

    @property
    def sight(self) -> QRect:
        """The part of this widget in which the canvas is seen."""
        return self._glass.geometry()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """About a point of this widget, or else about the play."""
        canvas, before = self.canvas, self.canvas.size()
        times = max(1.0, min(MOST, self.times * factor))
        self.times = 1.0 if times < 1.02 else times
        centre = about or QPointF(self.sight.center())
        held = centre - QPointF(canvas.pos())
        self._lay_out()
        across, down = canvas.width() / before.width(), canvas.height() / before.height()
        self.pan_to((QPointF(held.x() * across, held.y() * down) - centre).toPoint())
        if about is None and self._play:
            self._follow(self._play)

    def pan_to(self, corner: QPoint) -> None:
        spare = self.canvas.size() - self._glass.size()
        x, y = max(0, min(corner.x(), spare.width())), max(0, min(corner.y(), spare.height()))
        self.canvas.move(-x, -y)
        ways = (x, spare.width(), self.sight.width()), (y, spare.height(), self.sight.height())
        for bar, (at, most, page) in zip(
            self._tools.bars if self._tools else (), ways, strict=False
        ):
            bar.setRange(0, most)
            bar.setPageStep(page)
            bar.setValue(at)
        self.moved.emit()

    def toggle_following(self) -> None:
        self.is_following = not self.is_following
        self._lay_out()
        if self._play:
            self._follow(self._play)

    def bring_into_sight(self, area: QRectF) -> None:
        """With room round it, and moving no further than need be."""
        wanted, seen = self.canvas.to_pixels(area), self.sight.translated(-self.canvas.pos())
        spare = (seen.size() - wanted.size()) / 3
        least = wanted.bottomRight() + QPoint(
            spare.width() - seen.width(), spare.height() - seen.height()
        )
        most = wanted.topLeft() - QPoint(spare.width(), spare.height())
        x, y = min(most.x(), max(least.x(), seen.x())), min(most.y(), max(least.y(), seen.y()))
        self.pan_to(QPoint(x, y))

    def _follow(self, area: QRectF) -> None:
        self._play = area
        if self.is_following and self.times > 1:
            self.bring_into_sight(area)

    def _keep_focus_in_sight(self, key: object) -> None:
        if self.times > 1 and (spot := self.canvas.focused) and spot.key == key:
            seen = self.sight.translated(-self.canvas.pos())
            if not seen.contains(spot.geometry()):
                self.bring_into_sight(spot.area)

    def _lay_out(self) -> None:
        sight, zoomed = self.rect(), self.times > 1
        if zoomed:
            self._tools = tools = self._tools or _Tools(self)
            tools.rescale()
            tools.follow.choose(self.is_following)
            strip, bar = tools.sizeHint().height(), tools.bars[1].sizeHint().width()
            sight.adjust(0, 0, -bar, -strip - bar)
            tools.setGeometry(0, self.height() - strip, self.width(), strip)
            tools.bars[0].setGeometry(0, sight.height(), sight.width(), bar)
            tools.bars[1].setGeometry(sight.width(), 0, bar, sight.height())
        for part in (self._tools, *self._tools.bars) if self._tools else ():
            part.show() if zoomed else put_away(part)
        self._glass.setGeometry(sight)
        self.canvas.resize(self.size() * self.times)
        self.pan_to(-self.canvas.pos())

    def rescale(self) -> None:
        if self.times > 1:
            self._lay_out()

    def resizeEvent(self, event: object) -> None:
        self._lay_out()

    def pan_by(self, across: int, down: int) -> None:
        self.pan_to(QPoint(across, down) * theme.px(90) - self.canvas.pos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Two fingers on a touchpad pan, as they would scroll."""
        is_touchpad = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if is_touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan_to(-self.canvas.pos() - event.pixelDelta())
        else:
            self.zoom_by(STEP ** (event.angleDelta().y() / 120), event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QGestureEvent):
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture):
                self._pinch(pinch)
            return True
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_by(1 + event.value(), self.mapFromGlobal(event.globalPosition()))
            return True
        return super().event(event)

    def _pinch(self, pinch: QPinchGesture) -> None:
        """The board stays under both fingers, so they can also slide it."""
        if pinch.state() == Qt.GestureState.GestureUpdated:
            slid = pinch.centerPoint() - pinch.lastCenterPoint()
            self.pan_to(-self.canvas.pos() - slid.toPoint())
            self.zoom_by(pinch.scaleFactor(), self.mapFromGlobal(pinch.centerPoint()))
