"""A card for each player. Pressing your own asks for a look at your cards and notebook."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from compendium.engine import counted
from compendium.kit import paint
from compendium.kit.large_print import Abreast
from compendium.kit.plate import Plate, turn_tag
from compendium.kit.standings import PlayerCard, seat_note
from compendium_games.cluedo.board import pictures
from compendium_games.cluedo.rules.view import CluedoView


@dataclass(frozen=True)
class _Portrait(Plate):
    suspect: str = ""

    def draw_badge(self, painter: QPainter, centre: QPointF, size: float) -> None:
        with paint.placed(painter, centre, size / 44):
            pictures.draw_portrait(painter, self.suspect, QPointF(-1, -2), 46)
            super().draw_badge(painter, QPointF(14, 14), 25)


def _news(view: CluedoView, seat: int) -> str:
    public = view.public
    if not view.is_playing(seat):
        return "Out"
    if owed := public.turns_owed.get(seat):
        return f"Misses {counted(-owed, 'turn')}" if owed < 0 else counted(owed, "extra turn")
    return counted(public.counters[seat], "counter") if public.counters else ""


class Players(Abreast):
    def __init__(self, view: CluedoView, look: Callable[[int], object]) -> None:
        height = 78 if len(view.seats) <= 6 else 68
        self._cards = {seat: PlayerCard(height) for seat in view.public.playing_order}
        self._buttons = {
            n: card.make_pressable(partial(look, n)) for n, card in self._cards.items()
        }
        super().__init__(list(self._cards.values()))

    def show_view(self, view: CluedoView) -> None:
        public = view.public
        for number, card in self._cards.items():
            seat, suspect, news = view.seats[number], public.cast[number], _news(view, number)
            cards = counted(public.held[number], "card") if public.held[number] else "No cards"
            note = f"{news} · {cards}" if news else cards
            turn = public.ending is None and public.waiting_for == number
            title, button = view.edition.title(suspect), self._buttons[number]
            facts = [f"{seat.name}, as {title}", note, seat_note(seat), "To play" * turn]
            button.set_label(". ".join(filter(None, facts)))
            secret = not (seat.people or view.hands)
            button.set_why_not(f"{seat.name}’s cards are a secret." if secret else None)
            if seat.level and not (public.counters or public.turns_owed.get(number)):
                note += f" · {seat_note(seat).split()[-1].title()}"
            tag, title = (turn_tag(seat), "") if turn else ("", title)
            plate = _Portrait(seat.token, seat.name, "", tag, [title, note], suspect=suspect)
            card.show_plate(plate, out=not view.is_playing(number), news=news)
