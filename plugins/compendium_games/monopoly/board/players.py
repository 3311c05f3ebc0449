"""Everyone's cash and deeds, a card each. Pressing a card opens that player's affairs."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.engine import counted, listed, ordinal
from compendium.kit import paint, theme
from compendium.kit.large_print import Abreast
from compendium.kit.plate import Plate, turn_tag
from compendium.kit.standings import PlayerCard, seat_note
from compendium_games.monopoly.board import chips
from compendium_games.monopoly.board.bank import BankCard
from compendium_games.monopoly.board.scene import Scene
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.squares import GROUP_OF, JAIL, SITES, in_set_order

_ORDER = in_set_order(SITES)

RACK_HEIGHT = 232
"""Two players' cards have room for a rack, with a place for every deed."""
_RACK = (_ORDER[:8], [*_ORDER[8:14], 12, 28], _ORDER[14:22], [5, 15, 25, 35])


class _Holdings(PlayerCard):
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
            f"{view.money(self._cash)}. Worth {view.money(view.scores()[self._seat])}. "
            f"{self._facts() or self._whereabouts()}. {held or 'No deeds'}."
        )

    def follow_scene(self) -> None:
        if (self._cash, self._to_play) != (self._scene.cash[self._seat], self._is_to_play()):
            self._show_plate()

    def _is_to_play(self) -> bool:
        scene, public = self._scene, self._scene.view.public
        awaited = scene.thrower if scene.opening else public.waiting_for
        return awaited == self._seat and not public.ending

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
        view, self._cash = self._scene.view, self._scene.cash[self._seat]
        seat, player = view.seats[self._seat], view.public.players[self._seat]
        self._to_play, facts = self._is_to_play(), self._facts()
        tag = turn_tag(seat) * self._to_play
        worth = f"Worth {view.board.figure(self._cash + self._apart_from_cash)}"
        if player.out:
            notes = [facts]
        elif self._crowded:
            tag, notes = tag and "To play", [" · ".join(filter(None, [worth, facts * (not tag)]))]
        else:
            notes = [facts or self._whereabouts() * (not tag), worth]
        cash = "" if player.out else view.board.figure(self._cash)
        self.show_plate(Plate(seat.token, seat.name, cash, tag, notes), out=player.out, news=facts)

    def draw_below(self, painter: QPainter, room: QRectF) -> None:
        public = self._scene.view.public
        if public.players[self._seat].out:
            self._draw_stamp(painter, room)
        elif self._has_rack:
            self._draw_rack(painter, room)
        elif deeds.deeds_of(public.owners, self._seat):
            self._draw_deeds(painter, room)
        else:
            self._draw_no_deeds(painter, room)

    def _draw_row(self, painter: QPainter, room: QRectF, sites: Sequence[int], step: float) -> None:
        """Chips, with a space between groups. A deed that is not held leaves its gap."""
        view, left = self._scene.view, room.left()
        for site, following in zip(sites, [*sites[1:], sites[-1]], strict=True):
            chip = QRectF(left, room.top(), step - 1.5, room.height())
            if view.public.owners[site] == self._seat:
                chips.draw_chip(
                    painter, chip, view.board, site, mortgaged=site in view.public.mortgaged
                )
            else:
                chips.draw_gap(painter, chip, view.board, site)
            left += step + 3 * (GROUP_OF[site] != GROUP_OF[following])

    def _draw_stamp(self, painter: QPainter, room: QRectF) -> None:
        place = len(self._scene.cash) - self._scene.view.public.gone.index(self._seat)
        stamp = paint.around(QPointF(), 124, 24)
        with paint.placed(painter, room.center(), min(1, room.height() / 26), -3):
            paint.box(painter, stamp, None, theme.SEPIA, 4, 1.6)
            joined = self._scene.view.public.players[self._seat].joined is not None
            words = ("Joined forces" if joined else f"Finished {ordinal(place)}").upper()
            paint.words(painter, stamp, words, theme.heading(14, 1), theme.SEPIA)

    def _draw_rack(self, painter: QPainter, room: QRectF) -> None:
        pitch = room.height() / len(_RACK)
        for number, sites in enumerate(_RACK):
            line = QRectF(room.left(), room.top() + number * pitch, room.width(), pitch - 4)
            self._draw_row(painter, line, sites, (room.width() - 4.5) / 8)

    def _draw_no_deeds(self, painter: QPainter, room: QRectF) -> None:
        paint.box(painter, room, theme.faded(theme.RULE, 0.25), None, 5)
        paint.words(painter, room, "No deeds yet", theme.ASIDE, theme.SEPIA, least=12)

    def _draw_deeds(self, painter: QPainter, room: QRectF) -> None:
        """Each deed while there is room to name them, and after that each set."""
        view = self._scene.view
        held = in_set_order(deeds.deeds_of(view.public.owners, self._seat))
        groups = [tuple(sites) for _, sites in groupby(held, GROUP_OF.__getitem__)]
        room.setHeight(min(34, room.height()))
        step = (room.width() - 3 * (len(groups) - 1)) / len(held)
        if step >= chips.CHIP_WIDTH:
            self._draw_row(painter, room, held, min(30, step))
            return
        step = min(46, room.width() / len(groups))
        for number, sites in enumerate(groups):
            tile = QRectF(room.left() + number * step, room.top(), step - 2, room.height())
            mortgaged = not view.public.mortgaged.isdisjoint(sites)
            chips.draw_set(painter, tile, view.board, sites, mortgaged=mortgaged)


class Players(Abreast):
    def __init__(self, scene: Scene, open_affairs: Callable[[int], None]) -> None:
        count = len(scene.view.seats)
        height = {1: RACK_HEIGHT, 2: 120, 3: 102, 4: 82}[-(-count // 2)]
        self.cards = [
            _Holdings(seat, scene, height, partial(open_affairs, seat)) for seat in range(count)
        ]
        self._bank = BankCard(scene.view) if count % 2 else None
        super().__init__([*self.cards, *filter(None, [self._bank])])

    def show_scene(self, scene: Scene) -> None:
        for card in self.cards:
            card.show_scene(scene)
        if self._bank:
            self._bank.show_view(scene.view)
