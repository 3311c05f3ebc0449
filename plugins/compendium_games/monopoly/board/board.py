"""Monopoly's board, players and panels, put together for the table."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError, Event, Offer, agreeing
from compendium.kit import paint
from compendium.kit.board import Action, Board, Host
from compendium.kit.layout import column
from compendium.kit.loupe import Loupe
from compendium.kit.motion import Motion
from compendium_games.monopoly.board import affairs, centre, news
from compendium_games.monopoly.board.acting import Actor
from compendium_games.monopoly.board.auction import AuctionPanel
from compendium_games.monopoly.board.canvas import BoardCanvas
from compendium_games.monopoly.board.debt import DebtPanel
from compendium_games.monopoly.board.desk import Desk
from compendium_games.monopoly.board.players import Players
from compendium_games.monopoly.board.rent_call import RentCall
from compendium_games.monopoly.board.scene import Scene
from compendium_games.monopoly.board.summary import summary
from compendium_games.monopoly.board.trade import TradePanel
from compendium_games.monopoly.rules import deeds, events
from compendium_games.monopoly.rules.moves import Bid, CashUp, GoBankrupt, GoTo, Throw
from compendium_games.monopoly.rules.state import Deal, Debt, Route
from compendium_games.monopoly.rules.view import MonopolyView


class MonopolyBoard(Board[MonopolyView]):
    def __init__(self, host: Host, view: MonopolyView) -> None:
        super().__init__(host, view)
        self._scene = Scene.of(view)
        self._being_acted: list[Event] = []
        self._last_acted: list[Event] = []
        self.canvas = BoardCanvas(self._scene)
        loupe = Loupe(self.canvas)
        self._desk = Desk(host, view, self.canvas, loupe, self.changed.emit)
        self._rent_call = RentCall(host, view)
        self._rent_call.setParent(self.canvas)
        self._rent_call.grace_ended.connect(self.changed)
        self.canvas.laid_out.connect(self.rescale)
        self.canvas.picked.connect(self._pick)
        self.canvas.dice_pressed.connect(self._throw)
        self.side = self._players = Players(self._scene, self._open_card)
        self._countdown = QTimer(self, singleShot=True, interval=250)
        self._countdown.timeout.connect(self._count_down)
        self.setLayout(column(loupe))

    def show_view(self, view: MonopolyView) -> None:
        super().show_view(view)
        self._last_acted, self._being_acted = self._being_acted, []
        self._scene = self._scene.followed_by(view)
        if view.house.ending == "time_limit" and not view.public.ending:
            self._scene.minutes_left = view.minutes_left(self.host.seconds_played)
        self._count_down()
        self.canvas.show_scene(self._scene)
        self._players.show_scene(self._scene)
        self._rent_call.show_view(view)
        self._desk.show_view(view)
        self.rescale()

    def _count_down(self) -> None:
        """Under a time to throw. It runs for as long as the clock does."""
        left = None if self._being_acted else self.view.seconds_left(self.host.seconds_played)
        if left != self._scene.seconds_left:
            self._scene.seconds_left = left
            self.canvas.update()
        if left is not None:
            self._countdown.start()

    def rescale(self) -> None:
        self._desk.place()
        below_packs = centre.pack_centre(self.canvas.plan.centre, "chest") + QPointF(0, 84)
        self._rent_call.setGeometry(self.canvas.to_pixels(paint.around(below_packs, 124, 50)))
        self._rent_call.setVisible(self._rent_call.is_wanted)

    def animate(self, event: Event) -> Iterable[Motion]:
        self._being_acted.append(event)
        desk = self._desk
        match event:
            case events.Paid(why="deal" | "repayment") if desk.opened or desk.business:
                # Someone working down a list of deeds should not have to wait for each payment.
                return ()
            case events.Threw() | events.Proposed() if not self.view.seats[event.seat].is_computer:
                desk.clear()
            case events.Ended():
                desk.clear()
            case events.Paid() | events.WentOut() | events.Drew() if not desk.opened:
                desk.clear()
        return Actor(self._scene, self._redraw, self.host).act(event)

    def opening(self) -> Iterable[Motion]:
        for event in self.host.history():
            if isinstance(event, events.Opened) and event.throws:
                yield from Actor(self._scene, self._redraw, self.host).throw_to_start(event)

    def _redraw(self, part: float) -> None:
        self.canvas.update_frame(part, *self.canvas.in_motion())
        for card in self._players.cards:
            card.follow_scene()

    # Gestures

    def _pick(self, square: Hashable | None) -> None:
        seat, view = self.host.mover, self.view
        if not isinstance(square, int) or view.public.ending:
            return
        owner = view.public.owners[square]
        if seat is not None and isinstance(view.public.task, Route):
            self.host.play(seat, GoTo(square))
        elif isinstance(self._desk.opened, TradePanel):
            self._desk.opened.show_deed(square)
        elif owner == self._at_the_mouse():
            self._desk.open_street(square)
        elif isinstance(self._desk.opened, affairs.StreetPanel):
            self._desk.close()

    def _people(self) -> list[int]:
        return [s for s in self.view.public.clockwise(0) if not self.view.seats[s].is_computer]

    def _at_the_mouse(self) -> int | None:
        """Whose streets a click opens. Anyone else's are only read."""
        people = self._people()
        return people[0] if len(people) == 1 else self.host.mover

    def _throw(self) -> None:
        seat = self.host.mover
        if seat is not None and not self.view.why_not(seat, Throw()):
            self.host.play(seat, Throw())

    def _open_card(self, seat: int) -> None:
        self.host.skip()
        view, panel = self.view, self._desk.opened
        if not view.is_playing(seat):
            raise CompendiumError(
                agreeing(f"{view.seats[seat].name} is out of the game.", view.seats)
            )
        if isinstance(panel, TradePanel) and seat in panel.partners:
            panel.trade_with(seat)
            return
        sets = deeds.sets_to_build_on(view.public, view.house, seat)
        builds = sets and not view.seats[seat].is_computer
        self._desk.open_affairs(seat, affairs.BUILD if builds else affairs.MORTGAGE)

    def cancel(self) -> bool:
        return self._desk.close()

    # What the table asks

    @property
    def is_busy(self) -> bool:
        """The computer plays on to the next gap between turns, and waits there."""
        panel = self._desk.opened
        debt = self._desk.business
        if self._rent_call.holds_the_dice or (
            isinstance(debt, DebtPanel) and debt.holds_the_computer
        ):
            return True
        if panel is None or self.view.seats[panel.seat].is_computer:
            return False
        return isinstance(panel, TradePanel) or self.view.public.is_free_to_deal(panel.seat)

    def prompt(self) -> str:
        view, panel = self.view, self._desk.opened
        if not isinstance(panel, TradePanel):
            return news.prompt_after(view, self._last_acted)
        name, debt = view.seats[panel.seat].name, view.public.debt_in_hand
        if debt is None:
            return f"{name}, tick what each side gives, and add any cash."
        who = "you are" if debt.seat == panel.seat else f"{view.seats[debt.seat].name} is"
        short = view.money(view.public.shortfall(debt))
        what = "would settle it" if panel.settles else "each side gives"
        return f"{name}, {who} {short} short. Tick what {what}."

    def prompted(self) -> int | None:
        panel = self._desk.opened
        if isinstance(panel, TradePanel):
            return panel.seat
        return refusal.seat if (refusal := news.refusal(self._last_acted)) else None

    def offers(self, seat: int) -> Sequence[Offer]:
        """While an offer is being drawn up, the space bar must not throw, buy or accept."""
        if isinstance(self._desk.opened, TradePanel):
            return []
        return [offer for offer in super().offers(seat) if not isinstance(offer.move, Bid)]

    def buttons(self, seat: int) -> list[Action]:
        public, desk = self.view.public, self._desk
        if isinstance(desk.opened, TradePanel):
            # Both go in the top row, or a double click on “Trade” would land on “Never mind”.
            return [
                Action("Make the offer", desk.opened.propose, top=True),
                Action("Never mind", desk.close, top=True),
            ]
        trade = partial(desk.open_trade, seat)
        if isinstance(public.task, Deal):
            return [Action("Make a counter-offer", trade)]
        if isinstance(public.task, Debt):
            if not self.view.house.loans:
                return [Action("Trade to raise the money", trade, desk.why_no_trade(seat))]
            # Where a relative could still help, the red button is not for going bankrupt.
            is_last_hope = isinstance(self.offers(seat)[0].move, GoBankrupt)
            why_not = desk.why_no_trade(seat)
            return [Action("Trade or borrow", trade, why_not, top=is_last_hope and not why_not)]
        no_set = None if deeds.sets_to_build_on(public, self.view.house, seat) else affairs.NO_SET
        no_deeds = None if deeds.deeds_of(public.owners, seat) else "You have no deeds yet."
        return [
            *(desk.business.main_button(seat) if isinstance(desk.business, AuctionPanel) else []),
            Action("Trade", trade, desk.why_no_trade(seat)),
            Action("Build", partial(desk.open_affairs, seat, affairs.BUILD), no_set),
            Action("Mortgage", partial(desk.open_affairs, seat, affairs.MORTGAGE), no_deeds),
        ]

    def menu(self) -> list[Action]:
        return [
            Action(o.label, partial(self.host.play, seat, o.move, o.confirm, o.label))
            for seat in self._people()[:1]
            for o in self.view.offers(seat)
            if isinstance(o.move, CashUp)
        ]

    def summary(self) -> QWidget:
        return summary(self.view, self.host.history())
