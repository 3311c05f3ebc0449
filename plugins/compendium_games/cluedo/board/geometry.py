"""Where things are on the floor plan, in the canvas's units."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QTransform

from compendium.kit import paint
from compendium_games.cluedo.rules.mansion import COLUMNS, ROWS, Mansion, Place

CELL = 25
MARGIN = 10
SIZE = QSizeF(COLUMNS * CELL + 2 * MARGIN, ROWS * CELL + 2 * MARGIN)
_MOST_STRETCH = 1.15
"""How much taller than wide a square may be, so that the house fills a tall window."""
_PLATE = 22
_NAMED_AT_THE_FOOT = ("dining_room", "library", "lounge", "hall", "study", "cellar")
"""These have a door or a corner in the way at the top."""


def fitted_in(room: QRect) -> QRect:
    """Where the whole plan goes, in pixels."""
    shape = SIZE.width() / SIZE.height()
    most = QSizeF(room.height() * shape, room.width() / shape) * _MOST_STRETCH
    plan = QRect(QPoint(), room.size().boundedTo(most.toSize()))
    plan.moveCenter(room.center())
    return plan


def _on_grid(cell: int) -> QRectF:
    return QRectF(cell % COLUMNS, cell // COLUMNS, 1, 1)


class Geometry:
    def __init__(self, mansion: Mansion, area: QRectF) -> None:
        self.mansion = mansion
        self.stretch = min(_MOST_STRETCH, (area.height() - 2 * MARGIN) / (ROWS * CELL))
        height = ROWS * CELL * self.stretch + 2 * MARGIN
        self.frame = paint.around(area.center(), SIZE.width(), height)
        self._from_grid = QTransform.fromScale(CELL, CELL * self.stretch)
        self._from_grid *= QTransform.fromTranslate(
            self.frame.left() + MARGIN, self.frame.top() + MARGIN
        )
        self._cells = {
            room: [cell for cell, whose in mansion.room_at.items() if whose == room]
            for room in mansion.rooms
        }
        self.bounds = {room: self.span(cells) for room, cells in self._cells.items()}
        self.outlines = {room: self.outline(cells) for room, cells in self._cells.items()}
        self.middle = self.bounds.get("cellar") or self.span(mansion.stairs)

    def cell(self, number: int) -> QRectF:
        return self._from_grid.mapRect(_on_grid(number))

    def span(self, cells: Iterable[int]) -> QRectF:
        whole = QRectF()
        for cell in cells:
            whole |= self.cell(cell)
        return whole

    def outline(self, cells: Iterable[int]) -> QPainterPath:
        path = QPainterPath()
        for cell in cells:
            # Whole numbers, so that shared edges cancel exactly.
            path.addRect(_on_grid(cell))
        return self._from_grid.map(path.simplified())

    def area(self, place: Place) -> QRectF:
        return self.bounds[place] if isinstance(place, str) else self.cell(place)

    def plate(self, room: str) -> QPointF:
        """The centre of a room's name."""
        bounds = self.bounds[room]
        inset = 28 if room == "cellar" else 17
        y = bounds.bottom() - inset if room in _NAMED_AT_THE_FOOT else bounds.top() + inset
        return QPointF(bounds.center().x(), y)

    def floor(self, room: str) -> QRectF:
        """The part of a room on which pieces stand."""
        floor, y = paint.inset(self.bounds[room], 7), self.plate(room).y()
        if room == "conservatory":
            # Its foot is narrower than the rest, and has the door and the passage in it.
            floor.adjust(0, 0, 0, -18)
        if y > floor.center().y():
            floor.setBottom(y - _PLATE / 2 - 2)
        else:
            floor.setTop(y + _PLATE / 2 + 1)
        return floor

    def standing(self, room: str, count: int) -> tuple[list[QPointF], float]:
        """Where so many pieces go in a room, and how big each can be."""
        floor = self.floor(room)
        across, size = _packing(floor.width(), floor.height(), count)
        rows = -(-count // across)
        points = []
        for number in range(count):
            row, column = divmod(number, across)
            in_row = min(across, count - row * across)
            x = floor.center().x() + (column - (in_row - 1) / 2) * size
            points.append(QPointF(x, floor.bottom() - (rows - row - 0.5) * size))
        return points, size


@cache
def _packing(width: float, height: float, count: int) -> tuple[int, float]:
    """How many across, and their size: as big as can be, and then in as few rows."""
    sizes = {n: min(44, width / n, height / -(-count // n)) for n in range(count, 0, -1)}
    across = max(sizes, key=sizes.__getitem__)
    return across, sizes[across]
