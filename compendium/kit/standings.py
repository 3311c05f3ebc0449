"""The players' cards, for the column beside a board."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.buttons import Pressable
from compendium.kit.large_print import Abreast, Printed, is_large, zoomed
from compendium.kit.plate import Plate, turn_tag
from compendium.kit.surfaces import SHADOW_ROOM

_LEFT, _RIGHT, _PAD = 8, 11, 8


def seat_note(seat: Seat) -> str:
    """What to say of a seat that the computer is playing."""
    if seat.level is None:
        return ""
    return "Computer minding" if seat.people else f"Computer · {seat.level.title()}"


def draw_player_card(painter: QPainter, rect: QRectF, *, turn: bool, out: bool = False) -> None:
    paint.card(
        painter, rect, theme.LAMPLIGHT if turn else theme.GREY if out else theme.CREAM, ruled=False
    )
    if turn:
        paint.box(painter, paint.inset(rect, -1), None, theme.BRASS, 11, 2.5)


class _Cover(Pressable):
    """An unpainted button over a card."""

    radius = 10.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """The card shows through."""


class PlayerCard(Printed):
    """A `Plate` on a card, which is lit while the plate has a tag. Lay them out with `Abreast`."""

    def __init__(self, height: int = 66, below: int = 0) -> None:
        """`height` is at the usual text size. `below` is the least room for `draw_below`."""
        super().__init__()
        self._height, self._below = height, below
        self._plate: Plate | None = None
        self._button: Pressable | None = None
        self._out, self._news = False, ""

    def make_pressable(self, action: Callable[[], object]) -> Pressable:
        """Gives the button that now covers the card, for you to name."""
        self._button = button = _Cover("", action)
        button.setParent(self)
        return button

    def show_plate(self, plate: Plate, *, out: bool = False, news: str = "") -> None:
        """The card of someone who is `out` is grey.

        Large print has room for the name and the score, and for any `news`, such as "In jail".
        """
        self._plate, self._out, self._news = plate, out, news
        self.rescale()

    def _in_brief(self, plate: Plate) -> Plate:
        return replace(plate, tag="", notes=[self._news] * bool(self._news))

    def draw_below(self, painter: QPainter, room: QRectF) -> None:
        """Override this to paint what the player holds. Large print has no room for it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._button:
            self._button.resize(self.size())

    def height_at(self, width: float) -> float:
        if not (self._plate and is_large()):
            return self._height
        plate = self._in_brief(self._plate).height_at(width - 2 * SHADOW_ROOM - _LEFT - _RIGHT)
        return plate + 2 * SHADOW_ROOM + _PAD

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._plate is None:
            return
        rect = paint.inset(rect, SHADOW_ROOM)
        draw_player_card(painter, rect, turn=bool(self._plate.tag), out=self._out)
        room = rect.adjusted(_LEFT, 0, -_RIGHT, 0)
        if is_large():
            self._in_brief(self._plate).draw(painter, room.adjusted(0, _PAD / 2, 0, -_PAD / 2))
            return
        wanted, below = self._plate.height_at(room.width()), self._below
        pads = 3 if below else 2
        pad = max(3, min(_PAD, (room.height() - wanted - below) / pads))
        height = min(wanted, room.height() - below - pads * pad)
        self._plate.draw(painter, QRectF(room.left(), room.top() + pad, room.width(), height))
        if below:
            with zoomed(painter, room.adjusted(3, height + 2 * pad, 1, -pad)) as rest:
                self.draw_below(painter, rest)


class Standings(Abreast):
    """A plain card for each player, for a game that needs nothing more beside its board."""

    def __init__(self, count: int, across: int = 2) -> None:
        self._cards = [PlayerCard() for _ in range(count)]
        super().__init__(self._cards, (across, 2))

    def show_seats(
        self,
        seats: Sequence[Seat],
        turn: int | None,
        scores: Sequence[str],
        notes: Sequence[str] = (),
    ) -> None:
        for number, (card, seat) in enumerate(zip(self._cards, seats, strict=True)):
            note = " · ".join(filter(None, [notes[number] if notes else "", seat_note(seat)]))
            tag = turn_tag(seat) if number == turn else ""
            plate = Plate(seat.token, seat.name, scores[number], tag, [note])
            card.show_plate(plate, news=notes[number] if notes else "")
            spoken = [seat.name, scores[number], note, "To play" * (number == turn)]
            card.setAccessibleName(". ".join(filter(None, spoken)))
