"""The battle: every side's grid with its pegs, and whichever fleets the viewer may see."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from compendium.engine import counted, listed
from compendium.kit import paint, theme
from compendium_games.battleship.board import panels, pegs, plates, scenery
from compendium_games.battleship.board.craft import draw_craft
from compendium_games.battleship.board.draft import Lie
from compendium_games.battleship.board.grids import GridCanvas
from compendium_games.battleship.board.pegs import Peg
from compendium_games.battleship.board.roster import Roster
from compendium_games.battleship.rules.moves import Shot
from compendium_games.battleship.rules.state import UNNAMED, Answer
from compendium_games.battleship.rules.view import BattleView


class BattleCanvas(GridCanvas):
    def __init__(self, view: BattleView, design: QSizeF) -> None:
        super().__init__("The battle", design)
        self.view = view
        self.sides = list(view.table.sides)
        """These run ahead of `view` while a move is acted out."""
        self.aim: list[Shot] = []
        self.hinted: tuple[Shot, ...] = ()
        self.effect: Callable[[QPainter], object] | None = None
        self.panels: list[panels.Panel] = []
        self._pointed: Shot | None = None
        self.pointed.connect(self._point)
        self.lay_out()

    def lay_out(self) -> None:
        house, sea = self.view.house, self.view.house.sea
        self.panels = panels.lay_out(
            self.area, sea.grid, len(self.sides), one_sea=bool(sea.islands)
        )
        self.plans = [panel.plan for panel in self.panels]
        self._rosters = [Roster(house, p.roster.adjusted(8, 7, -8, -6), 26) for p in self.panels]
        self.place_spots(self.square_areas())
        self._describe()

    def show_view(self, view: BattleView) -> None:
        self.view, self.sides = view, list(view.table.sides)
        self.hinted, self.effect = (), None
        self._describe()
        self.redraw_still()

    def _point(self, key: object) -> None:
        self._pointed = Shot(*key) if isinstance(key, tuple) else None
        self.update()

    def _peg(self, target: int, answer: Answer, square: int) -> Peg | None:
        """None is a neutral peg. At the end, those show what they really were."""
        if len(answer.squares) == 1:
            return Peg.SINKING if answer.sunk else Peg.HIT if answer.hits else Peg.MISS
        layout = self.view.layouts[target]
        if layout is None or self.view.table.mover is not None:
            return None
        return Peg.HIT if any(square in ship for ship in layout.ships) else Peg.MISS

    # For screen readers

    def _describe(self) -> None:
        view, sea = self.view, self.view.house.sea
        names: dict[Hashable, str] = {}
        pieces: dict[str, QRectF] = {}
        for target, (seat, side) in enumerate(zip(view.seats, self.sides, strict=True)):
            for square, words in self._contents(target).items():
                name = f"{seat.name}’s {sea.grid.name(square)}"
                names[target, square] = f"{name}: {', '.join(words) or 'not called'}"
            notes = filter(None, [plates.condition(view, side), plates.captive_note(view, side)])
            pieces[f"{seat.name}’s fleet: {'. '.join(notes)}"] = self.panels[target].plate
            for number, kind in enumerate(sea.fleet):
                lost = f"{side.sunk.count(number)} of {kind.number} crossed off"
                lost += f"; {counted(len(kind.shape), 'square')} each"
                pieces[f"{seat.name}’s {kind.noun}: {lost}"] = self._rosters[target].stalls[number]
        self.name_spots(names)
        self.place_pieces(pieces)

    def _contents(self, target: int) -> dict[int, list[str]]:
        sea, layout = self.view.house.sea, self.view.layouts[target]
        words = {s: ["an island"] if s in sea.islands else [] for s in sea.grid.squares}
        if layout:
            for kind, ship in zip(sea.craft, layout.ships, strict=True):
                for square in ship:
                    words[square].append(f"the {kind.noun}")
            if layout.captive is not None:
                words[layout.captive].append("the captive")
        for answer in self.sides[target].answers:
            for square in answer.squares:
                peg = self._peg(target, answer, square)
                if square in sea.islands:
                    words[square].append("captive freed" if answer.captive else "nobody there")
                else:
                    words[square].append(peg.value if peg else self._total(answer))
        for shot in self.aim:
            words[shot.square] += ["in your salvo"] * (shot.target == target)
        return words

    def _total(self, answer: Answer) -> str:
        squares = listed(map(self.view.house.sea.grid.name, answer.squares))
        return f"{counted(answer.hits, 'hit')} among {squares}"

    def take_aim(self, aim: list[Shot]) -> None:
        self.aim = aim
        self._describe()
        self.update()

    # Painting

    def draw_still(self, painter: QPainter) -> None:
        look, islands = self.view.house.look, self.view.house.sea.islands
        if islands:
            scenery.draw_waters(painter, look, self.panels[0].frame, self.plans, islands)
        for target, (panel, side) in enumerate(zip(self.panels, self.sides, strict=True)):
            if not islands:
                scenery.draw_waters(painter, look, panel.frame, [panel.plan], ())
            plates.draw_plate(painter, panel.plate, self.view, target, side)
            paint.card(painter, panel.roster, ruled=False)
            paint.box(painter, panel.roster, None, theme.RULE, 10)
            self._rosters[target].draw_list(painter, side.sunk)
            if unnamed := side.sunk.count(UNNAMED):
                corner = QRectF(panel.roster.right() - 150, panel.roster.top() - 8, 142, 20)
                paint.box(painter, corner, theme.RED, theme.PAPER, 10)
                paint.words(
                    painter, corner, f"{unnamed} lost, not named", theme.bold(14), theme.PAPER
                )
            self._draw_fleet(painter, target)
            self._draw_pegs(painter, target)

    def _draw_fleet(self, painter: QPainter, target: int) -> None:
        house, layout, plan = self.view.house, self.view.layouts[target], self.plans[target]
        if layout is None:
            return
        for kind, ship in zip(house.sea.craft, layout.ships, strict=True):
            lie = Lie.on(plan.grid, kind, ship)
            draw_craft(painter, house, kind, plan.point(lie.origin), plan.step, lie.turn)
        if layout.captive is not None:
            scenery.draw_captive(painter, plan.centre(layout.captive), plan.step)

    def _draw_pegs(self, painter: QPainter, target: int) -> None:
        look, plan = self.view.house.look, self.plans[target]
        # Smaller pegs let the craft show from under them.
        size = plan.step * (0.8 if self.view.layouts[target] else 1)
        for answer in self.sides[target].answers:
            for square in answer.squares:
                centre, peg = plan.centre(square), self._peg(target, answer, square)
                if answer.captive:
                    scenery.draw_captive(painter, centre, plan.step * 1.1, freed=True)
                elif peg:
                    pegs.draw_peg(
                        painter,
                        look,
                        peg,
                        centre,
                        size if peg is not Peg.MISS else plan.step,
                        square,
                    )
                else:
                    pegs.draw_neutral_peg(painter, look, centre, plan.step, answer.hits)

    def draw(self, painter: QPainter) -> None:
        marker = scenery.marker(self.view.house.look)
        if self.effect is None:
            for target, square in self.view.table.latest:
                self._outline(painter, Shot(target, square), 1.8, filled=False)
        for shot in self.hinted:
            self._outline(painter, shot, 3.5, filled=True)
            at = paint.around(self.centre(shot), 30)
            paint.words(painter, at, "?", theme.bold(round(self.plans[0].step * 0.6)), marker)
        for shot in self.aim:
            self._outline(painter, shot, 0.5, filled=True)
            pegs.draw_sights(painter, self.centre(shot), self.plans[0].step, marker)
        if self.effect:
            self.effect(painter)
        elif self._pointed:
            self._draw_pointer(painter, self._pointed)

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
        if answer and len(answer.squares) > 1:
            for square in answer.squares:
                self._outline(painter, Shot(shot.target, square), 3, filled=False)
            words = f"{counted(answer.hits, 'hit')} in these {len(answer.squares)}"
        elif answer is None and plates.is_fired_at(self.view, shot.target):
            marker = theme.faded(scenery.marker(self.view.house.look), 0.7)
            pegs.draw_sights(painter, self.centre(shot), plan.step, marker)
            words = plan.grid.name(shot.square)
        else:
            return
        width = paint.text_width(words, theme.bold(15)) + 16
        tag = paint.around(self.centre(shot) - QPointF(0, plan.step / 2 + 13), width, 22)
        tag.moveLeft(max(0, min(tag.left(), self.area.right() - width)))
        paint.box(painter, tag, theme.INK, theme.BRIGHT_BRASS, 11)
        paint.words(painter, tag, words, theme.bold(15), theme.PAPER)
