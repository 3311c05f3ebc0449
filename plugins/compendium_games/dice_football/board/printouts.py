"""The board on paper, to play with a real die and a button for the ball."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from compendium.engine import TOKENS, HouseRules, Seat
from compendium.kit import paint, theme
from compendium.kit.printing import Printout
from compendium_games.dice_football.board import circles, plan
from compendium_games.dice_football.rules import line

_SIDES = (Seat("Red", TOKENS[0]), Seat("Blue", TOKENS[1]))


def printouts(house: HouseRules, seats: Sequence[Seat]) -> list[Printout]:
    return [Printout("The dice football board", [_draw_board], landscape=True)]


def _draw_board(painter: QPainter, room: QRectF) -> None:
    field = room.adjusted(0, 6, 0, -plan.KEY_HEIGHT - 14)
    centre_of = partial(plan.centre_of, field)
    plan.draw_markings(painter, field, theme.TURF)
    painter.strokePath(plan.track(centre_of, 0, line.LAST), QPen(theme.EDGE, 6))
    for defender, side in enumerate(_SIDES):
        net = paint.around(centre_of(line.in_goal_area(1 - defender, 3)), 82, 344)
        paint.box(painter, net, None, theme.INK, width=3)
        sign = QRectF(net.left() + 6, net.top() - 56, 90, 24)
        paint.words(painter, sign.translated(-8 * defender, 0), f"{side.name}’s goal", theme.STRONG)
    for circle in circles.EVERY_CIRCLE:
        circles.draw_circle(painter, circle, centre_of(circle), _SIDES)
    plan.draw_key(painter, room.adjusted(0, room.height() - plan.KEY_HEIGHT, 0, 0))
