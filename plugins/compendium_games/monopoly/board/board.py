"""Monopoly's board, players and panels, put together for the table."""

from collections.abc import Hashable, Iterable
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError, Event, Offer
from compendium.kit import paint
from compendium.kit.board import Action, Board, Host
from compendium.kit.chart import FortunesChart
from compendium.kit.layout import column, discard
from compendium.kit.motion import Motion
from compendium_games.monopoly.board import affairs, centre
from compendium_games.monopoly.board.acting import Actor
from compendium_games.monopoly.board.auction import AuctionPanel
from compendium_games.monopoly.board.canvas import BoardCanvas
from compendium_games.monopoly.board.panel import Panel
from compendium_games.monopoly.board.players import Players
from compendium_games.monopoly.board.rent_call import RentCall
from compendium_games.monopoly.board.scene import Scene
from compendium_games.monopoly.board.trade import DealPanel, TradePanel
from compendium_games.monopoly.rules import deeds, events, trading
from compendium_games.monopoly.rules.moves import Bid, CashUp, GoTo, Propose
from compendium_games.monopoly.rules.state import Auction, Deal, Debt, Placing, Route
from compendium_games.monopoly.rules.view import MonopolyView


class MonopolyBoard(Board[MonopolyView]):
    """At most one panel shows: one that a person has opened, or else the business in hand."""

    def __init__(self, host: Host, view: MonopolyView) -> None:
        super().__init__(host, view)
        self._scene = Scene.of(view)
        self._opened: affairs.AffairsPanel | TradePanel | None = None
        self._business: tuple[object, Panel | None] = (None, None)
        self.canvas = BoardCanvas(self._scene)
        self.canvas.laid_out.connect(self._place_panels)
        self.canvas.picked.connect(self._pick)
        self._rent_call = RentCall(host, view)
        self._rent_call.setParent(self.canvas)
        self._rent_call.grace_ended.connect(self.changed)
        self.side = self._players = Players(self._scene, self._open_card)
        self.setLayout(column(self.canvas))

    def show_view(self, view: MonopolyView) -> None:
        before, self._scene = self._scene, Scene.of(view)
        if self._scene.card is None and self._scene.lit == before.lit:
            self._scene.card = before.card if self._scene.thrower == before.thrower else None
        super().show_view(view)
        self.canvas.show_scene(self._scene)
        self._players.show_scene(self._scene)
        self._rent_call.show_view(view)
        self._show_business()
        if self._opened and not self._may_stay_open(self._opened):
            self._close()
        for panel in (self._opened, self._business[1]):
            if panel:
                panel.show_view(view)
        self._place_panels()

    def animate(self, event: Event) -> Iterable[Motion]:
        by_a_person = (
            isinstance(event, events.Threw | events.Proposed)
            and not self.view.seats[event.seat].is_computer
        )
        if by_a_person:
            self._close()
        # Someone working down a list of deeds should not have to wait for each payment.
        if (
            isinstance(event, events.Paid)
            and event.why in ("deal", "repayment")
            and (self._opened or self._business[1])
        ):
            return ()
        if isinstance(event, events.Paid) and self._business[1]:
            self._business[1].hide()
        self.canvas.covered = any(p and not p.isHidden() for p in (self._opened, self._business[1]))
        return Actor(self._scene, self._redraw, self.host.sound).act(event)

    def _redraw(self) -> None:
        self.canvas.update()
        for card in self._players.cards:
            card.follow_cash()

    def _pick(self, square: Hashable | None) -> None:
        seat = self.host.mover
        if seat is not None and isinstance(square, int) and isinstance(self.view.table.task, Route):
            self.host.play(seat, GoTo(square))

    # Panels

    def _show_business(self) -> None:
        view, task = self.view, None if self.view.table.ending else self.view.table.task
        person = task is not None and not view.seats[task.seat].is_computer
        subject: object = None
        if isinstance(task, Auction):
            subject = ("auction", task.site, task.builder, view.seats, view.table.gone)
        elif isinstance(task, Deal) and (person or not view.seats[task.proposer].is_computer):
            subject = (task, view.seats)
        elif isinstance(task, Debt | Placing) and person:
            subject = (type(task), task.seat)
        if subject == self._business[0]:
            return
        if self._business[1]:
            discard(self._business[1])
        self._business = (subject, self._panel_for_business() if subject else None)
        if subject:
            self._close()

    def _panel_for_business(self) -> Panel:
        view, task = self.view, self.view.table.task
        assert task
        if isinstance(task, Auction):
            auction = AuctionPanel(self.host, view, task)
            auction.amount_changed.connect(self.changed)
            return auction
        if isinstance(task, Deal):
            return DealPanel(self.host, view, task)
        page = affairs.DEBT if isinstance(task, Debt) else affairs.BUILD
        return affairs.AffairsPanel(
            self.host, view, task.seat, page, partial(self._trade, task.seat), None
        )

    def _may_stay_open(self, panel: affairs.AffairsPanel | TradePanel) -> bool:
        table = self.view.table
        if table.ending or table.players[panel.seat].out:
            return False
        return not isinstance(panel, TradePanel) or bool(self.view.partners(panel.seat))

    def _place_panels(self) -> None:
        """Panels leave the owners' marks in sight."""
        room = self.canvas.to_pixels(paint.inset(self.canvas.plan.centre, 25))
        for panel in (self._business[1], self._opened):
            if panel:
                if panel.parentWidget() is None:
                    panel.setParent(self.canvas)
                panel.setVisible(panel is (self._opened or panel))
                panel.place(room)
        self.canvas.covered = bool(self._opened or self._business[1])
        self.canvas.update()
        below_packs = centre.pack_centre(self.canvas.plan.centre, "chest") + QPointF(0, 84)
        self._rent_call.setGeometry(self.canvas.to_pixels(paint.around(below_packs, 124, 50)))
        self._rent_call.setVisible(self._rent_call.is_wanted)

    def _open(self, panel: affairs.AffairsPanel | TradePanel) -> None:
        self._close()
        self._opened = panel
        panel.show_view(self.view)
        self._place_panels()
        self.changed.emit()

    def _close(self) -> None:
        if self._opened:
            discard(self._opened)
        self._opened = None

    def cancel(self) -> bool:
        was_open = self._opened is not None
        self._close()
        self._place_panels()
        self.changed.emit()
        return was_open

    def _open_card(self, seat: int) -> None:
        self.host.skip()
        view = self.view
        if not view.is_playing(seat):
            raise CompendiumError(f"{view.seats[seat].name} is out of the game.")
        builds = deeds.whole_sets(view.table.owners, seat) and not view.seats[seat].is_computer
        self._open_affairs(seat, affairs.BUILD if builds else affairs.MORTGAGE)

    def _open_affairs(self, seat: int, page: str) -> None:
        self._open(
            affairs.AffairsPanel(
                self.host, self.view, seat, page, partial(self._trade, seat), self.cancel
            )
        )

    def _why_no_trade(self, seat: int) -> str | None:
        table = self.view.table
        return (
            None
            if self.view.partners(seat)
            else trading.why_not_haggle(table, self.view.house, seat, table.clockwise(seat)[-1])
        )

    def _trade(self, seat: int) -> None:
        if why := self._why_no_trade(seat):
            raise CompendiumError(why)
        deal = self.view.table.task
        terms = Propose(self.view.partners(seat)[0])
        if isinstance(deal, Deal):
            terms = Propose(deal.proposer, deal.terms.take, deal.terms.give, deal.terms.loan)
        self._open(TradePanel(self.host, self.view, seat, terms, self.cancel))

    # What the table asks

    @property
    def is_busy(self) -> bool:
        """The computer plays on to the next gap between turns, and waits there."""
        panel = self._opened
        if self._rent_call.holds_the_dice:
            return True
        if panel is None or self.view.seats[panel.seat].is_computer:
            return False
        return isinstance(panel, TradePanel) or self.view.table.is_free_to_deal(panel.seat)

    def offers(self, seat: int) -> list[Offer]:
        """In an auction, the main button bids whatever the panel is set to."""
        offers, panel = list(super().offers(seat)), self._business[1]
        if isinstance(panel, AuctionPanel) and not self.view.why_not(seat, Bid(panel.amount)):
            offers[0] = Offer(Bid(panel.amount), f"Bid {self.view.money(panel.amount)}")
        return offers

    def buttons(self, seat: int) -> list[Action]:
        table = self.view.table
        if isinstance(table.task, Deal):
            return [Action("Make a counter-offer", partial(self._trade, seat))]
        no_set = (
            None
            if deeds.whole_sets(table.owners, seat)
            else "Building needs every street of one colour."
        )
        no_deeds = None if deeds.deeds_of(table.owners, seat) else "You have no deeds yet."
        return [
            Action("Trade", partial(self._trade, seat), self._why_no_trade(seat)),
            Action("Build", partial(self._open_affairs, seat, affairs.BUILD), no_set),
            Action("Mortgage", partial(self._open_affairs, seat, affairs.MORTGAGE), no_deeds),
        ]

    def menu(self) -> list[Action]:
        view = self.view
        return [
            Action(
                offer.label, partial(self.host.play, seat, offer.move, offer.confirm, offer.label)
            )
            for seat in [s for s in view.table.clockwise(0) if not view.seats[s].is_computer][:1]
            for offer in view.offers(seat)
            if isinstance(offer.move, CashUp)
        ]

    def summary(self) -> QWidget:
        rounds = [
            e.worths for e in self.host.history() if isinstance(e, events.RoundBegan | events.Ended)
        ]
        lines = list(zip(*rounds, strict=True))
        return FortunesChart(
            "What everyone was worth", "Rounds played", self.view.seats, lines, self.view.money
        )
