"""The baize table. Only the die and whatever is in the air are painted for every frame."""

import math
from collections.abc import Hashable, Iterable
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium.kit.canvas import Canvas
from compendium.kit.dice import draw_die
from compendium_games.pools.board import naming, pieces, pool
from compendium_games.pools.board.coupon import draw_place, draw_printing, printed_on, shown_at
from compendium_games.pools.board.flights import Where
from compendium_games.pools.board.geometry import DESIGN, HUB_RADIUS, MIDDLE_CARD, RIM, Geometry
from compendium_games.pools.board.scene import Scene
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.state import PLACES


class Thing(NamedTuple):
    """Something that can be pointed at. During the draw, cards lie on the parts and the hub."""

    kind: Literal["hub", "part", "place", "pile"]
    number: int


HUB = Thing("hub", MIDDLE_CARD)


class BaizeCanvas(Canvas):
    is_all_parts = True

    def __init__(self, scene: Scene) -> None:
        super().__init__("The table", DESIGN)
        self.scene = scene
        self._pointed_at: Thing | None = None
        self.pointed.connect(self._point)
        self.lay_out()
        for company in COUPONS:
            spot = self.spots[Thing("place", company)]
            spot.setAccessibleDescription(naming.describe_stakes(company))

    def lay_out(self) -> None:
        self._geometry = geometry = Geometry(self.area)
        card = pieces.COMPANY_CARD.adjusted(-4, -2, 4, 2)
        areas: dict[Hashable, QRectF] = {HUB: card.translated(geometry.centre)}
        for place in PLACES:
            areas[Thing("place", place)] = paint.inset(geometry.places[place], -4)
        for company in COUPONS:
            areas[Thing("part", company)] = card.translated(geometry.face_down(company))
            pile = pieces.FORECAST_CARD.adjusted(-3, -4, 3, 11)
            areas[Thing("pile", company)] = pile.translated(geometry.pile(company))
        self.place_spots(areas)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        names: dict[Hashable, str] = {HUB: naming.name_hub(scene, HUB.number)}
        for place in PLACES:
            names[Thing("place", place)] = naming.name_place(scene, place)
        for company in COUPONS:
            names[Thing("part", company)] = naming.name_part(scene, company)
            names[Thing("pile", company)] = naming.name_pile(scene, company)
        self.name_spots(names)
        self._point(self._pointed_at)
        self.redraw_still()

    def _point(self, thing: Thing | None) -> None:
        self._pointed_at = thing
        if thing and (thing == HUB or self._invites(thing)):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()
        self.update()

    def _invites(self, thing: Thing) -> bool:
        scene = self.scene
        if scene.state.face_down:
            on_the_pool = thing.kind in ("hub", "part")
            return on_the_pool and thing.number in scene.state.face_down and not scene.flight
        return thing.number in scene.choices

    def update_between(self, part: float, points: Iterable[Where]) -> None:
        """For a frame of something small that keeps near these points, or else anywhere."""
        ends = [where(self._geometry) for where in points]
        self.update_frame(part, *[paint.spanning(ends, 80)] if ends else [])

    def draw_still(self, painter: QPainter) -> None:
        geometry, scene = self._geometry, self.scene
        self.draw_part(painter, self.area, bool(scene.state.pack), self._draw_table)
        for place in PLACES:
            draw = partial(draw_place, geometry=geometry, scene=scene, place=place)
            area = paint.inset(geometry.places[place], -8)
            self.draw_part(painter, area, shown_at(scene, place), draw)
            printing = printed_on(scene, place)
            draw = partial(draw_printing, geometry=geometry, printing=printing)
            self.draw_part(painter, geometry.places[place], printing, draw)
        state, contents = scene.state, partial(pool.draw_contents, geometry=geometry, scene=scene)
        stakes = tuple(pool.in_place(state, company) for company in COUPONS)
        shown = stakes, state.places, state.face_down, state.covered, scene.everyone
        self.draw_part(painter, paint.around(geometry.centre, 2 * RIM + 24), shown, contents)
        plaque = partial(pool.draw_plaque, geometry=geometry, scene=scene)
        self.draw_part(painter, paint.inset(geometry.plaque, -6), pool.on_plaque(scene), plaque)
        piles = (
            bool(scene.choices),
            *scene.pays.items(),
            *(pool.cards_left(scene.state, one) for one in COUPONS),
        )
        rack = partial(pool.draw_rack, geometry=geometry, scene=scene)
        self.draw_part(
            painter, paint.inset(geometry.rack, -8), (piles, state.places, scene.view.house), rack
        )

    def _draw_table(self, painter: QPainter) -> None:
        pool.draw_cloth(painter, self._geometry)
        pool.draw_wheel(painter, self._geometry.centre, is_drawn=not self.scene.state.pack)

    def draw(self, painter: QPainter) -> None:
        scene, pointed = self.scene, self._pointed_at
        self.look_at(self._centre_of_play())
        if not scene.state.pack:
            self._draw_die(painter)
        if pointed and self._invites(pointed):
            self._ring(painter, pointed.number)
        if scene.hinted in scene.choices:
            self._ring(painter, scene.hinted)
        if scene.flight:
            scene.flight(painter, self._geometry)

    def _centre_of_play(self) -> QRectF:
        scene, geometry = self.scene, self._geometry
        if scene.choices:
            return geometry.rack
        if scene.active is None or scene.active not in scene.state.members or scene.shaking:
            return paint.around(geometry.centre, 2 * RIM)
        return geometry.places[scene.state.places.index(scene.active)]

    def _draw_die(self, painter: QPainter) -> None:
        scene, centre = self.scene, self._geometry.centre
        if shaking := scene.shaking:
            rattle = QPointF(math.sin(shaking * 61), math.cos(shaking * 47)) * (3 + 6 * shaking)
            face, turn = int(shaking * 12) % 6 + 1, 25 * math.sin(shaking * 37)
            self._light_up(painter, face)
            draw_die(painter, face, centre + rattle, 54 + 14 * shaking, turn)
        else:
            draw_die(painter, scene.face, centre - QPointF(0, 2), 54, -7, scene.settled)

    def _ring(self, painter: QPainter, number: int) -> None:
        geometry = self._geometry
        if self.scene.state.face_down:
            with paint.placed(painter, geometry.face_down(number), turn=pool.tilt(number)):
                paint.focus_ring(painter, paint.inset(pieces.COMPANY_CARD, -4), 8, on_dark=True)
            return
        with paint.placed(painter, geometry.pile(number) - QPointF(0, 5), 1.14):
            pool.draw_top_card(painter, self.scene, number)
            paint.focus_ring(painter, paint.inset(pieces.FORECAST_CARD, -2), 7)
        self._light_up(painter, number)

    def _light_up(self, painter: QPainter, company: int) -> None:
        light = theme.faded(theme.MUSTARD, 0.5)
        pool.draw_sector(painter, self._geometry.centre, company, HUB_RADIUS + 2, pool.BED, light)
