"""How the battle's room is shared out. Each side has a name plate, a grid and a list of craft."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from compendium.kit import paint, theme
from compendium_games.battleship.board.plan import Plan, extent
from compendium_games.battleship.board.scenery import RIM, around, inside, label_room
from compendium_games.battleship.rules.grid import Grid

GAP, PLATE, LEAST_LIST, MOST_LIST = 9, 58, 84, 230
LEAST_BESIDE, TALL_PLATE = 135, 92
SMALL_PLATE, SMALL_RIM, LEAST_SMALL = 44, 4, 180
CRAMPED = 26
"""Squares smaller than this are hard to point at."""
SLACK = 70
"""A frame lines up with its plate, unless that would leave it this much too wide."""


class Panel(NamedTuple):
    plate: QRectF
    frame: QRectF
    plan: Plan
    roster: QRectF | None
    """None for a small grid, which has no letters and numbers either."""


def is_cramped(area: QRectF, grid: Grid, sides: int) -> bool:
    """Whether one grid should be given the room. Two always stay side by side."""
    return sides > 2 and lay_out(area, grid, sides, one_sea=False)[0].plan.step < CRAMPED


def featuring(area: QRectF, grid: Grid, sides: int, featured: int) -> list[Panel]:
    """One grid as large as it will go, and the rest small, in a column beside it."""
    room = paint.inset(area, 3)
    beside = QRectF(room.right() - LEAST_SMALL, room.top(), LEAST_SMALL, room.height())
    large = _wide(room.adjusted(0, 0, -LEAST_SMALL - GAP, 0), grid, on_left=True)
    height = (room.height() + GAP) / (sides - 1)
    panels = []
    for place in range(sides - 1):
        plate = QRectF(beside.left(), room.top() + place * height, LEAST_SMALL, SMALL_PLATE)
        below = QRectF(
            plate.left(), plate.bottom() + 4, LEAST_SMALL, height - SMALL_PLATE - 4 - GAP
        )
        plan = Plan.within(grid, paint.inset(below, SMALL_RIM))
        plan = plan._replace(corner=QPointF(plan.corner.x(), below.top() + SMALL_RIM))
        panels.append(Panel(plate, paint.inset(plan.rect, -SMALL_RIM), plan, None))
    return [*panels[:featured], large, *panels[featured:]]


def lay_out(area: QRectF, grid: Grid, sides: int, *, one_sea: bool) -> list[Panel]:
    room = paint.inset(area, 3)
    if sides == 4:
        rows = [QRectF(0, 0, room.width(), (room.height() - GAP) / 2)] * 2
        rows[1] = rows[0].translated(0, rows[0].height() + GAP)
        parts = [part for row in rows for part in _columns(row.translated(room.topLeft()), 2)]
        return [_wide(part, grid, on_left=side % 2 == 0) for side, part in enumerate(parts)]
    columns, size, labels = _columns(room, sides), extent(grid), label_room()
    if one_sea:
        step = (room.width() - 2 * labels) / (size.width() + grid.width)
    else:
        step = (columns[0].width() - labels - RIM) / size.width()
    high = PLATE * (1 + (theme.text_size() - 1) * 0.7)
    fixed = high + 2 * GAP + labels + RIM
    step = min(step, (room.height() - fixed - LEAST_LIST) / size.height())
    listed = min(MOST_LIST, room.height() - fixed - step * size.height())
    top = room.center().y() - (fixed + listed + step * size.height()) / 2
    panels = []
    for side, column in enumerate(columns):
        plate = QRectF(column.left(), top, column.width(), high)
        frame = QRectF(
            room.left() if one_sea else column.left(),
            plate.bottom() + GAP,
            room.width() if one_sea else column.width(),
            labels + RIM + step * size.height(),
        )
        plan = Plan.within(grid, inside(frame))
        if one_sea:
            left = frame.center().x() + ((side - 0.5) * grid.width - size.width() / 2) * step
            plan = Plan(grid, QPointF(left, frame.top() + labels), step)
        snug = plan.rect.width() + (grid.width * step + 2 * labels if one_sea else labels + RIM)
        if frame.width() > snug + SLACK:
            frame = paint.around(frame.center(), snug, frame.height())
        roster = QRectF(column.left(), frame.bottom() + GAP, column.width(), listed)
        panels.append(Panel(plate, frame, plan, roster))
    return panels


def _columns(room: QRectF, count: int) -> list[QRectF]:
    width = (room.width() - GAP * (count - 1)) / count
    return [
        QRectF(room.left() + number * (width + GAP), room.top(), width, room.height())
        for number in range(count)
    ]


def _wide(room: QRectF, grid: Grid, *, on_left: bool) -> Panel:
    """The plate and the list go on the outer side, where it is plain whose grid they are by."""
    plan = Plan.within(grid, inside(room.adjusted(0, 0, -LEAST_BESIDE, 0)))
    left = room.right() - RIM - plan.rect.width() if on_left else room.left() + label_room()
    plan = plan._replace(corner=QPointF(left, plan.corner.y()))
    frame = around(plan)
    taken = frame.width() + 7
    beside = room.adjusted(0, 0, -taken, 0) if on_left else room.adjusted(taken, 0, 0, 0)
    plate = QRectF(beside.left(), beside.top(), beside.width(), TALL_PLATE)
    roster = beside.adjusted(0, plate.height() + 6, 0, 0)
    return Panel(plate, frame, plan, roster)
