"""The floor plan, with everything that stands on it."""

from collections.abc import Hashable, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from compendium.engine import counted, listed
from compendium.kit import paint, theme
from compendium.kit.canvas import Canvas
from compendium.kit.dice import draw_die
from compendium.kit.large_print import is_large
from compendium_games.cluedo.board import floor_plan, lights, pictures
from compendium_games.cluedo.board.exhibit import Exhibit
from compendium_games.cluedo.board.geometry import SIZE, Geometry
from compendium_games.cluedo.board.scene import Scene
from compendium_games.cluedo.rules.editions import Card, room_name
from compendium_games.cluedo.rules.mansion import COLUMNS, Place, Route

_ON_A_SQUARE = 33


class PlanCanvas(Canvas):
    card_pressed = Signal(str)
    """One of the cards that are held up to be chosen from."""

    def __init__(self, scene: Scene) -> None:
        super().__init__("The house", SIZE)
        self.scene = scene
        self.plan = Geometry(scene.view.edition.mansion, self.area)
        self.lit: Mapping[Place, Route] = {}
        self._dusk = False
        self._notes: Mapping[str, str] = {}
        self._trail: Route = ()
        self.lay_out()

    def show_scene(self, scene: Scene) -> None:
        if scene.view.house.secret_passages != self.scene.view.house.secret_passages:
            self.redraw_still()
        self.scene = scene

    def light(self, routes: Mapping[Place, Route], *, dusk: bool = False) -> None:
        self.lit, self._dusk, self._trail = routes, dusk and bool(routes), ()
        self._describe()
        self.update()

    def note_rooms(self, notes: Mapping[str, str]) -> None:
        self._notes = notes
        self.update()

    def show_trail(self, route: Route) -> None:
        self._trail = route
        self.update()

    def lay_out(self) -> None:
        mansion = self.plan.mansion
        self.plan = Geometry(mansion, self.area)
        places: tuple[Place, ...] = (*mansion.rooms, *mansion.squares)
        self.place_spots({place: self.plan.area(place) for place in places})
        self._describe()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        exhibit, point = self.scene.exhibit, event.position() / self.zoom
        if exhibit is None or not exhibit.offered:
            super().mousePressEvent(event)
            return
        for card, place in zip(exhibit.cards, self.places_of(exhibit), strict=True):
            if place.contains(point):
                self.card_pressed.emit(card)

    @property
    def held_up_at(self) -> QPointF:
        middle = QPointF(self.plan.frame.center().x(), self.plan.middle.center().y() - 20)
        return self.area.center() if is_large() else middle

    def _enlargement(self, exhibit: Exhibit) -> float:
        mount, room = exhibit.mount(QPointF()), paint.inset(self.area, 24)
        fits = min(room.width() / mount.width(), room.height() / mount.height())
        return max(1, min(theme.text_size(), fits))

    def places_of(self, exhibit: Exhibit) -> list[QRectF]:
        size, places = self._enlargement(exhibit), exhibit.places(QPointF())
        return [QRectF(self.held_up_at + one.topLeft() * size, one.size() * size) for one in places]

    # For screen readers

    def _describe(self) -> None:
        view, mansion = self.scene.view, self.plan.mansion
        places: tuple[Place, ...] = (*mansion.rooms, *mansion.squares)
        names: dict[Hashable, str] = {
            place: self._where(place) + ", within reach" * (place in self.lit) for place in places
        }
        self.name_spots(names)
        pieces = {}
        stands = self._stands(self.scene.places)
        for piece, place in self.scene.places.items():
            name = f"{view.edition.title(piece)}: {self._where(place)}"
            pieces[name] = paint.around(*stands[piece])
        self.place_pieces(pieces)
        caption, cards, footnote, *_ = self.scene.exhibit or Exhibit("", ())
        held_up = listed(view.edition.name(card) for card in cards if card)
        self.setAccessibleDescription(f"{caption} {held_up}. {footnote}" if caption else "")

    def _where(self, place: Place) -> str:
        if isinstance(place, str):
            lying = self.scene.view.public.lying.get(place)
            return room_name(place) + (f", with {counted(lying, 'card')}" if lying else "")
        row, column = divmod(place, COLUMNS)
        room = self.plan.mansion.doorways.get(place)
        door = f", at the door of the {room_name(room)}" if room else ""
        return f"Corridor, row {row + 1}, column {column + 1}{door}"

    # Painting

    def in_motion(self) -> list[QRectF]:
        """Where the scene can differ from one frame to the next."""
        scene = self.scene
        if scene.journeys:
            ends = {scene.places[piece] for piece in scene.journeys}
            ends |= {route[-1] for route in scene.journeys.values()}
            stands = self._stands_now().items()
            moving = (now for piece, now in stands if scene.places.get(piece, piece) in ends)
            return [paint.around(centre, 2 * size) for centre, size in moving]
        if scene.dice_settled < 1:
            return [paint.around(self.plan.middle.center(), 220, 240)]
        cards = self.places_of(scene.exhibit) if scene.exhibit else []
        return [paint.inset(card, -16) for card in cards]

    def draw_still(self, painter: QPainter) -> None:
        view = self.scene.view
        passages = view.house.secret_passages
        floor_plan.draw_house(painter, self.plan, view.public.suspects, passages=passages)

    def draw(self, painter: QPainter) -> None:
        scene = self.scene
        if self._dusk:
            lights.draw_dusk(painter, self.plan, self.lit)
        lights.draw_lit(painter, self.plan, self.lit, self._notes)
        if self._trail:
            lights.draw_trail(painter, self._path(self._trail))
        for number, face in enumerate(scene.dice):
            offset = QPointF((number - (len(scene.dice) - 1) / 2) * 50, 52 * (not self._has_cellar))
            centre = self.plan.middle.center() + offset - QPointF(0, 45 * self._has_cellar)
            draw_die(painter, face, centre, 40, 17 * number - 8, scene.dice_settled)
        self._draw_pieces(painter)
        if scene.dealt < 1:
            self._draw_deal(painter)
        if scene.exhibit:
            self.look_at(scene.exhibit.mount(self.held_up_at))
            self._draw_exhibit(painter, scene.exhibit)

    def _draw_exhibit(self, painter: QPainter, exhibit: Exhibit) -> None:
        scene, size, at = self.scene, self._enlargement(exhibit), self.held_up_at

        def draw(painter: QPainter) -> None:
            with paint.placed(painter, at, size):
                exhibit.draw(painter, scene.view.edition, QPointF(), scene.turned)

        mount = paint.inset(exhibit.mount(QPointF()), -12).size() * size
        if scene.turned < 1:
            draw(painter)
        else:
            self.draw_part(painter, paint.around(at, mount.width(), mount.height()), exhibit, draw)

    def _draw_deal(self, painter: QPainter) -> None:
        """Each card flies from the pack to its player's pawn, three being in the air at a time."""
        public, pack = self.scene.view.public, self.plan.middle.center()
        order = public.playing_order
        takers = [s for n in range(max(public.held)) for s in order if n < public.held[s]]
        for number, seat in reversed(list(enumerate(takers))):
            part = (self.scene.dealt * (len(takers) + 2) - number) / 3
            if -1 < part < 1:
                part, pawn = max(0, part), self.plan.area(public.pawns[public.cast[seat]]).center()
                with paint.placed(
                    painter, paint.between(pack, pawn, part), 1 - part / 2, 180 * part
                ):
                    pictures.draw_card_back(painter, paint.around(QPointF(), 76, 104))

    @property
    def _has_cellar(self) -> bool:
        return "cellar" in self.plan.bounds

    def _path(self, route: Route) -> list[QPointF]:
        """The points along a route, which goes in and out of rooms by their doors."""
        points = []
        for step, place in enumerate(route):
            beside = route[step - 1] if step else route[min(1, len(route) - 1)]
            mansion = self.plan.mansion
            doors = (
                d
                for d, out in mansion.doors.items()
                if (mansion.room_at[d], out) == (place, beside)
            )
            points.append(self.plan.area(next(doors, place)).center())
        return points

    def _stands(self, places: Mapping[Card, Place]) -> dict[Card, tuple[QPointF, float]]:
        """The centre and size of each piece. A pile of cards goes by the name of its room."""
        public = self.scene.view.public
        places = {**places, **{room: room for room in public.lying}}
        crowds: dict[Place, list[Card]] = {}
        for piece in public.cards:
            if piece in places:
                crowds.setdefault(places[piece], []).append(piece)
        stands: dict[Card, tuple[QPointF, float]] = {}
        for place, crowd in crowds.items():
            if isinstance(place, str):
                points, size = self.plan.standing(place, len(crowd))
                size -= 3
            else:
                centre, size = self.plan.cell(place).center(), _ON_A_SQUARE
                points = [
                    centre + QPointF(14 * n - 7 * (len(crowd) - 1), -2) for n in range(len(crowd))
                ]
            stands |= {piece: (point, size) for piece, point in zip(crowd, points, strict=True)}
        return stands

    def _stands_now(self) -> dict[Card, tuple[QPointF, float]]:
        """Part of the way through any journeys, for which the others make room."""
        scene = self.scene
        stands = self._stands(scene.places)
        if not scene.journeys:
            return stands
        after = self._stands(scene.places | {p: route[-1] for p, route in scene.journeys.items()})
        for piece, (start, was) in stands.items():
            (end, will_be), route = after[piece], scene.journeys.get(piece, ())
            centre = _along([start, *self._path(route)[1:-1], end], scene.travelled)
            stands[piece] = centre, was + (will_be - was) * scene.travelled
        return stands

    def _draw_pieces(self, painter: QPainter) -> None:
        scene, public, stands = self.scene, self.scene.view.public, self._stands_now()
        tokens = dict(zip(public.cast, (seat.token for seat in scene.view.seats), strict=True))
        mover = None if public.ending else public.movers_pawn
        for piece in sorted(stands, key=lambda p: (p in scene.journeys, p == mover)):
            centre, size = stands[piece]
            if piece in public.lying:
                pictures.draw_pile(painter, public.lying[piece], centre, size)
                continue
            if piece in public.weapons:
                pictures.draw_weapon(painter, piece, centre, size * 0.76)
                continue
            if piece == mover and not scene.exhibit:
                self.look_at(paint.around(centre, size))
            if piece == mover:
                paint.disc(
                    painter, centre + QPointF(0, 1), size / 2 + 5, floor_plan.LIT, theme.INK, 1.5
                )
            elif isinstance(place := scene.places[piece], int) and place in self.lit:
                # A pawn that can be landed on would hide its own lit square.
                paint.box(
                    painter, paint.around(centre, size + 10), floor_plan.LIT, theme.INK, 6, 1.5
                )
            pawn = partial(
                pictures.draw_pawn, suspect=piece, token=tokens.get(piece), centre=centre, size=size
            )
            self.draw_part(
                painter, paint.around(centre, 1.6 * size), (piece, tokens.get(piece)), pawn
            )


def _along(points: list[QPointF], part: float) -> QPointF:
    leg = min(int(part * (len(points) - 1)), len(points) - 2)
    return paint.between(points[leg], points[leg + 1], part * (len(points) - 1) - leg)
