"""The Pools' table and book, put together, and the gestures that make moves."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Advice, Event, Offer
from compendium.kit import theme
from compendium.kit.board import Action, Board, Host
from compendium.kit.layout import column
from compendium.kit.loupe import Loupe
from compendium.kit.motion import Motion
from compendium_games.pools.board.accounts import accounts
from compendium_games.pools.board.acting import Actor
from compendium_games.pools.board.book import Book
from compendium_games.pools.board.canvas import HUB, BaizeCanvas, Thing
from compendium_games.pools.board.in_hand import CouponInHand
from compendium_games.pools.board.scene import Scene
from compendium_games.pools.rules.events import Happening
from compendium_games.pools.rules.moves import ChooseForecast, ChooseStake, Draw
from compendium_games.pools.rules.state import TRANSACTOR
from compendium_games.pools.rules.view import PoolsView


class PoolsBoard(Board[PoolsView]):
    side_width = 430

    def __init__(self, host: Host, view: PoolsView) -> None:
        super().__init__(host, view)
        self.canvas = BaizeCanvas(Scene.of(view))
        self.canvas.picked.connect(self._pick)
        self.side = self._book = Book()
        self.glance = self._in_hand = CouponInHand(self.canvas.scene)
        self.setLayout(column(Loupe(self.canvas)))

    def minimumSizeHint(self) -> QSize:
        """The coupons must be read, so in large print the column beside them gets no wider."""
        return QSize(theme.px(900), 0)

    def show_view(self, view: PoolsView) -> None:
        super().show_view(view)
        self.canvas.show_scene(Scene.of(view, self.canvas.scene.face))
        self._in_hand.show_scene(self.canvas.scene)
        self._book.show_view(view)

    def animate(self, event: Event) -> Iterable[Motion]:
        if not isinstance(event, Happening):
            return ()
        self._book.follow(event, self.view)
        return Actor(self.canvas, self.host).act(event)

    def _stakes(self, seat: int) -> list[Offer]:
        return [offer for offer in self.view.offers(seat) if isinstance(offer.move, ChooseStake)]

    def offers(self, seat: int) -> Sequence[Offer]:
        return [] if self._stakes(seat) else super().offers(seat)

    def buttons(self, seat: int) -> list[Action]:
        """A tap on the space bar must not throw away a decision."""
        if stakes := self._stakes(seat):
            return [Action(o.label, partial(self.host.play, seat, o.move)) for o in stakes]
        if not self.canvas.scene.choices:
            return []
        how = "The six forecast cards are under the pool. Click one, or press its number."
        return [Action("Click a forecast card", lambda: None, why_not=how, top=True)]

    def _pick(self, thing: Thing | None) -> None:
        seat, scene = self.host.mover, self.canvas.scene
        if seat is None or thing is None:
            return
        if scene.state.face_down and thing.kind in ("hub", "part"):
            self.host.play(seat, Draw(thing.number))
        elif thing == HUB:
            self.host.press_main()
        elif thing.kind == "pile" or (scene.choices and thing.number != TRANSACTOR):
            self.host.play(seat, ChooseForecast(thing.number))

    def take_key(self, event: QKeyEvent) -> bool:
        """A number draws that card, or picks that stake or forecast."""
        if len(event.text()) != 1 or event.text() not in "1234567":
            return False
        seat, number = self.host.mover, int(event.text())
        if seat is not None and (stakes := self._stakes(seat)):
            self.host.play(seat, stakes[min(number, len(stakes)) - 1].move)
        elif not event.isAutoRepeat():
            self._pick(Thing("part" if self.view.state.face_down else "pile", number))
        return True

    def show_hint(self, advice: Advice, step: int) -> None:
        if isinstance(advice.move, ChooseForecast):
            self.canvas.scene.hinted = advice.move.company
            self.canvas.update()

    def summary(self) -> QWidget | None:
        return accounts(self.view)
