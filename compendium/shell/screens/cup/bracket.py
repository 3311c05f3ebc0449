"""The cup drawn as a bracket. Rounds that are yet to be drawn are empty boxes."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from compendium.engine.cup import Cup, Tie
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.printing import Printout
from compendium.kit.tokens import draw_badge

HEAD = 34
LEAST_ROW = 72


class Bracket(QWidget):
    def __init__(self, cup: Cup) -> None:
        super().__init__()
        self.setAccessibleName("The bracket")
        self.show_cup(cup)

    def show_cup(self, cup: Cup) -> None:
        self._cup = cup
        self.setAccessibleDescription(
            " ".join(
                f"{cup.round_name(number)}: {' '.join(cup.tie_in_words(tie) for tie in ties)}"
                for number, ties in enumerate(cup.rounds)
            )
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(560), theme.px(HEAD + LEAST_ROW * len(self._cup.rounds[0])))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            draw_bracket(self._cup, painter, rect)


def bracket_printout(cup: Cup) -> Printout:
    def draw(painter: QPainter, room: QRectF) -> None:
        """A big cup is shrunk to the one page."""
        zoom = min(1, room.height() / (HEAD + LEAST_ROW * len(cup.rounds[0])))
        with paint.placed(painter, room.topLeft(), zoom):
            draw_bracket(cup, painter, QRectF(QPointF(), room.size() / zoom), on_paper=True)

    return Printout(cup.title, [draw], landscape=len(cup.rounds[0]) <= 8)


def draw_bracket(cup: Cup, painter: QPainter, rect: QRectF, *, on_paper: bool = False) -> None:
    rounds, across = cup.bracket(), rect.width() / cup.length
    gap, height = min(40, across * 0.1), 64 if len(rounds[0]) > 4 else 88
    title_ink = theme.OLD_BRASS if on_paper else theme.BRIGHT_BRASS

    def place(number: int, row: int) -> QRectF:
        down = (rect.height() - HEAD) / 2 ** (cup.length - 1 - number)
        return paint.around(
            QPointF(across * (number + 0.5), HEAD + down * (row + 0.5)), across - gap, height
        )

    for number in range(cup.length):
        title = QRectF(across * number, 0, across, HEAD - 6)
        paint.words(
            painter,
            title,
            cup.round_name(number).upper(),
            theme.heading(16, 1.4),
            title_ink,
            least=12,
        )
        for row in range(2 ** (cup.length - 1 - number)):
            box = place(number, row)
            if number + 1 < len(rounds):
                _draw_link(painter, box, place(number + 1, row // 2))
            if number >= len(rounds):
                paint.dashed_box(painter, box, theme.BRASS, 8)
                paint.words(
                    painter, box, "" if on_paper else "To be drawn", theme.ASIDE, theme.CREAM
                )
                continue
            if on_paper:
                paint.box(painter, box, None, theme.EDGE, 8)
            else:
                paint.card(painter, box, ruled=False)
            _draw_tie(painter, box, cup, rounds[number][row])


def _draw_tie(painter: QPainter, box: QRectF, cup: Cup, tie: Tie) -> None:
    line = QRectF(box.left() + 4, box.top() + 4, box.width() - 8, box.height() / 2 - 4)
    roomy = box.width() > 190
    for number, side in enumerate(tie.sides):
        seat, won = cup.entrants[side], tie.winner == side
        if won:
            paint.box(painter, line, theme.LAMPLIGHT, theme.BRASS, 7)
        badge = min(line.height() - 6, 32 if roomy else 20)
        draw_badge(
            painter, seat.token, QPointF(line.left() + 4 + badge / 2, line.center().y()), badge
        )
        words = line.adjusted(badge + 9, 0, -6, 0)
        colour = theme.INK if won or tie.winner is None else theme.SEPIA
        score = f"{tie.scores[number]:,}" if tie.scores else ""
        score += f" ({tie.shoot_out[number]})" if tie.shoot_out else ""
        kind = theme.bold(18 if roomy else 13)
        words.adjust(0, 0, -paint.words(painter, words, score, kind, colour, paint.RIGHT) - 3, 0)
        if won and (roomy or not score):
            draw_icon(painter, "tick", QPointF(words.right() - 11, words.center().y()), theme.BAIZE)
            words.adjust(0, 0, -22, 0)
        kind = theme.heading(19) if won else theme.Type(17)
        paint.words(painter, words, seat.name, kind, colour, paint.LEFT, 12)
        line.translate(0, line.height())
    if len(tie.sides) == 1:
        paint.words(painter, line, "A bye", theme.ASIDE, theme.SEPIA)


def _draw_link(painter: QPainter, start: QRectF, end: QRectF) -> None:
    x, from_y, to_y = (start.right() + end.left()) / 2, start.center().y(), end.center().y()
    corners = [(start.right(), from_y), (x, from_y), (x, to_y), (end.left(), to_y)]
    paint.ink(painter, None, theme.BRASS, 2)
    painter.drawPolyline(QPolygonF([QPointF(*corner) for corner in corners]))
