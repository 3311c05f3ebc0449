"""Everyone's cash and deeds, a card each. Pressing a card opens that player's affairs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.engine import counted, listed, ordinal
from compendium.kit import paint, theme
from compendium.kit.large_print import Abreast
from compendium.kit.plate import Plate, turn_tag
from compendium.kit.standings import PlayerCard, seat_note
from compendium_games.monopoly.board import holdings
from compendium_games.monopoly.board.bank import BankCard
from compendium_games.monopoly.board.scene import Scene
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.squares import JAIL

RACK_HEIGHT = 232
"""Two players' cards have room for a rack, with a place for every deed."""


class _Card(PlayerCard):
    def __init__(self, seat: int, scene: Scene, height: int, action: Callable[[], object]) -> None:
        super().__init__(height, below=27 if height > 110 else 23)
        self._seat, self._has_rack, self._crowded = seat, height == RACK_HEIGHT, height < 100
        self._press = self.make_pressable(action)
        self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        self._apart_from_cash = view.scores()[self._seat] - view.public.players[self._seat].cash
        self._show_plate()
        self._press.set_label(f"{view.seats[self._seat].name}’s card")
        held = listed(
            view.board.names[site] for site in deeds.deeds_of(view.public.owners, self._seat)
        )
        self._press.setAccessibleDescription(
            f"{view.money(scene.cash[self._seat])}. Worth {view.money(view.scores()[self._seat])}. "
            f"{self._facts() or self._whereabouts()}. {held or 'No deeds'}."
        )

    def follow_scene(self) -> None:
        if self._shown != self._in_motion():
            self._show_plate()

    def _in_motion(self) -> tuple[int, bool, bool]:
        """What changes while a move is acted out: the cash, the turn, and a count under way."""
        scene, public = self._scene, self._scene.view.public
        awaited = scene.thrower if scene.opening else public.waiting_for
        to_play = awaited == self._seat and not (public.ending or scene.count)
        return scene.cash[self._seat], to_play, bool(scene.count and not public.ending)

    def _facts(self) -> str:
        view = self._scene.view
        player = view.public.players[self._seat]
        owing = sum(loan.amount for loan in view.public.loans if loan.borrower == self._seat)
        facts = [
            view.house.worded("In jail") if player.jailed else "",
            counted(len(player.passes), "jail pass", "jail passes") if player.passes else "",
            f"Owes {view.money(owing)}" if owing else "",
            f"Misses {counted(-player.turns_owed, 'turn')}" if player.turns_owed < 0 else "",
            counted(player.turns_owed, "extra turn") if player.turns_owed > 0 else "",
            *(
                f"{counted(promise.rents, 'free stay')} with {view.seats[promise.landlord].name}"
                for promise in view.public.promises
                if promise.guest == self._seat
            ),
        ]
        if player.joined is not None:
            return f"Playing on with {view.seats[player.joined].name}"
        return "Out of the game" if player.out else " · ".join(filter(None, facts))

    def _whereabouts(self) -> str:
        view = self._scene.view
        seat, at = view.seats[self._seat], view.public.players[self._seat].at
        where = "Just visiting" if at == JAIL else f"On {view.board.names[at]}"
        return seat_note(seat) or " · ".join(
            filter(None, [view.board.tokens.get(seat.token), where])
        )

    def _show_plate(self) -> None:
        view, self._shown = self._scene.view, self._in_motion()
        cash, to_play, _ = self._shown
        seat, player = view.seats[self._seat], view.public.players[self._seat]
        if player.out:
            partner = self._facts() * (player.joined is not None)
            plate = Plate(seat.token, seat.name, "" if partner else "Out", notes=[partner])
            self.show_plate(plate, out=True, news=partner)
            return
        tag = ("To play" if self._crowded else turn_tag(seat)) * to_play
        plate = Plate(seat.token, seat.name, view.board.figure(cash), tag, self._notes())
        self.show_plate(plate, news=self._facts())

    def _notes(self) -> list[str]:
        """Worth takes the place of whereabouts once it says more than the cash does."""
        view, facts, (cash, to_play, being_counted) = self._scene.view, self._facts(), self._shown
        if being_counted or not self._apart_from_cash:
            return [facts or self._whereabouts() * (not (to_play or being_counted))]
        worth = f"Worth {view.board.figure(cash + self._apart_from_cash)}"
        if self._crowded:
            return [f"{worth} · {facts}" if facts and not to_play else worth]
        return [worth, *filter(None, [facts or seat_note(view.seats[self._seat])])]

    def draw_below(self, painter: QPainter, room: QRectF) -> None:
        view = self._scene.view
        if view.public.players[self._seat].out:
            self._draw_stamp(painter, room)
        elif self._has_rack:
            holdings.draw_rack(painter, room, view, self._seat)
        else:
            holdings.draw_strip(painter, room, view, self._seat)

    def _draw_stamp(self, painter: QPainter, room: QRectF) -> None:
        place = len(self._scene.cash) - self._scene.view.public.gone.index(self._seat)
        stamp = paint.around(QPointF(), 124, 24)
        with paint.placed(painter, room.center(), min(1, room.height() / 26), -3):
            paint.box(painter, stamp, None, theme.SEPIA, 4, 1.6)
            joined = self._scene.view.public.players[self._seat].joined is not None
            words = ("Joined forces" if joined else f"Finished {ordinal(place)}").upper()
            paint.words(painter, stamp, words, theme.heading(14, 1), theme.SEPIA)


class Players(Abreast):
    def __init__(self, scene: Scene, open_affairs: Callable[[int], None]) -> None:
        count = len(scene.view.seats)
        height = {1: RACK_HEIGHT, 2: 120, 3: 102, 4: 82}[-(-count // 2)]
        self.cards = [
            _Card(seat, scene, height, partial(open_affairs, seat)) for seat in range(count)
        ]
        self._bank = BankCard(scene.view) if count % 2 else None
        super().__init__([*self.cards, *filter(None, [self._bank])])

    def show_scene(self, scene: Scene) -> None:
        for card in self.cards:
            card.show_scene(scene)
        if self._bank:
            self._bank.show_view(scene.view)
