"""A player's name plate, for a card beside the board or a place on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.large_print import is_large, wrapped, zoomed
from compendium.kit.tokens import draw_badge, draw_turn_tag

_LINE, _TIGHT_LINE, _NAME_LINE, _BADGE, _LEAST_BADGE, _GAP = 24, 20, 17, 44, 32, 7
_SQUEEZE = 0.86
"""A plate is set this much smaller, if that keeps it to one line."""
_NAME, _LEAST_NAME = theme.heading(20), 15


def turn_tag(seat: Seat) -> str:
    """What a plate says while it is this seat's turn."""
    return "Playing" if seat.is_computer else "Your turn"


@dataclass(frozen=True)
class Plate:
    """A badge, a name and a score, over a line for each note. It has no background.

    The tag comes before the first note, which is left out if the two do not fit. Where the name
    has no room beside the score, and the plate is tall enough, it takes lines of its own.
    """

    token: str
    name: str
    score: str = ""
    tag: str = ""
    notes: Sequence[str] = ()
    name_type: theme.Type = _NAME

    def height_at(self, width: float) -> float:
        """The room that it needs to be drawn at the reader's text size."""
        size = theme.text_size()
        width, badge = width / size, _BADGE / size**0.5
        if not is_large() or self._fits_abreast(width / _SQUEEZE, badge):
            return size * _LINE * (1 + self._lines_below)
        return size * (self._name_height(width, badge) + _LINE * self._lines_stacked)

    def draw(self, painter: QPainter, rect: QRectF) -> QRectF:
        """As near the reader's text size as `rect` allows. Gives what is left of the last line."""
        size = theme.text_size()
        while size > 1 and not self._fits(rect, size):
            size -= 0.25
        badge = self._badge(rect, size)
        with zoomed(painter, rect, size) as room:
            is_tall = room.height() >= _LEAST_BADGE + _TIGHT_LINE * self._lines_stacked
            if is_tall and not self._fits_abreast(room.width(), badge):
                line = self._draw_stacked(painter, room, badge)
            else:
                line = self._draw_abreast(painter, room, badge)
            left = self._draw_notes(painter, line)
        return QRectF(rect.topLeft() + left.topLeft() * size, left.size() * size)

    def draw_badge(self, painter: QPainter, centre: QPointF, size: float) -> None:
        """Override this for a picture of your own."""
        draw_badge(painter, self.token, centre, size)

    def draw_tag(self, painter: QPainter, left: QPointF) -> float:
        """Override this for a tag of your own, 20 high. Gives its width."""
        return draw_turn_tag(painter, left, self.tag)

    @property
    def _lines_below(self) -> int:
        return max(len(self.notes), bool(self.tag))

    @property
    def _lines_stacked(self) -> int:
        return self._lines_below + bool(self.score)

    @property
    def _score_type(self) -> theme.Type:
        return theme.bold(18 if " " in self.score else 21)

    def _name_lines(self, width: float) -> tuple[Sequence[str], theme.Type]:
        """It is set a little smaller still, if that saves breaking a word."""
        kinds = [self.name_type._replace(size=size) for size in range(_LEAST_NAME, 11, -1)]
        words = self.name.split()
        whole = (k for k in kinds if all(paint.text_width(word, k) < width - 1 for word in words))
        kind = next(whole, kinds[-1])
        return wrapped(self.name, kind, width), kind

    def _badge(self, rect: QRectF, size: float) -> float:
        return min(_BADGE * size**0.5, rect.height() - 4, rect.width() / 4) / size

    def _fits_abreast(self, width: float, badge: float) -> bool:
        score = paint.text_width(self.score, self._score_type) + _GAP * bool(self.score)
        name = paint.text_width(self.name, self.name_type._replace(size=_LEAST_NAME))
        return badge + _GAP + name + score <= width

    def _name_height(self, width: float, badge: float) -> float:
        lines, _ = self._name_lines(width - badge - _GAP)
        return max(badge, _LEAST_BADGE, _NAME_LINE * len(lines)) + 1

    def _fits(self, rect: QRectF, size: float) -> bool:
        width, height, badge = rect.width() / size, rect.height() / size, self._badge(rect, size)
        if self._fits_abreast(width, badge):
            return height >= _TIGHT_LINE * (1 + self._lines_below)
        return height >= self._name_height(width, badge) - 1 + _TIGHT_LINE * self._lines_stacked

    def _draw_abreast(self, painter: QPainter, room: QRectF, badge: float) -> QRectF:
        self.draw_badge(painter, QPointF(badge / 2, room.center().y()), badge)
        pitch = min(_LINE, room.height() / (1 + self._lines_below))
        top = room.center().y() - pitch * (1 + self._lines_below) / 2
        line = QRectF(badge + _GAP, top, room.width() - badge - _GAP, pitch)
        taken = paint.words(painter, line, self.score, self._score_type, align=paint.RIGHT)
        name = line.adjusted(0, 0, -taken - 6 * bool(taken), 0)
        paint.words(painter, name, self.name, self.name_type, align=paint.LEFT, least=13)
        return line

    def _draw_stacked(self, painter: QPainter, room: QRectF, badge: float) -> QRectF:
        below = self._lines_stacked
        wanted = self._name_height(room.width(), badge)
        pitch = max(_TIGHT_LINE, min(_LINE, (room.height() - wanted) / max(1, below)))
        head = QRectF(badge + _GAP, 0, room.width() - badge - _GAP, room.height() - pitch * below)
        self.draw_badge(painter, QPointF(badge / 2, head.center().y()), badge)
        (*lines, last), kind = self._name_lines(head.width())
        most = max(1, int(head.height() / _NAME_LINE + 0.1)) - 1
        lines = [*lines[:most], " ".join([*lines[most:], last])]
        kind = kind if len(lines) > 1 else self.name_type
        for number, text in enumerate(lines):
            area = head.translated(0, _NAME_LINE * (number - (len(lines) - 1) / 2))
            paint.words(painter, area, text, kind, align=paint.LEFT, least=12)
        line = QRectF(2, head.bottom() - pitch * (not self.score), room.width() - 2, pitch)
        paint.words(painter, line, self.score, self._score_type, align=paint.LEFT, least=13)
        return line

    def _draw_notes(self, painter: QPainter, line: QRectF) -> QRectF:
        """On the lines after `line`."""
        kind, left = theme.NOTE if line.height() >= 22 else theme.Type(14), QRectF(line)
        for number, note in enumerate(self.notes or [""] * bool(self.tag)):
            left = line.translated(0, line.height() * (number + 1))
            if self.tag and not number:
                left.adjust(
                    self.draw_tag(painter, QPointF(left.x(), left.center().y())) + 8, 0, 0, 0
                )
                if paint.text_width(note, theme.Type(12)) > left.width():
                    continue
            least = 9 if is_large() else 12
            taken = paint.words(painter, left, note, kind, theme.SEPIA, paint.LEFT, least)
            left.adjust(taken, 0, 0, 0)
        return left
