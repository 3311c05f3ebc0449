"""The board and its rules on paper, to play with a real die and a button for the ball."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from compendium.engine import TOKENS, Seat
from compendium.kit import paint, theme
from compendium.kit.printing import Page, Printout
from compendium_games.dice_football.board import circles, plan
from compendium_games.dice_football.house_rules import House
from compendium_games.dice_football.rules import line

_SIDES = (Seat("Red", TOKENS[0]), Seat("Blue", TOKENS[1]))
_RED_CIRCLES = {circle.kind: n for n, circle in enumerate(line.LINE) if circle.side != 1}
_SIXES = {"throw_again": "A six is thrown again.", "wide": "A six goes wide."}


def printouts(house: House, seats: Sequence[Seat]) -> list[Printout]:
    pages: list[Page] = [_draw_board, partial(_draw_rules, house)]
    return [Printout("The dice football board", pages, landscape=True)]


def _draw_board(painter: QPainter, room: QRectF) -> None:
    field = room.adjusted(0, 6, 0, -plan.KEY_HEIGHT - 14)
    centre_of = partial(plan.centre_of, field)
    plan.draw_markings(painter, field, theme.TURF)
    painter.strokePath(plan.track(centre_of, 0, line.LAST), QPen(theme.EDGE, 6))
    for defender, side in enumerate(_SIDES):
        net = plan.net(centre_of, defender)
        paint.box(painter, net, None, theme.INK, width=3)
        plan.draw_goal_sign(painter, net, side, theme.INK)
    for circle in circles.EVERY_CIRCLE:
        circles.draw_circle(painter, circle, centre_of(circle), _SIDES)
    plan.draw_key(painter, room.adjusted(0, room.height() - plan.KEY_HEIGHT, 0, 0))


def _rules(house: House) -> list[tuple[int, str]]:
    """What happens when Red stops the ball on each kind of circle."""
    red, in_goal_area = _RED_CIRCLES, partial(line.in_goal_area, 0)
    six = _SIXES[house.six_in_goal_area]
    return [
        (line.CENTRE_FORWARD[0], "Your own player: throw again."),
        (
            line.CENTRE_FORWARD[1],
            "Their player, starred or not: they throw, and count the other way.",
        ),
        (
            red["star"],
            f"Your own star: a shot. Throw, and count from No. 1 of the goal area. {six}",
        ),
        (red["bounce_up"], "Bounce-up: both throw, and the higher plays on. Throw a tie again."),
        (red["throw_in"], "Their throw-in: odd moves the ball one circle, and even two."),
        (red["free_kick"], "Their free kick, counted from their C.7."),
        (red["offside"], "Offside: they restart from their C.7. On their OFF, throw again."),
        (
            red["penalty"],
            "A penalty: a three goes to T.O.B, and all else scores. On their PEN, throw again.",
        ),
        (in_goal_area(line.GOAL), "A goal! They kick off from their C.7."),
        (
            in_goal_area(line.TOP_OF_BAR),
            "Here, or on H.O or H.P, a rebound: they throw, and count their G as one.",
        ),
        (
            in_goal_area(line.WIDE),
            "Wide, or past the end of the line: their goal kick, from their C.7.",
        ),
    ]


def _draw_rules(house: House, painter: QPainter, room: QRectF) -> None:
    half = house.rule(key := f"{house.clock}_each_way").words(house.values[key])
    opening = (
        "Toss to kick off, and put a button on that side’s C.7. Throw, and count along the line "
        f"towards the other goal. Play {half} each way. If you are Red, and the ball stops on:"
    )
    head = QRectF(room.left(), room.top(), room.width(), 60)
    paint.paragraph(painter, head, opening, theme.Type(20, 600), theme.INK, paint.LEFT)
    width, height = room.width() / 2, (room.height() - 80) / 6
    for number, (circle, words) in enumerate(_rules(house)):
        across, down = divmod(number, 6)
        cell = QRectF(room.left() + across * width, room.top() + 80 + down * height, width, height)
        paint.stroke(painter, cell.topLeft(), cell.topRight() - QPointF(20, 0), theme.RULE)
        circles.draw_circle(painter, circle, QPointF(cell.left() + 44, cell.center().y()), _SIDES)
        text = cell.adjusted(100, 0, -20, 0)
        paint.paragraph(painter, text, words, theme.Type(19), theme.INK, paint.LEFT, least=14)
