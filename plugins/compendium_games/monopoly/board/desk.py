"""Decides which panel lies over the middle of the board."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from compendium.engine import CompendiumError
from compendium.kit.board import Host
from compendium.kit.large_print import is_large
from compendium.kit.layout import discard
from compendium.kit.loupe import Loupe
from compendium_games.monopoly.board import affairs
from compendium_games.monopoly.board.affairs import AffairsPanel, StreetPanel
from compendium_games.monopoly.board.auction import AuctionPanel
from compendium_games.monopoly.board.canvas import BoardCanvas
from compendium_games.monopoly.board.deal import DealPanel
from compendium_games.monopoly.board.debt import DebtPanel, could_be_saved
from compendium_games.monopoly.board.ledger_panel import LedgerPanel
from compendium_games.monopoly.board.parts import DeskPanel
from compendium_games.monopoly.board.trade import TradePanel
from compendium_games.monopoly.rules import deeds, trading
from compendium_games.monopoly.rules.moves import Propose
from compendium_games.monopoly.rules.state import Auction, Deal, Debt, Placing, Task
from compendium_games.monopoly.rules.view import MonopolyView

RIBBON_ROOM = 28
"""Panels leave the owners' marks at the sides in sight. Large print needs the whole board."""


class Desk:
    """At most one panel shows: one that a person has `opened`, or else the `business` in hand."""

    def __init__(
        self,
        host: Host,
        view: MonopolyView,
        canvas: BoardCanvas,
        loupe: Loupe,
        changed: Callable[[], None],
    ) -> None:
        self.opened: LedgerPanel | TradePanel | None = None
        self.business: DeskPanel | None = None
        self._host, self._view, self._canvas, self._changed = host, view, canvas, changed
        self._loupe = loupe
        self._subject: object = None

    def show_view(self, view: MonopolyView) -> None:
        """Follow it with `place`."""
        self._view = view
        self._follow_the_agenda()
        if self.opened and not self._may_stay_open(self.opened):
            self._discard_opened()
        for panel in filter(None, (self.opened, self.business)):
            panel.show_view(view)

    def place(self) -> None:
        canvas = self._canvas
        room = canvas.to_pixels(canvas.plan.centre.adjusted(RIBBON_ROOM, 8, -RIBBON_ROOM, -8))
        room = self._loupe.sight if is_large() or self._loupe.times > 1 else room
        for panel in filter(None, (self.business, self.opened)):
            if panel.parentWidget() is None:
                panel.setParent(self._loupe)
            panel.place(room)
            panel.setVisible(panel is (self.opened or self.business))
        canvas.cover(bool(self.opened or self.business))

    def close(self) -> bool:
        """Put away what a person has opened, and say whether there was anything."""
        was_open = self.opened is not None
        self._discard_opened()
        self.place()
        self._changed()
        return was_open

    def clear(self) -> None:
        """Leave the middle of the board free, until the next view."""
        self._discard_opened()
        if self.business:
            self.business.hide()
        self._canvas.cover(False)

    def open_affairs(self, seat: int, page: str) -> None:
        trade = partial(self.open_trade, seat)
        self._open(AffairsPanel(self._host, self._view, seat, page, trade, self.close))

    def open_street(self, site: int) -> None:
        self._open(StreetPanel(self._host, self._view, site, self.close))

    def why_no_trade(self, seat: int) -> str | None:
        view = self._view
        if view.partners(seat):
            return None
        return trading.why_not_haggle(
            view.public, view.house, seat, view.public.clockwise(seat)[-1]
        )

    def open_trade(self, seat: int) -> None:
        view, deal = self._view, self._view.public.task
        to_settle = isinstance(deal, Deal) and deal.seat == seat and deal.terms.settles
        if not to_settle and (why := self.why_no_trade(seat)):
            raise CompendiumError(why)
        if isinstance(deal, Deal):
            terms = deal.terms
            self._draw_up(seat, replace(terms, to=deal.proposer, give=terms.take, take=terms.give))
        else:
            partners, debt = view.partners(seat), view.public.debt_in_hand
            creditor = [other for other in partners if debt and other == debt.creditor]
            landlords = [other for other in partners if deeds.deeds_of(view.public.owners, other)]
            self._draw_up(seat, Propose((creditor or landlords or partners)[0]))

    def _draw_up(self, seat: int, terms: Propose) -> None:
        self._open(TradePanel(self._host, self._view, seat, terms, self.close))

    def _open(self, panel: LedgerPanel | TradePanel) -> None:
        self._discard_opened()
        self.opened = panel
        panel.show_view(self._view)
        self.place()
        self._changed()

    def _discard_opened(self) -> None:
        if self.opened:
            discard(self.opened)
        self.opened = None

    def _may_stay_open(self, panel: LedgerPanel | TradePanel) -> bool:
        public = self._view.public
        if public.ending or public.players[panel.seat].out:
            return False
        if isinstance(panel, StreetPanel):
            return deeds.owns(public, panel.seat, panel.site)
        if isinstance(panel, TradePanel):
            return bool(public.debt_in_hand if panel.settles else self._view.partners(panel.seat))
        return True

    def _follow_the_agenda(self) -> None:
        task = None if self._view.public.ending else self._view.public.task
        subject = task and self._subject_of(task)
        if subject == self._subject:
            return
        if self.business:
            discard(self.business)
        self._subject, self.business = subject, None
        if task and subject:
            self.business = self._panel_for(task)
            self._discard_opened()

    def _subject_of(self, task: Task) -> object:
        """A panel lasts for as long as this stays the same. None if the task needs no panel."""
        view = self._view
        for_a_person = not view.seats[task.seat].is_computer
        match task:
            case Auction():
                return Auction, task.site, task.builder, view.seats, view.public.gone
            case Deal() if for_a_person or not view.seats[task.proposer].is_computer:
                return task, view.seats
            case Debt() if view.public.debt_in_hand and (
                for_a_person or could_be_saved(view, task)
            ):
                return Debt, task.seat, task.creditor, view.house, view.seats
            case Placing() if for_a_person:
                return Placing, task.seat
        return None

    def _panel_for(self, task: Task) -> DeskPanel:
        host, view = self._host, self._view
        if isinstance(task, Auction):
            return AuctionPanel(host, view, task, self._changed)
        if isinstance(task, Deal):
            return DealPanel(host, view, task)
        if isinstance(task, Debt):
            return DebtPanel(host, view, task, self._draw_up, self._changed)
        trade = partial(self.open_trade, task.seat)
        return AffairsPanel(host, view, task.seat, affairs.BUILD, trade, None)
