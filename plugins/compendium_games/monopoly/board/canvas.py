"""The board itself, drawn from a scene."""

import math
from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from compendium.engine import listed
from compendium.kit import paint, theme
from compendium.kit.canvas import Canvas
from compendium.kit.surfaces import draw_board_frame
from compendium.kit.tokens import draw_piece, draw_ribbon
from compendium_games.monopoly.board import centre, deed, inks, squares, stage, tags
from compendium_games.monopoly.board.buildings import draw_development
from compendium_games.monopoly.board.geometry import (
    Geometry,
    huddle,
    is_corner,
)
from compendium_games.monopoly.board.scene import Payment, Scene
from compendium_games.monopoly.rules import tariff
from compendium_games.monopoly.rules.squares import (
    FREE_PARKING,
    GO,
    GROUP_OF,
    JAIL,
    SITES,
    SQUARES,
    steps_between,
)
from compendium_games.monopoly.rules.state import MIDDLE, Route

Stands = dict[int, tuple[QPointF, float]]
"""Each seat's token: its centre and its size."""


def _draw_ribbon(painter: QPainter, use: squares.Use, hook: QPointF, turn: float) -> None:
    with paint.placed(painter, hook, 1.25):
        painter.setOpacity(0.55 if use.mortgaged else 1)
        draw_ribbon(painter, use.owner, QPointF(), turn)


class BoardCanvas(Canvas):
    is_all_parts = True
    laid_out = Signal()
    dice_pressed = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__("Monopoly board", QSizeF(846, 646))
        self.scene = scene
        self._covered = False
        self._uses = tags.uses(scene.view)
        self._board = scene.view.board
        self.pointed.connect(self._read)
        self.picked.connect(self._read)
        self.lay_out()

    def _read(self, key: Hashable | None) -> None:
        self.scene.reading = key if isinstance(key, int) and key in GROUP_OF else None
        self.update()

    def cover(self, covered: bool) -> None:
        """Say whether a panel lies over the middle."""
        self._covered = covered
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_dice = stage.dice_area(self.plan.centre).contains(event.position() / self.zoom)
        if on_dice and not self._covered and event.button() == Qt.MouseButton.LeftButton:
            self.dice_pressed.emit()
        else:
            super().mousePressEvent(event)

    def show_scene(self, scene: Scene) -> None:
        before, self.scene = self.scene.view.house, scene
        if scene.view.house.ours or scene.view.house != before:
            self._describe_deeds()
        if (uses := tags.uses(scene.view)) != self._uses:
            self._uses = uses
            self.redraw_still()
        self._place_spots()
        self.update()

    def lay_out(self) -> None:
        self.plan = Geometry(self.area)
        self.place_spots(dict(enumerate(self.plan.squares)))
        self._describe_deeds()
        self._place_spots()
        self.laid_out.emit()

    def _describe_deeds(self) -> None:
        for site in SITES:
            figures = deed.as_it_stands(self.scene.view, site)
            self.spots[site].setAccessibleDescription(deed.deed_in_words(self._board, figures))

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
        public, house, middle = self.scene.view.public, self.scene.view.house, self.scene.middle
        if site == GO:
            return f"Collect {self._board.money(tariff.salary(public, house, public.mover))}"
        if site == FREE_PARKING and self.scene.has_jackpot:
            return f"Jackpot {self._board.money(middle)}"
        if SQUARES[site].kind == "tax":
            return f"Pay {self._board.money(tariff.tax(public, house, public.mover, site))}"
        return ""

    def _describe(self, site: int) -> str:
        view = self.scene.view
        standing = view.public.buildings[site]
        here = [
            view.seats[s].name for s in view.public.clockwise(0) if self.scene.places[s] == site
        ]
        parts = [
            self._board.names[site],
            deed.ownership(view, site) if site in GROUP_OF else self._note(site),
            deed.buildings_in_words(self._board, standing),
            f"Rent now {line.rent}" if (line := deed.rent_now(view, site)) else "",
            f"Here: {listed(here)}" if here else "",
        ]
        return ". ".join(filter(None, parts))

    def _stands(self) -> Stands:
        """The mover's comes last, and so on top."""
        scene, public = self.scene, self.scene.view.public
        crowds: dict[tuple[int, bool], list[int]] = {}
        for seat in public.clockwise(0):
            in_cell = scene.jailed[seat] and not (scene.hop and scene.hop.seat == seat)
            crowds.setdefault((scene.places[seat], in_cell), []).append(seat)
        stands: Stands = {}
        for (site, jailed), seats in crowds.items():
            room = self.plan.standing_room(site, jailed=jailed)
            stands.update(zip(seats, huddle(room, len(seats)), strict=True))
        return dict(sorted(stands.items(), key=lambda stand: stand[0] == public.mover))

    def in_motion(self) -> list[QRectF]:
        """Where the scene can differ from one frame to the next."""
        scene, plan = self.scene, self.plan
        if hop := scene.hop:
            ends = plan.squares[scene.places[hop.seat]], plan.squares[hop.to]
            return [paint.inset(ends[0] | ends[1], -30)]
        if scene.payment:
            return [paint.around(self._note_at(scene.payment, self._stands()), 130, 100)]
        if scene.dice_settled < 1:
            return [stage.dice_area(plan.centre).adjusted(-50, -70, 20, 20)]
        return [plan.centre]

    def draw_still(self, painter: QPainter) -> None:
        """A change of rent paints only its own square again."""
        self.draw_part(painter, self.area, "backdrop", self._draw_backdrop)
        for site, use in self._uses.items():
            draw = partial(squares.draw_square, geometry=self.plan, board=self._board, site=site)
            area = paint.inset(self.plan.squares[site], -1)
            self.draw_part(painter, area, use, partial(draw, use=use))

    def _draw_backdrop(self, painter: QPainter) -> None:
        draw_board_frame(painter, self.area)
        centre.draw_backdrop(painter, self.plan.centre, self._board)

    def draw(self, painter: QPainter) -> None:
        self._draw_squares(painter)
        if not self._covered:
            stage.draw_stage(painter, self.plan.centre, self.scene, self.draw_part)
        self._draw_holdings(painter)
        stands, scene = self._stands(), self.scene
        here = scene.hop.to if scene.hop else scene.places[scene.view.public.mover]
        self.look_at(self.plan.squares[here])
        self._draw_tokens(painter, stands)
        self._draw_bus_stops(painter)
        if self.scene.payment:
            self._draw_payment(painter, self.scene.payment, stands)

    def _draw_squares(self, painter: QPainter) -> None:
        """Only the squares that differ from the still picture."""
        scene, geometry = self.scene, self.plan
        public = scene.view.public
        occupied = {*(scene.places[seat] for seat in public.clockwise(0)), *self._bus_stops()}
        for site in {*occupied, *range(0, len(SQUARES), 10)}:
            taken = site in occupied
            if is_corner(site):
                note, taken = self._note(site), self._has_prisoners if site == JAIL else taken
                shown: Hashable = note, taken
                draw = partial(squares.draw_corner, note=note, occupied=taken)
            else:
                shown = use = self._uses[site]._replace(lit=site == scene.lit, occupied=True)
                draw = partial(squares.draw_square, use=use)
            draw = partial(draw, geometry=geometry, board=self._board, site=site)
            self.draw_part(painter, paint.inset(geometry.squares[site], -1), shown, draw)
        if scene.lit is not None:
            paint.box(painter, paint.inset(geometry.squares[scene.lit], 1), None, theme.INK, 0, 2.4)

    @property
    def _has_prisoners(self) -> bool:
        return (JAIL, True) in zip(self.scene.places, self.scene.jailed, strict=True)

    def _draw_holdings(self, painter: QPainter) -> None:
        for site, use in self._uses.items():
            if use.owner:
                plot, hook, turn = self.plan.marks(site)
                ribbon = partial(_draw_ribbon, use=use, hook=hook, turn=turn)
                self.draw_part(painter, paint.around(hook, 76), (use.owner, use.mortgaged), ribbon)
                if standing := self.scene.view.public.buildings[site]:
                    draw_development(painter, plot, standing)

    def _bus_stops(self) -> dict[int, int]:
        """Each square that the bus is waiting to go to, and how far off it is."""
        public = self.scene.view.public
        here, route = public.players[public.mover].at, public.task
        if isinstance(route, Route) and public.is_by_bus(route) and self.scene.lit == here:
            return {site: steps_between(here, site) for site in public.stops(route)}
        return {}

    def _draw_bus_stops(self, painter: QPainter) -> None:
        """Each stop is ringed, and numbered as its button is."""
        for site, steps in self._bus_stops().items():
            paint.box(painter, paint.inset(self.plan.squares[site], 1.5), None, theme.RED, 0, 3)
            at = self.plan.standing_room(site).center()
            paint.disc(painter, at, 14, theme.RED, theme.PAPER, 1.5)
            paint.words(painter, paint.around(at, 24), str(steps), theme.bold(18), theme.PAPER)

    def _draw_tokens(self, painter: QPainter, stands: Stands) -> None:
        scene, hop = self.scene, self.scene.hop
        for seat, (at, size) in stands.items():
            token = scene.view.seats[seat].token
            if hop and hop.seat == seat:
                goal = self.plan.standing_room(hop.to, jailed=scene.jailed[seat]).center()
                lift = 12 * math.sin(math.pi * hop.part)
                draw_piece(painter, token, paint.between(at, goal, hop.part), 36, lift)
            else:
                draw_piece(painter, token, at, size)
        if self._has_prisoners:
            squares.draw_cell_door(painter, self.plan)

    def _note_at(self, payment: Payment, stands: Stands) -> QPointF:
        purses = {seat: at for seat, (at, _) in stands.items()}
        purses[MIDDLE] = stage.pile_centre(self.plan.centre)
        bank, part = self.plan.centre.center(), payment.part
        return paint.between(purses.get(payment.payer, bank), purses.get(payment.payee, bank), part)

    def _draw_payment(self, painter: QPainter, payment: Payment, stands: Stands) -> None:
        at, part = self._note_at(payment, stands), payment.part
        with paint.placed(painter, at, 0.6 + 0.6 * math.sin(math.pi * part), 16 * part - 8):
            inks.draw_banknote(painter, self._board.figure(payment.amount))
