"""The three looks: open sea and sky in a walnut frame, or pencil on squared paper."""

from collections.abc import Sequence
from string import ascii_uppercase

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from compendium.engine import Chance
from compendium.kit import paint, theme
from compendium.kit.surfaces import draw_board_frame
from compendium_games.battleship.board.plan import Plan

PENCIL, RED_PENCIL, FEINT = QColor("#3F434B"), QColor("#B8382B"), QColor("#B5CFE0")
SAND = QColor("#EBD39A")
_DEPTHS = {"sea": ("#2A8488", "#17566A"), "sky": ("#6FA9CB", "#C4E0E4")}

RIM = 9
"""Inside a frame, on the sides that have no letters or numbers."""


def label_room() -> float:
    """Inside a frame at the top and left, for the letters and numbers."""
    return 26 + 14 * (theme.text_size() - 1)


def inside(frame: QRectF) -> QRectF:
    return frame.adjusted(label_room(), label_room(), -RIM, -RIM)


def around(plan: Plan) -> QRectF:
    """A frame that just fits."""
    return plan.rect.adjusted(-label_room(), -label_room(), RIM, RIM)


def marker(look: str) -> QColor:
    """An ink that stands out, for pointing at squares."""
    return theme.BRIGHT_BRASS if look == "sea" else theme.NAVY


def draw_waters(
    painter: QPainter,
    look: str,
    frame: QRectF,
    plans: Sequence[Plan],
    islands: Sequence[int],
    *,
    labelled: bool = True,
) -> None:
    """One grid in its frame, or two that are the halves of one sea."""
    water = plans[0].rect | plans[-1].rect
    paint.shadow(painter, frame, 6)
    if look == "paper":
        _draw_paper(painter, frame, plans[0], water)
    else:
        draw_board_frame(painter, frame)
        _draw_element(painter, look, water)
    for number, plan in enumerate(plans):
        draw_grid(painter, look, plan, islands)
        if labelled:
            draw_labels(painter, look, plan, on_right=number > 0)
    if len(plans) > 1:
        _draw_frontier(painter, look, plans[1])


def _draw_element(painter: QPainter, look: str, rect: QRectF) -> None:
    """Water with its waves, or air with its clouds."""
    depth = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for place, colour in enumerate(_DEPTHS[look]):
        depth.setColorAt(place, QColor(colour))
    painter.fillRect(rect, depth)
    chance, gap = Chance(7), 58 if look == "sea" else 125
    with paint.placed(painter, rect.topLeft()):
        painter.setClipRect(QRectF(QPointF(), rect.size()))
        for down in range(0, int(rect.height()), gap):
            for across in range(0, int(rect.width()), gap):
                at = QPointF(across + chance.below(gap), down + chance.below(gap))
                with paint.placed(painter, at, 0.7 + chance.fraction() * 0.6):
                    (_draw_wave if look == "sea" else _draw_cloud)(painter)


def _draw_wave(painter: QPainter) -> None:
    wave = QPainterPath(QPointF(-12, 0))
    for crest in (-4, 4, 12):
        wave.quadTo(crest - 4, 5, crest, 0)
    paint.ink(painter, None, theme.faded(theme.SKY, 0.22), 1.4)
    painter.drawPath(wave)


def _draw_cloud(painter: QPainter) -> None:
    cloud = QPainterPath(QPointF(-36, 0))
    cloud.cubicTo(-36, -12, -24, -15, -18, -11)
    cloud.cubicTo(-14, -27, 10, -27, 13, -12)
    cloud.cubicTo(24, -18, 36, -10, 36, 0)
    painter.fillPath(cloud, theme.faded(theme.PAPER, 0.38))


def _draw_paper(painter: QPainter, frame: QRectF, plan: Plan, water: QRectF) -> None:
    paint.box(painter, frame, theme.PAPER, None, 2)
    step = plan.step / 2
    for line in range(-60, 120):
        x, y = water.left() + line * step, water.top() + line * step
        feint = theme.faded(FEINT, 0.5)
        if frame.left() < x < frame.right():
            paint.stroke(painter, QPointF(x, frame.top()), QPointF(x, frame.bottom()), feint, 0.8)
        if frame.top() < y < frame.bottom():
            paint.stroke(painter, QPointF(frame.left(), y), QPointF(frame.right(), y), feint, 0.8)
    corners = [water.topLeft(), water.topRight(), water.bottomRight(), water.bottomLeft()]
    for number, corner in enumerate(corners):
        pencil_line(painter, corners[number - 1], corner, PENCIL, 1.7, Chance(number), 2.4)


def pencil_line(
    painter: QPainter,
    start: QPointF,
    end: QPointF,
    colour: QColor,
    width: float,
    hand: Chance,
    shake: float,
) -> None:
    """Gone over twice, and never quite straight."""

    def near(point: QPointF) -> QPointF:
        return point + QPointF(hand.fraction() - 0.5, hand.fraction() - 0.5) * 2 * shake

    for pressure in (0.9, 0.45):
        line = QPainterPath(near(start))
        line.quadTo(near(paint.between(start, end, 0.5)), near(end))
        paint.ink(painter, None, theme.faded(colour, pressure), width * (0.3 + pressure * 0.8))
        painter.drawPath(line)


def draw_grid(painter: QPainter, look: str, plan: Plan, islands: Sequence[int]) -> None:
    _draw_lines(painter, look, plan)
    for order, island in enumerate(islands):
        with paint.placed(painter, plan.centre(island), plan.step):
            _draw_island(painter, look, order)


def _draw_lines(painter: QPainter, look: str, plan: Plan) -> None:
    grid, rect = plan.grid, plan.rect
    colour = {"sea": theme.SKY, "sky": theme.NAVY, "paper": PENCIL}[look]
    paint.ink(painter, None, theme.faded(colour, 0.32 if grid.hexagonal else 0.55))
    if grid.hexagonal:
        for square in grid.squares:
            painter.drawPolygon(plan.outline(grid.cell(square)))
        return
    for column in range(1, grid.width):
        x = rect.left() + column * plan.step
        painter.drawLine(QPointF(x, rect.top()), QPointF(x, rect.bottom()))
    for row in range(1, grid.height):
        y = rect.top() + row * plan.step
        painter.drawLine(QPointF(rect.left(), y), QPointF(rect.right(), y))


def draw_labels(painter: QPainter, look: str, plan: Plan, *, on_right: bool = False) -> None:
    grid, rect, room = plan.grid, plan.rect, label_room()
    usual = 16 if plan.step > 24 else 14 if plan.step > 18 else 12
    size = max(usual, round(min(usual * theme.text_size(), plan.step * 0.75, room * 0.75)))
    kind = theme.Type(size + 1, italic=True) if look == "paper" else theme.bold(size)
    colour = PENCIL if look == "paper" else theme.BRIGHT_BRASS
    for column in range(grid.width):
        at = QPointF(plan.centre(column).x(), rect.top() + 1 - room / 2)
        paint.words(painter, paint.around(at, room - 2), ascii_uppercase[column], kind, colour)
    for row in range(grid.height):
        x = rect.right() + room / 2 if on_right else rect.left() - room / 2
        at = QPointF(x, plan.centre(row * grid.width).y())
        paint.words(painter, paint.around(at, room), str(row + 1), kind, colour)


def _draw_frontier(painter: QPainter, look: str, right: Plan) -> None:
    """Down the left-hand edge of the right-hand half."""
    grid = right.grid
    edge = []
    for row in range(grid.height):
        outline = right.outline(grid.cell(row * grid.width))
        edge += [outline.at(5), outline.at(4)] if grid.hexagonal else [outline.at(0), outline.at(3)]
    paint.ink(painter, None, PENCIL if look == "paper" else theme.PAPER, 3.5)
    painter.drawPolyline(edge)
    if look != "paper":
        painter.setPen(QPen(theme.RED, 3.5, Qt.PenStyle.DotLine))
        painter.drawPolyline(edge)


def _draw_island(painter: QPainter, look: str, variety: int) -> None:
    paper = look == "paper"
    painter.scale(-1 if variety % 2 else 1, 1)
    shore = QPainterPath(QPointF(-0.43, 0.1))
    shore.cubicTo(-0.46, -0.24, -0.16, -0.2, 0, -0.3)
    shore.cubicTo(0.3, -0.42, 0.5, -0.1, 0.42, 0.16)
    shore.cubicTo(0.32, 0.46, -0.38, 0.48, -0.43, 0.1)
    if not paper:
        painter.strokePath(shore, QPen(theme.faded(theme.SKY, 0.6), 0.14))
    paint.ink(painter, theme.PAPER if paper else SAND, PENCIL if paper else None, 0.04)
    painter.drawPath(shore)
    paint.ink(painter, theme.faded(PENCIL, 0.15) if paper else theme.TURF.lighter(125))
    painter.drawEllipse(QPointF(0.04, 0.13), 0.26, 0.14)
    trunk = QPainterPath(QPointF(0.08, 0.14))
    trunk.quadTo(0.08, -0.1, -0.04, -0.24)
    paint.ink(painter, None, PENCIL if paper else theme.SHELF, 0.06)
    painter.drawPath(trunk)
    paint.ink(painter, PENCIL if paper else theme.BAIZE)
    for x, y in ((-0.33, -0.1), (-0.28, -0.36), (0.16, -0.42), (0.27, -0.16)):
        frond = QPainterPath(QPointF(-0.04, -0.24))
        frond.quadTo((x - 0.04) / 2, (y - 0.24) / 2 - 0.17, x, y)
        painter.drawPath(frond)


def draw_captive(painter: QPainter, centre: QPointF, step: float, *, freed: bool = False) -> None:
    """A castaway: behind bars, or waving."""
    with paint.placed(painter, centre, step):
        paint.disc(painter, QPointF(), 0.36, theme.LAMPLIGHT, theme.INK, 0.04)
        paint.disc(painter, QPointF(0, -0.12), 0.1, theme.RED)
        paint.shape(painter, [(-0.07, 0), (0.07, 0), (0.13, 0.28), (-0.13, 0.28)], theme.RED)
        for way in (-1, 1):
            hand = QPointF(0.23 * way, -0.15 if freed else 0.14)
            paint.stroke(painter, QPointF(0.05 * way, 0.04), hand, theme.RED, 0.06)
        for x, y in () if freed else ((-0.21, 0.28), (-0.07, 0.34), (0.07, 0.34), (0.21, 0.28)):
            paint.stroke(painter, QPointF(x, -y), QPointF(x, y), theme.INK, 0.028)
