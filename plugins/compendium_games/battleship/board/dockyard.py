"""Hiding a fleet: one's own grid, and a dock of craft to drag, click or key on to it."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from compendium.engine import Chance, CompendiumError
from compendium.engine.chance import new_seed
from compendium.kit import paint, theme
from compendium.kit.toast import explaining, hush
from compendium_games.battleship.board import scenery
from compendium_games.battleship.board.craft import draw_craft
from compendium_games.battleship.board.draft import Draft
from compendium_games.battleship.board.grids import GridCanvas
from compendium_games.battleship.board.plan import Plan
from compendium_games.battleship.board.roster import Roster
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules import packing
from compendium_games.battleship.rules.grid import Cell
from compendium_games.battleship.rules.state import Layout

DOCK_WIDTH = 330
A_DRAG = 8
"""A press that moves further than this is a drag, and letting go puts the craft down."""


class Dockyard(GridCanvas):
    """The key of a craft in the dock is its number."""

    altered = Signal()
    moored = Signal()
    """Something has been put down."""

    def __init__(self, house: House, draft: Draft, design: QSizeF) -> None:
        super().__init__("Your grid", design)
        self.house, self.draft = house, draft
        self.suggestion: Layout | None = None
        self._pointer: QPointF | None = None
        self._pressed_at: QPointF | None = None
        self.picked.connect(self._pick)
        self.pointed.connect(self._follow_focus)
        self.lay_out()

    def lay_out(self) -> None:
        room = paint.inset(self.area, 3)
        water = scenery.inside(room.adjusted(0, 0, -DOCK_WIDTH - 10, 0))
        self._plan = plan = Plan.within(self.house.sea.grid, water)
        self.plans = [plan]
        self._dock = QRectF(room.right() - DOCK_WIDTH, room.top(), DOCK_WIDTH, room.height())
        advice = 92 * theme.text_size()
        self._slip = self._dock.adjusted(16, self._dock.height() - advice - 16, -16, -16)
        stalls = self._dock.adjusted(18, 50, -18, -advice - 22)
        self._roster = Roster(self.house, stalls, min(plan.step, 50))
        slots = {craft: slot.area for craft, slot in enumerate(self._roster.slots)}
        self.place_spots(self.square_areas() | slots)
        self._describe()

    def _describe(self) -> None:
        draft, sea = self.draft, self.house.sea
        holds: dict[int | None, str] = dict.fromkeys(sea.islands, "an island")
        holds[draft.captive] = "an island, with your captive"
        names: dict[Hashable, str] = {}
        for craft, kind in enumerate(sea.craft):
            squares = (
                [sea.grid.square(c) for c in draft.cells(craft)] if craft in draft.lies else []
            )
            holds |= dict.fromkeys(squares, f"your {kind.noun}")
            where = " ".join(sea.grid.name(square) for square in squares if square is not None)
            in_hand = draft.held and draft.held.craft == craft
            names[craft] = f"{kind.name}: {'picked up' if in_hand else where or 'to be placed'}"
        for square in sea.grid.squares:
            names[0, square] = f"{sea.grid.name(square)}: {holds.get(square, 'empty')}"
        self.name_spots(names)

    def _alter(self) -> None:
        if not self.draft.held and not self.draft.waiting:
            self.suggestion = None
        self._describe()
        self.redraw_still()
        self.altered.emit()

    # What can be done

    def scatter(self) -> None:
        self.draft.take_up(packing.scatter(self.house.sea, Chance(new_seed())))
        self.moored.emit()
        self._alter()

    def clear(self) -> None:
        self.draft.clear()
        self._alter()

    def put_back(self) -> bool:
        held, self.draft.held = self.draft.held, None
        self._alter()
        return held is not None

    @property
    def can_turn(self) -> bool:
        return bool(self.draft.held or self.draft.lies)

    def turn(self) -> None:
        """The craft in the hand, or else the last that was put down, about the same square."""
        draft = self.draft
        if not self.can_turn:
            raise CompendiumError("Place a craft first, and then turn it.")
        if draft.held:
            draft.turn_held()
            self._alter()
        else:
            self._turn_where_it_lies(draft.last_put_at)

    def _turn_where_it_lies(self, cell: Cell) -> None:
        """If there is no room, it stays in the hand to be put somewhere else."""
        if self.draft.pick_up_at(cell):
            self.turn()
            self._put_down(cell)

    def _put_down(self, cell: Cell) -> None:
        with explaining(self):
            self.draft.put_down(cell)
            hush(self)
            self.moored.emit()
        self._alter()

    def focus_grid(self) -> None:
        grid = self._plan.grid
        self.focus_spot((0, (grid.height - 1) // 2 * grid.width + (grid.width - 1) // 2))

    def _pick(self, key: object) -> None:
        draft, sea = self.draft, self.house.sea
        if isinstance(key, int):
            draft.pick_up(key)
            if self.focused:
                self.focus_grid()
        elif not isinstance(key, tuple):
            draft.held = None
        elif draft.held:
            self._put_down(sea.grid.cell(key[1]))
        elif key[1] in sea.islands:
            draft.captive = key[1]
            self.moored.emit()
        elif not draft.pick_up_at(sea.grid.cell(key[1])) and draft.waiting:
            draft.pick_up(draft.waiting[0])
        self._alter()

    # The pointer

    def _follow_focus(self, key: object) -> None:
        if self.focused and self.focused.key == key:
            self._pointer = self.focused.area.center()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position() / self.zoom
        if event.button() == Qt.MouseButton.RightButton:
            if self.draft.held:
                self.turn()
            else:
                self._turn_where_it_lies(self._plan.cell_at(self._pointer))
        elif event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = self._pointer
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick right clicks are two turns."""
        if event.button() == Qt.MouseButton.RightButton:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position() / self.zoom
        if self.draft.held:
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        start, self._pressed_at, end = self._pressed_at, None, event.position() / self.zoom
        held = self.draft.held
        if held is None or start is None or (end - start).manhattanLength() < A_DRAG:
            return
        if self._dock.contains(end):
            self.draft.lies.pop(held.craft, None)
        else:
            self._put_down(self._plan.cell_at(end))
        self.put_back()

    # Painting

    def draw_still(self, painter: QPainter) -> None:
        house, draft, plan = self.house, self.draft, self._plan
        scenery.draw_waters(painter, house.look, scenery.around(plan), [plan], house.sea.islands)
        paint.card(painter, self._dock)
        title = QRectF(self._dock.left(), self._dock.top() + 18, DOCK_WIDTH, 26)
        words = "THE HANGAR" if house.airborne else "THE DOCK"
        paint.words(painter, title, words, theme.GROUP_LABEL, theme.OLD_BRASS)
        for craft, kind in enumerate(house.sea.craft):
            in_hand, lie = draft.held and draft.held.craft == craft, draft.lies.get(craft)
            self._roster.draw_craft(painter, craft, gone=bool(in_hand or lie))
            if in_hand or lie:
                paint.dashed_box(
                    painter, paint.inset(self._roster.slots[craft].area, 1), theme.RULE, 8
                )
            if lie and not in_hand:
                draw_craft(painter, house, kind, plan.point(lie.origin), plan.step, lie.turn)
        for number in range(len(house.sea.fleet)):
            self._roster.draw_name(painter, number)
        if draft.captive is not None:
            scenery.draw_captive(painter, plan.centre(draft.captive), plan.step)

    def draw(self, painter: QPainter) -> None:
        plan, marker = self._plan, scenery.marker(self.house.look)
        if self.suggestion:
            paint.ink(painter, theme.faded(marker, 0.3), marker, 2.5)
            captive = () if self.suggestion.captive is None else (self.suggestion.captive,)
            for square in set(captive).union(*self.suggestion.ships):
                painter.drawPolygon(plan.outline(plan.grid.cell(square), 0.88))
        why = self._draw_held(painter)
        paint.box(painter, self._slip, theme.LAMPLIGHT if why else theme.PAPER, theme.RULE, 8)
        kind, colour = (theme.bold(16), theme.RED) if why else (theme.BODY, theme.INK)
        room = paint.inset(self._slip, 8)
        paint.paragraph(painter, room, why or self._advice(), kind.enlarged(), colour, least=12)

    def _advice(self) -> str:
        if self.draft.held:
            return "Click where it goes. To turn it, right-click, or press Turn or R."
        if self.draft.waiting:
            return "Drag each one on to your grid, and press Turn to turn it. Or press Scatter."
        if self.draft.why_not_ready:
            return "Now click the island where your captive is to be hidden."
        return "Move any that you like, and then press Ready."

    def _draw_held(self, painter: QPainter) -> str | None:
        """Gives the reason, if it cannot go where it is being held."""
        draft, plan, pointer = self.draft, self._plan, self._pointer
        if draft.held is None or pointer is None:
            return None
        cell, why = plan.cell_at(pointer), None
        lie = draft.held_over(cell)
        if plan.grid.square(cell) is not None:
            why = draft.why_not(draft.held.craft, lie)
            colour = theme.RED if why else scenery.marker(self.house.look)
            paint.ink(painter, theme.faded(colour, 0.45), colour, 2)
            for covered in draft.cells(draft.held.craft, lie):
                painter.drawPolygon(plan.outline(covered, 0.96))
        origin = plan.point(lie.origin) + pointer - plan.point(cell)
        kind = self.house.sea.craft[draft.held.craft]
        draw_craft(painter, self.house, kind, origin, plan.step, lie.turn)
        if why:
            paint.disc(painter, pointer, 15, theme.RED, theme.PAPER, 2)
            paint.box(painter, paint.around(pointer, 18, 5), theme.PAPER)
        return why
