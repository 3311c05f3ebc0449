"""A shot, close up: the crowd, the net, the keeper, and where each number would send the ball."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from compendium.engine import Chance
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.dice import draw_die
from compendium.kit.motion import eased
from compendium.kit.surfaces import draw_board_frame
from compendium_games.dice_football.rules.events import Outcome
from compendium_games.dice_football.rules.moves import Way
from compendium_games.dice_football.rules.throwing import AIMED

SIZE = QSizeF(720, 420)
BALL = Path(__file__).parents[1] / "art" / "ball.svg"
GOAL = QRectF(150, 112, 420, 190)
THIRDS: dict[Way, QRectF] = {
    way: QRectF(GOAL.left() + third * GOAL.width() / 3, GOAL.top(), GOAL.width() / 3, GOAL.height())
    for third, way in enumerate(get_args(Way))
}
_SPOT, _SKIN, _HORIZON = QPointF(360, 378), QColor("#F2C9A0"), 236
_MISSES = {
    Outcome.HEADED_OUT: QPointF(250, 196),
    Outcome.BAR: QPointF(360, GOAL.top()),
    Outcome.POST: QPointF(GOAL.left(), 200),
    Outcome.WIDE: QPointF(640, 214),
    Outcome.SIX: QPointF(470, 372),
}
_IN_THE_NET = {1: (200, 158), 2: (206, 262), 4: (360, 146), 5: (520, 158), 6: (514, 262)}
_LEANS: dict[Way | None, int] = {"left": -1, "right": 1}


@dataclass
class CloseUp:
    outcomes: Mapping[int, Outcome]
    """What each face would do."""
    keepers_kit: QColor
    dive: Way | None = None
    face: int = 0
    """Once it has been thrown."""
    flown: float = 0

    def target(self, face: int) -> QPointF:
        outcome = self.outcomes[face]
        return _MISSES.get(outcome) or QPointF(*_IN_THE_NET[face])

    @property
    def leap(self) -> int:
        """Which way the keeper goes. One who has no say goes the wrong way for a goal."""
        if self.dive or not self.face:
            return _LEANS.get(self.dive, 0)
        side = _LEANS.get(AIMED[self.face], 1)
        return -side if self.outcomes[self.face] is Outcome.GOAL else 0

    def draw(self, painter: QPainter) -> None:
        """Over `draw_ground`."""
        painter.setClipRect(QRectF(QPointF(), SIZE))
        if self.dive and not self.face:
            painter.fillRect(THIRDS[self.dive], theme.faded(self.keepers_kit, 0.35))
        leapt = eased(min(1, 1.3 * self.flown)) if self.face else 0.22
        _draw_keeper(painter, self.keepers_kit, self.leap * leapt, leapt * bool(self.face))
        for face, outcome in self.outcomes.items() if not self.face else ():
            at = self.target(face)
            if outcome is Outcome.GOAL:
                paint.disc(painter, at, 33, theme.MUSTARD, theme.INK, 2)
            draw_die(painter, face, at, 38)
        self._draw_ball(painter)

    def _draw_ball(self, painter: QPainter) -> None:
        at, part = _SPOT, self.flown
        if self.face:
            at = paint.between(_SPOT, self.target(self.face), part)
            at -= QPointF(0, 46 * math.sin(math.pi * part))
        shadow = paint.around(QPointF(at.x(), _SPOT.y() + 28 - 100 * part), 56 - 26 * part, 10)
        paint.ink(painter, theme.faded(theme.SHADOW, 0.3))
        painter.drawEllipse(shadow)
        with paint.placed(painter, at, 1 - 0.4 * part, 540 * part):
            draw_picture(painter, BALL, paint.around(QPointF(), 60))


def draw_ground(painter: QPainter) -> None:
    whole = QRectF(QPointF(), SIZE)
    paint.shadow(painter, paint.inset(whole, -7), 6)
    draw_board_frame(painter, paint.inset(whole, -7))
    painter.setClipRect(whole)
    painter.fillRect(whole, theme.MUSTARD)
    _draw_rays(painter, QPointF(360, 190), theme.MUSTARD.lighter(118), range(-90, 91, 15))
    painter.fillRect(QRectF(0, _HORIZON - 104, SIZE.width(), 18), theme.TEAL)
    painter.fillRect(QRectF(0, _HORIZON - 86, SIZE.width(), 74), theme.NAVY)
    crowd, faces = Chance(1), (_SKIN, theme.CORAL, theme.NAVY.lighter(170), theme.NAVY.lighter(220))
    for row in range(4):
        for x in range(9 * (row % 2), 730, 18):
            paint.disc(painter, QPointF(x, _HORIZON - 75 + 17 * row), 5.5, crowd.pick(faces))
    for x in (46, 660):
        paint.stroke(painter, QPointF(x, _HORIZON - 104), QPointF(x, 84), theme.NAVY, 3)
        paint.shape(painter, [(x, 84), (x + 32, 95), (x, 106)], theme.RED)
    painter.fillRect(QRectF(0, _HORIZON - 12, SIZE.width(), 12), theme.CREAM)
    painter.setClipRect(turf := whole.adjusted(0, _HORIZON, 0, 0))
    painter.fillRect(turf, theme.TURF)
    _draw_rays(painter, QPointF(360, 60), theme.TURF.lighter(116), range(105, 256, 20))
    painter.setClipRect(whole)
    _draw_goal(painter)


def _draw_rays(painter: QPainter, centre: QPointF, colour: QColor, bearings: range) -> None:
    spread = 900 * math.tan(math.radians(bearings.step / 4))
    for bearing in bearings:
        with paint.placed(painter, centre, turn=bearing):
            paint.shape(painter, [(0, 0), (-spread, -900), (spread, -900)], colour)


def _draw_goal(painter: QPainter) -> None:
    painter.fillRect(GOAL, theme.faded(theme.PAPER, 0.3))
    cord, foot = theme.faded(theme.PAPER, 0.7), GOAL.bottom()
    for x in range(int(GOAL.left()), int(GOAL.right()), 21):
        paint.stroke(painter, QPointF(x, GOAL.top()), QPointF(x, foot), cord, 1.2)
    for y in range(int(GOAL.top()), int(foot), 19):
        paint.stroke(painter, QPointF(GOAL.left(), y), QPointF(GOAL.right(), y), cord, 1.2)
    paint.stroke(painter, QPointF(0, foot), QPointF(SIZE.width(), foot), theme.PAPER, 3)
    paint.ink(painter, None, theme.PAPER, 11)
    painter.drawPolyline([GOAL.bottomLeft(), GOAL.topLeft(), GOAL.topRight(), GOAL.bottomRight()])


def _draw_keeper(painter: QPainter, kit: QColor, lean: float, stretch: float) -> None:
    """`lean` is from -1, at full length to the left, to 1. With `stretch`, the arms go up."""

    def limb(colour: QColor, width: float, *points: tuple[float, float]) -> None:
        paint.ink(painter, None, colour, width)
        painter.drawPolyline([QPointF(*point) for point in points])

    hips = QPointF(360 + 84 * lean, 252 - 16 * stretch)
    with paint.placed(painter, hips, turn=70 * lean):
        for side in (-1, 1):
            limb(_SKIN, 13, (9 * side, 4), (17 * side, 24))
            limb(theme.NAVY, 14, (17 * side, 26), (19 * side, 44))
            hand = (side * (52 - 34 * stretch), -44 - 50 * stretch)
            limb(kit, 13, (14 * side, -42), (side * (36 - 12 * stretch), -36 - 32 * stretch), hand)
            paint.disc(painter, QPointF(*hand), 10, theme.PAPER, theme.EDGE)
        paint.box(painter, QRectF(-19, -10, 38, 24), theme.PAPER, None, 4)
        paint.box(painter, QRectF(-18, -50, 36, 44), kit, None, 7)
        paint.disc(painter, QPointF(0, -63), 15, _SKIN)
        paint.ink(painter, theme.NAVY)
        painter.drawChord(QRectF(-16, -81, 32, 28), 0, 180 * 16)
        limb(theme.NAVY, 3.5, (-17, -67), (21, -67))
        for side in (-1, 1):
            paint.disc(painter, QPointF(5.5 * side, -61), 1.7, theme.INK)
        paint.disc(painter, QPointF(0, -53.5), 2 + 1.5 * stretch, theme.RED_LIP)
