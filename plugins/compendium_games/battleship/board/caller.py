"""Calling shots by typing them: 'B4', 'B4 C5 D6', or with several enemies, 'Ellie B4'."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.kit.buttons import Button, Look
from compendium.kit.canvas import ARROWS
from compendium.kit.fields import TextField
from compendium.kit.large_print import is_large
from compendium.kit.layout import keeping_focus, row
from compendium_games.battleship.rules.moves import Shot
from compendium_games.battleship.rules.view import BattleView

_CALL = re.compile(r"(.*?)[\s,]*([a-z]) ?([0-9]+)[\s,.]*", re.IGNORECASE)


def read_calls(text: str, view: BattleView, target: int) -> list[Shot]:
    """A name, or the start of one, changes the target for the squares after it."""
    grid, rest = view.house.sea.grid, text.strip()
    shots: list[Shot] = []
    while rest or not shots:
        call = _CALL.match(rest)
        if call is None:
            raise CompendiumError("Type a letter and then a number, like B4.")
        if name := call[1].casefold().removesuffix("'s").removesuffix("’s"):
            named = [n for n, seat in enumerate(view.seats) if seat.name.casefold() == name]
            named = named or [
                n for n, s in enumerate(view.seats) if s.name.casefold().startswith(name)
            ]
            if len(named) != 1:
                raise CompendiumError(f"“{text.strip()[:24]}” is not a square. Type one like B4.")
            target = named[0]
        square = grid.named(call[2] + call[3])
        if square is None:
            span = f"A1 to {grid.name(grid.squares[-1])}"
            raise CompendiumError(
                f"There is no {call[2].upper()}{call[3][:4]}. Call one of {span}."
            )
        shots.append(Shot(target, square))
        rest = rest[call.end() :]
    return shots


class _Field(TextField):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While it is empty, the table's own keys keep their meanings."""
        keys = QKeySequence.StandardKey
        of_table = event.key() in (Qt.Key.Key_Space, *ARROWS)
        if not self.text() and (of_table or event.matches(keys.Undo) or event.matches(keys.Redo)):
            event.ignore()
        else:
            super().keyPressEvent(event)


class Caller(QWidget):
    retargeted = Signal(int)
    """The token beside the box was pressed, for this enemy."""

    def __init__(self, submit: Callable[[], object]) -> None:
        super().__init__()
        self.field = _Field("Call a square").enlarge()
        self.field.setMaxLength(160)
        self.field.returnPressed.connect(submit)
        self._asks = "", ""
        """What the empty box says: usually, and in large print."""
        self.target = 0
        """Whom a typed shot is for, unless it says."""
        self.is_chosen = False
        """Whether the mover picked that enemy."""
        self._chosen: dict[int, int] = {}
        """Each seat's own choice, so that nobody inherits the last player's enemy."""
        self._token = row(gap=0)
        self.setLayout(row(gap=0).add(self.field, grow=1).add(self._token))
        self.hide()

    def rescale(self) -> None:
        self.field.setPlaceholderText(self._asks[is_large()])

    def show_view(self, view: BattleView, target: int | None = None) -> None:
        mover = view.public.mover
        if mover is None or view.is_placing or view.seats[mover].is_computer:
            return
        targets = view.public.targets(mover)
        if target is not None and target in targets:
            self._chosen[mover] = target
        self.is_chosen = self._chosen.get(mover) in targets
        to_the_left = min(targets, key=lambda seat: (seat - mover) % len(view.seats))
        self.target = self._chosen[mover] if self.is_chosen else to_the_left
        seat, several = view.seats[self.target], len(targets) > 1
        due = view.shots_due(mover)
        squares, like = ("a square", "B4") if due == 1 else (f"{due} squares", "B4 C6")
        more = f" of {seat.name}’s" if several else f", like {like}"
        self._asks = f"Type {squares}{more}", f"Type {squares}" if due == 1 else squares
        self.rescale()
        following = targets[(targets.index(self.target) + 1) % len(targets)]
        with keeping_focus(self):
            self._token.refill()
            if several:
                change = partial(self.retargeted.emit, following)
                name = "Change whom typed shots are for"
                self._token.add(Button("", change, Look.CHIP, token=seat.token, name=name))
