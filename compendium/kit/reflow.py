"""In large print a screen or a sheet is magnified, and so has less room across.

Any row that no longer fits becomes a column, and the whole page scrolls up and down.
"""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QLabel, QLayout, QLayoutItem, QScrollArea, QSizePolicy, QWidget

from compendium.kit import theme
from compendium.kit.layout import Box, column, holding
from compendium.kit.surfaces import Scroll

_READABLE = 240
"""Words that are longer than this can wrap."""
_SMALL, _DEEPEST = 90, 12


def _items(layout: QLayout) -> list[QLayoutItem]:
    items = (layout.itemAt(number) for number in range(layout.count()))
    return [item for item in items if item and not item.isEmpty()]


def _inside(item: QLayoutItem) -> QLayout | None:
    widget = item.widget()
    if isinstance(widget, QScrollArea):
        widget = widget.widget()
    return widget.layout() if widget else item.layout()


def _unfolded_row(layout: QLayout | None) -> Box | None:
    return layout if isinstance(layout, Box) and layout.is_a_row and not layout.is_folded else None


def _wanted(item: QLayoutItem) -> int:
    """The width that it needs, with its rows as they stand."""
    widget, inside = item.widget(), _inside(item)
    if isinstance(widget, QLabel):
        whole = widget.fontMetrics().horizontalAdvance(widget.text()) + 3
        return min(whole, theme.px(_READABLE)) if widget.wordWrap() else whole
    if inside is None or item.minimumSize().width() == item.maximumSize().width():
        return item.sizeHint().width()
    return _wanted_by(inside)


def _wanted_by(layout: QLayout) -> int:
    widths = [max(_wanted(item), item.minimumSize().width()) for item in _items(layout)]
    edges = layout.contentsMargins()
    if _unfolded_row(layout) is not None:
        widths = [sum(widths) + layout.spacing() * (len(widths) - 1)]
    return max(widths, default=0) + edges.left() + edges.right()


def _to_fold(row: Box) -> Box:
    """Where a row is only a frame of badges and buttons round another, the inner one gives way."""
    *frame, widest = sorted(_items(row), key=_wanted)
    inner = _unfolded_row(widest.layout())
    if inner is not None and all(_wanted(one) < theme.px(_SMALL) for one in frame):
        return _to_fold(inner) if len(_items(inner)) > 1 else row
    return row


def _cramped(layout: QLayout, room: int) -> Iterator[Box]:
    """The outermost rows that are too long. Those within them may fit, once they have folded."""
    items, edges = _items(layout), layout.contentsMargins()
    row = _unfolded_row(layout)
    if row is not None and len(items) > 1 and _wanted_by(row) > room:
        yield _to_fold(row)
        return
    room -= edges.left() + edges.right()
    for item in items:
        if inside := _inside(item):
            yield from _cramped(inside, room if row is None else min(room, item.geometry().width()))


class Page(QWidget):
    def __init__(self, layout: QLayout, name: str) -> None:
        super().__init__()
        self._name, self._content = name, holding(layout)
        self._frame, self._scrolled = column(self._content, gap=0), column()
        self._scroll: Scroll | None = None
        self._pinned: tuple[QWidget, Box] | None = None
        self._is_magnified = False
        self._folding = QTimer(self, singleShot=True, interval=0)
        self._folding.timeout.connect(self._fold)
        self.setLayout(self._frame)
        self.rescale()

    def pin(self, button: QWidget, home: Box) -> None:
        """It comes last in `home`. While the page scrolls, it stays in sight at the foot."""
        self._pinned = button, home
        (self._frame if self._is_magnified else home).addWidget(button)

    def rescale(self) -> None:
        was, self._is_magnified = self._is_magnified, theme.is_magnified()
        if was:
            self._unfold()
        if was == self._is_magnified:
            return
        focus = self.window().focusWidget()
        if self._scroll is None:
            self._scroll = Scroll(self._scrolled, self._name, whole_page=True)
            self._frame.addWidget(self._scroll, 1)
        if self._is_magnified:
            self._content.installEventFilter(self)
            self._folding.start()
        else:
            self._content.removeEventFilter(self)
        (self._scrolled if self._is_magnified else self._frame).addWidget(self._content)
        # Nothing may be wider than the page, since that could not be scrolled to.
        usual = QSizePolicy.Policy.Preferred
        self._content.setSizePolicy(usual.Ignored if self._is_magnified else usual, usual)
        self._content.show()
        self._scroll.setVisible(self._is_magnified)
        if self._pinned:
            self.pin(*self._pinned)
        if focus and self.isAncestorOf(focus):
            focus.setFocus()

    def _unfold(self) -> None:
        for box in self._content.findChildren(Box):
            box.fold(False)
        self._folding.start()

    def _fold(self) -> None:
        layout = self._content.layout()
        if not (self._is_magnified and self._scroll and layout):
            return
        room = self.width() - self._scroll.verticalScrollBar().sizeHint().width()
        for _ in range(_DEEPEST):
            if not (rows := list(_cramped(layout, room))):
                break
            for row in rows:
                row.fold(True)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def resizeEvent(self, event: object) -> None:
        if self._is_magnified:
            self._unfold()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._folding.start()
        return False
