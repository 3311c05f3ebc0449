"""Shakes the real window with seeded random clicks and keys, and says if anything comes loose.

The tests run it briefly, and `benchmarks/shake.py` for a long time.
"""

import logging
import sys
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

from compendium.engine import Chance, CompendiumError, Game
from compendium.engine.seats import computer_seat
from compendium.kit import guard, theme
from compendium.kit.canvas import Spot
from compendium.shell.program import Program
from compendium.shell.screens.table.screen import TableScreen
from compendium.shell.services.display import Preferences
from compendium.shell.services.thinking import CHORES, COMPUTER
from compendium.store.checking import check
from compendium.testing import company, random_house

KEYS = [
    "Space",
    "Space",
    "Return",
    "Return",
    "Escape",
    "Tab",
    "Tab",
    "Left",
    "Right",
    "Up",
    "Down",
    "Backspace",
    "A",
    "E",
    "S",
    "R",
    "1",
    "3",
]
TEXTS = ("Ellie", "Łucja <b>", "", "7", "250", "B4", "-1", "x" * 70)
SIZES = ((1366, 700), (1024, 600), (1920, 1080))
MOST_STEPS_AWAY = 20
LEFT_ALONE = ("Print…", "What does this do?", "Full screen", "Spoken", "Volume", "Check every")
"""These reach outside the window, to a printer, a speaker or other processes."""


class Shaker(logging.Handler):
    def __init__(self, folder: Path, game: Game, seed: int) -> None:
        super().__init__(logging.ERROR)
        self.folder, self.game, self.chance = folder, game, Chance(seed)
        self.faults: list[str] = []
        self.latest: deque[str] = deque(maxlen=12)
        self.seen: Counter[str] = Counter()
        """Steps on each kind of screen."""

    def emit(self, record: logging.LogRecord) -> None:
        self.faults.append(self.format(record))

    def run(self, steps: int) -> list[str]:
        """Gives the faults found, and the steps that led to the first."""
        with self._window():
            away = 0
            for step in range(steps):
                away = 0 if isinstance(self.program.screen, TableScreen) else away + 1
                if step % 60 == 0 or away > MOST_STEPS_AWAY:
                    self._sit_down()
                self._step()
                self._inspect()
                if self.faults:
                    return [*self.faults, *self.latest]
        return check(self.folder).damage

    @contextmanager
    def _window(self) -> Iterator[None]:
        with ExitStack() as stack:
            self.program = program = Program(self.folder)
            self.window = program.window
            for name, value in {
                "compendium.shell.program.new_seed": lambda: self.chance.below(10**9),
                "compendium.shell.screens.table.conductor.COMPUTER_PAUSE": 0,
                "PySide6.QtWidgets.QFileDialog.getOpenFileName": lambda *_: ("", ""),
                "PySide6.QtWidgets.QFileDialog.getSaveFileName": lambda *_: ("", ""),
            }.items():
                stack.enter_context(patch(name, value))
            stack.enter_context(
                patch.object(sys, "excepthook", lambda _, error, __: program.reporter.report(error))
            )
            logging.getLogger().addHandler(self)
            stack.callback(logging.getLogger().removeHandler, self)
            program.shelf()
            self.window.show()
            stack.callback(self._close)
            yield

    def _close(self) -> None:
        self.program.shelf()
        self.window.suit(1, readable_face=False)
        theme.use_high_contrast(self.window, False)
        self.window.close()
        self.window.deleteLater()
        self._settle()

    def _sit_down(self) -> None:
        """Carry on, or else start a game under random rules, some way in."""
        chance, game, matches = self.chance, self.game, self.program.store.matches
        size = chance.pick([100, 100, 100, 200])
        self.program.display.prefer(Preferences("quick", bool(chance.below(2)), 0, text_size=size))
        about = game.description
        count = min(about.max_players, about.min_players + chance.below(3))
        seats = list(company("Mum", "Ellie", "Gran+Tom", "Dad")[:count])
        if chance.below(2):
            seats[-1] = computer_seat("random", seats[:-1])
        house = random_house(game, count, chance)
        if (kind := house.writable()) and chance.below(2):
            house = house.updated({kind.key: kind.sample(chance)})
        match = matches.start(game, seats, house, chance.below(10**9))
        with self.program.store.db.writing():
            for _ in range(chance.pick([0, 5, 40, 200])):
                if match.turn:
                    match.play(match.turn.seat, match.thinker(game.levels["random"], 0.05)().move)
        self.latest.append(f"sit down at match {match.id}, under {match.house.changed()}")
        self.program.carry_on(match.id)
        self._settle()

    def _step(self) -> None:
        chance = self.chance
        self.seen[type(self.program.screen).__name__] += 1
        guard.let_pass(chance.pick([0.1, 0.7, 2, 2, 2]))
        if popup := QApplication.activePopupWidget():
            for key in chance.pick([["Down", "Return"], ["Escape"]]):
                QTest.keyClick(popup.focusWidget() or popup, getattr(Qt.Key, f"Key_{key}"))
        else:
            deeds = {self._click_control: 20, self._press: 12, self._click_anywhere: 4}
            deeds |= {self._play_well: 5, self._drag: 2, self._type: 2, self._resize: 1}
            chance.pick([deed for deed, weight in deeds.items() for _ in range(weight)])()
        self._settle()

    def _settle(self) -> None:
        for worker in (COMPUTER, CHORES):
            worker.submit(int).result()
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _usable(self, *kinds: type[QWidget]) -> list[QWidget]:
        widgets = self.window.findChildren(QWidget)
        return [w for w in widgets if isinstance(w, kinds) and w.isVisible() and w.isEnabled()]

    def _is_left_alone(self, widget: QWidget | None) -> bool:
        words = [widget.accessibleName(), widget.property("text") or ""] if widget else []
        return any(word.startswith(LEFT_ALONE) for word in words)

    def _click_control(self) -> None:
        controls = self._usable(QAbstractButton, QComboBox)
        # A board has hundreds of squares, which would leave the buttons no chance.
        buttons = [control for control in controls if not isinstance(control, Spot)]
        control = self.chance.pick(buttons if self.chance.below(3) else controls)
        self._click(control.mapTo(self.window, control.rect().center()))

    def _anywhere(self) -> QPoint:
        size = self.window.size()
        return QPoint(self.chance.below(size.width()), self.chance.below(size.height()))

    def _click_anywhere(self) -> None:
        self._click(self._anywhere())

    def _click(self, spot: QPoint) -> None:
        for _ in range(self.chance.pick([1, 1, 1, 2])):
            under = self.window.childAt(spot)
            if self.window.rect().contains(spot) and not self._is_left_alone(under):
                self.latest.append(f"click {spot.toTuple()}: {under and under.accessibleName()}")
                QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)

    def _drag(self) -> None:
        start, end, handle = self._anywhere(), self._anywhere(), self.window.windowHandle()
        if not self._is_left_alone(self.window.childAt(start)):
            self.latest.append(f"drag {start.toTuple()} to {end.toTuple()}")
            QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
            QTest.mouseMove(handle, end)
            QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)

    def _press(self) -> None:
        key = self.chance.pick(KEYS)
        key = "Tab" if self._is_left_alone(self.window.focusWidget()) else key
        self.latest.append(f"press {key}")
        QTest.keyClick(self.window.windowHandle(), getattr(Qt.Key, f"Key_{key}"))

    def _type(self) -> None:
        for field in self.chance.shuffled(self._usable(QLineEdit))[:1]:
            assert isinstance(field, QLineEdit)
            if not self._is_left_alone(field):
                self.latest.append(f"type in {field.accessibleName()}")
                field.setFocus()
                field.selectAll()
                field.insert(self.chance.pick(TEXTS))

    def _resize(self) -> None:
        self.latest.append("resize")
        self.window.resize(*self.chance.pick(SIZES))

    def _play_well(self) -> None:
        """Chance alone would seldom lay a word or hide a fleet."""
        table = self.program.screen
        if not isinstance(table, TableScreen) or not table.board.isEnabled():
            self.latest.append("press Escape")
            QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_Escape)
            return
        table.conductor.skip()
        if table.conductor.secrecy.awaited is not None:
            table.conductor.lift_curtain()
        match = table.conductor.match
        if (seat := table.host.mover) is not None:
            move = match.thinker(match.game.levels["random"], 0.05)().move
            self.latest.append(f"play {move}")
            try:
                table.conductor.play(seat, move)
            except CompendiumError as error:
                self.faults.append(f"The mover's own move was refused: {error}")

    def _inspect(self) -> None:
        if not self._usable(QAbstractButton):
            self.faults.append("There is nothing left to press")
        table = self.program.screen
        if isinstance(table, TableScreen):
            allowed = table.conductor.secrecy.viewer
            if table.board.view.seat not in (None, allowed) or table.viewpoint.seat != allowed:
                self.faults.append("A seat's secrets are showing with the curtain down")
            stored = self.program.store.matches.get(table.conductor.match.id)
            if stored and stored.summary.moves != table.conductor.match.position.moves:
                self.faults.append("A move that was shown is not saved")
