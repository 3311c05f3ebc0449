"""The board itself, drawn from a scene."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter

from compendium.engine import counted, listed
from compendium.kit import paint, theme
from compendium.kit.canvas import Canvas
from compendium.kit.dice import draw_die
from compendium.kit.surfaces import draw_board_frame
from compendium.kit.tokens import draw_piece, draw_ribbon
from compendium_games.monopoly.board import centre, inks, squares
from compendium_games.monopoly.board.geometry import (
    LEFT,
    RIGHT,
    Geometry,
    huddle,
    is_corner,
    side_of,
)
from compendium_games.monopoly.board.scene import Scene
from compendium_games.monopoly.rules.commentary import throw_in_words
from compendium_games.monopoly.rules.squares import (
    FREE_PARKING,
    GO,
    GROUP_OF,
    HOTEL,
    SITES,
    SQUARES,
    steps_between,
)
from compendium_games.monopoly.rules.state import BANK, BUS, MIDDLE, Route


class BoardCanvas(Canvas):
    laid_out = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__("Monopoly board", QSizeF(846, 646))
        self.scene = scene
        self.covered = False
        """Whether a panel lies over the middle."""
        self._board = scene.view.board
        self._reading: Hashable | None = None
        self.pointed.connect(self._read)
        self.picked.connect(self._read)
        self.lay_out()

    def _read(self, key: Hashable | None) -> None:
        self._reading = key
        self.update()

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self._place_spots()
        self.update()

    def lay_out(self) -> None:
        self.plan = Geometry(self.area)
        self.place_spots(dict(enumerate(self.plan.squares)))
        houses = self.scene.view.house.houses_before_hotel
        for site in SITES:
            self.spots[site].setAccessibleDescription(
                centre.deed_in_words(self._board, site, houses)
            )
        self._place_spots()
        self.laid_out.emit()

    def _place_spots(self) -> None:
        stands = self._stands()
        self.name_spots({site: self._describe(site) for site in range(len(SQUARES))})
        self.place_pieces(
            {self._token_name(seat): paint.around(*stand) for seat, stand in stands.items()}
        )

    def _token_name(self, seat: int) -> str:
        scene, who = self.scene, self.scene.view.seats[seat]
        where = "in jail" if scene.jailed[seat] else f"on {self._board.names[scene.places[seat]]}"
        return f"{who.name}’s {self._board.tokens.get(who.token, 'token')}, {where}"

    def _note(self, site: int) -> str:
        """The money that changes hands on a square that has no deed."""
        house, middle = self.scene.view.house, self.scene.middle
        if site == GO:
            return f"Collect {self._board.money(house.salary)}"
        if site == FREE_PARKING and (house.free_parking != "nothing" or middle):
            return f"Jackpot {self._board.money(middle)}"
        if SQUARES[site].kind == "tax":
            return f"Pay {self._board.money(self._board.charges[site][0])}"
        return ""

    def _describe(self, site: int) -> str:
        view = self.scene.view
        standing = view.table.buildings[site]
        here = [view.seats[s].name for s in view.table.clockwise(0) if self.scene.places[s] == site]
        parts = [
            self._board.names[site],
            centre.ownership(view, site) if site in GROUP_OF else self._note(site),
            "A hotel" if standing == HOTEL else counted(standing, "house") if standing else "",
            f"Here: {listed(here)}" if here else "",
        ]
        return ". ".join(filter(None, parts))

    def _stands(self) -> dict[int, tuple[QPointF, float]]:
        """Each token's centre and size. The mover's comes last, and so on top."""
        scene, table = self.scene, self.scene.view.table
        crowds: dict[tuple[int, bool], list[int]] = {}
        for seat in table.clockwise(0):
            in_cell = scene.jailed[seat] and not (scene.hop and scene.hop[0] == seat)
            crowds.setdefault((scene.places[seat], in_cell), []).append(seat)
        stands: dict[int, tuple[QPointF, float]] = {}
        for (site, jailed), seats in crowds.items():
            room = self.plan.standing_room(site, jailed=jailed)
            stands.update(zip(seats, huddle(room, len(seats)), strict=True))
        return dict(sorted(stands.items(), key=lambda stand: stand[0] == table.mover))

    def draw_still(self, painter: QPainter) -> None:
        draw_board_frame(painter, self.area)
        centre.draw_backdrop(painter, self.plan.centre, self._board)
        for site in range(len(SQUARES)):
            if not is_corner(site):
                squares.draw_square(painter, self.plan, self._board, site)

    def draw(self, painter: QPainter) -> None:
        self._draw_squares(painter)
        if self.covered:
            painter.fillRect(paint.inset(self.plan.centre, 0.5), theme.faded(theme.SAGE, 0.8))
        else:
            self._draw_dice(painter)
            self._draw_reading(painter)
        self._draw_holdings(painter)
        stands = self._stands()
        self._draw_tokens(painter, stands)
        self._draw_bus_stops(painter)
        self._draw_money(painter, stands)

    def _draw_squares(self, painter: QPainter) -> None:
        """Only the squares that differ from the still picture."""
        scene, geometry = self.scene, self.plan
        table = scene.view.table
        occupied = {*(scene.places[seat] for seat in table.clockwise(0)), *self._bus_stops()}
        for site in {*occupied, *table.mortgaged, *range(0, len(SQUARES), 10)}:
            if is_corner(site):
                squares.draw_corner(
                    painter,
                    geometry,
                    self._board,
                    site,
                    self._note(site),
                    occupied=site in occupied,
                )
                continue
            mortgaged = site in table.mortgaged
            fill = (
                theme.LAMPLIGHT if site == scene.lit else theme.GREY if mortgaged else theme.CREAM
            )
            squares.draw_square(
                painter,
                geometry,
                self._board,
                site,
                fill,
                occupied=site in occupied,
                mortgaged=mortgaged,
                built_on=table.buildings[site] > 0,
            )
        if scene.lit is not None:
            paint.box(painter, paint.inset(geometry.squares[scene.lit], 1), None, theme.INK, 0, 2.4)

    def _draw_holdings(self, painter: QPainter) -> None:
        view, geometry = self.scene.view, self.plan
        for site in SITES:
            owner = view.table.owners[site]
            if owner != BANK:
                painter.setOpacity(0.55 if site in view.table.mortgaged else 1)
                draw_ribbon(painter, view.seats[owner].token, *geometry.ribbon(site))
                painter.setOpacity(1)
            upright = side_of(site) in (LEFT, RIGHT)
            if standing := view.table.buildings[site]:
                at = geometry.band(site).center()
                inks.draw_buildings(
                    painter, at, standing, upright=upright, gap=12.4 if upright else 15.5
                )

    def _draw_dice(self, painter: QPainter) -> None:
        scene, middle = self.scene, self.plan.centre
        at = middle.center() - QPointF(middle.width() * 0.325, 18)
        lies = ((QPointF(-16, -34), -11), (QPointF(18, 36), 13))
        for face, (offset, turn) in zip(scene.dice or (6, 6), lies, strict=True):
            draw_die(painter, face, at + offset, 56, turn, scene.dice_settled)
        if scene.speed:
            centre.draw_speed_die(painter, at + QPointF(16, -100), scene.speed, scene.dice_settled)
        if scene.thrower is not None and scene.dice and scene.dice_settled == 1:
            name, throw = (
                scene.view.seats[scene.thrower].name,
                throw_in_words(scene.dice, scene.speed),
            )
            said = f"{name} threw\u00a0{throw}" if len(name) < 14 else f"The throw was {throw}"
            area = paint.around(at + QPointF(0, 104), 124, 60)
            paint.paragraph(painter, area, said, theme.heading(18), least=13)

    def _draw_reading(self, painter: QPainter) -> None:
        scene, middle = self.scene, self.plan.centre
        view, at = scene.view, middle.center() - QPointF(0, 4)
        if isinstance(self._reading, int) and self._reading in GROUP_OF:
            self._draw_deed(painter, at, self._reading)
        elif scene.lit is not None and scene.lit in GROUP_OF:
            self._draw_deed(painter, at, scene.lit)
        elif scene.card is not None:
            pack = centre.pack_centre(middle, self._board.cards[scene.card].deck)
            centre.draw_card(painter, at, self._board, scene.card, pack, scene.card_turned)
        else:
            lines = ["Point at a site to read its deed."]
            if view.house.building_limit:
                houses, hotels = max(0, view.table.houses_left), max(0, view.table.hotels_left)
                lines.append(f"{counted(houses, 'house')} and {counted(hotels, 'hotel')} left.")
            if view.house.land_on_go > view.house.salary:
                prize = self._board.money(view.house.land_on_go)
                lines.append(f"{prize} for landing on {self._board.names[GO]}.")
            centre.draw_title(painter, at, self._board.title, lines)

    def _draw_deed(self, painter: QPainter, at: QPointF, site: int) -> None:
        view = self.scene.view
        houses, status = view.house.houses_before_hotel, centre.ownership(view, site)
        centre.draw_deed(painter, at, self._board, site, houses, status)

    def _bus_stops(self) -> dict[int, int]:
        """Each square that the bus is waiting to go to, and how far off it is."""
        table = self.scene.view.table
        here = table.players[table.mover].at
        if isinstance(table.task, Route) and table.speed == BUS and self.scene.lit == here:
            return {site: steps_between(here, site) for site in table.task.squares}
        return {}

    def _draw_bus_stops(self, painter: QPainter) -> None:
        """Each stop is ringed, and numbered as its button is."""
        for site, steps in self._bus_stops().items():
            paint.box(painter, paint.inset(self.plan.squares[site], 1.5), None, theme.RED, 0, 3)
            at = self.plan.standing_room(site).center()
            paint.disc(painter, at, 14, theme.RED, theme.PAPER, 1.5)
            paint.words(painter, paint.around(at, 24), str(steps), theme.bold(18), theme.PAPER)

    def _draw_tokens(self, painter: QPainter, stands: dict[int, tuple[QPointF, float]]) -> None:
        scene = self.scene
        for seat, (at, size) in stands.items():
            token = scene.view.seats[seat].token
            if scene.hop and scene.hop[0] == seat:
                _, to, part = scene.hop
                goal = self.plan.standing_room(to, jailed=scene.jailed[seat]).center()
                draw_piece(
                    painter, token, paint.between(at, goal, part), 36, 12 * math.sin(math.pi * part)
                )
            else:
                draw_piece(painter, token, at, size)

    def _draw_money(self, painter: QPainter, stands: dict[int, tuple[QPointF, float]]) -> None:
        if self.scene.money is None:
            return
        payer, payee, amount, part = self.scene.money
        bank = self.plan.centre.center()
        purses = {seat: at for seat, (at, _) in stands.items()}
        purses[MIDDLE] = self.plan.squares[FREE_PARKING].center()
        at = paint.between(purses.get(payer, bank), purses.get(payee, bank), part)
        note = QRectF(-42, -21, 84, 42)
        with paint.placed(painter, at, 0.6 + 0.6 * math.sin(math.pi * part), 16 * part - 8):
            paint.shadow(painter, note, 3)
            paint.box(painter, note, theme.SKY, theme.TEAL, 3, 1.5)
            paint.box(painter, paint.inset(note, 4), None, theme.TEAL, 2)
            paint.words(
                painter,
                paint.inset(note, 6),
                self._board.figure(amount),
                theme.bold(21),
                theme.NAVY,
                least=10,
            )
