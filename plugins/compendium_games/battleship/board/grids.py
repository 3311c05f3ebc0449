"""A canvas whose spots are the squares of one or more grids."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QKeyEvent

from compendium.kit.canvas import ARROWS, Canvas
from compendium_games.battleship.board.plan import Plan


class GridCanvas(Canvas):
    """A square's key is (its grid's place in `plans`, the square)."""

    def __init__(self, name: str, design: QSizeF) -> None:
        super().__init__(name, design)
        self.plans: list[Plan] = []

    def rescale(self) -> None:
        """The room for a grid's letters and numbers follows the text size."""
        super().rescale()
        self.lay_out()

    def square_areas(self) -> dict[Hashable, QRectF]:
        return {
            (number, square): plan.area(square)
            for number, plan in enumerate(self.plans)
            for square in plan.grid.squares
        }

    def spot_at(self, pixel: QPointF) -> Hashable | None:
        """A hexagon's points stick out of its spot."""
        for number, plan in enumerate(self.plans):
            if (square := plan.square_at(pixel / self.zoom)) is not None:
                return number, square
        return super().spot_at(pixel)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows keep to a row or a column, which on hexagons is not the nearest spot that way."""
        if self.focused and isinstance(self.focused.key, tuple) and event.key() in ARROWS:
            (number, square), (across, down) = self.focused.key, ARROWS[event.key()]
            grid = self.plans[number].grid
            row, column = divmod(square, grid.width)
            if 0 <= row + down < grid.height and 0 <= column + across < grid.width:
                self.focus_spot((number, square + across + down * grid.width))
                return
        super().keyPressEvent(event)
