"""The card beside the floor plan: the log for everyone, and the viewer's notebook and cards."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from compendium.engine import listed
from compendium.kit import theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import TextField
from compendium.kit.layout import STRETCH, column, discard, holding, keeping_focus, row
from compendium.kit.surfaces import Card, Scroll
from compendium.kit.text import Label, Line
from compendium.kit.toast import explaining
from compendium_games.cluedo.board.cards import CardButton, in_rows
from compendium_games.cluedo.board.grid import Grid, Page
from compendium_games.cluedo.board.jottings import Jottings
from compendium_games.cluedo.board.log import Log
from compendium_games.cluedo.rules.moves import Star
from compendium_games.cluedo.rules.view import CluedoView

NOTEBOOK, CARDS, LOG = "Notebook", "Cards", "Log"
LONGEST_NOTE = 500


class _Hand(Scroll):
    def __init__(self, host: Host) -> None:
        self._host, self._cards = host, column()
        self._advice = Label("", theme.NOTE, theme.SEPIA)
        self._shown: object = None
        super().__init__(column(self._cards, self._advice, STRETCH), "Your cards")

    def show_view(self, view: CluedoView) -> None:
        automatic = view.house.showing == "automatic"
        if view.seat is None or self._shown == (view.hand, view.stars, automatic):
            return
        self._shown = (view.hand, view.stars, automatic)
        buttons = []
        for card in sorted(view.hand, key=view.table.cards.index):
            button = CardButton(view.edition, card, partial(self._host.play, view.seat, Star(card)))
            button.least_height = 112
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


class _Secrets:
    """All the widgets that hold one seat's secrets. They last only while that seat is looking."""

    def __init__(self, host: Host, page: Page) -> None:
        self.grid, self.hand = Grid(page), _Hand(host)
        self.notes = TextField("Your notes", "Your own notes")
        self.notes.setMaxLength(LONGEST_NOTE)
        self.notes.setText(page.jottings.notes)
        self.tabs = {NOTEBOOK: holding(column(gap=0).add(self.grid, grow=1).add(self.notes))}
        self.tabs[CARDS] = self.hand


def _on_show(view: CluedoView) -> str:
    """The cards that anyone may see: those face up, and every one once the game is over."""
    heaps = [("Face up", view.table.face_up)]
    if view.hands and view.file:
        heaps += [("Case file", view.file)]
        heaps += [(seat.name, hand) for seat, hand in zip(view.seats, view.hands, strict=True)]
    return "\n".join(
        f"{whose}: {listed(map(view.edition.title, cards))}." for whose, cards in heaps if cards
    )


class Casebook(Card):
    pencilled = Signal()
    queried = Signal(list)

    def __init__(self, host: Host, view: CluedoView) -> None:
        self._host = host
        self.page: Page | None = None
        self._secrets: _Secrets | None = None
        self._log = Log(view)
        self._title = Line("Suggestions", theme.heading(22))
        self._on_show = Label("", theme.Type(14))
        self._tabs = {
            tab: Button(tab, partial(self.open_at, tab), Look.CHIP, height=30)
            for tab in (NOTEBOOK, CARDS, LOG)
        }
        heading = row(self._title, gap=0)
        for tab, button in self._tabs.items():
            heading.add(button, grow=len(tab) + 5)
        self._pages = column().add(self._log, grow=1)
        body = column(heading, self._on_show, gap=3, margins=(12, 10)).add(self._pages, grow=1)
        super().__init__(body, ruled=False)
        self.setAccessibleName("Casebook")

    def show_view(self, view: CluedoView) -> None:
        self._on_show.setText(_on_show(view))
        self._on_show.setVisible(bool(self._on_show.text()))
        self._log.show_view(view)
        if view.hands or (self.page and self.page.view.seat != view.seat):
            self._put_away()
        if view.hands or view.seat is None:
            self.open_at(LOG)
            return
        self.page = Page(
            view, self.page.jottings if self.page else Jottings.read(self._host.notes())
        )
        secrets = self._secrets or self._get_out(self.page)
        secrets.grid.show_page(self.page)
        secrets.hand.show_view(view)

    def open_at(self, tab: str) -> None:
        pages: dict[str, QWidget] = {
            LOG: self._log,
            **(self._secrets.tabs if self._secrets else {}),
        }
        tab = tab if tab in pages else LOG
        for name, page in sorted(pages.items(), key=lambda item: item[0] == tab):
            page.setVisible(name == tab)
        self._title.setVisible(self._secrets is None)
        for name, button in self._tabs.items():
            button.choose(name == tab).setVisible(self._secrets is not None)

    def _get_out(self, page: Page) -> _Secrets:
        self._secrets = secrets = _Secrets(self._host, page)
        secrets.grid.pencilled.connect(self._keep)
        secrets.grid.queried.connect(self.queried)
        secrets.notes.textChanged.connect(self._keep)
        self._pages.add(*secrets.tabs.values(), grow=1)
        table = page.view.table
        newly_dealt = (
            page.view.hand and not table.enquiries and table.stage in ("starting", "walking")
        )
        self.open_at(CARDS if newly_dealt else NOTEBOOK)
        return secrets

    def _put_away(self) -> None:
        for widget in self._secrets.tabs.values() if self._secrets else ():
            self._pages.removeWidget(widget)
            discard(widget)
        self._secrets = self.page = None

    def _keep(self) -> None:
        if self.page and self._secrets:
            self.page.jottings.notes = self._secrets.notes.text()
            self._secrets.grid.show_page(self.page)
            self.pencilled.emit()
            with explaining(self):
                self._host.keep_notes(self.page.jottings.written())
