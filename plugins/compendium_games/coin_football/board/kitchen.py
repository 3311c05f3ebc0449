"""The table and the coins on it. It reports the mouse in millimetres."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from compendium.kit import paint, theme
from compendium.kit.banner import draw_banner
from compendium.kit.canvas import Canvas
from compendium.kit.surfaces import draw_board_frame
from compendium_games.coin_football.board import furniture
from compendium_games.coin_football.board.close_up import draw_close_up, draw_play, draw_table
from compendium_games.coin_football.board.goals import ROOM_FOR_HANDS
from compendium_games.coin_football.board.scene import Lens, Scene
from compendium_games.coin_football.rules.tabletop import BALL, INCH, Point

_COMB = 70
"""Millimetres from the middle of its teeth to its furthest corner."""


class Kitchen(Canvas):
    pressed = Signal(object)
    dragged = Signal(object)
    let_go = Signal()
    called_off = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__("The table", QSizeF(990, 516))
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

    def lay_out(self) -> None:
        view = self.scene.view
        self._floor = floor = paint.inset(self.area, 5)
        scale = min(
            floor.width() / 2 / (view.tabletop.end + ROOM_FOR_HANDS),
            (floor.height() / 2 - 24) / view.tabletop.side,
        )
        self.lens = Lens(floor.center() + QPointF(0, 4), (0, 0), scale, self.scene.way)
        names = [f"{seat.name}’s player" for seat in view.seats] + ["The ball"]
        self.place_pieces(
            {
                f"{name}, {self._where(at)}": paint.around(self.lens.at(at), 30)
                for name, at in zip(names, view.state.lie, strict=True)
            }
        )

    def _where(self, point: Point) -> str:
        tabletop, way = self.scene.view.tabletop, self.lens.way
        along, down = (
            (tabletop.end + way * point[0]) / INCH,
            (tabletop.side + way * point[1]) / INCH,
        )
        return f"{along:.0f} inches from the left end and {down:.0f} from the far side"

    def in_motion(self) -> list[QRectF]:
        """Round the coins and the comb; or nothing, if more than they may change."""
        scene, lens = self.scene, self.lens
        if scene.aim or scene.banner[0] or scene.replay_of is not None:
            return []
        radius = max(scene.view.tabletop.radii)
        reaches = [(at, 2.4 * radius) for at in scene.lie]
        if comb := scene.comb:
            reaches.append((comb.behind, radius + comb.drawn_back + _COMB))
        return [paint.around(lens.at(at), 2 * reach * lens.scale) for at, reach in reaches]

    def draw_still(self, painter: QPainter) -> None:
        view = self.scene.view
        draw_board_frame(painter, self.area)
        painter.setClipRect(self._floor)
        furniture.draw_floor(painter, self._floor)
        draw_table(painter, view, self.lens)
        furniture.draw_grain(painter, view.tabletop, view.house.surface, self.lens)
        furniture.draw_lines(painter, view.tabletop, self.lens)
        furniture.draw_signs(painter, view, self.lens)

    def draw(self, painter: QPainter) -> None:
        scene, floor = self.scene, self._floor
        coin = scene.aim.coin if scene.aim else BALL
        self.look_at(paint.around(self.lens.at(scene.lie[coin]), 120))
        painter.save()
        painter.setClipRect(floor)
        draw_play(painter, scene, self.lens)
        painter.restore()
        if scene.replay_of is not None:
            self._draw_replay(painter, scene.replay_of)
        if scene.banner[0]:
            # Across the side of the table that the ball is not on.
            away = 1 if scene.lie[BALL][1] * self.lens.way < 0 else -1
            draw_banner(
                painter, floor.center() + QPointF(0, away * floor.height() / 4), *scene.banner
            )

    def _draw_replay(self, painter: QPainter, coin: int) -> None:
        """A large close-up, over the end of the table where the shove did not finish."""
        floor = self._floor
        centre = floor.center() + QPointF(self.scene.replay_side * self.lens.way * -230, -10)
        draw_close_up(painter, self.scene, coin, centre, 190, 2.3)
        tag = paint.around(centre + QPointF(0, 190), 190, 34)
        paint.box(painter, tag, theme.INK, theme.BRIGHT_BRASS, 8, 1.5)
        paint.words(painter, tag, "SLOW MOTION", theme.heading(18, 1.4), theme.BRIGHT_BRASS)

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
