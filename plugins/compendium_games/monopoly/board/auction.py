"""One panel for all the bidders. Anyone still in may bid, whoever is being asked."""

from functools import partial

from PySide6.QtCore import Signal

from compendium.kit import theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import Stepper
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.surfaces import Slip
from compendium.kit.text import Line
from compendium.kit.tokens import Badge
from compendium_games.monopoly.board.centre import rent_lines
from compendium_games.monopoly.board.panel import DeedChip, Panel, Snug
from compendium_games.monopoly.rules.moves import Bid, DropOut
from compendium_games.monopoly.rules.offers import BID_STEP
from compendium_games.monopoly.rules.squares import SQUARES
from compendium_games.monopoly.rules.state import Auction
from compendium_games.monopoly.rules.view import MonopolyView

RAISES = (1, 10, 50, 100)


def _particulars(view: MonopolyView, site: int) -> str:
    """The panel covers the deed, so it tells the gist."""
    rents = rent_lines(view.board, site, view.house.houses_before_hotel)
    most = {"street": "with a hotel", "station": "with all four"}.get(
        SQUARES[site].kind, "with both"
    )
    return f"Rent {rents[0][2]}, rising to {rents[-1][2]} {most}."


class _Bidder(Slip):
    def __init__(self, panel: "AuctionPanel", seat: int) -> None:
        who = panel.view.seats[seat]
        self.cash, self.state = Line("", theme.NOTE, theme.SEPIA), Line("", theme.bold(16))
        self.bid = Button("Bid", partial(panel.bid, seat), height=30)
        self.leave = Button(
            "Drop out",
            partial(panel.host.play, seat, DropOut()),
            height=30,
            name=f"{who.name}: drop out",
        )
        line = row(Badge(who.token, 28), margins=(8, 0))
        line.add(Line(who.name, theme.heading(18)), grow=1).add(self.cash)
        line.addStrut(theme.px(38))
        super().__init__(line.add(self.state, row(self.bid, self.leave, gap=0)))


class AuctionPanel(Panel):
    amount_changed = Signal()

    def __init__(self, host: Host, view: MonopolyView, auction: Auction) -> None:
        super().__init__(host, view)
        self._auction = auction
        self._standing = Line("", theme.Type(17, 600))
        most = max(player.cash for player in view.table.players) + 10_000
        self._amount = Stepper(
            "Next bid", BID_STEP, (1, most), BID_STEP, view.money, self._set_amount
        )
        raises = [
            Button(
                f"+{view.board.figure(n)}",
                partial(self._raise, n),
                Look.CHIP,
                height=30,
            )
            for n in RAISES
        ]
        self._bidders = {seat: _Bidder(self, seat) for seat in view.table.clockwise(0)}
        if auction.builder is None:
            self.heading.insertWidget(0, DeedChip(view.board, auction.site))
            self.body.add(Line(_particulars(view, auction.site), theme.NOTE, theme.SEPIA))
        self.body.add(self._standing, row(self._amount, STRETCH, *raises, gap=0))
        self.body.add(Snug(column(*self._bidders.values(), STRETCH, gap=3), "Bidders"), grow=1)

    def show_view(self, view: MonopolyView) -> None:
        super().show_view(view)
        auction = view.table.task
        assert isinstance(auction, Auction)
        self._auction = auction
        square = SQUARES[auction.site]
        self.set_title(f"Auction: {view.lot(auction)}")
        usual = view.money(square.price if auction.builder is None else square.house_cost)
        bid = f"The highest bid is {view.money(auction.bid)}." if auction.bid else "No bids yet."
        self._standing.setText(f"{bid} The usual price is {usual}.")
        self._show_amount(auction.bid + BID_STEP)

    def _raise(self, by: int) -> None:
        self._set_amount(self._auction.bid + by)

    @property
    def amount(self) -> int:
        return self._amount.value

    def _set_amount(self, amount: int) -> None:
        self._show_amount(amount)
        self.amount_changed.emit()

    def _show_amount(self, amount: int) -> None:
        view, auction = self.view, self._auction
        self._amount.set_value(amount)
        for seat, bidder in self._bidders.items():
            who, leading, still_in = (
                view.seats[seat],
                seat == auction.leader,
                seat in auction.bidders,
            )
            may_bid = still_in and not leading and not who.is_computer
            state = (
                f"Leads with {view.money(auction.bid)}"
                if leading
                else "Still in"
                if still_in
                else "Out"
            )
            bidder.cash.setText(f"has {view.money(view.table.players[seat].cash)}")
            bidder.state.setText("" if may_bid else state)
            bidder.bid.set_label(f"Bid {view.money(amount)}")
            bidder.bid.setAccessibleName(f"{who.name}: bid {view.money(amount)}")
            bidder.bid.set_why_not(view.why_not(seat, Bid(amount)))
            bidder.bid.setVisible(may_bid)
            bidder.leave.setVisible(may_bid)
            bidder.lit = leading
            bidder.update()

    def bid(self, seat: int) -> None:
        if self._amount.commit():
            self.host.play(seat, Bid(self._amount.value))
