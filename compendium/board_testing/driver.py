"""Drives the window as a person does: by what controls are called, with clicks and keys."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from compendium.engine.match import Match
from compendium.kit import guard
from compendium.kit.canvas import ARROWS, Canvas, Spot
from compendium.kit.motion import Cue
from compendium.shell.program import Program
from compendium.shell.screens.table.curtain import Curtain
from compendium.shell.screens.table.screen import TableScreen
from compendium.shell.services.display import Preferences

PATIENCE = 120
"""Seconds. It only keeps a test that has gone wrong from waiting for ever."""
_LEFT = Qt.MouseButton.LeftButton


def _first_arrow(canvas: Canvas, start: Spot, goal: Spot) -> Qt.Key:
    """The first key on a way from one square to another, trying the nearest squares first."""

    def distance(spot: Spot) -> float:
        return (spot.area.center() - goal.area.center()).manhattanLength()

    firsts, queue = {start: 0}, [start]
    while goal not in firsts:
        assert queue, f"The arrow keys cannot reach {goal.accessibleName()!r}"
        queue.sort(key=distance)
        spot = queue.pop(0)
        for key in ARROWS:
            if (beside := canvas.neighbour(spot, key)) and beside not in firsts:
                firsts[beside] = firsts[spot] or key
                queue.append(beside)
    return Qt.Key(firsts[goal])


class Driver:
    keys_only = False
    """Then `click` goes by Tab, the arrow keys and Enter, and the mouse is never touched."""

    pause = 2.0
    """Seconds that are taken to pass before each press. Someone unhurried takes two."""

    stops_at_cues = False
    """Otherwise each is answered at once, so that one press makes one move."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.launch()
        self.program.display.prefer(Preferences(motion=False, volume=0))

    def launch(self) -> None:
        self.program = Program(self.folder)
        self.window = self.program.window
        self.program.shelf()
        self.window.show()
        self.settle()

    def quit(self) -> None:
        self.window.close()
        self.window.deleteLater()
        self.settle()

    def open(self, match_id: int) -> None:
        self.program.carry_on(match_id)
        self.settle()

    # Looking

    @property
    def table(self) -> TableScreen:
        """Or whichever screen is showing instead."""
        return self.window.current  # type: ignore[return-value]

    @property
    def match(self) -> Match:
        return self.table.conductor.match

    @property
    def curtain(self) -> Curtain:
        return self.table.prompter.curtain

    @property
    def cue(self) -> Cue | None:
        return self.table.conductor.cue if isinstance(self.window.current, TableScreen) else None

    def usable(self, kind: type[QWidget] = QWidget) -> list[QWidget]:
        return [w for w in self.window.findChildren(kind) if w.isVisible() and w.isEnabled()]

    def find(self, name: str, kind: type[QWidget] = QAbstractButton) -> QWidget:
        """The control of that name, or else the last whose name begins so."""
        usable = self.usable(kind)
        found = [w for w in usable if w.accessibleName() == name]
        found = found or [w for w in usable if w.accessibleName().startswith(name)]
        assert found, f"No {name!r} among {[w.accessibleName() for w in usable]}"
        return found[-1]

    def can_see(self, name: str) -> bool:
        return any(w.accessibleName().startswith(name) for w in self.usable(QAbstractButton))

    def words(self) -> str:
        """All the text in sight, outside the board and the commentary."""
        labels = self.window.findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    # Pressing

    def click(self, control: str | QWidget, button: Qt.MouseButton = _LEFT) -> None:
        """Click the window where the control is, so that anything in the way gets the click."""
        widget = self.find(control) if isinstance(control, str) else control
        if self.keys_only:
            self.tab_to(widget)
            self.press("Return")
            return
        for area in self.usable(QScrollArea):
            if isinstance(area, QScrollArea) and area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        self.click_at(widget.mapTo(self.window, widget.rect().center()), button)

    def tab_to(self, widget: QWidget) -> None:
        """Reach a control by Tab, and then a board's square by the arrow keys."""
        canvas = widget.parentWidget()
        for _ in range(400):
            focus, key = self.window.focusWidget(), Qt.Key.Key_Tab
            if focus is widget:
                return
            if isinstance(widget, Spot) and isinstance(focus, Spot) and focus.parent() is canvas:
                assert isinstance(canvas, Canvas)
                key = _first_arrow(canvas, focus, widget)
            QTest.keyClick(self.window.windowHandle(), key)
        raise AssertionError(f"The keyboard cannot reach {widget.accessibleName()!r}")

    def click_at(self, point: QPoint, button: Qt.MouseButton = _LEFT) -> None:
        assert not self.keys_only
        guard.let_pass(self.pause)
        QTest.mouseClick(self.window.windowHandle(), button, pos=point)
        self.settle()

    def press(
        self, key: str, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    ) -> None:
        guard.let_pass(self.pause)
        QTest.keyClick(self.window.windowHandle(), getattr(Qt.Key, f"Key_{key}"), modifier)
        self.settle()

    def lift_curtain(self) -> None:
        """Come to the screen, if someone is being asked to."""
        if self.curtain.isVisible():
            self.click(self.curtain.main)

    # Waiting

    def settle(self) -> None:
        for _ in range(3):
            QApplication.processEvents()
            while self.cue and not self.stops_at_cues:
                self.table.conductor.go_on()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, ready: Callable[[], object], what: str = "it") -> None:
        give_up = time.monotonic() + PATIENCE
        while not ready():
            assert time.monotonic() < give_up, f"Waited in vain for {what}"
            # Unlike `QTest.qWait`, this lets the computer's thread run.
            loop = QEventLoop()
            QTimer.singleShot(10, loop.quit)
            loop.exec()
        self.settle()

    @property
    def awaits_a_person(self) -> bool:
        """Or the game is over."""
        turn, conductor = self.match.turn, self.table.conductor
        theirs = turn is None or not self.match.seats[turn.seat].is_computer
        if conductor.cue:
            self.settle()
            return self.stops_at_cues
        return (theirs or conductor.secrecy.stops_play) and not conductor.acting

    def wait_for_a_person(self) -> None:
        self.wait_until(lambda: self.awaits_a_person, "a person’s turn")

    def wait_for_the_result(self) -> None:
        self.wait_until(lambda: self.can_see("Play again"), "the result")
