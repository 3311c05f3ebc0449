"""Battleship at the table: the dockyard while a person hides their fleet, and else the battle."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Advice, Event
from compendium.kit.board import Action, Board, Host
from compendium.kit.canvas import ARROWS
from compendium.kit.layout import column, discard
from compendium.kit.loupe import Loupe
from compendium.kit.motion import Motion
from compendium.kit.toast import explaining
from compendium_games.battleship.board.acting import act
from compendium_games.battleship.board.battle import BattleCanvas
from compendium_games.battleship.board.dockyard import Dockyard
from compendium_games.battleship.board.draft import Draft
from compendium_games.battleship.board.gunnery import Gunnery
from compendium_games.battleship.rules.moves import Fire, PatchMove, Place
from compendium_games.battleship.rules.view import BattleView

DESIGN = QSizeF(980, 640)


class BattleshipBoard(Board[BattleView]):
    side_width = 356

    def __init__(self, host: Host, view: BattleView) -> None:
        super().__init__(host, view)
        self.battle = BattleCanvas(view, DESIGN)
        self._guns = Gunnery(self, self.battle)
        self.dockyard: Dockyard | None = None
        """It holds secrets, so it exists only while their owner is at the screen."""
        self.hand = self._caller = self._guns.caller
        self._loupe = Loupe(self.battle)
        self._yard: Loupe | None = None
        self._layout = column(self._loupe)
        self.setLayout(self._layout)

    def show_view(self, view: BattleView) -> None:
        before = self.view
        super().show_view(view)
        if (view.public, view.house) != (before.public, before.house):
            self.battle.aim, self.battle.armed = [], None
        self.battle.show_view(view)
        self._caller.show_view(view)
        self._feature(peeking=before.seat is None and view.seat is not None)
        # It stays through a computer's turn, so that the prompt does not jump about.
        if view.public.round == 0 or view.public.mover is None:
            self._caller.hide()
        elif self.host.mover is not None:
            self._caller.show()
        placing = view.is_placing and view.seat is not None and view.seat == self.host.mover
        if self._yard and not (placing and view.seat == before.seat):
            discard(self._yard)
            self.dockyard = self._yard = None
        if placing:
            self._show_dockyard()
        self._loupe.setVisible(not placing)
        if self.battle.focused and self.host.mover is not None:
            self._guns.focus_target()

    def _feature(self, *, peeking: bool) -> None:
        """Where only one grid can be large, choose the one that is wanted next."""
        view = self.view
        if peeking and view.seat is not None:
            self.battle.feature(view.seat)
        elif self.host.mover is not None and not view.is_placing:
            self.battle.feature(self._caller.target)
        elif view.public.latest:
            self.battle.feature(view.public.latest[-1][0])

    def animate(self, event: Event) -> Iterable[Motion]:
        return act(self.battle, event)

    # Hiding a fleet

    def _show_dockyard(self) -> None:
        house = self.view.house
        if self.dockyard is None:
            self.dockyard = Dockyard(house, Draft(house.sea, self.host.notes()), DESIGN)
            self.dockyard.altered.connect(self._keep_draft)
            self.dockyard.moored.connect(partial(self.host.sound, "knock"))
            self._yard = Loupe(self.dockyard)
            self._layout.add(self._yard)
        self.dockyard.house, self.dockyard.suggestion = house, None
        self.dockyard.redraw_still()

    def _keep_draft(self) -> None:
        """As the seat's notes, so that the curtain or a take-back does not undo the work."""
        if self.dockyard and self.dockyard.draft.notes != self.host.notes():
            self.host.keep_notes(self.dockyard.draft.notes)
        self.changed.emit()

    def _placing_buttons(self, seat: int, dockyard: Dockyard) -> list[Action]:
        draft = dockyard.draft
        ready = partial(self.host.play, seat, Place(draft.layout()))
        return [
            Action("Ready", ready, draft.why_not_ready, top=True),
            Action("Scatter", dockyard.scatter),
            Action("Turn", dockyard.turn, None if dockyard.can_turn else "Place a craft first."),
            Action("Clear", dockyard.clear, None if draft.lies else "The grid is clear already."),
        ]

    # What the table asks

    def buttons(self, seat: int) -> list[Action]:
        if self.view.is_placing:
            return self._placing_buttons(seat, self.dockyard) if self.dockyard else []
        return self._guns.buttons(seat)

    def prompt(self) -> str:
        return self._guns.prompt() or super().prompt()

    def menu(self) -> list[Action]:
        view = self.view
        return [
            Action(f"Look at {seat.name}’s fleet", partial(self.host.peek, number))
            for number, (seat, side) in enumerate(zip(view.seats, view.public.sides, strict=True))
            if seat.people and side.placed and view.layouts[number] is None
        ]

    def show_hint(self, advice: Advice, step: int) -> None:
        if isinstance(advice.move, Fire | PatchMove):
            self._guns.show_hint(advice.move)
        elif isinstance(advice.move, Place) and self.dockyard:
            self.dockyard.suggestion = advice.move.layout
            self.dockyard.update()

    def take_key(self, event: QKeyEvent) -> bool:
        if self.dockyard:
            return self._take_placing_key(self.dockyard, event.key())
        return self._guns.take_key(event)

    def _take_placing_key(self, dockyard: Dockyard, key: int) -> bool:
        keys = {Qt.Key.Key_R: dockyard.turn, Qt.Key.Key_S: dockyard.scatter}
        action = (dict.fromkeys(ARROWS, dockyard.focus_grid) | keys).get(key)
        if action:
            with explaining(self):
                action()
        return action is not None

    def cancel(self) -> bool:
        return self.dockyard.put_back() if self.dockyard else self._guns.cancel()

    def summary(self) -> QWidget:
        fleets = BattleCanvas(self.view, QSizeF(880 if len(self.view.seats) > 2 else 760, 560))
        fleets.setAccessibleName("Where every fleet lay")
        return fleets
