"""Controls that hold a value: text, a number, or one of a list."""

from collections.abc import Callable, Mapping
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QPalette, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QListView, QSizePolicy, QSlider, QWidget

from compendium.engine import CompendiumError
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.buttons import RING_ROOM, Button, Look
from compendium.kit.layout import row
from compendium.kit.surfaces import let_swipe
from compendium.kit.toast import explaining

_HEIGHT = 38 + 2 * RING_ROOM


def _draw_field(widget: QWidget, radius: float = 8) -> None:
    with paint.painting_scaled(widget) as (painter, rect):
        paint.box(painter, paint.inset(rect, RING_ROOM), theme.PAPER, theme.EDGE, radius)
        if widget.hasFocus():
            paint.focus_ring(painter, rect, radius + 3)


class _Typing(QLineEdit):
    def __init__(self, name: str, kind: theme.Type) -> None:
        super().__init__()
        self._kind, self._enlarged = kind, False
        self.setAccessibleName(name)
        self.setFrame(False)
        palette, role = self.palette(), QPalette.ColorRole
        palette.setColor(role.Base, Qt.GlobalColor.transparent)
        palette.setColor(role.Text, theme.INK)
        palette.setColor(role.PlaceholderText, theme.SEPIA)
        self.setPalette(palette)
        self.setFont(kind.scaled())

    def enlarge(self) -> Self:
        """Set it at the reader's own text size."""
        self._enlarged = True
        self.setProperty("large_print", True)
        self.rescale()
        return self

    @property
    def _type(self) -> theme.Type:
        return self._kind.enlarged() if self._enlarged else self._kind

    @property
    def full_height(self) -> int:
        return theme.px(_HEIGHT + 1.3 * (self._type.size - self._kind.size))

    def rescale(self) -> None:
        self.setFont(self._type.scaled())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()


class TextField(_Typing):
    def __init__(self, name: str, placeholder: str = "", icon: str = "") -> None:
        super().__init__(name, theme.BODY)
        self._icon = icon
        self.setPlaceholderText(placeholder)
        self.rescale()

    def rescale(self) -> None:
        super().rescale()
        self.setTextMargins(theme.px(42 if self._icon else 14), 0, theme.px(14), 0)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(270 * self._type.size / self._kind.size), self.full_height)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), self.full_height)

    def paintEvent(self, event: QPaintEvent) -> None:
        _draw_field(self, 19 if self._icon else 8)
        if self._icon:
            with paint.painting_scaled(self) as (painter, rect):
                draw_icon(painter, self._icon, QPointF(26, rect.center().y()), theme.INK)
        super().paintEvent(event)


class _Figure(_Typing):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with paint.painting_scaled(self) as (painter, rect):
                paint.focus_ring(painter, rect, 6)
        super().paintEvent(event)


class Stepper(QWidget):
    """A number to step or type. `changed` may refuse it; otherwise it calls `set_value`."""

    def __init__(
        self,
        name: str,
        value: int,
        limits: tuple[int, int],
        step: int,
        unit: Callable[[int], str],
        changed: Callable[[int], object],
    ) -> None:
        super().__init__()
        self._name, self._limits, self._step, self._unit, self._changed = (
            name,
            limits,
            step,
            unit,
            changed,
        )
        self.field = _Figure(name, theme.STRONG)
        self.field.setAlignment(paint.CENTRE)
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.field.editingFinished.connect(self.commit)
        self.less = Button(
            "", lambda: self._nudge(-1), Look.BARE, icon="minus", height=32, name=f"{name}: less"
        )
        self.more = Button(
            "", lambda: self._nudge(1), Look.BARE, icon="plus", height=32, name=f"{name}: more"
        )
        self.setLayout(row(self.less, gap=0, margins=3).add(self.field, grow=1).add(self.more))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_value(value)

    def set_value(self, value: int) -> None:
        self.value = value
        self.field.setText(self._unit(value))

    def sizeHint(self) -> QSize:
        widest = self.field.fontMetrics().horizontalAdvance(self._unit(self._limits[1]))
        return QSize(theme.px(104) + max(widest, theme.px(56)), self.field.full_height)

    def commit(self) -> bool:
        """Take in what has been typed. If it is refused, it stays there to be put right."""
        typed = self.field.text()
        if typed == self._unit(self.value):
            return True
        with explaining(self):
            self._changed(self._read(typed))
            return True
        return False

    def _read(self, typed: str) -> int:
        low, high = self._limits
        units = {letter for letter in self._unit(2) + ", " if not letter.isdecimal()}
        digits = "".join(letter for letter in typed if letter not in units)
        if not (digits.isdecimal() and len(digits) < 12 and low <= int(digits) <= high):
            span = f"{self._unit(low)} to {self._unit(high)}"
            raise CompendiumError(
                f"“{self._name}” can be a whole number from {span}, not “{typed[:20]}”."
            )
        return int(digits)

    def _nudge(self, direction: int) -> None:
        self.commit()
        low, high = self._limits
        steps = self.value // self._step + 1 if direction > 0 else (self.value - 1) // self._step
        self._changed(min(high, max(low, steps * self._step)))

    def paintEvent(self, event: QPaintEvent) -> None:
        _draw_field(self)
        with paint.painting_scaled(self) as (painter, rect):
            for x in (43, rect.width() - 43):
                paint.stroke(painter, QPointF(x, 5), QPointF(x, rect.height() - 5), theme.RULE)


class Dropdown(QComboBox):
    def __init__(
        self, name: str, options: Mapping[str, str], value: str, changed: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._changed = changed
        self.setAccessibleName(name)
        self.setView(QListView())
        self.view().setAccessibleName(name)
        let_swipe(self.view())
        # On Linux, Qt gives a screen reader the value as the name, unless a label stands for it.
        self._label = QLabel(name.replace("&", "&&"), self, textFormat=Qt.TextFormat.PlainText)
        self._label.setBuddy(self)
        self._label.hide()
        self._options: Mapping[str, str] = {}
        self.set_options(options)
        self.set_value(value)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.activated.connect(self._pick)
        self.rescale()

    def rescale(self) -> None:
        self.setFont(theme.STRONG.scaled())
        self.view().setFont(theme.STRONG.scaled())
        self.setStyleSheet(
            f"""QComboBox {{ combobox-popup: 0; }}
            QListView {{ background: {theme.PAPER.name()}; color: {theme.INK.name()}; outline: 0;
                border: 1px solid {theme.EDGE.name()}; }}
            QListView::item {{ min-height: {theme.px(36)}px; padding-left: {theme.px(12)}px; }}
            QListView::item:selected {{ background: {theme.BAIZE.name()};
                color: {theme.PAPER.name()}; }}"""
        )

    def set_options(self, options: Mapping[str, str]) -> None:
        if options != self._options:
            self._options = options
            self.clear()
            for key, label in options.items():
                self.addItem(label, key)
            self.updateGeometry()

    def set_value(self, value: str) -> None:
        self.value = value
        self.setCurrentIndex(self.findData(value))

    def _pick(self) -> None:
        picked = self.currentData()
        self.set_value(self.value)
        with explaining(self):
            self._changed(picked)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling down a form must not change its rules on the way."""
        event.ignore()

    def sizeHint(self) -> QSize:
        widest = max(paint.text_width(self.itemText(n), theme.STRONG) for n in range(self.count()))
        return QSize(theme.px(min(widest, 230) + 64), theme.px(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        _draw_field(self)
        with paint.painting_scaled(self) as (painter, rect):
            area = QRectF(18, 0, rect.width() - 58, rect.height())
            paint.words(painter, area, self.currentText(), theme.STRONG, theme.INK, paint.LEFT, 13)
            draw_icon(painter, "down", QPointF(rect.right() - 24, rect.center().y()), theme.INK)


class Slider(QSlider):
    """From 0 to `most`. A click goes straight to where it falls."""

    def __init__(self, name: str, most: int, changed: Callable[[int], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setRange(0, most)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.valueChanged.connect(changed)

    def set_value(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(value)

    def x_of(self, value: int) -> float:
        """Where a value lies, in pixels."""
        return theme.px(18) + (self.width() - theme.px(36)) * value / max(1, self.maximum())

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(40))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        part = (event.position().x() - theme.px(18)) / (self.width() - theme.px(36))
        self.setValue(round(part * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            start, end = (QPointF(x, rect.center().y()) for x in (18, rect.right() - 18))
            knob = paint.between(start, end, self.value() / max(1, self.maximum()))
            paint.stroke(painter, start, end, theme.RULE, 8)
            paint.stroke(painter, start, knob, theme.BAIZE, 8)
            paint.disc(painter, knob, 12, theme.BRASS, theme.INK)
            if self.hasFocus():
                paint.focus_ring(painter, paint.around(knob, 35), 17)
