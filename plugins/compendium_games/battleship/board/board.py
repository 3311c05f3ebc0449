"""Battleship at the table: the dockyard while a person hides their fleet, and else the battle."""

import random
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Advice, CompendiumError, Event, counted
from compendium.kit.board import Action, Board, Host
from compendium.kit.canvas import ARROWS
from compendium.kit.layout import column, discard
from compendium.kit.loupe import Loupe
from compendium.kit.motion import Motion
from compendium.kit.toast import explaining, hush
from compendium_games.battleship.board.acting import act
from compendium_games.battleship.board.battle import BattleCanvas
from compendium_games.battleship.board.caller import Caller, read_calls
from compendium_games.battleship.board.dockyard import Dockyard
from compendium_games.battleship.board.draft import Draft
from compendium_games.battleship.rules import patches
from compendium_games.battleship.rules.moves import Bomb, Fire, PatchMove, Place, Scout, Shot
from compendium_games.battleship.rules.view import BattleView

DESIGN = QSizeF(980, 640)


class BattleshipBoard(Board[BattleView]):
    side_width = 356

    def __init__(self, host: Host, view: BattleView) -> None:
        super().__init__(host, view)
        self.battle = BattleCanvas(view, DESIGN)
        self.battle.picked.connect(self._pick)
        self.dockyard: Dockyard | None = None
        """It holds secrets, so it exists only while their owner is at the screen."""
        self.hand = self._caller = Caller(self._call_typed)
        self._caller.retargeted.connect(self._turn_to)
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
            self._focus_target()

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

    # Firing

    def _pick(self, key: object) -> None:
        if not isinstance(key, tuple):
            return
        seat, shot, aim = self.host.mover, Shot(*key), self.battle.aim
        if self.battle.is_small(shot.target):
            self._turn_to(shot.target)
            return
        if seat is None or self.view.is_placing:
            return
        with explaining(self):
            if shot in aim:
                self._aim([other for other in aim if other != shot])
            else:
                self._add(seat, [shot], fire=self.view.shots_due(seat) == 1)

    def _turn_to(self, target: int) -> None:
        self._caller.show_view(self.view, target)
        self.battle.feature(target)

    def _pot_luck(self, seat: int) -> None:
        """Fill the salvo at random, at any enemy unless one is chosen. A single shot is fired."""
        view, aim, due = self.view, self.battle.aim, self.view.shots_due(seat)
        unmarked = [
            Shot(target, square)
            for target in view.public.targets(seat)
            for square in view.open_squares(target)
            if Shot(target, square) not in aim
        ]
        barred = view.barred_shots(seat)
        unmarked = [shot for shot in unmarked if shot not in barred]
        self.battle.armed = None
        random.shuffle(unmarked)
        if self._caller.is_chosen:
            unmarked.sort(key=lambda shot: shot.target != self._caller.target)
        self._add(seat, unmarked[: due - len(aim)], fire=due == 1, by_luck=True)

    def _call_typed(self) -> None:
        self.host.skip()
        seat, field = self.host.mover, self._caller.field
        if seat is None:
            return
        with explaining(self):
            typed = field.text()
            field.selectAll()
            again = not typed.strip() and self.battle.aim
            shots = [] if again else read_calls(typed, self.view, self._caller.target)
            self._add(seat, shots, fire=True)

    def _add(self, seat: int, shots: list[Shot], *, fire: bool, by_luck: bool = False) -> None:
        """Add to the salvo. With `fire`, it goes if that makes it whole."""
        if self.battle.armed:
            self._cover(seat, self.battle.armed, shots)
            return
        for shot in shots:
            if why := self.view.why_not_call(seat, shot):
                raise CompendiumError(why)
        aim, due = list(dict.fromkeys(self.battle.aim + shots)), self.view.shots_due(seat)
        if len(aim) > due:
            undo = " Click a marked square to take it out." * bool(self.battle.aim)
            raise CompendiumError(f"You have only {counted(due, 'shot')} this turn.{undo}")
        hush(self)
        self._caller.field.clear()
        (self.battle.feature if by_luck else self._turn_to)(aim[-1].target)
        if fire and len(aim) == due:
            self.host.play(seat, Fire(tuple(aim)))
        else:
            self._aim(aim)

    def _arm(self, kind: type[PatchMove] | None) -> None:
        self.battle.armed = kind
        self._aim([])

    def _cover(self, seat: int, kind: type[PatchMove], shots: list[Shot]) -> None:
        if len(shots) != 1:
            raise CompendiumError(
                f"A {kind.word} needs just the square in the middle of its patch."
            )
        if why := patches.why_not(self.view.public, self.view.house, seat, kind(shots[0])):
            raise CompendiumError(why)
        hush(self)
        self._caller.field.clear()
        self.host.play(seat, kind(shots[0]))

    def _patch_button(self, seat: int, kind: type[PatchMove]) -> list[Action]:
        public, house = self.view.public, self.view.house
        left, side = patches.left(public, house, seat, kind), public.sides[seat]
        # One that has been used up keeps its place.
        if not (left or (side.bombs if kind is Bomb else side.scouts)):
            return []
        if self.battle.armed is kind:
            return [Action(f"No {kind.word}", partial(self._arm, None))]
        why_not = patches.why_not_now(public, house, seat, kind)
        return [Action(f"{kind.word.capitalize()} ({left})", partial(self._arm, kind), why_not)]

    def _aim(self, aim: list[Shot]) -> None:
        self.battle.take_aim(aim)
        self.host.sound("tick")
        self.changed.emit()

    def _fire(self, seat: int) -> None:
        """The main button fires at whatever is typed, marked or has the focus."""
        due = 1 if self.battle.armed else self.view.shots_due(seat)
        focused = self.battle.focused
        if self._caller.field.text().strip():
            self._call_typed()
        elif len(self.battle.aim) == due:
            self._add(seat, [], fire=True)
        elif due == 1 and focused:
            self._pick(focused.key)
        else:
            more = counted(
                due - len(self.battle.aim), "more square" if self.battle.aim else "square"
            )
            raise CompendiumError(f"First choose {more} on an enemy’s grid: click, or type.")

    def _focus_target(self) -> None:
        """Bring the keyboard to a grid that can be fired at, by the mover's last shot there."""
        seat, focused = self.host.mover, self.battle.focused
        assert seat is not None
        targets = self.view.public.targets(seat)
        if targets and not (
            focused and isinstance(focused.key, tuple) and focused.key[0] in targets
        ):
            target = self._caller.target if self._caller.target in targets else targets[0]
            own = [a for a in self.view.public.sides[target].answers if a.by == seat]
            self.battle.focus_spot((target, own[-1].squares[-1] if own else 0))

    # What the table asks

    def buttons(self, seat: int) -> list[Action]:
        if self.view.is_placing:
            return self._placing_buttons(seat, self.dockyard) if self.dockyard else []
        label = "Fire" if self.view.shots_due(seat) == 1 else "Fire the salvo"
        if self.battle.armed:
            label = "Drop the bomb" if self.battle.armed is Bomb else "Send the scout"
        fire = Action(label, partial(self._fire, seat), top=True)
        others = [*self._patch_button(seat, Bomb), *self._patch_button(seat, Scout)]
        peek = Action("My fleet" if others else "Look at my fleet", partial(self.host.peek, seat))
        luck = Action("Pot luck", partial(self._pot_luck, seat))
        return [fire, *others, luck] if self.view.seat == seat else [fire, *others, luck, peek]

    def prompt(self) -> str:
        seat, marked = self.view.public.mover, len(self.battle.aim)
        if seat is not None and (kind := self.battle.armed):
            return f"{self.view.seats[seat].name}, choose the middle of the patch to {kind.word}."
        if seat is None or not marked:
            return super().prompt()
        name, left = self.view.seats[seat].name, self.view.shots_due(seat) - marked
        return f"{name}, choose {left} more." if left else f"{name}, fire when ready."

    def menu(self) -> list[Action]:
        view = self.view
        return [
            Action(f"Look at {seat.name}’s fleet", partial(self.host.peek, number))
            for number, (seat, side) in enumerate(zip(view.seats, view.public.sides, strict=True))
            if seat.people and side.placed and view.layouts[number] is None
        ]

    def show_hint(self, advice: Advice, step: int) -> None:
        if isinstance(advice.move, Fire):
            self._turn_to(advice.move.shots[0].target)
            if self.battle.armed:
                self._arm(None)
            self.battle.hinted = advice.move.shots
            self.battle.update()
        elif isinstance(advice.move, PatchMove):
            self._turn_to(advice.move.at.target)
            self.battle.hinted = (advice.move.at,)
            self._arm(type(advice.move))
        elif isinstance(advice.move, Place) and self.dockyard:
            self.dockyard.suggestion = advice.move.layout
            self.dockyard.update()

    def take_key(self, event: QKeyEvent) -> bool:
        if self.dockyard:
            return self._take_placing_key(self.dockyard, event.key())
        if event.key() in ARROWS:
            self._focus_target()
            return True
        if event.text().isalpha():
            self._caller.field.setFocus()
            self._caller.field.insert(event.text())
            return True
        return False

    def _take_placing_key(self, dockyard: Dockyard, key: int) -> bool:
        keys = {Qt.Key.Key_R: dockyard.turn, Qt.Key.Key_S: dockyard.scatter}
        action = (dict.fromkeys(ARROWS, dockyard.focus_grid) | keys).get(key)
        if action:
            with explaining(self):
                action()
        return action is not None

    def cancel(self) -> bool:
        if self.dockyard:
            return self.dockyard.put_back()
        begun = bool(self.battle.aim or self.battle.armed or self._caller.field.text())
        if begun:
            self._caller.field.clear()
            self._arm(None)
        return begun

    def summary(self) -> QWidget:
        fleets = BattleCanvas(self.view, QSizeF(880 if len(self.view.seats) > 2 else 760, 560))
        fleets.setAccessibleName("Where every fleet lay")
        return fleets
