"""Where everything lies. The coupons go clockwise round the pool, like the numbers on its rim."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF

from compendium.kit import paint
from compendium_games.pools.rules.state import TRANSACTOR

DESIGN = QSizeF(900, 640)
MARGIN, GAP = 18, 12
MIDDLE_WIDTH = 324
RIM, HUB_RADIUS = 160, 50
_ASIDE = 8
MIDDLE_CARD = 7
"""The seventh card of the draw lies on the hub."""


def bearing(company: int) -> float:
    """Of a company's part of the pool, in degrees clockwise from the top."""
    return 60 * company - 30


class Geometry:
    def __init__(self, area: QRectF) -> None:
        self.area = area
        inner = paint.inset(area, MARGIN)
        x = inner.center().x()
        spare = min(inner.height() - (DESIGN.height() - 2 * MARGIN), 120)
        top, bottom = (inner.center().y() + way * (302 + spare / 2) for way in (-1, 1))
        left = x - MIDDLE_WIDTH / 2
        self.places = {TRANSACTOR: QRectF(left, top, MIDDLE_WIDTH, 112 + spare / 6)}
        self.rack = QRectF(left, bottom - 108, MIDDLE_WIDTH, 108)
        middle = (self.places[TRANSACTOR].bottom() + self.rack.top()) / 2
        self.centre = QPointF(x, middle - 20)
        self.plaque = paint.around(self.centre + QPointF(0, RIM + 22), 264, 36)
        room = (inner.width() - MIDDLE_WIDTH) / 2
        width, height = min(room - GAP, 300), (bottom - top - 2 * GAP) / 3
        for company in range(1, 7):
            side, row = (1, company - 1) if company <= 3 else (-1, 6 - company)
            across = x + side * (MIDDLE_WIDTH + GAP + room) / 2
            self.places[company] = QRectF(
                across - width / 2, top + row * (height + GAP), width, height
            )

    def towards(self, company: int, distance: float, aside: float = 0) -> QPointF:
        angle = math.radians(bearing(company) + aside)
        return self.centre + QPointF(math.sin(angle), -math.cos(angle)) * distance

    def number(self, company: int) -> QPointF:
        return self.towards(company, RIM - 17, _ASIDE if company > 3 else -_ASIDE)

    def holder(self, company: int) -> QPointF:
        """Of the token beside a number on the rim."""
        return self.towards(company, RIM - 17, -_ASIDE if company > 3 else _ASIDE)

    def stake(self, place: int) -> QPointF:
        return self.plaque.center() if place == TRANSACTOR else self.towards(place, 86)

    def purse(self, place: int) -> QPointF:
        return self.places[place].topRight() + QPointF(-30, 60)

    def face_down(self, card: int) -> QPointF:
        return self.centre if card == MIDDLE_CARD else self.towards(card, 108)

    def pile(self, company: int) -> QPointF:
        return QPointF(self.rack.center().x() + (company - 3.5) * 52, self.rack.bottom() - 45)

    def stakes(self, company: int) -> QRectF:
        """The six printed lines of a coupon."""
        return self.places[company].adjusted(10, 94, -74, -30)

    def forecast(self, company: int) -> QPointF:
        return QPointF(self.places[company].right() - 38, self.stakes(company).center().y() + 1)
