"""A player's column of the score sheet: each turn, and the running total beside it."""

import math
from collections.abc import Callable
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Printed, is_large, zoomed
from compendium.kit.layout import is_on_telly
from compendium.kit.plate import Plate, turn_tag
from compendium_games.scrabble.rules.tiles import BLANK, FACE_DOWN
from compendium_games.scrabble.rules.view import ScrabbleView

HEAD, ROW, TIGHT_ROW, OPEN_RACK = 50, 24, 17, 27
_NARROW, _TALL_HEAD = 145, 80
"""In a narrower column, as on the telly, a name may need a line to itself."""
_ROWS_ON_TELLY = 3
"""In large print. The telly cannot scroll, so more would only make it all smaller."""
_TWO_ABREAST = 300
"""A column as wide as this runs on into a second list, and so holds a whole game for two."""


def signed(points: int) -> str:
    return str(points).replace("-", "−")


class Column(Printed):
    """Its rows close up to hold every turn. Past that, the sheet is turned `back` to see them."""

    resized = Signal()

    def __init__(
        self, view: ScrabbleView, seat: int, peek: Callable[[], object] | None = None
    ) -> None:
        """With nobody to `peek`, it is the final sheet, and as long as it needs to be."""
        super().__init__()
        self._seat, self._is_final = seat, peek is None
        self.back = 0
        name = f"See {view.seats[seat].name}’s tiles"
        self._peek = Button("See my tiles", peek or str, Look.LINK, name=name).enlarge()
        self._peek.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.show_view(view)

    def show_view(self, view: ScrabbleView) -> None:
        self._view, public, seat = view, view.public, self._seat
        lines = public.lines_of(seat)
        totals = accumulate(line.points for line in lines)
        self._rows = [
            (line.text, signed(line.points), signed(total))
            for line, total in zip(lines, totals, strict=True)
        ]
        if public.pending and self.is_lit(seat):
            self._rows.append((public.pending.word, f"{public.pending.points}?", ""))
        on_show = view.house.open_racks or view.looking_back
        self._open = on_show and not (public.ending or view.house.own_tiles)
        rack = f" Rack: {' '.join(view.racks[seat])}." if self._open else ""
        self.setAccessibleName(f"{view.seats[seat].name}: {counted(public.scores[seat], 'point')}")
        said = (
            f"{text} {points}" + f", making {total}" * bool(total)
            for text, points, total in self._rows
        )
        self.setAccessibleDescription(". ".join(said) + rack)
        between_turns = view.seat is None and view.house.has_curtain and not view.looking_back
        waiting = view.seats[seat].people and FACE_DOWN in view.racks[seat]
        self._peek.setVisible(between_turns and bool(waiting) and not self.is_lit(seat))
        self.rescale()

    def is_lit(self, seat: int) -> bool:
        public = self._view.public
        return not public.ending and seat == (public.awaited if public.closing else public.mover)

    def _plate(self, seat: int) -> Plate:
        view, who = self._view, self._view.seats[seat]
        tag = ("To play" if view.looking_back else turn_tag(who)) * self.is_lit(seat)
        score, note = signed(view.public.scores[seat]), "" if view.is_playing(seat) else "Gave up"
        return Plate(who.token, who.name, score, tag, [note])

    def _head(self, width: float) -> float:
        """The height of the plate and the open rack. The longest name sets it for every column."""
        rack = OPEN_RACK * self._open
        if not is_large():
            return (_TALL_HEAD if width < _NARROW else HEAD) + rack
        size, seats = theme.text_size(), range(len(self._view.seats))
        tallest = max(self._plate(s).height_at(width - 15 * size) for s in seats) / size + 4
        return tallest + rack

    def _abreast(self, width: float) -> int:
        return 1 + (width >= _TWO_ABREAST * theme.text_size())

    def _wanted(self, width: float) -> int:
        """Rows down, which are the same in every column so that each round is on one line."""
        public = self._view.public
        most = max(len(public.lines_of(seat)) for seat in range(len(public.scores)))
        return math.ceil(max(most, len(self._rows), 1) / self._abreast(width))

    def height_at(self, width: float) -> float:
        if not (is_large() or self._is_final):
            return 0
        rows = self._wanted(width)
        if is_on_telly(self) and not self._is_final:
            rows = min(rows, _ROWS_ON_TELLY)
        return (self._head(width) + rows * ROW + 5) * theme.text_size()

    def _shape(self) -> tuple[int, int, float]:
        """Lists abreast, the rows in each, and their height."""
        size = self.size().toSizeF() / theme.scale()
        height = size.height() / theme.text_size() - self._head(size.width()) - 4
        rows = min(max(self._wanted(size.width()), int(height / ROW)), int(height / TIGHT_ROW))
        return self._abreast(size.width()), max(0, rows), height / max(1, rows)

    @property
    def hidden_rows(self) -> int:
        abreast, rows, _ = self._shape()
        return max(0, len(self._rows) - abreast * rows) if rows else 0

    def rescale(self) -> None:
        super().rescale()
        size, link = theme.text_size(), self._peek.sizeHint()
        foot = (self._head(self.width() / theme.scale()) - OPEN_RACK * self._open) * size
        self._peek.setGeometry(
            theme.px(48 * size**0.5),
            theme.px(foot + 2) - link.height(),
            link.width(),
            link.height(),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        view, seat, size, head = self._view, self._seat, theme.text_size(), self._head(rect.width())
        if self.is_lit(seat):
            paint.box(painter, paint.inset(rect, 1), theme.LAMPLIGHT, theme.OLD_BRASS, 8, 1.4)
        elif self.x() and not self.is_lit(seat - 1):
            paint.stroke(painter, QPointF(0.5, 6), QPointF(0.5, rect.bottom() - 6), theme.RULE)
        if not view.is_playing(seat):
            painter.setOpacity(0.6)
        name = head - OPEN_RACK * self._open
        plate = QRectF(6 * size, 3 * size, rect.width() - 15 * size, (name - 4) * size)
        self._plate(seat).draw(painter, plate)
        with zoomed(painter, rect) as room:
            inner = room.adjusted(8, 0, -8, 0)
            if self._open:
                self._draw_rack(painter, inner.adjusted(0, name, 0, 0))
            self._draw_rows(painter, inner.adjusted(0, head, 0, 0))

    def _draw_rack(self, painter: QPainter, inner: QRectF) -> None:
        widest = max(self._view.house.rack_size, *map(len, self._view.racks))
        side = min(OPEN_RACK - 2, inner.width() / widest)
        for place, tile in enumerate(self._view.racks[self._seat]):
            area = QRectF(inner.left() + place * side, inner.top(), side - 1, OPEN_RACK - 5)
            ground = theme.RULE if tile == FACE_DOWN else theme.CREAM
            paint.box(painter, area, ground, theme.EDGE, 2)
            paint.words(painter, area, tile.strip(BLANK + FACE_DOWN), theme.bold(15), least=12)

    def _draw_rows(self, painter: QPainter, area: QRectF) -> None:
        abreast, rows, height = self._shape()
        shown = self._rows[max(0, self.hidden_rows - self.back) :]
        width, size = (area.width() + 12) / abreast, min(16, int(height) - 3)
        for place in range(abreast * rows):
            along, down = divmod(place, rows)
            line = QRectF(
                area.left() + along * width, area.top() + down * height, width - 12, height
            )
            paint.stroke(painter, line.topLeft(), line.topRight(), theme.RULE)
            for text, points, total in shown[place : place + 1]:
                kind = theme.Type(size, 600) if text.isupper() else theme.Type(size, italic=True)
                paint.words(painter, line, total, theme.bold(size), align=paint.RIGHT)
                turn = line.adjusted(0, 0, -2.4 * size, 0)
                taken = paint.words(
                    painter, turn, points, theme.Type(size), theme.SEPIA, paint.RIGHT
                )
                word = turn.adjusted(0, 0, -taken - 4, 0)
                paint.words(painter, word, text, kind, align=paint.LEFT, least=10)
