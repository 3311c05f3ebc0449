"""What helps a person to move: the shaded places, the push, and the aiming aid."""

from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from compendium.kit import paint, theme
from compendium_games.coin_football.board.aim import Aim
from compendium_games.coin_football.board.coins import draw_comb
from compendium_games.coin_football.board.scene import Comb, Lens
from compendium_games.coin_football.rules.moves import Shove
from compendium_games.coin_football.rules.physics import push_of
from compendium_games.coin_football.rules.set_pieces import CLOSE, RUN_UP, STAND_OFF
from compendium_games.coin_football.rules.state import Job
from compendium_games.coin_football.rules.tabletop import BALL, FORWARD, Point, beyond, distance

PLAYER_INK, BALL_INK, WARNING_INK = theme.PAPER, theme.BRIGHT_BRASS, QColor("#FF7A5C")
_LIT = QColor(140, 255, 200, 36)
_ARROW = 150
"""How much of the ball's path the direction aid shows, in millimetres."""


def draw_guides(painter: QPainter, aim: Aim, lens: Lens) -> None:
    view, move = aim.view, aim.move
    if not isinstance(move, Shove):
        _shade_places(painter, aim, lens)
        return
    start, radius = view.state.lie[aim.coin], view.tabletop.radii[aim.coin]
    halo = theme.faded(theme.LAMPLIGHT, 0.3)
    paint.disc(painter, lens.at(start), radius * lens.scale + 8, halo, theme.LAMPLIGHT, 1.5)
    draw_comb(painter, Comb(start, move.way, 8 + 60 * move.strength), radius, lens)
    ink = WARNING_INK if aim.warning else PLAYER_INK
    front = beyond(start, move.way, radius)
    pushed = beyond(front, move.way, push_of(move.strength))
    painter.setPen(QPen(ink, 7, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    painter.drawLine(lens.at(start), lens.at(pushed))
    if aim.aid != "none":
        _draw_paths(painter, aim, lens, ink)


def _draw_paths(painter: QPainter, aim: Aim, lens: Lens, ink: QColor) -> None:
    view, (slid, legs) = aim.view, aim.foresee()
    paths = {
        coin: [*(leg.start for leg in legs if leg.coin == coin), slid.lie[coin]]
        for coin in range(3)
    }
    if aim.aid == "direction" and slid.knocks:
        first = slid.knocks[0]
        struck = next((leg for leg in legs if leg.coin == BALL), None)
        if struck and first.met == BALL:
            length = min(_ARROW, distance(struck.start, slid.lie[BALL]))
            _arrow(painter, lens, struck.start, struck.way, max(30, length))
        paths = {aim.coin: [legs[0].start, (first.x, first.y)]}
    for coin, path in paths.items():
        if len(path) > 1:
            colour = BALL_INK if coin == BALL else ink
            painter.setPen(QPen(colour, 2.6, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            for start, end in pairwise(path):
                painter.drawLine(lens.at(start), lens.at(end))
            radius = view.tabletop.radii[coin] * lens.scale
            paint.disc(painter, lens.at(path[-1]), radius, theme.faded(colour, 0.2), colour, 1.5)


def _arrow(painter: QPainter, lens: Lens, start: Point, way: Point, length: float) -> None:
    tip, back = lens.at(beyond(start, way, length)), QPointF(*way) * -9 * lens.way
    paint.stroke(painter, lens.at(start), tip, BALL_INK, 2.6)
    for side in (-0.55, 0.55):
        painter.drawLine(tip, tip + back + QPointF(back.y(), -back.x()) * side)


def _shade_places(painter: QPainter, aim: Aim, lens: Lens) -> None:
    tabletop, task, ball = aim.view.tabletop, aim.view.task, aim.view.state.lie[BALL]
    home, across = tabletop.goal_of(task.seat)[0], 2 * tabletop.radii[task.seat]

    def oblong(x: float) -> QPainterPath:
        path = QPainterPath()
        path.addRect(lens.between((home, -tabletop.side), (x, tabletop.side)))
        return path

    def round_ball(clear: float) -> QPainterPath:
        path, radius = QPainterPath(), (tabletop.radii[BALL] + clear) * lens.scale
        path.addEllipse(lens.at(ball), radius, radius)
        return path

    if task.job is Job.STAND_ON_LINE:
        area = oblong(home + FORWARD[task.seat] * across)
    elif task.job is Job.STAND_OFF:
        area = oblong(ball[0]) - round_ball(STAND_OFF)
    else:
        least, most = CLOSE if task.job is Job.STAND_CLOSE else (RUN_UP, RUN_UP)
        area = (round_ball(most + across) - round_ball(least)) & oblong(ball[0])
    paint.ink(painter, _LIT, theme.BRIGHT_BRASS, 3)
    painter.drawPath(area)
