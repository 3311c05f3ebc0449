"""The table, a close-up and the notices, in one picture. It reports the mouse in millimetres."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QRegion

from compendium.kit import paint, theme
from compendium.kit.banner import draw_banner
from compendium.kit.canvas import Canvas
from compendium.kit.surfaces import draw_board_frame
from compendium_games.coin_football.board import furniture
from compendium_games.coin_football.board.coins import draw_coins, draw_comb
from compendium_games.coin_football.board.goals import ROOM_FOR_HANDS, draw_goal
from compendium_games.coin_football.board.guides import draw_guides
from compendium_games.coin_football.board.notices import draw_notices, notice
from compendium_games.coin_football.board.scene import Lens, Scene
from compendium_games.coin_football.rules.tabletop import BALL, INCH, POST_RADIUS, Point

_CARD_HEIGHT = 128


class Kitchen(Canvas):
    pressed = Signal(object)
    dragged = Signal(object)
    let_go = Signal()
    called_off = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__("The table", QSizeF(990, 648))
        self.scene = scene
        self.lay_out()

    def show_scene(self, scene: Scene) -> None:
        looks = [
            (view.seats, view.house, view.state.contest.ends_changed)
            for view in (self.scene.view, scene.view)
        ]
        self.scene = scene
        if looks[0] != looks[1]:
            self.redraw_still()
        self.lay_out()
        self.update()

    def rescale(self) -> None:
        super().rescale()
        self.lay_out()

    def lay_out(self) -> None:
        view = self.scene.view
        card = _CARD_HEIGHT * (1 + (theme.text_size() - 1) / 2)
        self._floor = floor = self.area.adjusted(5, 5, -5, -5 - card)
        self._card = QRectF(floor.bottomLeft(), QSizeF(floor.width(), card))
        scale = min(
            floor.width() / 2 / (view.tabletop.end + ROOM_FOR_HANDS),
            (floor.height() / 2 - 24) / view.tabletop.side,
        )
        way = -1 if view.state.contest.ends_changed else 1
        self.lens = Lens(floor.center() + QPointF(0, 4), (0, 0), scale, way)
        names = [f"{seat.name}’s player" for seat in view.seats] + ["The ball"]
        self.place_pieces(
            {
                f"{name}, {self._where(at)}": paint.around(self.lens.at(at), 30)
                for name, at in zip(names, view.state.lie, strict=True)
            }
        )
        self.setAccessibleName("The table. {}\n{}".format(*notice(self.scene)))

    def _where(self, point: Point) -> str:
        tabletop, way = self.scene.view.tabletop, self.lens.way
        along, down = (
            (tabletop.end + way * point[0]) / INCH,
            (tabletop.side + way * point[1]) / INCH,
        )
        return f"{along:.0f} inches from the left end and {down:.0f} from the far side"

    def draw_still(self, painter: QPainter) -> None:
        view = self.scene.view
        draw_board_frame(painter, self.area)
        painter.fillRect(self._card, theme.CREAM)
        painter.setClipRect(self._floor)
        furniture.draw_floor(painter, self._floor)
        self._draw_table(painter, self.lens)
        furniture.draw_grain(painter, view.tabletop, view.house.surface, self.lens)
        furniture.draw_lines(painter, view.tabletop, self.lens)
        furniture.draw_signs(painter, view, self.lens)

    def _draw_table(self, painter: QPainter, lens: Lens, reach: float = math.inf) -> None:
        """A close-up shows nothing that is further than `reach` from its coin, in millimetres."""
        view = self.scene.view
        for defender, seat in enumerate(view.seats):
            if abs(lens.focus[0] - view.tabletop.goal_of(defender)[0]) < reach:
                draw_goal(painter, view.tabletop, defender, seat.token, lens, reach)
        furniture.draw_top(painter, view.tabletop, view.house.surface, lens)

    def draw(self, painter: QPainter) -> None:
        scene, floor, card = self.scene, self._floor, self._card
        coin = scene.aim.coin if scene.aim else BALL
        self.look_at(paint.around(self.lens.at(scene.lie[coin]), 120))
        painter.save()
        painter.setClipRect(floor)
        self._draw_play(painter, self.lens)
        painter.restore()
        if scene.replay_of is not None:
            self._draw_replay(painter, scene.replay_of)
        self._draw_close_up(painter, BALL, QPointF(card.left() + 70, card.center().y()), 56, 1.35)
        draw_notices(painter, scene, card.adjusted(144, 0, 0, 0))
        if scene.banner[0]:
            # Across the side of the table that the ball is not on.
            away = 1 if scene.lie[BALL][1] * self.lens.way < 0 else -1
            draw_banner(
                painter, floor.center() + QPointF(0, away * floor.height() / 4), *scene.banner
            )

    def _draw_play(self, painter: QPainter, lens: Lens) -> None:
        scene = self.scene
        if scene.aim:
            draw_guides(painter, scene.aim, lens)
        if scene.comb:
            draw_comb(painter, scene.comb, scene.view.tabletop.radii[0], lens)
        draw_coins(painter, scene, lens)

    def _draw_replay(self, painter: QPainter, coin: int) -> None:
        """A large close-up, over the end of the table where the shove did not finish."""
        floor = self._floor
        centre = floor.center() + QPointF(self.scene.replay_side * self.lens.way * -230, -10)
        self._draw_close_up(painter, coin, centre, 190, 2.3)
        tag = paint.around(centre + QPointF(0, 190), 190, 34)
        paint.box(painter, tag, theme.INK, theme.BRIGHT_BRASS, 8, 1.5)
        paint.words(painter, tag, "SLOW MOTION", theme.heading(18, 1.4), theme.BRIGHT_BRASS)

    def _draw_close_up(
        self, painter: QPainter, coin: int, centre: QPointF, radius: float, scale: float
    ) -> None:
        view, lens = self.scene.view, Lens(centre, self.scene.lie[coin], scale, self.lens.way)
        glass = paint.around(centre, 2 * radius)
        painter.save()
        # Its rough edge, which is far quicker than a smooth one, is hidden by the rim.
        painter.setClipRegion(QRegion(glass.toRect(), QRegion.RegionType.Ellipse))
        painter.fillRect(glass, furniture.FLOOR)
        self._draw_table(painter, lens, radius / scale + POST_RADIUS)
        furniture.draw_lines(painter, view.tabletop, lens)
        self._draw_play(painter, lens)
        painter.restore()
        paint.disc(painter, centre, radius, None, theme.OLD_BRASS, 6)
        paint.disc(painter, centre, radius, None, theme.BRASS, 3.5)

    def _on_table(self, event: QMouseEvent) -> Point:
        return self.lens.on_table(event.position() / self.zoom)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.called_off.emit()
        elif self._floor.contains(event.position() / self.zoom):
            self.pressed.emit(self._on_table(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.dragged.emit(self._on_table(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.let_go.emit()
