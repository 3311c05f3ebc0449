"""Where a grid's squares or hexagons are on a canvas."""

import math
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF

from compendium.kit import paint
from compendium_games.battleship.rules.grid import Cell, Grid

ROW = math.sqrt(3) / 2
"""From one row of hexagons to the next, in steps along a row."""
RADIUS = 1 / math.sqrt(3)
_HEXAGON = [
    (0, -RADIUS),
    (0.5, -RADIUS / 2),
    (0.5, RADIUS / 2),
    (0, RADIUS),
    (-0.5, RADIUS / 2),
    (-0.5, -RADIUS / 2),
]
_SQUARE = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]


def offset(cell: Cell, hexagonal: bool) -> QPointF:
    """From the centre of the first cell, in steps."""
    x, y = cell
    return QPointF(x + y / 2, y * ROW) if hexagonal else QPointF(x, y)


def extent(grid: Grid) -> QSizeF:
    """In steps."""
    if grid.hexagonal:
        return QSizeF(grid.width + 0.5, (grid.height - 1) * ROW + 2 * RADIUS)
    return QSizeF(grid.width, grid.height)


class Plan(NamedTuple):
    grid: Grid
    corner: QPointF
    step: float

    @classmethod
    def within(cls, grid: Grid, room: QRectF) -> Self:
        """As large as will fit, in the middle."""
        size = extent(grid)
        step = min(room.width() / size.width(), room.height() / size.height())
        whole = paint.around(room.center(), size.width() * step, size.height() * step)
        return cls(grid, whole.topLeft(), step)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.corner, extent(self.grid) * self.step)

    def point(self, cell: Cell) -> QPointF:
        first = QPointF(0.5, RADIUS if self.grid.hexagonal else 0.5)
        return self.corner + (first + offset(cell, self.grid.hexagonal)) * self.step

    def centre(self, square: int) -> QPointF:
        return self.point(self.grid.cell(square))

    def area(self, square: int) -> QRectF:
        height = self.step * (ROW if self.grid.hexagonal else 1)
        return paint.around(self.centre(square), self.step, height)

    def outline(self, cell: Cell, size: float = 1) -> QPolygonF:
        centre, corners = self.point(cell), _HEXAGON if self.grid.hexagonal else _SQUARE
        return QPolygonF([centre + QPointF(x, y) * self.step * size for x, y in corners])

    def cell_at(self, point: QPointF) -> Cell:
        """The nearest, on the grid or off it."""
        hexagonal = self.grid.hexagonal
        from_first = (point - self.point((0, 0))) / self.step
        above = math.floor(from_first.y() / (ROW if hexagonal else 1))
        near = [(round(from_first.x() - y / 2 * hexagonal), y) for y in (above, above + 1)]
        return min(near, key=lambda cell: math.hypot(*(self.point(cell) - point).toTuple()))

    def square_at(self, point: QPointF) -> int | None:
        return self.grid.square(self.cell_at(point))
