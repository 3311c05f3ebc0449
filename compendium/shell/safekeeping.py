"""Backing up, restoring and checking from the window, and rescue from a damaged database."""

import logging
import time
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from compendium.engine import CompendiumError
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.surfaces import Scroll, Slip
from compendium.kit.text import Label, Line, group_label
from compendium.kit.toast import explaining, say
from compendium.shell.files import file_to_open, file_to_save
from compendium.shell.save_card import when
from compendium.shell.screen import Screen
from compendium.shell.sheet import Sheet, ask_twice
from compendium.shell.table.thinking import CHORES, Thought
from compendium.store import checking
from compendium.store.backups import AUTOMATIC, Backups
from compendium.store.database import Damaged

if TYPE_CHECKING:
    from compendium.shell.window import Window

log = logging.getLogger(__name__)

MINUTES_BETWEEN_BACKUPS = 30


def _made(backup: Path) -> str:
    return when(datetime.fromtimestamp(backup.stat().st_mtime), datetime.now())


def restore(window: "Window", backup: Path) -> None:
    window.close_store()
    Backups(window.folder).restore(backup)
    window.show_shelf()
    say(window, "The backup is restored. What it replaced has been kept.")


class Keeper(QObject):
    """Makes a backup in the background, now and then, if there has been play since the last."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._backups = window, Backups(window.folder)
        self.work = Thought(self, CHORES)
        timer = QTimer(self, interval=60_000)
        timer.timeout.connect(self.look)
        timer.start()

    def look(self) -> None:
        last = max((path.stat().st_mtime for path in self._backups.all(AUTOMATIC)), default=0)
        try:
            played = self._window.store.matches.last_played()
        except CompendiumError:
            return
        if played and played > last and time.time() > last + 60 * MINUTES_BETWEEN_BACKUPS:
            self.work.ask(self._backups.rotate, self._done)

    def _done(self, made: Future[Path]) -> None:
        if error := made.exception():
            log.warning("No automatic backup was made", exc_info=error)
        if isinstance(error, Damaged):
            say(self._window, "The saved games’ file is damaged. Go to Saved games, then Backups.")


def offer_rescue(screen: Screen, error: CompendiumError | None) -> None:
    """If the database is damaged, or has lost every match though there is a backup."""
    app, backups = screen.app, Backups(screen.app.folder)
    if isinstance(error, Damaged):
        RescueSheet(screen, "The saved games’ file is damaged", backups.newest_sound()).open()
    elif error is None and app.store.matches.last_played() is None:
        backup = None if app.store.settings.get("started_afresh", bool) else backups.newest_sound()
        if backup:
            RescueSheet(screen, "The saved games have gone", backup).open()


class RescueSheet(Sheet):
    def __init__(self, screen: Screen, trouble: str, backup: Path | None) -> None:
        super().__init__(screen, trouble, 680)
        self._window = screen.app
        words = "Nothing is thrown away: whatever is there now is set aside, in the same folder. "
        words += (
            f"The newest good backup was made: {_made(backup)}."
            if backup
            else "There is no good backup."
        )
        buttons = row()
        if backup:
            buttons.add(
                Button("Bring the backup back", partial(restore, screen.app, backup), Look.MAIN),
                grow=3,
            )
        buttons.add(Button("Start afresh", self._start_afresh, height=54), grow=2)
        self.body.add(Label(words, theme.Type(18)), buttons)

    def _start_afresh(self) -> None:
        self._window.close_store()
        Backups(self._window.folder).set_aside()
        self._window.store.settings.put("started_afresh", True)
        self._window.show_shelf()


class BackupsSheet(Sheet):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, "Backups", 760, tall=True)
        self._owner, self._backups = screen, Backups(screen.app.folder)
        self._work = Thought(self, CHORES)
        self._verdict = Label("", theme.STRONG)
        buttons = row(
            Button("Save a backup…", self._save),
            Button("Restore from a file…", self._choose),
            Button("Check every game", self._check),
        )
        slips = [self._slip(path) for path in self._backups.all()]
        none = Label(
            "The first is made soon after your first game begins.", theme.ASIDE, theme.SEPIA
        )
        page = column(
            self._verdict, group_label("Made by themselves"), *slips, *[none] * (not slips), STRETCH
        )
        self.body.add(buttons).add(Scroll(page, "Backups"), grow=1)

    def _slip(self, path: Path) -> Slip:
        words = _made(path) + ("" if AUTOMATIC in path.name else ", just before a restore")
        back = Button("Go back to this", partial(self._restore, path), name=f"Go back to {words}")
        return Slip(row(margins=(14, 3, 4, 3)).add(Line(words, theme.STRONG), grow=1).add(back))

    def _save(self) -> None:
        if path := file_to_save(self, f"Parlour Compendium {datetime.now():%Y %m %d}", [".sqlite"]):
            self._backups.save_as(path)
            say(self, f"Saved as {path.name}.")

    def _choose(self) -> None:
        if path := file_to_open(self, "Backups", [".sqlite"]):
            self._restore(path)

    def _restore(self, path: Path) -> None:
        question = "Every game goes back to how it was then. What is here now is backed up first."
        ask_twice(self._owner, question, "Restore it", partial(restore, self._owner.app, path))

    def _check(self) -> None:
        self._verdict.setText("Checking…")
        self._work.ask(partial(checking.check, self._owner.app.folder), self._checked)

    def _checked(self, health: Future[checking.Health]) -> None:
        self._verdict.clear()
        with explaining(self):
            self._verdict.setText(health.result().in_words())
