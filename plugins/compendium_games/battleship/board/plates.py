"""The name plate over each grid."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium.kit.standings import draw_player_card, seat_note
from compendium.kit.tokens import draw_badge, draw_turn_tag
from compendium_games.battleship.board.pegs import draw_sights
from compendium_games.battleship.rules import firing
from compendium_games.battleship.rules.state import Side
from compendium_games.battleship.rules.view import BattleView


def condition(view: BattleView, side: Side) -> str:
    """How a fleet stands, as far as the room has been told."""
    sea = view.house.sea
    if side.conceded:
        return "Surrendered"
    if view.table.round == 0:
        return "Hidden" if side.placed else "Not hidden yet"
    if (afloat := firing.afloat(side, sea)) == 0:
        return "All lost"
    if view.house.sinking_report == "silent":
        return f"Hit {side.hits} of {sea.fleet_squares}"
    return f"{afloat} of {len(sea.craft)} {'flying' if view.house.airborne else 'afloat'}"


def captive_note(view: BattleView, side: Side) -> str:
    if not (view.house.sea.islands and side.placed):
        return ""
    return "Captive freed" if side.captive_found else "Captive still held"


def draw_plate(painter: QPainter, rect: QRectF, view: BattleView, number: int, side: Side) -> None:
    seat, mover = view.seats[number], view.table.mover
    draw_player_card(painter, rect, turn=number == mover, out=not view.is_playing(number))
    narrow = rect.width() < 240
    size = 30 if narrow else 44
    draw_badge(
        painter, seat.token, rect.topLeft() + QPointF(size / 2 + 7, 19 if narrow else 29), size
    )
    line = QRectF(rect.left() + size + 14, rect.top() + 6, rect.width() - size - 24, 25)
    below = line.translated(0, 23)
    if narrow:
        below = QRectF(rect.left() + 9, rect.top() + 52, rect.width() - 18, 22)
        status = below.translated(0, -19)
        paint.words(painter, status, condition(view, side), theme.bold(15), align=paint.LEFT)
    else:
        taken = paint.words(painter, line, condition(view, side), theme.bold(18), align=paint.RIGHT)
        line.adjust(0, 0, -taken - 8, 0)
    paint.words(painter, line, seat.name, theme.heading(21), align=paint.LEFT, least=14)
    if number == mover:
        words = "Playing" if seat.is_computer else "Your turn"
        left = QPointF(below.left(), below.center().y())
        below.adjust(draw_turn_tag(painter, left, words) + 8, 0, 0, 0)
    elif is_fired_at(view, number):
        draw_sights(painter, QPointF(below.left() + 9, below.center().y()), 20, theme.RED)
        words_room = below.adjusted(22, 0, 0, 0)
        taken = paint.words(painter, words_room, "Fire here", theme.bold(15), theme.RED, paint.LEFT)
        below.adjust(taken + 30, 0, 0, 0)
    note = " · ".join(filter(None, [seat_note(seat), captive_note(view, side)]))
    if paint.text_width(note, theme.Type(12)) <= below.width():
        align = paint.LEFT if narrow else paint.RIGHT
        paint.words(painter, below, note, theme.NOTE, theme.SEPIA, align, 12)


def is_fired_at(view: BattleView, number: int) -> bool:
    """Whether a person is now choosing shots, and this is one of their targets."""
    mover = view.table.mover
    if mover is None or view.is_placing or view.seats[mover].is_computer:
        return False
    return number in view.table.targets(mover)
