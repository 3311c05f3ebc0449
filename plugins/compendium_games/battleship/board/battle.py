"""The battle: every side's grid with its pegs, and whichever fleets the viewer may see."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium_games.battleship.board import markings, naming, panels, pegs, plates, scenery
from compendium_games.battleship.board.craft import draw_craft
from compendium_games.battleship.board.draft import Lie
from compendium_games.battleship.board.grids import GridCanvas
from compendium_games.battleship.board.roster import Roster
from compendium_games.battleship.rules import commentary, patches
from compendium_games.battleship.rules.moves import PatchMove, Shot
from compendium_games.battleship.rules.state import UNNAMED
from compendium_games.battleship.rules.view import BattleView
from compendium_games.battleship.rules.wrecks import wrecks


class BattleCanvas(GridCanvas):
    is_all_parts = True

    def __init__(self, view: BattleView, design: QSizeF) -> None:
        super().__init__("The battle", design)
        self.view = view
        self.sides = list(view.public.sides)
        """These run ahead of `view` while a move is acted out."""
        self.aim: list[Shot] = []
        self.armed: type[PatchMove] | None = None
        """What the next square that is picked is for, if it is not a shot."""
        self.hinted: tuple[Shot, ...] = ()
        self.effect: Callable[[QPainter], object] | None = None
        self.panels: list[panels.Panel] = []
        self._featured = len(self.sides) - 1
        """The grid that has the room, if they cannot all have enough."""
        self._pointed: Shot | None = None
        self.pointed.connect(self._point)
        self.lay_out()

    @property
    def _is_in_battle(self) -> bool:
        return bool(self.view.public.round) and self.view.public.mover is not None

    def lay_out(self) -> None:
        house, sea, sides = self.view.house, self.view.house.sea, len(self.sides)
        if self._is_in_battle and panels.is_cramped(self.area, sea.grid, sides):
            self.panels = panels.featuring(self.area, sea.grid, sides, self._featured)
        else:
            self.panels = panels.lay_out(self.area, sea.grid, sides, one_sea=bool(sea.islands))
        self.plans = [panel.plan for panel in self.panels]
        self._rosters = {
            target: Roster(house, panel.roster.adjusted(8, 7, -8, -4), 26)
            for target, panel in enumerate(self.panels)
            if panel.roster
        }
        self.place_spots(self.square_areas())
        self._describe()

    def show_view(self, view: BattleView) -> None:
        before = self.view.house, self._is_in_battle
        self.view, self.sides = view, list(view.public.sides)
        self.hinted, self.effect = (), None
        if before == (view.house, self._is_in_battle):
            self._describe()
        else:
            self.lay_out()
        self.redraw_still()

    def is_small(self, target: int) -> bool:
        return self.panels[target].roster is None

    def feature(self, target: int) -> None:
        """Give this grid the room, if there is not enough for all."""
        self._featured = target
        if self.is_small(target):
            self._pointed = None
            self.lay_out()
            self.redraw_still()

    def spot_at(self, pixel: QPointF) -> Hashable | None:
        """A small grid's plate stands for its first square."""
        for target, panel in enumerate(self.panels):
            if self.is_small(target) and panel.plate.contains(pixel / self.zoom):
                return target, 0
        return super().spot_at(pixel)

    def _point(self, key: object) -> None:
        self._pointed = Shot(*key) if isinstance(key, tuple) else None
        self.update()

    def _describe(self) -> None:
        view, sea = self.view, self.view.house.sea
        names: dict[Hashable, str] = {}
        pieces: dict[str, QRectF] = {}
        for target, (seat, side) in enumerate(zip(view.seats, self.sides, strict=True)):
            for square, name in naming.square_names(view, target, side, self.aim).items():
                names[target, square] = name
            notes = filter(None, [plates.condition(view, side), plates.captive_note(view, side)])
            pieces[f"{seat.name}’s fleet: {'. '.join(notes)}"] = self.panels[target].plate
            roster = self._rosters.get(target)
            for number, kind in enumerate(sea.fleet):
                lost = f"{side.sunk.count(number)} of {kind.number} crossed off"
                lost += f"; {counted(len(kind.shape), 'square')} each"
                stall = roster.stalls[number] if roster else self.panels[target].plate
                pieces[f"{seat.name}’s {kind.noun}: {lost}"] = stall
        self.name_spots(names)
        self.place_pieces(pieces)

    def take_aim(self, aim: list[Shot]) -> None:
        self.aim = aim
        self._describe()
        self.update()

    # Painting

    def draw_still(self, painter: QPainter) -> None:
        view, house = self.view, self.view.house
        frames = tuple(panel.frame.getRect() for panel in self.panels)
        self.draw_part(painter, self.area, (house.look, frames), self._draw_waters)
        for target, (panel, side) in enumerate(zip(self.panels, self.sides, strict=True)):
            plate = plates.plate_of(panel.plate, view, target, side)
            turn, out = target == view.public.mover, not view.is_playing(target)
            card = partial(plates.draw_plate, rect=panel.plate, plate=plate, turn=turn, out=out)
            self.draw_part(painter, paint.inset(panel.plate, -6), (repr(plate), turn, out), card)
            if panel.roster:
                roster = partial(self._draw_roster, target=target, card=panel.roster)
                self.draw_part(
                    painter, paint.inset(panel.roster, -10), (tuple(side.sunk), house), roster
                )
            shown = side, view.layouts[target], house, view.seat, view.public.mover is None
            area = paint.inset(panel.plan.rect, -8)
            self.draw_part(painter, area, shown, partial(self._draw_side, target=target))

    def _draw_waters(self, painter: QPainter) -> None:
        look, islands = self.view.house.look, self.view.house.sea.islands
        for target, panel in enumerate(self.panels[: 1 if islands else None]):
            plans, labelled = self.plans if islands else [panel.plan], not self.is_small(target)
            scenery.draw_waters(painter, look, panel.frame, plans, islands, labelled=labelled)

    def _draw_side(self, painter: QPainter, target: int) -> None:
        covered = self._draw_fleet(painter, target)
        markings.draw_sightings(painter, self.plans[target], self.sides[target].sightings)
        self._draw_pegs(painter, target, covered)

    def _draw_roster(self, painter: QPainter, target: int, card: QRectF) -> None:
        sunk = self.sides[target].sunk
        paint.card(painter, card, ruled=False)
        paint.box(painter, card, None, theme.RULE, 10)
        self._rosters[target].draw_list(painter, sunk)
        if unnamed := sunk.count(UNNAMED):
            corner = QRectF(card.right() - 130, card.top() - 8, 126, 20)
            paint.box(painter, corner, theme.RED, theme.PAPER, 10)
            paint.words(painter, corner, f"{unnamed} lost, not named", theme.bold(14), theme.PAPER)

    def _draw_fleet(self, painter: QPainter, target: int) -> set[int]:
        """All of it if it may be seen, or else its known wrecks. Gives the squares covered."""
        house, layout, plan = self.view.house, self.view.layouts[target], self.plans[target]
        side, sea = self.sides[target], house.sea
        shown = list(zip(sea.kinds, layout.ships, strict=True)) if layout else wrecks(sea, side)
        called = side.called
        for number, ship in shown:
            kind = sea.fleet[number]
            lie, sunk = Lie.on(plan.grid, kind, ship), called.issuperset(ship)
            draw_craft(painter, house, kind, plan.point(lie.origin), plan.step, lie.turn, sunk=sunk)
        if layout and layout.captive is not None:
            scenery.draw_captive(painter, plan.centre(layout.captive), plan.step)
        return {square for _, ship in shown for square in ship}

    def _draw_pegs(self, painter: QPainter, target: int, covered: set[int]) -> None:
        look, plan = self.view.house.look, self.plans[target]
        for answer in self.sides[target].answers:
            for square in answer.squares:
                centre, peg = plan.centre(square), pegs.peg_for(self.view, target, answer, square)
                # Smaller pegs let the craft show from under them.
                size = plan.step * (0.72 if square in covered else 1)
                if answer.captive:
                    scenery.draw_captive(painter, centre, plan.step * 1.1, freed=True)
                elif peg:
                    pegs.draw_peg(painter, look, peg, centre, size, square)
                else:
                    pegs.draw_neutral_peg(painter, look, centre, plan.step, answer.hits)
                if answer.struck and len(answer.squares) == 1 and square not in covered:
                    name = self.view.house.sea.fleet[answer.struck[0]].name
                    markings.draw_tag(painter, plan, square, name[:2], theme.PAPER)

    def draw(self, painter: QPainter) -> None:
        marker = scenery.marker(self.view.house.look)
        for target, panel in enumerate(self.panels):
            is_alone = not (self.view.house.sea.islands or self.is_small(target))
            if is_alone and plates.is_fired_at(self.view, target):
                paint.box(painter, panel.frame, None, theme.BRIGHT_BRASS, 6, 4.5)
        for target, square in (self.aim or self.hinted or self.view.public.latest)[-1:]:
            self.look_at(self.plans[target].area(square))
        if self.effect is None:
            for target, square in self.view.public.latest:
                self._outline(painter, Shot(target, square), 1.8, filled=False)
        for shot in self.hinted:
            self._outline(painter, shot, 3.5, filled=True)
            at, step = paint.around(self.centre(shot), 30), self.plans[shot.target].step
            paint.words(painter, at, "?", theme.bold(round(step * 0.6)), marker)
        for shot in self.aim:
            self._outline(painter, shot, 0.5, filled=True)
            pegs.draw_sights(painter, self.centre(shot), self.plans[shot.target].step, marker)
        if self.effect:
            self.effect(painter)
        elif self.armed and (middle := self._aimed_at()):
            squares = patches.covered(self.view.public, self.view.house.sea, middle)
            markings.draw_patch(painter, self.plans[middle.target], squares, marker)
        elif self._pointed:
            self._draw_pointer(painter, self._pointed)

    def _aimed_at(self) -> Shot | None:
        key = self._pointed or (self.focused and self.focused.key)
        is_open = isinstance(key, tuple) and plates.is_fired_at(self.view, key[0])
        return Shot(*key) if isinstance(key, tuple) and is_open else None

    def centre(self, shot: Shot) -> QPointF:
        return self.plans[shot.target].centre(shot.square)

    def _outline(self, painter: QPainter, shot: Shot, width: float, *, filled: bool) -> None:
        plan, marker = self.plans[shot.target], scenery.marker(self.view.house.look)
        paint.ink(painter, theme.faded(marker, 0.22) if filled else None, marker, width)
        painter.drawPolygon(plan.outline(plan.grid.cell(shot.square), 0.94))

    def _draw_pointer(self, painter: QPainter, shot: Shot) -> None:
        plan = self.plans[shot.target]
        answer = next(
            (a for a in self.sides[shot.target].answers if shot.square in a.squares), None
        )
        at = self.centre(shot) - QPointF(0, plan.step / 2 + 13)
        if self.is_small(shot.target):
            frame = self.panels[shot.target].frame
            paint.box(painter, frame, None, theme.BRIGHT_BRASS, 6, 4)
            at, words = frame.center(), "Click to enlarge"
        elif answer and len(answer.squares) > 1:
            for square in answer.squares:
                self._outline(painter, Shot(shot.target, square), 3, filled=False)
            words = f"{counted(answer.hits, 'hit')} in these {len(answer.squares)}"
            if answer.struck:
                words += f", on {commentary.craft_struck(answer, self.view.house)}"
        elif answer and answer.struck:
            words = f"A hit on {commentary.craft_struck(answer, self.view.house)}"
        elif answer is None and plates.is_fired_at(self.view, shot.target):
            marker = theme.faded(scenery.marker(self.view.house.look), 0.7)
            pegs.draw_sights(painter, self.centre(shot), plan.step, marker)
            words = plan.grid.name(shot.square)
        else:
            return
        width = paint.text_width(words, theme.bold(15)) + 16
        tag = paint.around(at, width, 22)
        tag.moveLeft(max(0, min(tag.left(), self.area.right() - width)))
        paint.box(painter, tag, theme.INK, theme.BRIGHT_BRASS, 11)
        paint.words(painter, tag, words, theme.bold(15), theme.PAPER)
