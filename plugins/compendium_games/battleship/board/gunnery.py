"""Choosing a turn's shots, or a bomb's or scout's patch: by click, by typing or by pot luck."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from compendium.engine import Chance, CompendiumError, counted
from compendium.engine.chance import new_seed
from compendium.kit.board import Action, Board
from compendium.kit.canvas import ARROWS
from compendium.kit.toast import explaining, hush
from compendium_games.battleship.board.battle import BattleCanvas
from compendium_games.battleship.board.caller import Caller, read_calls
from compendium_games.battleship.rules import patches
from compendium_games.battleship.rules.moves import Bomb, Fire, PatchMove, Scout, Shot
from compendium_games.battleship.rules.view import BattleView


class Gunnery:
    def __init__(self, board: Board[BattleView], battle: BattleCanvas) -> None:
        self._board, self._host, self._battle = board, board.host, battle
        self.caller = Caller(self._call_typed)
        self.caller.retargeted.connect(self._turn_to)
        battle.picked.connect(self._pick)

    @property
    def _view(self) -> BattleView:
        return self._board.view

    def _pick(self, key: object) -> None:
        if not isinstance(key, tuple):
            return
        seat, shot, aim = self._host.mover, Shot(*key), self._battle.aim
        if self._battle.is_small(shot.target):
            self._turn_to(shot.target)
            return
        if seat is None or self._view.is_placing:
            return
        with explaining(self._board):
            if shot in aim:
                self._aim([other for other in aim if other != shot])
            else:
                self._add(seat, [shot], fire=self._view.shots_due(seat) == 1)

    def _turn_to(self, target: int) -> None:
        self.caller.show_view(self._view, target)
        self._battle.feature(target)

    def _pot_luck(self, seat: int) -> None:
        """Fill the salvo at random, at any enemy unless one is chosen. A single shot is fired."""
        view, aim, due = self._view, self._battle.aim, self._view.shots_due(seat)
        unmarked = [
            Shot(target, square)
            for target in view.public.targets(seat)
            for square in view.open_squares(target)
            if Shot(target, square) not in aim
        ]
        barred = view.barred_shots(seat)
        unmarked = [shot for shot in unmarked if shot not in barred]
        self._battle.armed = None
        unmarked = list(Chance(new_seed()).shuffled(unmarked))
        if self.caller.is_chosen:
            unmarked.sort(key=lambda shot: shot.target != self.caller.target)
        self._add(seat, unmarked[: due - len(aim)], fire=due == 1, by_luck=True)

    def _call_typed(self) -> None:
        self._host.skip()
        seat, field = self._host.mover, self.caller.field
        if seat is None:
            return
        with explaining(self._board):
            typed = field.text()
            field.selectAll()
            again = not typed.strip() and self._battle.aim
            shots = [] if again else read_calls(typed, self._view, self.caller.target)
            self._add(seat, shots, fire=True)

    def _add(self, seat: int, shots: list[Shot], *, fire: bool, by_luck: bool = False) -> None:
        """Add to the salvo. With `fire`, it goes if that makes it whole."""
        if self._battle.armed:
            self._cover(seat, self._battle.armed, shots)
            return
        for shot in shots:
            if why := self._view.why_not_call(seat, shot):
                raise CompendiumError(why)
        aim, due = list(dict.fromkeys(self._battle.aim + shots)), self._view.shots_due(seat)
        if len(aim) > due:
            undo = " Click a marked square to take it out." * bool(self._battle.aim)
            raise CompendiumError(f"You have only {counted(due, 'shot')} this turn.{undo}")
        hush(self._board)
        self.caller.field.clear()
        (self._battle.feature if by_luck else self._turn_to)(aim[-1].target)
        if fire and len(aim) == due:
            self._host.play(seat, Fire(tuple(aim)))
        else:
            self._aim(aim)

    def _arm(self, kind: type[PatchMove] | None) -> None:
        self._battle.armed = kind
        self._aim([])

    def _cover(self, seat: int, kind: type[PatchMove], shots: list[Shot]) -> None:
        if len(shots) != 1:
            raise CompendiumError(
                f"A {kind.word} needs just the square in the middle of its patch."
            )
        if why := patches.why_not(self._view.public, self._view.house, seat, kind(shots[0])):
            raise CompendiumError(why)
        hush(self._board)
        self.caller.field.clear()
        self._host.play(seat, kind(shots[0]))

    def _patch_button(self, seat: int, kind: type[PatchMove]) -> list[Action]:
        public, house = self._view.public, self._view.house
        left, side = patches.left(public, house, seat, kind), public.sides[seat]
        # One that has been used up keeps its place.
        if not (left or (side.bombs if kind is Bomb else side.scouts)):
            return []
        if self._battle.armed is kind:
            return [Action(f"No {kind.word}", partial(self._arm, None))]
        why_not = patches.why_not_now(public, house, seat, kind)
        return [Action(f"{kind.word.capitalize()} ({left})", partial(self._arm, kind), why_not)]

    def _aim(self, aim: list[Shot]) -> None:
        self._battle.take_aim(aim)
        self._host.sound("tick")
        self._board.changed.emit()

    def _fire(self, seat: int) -> None:
        """The main button fires at whatever is typed, marked or has the focus."""
        due = 1 if self._battle.armed else self._view.shots_due(seat)
        focused = self._battle.focused
        if self.caller.field.text().strip():
            self._call_typed()
        elif len(self._battle.aim) == due:
            self._add(seat, [], fire=True)
        elif due == 1 and focused:
            self._pick(focused.key)
        else:
            more = counted(
                due - len(self._battle.aim), "more square" if self._battle.aim else "square"
            )
            raise CompendiumError(f"First choose {more} on an enemy’s grid: click, or type.")

    def focus_target(self) -> None:
        """Bring the keyboard to a grid that can be fired at, by the mover's last shot there."""
        seat, focused = self._host.mover, self._battle.focused
        assert seat is not None
        targets = self._view.public.targets(seat)
        if targets and not (
            focused and isinstance(focused.key, tuple) and focused.key[0] in targets
        ):
            target = self.caller.target if self.caller.target in targets else targets[0]
            own = [a for a in self._view.public.sides[target].answers if a.by == seat]
            self._battle.focus_spot((target, own[-1].squares[-1] if own else 0))

    # What the board asks

    def buttons(self, seat: int) -> list[Action]:
        label = "Fire" if self._view.shots_due(seat) == 1 else "Fire the salvo"
        if self._battle.armed:
            label = "Drop the bomb" if self._battle.armed is Bomb else "Send the scout"
        fire = Action(label, partial(self._fire, seat), top=True)
        others = [*self._patch_button(seat, Bomb), *self._patch_button(seat, Scout)]
        peek = Action("My fleet" if others else "Look at my fleet", partial(self._host.peek, seat))
        luck = Action("Pot luck", partial(self._pot_luck, seat))
        return [fire, *others, luck] if self._view.seat == seat else [fire, *others, luck, peek]

    def prompt(self) -> str | None:
        """Only while something is being lined up."""
        seat, marked = self._view.public.mover, len(self._battle.aim)
        if seat is None or not (marked or self._battle.armed):
            return None
        name, left = self._view.seats[seat].name, self._view.shots_due(seat) - marked
        if kind := self._battle.armed:
            return f"{name}, choose the middle of the patch to {kind.word}."
        return f"{name}, choose {left} more." if left else f"{name}, fire when ready."

    def show_hint(self, move: Fire | PatchMove) -> None:
        shots = move.shots if isinstance(move, Fire) else (move.at,)
        kind = None if isinstance(move, Fire) else type(move)
        self._turn_to(shots[0].target)
        if kind is not self._battle.armed:
            self._arm(kind)
        self._battle.hinted = shots
        self._battle.update()

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() in ARROWS:
            self.focus_target()
            return True
        if event.text().isalpha():
            self.caller.field.setFocus()
            self.caller.field.insert(event.text())
            return True
        return False

    def cancel(self) -> bool:
        begun = bool(self._battle.aim or self._battle.armed or self.caller.field.text())
        if begun:
            self.caller.field.clear()
            self._arm(None)
        return begun
