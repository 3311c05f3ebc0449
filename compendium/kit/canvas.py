"""A board's drawing surface: it scales to its room, and its squares work by mouse, key and ear."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from functools import wraps
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.layers import Layer, Layers
from compendium.kit.layout import discard
from compendium.kit.shield import shield_handlers, shielded
from compendium.kit.surfaces import draw_baize

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Spot(QAbstractButton):
    """An unpainted button over a square or a piece, for the keyboard and for screen readers."""

    def __init__(self, canvas: "Canvas", key: Hashable) -> None:
        super().__init__(canvas)
        self.key = key
        self.area = QRectF()
        self._canvas = canvas
        self.setUpdatesEnabled(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._pick)
        self.show()

    def _pick(self) -> None:
        self._canvas.picked.emit(self.key)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The canvas paints it."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._canvas.pointed.emit(self.key)
        self._canvas.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._canvas.pointed.emit(None)
        self._canvas.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The space bar is left for the main button.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick()
        else:
            event.ignore()


def _lay_out_once_made(kind: type["Canvas"]) -> None:
    """Qt gives no size until a widget is shown, and a board is given its first view before that.

    `Canvas.__init__` is too soon, since a subclass has yet to set its own attributes.
    """

    def inherited(canvas: Any, *args: Any, **kwargs: Any) -> None:
        super(kind, canvas).__init__(*args, **kwargs)

    make = vars(kind).get("__init__", inherited)

    @wraps(make)
    def make_and_lay_out(canvas: "Canvas", *args: Any, **kwargs: Any) -> None:
        make(canvas, *args, **kwargs)
        if type(canvas) is kind and not canvas.spots:
            # It may need that first view. A true fault comes again when the canvas is shown.
            with suppress(Exception):
                canvas.lay_out()

    kind.__init__ = make_and_lay_out  # type: ignore[method-assign,assignment]


class Canvas(QWidget):
    """Drawn in its own units: at least `design`, and longer one way to suit the room that it has.

    Subclasses give `lay_out`, `draw_still` and `draw`.
    """

    is_all_parts = False
    """Set this if `draw_still` only calls `draw_part`, first for the whole `area`. A change then
    costs no more than the parts that changed."""

    picked = Signal(object)
    """A spot's key, when it is clicked or entered."""
    pointed = Signal(object)
    """The key of the spot under the pointer or the focus, or None."""
    looked_at = Signal(QRectF)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        shield_handlers(cls)
        _lay_out_once_made(cls)

    def __init__(self, name: str, design: QSizeF) -> None:
        super().__init__()
        self.spots: dict[Hashable, Spot] = {}
        self.area = QRectF(QPointF(), design)
        self.zoom = 1.0
        self._design = design
        self._pieces: list[Spot] = []
        self._still: list[Layer] = []
        self._ratio = 1.0
        self._in_motion: tuple[QRectF, ...] = ()
        self._forget()
        self._hovered: Hashable | None = None
        self._tab_stop: Spot | None = None
        self._looked_at: QRectF | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def lay_out(self) -> None:
        """Fit things to `area`, and call `place_spots`: once made, and at each change of size."""

    def draw_still(self, painter: QPainter) -> None:
        """Paint what seldom changes. It is kept until the size changes, or `redraw_still`."""

    def draw(self, painter: QPainter) -> None:
        """Paint the rest, for every frame."""

    def look_at(self, area: QRectF) -> None:
        """Say where the play is, so that a `Loupe` can follow it. `draw` may call this."""
        if area != self._looked_at:
            self._looked_at = area
            self.looked_at.emit(area)

    def draw_part(
        self, painter: QPainter, area: QRectF, key: Hashable, draw: Callable[[QPainter], object]
    ) -> None:
        """A costly piece of either picture, which is painted again only if `key` changes."""
        layers, scale = (
            self._parts if self._is_stale else self._moving_parts,
            self.zoom * self._ratio,
        )
        is_a_layer = self._is_stale and self.is_all_parts
        ground = self._ground if is_a_layer and not layers.in_use else None
        layer = layers.get(area, scale, key, draw, ground)
        if not is_a_layer:
            layer.draw(painter)

    def rescale(self) -> None:
        self._forget()
        self.update()

    def redraw_still(self) -> None:
        self._is_stale = True
        self.update()

    def update_frame(self, part: float, *areas: QRectF) -> None:
        """In place of `update`, for a `Motion` that changes nothing but what is now in `areas`.

        Only they and the last frame's are painted, except as the motion begins and ends.
        """
        before, self._in_motion = self._in_motion, areas
        if not (before and areas and 0 < part < 1):
            self.update()
            return
        for area in (*before, *areas):
            self.update(self.to_pixels(area))

    def _forget(self) -> None:
        self._in_motion = ()
        self._parts, self._moving_parts = Layers(), Layers()
        self._still, self._is_stale = [], True

    def place_spots(self, areas: Mapping[Hashable, QRectF]) -> None:
        """Make or move spots. Where they overlap, the later takes the click."""
        for key, area in areas.items():
            if key not in self.spots:
                self.spots[key] = Spot(self, key)
            self.spots[key].area = area
            self.spots[key].setGeometry(self.to_pixels(area))
        if self._tab_stop is None and self.spots:
            self._set_tab_stop(next(iter(self.spots.values())))

    def remove_spots(self, keys: Iterable[Hashable]) -> None:
        for key in list(keys):
            discard(self.spots.pop(key))
        if self._tab_stop not in self.spots.values():
            self._tab_stop = None
            self.place_spots({})

    def place_pieces(self, pieces: Mapping[str, QRectF]) -> None:
        """Tell screen readers of the pieces on the board: what each is, and where."""
        while len(self._pieces) < len(pieces):
            self._pieces.append(Spot(self, None))
        while len(self._pieces) > len(pieces):
            discard(self._pieces.pop())
        for spot, (name, area) in zip(self._pieces, pieces.items(), strict=True):
            spot.setAccessibleName(name)
            spot.setGeometry(self.to_pixels(area))

    def name_spots(self, names: Mapping[Hashable, str]) -> None:
        if names and not self.spots:
            self.lay_out()
        for key, name in names.items():
            if self.spots[key].accessibleName() != name:
                self.spots[key].setAccessibleName(name)

    def to_pixels(self, area: QRectF) -> QRect:
        return QRectF(area.topLeft() * self.zoom, area.size() * self.zoom).toRect()

    def spot_at(self, pixel: QPointF) -> Hashable | None:
        point = pixel / self.zoom
        return next(
            (key for key, spot in reversed(self.spots.items()) if spot.area.contains(point)), None
        )

    @property
    def focused(self) -> Spot | None:
        return self._tab_stop if self._tab_stop and self._tab_stop.hasFocus() else None

    def focus_spot(self, key: Hashable) -> None:
        self._set_tab_stop(self.spots[key])
        self.spots[key].setFocus()

    def _set_tab_stop(self, spot: Spot) -> None:
        """The whole board is one stop for the Tab key; the arrows move within it."""
        if self._tab_stop:
            self._tab_stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tab_stop = spot
        spot.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def minimumSizeHint(self) -> QSize:
        return (self._design * 0.3).toSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        before = self.zoom, self.area
        self.zoom = max(
            0.01, min(self.width() / self._design.width(), self.height() / self._design.height())
        )
        self.area = QRectF(QPointF(), (QSizeF(self.size()) / self.zoom).expandedTo(self._design))
        if (self.zoom, self.area) != before:
            self._forget()
        self.lay_out()

    def hideEvent(self, event: QHideEvent) -> None:
        """Python's collector cannot see how large pictures are, so would keep them too long."""
        self._forget()

    @property
    def _ground(self) -> Callable[[QPainter], None] | None:
        """An opaque canvas paints its own share of the window's baize."""

        def draw(painter: QPainter) -> None:
            window = QRectF(self.mapFrom(self.window(), QPoint()), self.window().size())
            with paint.placed(painter, QPointF(), 1 / self.zoom):
                draw_baize(painter, paint.inset(window | self.rect().toRectF(), -2))

        return draw if self.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent) else None

    def _paint_still(self, painter: QPainter) -> None:
        self._still = []
        self._parts.begin()
        with shielded():
            if self.is_all_parts:
                self.draw_still(painter)
                self._still = list(self._parts.in_use.values())
            else:
                whole, scale = QRect(QPoint(), self.size() * self._ratio), self.zoom * self._ratio
                self._still = [Layer.of(whole, scale, self.draw_still, self._ground)]
        self._parts.end()
        self._is_stale = False

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            # On the telly, a transform enlarges it further.
            ratio = painter.deviceTransform().m11()
            if ratio != self._ratio:
                self._ratio = ratio
                self._forget()
            painter.scale(self.zoom, self.zoom)
            if self._is_stale:
                self._paint_still(painter)
            if not self._still and self._ground:
                self._ground(painter)
            for layer in self._still:
                layer.draw(painter)
            self._moving_parts.begin()
            self.draw(painter)
            self._moving_parts.end()
            if spot := self.focused:
                paint.box(painter, paint.inset(spot.area, 1.5), None, theme.BRIGHT_BRASS, 4, 6)
                paint.focus_ring(painter, spot.area, 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            # A finger cannot hover, so its tap is also how it points.
            self._hover(self.spot_at(event.position()))
            self.picked.emit(self.spot_at(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is not another move."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.spot_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, key: Hashable | None) -> None:
        if key != self._hovered:
            self._hovered = key
            self.pointed.emit(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = self.focused
        if here is None or event.key() not in ARROWS:
            event.ignore()
            return
        if spot := self.neighbour(here, event.key()):
            self.focus_spot(spot.key)

    def neighbour(self, here: Spot, arrow: int) -> Spot | None:
        """The nearest spot that way, favouring those in line."""
        across, down = ARROWS[arrow]
        centre, costs = here.area.center(), {}
        for spot in self.spots.values():
            offset = spot.area.center() - centre
            ahead = offset.x() * across + offset.y() * down
            if ahead > 1:
                costs[spot] = ahead + 3 * abs(offset.x() * down - offset.y() * across)
        return min(costs, key=costs.__getitem__, default=None)


shield_handlers(Canvas)
