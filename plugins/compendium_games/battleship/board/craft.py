"""Pictures of ships and aircraft, worked out from their shapes. A step is one unit here."""

import math
from itertools import combinations
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from compendium.kit import paint, theme
from compendium_games.battleship.board.plan import ROW, offset
from compendium_games.battleship.board.scenery import PENCIL
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules.fleets import Kind
from compendium_games.battleship.rules.grid import Shape

LINE = 0.045


class Livery(NamedTuple):
    line: QColor
    hull: QColor
    deck: QColor
    fittings: QColor
    trim: QColor


_NAVAL = Livery(QColor("#12213A"), QColor("#8D9DB0"), QColor("#E6D5A8"), theme.NAVY, theme.BRASS)
"""No red, which is for hits."""
_AERIAL = Livery(QColor("#12213A"), theme.MUSTARD, theme.CREAM, theme.NAVY, theme.RED)
_WRECKED = Livery(*map(QColor, ("#10161C", "#39434D", "#66717A", "#232B33", "#8A8F90")))
_PENCILLED = Livery(PENCIL, QColor("#D9D8D2"), theme.PAPER, QColor("#A9AAAB"), PENCIL)


def bounds(shape: Shape, hexagonal: bool) -> QRectF:
    centres = QPolygonF([offset(cell, hexagonal) for cell in shape])
    return paint.inset(centres.boundingRect(), -0.5)


def draw_craft(
    painter: QPainter,
    house: House,
    kind: Kind,
    origin: QPointF,
    step: float,
    turn: int = 0,
    *,
    sunk: bool = False,
) -> None:
    """`origin` is where the shape's own (0, 0) goes."""
    hexagonal = house.grid == "hex"
    painted = _WRECKED if sunk else _AERIAL if house.airborne else _NAVAL
    livery = _PENCILLED if house.look == "paper" else painted
    centres = [offset(cell, hexagonal) for cell in kind.shape]
    span = centres[-1] - centres[0]
    with paint.placed(painter, origin, step, turn * (60 if hexagonal else 90)):
        if math.hypot(span.x(), span.y()) > len(centres) - 1.01:
            painter.translate(centres[0])
            painter.rotate(math.degrees(math.atan2(span.y(), span.x())))
            _draw_straight(painter, livery, kind, house.airborne)
        elif house.airborne and (wings := _wings(kind.shape)):
            if hexagonal:
                painter.scale(1, ROW)
                painter.shear(0.5, 0)
            painter.translate(max(wings), 0)
            _draw_aeroplane(painter, livery, wings)
        else:
            _draw_odd_shape(painter, livery, centres, house.airborne)


def _draw_straight(painter: QPainter, livery: Livery, kind: Kind, airborne: bool) -> None:
    last, name = len(kind.shape) - 1, kind.name.lower()
    if airborne:
        _draw_airship(painter, livery, last)
    elif "sub" in name or "u-boat" in name:
        _draw_submarine(painter, livery, last)
    elif "carrier" in name and last > 1:
        _draw_carrier(painter, livery, last)
    else:
        _draw_warship(painter, livery, last)


def _hull(stern: float, bow: float, beam: float) -> QPainterPath:
    shoulder = bow - min(1.1, (bow - stern) * 0.55)
    hull = QPainterPath(QPointF(bow, 0))
    hull.quadTo((bow + shoulder) / 2 + 0.1, -beam, shoulder, -beam)
    hull.lineTo(stern + 0.3, -beam)
    hull.cubicTo(stern - 0.1, -beam, stern - 0.1, beam, stern + 0.3, beam)
    hull.lineTo(shoulder, beam)
    hull.quadTo((bow + shoulder) / 2 + 0.1, beam, bow, 0)
    return hull


def _draw_hull(painter: QPainter, livery: Livery, last: int) -> None:
    paint.ink(painter, livery.hull, livery.line, LINE)
    painter.drawPath(_hull(-0.43, last + 0.47, 0.35))
    paint.ink(painter, livery.deck)
    painter.drawPath(_hull(-0.33, last + 0.3, 0.25))


def _draw_turret(painter: QPainter, livery: Livery, at: QPointF, way: int) -> None:
    for side in (-0.06, 0.06):
        start = at + QPointF(0, side)
        paint.stroke(painter, start, start + QPointF(0.36 * way, 0), livery.line, 0.05)
    paint.disc(painter, at, 0.16, livery.fittings, livery.line, LINE / 2)


def _draw_funnel(painter: QPainter, livery: Livery, at: QPointF) -> None:
    paint.disc(painter, at, 0.125, livery.trim, livery.deck, 0.03)
    paint.disc(painter, at, 0.06, livery.line)


def _draw_warship(painter: QPainter, livery: Livery, last: int) -> None:
    _draw_hull(painter, livery, last)
    if last:
        _draw_turret(painter, livery, QPointF(last - 0.25, 0), 1)
    if last > 1:
        _draw_turret(painter, livery, QPointF(0.18, 0), -1)
    aft, fore = (0.55, last - 0.6) if last > 1 else (-0.22, 0.12 + 0.3 * last)
    paint.box(
        painter, QRectF(aft, -0.18, fore - aft, 0.36), livery.fittings, livery.line, 0.1, 0.02
    )
    funnels = max(1, last - 1)
    for funnel in range(funnels):
        _draw_funnel(painter, livery, QPointF(aft + (fore - aft) * (funnel + 0.5) / funnels, 0))


def _draw_carrier(painter: QPainter, livery: Livery, last: int) -> None:
    _draw_hull(painter, livery, last)
    deck = [(-0.3, -0.3), (last - 0.3, -0.38), (last + 0.15, -0.2), (last + 0.15, 0.2)]
    deck += [(last - 0.3, 0.38), (-0.3, 0.3)]
    paint.shape(painter, deck, livery.fittings, livery.line, LINE)
    for dash in range(2, 2 * last):
        at = QPointF(dash / 2 + 0.05, 0.04)
        paint.stroke(painter, at, at + QPointF(0.24, 0), livery.deck, 0.045)
    for x in (0.05, 0.6):
        paint.stroke(painter, QPointF(x - 0.16, 0), QPointF(x + 0.18, 0), livery.deck, 0.07)
        paint.stroke(painter, QPointF(x + 0.06, -0.18), QPointF(x + 0.06, 0.18), livery.deck, 0.08)
    paint.box(painter, QRectF(last * 0.5, -0.41, 0.85, 0.26), livery.hull, livery.line, 0.08, 0.03)
    _draw_funnel(painter, livery, QPointF(last * 0.5 + 0.28, -0.28))


def _cigar(last: int, beam: float) -> QPainterPath:
    body, middle = QPainterPath(QPointF(-0.42, 0)), last * 0.55
    body.cubicTo(-0.2, -beam * 0.7, middle * 0.4, -beam, middle, -beam)
    body.cubicTo(last + 0.2, -beam, last + 0.46, -beam * 0.6, last + 0.46, 0)
    body.cubicTo(last + 0.46, beam * 0.6, last + 0.2, beam, middle, beam)
    body.cubicTo(middle * 0.4, beam, -0.2, beam * 0.7, -0.42, 0)
    return body


def _draw_submarine(painter: QPainter, livery: Livery, last: int) -> None:
    for x in (-0.3, last + 0.1) if last else (-0.3,):
        paint.stroke(painter, QPointF(x, -0.25), QPointF(x, 0.25), livery.line, 0.1)
    paint.ink(painter, livery.hull, livery.line, LINE)
    painter.drawPath(_cigar(last, 0.28 if last else 0.2))
    paint.stroke(painter, QPointF(-0.1, 0), QPointF(last + 0.25, 0), livery.deck, 0.1)
    middle = QPointF(last * 0.55 + 0.04, 0)
    tower = paint.around(middle, 0.62 if last else 0.38, 0.28)
    paint.box(painter, tower, livery.fittings, livery.line, 0.14, 0.02)
    paint.disc(painter, middle + QPointF(0.06, 0), 0.065, livery.trim, livery.deck, 0.02)


def _draw_roundel(painter: QPainter, livery: Livery, at: QPointF) -> None:
    for radius, fill in ((0.2, livery.fittings), (0.135, livery.deck), (0.07, livery.trim)):
        paint.disc(painter, at, radius, fill)


def _draw_airship(painter: QPainter, livery: Livery, last: int) -> None:
    fins = [(-0.42, -0.36), (0.25, 0), (-0.42, 0.36), (-0.3, 0)]
    paint.shape(painter, fins, livery.trim, livery.line, LINE)
    paint.ink(painter, livery.hull, livery.line, LINE)
    painter.drawPath(_cigar(last, 0.4))
    paint.ink(painter, livery.deck, livery.line, 0.015)
    painter.drawPath(_cigar(last, 0.18))
    _draw_roundel(painter, livery, QPointF(last * 0.6 + 0.05, 0))


def _wings(shape: Shape) -> list[int]:
    """How far each row reaches either side of a fuselage. Empty if it is no aeroplane."""
    spine, rows = max(x for x, _ in shape) / 2, max(y for _, y in shape) + 1
    reaches = [sum(y == row for _, y in shape) // 2 for row in range(rows)]
    whole = {(spine + x, y) for y, reach in enumerate(reaches) for x in range(-reach, reach + 1)}
    return reaches if whole == set(shape) else []


def _draw_aeroplane(painter: QPainter, livery: Livery, wings: list[int]) -> None:
    main = wings.index(max(wings))
    for row, reach in enumerate(wings):
        chord, tip = 0.42 if row == main else 0.3, reach + 0.44
        for way in (-1, 1) if reach else ():
            wing = QPainterPath(QPointF(0, row - chord))
            wing.lineTo(way * (tip - 0.35), row - chord * 0.66)
            wing.cubicTo(
                way * tip * 1.06,
                row - 0.2,
                way * tip * 1.06,
                row + 0.26,
                way * (tip - 0.35),
                row + 0.28,
            )
            wing.lineTo(0, row + chord)
            paint.ink(painter, livery.hull, livery.line, LINE)
            painter.drawPath(wing)
            if row == main:
                _draw_roundel(painter, livery, QPointF(way * (reach - 0.05), row))
    last = len(wings) - 1
    if not wings[-1]:
        tail = [(0, last - 0.15), (0.42, last + 0.2), (0.42, last + 0.36)]
        tail += [(-x, y) for x, y in reversed(tail)]
        paint.shape(painter, tail, livery.hull, livery.line, LINE)
    with paint.placed(painter, QPointF(0, last), turn=-90):
        paint.ink(painter, livery.deck, livery.line, LINE)
        painter.drawPath(_cigar(last, 0.27))
    paint.box(painter, QRectF(-0.13, last * 0.2, 0.26, 0.55), livery.fittings, None, 0.13)
    paint.stroke(painter, QPointF(0, last - 0.25), QPointF(0, last + 0.38), livery.trim, 0.09)
    paint.stroke(painter, QPointF(-0.34, -0.44), QPointF(0.34, -0.44), livery.line, 0.07)


def _draw_odd_shape(
    painter: QPainter, livery: Livery, centres: list[QPointF], airborne: bool
) -> None:
    def apart(one: QPointF, other: QPointF) -> float:
        return math.hypot(one.x() - other.x(), one.y() - other.y())

    links = [pair for pair in combinations(centres, 2) if apart(*pair) < 1.01]
    # Three hexagons that meet at a corner, or four squares, have deck between them as well.
    plates = [
        QPolygonF(trio)
        for trio in combinations(centres, 3)
        if all(apart(*pair) < 1.42 for pair in combinations(trio, 2))
        and sum(apart(c, (trio[0] + trio[1] + trio[2]) / 3) < 0.95 for c in centres)
        > (2 if all(pair in links for pair in combinations(trio, 2)) else 3)
    ]
    for width, colour in (
        (0.72 + LINE, livery.line),
        (0.72 - LINE, livery.hull),
        (0.5, livery.deck),
    ):
        for link in links:
            paint.stroke(painter, *link, colour, width)
        paint.ink(painter, colour)
        for plate in plates:
            painter.drawPolygon(plate)
    middle = sum(centres, QPointF()) / len(centres)
    bridge = min(centres, key=lambda centre: apart(centre, middle))
    for centre in centres:
        if airborne:
            _draw_roundel(painter, livery, centre)
        elif centre is bridge:
            paint.box(painter, paint.around(centre, 0.5, 0.38), livery.fittings, None, 0.1)
            _draw_funnel(painter, livery, centre)
        else:
            _draw_turret(painter, livery, centre, 1 if centre.x() >= middle.x() else -1)
