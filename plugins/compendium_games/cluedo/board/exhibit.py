"""Cards held up over the middle of the board: a suggestion, its answer, the case file."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.engine import Seat, agreeing
from compendium.kit import paint, theme
from compendium.kit.surfaces import draw_board_frame
from compendium_games.cluedo.board import pictures
from compendium_games.cluedo.rules.editions import Card, Edition, Theory
from compendium_games.cluedo.rules.view import CluedoView

Answer = Literal["", "thinking", "no", "yes"]
_ROLL = 74
"""The height of the row of those who are asked."""


class Asked(NamedTuple):
    seat: Seat
    suspect: Card
    answer: Answer


class Exhibit(NamedTuple):
    caption: str
    cards: tuple[Card | None, ...]
    """None is a card seen from behind."""
    footnote: str = ""
    offered: tuple[Card, ...] = ()
    """Those that the viewer may press, to show."""
    roll: tuple[Asked, ...] = ()

    def mount(self, centre: QPointF) -> QRectF:
        (width, height), (across, down) = self._card_size, self._grid
        extras = 30 * bool(self.footnote) + _ROLL * bool(self.roll)
        return paint.around(
            centre, max(300, across * (width + 8) + 32), down * (height + 8) + 64 + extras
        )

    def places(self, centre: QPointF) -> list[QRectF]:
        """Of each card."""
        (width, height), across, places = self._card_size, self._grid[0], []
        for number in range(len(self.cards)):
            row, column = divmod(number, across)
            in_row = min(across, len(self.cards) - row * across)
            x = centre.x() + (column - (in_row - 1) / 2) * (width + 8)
            y = self.mount(centre).top() + 52 + height / 2 + row * (height + 8)
            places.append(paint.around(QPointF(x, y), width, height))
        return places

    @property
    def _grid(self) -> tuple[int, int]:
        down = 1 + (len(self.cards) > 4)
        return -(-len(self.cards) // down), down

    @property
    def _card_size(self) -> tuple[int, int]:
        return {1: (164, 204), 5: (104, 140)}.get(self._grid[0], (126, 164))

    def draw(self, painter: QPainter, edition: Edition, centre: QPointF, turned: float) -> None:
        mount = self.mount(centre)
        paint.shadow(painter, paint.inset(mount, -6), 6)
        draw_board_frame(painter, paint.inset(mount, -6))
        paint.card(painter, mount)
        line = QRectF(mount.left() + 16, mount.top() + 14, mount.width() - 32, 32)
        paint.words(painter, line, self.caption, theme.heading(26), least=13)
        line.moveBottom(mount.bottom() - 14)
        paint.words(painter, line, self.footnote, theme.bold(19), theme.RED, least=12)
        _draw_roll(painter, self.roll, QRectF(line.left(), line.top() - _ROLL, line.width(), _ROLL))
        for card, place in zip(self.cards, self.places(centre), strict=True):
            with paint.placed(painter, place.center()):
                painter.scale(max(0.02, abs(2 * turned - 1)), 1)
                face = place.translated(-place.center())
                if card is None or turned <= 0.5:
                    pictures.draw_card_back(painter, face)
                    continue
                frame = pictures.draw_card(painter, edition, card, face)
                if card in self.offered:
                    pictures.draw_tag(painter, frame, "Yours")
                elif self.offered:
                    painter.fillRect(frame, theme.faded(theme.CREAM, 0.55))


def _draw_roll(painter: QPainter, roll: tuple[Asked, ...], room: QRectF) -> None:
    for number, (seat, suspect, answer) in enumerate(roll):
        width = min(110, room.width() / len(roll))
        face = QPointF(room.center().x() + (number - (len(roll) - 1) / 2) * width, room.top() + 28)
        if answer in ("thinking", "yes"):
            paint.disc(painter, face, 28, theme.MUSTARD)
        painter.setOpacity(1 if answer else 0.4)
        pictures.draw_portrait(painter, suspect, face, 46)
        painter.setOpacity(1)
        name = paint.around(face + QPointF(0, 38), width - 2, 18)
        paint.words(painter, name, seat.name, theme.bold(16), least=12)
        corner = face + QPointF(18, 13)
        if answer in ("no", "yes"):
            paint.disc(
                painter, corner, 11, theme.RED if answer == "no" else theme.BAIZE, theme.PAPER
            )
            mark = pictures.draw_cross if answer == "no" else pictures.draw_tick
            mark(painter, corner, theme.PAPER, 2.6)


def suggestion(
    view: CluedoView, asker: int, theory: Theory, answers: Sequence[Answer], footnote: str
) -> Exhibit:
    """With the answers so far, going round to the left."""
    roll = tuple(
        Asked(view.seats[seat], view.public.cast[seat], answers[n] if n < len(answers) else "")
        for n, seat in enumerate(view.public.left_of(asker))
    )
    return Exhibit(
        agreeing(f"{view.seats[asker].name} suggests", view.seats), theory, footnote, roll=roll
    )


def answers_to(passed: tuple[int, ...], shower: int | None) -> list[Answer]:
    return ["no" if seat != shower else "yes" for seat in (*passed, shower) if seat is not None]


def hand(view: CluedoView) -> Exhibit:
    cards = tuple(sorted(view.hand, key=view.public.cards.index))
    return Exhibit("Your cards", cards, "None of these is in the case file")


def showing(view: CluedoView, asker: int, shower: int, card: Card) -> Exhibit:
    who = (
        "You show"
        if view.seat == shower
        else agreeing(f"{view.seats[shower].name} shows", view.seats)
    )
    return Exhibit(f"{who} {'you' if view.seat == asker else view.seats[asker].name}", (card,))


def found(card: Card) -> Exhibit:
    return Exhibit("You find", (card,))


def face_down(card: Card) -> Exhibit:
    return Exhibit("Face down, you see", (card,))


def standing(view: CluedoView) -> Exhibit | None:
    """What stays held up while the game waits."""
    public, seats = view.public, view.seats
    if view.file:
        return Exhibit("In the case file", view.file)
    if not public.has_asked:
        return found(view.hand[-1]) if public.has_found and view.seat == public.mover else None
    enquiry, card = public.enquiries[-1], view.shown[-1]
    answers = answers_to(enquiry.passed, enquiry.shower)
    asked = partial(suggestion, view, enquiry.seat, enquiry.theory, answers)
    if enquiry.shower is None:
        for glimpse, seen in view.sightings[::-1]:
            if glimpse.holder is None and glimpse.enquiries == len(public.enquiries):
                return face_down(seen)._replace(footnote="Nobody could answer")
        doubt = f", with {view.uncollected} uncollected" if view.uncollected else ""
        return asked(f"Nobody can show a card{doubt}")
    if card:
        return showing(view, enquiry.seat, enquiry.shower, card)
    if view.seat == enquiry.shower:
        held = tuple(card for card in enquiry.theory if card in view.hand)
        return asked("Press the card that you will show")._replace(offered=held)
    shows = "must show" if public.stage == "showing" else "shows"
    return asked(agreeing(f"{seats[enquiry.shower].name} {shows} a card", view.seats))
