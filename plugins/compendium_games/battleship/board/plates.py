"""The name plate that goes with each grid."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium.kit.plate import Plate, turn_tag
from compendium.kit.standings import draw_player_card, seat_note
from compendium_games.battleship.board.pegs import draw_sights
from compendium_games.battleship.rules import firing
from compendium_games.battleship.rules.state import Side
from compendium_games.battleship.rules.view import BattleView

_NARROW, _TALL = 260, 80


def condition(view: BattleView, side: Side) -> str:
    """How a fleet stands, as far as the room has been told."""
    sea = view.house.sea
    if side.conceded:
        return "Surrendered"
    if view.public.round == 0:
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


def is_fired_at(view: BattleView, number: int) -> bool:
    """Whether a person is now choosing shots, and this is one of their targets."""
    mover = view.public.mover
    if mover is None or view.is_placing or view.seats[mover].is_computer:
        return False
    return number in view.public.targets(mover)


class _Target(Plate):
    def draw_tag(self, painter: QPainter, left: QPointF) -> float:
        kind = theme.bold(14)
        tag = QRectF(left.x(), left.y() - 10, paint.text_width(self.tag, kind) + 35, 20)
        paint.box(painter, tag, theme.RED, None, 10)
        draw_sights(painter, left + QPointF(13, 0), 17, theme.PAPER)
        paint.words(painter, tag.adjusted(25, 0, 0, 0), self.tag, kind, theme.PAPER, paint.LEFT)
        return tag.width()


def plate_of(rect: QRectF, view: BattleView, number: int, side: Side) -> Plate:
    seat, turn, standing = view.seats[number], number == view.public.mover, condition(view, side)
    tag = turn_tag(seat) if turn else ""
    kind, called = (_Target, "Fire here") if is_fired_at(view, number) else (Plate, tag)
    if rect.width() >= _NARROW:
        note = " · ".join(filter(None, [seat_note(seat), captive_note(view, side)]))
        return kind(seat.token, f"{seat.name}’s fleet", standing, called, [note] * bool(note))
    if rect.height() >= _TALL:
        return kind(seat.token, seat.name, standing, called, [seat_note(seat)])
    return Plate(seat.token, seat.name, "", tag, ["" if turn else standing])


def draw_plate(painter: QPainter, rect: QRectF, plate: Plate, *, turn: bool, out: bool) -> None:
    draw_player_card(painter, rect, turn=turn, out=out)
    plate.draw(painter, rect.adjusted(7, 3, -9, -3))
