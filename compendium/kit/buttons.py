"""Buttons. One that cannot be used stays within reach, and says why when it is pressed."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.layout import is_on_telly
from compendium.kit.surfaces import is_on_dark
from compendium.kit.text import set_tip
from compendium.kit.toast import explaining, hush, say
from compendium.kit.tokens import draw_badge

RING_ROOM = 4
"""A control is drawn this far inside its widget, which leaves room for the focus ring."""


class Pressable(QAbstractButton):
    """Anything painted that can be pressed. A refusal raised by `action` is shown as a message."""

    radius = 8.0

    def __init__(self, name: str, action: Callable[[], object]) -> None:
        super().__init__()
        self.action = action
        self.why_not: str | None = None
        self.set_label(name)
        # A click leaves the focus alone, so that the space bar still means the main button.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._press)

    def set_label(self, label: str) -> None:
        self.label = label
        self.setText(label.replace("&", "&&"))
        self.setAccessibleName(label)
        self.updateGeometry()

    def set_why_not(self, why_not: str | None) -> None:
        self.why_not = why_not
        self.setAccessibleDescription(why_not or "")
        set_tip(self, why_not or "")
        self.update()

    def _press(self) -> None:
        if self.why_not:
            say(self, self.why_not)
            return
        hush(self)
        with explaining(self):
            self.action()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            if self.hasFocus():
                paint.focus_ring(
                    painter, rect, min(self.radius + 3, rect.height() / 2), on_dark=is_on_dark(self)
                )
            self.draw(painter, paint.inset(rect, RING_ROOM))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """Paint the control, in design sizes."""
        raise NotImplementedError

    def warm(self, fill: QColor) -> QColor:
        """A fill as it looks under the pointer."""
        if not self.underMouse() or not self.isEnabled():
            return fill
        return fill.darker(104) if fill.lightness() > 160 else fill.lighter(114)


class Look(Enum):
    MAIN = auto()
    """The one red button on a screen."""
    PLAIN = auto()
    BAR = auto()
    """On walnut or baize."""
    BARE = auto()
    """Words or an icon, with no outline."""
    LINK = auto()
    CHIP = auto()
    ADD = auto()


class Button(Pressable):
    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        look: Look = Look.PLAIN,
        *,
        icon: str = "",
        token: str = "",
        height: int = 0,
        name: str = "",
    ) -> None:
        """`name` is for a screen reader, where the label is missing or is not enough."""
        super().__init__(label, action)
        self.look, self._icon, self._token = look, icon, token
        self._usual_height = height or {Look.MAIN: 54, Look.BAR: 34, Look.LINK: 22}.get(look, 38)
        self._chosen = self._enlarged = False
        if look in (Look.CHIP, Look.ADD):
            self.radius = self._height / 2
        if name:
            self.setAccessibleName(name)
            set_tip(self, name if not label else "")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def choose(self, chosen: bool) -> "Button":
        """Mark the button as one of a set, and say whether it is the chosen one."""
        self._chosen = chosen
        self.setCheckable(True)
        self.setChecked(chosen)
        self.updateGeometry()
        return self

    def nextCheckState(self) -> None:
        """Whoever owns the set decides what is chosen."""

    def enlarge(self) -> "Button":
        """Let it follow the reader's text size, though not so far as what must be read."""
        self._enlarged = True
        self.setProperty("large_print", True)
        return self

    @property
    def _most_growth(self) -> float:
        return 1.75 if self.look in (Look.MAIN, Look.LINK) else 1.5

    @property
    def _height(self) -> int:
        """Magnified, the tallest would take a quarter of the window."""
        return min(self._usual_height, 46) if theme.is_magnified() else self._usual_height

    def _type(self) -> theme.Type:
        return (
            self._usual_type().enlarged(self._most_growth) if self._enlarged else self._usual_type()
        )

    def _usual_type(self) -> theme.Type:
        if self.look is Look.MAIN:
            return theme.heading(round(self._height * 0.44))
        size = 17 if self._height > 46 else 15 if self._height < 34 else 16
        return theme.Type(max(size, round(theme.smallest_text() / theme.scale())), 600)

    def _mark(self) -> str:
        return "tick" if self._chosen else self._icon

    def _mark_width(self) -> int:
        return (26 if self.label else 24) * bool(self._mark() or self._token)

    def sizeHint(self) -> QSize:
        padding = {Look.MAIN: self._height, Look.LINK: 2, Look.BARE: 16}.get(
            self.look, self._height - 10
        )
        width = paint.text_width(self.label, self._type()) + self._mark_width() + padding
        width = width if self.label else self._height
        return QSize(
            theme.px(width + 2 * RING_ROOM + 1),
            theme.px(max(self._height, 1.7 * self._type().size * self._enlarged) + 2 * RING_ROOM),
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(theme.px(84), 10_000))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if is_on_telly(self):
            return
        dark = is_on_dark(self)
        if self.why_not:
            colour = theme.faded(theme.CREAM, 0.62) if dark else theme.faded(theme.SEPIA, 0.85)
            if self.look not in (Look.BARE, Look.LINK):
                paint.box(painter, rect, None, theme.faded(colour, 0.4), self.radius)
        else:
            rect, colour = self._draw_face(painter, rect, dark)
        kind, mark = self._type(), self._mark_width()
        room = (
            rect.width()
            - mark
            - (0 if self.look is Look.LINK else 20 if self.look is Look.MAIN else 8)
        )
        width = max(0, min(paint.text_width(self.label, kind), room))
        left = rect.center().x() - (width + mark) / 2
        centre = QPointF(left + (11 if self.label else 12), rect.center().y())
        if self._token and not (self._chosen and self.label):
            draw_badge(
                painter,
                self._token,
                centre - QPointF(2 if self.label else 0, 0),
                26 if self.label else rect.height() - 4,
            )
        elif mark:
            brassy = not self.why_not and (
                self._chosen or (dark and self.look in (Look.BAR, Look.BARE))
            )
            draw_icon(painter, self._mark(), centre, theme.BRIGHT_BRASS if brassy else colour)
        area = QRectF(left + mark, rect.top(), width, rect.height())
        paint.words(painter, area, self.label, kind, colour, least=min(kind.size, 14))
        if self.look is Look.LINK:
            y = rect.center().y() + kind.size * 0.56
            paint.stroke(painter, QPointF(area.left(), y), QPointF(area.right(), y), colour)

    def _draw_face(self, painter: QPainter, rect: QRectF, dark: bool) -> tuple[QRectF, QColor]:
        """Gives where the words go, and their colour."""
        look, radius = self.look, self.radius
        if self._chosen:
            paint.box(painter, rect, theme.BAIZE, theme.BRASS if dark else None, radius)
            return rect, theme.PAPER
        if look in (Look.MAIN, Look.PLAIN):
            main = look is Look.MAIN
            lip = 3 if main else 2
            paint.box(
                painter,
                rect.adjusted(0, lip, 0, 0),
                theme.RED_LIP if main else theme.RULE,
                None,
                radius,
            )
            rect = rect.adjusted(0, 0, 0, -lip).translated(0, lip if self.isDown() else 0)
            fill, line = (
                (theme.RED, theme.BRIGHT_BRASS if dark else None)
                if main
                else (theme.PAPER, theme.EDGE)
            )
            paint.box(painter, rect, self.warm(fill), line, radius)
            if main:
                paint.box(
                    painter, paint.inset(rect, 4), None, theme.faded(theme.BRIGHT_BRASS, 0.7), 5
                )
            return rect, theme.PAPER if main else theme.INK
        if look is Look.CHIP:
            paint.box(painter, rect, self.warm(theme.PAPER), theme.EDGE, radius)
            return rect, theme.INK
        if look is Look.BAR:
            paint.box(
                painter,
                rect,
                theme.faded(theme.SHADOW, 0.25),
                theme.faded(theme.BRASS, 0.8),
                radius,
            )
        elif look is Look.ADD:
            paint.dashed_box(painter, rect, theme.EDGE, radius)
        if self.underMouse() and self.isEnabled():
            paint.box(painter, rect, theme.faded(theme.BRASS, 0.2), None, radius)
        return rect, theme.CREAM if dark else theme.NAVY if look is Look.LINK else theme.INK


class Toggle(Pressable):
    """A switch that reads 'On' or 'Off'."""

    radius = 18.0

    def __init__(self, name: str, on: bool, changed: Callable[[bool], object]) -> None:
        super().__init__(name, lambda: changed(not self.isChecked()))
        self.setCheckable(True)
        self.setChecked(on)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def nextCheckState(self) -> None:
        """The owner sets the switch, once it has accepted the change."""

    def sizeHint(self) -> QSize:
        return QSize(theme.px(108), theme.px(40))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        on = self.isChecked()
        painter.setOpacity(0.55 if self.why_not else 1)
        track = QRectF(rect.right() - 60, rect.center().y() - 15, 60, 30)
        state = QRectF(rect.left(), rect.top(), rect.width() - 70, rect.height())
        paint.words(
            painter,
            state,
            "On" if on else "Off",
            theme.STRONG,
            theme.INK if on else theme.SEPIA,
            paint.RIGHT,
        )
        paint.box(
            painter,
            track,
            self.warm(theme.BAIZE if on else theme.PAPER),
            None if on else theme.EDGE,
            15,
        )
        knob = track.center() + QPointF(15 if on else -15, 0)
        paint.disc(painter, knob, 12 if on else 11, theme.PAPER if on else theme.EDGE)
        if on:
            draw_icon(painter, "tick", knob, theme.BAIZE, 20)
