"""A player's own cards, and those shown to them; and everyone's, once the game is over."""

from functools import partial

from compendium.kit import theme
from compendium.kit.board import Host
from compendium.kit.large_print import Fitted
from compendium.kit.layout import STRETCH, column, in_rows, keeping_focus, row
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Prose
from compendium.kit.tokens import Badge
from compendium_games.cluedo.board.cards import CardButton, CardPicture, heading
from compendium_games.cluedo.rules.moves import Star
from compendium_games.cluedo.rules.view import CluedoView


class Hand(Scroll):
    def __init__(self, host: Host) -> None:
        self._host, self._cards = host, column()
        self._advice = Prose("", theme.NOTE, theme.SEPIA)
        self._seen = column(gap=2)
        self._shown: object = None
        super().__init__(column(self._cards, self._advice, self._seen, STRETCH), "Your cards")

    def show_view(self, view: CluedoView) -> None:
        automatic = view.house.showing == "automatic"
        seen = {
            card: view.seats[enquiry.shower].name
            for enquiry, card in zip(view.public.enquiries, view.shown, strict=True)
            if card and enquiry.shower is not None and enquiry.seat == view.seat
        }
        for glimpse, card in view.sightings:
            if glimpse.holder != view.seat:
                holder = glimpse.holder
                seen[card] = "Face down" if holder is None else view.seats[holder].name
        if view.seat is None or self._shown == (view.hand, view.stars, automatic, seen):
            return
        self._shown = (view.hand, view.stars, automatic, seen)
        self._seen.refill()
        if seen:
            cards = [
                CardPicture(view.edition, card, 116, seen[card])
                for card in view.public.cards
                if card in seen
            ]
            self._seen.add(heading("Shown to you"), in_rows(cards, 3))
        buttons = []
        for card in sorted(view.hand, key=view.public.cards.index):
            button = CardButton(view.edition, card, partial(self._host.play, view.seat, Star(card)))
            button.heights = 120, 128
            button.set_label(f"Your card: {view.edition.title(card)}")
            if automatic:
                button.starred = card in view.stars
                button.setAccessibleDescription("Starred" if button.starred else "Not starred")
            else:
                button.set_why_not("In this house you choose each card that you show.")
            buttons.append(button)
        with keeping_focus(self):
            self._cards.refill(in_rows(buttons, 3))
        advice = (
            "Press a card to star it. When you could show more than one, a starred card goes first."
        )
        self._advice.setText(advice * automatic if buttons else "You have collected no cards yet.")


class OpenHands(Scroll):
    def __init__(self) -> None:
        self._page = column(gap=2)
        self._shown: object = None
        super().__init__(self._page, "Everyone’s cards", readable=True)

    def show_view(self, view: CluedoView) -> None:
        if self._shown == (view.hands, view.seats):
            return
        self._shown = (view.hands, view.seats)
        self._page.refill()
        headings = [row(heading("The case file"))] + [
            row(Badge(seat.token, 24)).add(Fitted(seat.name, theme.heading(17)), grow=1)
            for seat in view.seats
        ]
        for title, cards in zip(headings, (view.file or (), *view.hands), strict=True):
            in_order = sorted(cards, key=view.public.cards.index)
            self._page.add(title, in_rows([CardPicture(view.edition, c, 112) for c in in_order], 3))
        self._page.add(STRETCH)
