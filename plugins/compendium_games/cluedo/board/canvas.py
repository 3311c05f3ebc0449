"""The floor plan, with everything that stands on it."""

from collections.abc import Hashable, Mapping

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPolygonF

from compendium.engine import counted, listed
from compendium.kit import paint, theme
from compendium.kit.canvas import Canvas
from compendium.kit.dice import draw_die
from compendium_games.cluedo.board import floor_plan, pictures
from compendium_games.cluedo.board.geometry import SIZE, Geometry
from compendium_games.cluedo.board.scene import Exhibit, Scene
from compendium_games.cluedo.rules import moving
from compendium_games.cluedo.rules.editions import Card, room_name
from compendium_games.cluedo.rules.mansion import COLUMNS, Place, Route
from compendium_games.cluedo.rules.view import CluedoView

_LIT = QColor("#FFD95E")
_ON_A_SQUARE = 33


class PlanCanvas(Canvas):
    laid_out = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__("The house", SIZE)
        self.scene = scene
        self.plan = Geometry(scene.view.edition.mansion, self.area)
        self.lit: Mapping[Place, Route] = {}
        self._trail: Route = ()
        self.lay_out()

    def show_scene(self, scene: Scene) -> None:
        if scene.view.house.secret_passages != self.scene.view.house.secret_passages:
            self.redraw_still()
        self.scene = scene
        self.light(_ways(scene.view))

    def light(self, routes: Mapping[Place, Route]) -> None:
        self.lit, self._trail = routes, ()
        self._describe()
        self.update()

    def show_trail(self, route: Route) -> None:
        self._trail = route
        self.update()

    def lay_out(self) -> None:
        mansion = self.plan.mansion
        if self.plan.frame.center() != self.area.center():
            self.plan = Geometry(mansion, self.area)
        places: tuple[Place, ...] = (*mansion.rooms, *mansion.squares)
        self.place_spots({place: self.plan.area(place) for place in places})
        self._describe()
        self.laid_out.emit()

    # For screen readers

    def _describe(self) -> None:
        view, mansion = self.scene.view, self.plan.mansion
        places: tuple[Place, ...] = (*mansion.rooms, *mansion.squares)
        names: dict[Hashable, str] = {
            place: self._where(place) + ", within reach" * (place in self.lit) for place in places
        }
        self.name_spots(names)
        pieces = {}
        for piece, (centre, size) in self._stands(self.scene.places).items():
            name = f"{view.edition.title(piece)}: {self._where(self.scene.places[piece])}"
            pieces[name] = paint.around(centre, size)
        self.place_pieces(pieces)
        caption, cards, footnote = self.scene.exhibit or Exhibit("", ())
        held_up = listed(view.edition.name(card) for card in cards if card)
        self.setAccessibleDescription(f"{caption} {held_up}. {footnote}" if caption else "")

    def _where(self, place: Place) -> str:
        if isinstance(place, str):
            lying = self.scene.view.table.lying.get(place)
            return room_name(place) + (f", with {counted(lying, 'card')}" if lying else "")
        row, column = divmod(place, COLUMNS)
        room = self.plan.mansion.doorways.get(place)
        door = f", at the door of the {room_name(room)}" if room else ""
        return f"Corridor, row {row + 1}, column {column + 1}{door}"

    # Painting

    def draw_still(self, painter: QPainter) -> None:
        view = self.scene.view
        passages = view.house.secret_passages
        floor_plan.draw_house(painter, self.plan, view.table.suspects, passages=passages)

    def draw(self, painter: QPainter) -> None:
        scene = self.scene
        self._draw_lights(painter)
        for room, count in scene.view.table.lying.items():
            self._draw_pile(painter, room, count)
        for number, face in enumerate(scene.dice):
            offset = QPointF((number - (len(scene.dice) - 1) / 2) * 50, 52 * (not self._has_cellar))
            centre = self.plan.middle.center() + offset - QPointF(0, 45 * self._has_cellar)
            draw_die(painter, face, centre, 40, 17 * number - 8, scene.dice_settled)
        self._draw_pieces(painter)
        if scene.exhibit:
            self._draw_exhibit(painter, scene.exhibit)

    @property
    def _has_cellar(self) -> bool:
        return "cellar" in self.plan.bounds

    def _draw_lights(self, painter: QPainter) -> None:
        for place in self.lit:
            if isinstance(place, int):
                cell = self.plan.cell(place)
                paint.box(painter, paint.inset(cell, 1.5), _LIT, theme.OLD_BRASS, 4, 1.2)
                paint.disc(painter, cell.center(), 3, theme.OLD_BRASS)
                continue
            for fill, line, width in ((theme.faded(_LIT, 0.1), theme.INK, 9), (None, _LIT, 6)):
                paint.ink(painter, fill, line, width)
                painter.drawPath(self.plan.outlines[place])
        if points := self._path(self._trail):
            for colour, width in ((theme.PAPER, 8), (theme.RED, 4)):
                paint.ink(painter, None, colour, width)
                painter.drawPolyline(QPolygonF(points))
            paint.disc(painter, points[-1], 7, theme.RED, theme.PAPER, 2)

    def _draw_pile(self, painter: QPainter, room: str, count: int) -> None:
        floor = self.plan.floor(room)
        for number in range(count):
            centre = QPointF(floor.center().x() + (number - (count - 1) / 2) * 13, floor.top() + 17)
            with paint.placed(painter, centre, turn=12 * (number - (count - 1) / 2)):
                pictures.draw_card_back(painter, paint.around(QPointF(), 20, 28))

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
        """The centre and size of each piece."""
        crowds: dict[Place, list[Card]] = {}
        for piece in self.scene.view.table.cards:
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

    def _draw_pieces(self, painter: QPainter) -> None:
        scene, table = self.scene, self.scene.view.table
        before = self._stands(scene.places)
        after = self._stands(scene.places | {p: route[-1] for p, route in scene.journeys.items()})
        tokens = dict(zip(table.cast, (seat.token for seat in scene.view.seats), strict=True))
        mover = None if table.ending else table.movers_pawn
        for piece in sorted(before, key=lambda p: (p in scene.journeys, p == mover)):
            (start, was), (end, will_be) = before[piece], after[piece]
            route = scene.journeys.get(piece, ())
            centre = _along([start, *self._path(route)[1:-1], end], scene.travelled)
            size = was + (will_be - was) * scene.travelled
            if piece in table.weapons:
                pictures.draw_weapon(painter, piece, centre, size * 0.76)
                continue
            if piece == mover:
                paint.disc(painter, centre + QPointF(0, 1), size / 2 + 5, _LIT, theme.INK, 1.5)
            elif isinstance(place := scene.places[piece], int) and place in self.lit:
                # A pawn that can be landed on would hide its own lit square.
                paint.box(painter, paint.around(centre, size + 10), _LIT, theme.INK, 6, 1.5)
            pictures.draw_pawn(painter, piece, tokens.get(piece), centre, size)

    def _draw_exhibit(self, painter: QPainter, exhibit: Exhibit) -> None:
        count = len(exhibit.cards)
        width, height = (150, 184) if count == 1 else (104, 134)
        mount = paint.around(
            self.plan.middle.center() - QPointF(0, 20),
            max(230, count * (width + 8) + 32),
            height + 72 + 30 * bool(exhibit.footnote),
        )
        paint.box(painter, paint.inset(mount, -4), theme.faded(theme.SHADOW, 0.45), None, 14)
        paint.card(painter, mount)
        line = QRectF(mount.left() + 16, mount.top() + 14, mount.width() - 32, 32)
        paint.words(painter, line, exhibit.caption, theme.heading(24), least=13)
        line.moveBottom(mount.bottom() - 14)
        paint.words(painter, line, exhibit.footnote, theme.bold(18), theme.RED, least=12)
        turned = self.scene.turned
        for number, card in enumerate(exhibit.cards):
            x = mount.center().x() + (number - (count - 1) / 2) * (width + 8)
            with paint.placed(painter, QPointF(x, mount.top() + 52 + height / 2)):
                painter.scale(max(0.02, abs(2 * turned - 1)), 1)
                face = paint.around(QPointF(), width, height)
                if card and turned > 0.5:
                    pictures.draw_card(painter, self.scene.view.edition, card, face)
                else:
                    pictures.draw_card_back(painter, face)


def _ways(view: CluedoView) -> Mapping[Place, Route]:
    """Without dice, the far end of a passage is as near as the rooms next door."""
    table, routes = view.table, view.routes
    to = moving.passage(table, view.house) if routes and table.stage == "starting" else None
    return {**routes, to: (table.here, to)} if to else routes


def _along(points: list[QPointF], part: float) -> QPointF:
    leg = min(int(part * (len(points) - 1)), len(points) - 2)
    return paint.between(points[leg], points[leg + 1], part * (len(points) - 1) - leg)
