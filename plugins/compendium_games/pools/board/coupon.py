"""A company's coupon and the Transactor's desk, each with its holder's name and tokens."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.dice import draw_die
from compendium.kit.large_print import is_large
from compendium.kit.plate import Plate
from compendium.kit.standings import seat_note
from compendium_games.pools.board import pieces
from compendium_games.pools.board.geometry import Geometry
from compendium_games.pools.board.scene import Scene
from compendium_games.pools.rules import payout
from compendium_games.pools.rules.money import figure, tokens
from compendium_games.pools.rules.state import POOLS_TO_END, TRANSACTOR, Player
from compendium_games.pools.rules.transaction import can_come_up

SMALL = theme.Type(13, 600)
CAPTION = theme.heading(12, 0.8)


class Printing(NamedTuple):
    place: int
    stakes: tuple[tuple[int, int], ...] = ()
    thrown: int | None = None


def shown_at(scene: Scene, place: int) -> Hashable:
    """All that `draw_place` depends on."""
    state, house = scene.state, scene.view.house
    whose = None
    if (holder := state.places[place]) is not None:
        debts = state.owes(holder), state.is_owed(holder)
        own = state.players[holder], state.places.index(holder)
        whose = scene.everyone[holder], own, debts, standing(scene, holder)
    terms = payout.commission_rate(state, house)
    is_right = holder in state.backers(state.covered) if state.covered else False
    return place, whose, scene.tag(place), place in state.pack, is_right, terms, house


def draw_place(painter: QPainter, geometry: Geometry, scene: Scene, place: int) -> None:
    state, rect = scene.state, geometry.places[place]
    holder = state.places[place]
    unused = holder is None and place not in state.pack
    lit = bool(scene.tag(place))
    paint.shadow(painter, rect, 4)
    if lit:
        paint.box(painter, paint.inset(rect, -3), None, theme.BRIGHT_BRASS, 7, 3)
    fill = theme.LAMPLIGHT if lit else theme.GREY if unused else theme.CREAM
    paint.box(painter, rect, fill, None, 4)
    line = QRectF(rect.left() + 10, rect.top() + 37, rect.width() - 20, 40)
    if holder is None:
        paint.dashed_box(painter, paint.inset(line, 3), theme.EDGE, 6)
        words = "Empty place" if unused else "To be drawn"
        paint.words(painter, line, words, theme.ASIDE, theme.SEPIA)
    else:
        _draw_holder(painter, line, scene, place, holder)
    if place == TRANSACTOR:
        _draw_terms(painter, _draw_foot(painter, rect), scene, holder)
        return
    player = Player() if holder is None else state.players[holder]
    if remark := _in_place_of_stakes(scene, place):
        _draw_bare(painter, rect, place, remark)
        return
    _draw_forecast(painter, geometry, scene, place, player.forecast)
    _draw_tally(painter, _draw_foot(painter, rect), place, player)


def printed_on(scene: Scene, place: int) -> Printing:
    state, holder = scene.state, scene.state.places[place]
    if place == TRANSACTOR or _in_place_of_stakes(scene, place):
        return Printing(place)
    stakes = tuple(payout.stakes_of(state, scene.view.house, place).items())
    return Printing(place, stakes, None if holder is None else state.players[holder].line)


def draw_printing(painter: QPainter, geometry: Geometry, printing: Printing) -> None:
    """Over `draw_place`. It is the costlier half, and changes far less often."""
    _draw_heading(painter, geometry.places[printing.place], printing.place)
    if printing.stakes:
        _draw_stakes(painter, geometry.stakes(printing.place), printing)


def _in_place_of_stakes(scene: Scene, company: int) -> str:
    """Nobody stakes from an empty place's coupon, or from a member's second or third."""
    state, holder = scene.state, scene.state.places[company]
    if holder is not None:
        first = state.places.index(holder)
        return "" if company == first else f"Stakes on coupon {first}"
    if company in state.pack:
        return ""
    rolls_over = can_come_up(state, scene.view.house, company)
    return f"On a {company}, {'the pool rolls over' if rolls_over else 'throw again'}"


def _draw_bare(painter: QPainter, rect: QRectF, place: int, remark: str) -> None:
    area = rect.adjusted(10, 82, -10, -6)
    pieces.draw_emblem(painter, place, area.center() - QPointF(0, 12), 64, pieces.INKS[place])
    paint.words(painter, _draw_foot(painter, rect), remark, SMALL, theme.SEPIA)


def _draw_heading(painter: QPainter, rect: QRectF, place: int) -> None:
    band = QRectF(rect.left() + 4, rect.top() + 4, rect.width() - 8, 30)
    paint.box(painter, band, pieces.INKS[place], None, 2)
    paint.box(painter, paint.inset(band, 2.5), None, theme.faded(theme.BRIGHT_BRASS, 0.55), 1, 0.8)
    left, right = (QPointF(x, band.center().y()) for x in (band.left() + 19, band.right() - 19))
    if place == TRANSACTOR:
        pieces.draw_emblem(painter, place, left, 24, theme.BRIGHT_BRASS)
    else:
        pieces.draw_roundel(painter, place, left, 16)
    pieces.draw_emblem(painter, place, right, 24, theme.BRIGHT_BRASS)
    name, area = pieces.place_name(place).upper(), band.adjusted(39, 0, -34, 0)
    paint.words(painter, area, name, theme.heading(17, 0.8), theme.PAPER, least=12)


def standing(scene: Scene, holder: int) -> str:
    """What there is to say of a player besides their name."""
    if holder in scene.state.gone:
        return "Conceded"
    return "Computer" if scene.state.is_stood_in_for(holder) else seat_note(scene.everyone[holder])


def _draw_holder(painter: QPainter, line: QRectF, scene: Scene, place: int, holder: int) -> None:
    state, seat = scene.state, scene.everyone[holder]
    purse, owes, owed = state.players[holder].tokens, state.owes(holder), state.is_owed(holder)
    debt = f"Owes {figure(owes)}" if owes else f"Owed {figure(owed)}" if owed else ""
    tag = scene.tag(place)
    notes = ["" if tag else standing(scene, holder) if debt else _note(scene, place, holder)]
    if is_large() and not debt and not scene.state.ending:
        # The coupon has room for one large line. Its frame still shows whose turn it is.
        tag, notes = "", []
    pile = 25 * bool(purse)
    plate = Plate(seat.token, seat.name, figure(purse), tag, notes, theme.heading(19))
    left = plate.draw(painter, line.adjusted(-1, 0, -pile, 0)).adjusted(2, 0, pile, 0)
    top = line.top() + (14 if notes else 22)
    pieces.draw_tokens(painter, QPointF(line.right() - 11, top), min(3, purse), 0.75)
    kind, colour = (theme.bold(14), theme.RED) if owes else (SMALL, theme.SEPIA)
    paint.words(painter, left, debt, kind, colour, paint.RIGHT, 12)


def _note(scene: Scene, place: int, holder: int) -> str:
    state = scene.state
    if holder in state.gone:
        return standing(scene, holder)
    if place != TRANSACTOR:
        note = f"wins on a {place}"
    elif left_in := state.players[holder].in_pool:
        note = f"has {figure(left_in)} in the pool"
    elif state.players[holder].is_member or scene.view.house.transactor == "takes_turns":
        note = "runs the pool"
    else:
        note = "runs the pool, and cannot win"
    return note.capitalize() if scene.is_person(holder) else f"Computer · {note}"


def _draw_stakes(painter: QPainter, area: QRectF, printing: Printing) -> None:
    company, stakes, thrown = printing
    ink = pieces.INKS[company]
    caption = QRectF(area.left(), area.top() - 15, area.width(), 14)
    paint.words(painter, caption, "TOKENS TO STAKE", CAPTION, ink)
    paint.box(painter, area, theme.PAPER)
    width, height = area.width() / 2, area.height() / 3
    for face, stake in stakes:
        across, down = divmod(face - 1, 3)
        cell = QRectF(area.left() + across * width, area.top() + down * height, width, height)
        lit = face == thrown
        paint.box(painter, cell, theme.MUSTARD if lit else None, ink, 0, 0.7)
        draw_die(painter, face, QPointF(cell.left() + 14, cell.center().y() - 0.7), 17)
        amount = cell.adjusted(26, 0, -26, 0)
        paint.words(painter, amount, figure(stake), theme.bold(18 if lit else 16))
        box = QRectF(cell.right() - 22, cell.top(), 22, height)
        paint.stroke(painter, box.topLeft(), box.bottomLeft(), theme.faded(ink, 0.4), 0.7)
        if lit:
            cross = paint.around(box.center(), 10, 12)
            paint.stroke(painter, cross.topLeft(), cross.bottomRight(), theme.INK, 2.4)
            paint.stroke(painter, cross.topRight(), cross.bottomLeft(), theme.INK, 2.4)
    paint.box(painter, area, None, ink, 0, 1.5)


def _draw_forecast(
    painter: QPainter, geometry: Geometry, scene: Scene, company: int, forecast: int | None
) -> None:
    centre, ink = geometry.forecast(company), pieces.INKS[company]
    caption = QRectF(centre.x() - 37, geometry.stakes(company).top() - 15, 74, 14)
    paint.words(painter, caption, "FORECAST", CAPTION._replace(tracking=0), ink)
    if forecast is None:
        paint.dashed_box(painter, pieces.FORECAST_CARD.translated(centre), theme.EDGE, 5)
        paint.words(painter, paint.around(centre, 30), "?", theme.heading(24), theme.EDGE)
        return
    with paint.placed(painter, centre):
        pieces.draw_forecast_card(painter, forecast)
    if forecast == scene.state.covered:
        corner = centre + QPointF(20, 22)
        paint.disc(painter, corner, 13, theme.MUSTARD, theme.INK, 1.2)
        draw_icon(painter, "tick", corner, theme.INK, 24)


def _draw_foot(painter: QPainter, rect: QRectF) -> QRectF:
    """The counterfoil, below its perforations. Gives the room on it."""
    y = rect.bottom() - 25
    painter.setPen(QPen(theme.EDGE, 1.2, Qt.PenStyle.DotLine))
    painter.drawLine(QPointF(rect.left() + 2, y), QPointF(rect.right() - 2, y))
    return QRectF(rect.left() + 10, y + 1, rect.width() - 20, 23)


def _draw_tally(painter: QPainter, foot: QRectF, company: int, player: Player) -> None:
    ink = pieces.INKS[company]
    left = foot.left() + paint.words(painter, foot, "POOLS", CAPTION, ink, paint.LEFT) + 13
    for pool in range(POOLS_TO_END):
        centre = QPointF(left + 18 * pool, foot.center().y())
        if pool < player.pools:
            paint.disc(painter, centre, 8.5, ink)
            pieces.draw_star(painter, centre, 7, theme.BRIGHT_BRASS)
        else:
            paint.disc(painter, centre, 6, None, theme.EDGE, 0.8)
    right = f"{player.right_forecasts} right"
    taken = paint.words(painter, foot, right, SMALL, theme.SEPIA, paint.RIGHT)
    draw_icon(painter, "tick", QPointF(foot.right() - taken - 10, foot.center().y()), ink, 17)


def _draw_terms(painter: QPainter, foot: QRectF, scene: Scene, holder: int | None) -> None:
    state, house = scene.state, scene.view.house
    if holder is not None and state.players[holder].is_member:
        player = state.players[holder]
        record = f"{counted(player.pools, 'pool')} · {player.right_forecasts} right"
        taken = paint.words(painter, foot, record, SMALL, theme.SEPIA, paint.RIGHT)
        foot, align = foot.adjusted(0, 0, -taken - 6, 0), paint.LEFT
    else:
        align = paint.CENTRE
    rate = payout.commission_rate(state, house)
    terms = f"Keeps {tokens(rate)} from each pool" if rate else "Keeps no commission"
    paint.words(painter, foot, terms, SMALL, theme.SEPIA, align, 12)
