"""The card beside the floor plan: the log for everyone, and the viewer's notebook and cards.

In large print each needs the whole board, so the floor plan becomes one of its pages.
"""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from compendium.engine import counted, listed
from compendium.kit import theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import TextField
from compendium.kit.large_print import is_large
from compendium.kit.layout import column, discard, holding, row
from compendium.kit.surfaces import Card, Scroll
from compendium.kit.text import Line, Prose
from compendium.kit.toast import explaining
from compendium_games.cluedo.board.grid import Grid
from compendium_games.cluedo.board.hands import Hand, OpenHands
from compendium_games.cluedo.board.log import Log
from compendium_games.cluedo.board.page import Jottings, Page
from compendium_games.cluedo.rules.view import CluedoView

HOUSE, NOTEBOOK, CARDS, LOG = "House", "Notebook", "Cards", "Log"
LONGEST_NOTE = 500


class _Secrets:
    """All the widgets that hold one seat's secrets. They last only while that seat is looking."""

    def __init__(self, host: Host, page: Page) -> None:
        self.grid, self.hand = Grid(page), Hand(host)
        self.notes = TextField("Your notes", "Your own notes").enlarge()
        self.notes.setMaxLength(LONGEST_NOTE)
        self.notes.setText(page.jottings.notes)
        self.tabs = {
            NOTEBOOK: holding(
                column(gap=0).add(Scroll(column(self.grid), "The notebook"), grow=1).add(self.notes)
            )
        }
        self.tabs[CARDS] = self.hand
        self.log = Log(page.view, brief=True)


class _Margin(Card):
    """Beside the board, it holds the log while the notebook is open."""

    def __init__(self) -> None:
        self.body = column(margins=(14, 10, 10, 10))
        super().__init__(self.body, theme.PAPER, ruled=False)
        self.hide()

    def minimumSizeHint(self) -> QSize:
        """In large print its column scrolls, and gives nothing more than this."""
        return QSize(0, theme.px(150 * theme.text_size() if is_large() else 48))


class Casebook(Card):
    pencilled = Signal()
    queried = Signal(list, bool)
    turned = Signal()

    def __init__(self, host: Host, view: CluedoView) -> None:
        self._host = host
        self.page: Page | None = None
        self._secrets: _Secrets | None = None
        self._open_hands: OpenHands | None = None
        self._tab, self._is_large = LOG, False
        self._house = QWidget()
        self._log, self.margin = Log(view), _Margin()
        self._title = Line("Suggestions", theme.heading(22))
        self._face_up = Prose("", theme.Type(14))
        self._tabs = {
            tab: Button(tab, partial(self.open_at, tab), Look.CHIP, height=30).enlarge()
            for tab in (HOUSE, NOTEBOOK, CARDS, LOG)
        }
        heading = row(self._title, gap=0)
        for tab, button in self._tabs.items():
            heading.add(button, grow=len(tab) + 3)
        self._pages = column(self._house).add(self._log, grow=1)
        body = column(heading, self._face_up, gap=3, margins=(14, 12)).add(self._pages, grow=1)
        super().__init__(body, ruled=False)
        self.setAccessibleName("Casebook")
        self.rescale()

    def show_view(self, view: CluedoView) -> None:
        public = view.public
        spare = [f"Face up: {listed(map(view.edition.name, public.face_up))}."] * bool(
            public.face_up
        )
        spare += [f"Face down: {counted(public.face_down, 'card')}."] * bool(public.face_down)
        self._face_up.setText(" ".join(spare))
        self._face_up.setVisible(bool(spare))
        self._log.show_view(view)
        viewer = None if view.hands else view.seat
        if self.page and self.page.view.seat != viewer:
            self._put_away()
        self._show_open_hands(view)
        if viewer is not None:
            jottings = self.page.jottings if self.page else Jottings.read(self._host.notes())
            self.page = Page(view, jottings)
            secrets = self._secrets or self._get_out(self.page)
            secrets.grid.show_page(self.page)
            secrets.hand.show_view(view)
            secrets.log.show_view(view)
        self.open_at(self._tab)

    @property
    def shows_the_house(self) -> bool:
        return self._tab == HOUSE

    @property
    def tabs_height(self) -> int:
        return self._tabs[LOG].sizeHint().height() + theme.px(12)

    def make_way(self) -> None:
        """Something is to be seen or done in the house."""
        if self._is_large:
            self.open_at(HOUSE)

    def rescale(self) -> None:
        if is_large() != self._is_large:
            self._is_large = is_large()
            self.open_at(HOUSE if self._is_large else NOTEBOOK)

    def open_at(self, tab: str) -> None:
        pages: dict[str, QWidget] = {LOG: self._log}
        pages |= self._secrets.tabs if self._secrets else {}
        pages |= {CARDS: self._open_hands} if self._open_hands else {}
        pages |= {HOUSE: self._house} if self._is_large else {}
        self._house.hide()
        self._tab = tab if tab in pages else HOUSE if self._is_large else LOG
        for name, page in sorted(pages.items(), key=lambda item: item[0] == self._tab):
            page.setVisible(name == self._tab)
        self._title.setVisible(len(pages) == 1)
        for name, button in self._tabs.items():
            button.choose(name == self._tab).setVisible(name in pages and len(pages) > 1)
        self.margin.setVisible(self._tab == NOTEBOOK and self._is_reasoning)
        self.turned.emit()

    @property
    def _is_reasoning(self) -> bool:
        """Someone who plays alone always has their notebook out, but needs the commentary too."""
        if self.page is None or not self.page.view.public.enquiries:
            return False
        view, public = self.page.view, self.page.view.public
        in_turn = public.waiting_for == view.seat and public.stage != "starting"
        return in_turn or view.has_company

    def _show_open_hands(self, view: CluedoView) -> None:
        if view.hands:
            if self._open_hands is None:
                self._open_hands, self._tab = OpenHands(), CARDS
                self._pages.add(self._open_hands, grow=1)
            self._open_hands.show_view(view)
        elif self._open_hands:
            self._pages.removeWidget(self._open_hands)
            discard(self._open_hands)
            self._open_hands = None

    def _get_out(self, page: Page) -> _Secrets:
        self._secrets = secrets = _Secrets(self._host, page)
        secrets.grid.pencilled.connect(self._keep)
        secrets.grid.queried.connect(self.queried)
        secrets.notes.textChanged.connect(self._keep)
        self._pages.add(*secrets.tabs.values(), grow=1)
        self.margin.body.add(secrets.log)
        public = page.view.public
        newly_dealt = (
            page.view.hand and not public.enquiries and public.stage in ("starting", "walking")
        )
        self._tab = CARDS if newly_dealt else NOTEBOOK
        if self._is_large and (newly_dealt or public.waiting_for == page.view.seat):
            self._tab = HOUSE
        return secrets

    def _put_away(self) -> None:
        for widget in self._secrets.tabs.values() if self._secrets else ():
            self._pages.removeWidget(widget)
            discard(widget)
        self.margin.body.refill()
        self._secrets = self.page = None

    def _keep(self) -> None:
        if self.page and self._secrets:
            self.page.jottings.notes = self._secrets.notes.text()
            self._secrets.grid.show_page(self.page)
            self.pencilled.emit()
            with explaining(self):
                self._host.keep_notes(self.page.jottings.written())
