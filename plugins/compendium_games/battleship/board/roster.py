"""A fleet set out in rows: the list that is crossed off, and the dock that ships are taken from."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium_games.battleship.board.craft import bounds, draw_craft
from compendium_games.battleship.board.plan import Plan
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules.fleets import Kind

GAP = 8


class Slot(NamedTuple):
    origin: QPointF
    area: QRectF


class Roster:
    """Each kind has a stall, with its name under it. All are drawn to one scale."""

    def __init__(self, house: House, room: QRectF, largest_step: float) -> None:
        self._house, fleet = house, house.sea.fleet
        self._hexagonal = house.grid == "hex"
        self._type = theme.Type(14, 600).enlarged(1.6)
        self._name_height = self._type.size + 7

        def stall(columns: int) -> QRectF:
            rows = math.ceil(len(fleet) / columns)
            return QRectF(0, 0, room.width() / columns, room.height() / rows)

        def step(columns: int) -> float:
            return min(largest_step, *(self._fit(kind, stall(columns))[0] for kind in fleet))

        columns = max(range(1, len(fleet) + 1), key=step)
        self.step, size = max(1, step(columns)), stall(columns)
        self.stalls: list[QRectF] = []
        for first in range(0, len(fleet), columns):
            in_row = min(columns, len(fleet) - first)
            left = room.center().x() - in_row * size.width() / 2
            top = room.top() + first // columns * size.height()
            self.stalls += [size.translated(left + n * size.width(), top) for n in range(in_row)]
        self.slots: list[Slot] = []
        """Of each craft."""
        feet = [self._moor(kind, own) for kind, own in zip(fleet, self.stalls, strict=True)]
        self._names: list[QRectF] = []
        for number, own in enumerate(self.stalls):
            first = number - number % columns
            foot = max(feet[first : first + columns])
            self._names.append(QRectF(own.left() + 4, foot, own.width() - 8, self._name_height))

    def _fit(self, kind: Kind, stall: QRectF) -> tuple[float, int]:
        """The largest step at which all of a kind fit their stall, and how many go abreast."""
        one = bounds(kind.shape, self._hexagonal)
        return max(
            (
                min(
                    (stall.width() - GAP) / (abreast * one.width()),
                    (stall.height() - self._name_height - GAP / 2)
                    / (math.ceil(kind.number / abreast) * one.height()),
                ),
                abreast,
            )
            for abreast in range(1, kind.number + 1)
        )

    def _moor(self, kind: Kind, stall: QRectF) -> float:
        """Gives each of a kind its slot, and says how far down they reach."""
        one = bounds(kind.shape, self._hexagonal)
        width, height = one.width() * self.step, one.height() * self.step
        abreast = max(1, min(kind.number, int((stall.width() - GAP + 0.01) / width)))
        rows = math.ceil(kind.number / abreast)
        abreast = math.ceil(kind.number / rows)
        whole = paint.around(
            stall.center() - QPointF(0, self._name_height / 2), abreast * width, rows * height
        )
        for copy in range(kind.number):
            corner = whole.topLeft() + QPointF(copy % abreast * width, copy // abreast * height)
            area = QRectF(corner.x(), corner.y(), width, height)
            self.slots.append(Slot(corner - one.topLeft() * self.step, area))
        return whole.bottom()

    def draw_craft(self, painter: QPainter, craft: int, *, gone: bool) -> None:
        house, slot = self._house, self.slots[craft]
        kind = house.sea.craft[craft]
        if house.airborne:
            self._draw_squares(painter, kind, slot.origin)
        draw_craft(painter, house, kind, slot.origin, self.step)
        if gone:
            painter.fillRect(slot.area, theme.faded(theme.CREAM, 0.72))

    def _draw_squares(self, painter: QPainter, kind: Kind, origin: QPointF) -> None:
        """An aeroplane's outline does not say which squares it fills, and its hunter must know."""
        plan = Plan(self._house.sea.grid, QPointF(), self.step)
        shift = origin - plan.point((0, 0))
        paint.ink(painter, theme.faded(theme.SEPIA, 0.15), theme.SEPIA, 0.8)
        for cell in kind.shape:
            painter.drawPolygon(plan.outline(cell).translated(shift))

    def draw_name(self, painter: QPainter, kind: int, *, crossed_off: bool = False) -> None:
        one, area = self._house.sea.fleet[kind], self._names[kind]
        name = f"{one.name} ({len(one.shape)})"
        colour = theme.SEPIA if crossed_off else theme.INK
        width = paint.words(painter, area, name, self._type, colour, least=11)
        if crossed_off:
            half = QPointF(width / 2 + 2, 0)
            paint.stroke(painter, area.center() - half, area.center() + half, theme.RED, 1.5)

    def draw_list(self, painter: QPainter, sunk: list[int]) -> None:
        sea = self._house.sea
        for craft, kind in enumerate(sea.kinds):
            gone = craft - sea.kinds.index(kind) < sunk.count(kind)
            self.draw_craft(painter, craft, gone=gone)
            if gone:
                cross = paint.inset(self.slots[craft].area, self.step * 0.15)
                paint.stroke(painter, cross.topLeft(), cross.bottomRight(), theme.RED, 2.2)
                paint.stroke(painter, cross.bottomLeft(), cross.topRight(), theme.RED, 2.2)
        for number, one in enumerate(sea.fleet):
            self.draw_name(painter, number, crossed_off=sunk.count(number) == one.number)
