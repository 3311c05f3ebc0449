"""The coupons, the cards and the common pool, to print for a game round a real table."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.dice import draw_die
from compendium.kit.printing import Printout
from compendium_games.pools.board.geometry import bearing
from compendium_games.pools.board.guide import draw_guide, instructions
from compendium_games.pools.board.pieces import INKS, draw_emblem, draw_roundel, place_name
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.coupons import COUPONS, FACES
from compendium_games.pools.rules.money import figure, tokens
from compendium_games.pools.rules.state import (
    CARDS_OF_EACH_NUMBER,
    PLACES,
    STARTING_TOKENS,
    TRANSACTIONS,
    TRANSACTOR,
)

_LABELS = 92
"""The width of a coupon's first column."""


def printouts(house: House, seats: Sequence[Seat]) -> list[Printout]:
    return [Printout("The Pools, on paper", [_coupons, _cards, partial(_pool, house)])]


def _grid(room: QRectF, across: int, down: int) -> Iterator[QRectF]:
    width, height = room.width() / across, room.height() / down
    for row in range(down):
        for column in range(across):
            yield QRectF(room.left() + column * width, room.top() + row * height, width, height)


def _coupons(painter: QPainter, room: QRectF) -> None:
    for company, cut in zip(COUPONS, _grid(room, 2, 3), strict=True):
        paint.dashed_box(painter, cut, theme.RULE, 0)
        _coupon(painter, paint.inset(cut, 12), company)


def _coupon(painter: QPainter, rect: QRectF, company: int) -> None:
    ink = INKS[company]
    head = QRectF(rect.left(), rect.top(), rect.width(), 38)
    draw_roundel(painter, company, QPointF(head.left() + 18, head.center().y()), 18)
    paint.words(painter, head, place_name(company).upper(), theme.heading(24), ink)
    draw_emblem(painter, company, QPointF(head.right() - 18, head.center().y()), 36, ink)
    member = QRectF(rect.left(), head.bottom() + 8, rect.width(), 22)
    taken = paint.words(painter, member, "Member", theme.ASIDE, theme.SEPIA, paint.LEFT)
    paint.stroke(painter, member.bottomLeft() + QPointF(taken, 0), member.bottomRight(), theme.EDGE)
    form = rect.adjusted(0, 80, 0, 0)
    title, *lines, forecast, won = _grid(form, 1, len(FACES) + 3)
    for line in (title, *lines, forecast, won):
        paint.box(painter, line, None, ink, 0, 0.7)
        for number, box in enumerate(_grid(line.adjusted(_LABELS, 0, 0, 0), TRANSACTIONS, 1), 1):
            paint.stroke(painter, box.topLeft(), box.bottomLeft(), ink, 0.7)
            if line is title:
                paint.words(painter, box, str(number), theme.bold(14), ink)
    for line, label in ((title, "Transaction"), (forecast, "Forecast"), (won, "Pool won")):
        paint.words(painter, line.adjusted(6, 0, 0, 0), label, theme.bold(14), ink, paint.LEFT)
    for line, (face, stake) in zip(lines, COUPONS[company].stakes.items(), strict=True):
        draw_die(painter, face, QPointF(line.left() + 15, line.center().y() - 1), 18)
        words = f"stake {figure(stake)}"
        paint.words(painter, line.adjusted(30, 0, 0, 0), words, theme.NOTE, theme.INK, paint.LEFT)
    paint.box(painter, form, None, ink, 0, 2)


def _cards(painter: QPainter, room: QRectF) -> None:
    companies = QRectF(room.left(), room.top(), room.width(), 160)
    for place, cut in zip(PLACES, _grid(companies, len(PLACES), 1), strict=True):
        _card(painter, cut, place, "" if place == TRANSACTOR else str(place), place_name(place))
    forecasts = _grid(room.adjusted(0, 180, 0, 0), len(COUPONS), CARDS_OF_EACH_NUMBER)
    for company, cut in zip([*COUPONS] * CARDS_OF_EACH_NUMBER, forecasts, strict=True):
        _card(painter, cut, company, str(company), "Forecast")


def _card(painter: QPainter, cut: QRectF, place: int, number: str, name: str) -> None:
    face, ink = paint.inset(cut, 7), INKS[place]
    paint.dashed_box(painter, cut, theme.RULE, 0)
    paint.box(painter, face, None, ink, 6, 1.5)
    top, middle, foot = _grid(paint.inset(face, 4), 1, 3)
    paint.words(painter, top, number, theme.heading(34), ink)
    draw_emblem(painter, place, middle.center(), 42, ink)
    paint.paragraph(painter, foot, name, theme.heading(15), ink, least=11)


def _pool(house: House, painter: QPainter, room: QRectF) -> None:
    radius = 290
    centre = QPointF(room.center().x(), room.top() + radius)
    paint.disc(painter, centre, radius, None, theme.INK, 3)
    for company in COUPONS:
        with paint.placed(painter, centre, turn=bearing(company) - 30):
            paint.stroke(painter, QPointF(0, -70), QPointF(0, -radius), theme.INK, 1.5)
        way = QTransform().rotate(bearing(company)).map(QPointF(0, -1))
        draw_roundel(painter, company, centre + way * (radius - 40), 27)
        draw_emblem(painter, company, centre + way * 160, 64, theme.faded(INKS[company], 0.35))
    paint.disc(painter, centre, 70, None, theme.INK, 3)
    paint.paragraph(painter, paint.around(centre, 110), "The common pool", theme.heading(24))
    money = (
        f"Everyone starts with {STARTING_TOKENS} coins or buttons, each worth half a token. "
        "Members pay the Transactor one of them to join. "
        f"The Transactor keeps {tokens(house.commission)} from each pool."
    )
    note = QRectF(room.left(), centre.y() + radius + 14, room.width(), 56)
    paint.paragraph(painter, note, money, theme.Type(18, 600), theme.INK, paint.LEFT, least=14)
    larger = 1.4
    with paint.placed(painter, note.bottomLeft() + QPointF(0, 10), larger):
        rest = QRectF(0, 0, room.width() / larger, (room.bottom() - note.bottom() - 10) / larger)
        draw_guide(painter, rest, instructions(house))
