"""Someone at the window, who can do more than a game's own tests need to."""

import re
from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from compendium.board_testing.driver import Driver
from compendium.engine.discovery import load_game
from compendium.kit import guard
from compendium.kit.tokens import token_name
from compendium.shell.services import telly
from compendium.shell.sheets.telly import TellyCheck
from compendium.testing import company


class Player(Driver):
    expects_faults = False

    def __init__(self, qtbot, folder):
        self.qtbot = qtbot
        super().__init__(folder)

    def relaunch(self):
        self.quit()
        self.launch()

    def sit_down(self, game_id, seats=("Mum", "Ellie"), seed=1, preset=None, **rules):
        """Start a game as the `play` command does. A seat is a name or a `Seat`."""
        game = load_game(game_id)
        seats = company(*seats) if isinstance(seats[0], str) else seats
        house = game.preset(preset).updated(rules)
        self.open(self.store.matches.start(game, seats, house, seed).id)

    @property
    def store(self):
        return self.program.store

    def drag(self, start: QPoint, end: QPoint):
        """Between two points of the window."""
        assert not self.keys_only
        handle = self.window.windowHandle()
        guard.let_pass(self.pause)
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
        for part in (0.25, 0.5, 1):
            QTest.mouseMove(handle, start + (end - start) * part)
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
        self.settle()

    @contextmanager
    def hurried(self, pause=0.2):
        """Meanwhile, each press comes this soon after the last."""
        usual, self.pause = self.pause, pause
        yield
        self.pause = usual

    def import_chosen_file(self):
        """Wait for the file to be read, and keep it. Gives all that was said of it."""
        self.wait_until(lambda: "Reading…" not in self.words())
        said = self.words()
        self.click("Keep it")
        return said

    def type(self, name, text, enter=True):
        field = self.find(name, QLineEdit)
        field.setFocus()
        field.selectAll()
        field.insert(text)
        if enter:
            self.press("Return")
        self.settle()

    def choose(self, name, option):
        box = self.find(name, QComboBox)
        self.tab_to(box) if self.keys_only else self.click(box)
        if self.keys_only:
            self.press("Space")
        box.view().setCurrentIndex(box.model().index(box.findText(option), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.settle()

    def heard(self, pattern):
        return any(re.search(pattern, text) for _, text in self.table.commentary.lines)


class Cable:
    """To a small television. The tests have one screen, so that stands in for it."""

    def __init__(self, player, monkeypatch):
        self.player, self.is_in = player, False
        monkeypatch.setattr(telly, "separate_screens", lambda own: [own] * self.is_in)

    def _move(self, *, is_in):
        self.is_in = is_in
        self.player.program.telly.disturb()
        self.player.program.telly.look()
        self.player.settle()

    def plug_in(self):
        self._move(is_in=True)

    def pull_out(self):
        self._move(is_in=False)

    def switch_on(self):
        player = self.player
        self.plug_in()
        player.click("Put the board on it")
        player.click(token_name(player.window.findChild(TellyCheck).token))
        player.program.telly.window.setWindowState(Qt.WindowState.WindowNoState)
        player.program.telly.window.resize(800, 450)
        player.settle()

    def wait(self):
        room = self.player.table.relay.broadcast.room
        self.player.wait_until(lambda: not room.running, "the telly")
