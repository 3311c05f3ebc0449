"""Rows, columns and flows, whose gaps follow the window's scale."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QLayoutItem, QWidget

from compendium.kit.theme import px

STRETCH = None
"""In a row or column, takes up the spare room."""

Part = QWidget | QLayout | None
Margins = int | tuple[int, int] | tuple[int, int, int, int]


class Box(QBoxLayout):
    def __init__(self, direction: QBoxLayout.Direction, gap: int, margins: Margins) -> None:
        super().__init__(direction)
        self._gap = gap
        self.is_a_row = direction == QBoxLayout.Direction.LeftToRight
        self.set_margins(margins)

    def set_margins(self, margins: Margins) -> None:
        self._margins = (margins,) * 4 if isinstance(margins, int) else (margins * 2)[:4]
        self.rescale()

    def rescale(self) -> None:
        self.setSpacing(px(self._gap))
        self.setContentsMargins(*map(px, self._margins))

    @property
    def is_folded(self) -> bool:
        return self.is_a_row and self.direction() == QBoxLayout.Direction.TopToBottom

    def fold(self, folded: bool) -> None:
        """Make a row into a column, or back."""
        if self.is_a_row and folded != self.is_folded:
            ways = QBoxLayout.Direction
            self.setDirection(ways.TopToBottom if folded else ways.LeftToRight)

    def add(self, *parts: Part, grow: int = 0) -> "Box":
        for part in parts:
            if part is None:
                self.addStretch(1)
            elif isinstance(part, QLayout):
                self.addLayout(part, grow)
            else:
                self.addWidget(part, grow)
        return self

    def refill(self, *parts: Part) -> None:
        clear(self)
        self.add(*parts)


def row(*parts: Part, gap: int = 8, margins: Margins = 0) -> Box:
    """`margins` is all round, or (across, down), or (left, top, right, bottom)."""
    return Box(QBoxLayout.Direction.LeftToRight, gap, margins).add(*parts)


def column(*parts: Part, gap: int = 8, margins: Margins = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, gap, margins).add(*parts)


def in_rows(widgets: Sequence[QWidget], across: int, gap: int = 0) -> Box:
    """All of one width, even in a last row that is not full."""
    rows = [
        row(gap=gap).add(*widgets[n : n + across], grow=1) for n in range(0, len(widgets), across)
    ]
    if rows:
        rows[-1].add(*[STRETCH] * (-len(widgets) % across))
    return column(*rows, gap=gap)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def is_on_telly(widget: QWidget) -> bool:
    """There it is a copy, which cannot be pressed and need not be spoken."""
    return widget.window().testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)


def put_away(widget: QWidget) -> None:
    """Hide a widget. If it has the focus, its screen takes that."""
    focus = widget.window().focusWidget()
    if focus and (focus is widget or widget.isAncestorOf(focus)):
        # Qt would pass the focus to the next button, which the space bar would then press.
        holder = widget.parentWidget()
        while holder and holder.focusPolicy() != Qt.FocusPolicy.ClickFocus:
            holder = holder.parentWidget()
        (holder or widget.window()).setFocus()
    widget.hide()


def discard(widget: QWidget) -> None:
    """Take a widget off the screen now, and delete it once any handler of its own has returned."""
    put_away(widget)
    widget.deleteLater()


@contextmanager
def keeping_focus(widget: QWidget) -> Iterator[None]:
    """While a widget's contents are made afresh, keep the focus on the control of the same name."""
    focus = widget.window().focusWidget()
    name = focus.accessibleName() if focus and widget.isAncestorOf(focus) else ""
    yield
    twins = [w for w in widget.findChildren(QWidget) if name and w.accessibleName() == name]
    if twins and twins[-1] is not focus:
        twins[-1].setFocus()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


class Flow(QLayout):
    """Widgets from left to right, wrapping like words."""

    def __init__(self, *widgets: QWidget, gap: int = 2, justified: bool = False) -> None:
        """If it is `justified`, each line's widgets share what is left of the width."""
        super().__init__()
        self._justified = justified
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        self.refill(*widgets)

    def refill(self, *widgets: QWidget) -> None:
        clear(self)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.sizeHint())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._items, self._places(rect.width()), strict=True):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        places: list[QRect] = []
        x = y = 0
        for item in self._items:
            size = item.sizeHint().boundedTo(QSize(width, 10_000))
            if x and x + size.width() > width:
                x, y = 0, max(place.bottom() for place in places) + 1 + px(self._gap)
            places.append(QRect(QPoint(x, y), size))
            x += size.width() + px(self._gap)
        for _, group in groupby(places, QRect.top) if self._justified else ():
            line = list(group)
            share = (width - 1 - line[-1].right()) // len(line)
            for number, place in enumerate(line):
                place.adjust(share * number, 0, share * (number + 1), 0)
        return places
