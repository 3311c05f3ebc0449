"""The kitchen floor, the table top with its pencilled lines, and the fingertip goals."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from compendium.engine import Chance
from compendium.kit import paint, theme
from compendium.kit.tokens import draw_ribbon, token_colour
from compendium_games.coin_football.board.scene import Lens
from compendium_games.coin_football.rules.set_pieces import PENALTY_SPOT, out_from_goal
from compendium_games.coin_football.rules.table import FORWARD, POST_RADIUS
from compendium_games.coin_football.rules.view import MatchView

LINO = QColor("#22383A")
TOPS = {
    "formica": QColor("#EEF0E2"),
    "polished_oak": QColor("#E2BC80"),
    "chipboard": QColor("#E0D0AA"),
}
_PENCIL = theme.faded(theme.INK, 0.5)
_SKIN, _SKIN_LINE, _NAIL = QColor("#E3B08A"), QColor("#7A4E32"), QColor("#F6DCCB")


def draw_floor(painter: QPainter, room: QRectF) -> None:
    with paint.placed(painter, room.topLeft()):
        painter.setClipRect(QRectF(QPointF(), room.size()))
        painter.fillRect(QRectF(QPointF(), room.size()), LINO)
        for across in range(int(room.width() // 64) + 2):
            for down in range(int(room.height() // 64) + 2):
                paint.diamond(painter, QPointF(64 * across, 64 * down), 32, LINO.lighter(118))


def top_of(view: MatchView, lens: Lens) -> QRectF:
    return lens.between((-view.table.end, -view.table.side), (view.table.end, view.table.side))


def draw_top(painter: QPainter, view: MatchView, lens: Lens) -> None:
    top, surface = top_of(view, lens), view.house.surface
    paint.box(painter, top.adjusted(-3, 4, 5, 15), theme.faded(theme.SHADOW, 0.4), None, 8)
    paint.box(painter, top.adjusted(0, 0, 0, 7), TOPS[surface].darker(175), None, 3)
    paint.box(painter, top, TOPS[surface], TOPS[surface].darker(140), 2)
    grain = Chance(1)
    for _ in range(260 if surface == "polished_oak" else 1500):
        at = top.topLeft() + QPointF(
            grain.fraction() * top.width(), grain.fraction() * top.height()
        )
        if surface == "polished_oak":
            streak = paint.around(at, 90 + grain.below(300), 0.6 + grain.fraction())
            painter.fillRect(streak & top, theme.faded(theme.SHELF, 0.11))
        else:
            size, ink = (2, theme.TEAL) if surface == "formica" else (6, theme.SHELF)
            fleck = paint.around(at, 1 + size * grain.fraction(), 1 + size * grain.fraction() / 2)
            painter.fillRect(fleck & top, theme.faded(grain.pick([ink, theme.PAPER]), 0.2))


def draw_lines(painter: QPainter, view: MatchView, lens: Lens) -> None:
    table = view.table
    for defender in (0, 1):
        end, zone = -FORWARD[defender] * table.end, -FORWARD[defender] * table.zone
        tint = theme.faded(token_colour(view.seats[defender].token), 0.15)
        painter.fillRect(lens.between((end, -table.side), (zone, table.side)), tint)
        painter.setPen(QPen(_PENCIL, 1.4, Qt.PenStyle.DashLine))
        painter.drawLine(lens.at((zone, -table.side)), lens.at((zone, table.side)))
        paint.disc(painter, lens.at(out_from_goal(table, defender, PENALTY_SPOT)), 2.5, _PENCIL)
        mouth = lens.between((end, -table.post), (end * (1 + 46 / table.end), table.post))
        painter.fillRect(mouth, theme.faded(theme.BRIGHT_BRASS, 0.3))
        paint.stroke(
            painter, lens.at((end, -table.post)), lens.at((end, table.post)), theme.PAPER, 3
        )
    paint.stroke(painter, lens.at((0, -table.side)), lens.at((0, table.side)), _PENCIL, 1.6)
    paint.disc(painter, lens.at((0, 0)), 90 * lens.scale, None, _PENCIL, 1.6)
    paint.disc(painter, lens.at((0, 0)), 2.5, _PENCIL)


def draw_signs(painter: QPainter, view: MatchView, lens: Lens) -> None:
    table, top = view.table, top_of(view, lens)
    for defender, seat in enumerate(view.seats):
        x = lens.at((-FORWARD[defender] * (table.end + table.zone) / 2, 0)).x()
        width = (table.end - table.zone) * lens.scale - 12
        sign = paint.around(QPointF(x, top.bottom() - 18), width, 20)
        paint.words(painter, sign, "DANGER ZONE", theme.GROUP_LABEL, theme.SEPIA, least=11)
        name = f"{seat.name}’s end"
        used = min(width - 30, paint.text_width(name, theme.STRONG))
        draw_ribbon(painter, seat.token, QPointF(x - used / 2 - 4, top.top()), 0)
        sign = paint.around(QPointF(x + 14, top.top() + 15), used, 20)
        paint.words(painter, sign, name, theme.STRONG, theme.INK, least=12)


def draw_fingers(painter: QPainter, view: MatchView, lens: Lens) -> None:
    """Each hand is held below the table's edge, with two fingertips up for the posts."""
    table, width = view.table, POST_RADIUS
    for defender in (0, 1):
        turn = 0 if FORWARD[defender] * lens.way < 0 else 180
        with paint.placed(painter, lens.at(table.goal_of(defender)), lens.scale, turn):
            parts = [
                (QRectF(0, y - width, 66, 2 * width), width) for y in (-table.post, table.post)
            ]
            parts.append((QRectF(46, -table.post - width, 70, 2 * (table.post + width)), 16))
            for line in (_SKIN_LINE, None):
                for part, radius in parts:
                    paint.box(painter, part, _SKIN, line, radius, 2)
            for y in (-table.post, table.post):
                paint.box(painter, QRectF(2, y - 5, 12, 10), _NAIL, _SKIN_LINE, 4, 0.5)
                for crease in (27, 30):
                    paint.stroke(
                        painter, QPointF(crease, y - 4), QPointF(crease, y + 4), _SKIN_LINE, 0.5
                    )
            fold = table.post - width
            for y in (-fold, 0):
                paint.box(painter, QRectF(38, y, 60, fold), _SKIN.darker(106), _SKIN_LINE, 14)
