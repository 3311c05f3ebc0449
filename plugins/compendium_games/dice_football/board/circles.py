"""How each circle looks, and what it is called."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.tokens import draw_emblem, token_colour
from compendium_games.dice_football.board.kits import kit_of
from compendium_games.dice_football.rules import line
from compendium_games.dice_football.rules.line import LAST, LINE

RADIUS = 27
EVERY_CIRCLE = range(-line.WIDE, LAST + line.WIDE + 1)

_GOAL_AREA = {
    line.HEADED_OUT: ("H.O", "headed out"),
    line.GOAL: ("GOAL", "goal"),
    line.TOP_OF_BAR: ("T.O.B", "top of the bar"),
    line.HIT_POST: ("H.P", "hit the post"),
    line.WIDE: ("G.K", "wide, for a goal kick"),
}
_MEANINGS = {
    "player": "{side}’s {label}",
    "star": "{side}’s {label}, a star: {side} shoots from here",
    "bounce_up": "Bounce-up: both throw, and the higher plays on",
    "throw_in": "Throw-in to the other side",
    "free_kick": "Free kick to the other side",
    "offside": "Offside, if {side} stops here",
    "penalty": "A penalty, if {side} stops here",
}


def goal_area_of(circle: int) -> tuple[int, int]:
    """Who defends a circle that is off the line, and its number in their goal area."""
    return (0, -circle) if circle < 0 else (1, circle - LAST)


def meaning(circle: int, seats: Sequence[Seat]) -> str:
    if not line.is_on_line(circle):
        defender, number = goal_area_of(circle)
        return f"{seats[defender].name}’s goal area, number {number}: {_GOAL_AREA[number][1]}"
    kind, side, label, _, _ = LINE[circle]
    return _MEANINGS[kind].format(side="" if side is None else seats[side].name, label=label)


def draw_star(
    painter: QPainter, centre: QPointF, radius: float, fill: QColor, edge: QColor
) -> None:
    paint.shape(
        painter, paint.star(centre, 8, radius, 0.7 * radius), fill, edge, max(1, radius / 24)
    )


def draw_circle(painter: QPainter, circle: int, centre: QPointF, seats: Sequence[Seat]) -> None:
    with paint.placed(painter, centre):
        if not line.is_on_line(circle):
            number = goal_area_of(circle)[1]
            fill = theme.MUSTARD if number == line.GOAL else theme.CREAM
            paint.disc(painter, QPointF(), RADIUS + 1, fill, theme.INK)
            _letter(painter, -11, str(number), 15, theme.INK)
            _letter(painter, 8, _GOAL_AREA[number][0], 15, theme.INK)
            return
        kind, side, label, _, _ = LINE[circle]
        if kind == "star":
            draw_star(painter, QPointF(), 41, theme.BRIGHT_BRASS, theme.OLD_BRASS)
            paint.disc(painter, QPointF(), RADIUS + 2.5, theme.INK)
        else:
            paint.disc(painter, QPointF(1, 2.5), RADIUS + 1, theme.faded(theme.SHADOW, 0.3))
        if side is None:
            paint.disc(painter, QPointF(), RADIUS - 1, theme.CREAM, theme.INK)
            _letter(painter, 0, label, 22 if len(label) == 1 else 18, theme.INK)
            return
        token = seats[side].token
        colour = kit_of(seats, side)
        if kind in ("offside", "penalty"):
            paint.disc(painter, QPointF(), RADIUS - 1, theme.PAPER, colour, 3.5)
            draw_emblem(painter, token, QPointF(0, -11), 20)
            _letter(painter, 9, label, 16, theme.INK)
            return
        paint.disc(painter, QPointF(), RADIUS, colour)
        is_own = colour == token_colour(token)
        if not is_own:
            paint.disc(painter, QPointF(0, -9), 13, theme.PAPER)
        draw_emblem(painter, token, QPointF(0, -9 + is_own), 33 if is_own else 23)
        paint.disc(painter, QPointF(), RADIUS, None, theme.PAPER, 2.2)
        initials = ".".join(word[0] for word in label.upper().split())
        mark = "C.7" if circle in line.CENTRE_FORWARD else initials
        _letter(painter, 14, mark, 14, theme.PAPER)


def _letter(painter: QPainter, y: float, text: str, size: int, colour: QColor) -> None:
    room = paint.around(QPointF(0, y), 48, 20)
    paint.words(painter, room, text, theme.bold(size), colour, least=11)
