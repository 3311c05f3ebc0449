"""The fleet editor: a list of craft, a pad to draw each on, and the fleet tried on its grid."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QMouseEvent, QPainter

from compendium.engine import Chance, CompendiumError, HouseRules, counted
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.canvas import Canvas
from compendium.kit.editor import AssetEditor
from compendium.kit.fields import Stepper, TextField
from compendium.kit.layout import STRETCH, column, keeping_focus, row
from compendium.kit.text import Label, group_label
from compendium_games.battleship.board import scenery
from compendium_games.battleship.board.craft import draw_craft
from compendium_games.battleship.board.draft import Lie
from compendium_games.battleship.board.grids import GridCanvas
from compendium_games.battleship.board.plan import Plan
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules import fleet_file, fleets, packing
from compendium_games.battleship.rules.fleets import Fleet, Kind
from compendium_games.battleship.rules.grid import Cell, Grid, cornered, is_joined
from compendium_games.battleship.rules.sea import Sea, sea_of


@dataclass(eq=False)
class Sketch:
    """A kind of craft as it is being drawn, when it may not yet be a proper one."""

    name: str
    cells: set[Cell]
    number: int = 1


class Pad(GridCanvas):
    def __init__(self, house: House) -> None:
        super().__init__("Drawing pad", QSizeF(380, 290))
        self._house = house
        # The longest craft slants three columns further on hexagons.
        self.grid = Grid(fleets.LONGEST_CRAFT + 3, fleets.LONGEST_CRAFT, house.grid == "hex")
        self.sketch = Sketch("", set())
        self._inking: bool | None = None
        self.lay_out()

    def centred(self, kind: Kind) -> set[Cell]:
        down = (self.grid.height - 1 - max(y for _, y in kind.shape)) // 2
        slid = [{(x + across, y + down) for x, y in kind.shape} for across in range(-6, 10)]
        fitting = [cells for cells in slid if None not in map(self.grid.square, cells)]
        return fitting[(len(fitting) - 1) // 2]

    def lay_out(self) -> None:
        self.plans = [Plan.within(self.grid, scenery.inside(paint.inset(self.area, 3)))]
        self.place_spots(self.square_areas())

    def show_sketch(self, sketch: Sketch) -> None:
        self.sketch, grid = sketch, self.grid
        self.name_spots(
            {
                (0, s): f"{grid.name(s)}: {'drawn' if grid.cell(s) in sketch.cells else 'empty'}"
                for s in grid.squares
            }
        )
        self.update()

    def _is_drawn(self, key: object) -> bool | None:
        return self.grid.cell(key[1]) in self.sketch.cells if isinstance(key, tuple) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._inking = self._is_drawn(self.spot_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag goes on drawing, or goes on rubbing out."""
        key = self.spot_at(event.position())
        if (
            event.buttons()
            and self._inking is not None
            and self._is_drawn(key) is (not self._inking)
        ):
            self.picked.emit(key)

    def draw_still(self, painter: QPainter) -> None:
        frame = scenery.around(self.plans[0])
        scenery.draw_waters(painter, self._house.look, frame, self.plans, ())

    def draw(self, painter: QPainter) -> None:
        plan, cells, marker = self.plans[0], self.sketch.cells, scenery.marker(self._house.look)
        paint.ink(painter, theme.faded(marker, 0.35), marker, 1.5)
        for cell in cells:
            painter.drawPolygon(plan.outline(cell, 0.95))
        if 0 < len(cells) <= fleets.MOST_SQUARES:
            kind = Kind(self.sketch.name, cornered(cells))
            if is_joined(kind.shape, hexagonal=self.grid.hexagonal):
                origin = min(x for x, _ in cells), min(y for _, y in cells)
                draw_craft(painter, self._house, kind, plan.point(origin), plan.step)


class Trial(Canvas):
    """The fleet, scattered on the grid that the game will have."""

    def __init__(self, house: House) -> None:
        super().__init__("The fleet, tried on the grid", QSizeF(330, 330))
        self._house = house
        self._sea = house.sea
        self._ships: tuple[tuple[int, ...], ...] = ()

    def show_fleet(self, sea: Sea | None) -> None:
        if sea is not self._sea or not self._ships:
            self._sea = sea or self._sea
            self._ships = packing.scatter(sea, Chance(0), tries=200).ships if sea else ()
            self.redraw_still()

    def draw_still(self, painter: QPainter) -> None:
        sea = self._sea
        plan = Plan.within(sea.grid, scenery.inside(paint.inset(self.area, 3)))
        scenery.draw_waters(painter, self._house.look, scenery.around(plan), [plan], sea.islands)
        for kind, ship in zip(sea.craft, self._ships, strict=False):
            lie = Lie.on(sea.grid, kind, ship)
            draw_craft(painter, self._house, kind, plan.point(lie.origin), plan.step, lie.turn)


class FleetEditor(AssetEditor):
    def __init__(self, blob: bytes | None, house: HouseRules) -> None:
        """A new fleet starts as a copy of the one in use."""
        super().__init__(blob, house)
        assert isinstance(house, House)
        self._house = house
        self._pad, self._trial = Pad(house), Trial(house)
        fleet = house.sea.fleet if blob is None else fleet_file.read(blob)
        self._sketches = [Sketch(k.name, self._pad.centred(k), k.number) for k in fleet]
        self._list = column(gap=0)
        self._name = TextField("Name of this craft")
        self._name.setMaxLength(fleets.LONGEST_NAME)
        self._name.textEdited.connect(self._rename)
        limits = (1, fleets.MOST_OF_A_KIND)
        self._number = Stepper("How many", 1, limits, 1, "× {}".format, self._renumber)
        self._remove = Button("Remove this craft", self._remove_chosen, icon="x")
        self._verdict = Label("", theme.STRONG, align=paint.CENTRE)
        self._pad.picked.connect(self._toggle)
        drawing = column(group_label("Click or drag to draw it"), gap=2).add(self._pad, grow=1)
        drawing.add(row(gap=2).add(self._name, grow=1).add(self._number), self._remove)
        trial = column(group_label("On your grid"), gap=2).add(self._trial, grow=3)
        whole = row(gap=16).add(
            column(group_label("The craft"), self._list, STRETCH, gap=2), grow=4
        )
        self.setLayout(whole.add(drawing, grow=8).add(trial.add(self._verdict, grow=1), grow=6))
        self._choose(self._sketches[0])

    def content(self) -> bytes:
        """A fleet that is too big for today's grid can still be kept, for a bigger one."""
        self._number.commit()
        return fleet_file.written(self._fleet())

    def _fleet(self) -> Fleet:
        kinds = [fleets.kind_of(s.name, s.cells, s.number) for s in self._sketches]
        for kind in kinds:
            if not is_joined(kind.shape, hexagonal=self._pad.grid.hexagonal):
                raise CompendiumError(f"“{kind.name}” is in pieces. Corners do not join squares.")
        return fleets.fleet_of(kinds)

    def _choose(self, sketch: Sketch) -> None:
        self._chosen = sketch
        self._name.setText(sketch.name)
        self._show()

    def _add(self) -> None:
        names = {sketch.name for sketch in self._sketches}
        name = next(n for count in range(1, 10) if (n := f"New craft {count}") not in names)
        self._sketches.append(Sketch(name, set()))
        self._choose(self._sketches[-1])
        self._name.setFocus()
        self._name.selectAll()

    def _remove_chosen(self) -> None:
        self._sketches.remove(self._chosen)
        self._choose(self._sketches[-1])

    def _rename(self, name: str) -> None:
        self._chosen.name = name
        self._show()

    def _renumber(self, number: int) -> None:
        self._chosen.number = number
        self._show()

    def _toggle(self, key: object) -> None:
        if isinstance(key, tuple):
            self._chosen.cells ^= {self._pad.grid.cell(key[1])}
            self._show()

    def _show(self) -> None:
        self._pad.show_sketch(self._chosen)
        self._number.set_value(self._chosen.number)
        self._remove.set_why_not(
            None if self._sketches[1:] else "A fleet needs at least one craft."
        )
        chips = [
            Button(f"{s.name} × {s.number}", partial(self._choose, s), Look.CHIP).choose(
                s is self._chosen
            )
            for s in self._sketches
        ]
        add = Button("Add a craft", self._add, Look.ADD, icon="plus")
        with keeping_focus(self):
            self._list.refill(*chips, *[add] * (len(chips) < fleets.MOST_KINDS))
        self._try_it()

    def _try_it(self) -> None:
        usual, sea = self._house.sea, None
        try:
            sea = sea_of(usual.grid, self._fleet(), usual.touching, len(usual.islands))
            why = packing.why_not_fit(sea)
        except CompendiumError as error:
            why = str(error)
        self._trial.show_fleet(None if why else sea)
        if sea and not why:
            craft = counted(len(sea.craft), "craft", "craft")
            self._verdict.setText(f"It fits: {craft}, {counted(sea.fleet_squares, 'square')}.")
        else:
            self._verdict.setText(why or "")
        self._verdict.restyle(theme.STRONG, theme.RED if why else theme.INK)
