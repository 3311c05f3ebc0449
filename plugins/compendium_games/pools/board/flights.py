"""Things on their way across the table. Each is painted `part` of the way there."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium.kit.banner import draw_banner
from compendium.kit.motion import eased
from compendium.kit.tokens import draw_piece
from compendium_games.pools.board import pieces
from compendium_games.pools.board.geometry import Geometry
from compendium_games.pools.board.pool import tilt
from compendium_games.pools.rules.money import figure
from compendium_games.pools.rules.state import TRANSACTOR

Where = Callable[[Geometry], QPointF]
"""A point that stays right if the window is resized in mid-flight."""
_LONGEST_CHEERED = 14
SHOWN_OFF = 2.3
"""How much larger a company card is while the table reads it."""


class Slide(NamedTuple):
    start: Where
    end: Where
    halves: int


def purse(place: int) -> Where:
    return lambda geometry: geometry.purse(place)


def stake(place: int) -> Where:
    return lambda geometry: geometry.stake(place)


def pile(company: int) -> Where:
    return lambda geometry: geometry.pile(company)


def slot(place: int) -> Where:
    return lambda geometry: geometry.forecast(place)


def hub(geometry: Geometry) -> QPointF:
    return geometry.centre


def tokens(slides: Sequence[Slide], part: float, painter: QPainter, geometry: Geometry) -> None:
    for start, end, halves in slides:
        at = paint.between(start(geometry), end(geometry), eased(part))
        pieces.draw_tokens(painter, at - QPointF(0, 4), halves, 1 + 0.3 * math.sin(part * math.pi))
        tag = paint.around(at + QPointF(0, 21), 42, 22)
        paint.box(painter, tag, theme.INK, theme.BRIGHT_BRASS, 11)
        paint.words(painter, tag, figure(halves), theme.bold(16), theme.PAPER, least=12)


def forecast(place: int, company: int, part: float, painter: QPainter, geometry: Geometry) -> None:
    at = paint.between(geometry.pile(company), geometry.forecast(place), eased(part))
    lift = math.sin(part * math.pi)
    with paint.placed(painter, at, 1 + 0.4 * lift, 12 * lift):
        pieces.draw_forecast_card(painter, company)


def turning(card: int, place: int, part: float, painter: QPainter, geometry: Geometry) -> None:
    part = eased(part)
    at = paint.between(geometry.face_down(card), geometry.centre, part)
    with paint.placed(painter, at, 1 + (SHOWN_OFF - 1) * part, tilt(card) * (1 - part)):
        painter.scale(max(0.02, abs(math.cos(part * math.pi))), 1)
        if part < 0.5:
            pieces.draw_card_back(painter)
        else:
            pieces.draw_company_card(painter, place)


def seating(place: int, part: float, painter: QPainter, geometry: Geometry) -> None:
    at = paint.between(geometry.centre, geometry.places[place].center(), eased(part))
    with paint.placed(painter, at, SHOWN_OFF + (0.8 - SHOWN_OFF) * eased(part)):
        pieces.draw_company_card(painter, place)


def swapping(
    company: int, badges: tuple[str, str], part: float, painter: QPainter, geometry: Geometry
) -> None:
    """The new Transactor's badge and the old one's pass each other."""
    ends = [geometry.places[place].topLeft() + QPointF(27, 57) for place in (company, TRANSACTOR)]
    for token, (start, end) in zip(badges, (ends, ends[::-1]), strict=True):
        draw_piece(painter, token, paint.between(start, end, eased(part)), 40, 8)


def hat(company: int, part: float, painter: QPainter, geometry: Geometry) -> None:
    at = paint.between(geometry.places[TRANSACTOR].center(), geometry.number(company), eased(part))
    lift = math.sin(part * math.pi)
    with paint.placed(painter, at - QPointF(0, 30 * lift), 1 + 0.6 * lift, -20 * lift):
        pieces.draw_hat(painter, QPointF(), company)


def cheers(company: int, name: str, part: float, painter: QPainter, geometry: Geometry) -> None:
    colour = theme.faded(theme.MUSTARD, min(1, 3 * (1 - part)))
    spread = 1 - (1 - part) * (1 - part)
    for star in range(14):
        with paint.placed(painter, geometry.places[company].center(), turn=star * 360 / 14):
            reach = (150 if star % 2 else 110) * spread
            pieces.draw_star(painter, QPointF(0, -reach), 9 if star % 2 else 14, colour)
    words = f"{name}’s pool!" if len(name) <= _LONGEST_CHEERED else f"No. {company} wins!"
    with paint.placed(painter, geometry.rack.center() - QPointF(0, 12), 0.72):
        draw_banner(painter, QPointF(), words, part)
