"""Parts that follow the reader's text size, for whatever must be read: names, money, scores."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.layout import Box
from compendium.kit.text import Prose
from compendium.kit.theme import Type


def is_large() -> bool:
    return theme.text_size() > 1


@contextmanager
def zoomed(painter: QPainter, rect: QRectF, size: float = 0) -> Iterator[QRectF]:
    """Draw `size` times larger, or else at the reader's size. Gives `rect` in the new units."""
    size = size or theme.text_size()
    with paint.placed(painter, rect.topLeft(), size):
        yield QRectF(QPointF(), rect.size() / size)


def wrapped(text: str, kind: Type, width: float) -> Sequence[str]:
    """The lines that text takes. A word is broken only if it is wider than a whole line."""
    return _wrapped(text, kind.in_use(), max(kind.size, int(width)))


@lru_cache(maxsize=512)
def _wrapped(text: str, kind: Type, width: int) -> Sequence[str]:
    layout, option = QTextLayout(text, kind.font()), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    units, lines = text.encode("utf-16-le"), []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
        lines.append(units[start:end].decode("utf-16-le").strip())
    layout.endLayout()
    return tuple(lines)


class Printed(QWidget):
    """A painted widget, as tall as its words need. Subclasses give `height_at` and `draw`.

    Both work in design sizes. Call `rescale` when the words have changed.
    """

    def __init__(self) -> None:
        super().__init__()
        self._asked = 0
        self.setProperty("large_print", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def height_at(self, width: float) -> float:
        raise NotImplementedError

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def rescale(self) -> None:
        if self.sizeHint().height() != self._asked:
            self._asked = self.sizeHint().height()
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(self.height_at(self.width() / theme.scale())))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            self.draw(painter, rect)


class Fitted(Prose):
    """Text at the reader's size, whose height stays the same whatever it says.

    So the buttons near it keep their places. Words that are too long for it are set smaller.
    """

    def __init__(
        self,
        text: str = "",
        kind: Type = theme.BODY,
        colour: QColor = theme.INK,
        align: Qt.AlignmentFlag = paint.LEFT,
        lines: tuple[int, int] = (1, 1),
        most: float = 2,
    ) -> None:
        """`lines` is how many it has room for: usually, and in large print.

        It grows by `most` times at the most.
        """
        self._most = most
        super().__init__(text, kind, colour, align)
        self.lines = lines
        self.setWordWrap(False)
        self.setProperty("large_print", True)

    def rescale(self) -> None:
        super().rescale()
        self.setFont(self._kind.enlarged(self._most).scaled())

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text()) + 3
        return self.minimumSizeHint().expandedTo(QSize(width * (self.lines[is_large()] == 1), 0))

    def minimumSizeHint(self) -> QSize:
        line = self._kind.enlarged(self._most).at_scale().size * 1.3
        return QSize(theme.px(12), round(line * self.lines[is_large()]))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, kind = self.rect().toRectF(), self._kind.enlarged(self._most).at_scale()
        write = paint.words if self.lines[is_large()] == 1 else paint.paragraph
        least = max(theme.smallest_text(), theme.px(self._kind.size * 0.83))
        with paint.painting(self) as painter:
            write(painter, rect, self.text(), kind, self._colour, self.alignment(), least)


class Folding(Box):
    """A row, which in large print becomes a column."""

    def __init__(self, gap: int = 8, margins: int | tuple[int, int] = 0) -> None:
        super().__init__(QBoxLayout.Direction.LeftToRight, gap, margins)

    def rescale(self) -> None:
        super().rescale()
        self.fold(is_large())


class Abreast(QWidget):
    """Widgets of one width, in rows. `across` is how many to a row: usually, and in large print."""

    def __init__(self, widgets: Sequence[QWidget], across: tuple[int, int] = (2, 2)) -> None:
        super().__init__()
        self._widgets, self._across, self._grid = widgets, across, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self.rescale()

    def rescale(self) -> None:
        across = self._across[is_large()]
        for number, widget in enumerate(self._widgets):
            self._grid.removeWidget(widget)
            self._grid.addWidget(widget, *divmod(number, across))
        for number in range(max(self._across)):
            self._grid.setColumnStretch(number, number < across)
