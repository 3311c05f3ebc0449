"""The board of a game that has none of its own, made from its view and its moves."""

from functools import partial

from compendium.engine import Offer, View, listed
from compendium.kit import paint, theme
from compendium.kit.board import Board, Host
from compendium.kit.buttons import Button
from compendium.kit.layout import STRETCH, Flow, column, holding, keeping_focus, row
from compendium.kit.standings import Standings
from compendium.kit.surfaces import Card, Scroll, Slip
from compendium.kit.text import Label

IN_THE_PROMPT = 3


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, tuple | list | frozenset):
        return listed(map(_in_words, value)) or "None"
    return str(value)


def facts(view: View) -> dict[str, str]:
    """What a view has to show: its own account, or else each of its fields that has a value."""
    fields = {name: getattr(view, name) for name in view.__struct_fields__[2:]}
    named = {name.replace("_", " ").capitalize(): value for name, value in fields.items()}
    return dict(view.facts()) or {name: _in_words(v) for name, v in named.items() if v is not None}


class PlainBoard(Board[View]):
    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.side = self._standings = Standings(len(view.seats))
        self._facts, self._moves = column(gap=10), Flow()
        page = column(STRETCH, self._facts, holding(self._moves), STRETCH, gap=16, margins=(70, 0))
        self.setLayout(column(Card(column(Scroll(page, "The game", readable=True), margins=20))))

    def _all_offers(self, seat: int | None) -> list[Offer]:
        return [] if seat is None else list(self.view.offers(seat))

    def offers(self, seat: int) -> list[Offer]:
        return self._all_offers(seat)[:IN_THE_PROMPT]

    def show_view(self, view: View) -> None:
        super().show_view(view)
        turn, mover = self.host.turn, self.host.mover
        self._standings.show_seats(
            view.seats, turn.seat if turn else None, [f"{s:,}" for s in view.scores()]
        )
        slips = [
            Slip(
                row(
                    Label(name, theme.heading(26)),
                    Label(words, theme.bold(40), theme.RED, paint.RIGHT),
                    margins=(28, 16),
                )
            )
            for name, words in facts(view).items()
        ]
        buttons = [
            Button(
                offer.label,
                partial(self.host.play, mover or 0, offer.move, offer.confirm, offer.label),
            )
            for offer in self._all_offers(mover)[IN_THE_PROMPT:]
        ]
        with keeping_focus(self):
            self._facts.refill(*slips)
            self._moves.refill(*buttons)
