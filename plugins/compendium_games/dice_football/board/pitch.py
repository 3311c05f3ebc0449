"""The pitch, the line of circles that winds across it, and the ball."""

import math
from collections.abc import Hashable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.banner import draw_banner
from compendium.kit.canvas import Canvas
from compendium.kit.large_print import is_large
from compendium.kit.surfaces import draw_board_frame
from compendium.kit.tokens import draw_badge
from compendium_games.dice_football.board import circles, goalmouth, plan, signs
from compendium_games.dice_football.board.circles import EVERY_CIRCLE, RADIUS
from compendium_games.dice_football.board.plan import KEY_HEIGHT
from compendium_games.dice_football.rules import line
from compendium_games.dice_football.rules.line import LAST
from compendium_games.dice_football.rules.view import Landing

TAG = theme.heading(20)
_CHALK, _NET = QColor("#A9C7A5"), QColor("#14332A")


class Pitch(Canvas):
    is_all_parts = True

    def __init__(self, seats: Sequence[Seat]) -> None:
        super().__init__("The pitch", QSizeF(936, 648))
        self._seats, self._ends_changed = seats, False
        self._pointed: int | None = None
        self.ball = line.CENTRE_FORWARD[0]
        self.hop: tuple[int, float] | None = None
        """The circle that the ball is on its way to, and how far it has got."""
        self.trail: list[int] = []
        self.close_up: goalmouth.CloseUp | None = None
        self.stand_down()
        self.pointed.connect(self._point)
        self.lay_out()

    def stand_down(self) -> None:
        """Put away all that looks forward to a throw."""
        self.holder: int | None = None
        """The side that has the ball."""
        self.landings: Mapping[int, Landing] = {}
        self.tag = ""
        self.banner = ("", 0.0)
        self._plates: dict[tuple[int, float], QRectF] = {}

    def line_up(self, seats: Sequence[Seat], ends_changed: bool) -> None:
        if (seats, ends_changed) != (self._seats, self._ends_changed):
            self._seats, self._ends_changed = seats, ends_changed
            self.lay_out()
            self.redraw_still()

    def show_close_up(self, close_up: goalmouth.CloseUp | None) -> None:
        if (close_up is None) != (self.close_up is None):
            self.redraw_still()
        self.close_up = close_up
        self.update()

    @property
    def _close_up_at(self) -> QPointF:
        return self._field.center() - QRectF(QPointF(), goalmouth.SIZE).center()

    def spot_at(self, pixel: QPointF) -> Hashable | None:
        """The close-up covers the circles. A press on a third of its goal gives that `Way`."""
        if self.close_up is None:
            return super().spot_at(pixel)
        point = pixel / self.zoom - self._close_up_at
        return next((way for way, area in goalmouth.THIRDS.items() if area.contains(point)), None)

    def put_ball(self, circle: int) -> None:
        self.ball, self.hop = circle, None
        name = f"The ball, on: {circles.meaning(circle, self._seats)}"
        self.place_pieces({name: paint.around(self.centre_of(circle), 2 * RADIUS)})
        self.update()

    def lay_out(self) -> None:
        self._turf = self.area.adjusted(5, 5, -5, -5 - KEY_HEIGHT)
        self._field = paint.inset(self._turf, 15)
        self._plates.clear()
        order = sorted(EVERY_CIRCLE, key=lambda circle: abs(circle - LAST // 2))
        self.place_spots({c: paint.around(self.centre_of(c), 2 * RADIUS + 6) for c in order})
        self.name_spots({c: circles.meaning(c, self._seats) for c in order})
        self.put_ball(self.ball)

    def centre_of(self, circle: int) -> QPointF:
        return plan.centre_of(self._field, circle, self._ends_changed)

    def _point(self, circle: Hashable) -> None:
        self._pointed = circle if isinstance(circle, int) else None
        self.update()

    def _track(self, first: int, last: int) -> QPainterPath:
        return plan.track(self.centre_of, first, last)

    def draw_still(self, painter: QPainter) -> None:
        self.draw_part(painter, self.area, (self._seats, self._ends_changed), self._draw_pitch)
        if self.close_up:
            mouth = paint.inset(QRectF(self._close_up_at, goalmouth.SIZE), -14)
            self.draw_part(painter, mouth, "close-up", self._draw_goalmouth)

    def _draw_goalmouth(self, painter: QPainter) -> None:
        painter.translate(self._close_up_at)
        goalmouth.draw_ground(painter)

    def _draw_pitch(self, painter: QPainter) -> None:
        draw_board_frame(painter, self.area)
        self._draw_turf(painter)
        for defender in (0, 1):
            self._draw_goal(painter, defender)
        painter.strokePath(self._track(0, LAST), QPen(theme.BAIZE_EDGE, 13))
        painter.strokePath(self._track(0, LAST), QPen(theme.CREAM.darker(106), 8.5))
        for circle in EVERY_CIRCLE:
            circles.draw_circle(painter, circle, self.centre_of(circle), self._seats)
        strip = QRectF(self._turf.bottomLeft(), QSizeF(self._turf.width(), KEY_HEIGHT))
        painter.fillRect(strip, theme.CREAM)
        plan.draw_key(painter, strip)

    def _draw_turf(self, painter: QPainter) -> None:
        turf, field = self._turf, self._field
        painter.fillRect(turf, theme.TURF)
        mown = turf.width() / 16
        for stripe in range(1, 16, 2):
            strip = QRectF(turf.left() + stripe * mown, turf.top(), mown, turf.height())
            painter.fillRect(strip, theme.TURF.darker(107))
        plan.draw_markings(painter, field, _CHALK)

    def _draw_goal(self, painter: QPainter, defender: int) -> None:
        net = plan.net(self.centre_of, defender)
        painter.fillRect(net, _NET)
        with paint.placed(painter, net.topLeft()):
            painter.setClipRect(QRectF(QPointF(), net.size()))
            cord = theme.faded(theme.CREAM, 0.13)
            for y in range(-84, 348, 12):
                paint.stroke(painter, QPointF(0, y), QPointF(82, y + 82), cord)
                paint.stroke(painter, QPointF(82, y), QPointF(0, y + 82), cord)
        paint.box(painter, net, None, theme.PAPER, width=3)
        plan.draw_goal_sign(painter, net, self._seats[defender], theme.PAPER)

    def draw(self, painter: QPainter) -> None:
        if self.close_up:
            self.look_at(goalmouth.GOAL.translated(self._close_up_at))
            with paint.placed(painter, self._close_up_at):
                self.close_up.draw(painter)
        else:
            self._draw_play(painter)
        if self.banner[0]:
            below = QPointF(0, 160 * bool(self.close_up))
            draw_banner(painter, self._field.center() + below, *self.banner)

    def _draw_play(self, painter: QPainter) -> None:
        self._draw_trail(painter)
        for circle, landing in self.landings.items():
            signs.draw_landing(painter, self.landing_plate(circle), landing)
        self._draw_ball(painter)
        if self.tag and not self.hop:
            self._draw_tag(painter, self.ball, self.tag, TAG)
        if self._pointed is not None and not is_large():
            meaning = circles.meaning(self._pointed, self._seats)
            self._draw_tag(painter, self._pointed, meaning, theme.STRONG)

    def _draw_trail(self, painter: QPainter) -> None:
        passed = list(filter(line.is_on_line, self.trail))
        if len(passed) < 2:
            return
        track = self._track(min(passed), max(passed))
        painter.strokePath(track, QPen(theme.MUSTARD, 9.5))
        painter.strokePath(track, QPen(theme.INK, 3, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
        for circle in passed:
            circles.draw_circle(painter, circle, self.centre_of(circle), self._seats)

    def _draw_ball(self, painter: QPainter) -> None:
        at, lift = self.centre_of(self.ball), 0.0
        if self.hop:
            end, part = self.centre_of(self.hop[0]), self.hop[1]
            lift = math.sin(math.pi * part) * min(60, 8 + (end - at).manhattanLength() / 7)
            at = paint.between(at, end, part)
        else:
            paint.disc(painter, at, RADIUS + 6, None, theme.INK, 7)
            paint.disc(painter, at, RADIUS + 6, None, theme.BRIGHT_BRASS, 4)
        self.look_at(paint.around(at, 2 * RADIUS))
        paint.disc(painter, at + QPointF(1, 3), 24, theme.faded(theme.SHADOW, 0.35))
        with paint.placed(painter, at - QPointF(0, lift), turn=at.x() * 1.5):
            draw_picture(painter, goalmouth.BALL, paint.around(QPointF(), 52))
        if self.holder is not None:
            draw_badge(painter, self._seats[self.holder].token, at + QPointF(-23, -21), 28)

    def landing_plate(self, circle: int) -> QRectF:
        ball = self.centre_of(self.ball)
        return signs.landing_plate(self.centre_of(circle), self.landings[circle], ball)

    def tag_plate(self, circle: int, text: str, kind: theme.Type) -> QRectF:
        """The search is too slow for every frame, so its answer is kept until the next throw."""
        width = paint.text_width(text, kind) + 26
        if (circle, width) not in self._plates:
            centre, room = self.centre_of, paint.inset(self._turf, 6)
            others = [paint.around(centre(other), 2 * RADIUS) for other in EVERY_CIRCLE]
            others += map(self.landing_plate, self.landings)
            self._plates[circle, width] = signs.tag_plate(centre(circle), width, room, others)
        return self._plates[circle, width]

    def _draw_tag(self, painter: QPainter, circle: int, text: str, kind: theme.Type) -> None:
        plate = self.tag_plate(circle, text, kind)
        signs.draw_tag(painter, self.centre_of(circle), plate, text, kind)
