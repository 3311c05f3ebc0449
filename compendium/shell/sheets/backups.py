"""Backing up, restoring and checking from the window, and rescue from a damaged database."""

from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from compendium.engine import listed
from compendium.kit import guard, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.surfaces import Scroll, Slip
from compendium.kit.text import Label, Line, Prose, group_label
from compendium.kit.toast import explaining, say
from compendium.shell.parts.files import file_to_open, file_to_save
from compendium.shell.parts.save_card import when
from compendium.shell.parts.sheet import Sheet, ask_twice
from compendium.shell.services.routes import Routes
from compendium.shell.services.storage import Storage
from compendium.shell.services.thinking import CHORES, Thought
from compendium.store import checking, moving
from compendium.store.backups import REPLACED, Backups, made_at
from compendium.store.parcels import SUFFIX
from compendium.store.rescue import Rescue
from compendium.store.store import Store


def _made(backup: Path) -> str:
    return when(made_at(backup), datetime.now())


def _restore(
    screen: QWidget,
    go: Routes,
    storage: Storage,
    backup: Path,
    done: str = "The backup is restored. What it replaced has been kept.",
) -> None:
    window = screen.window()
    with moving.unpacked(backup) as (database, games):
        storage.close()
        try:
            Backups(storage.folder).restore(database)
            refusals = moving.add_games(storage.folder, games)
        finally:
            # Whatever was on the screen belongs to the store that has just been closed.
            go.shelf()
    say(window, f"The saved games are restored, but {refusals}" if refusals else done)


def offer_to_restore(screen: QWidget, go: Routes, storage: Storage, backup: Path) -> None:
    restore = partial(_restore, screen, go, storage, backup)
    if storage.is_open and storage.store.is_blank:
        yes, restore = "Bring them here", partial(restore, "Your games have moved in.")
        question = "The saved games, family, rules and records in this file come to this PC."
    else:
        yes = "Restore it"
        question = "Every game goes back to how it was then. What is here now is backed up first."
    if games := moving.games_in(backup):
        question += (
            f" It also adds {listed(games)}. A game is a program, so go on only if you trust"
            " whoever made this file."
        )
    ask_twice(screen, question, yes, restore)


def _choose_a_file(screen: QWidget, go: Routes, storage: Storage) -> None:
    if path := file_to_open(screen, "Backups", [SUFFIX, ".sqlite"]):
        offer_to_restore(screen, go, storage, path)


class MoveInSheet(Sheet):
    def __init__(self, screen: QWidget, go: Routes, storage: Storage) -> None:
        super().__init__(screen, "Bring our games from another PC", 660)
        how = (
            "On the old PC, go to Saved games, then Backups, and press “Save a backup”. Bring that"
            " one file here, perhaps on a memory stick. It holds everything."
        )
        choose = self.then(partial(_choose_a_file, screen, go, storage))
        self.main = Button("Choose the file…", choose, Look.MAIN)
        self.body.add(Prose(how, theme.Type(18)), self.main)


class RescueSheet(Sheet):
    def __init__(self, screen: QWidget, go: Routes, storage: Storage, rescue: Rescue) -> None:
        super().__init__(screen, rescue.trouble, 680)
        self._go, self._storage = go, storage
        words = "Nothing is thrown away: whatever is there now is set aside, in the same folder. "
        buttons = row()
        if backup := rescue.backup:
            words += f"The newest good backup was made: {_made(backup)}."
            back = guard.careful(guard.Stake.COST, partial(_restore, screen, go, storage, backup))
            buttons.add(Button("Bring the backup back", back, Look.MAIN).enlarge(), grow=3)
        else:
            words += "There is no good backup."
        label, other = {
            "file": ("Start afresh", self._set_aside),
            "loss": ("Start afresh", self.then(lambda: storage.store.start_afresh())),
            "match": ("Go on without it", self.dismiss),
        }[rescue.of]
        other_way = Button(label, guard.careful(guard.Stake.COST, other), height=54)
        self.body.add(Prose(words, theme.Type(18)), buttons.add(other_way.enlarge(), grow=2))

    def _set_aside(self) -> None:
        self._storage.close()
        Backups(self._storage.folder).set_aside()
        with Store(self._storage.folder) as store:
            store.start_afresh()
        self._go.shelf()


class BackupsSheet(Sheet):
    def __init__(self, screen: QWidget, go: Routes, storage: Storage) -> None:
        super().__init__(screen, "Backups", 760, tall=True)
        self._go, self._storage, self._backups = go, storage, Backups(storage.folder)
        self._work = Thought(self, CHORES)
        self._verdict = Label("", theme.STRONG)
        buttons = row(
            Button("Save a backup…", self._save),
            Button("Restore from a file…", partial(_choose_a_file, screen, go, storage)),
            Button("Check every game", self._check),
        )
        slips = [self._slip(path) for path in self._backups.all()]
        none = Label(
            "The first is made soon after your first game begins.", theme.ASIDE, theme.SEPIA
        )
        page = column(
            self._verdict, group_label("Made automatically"), *slips, *[none] * (not slips), STRETCH
        )
        moving_house = Prose("To move to a new PC, save a backup here and open it there.")
        self.body.add(buttons, moving_house).add(Scroll(page, "Backups"), grow=1)

    def _slip(self, path: Path) -> Slip:
        words = _made(path) + ", just before a restore" * (REPLACED in path.name)
        back = Button("Go back to this", partial(self._restore, path), name=f"Go back to {words}")
        return Slip(row(margins=(14, 3, 4, 3)).add(Line(words, theme.STRONG), grow=1).add(back))

    def _save(self) -> None:
        title = f"Parlour Compendium {datetime.now():%Y %m %d}"
        if path := file_to_save(self, title, [SUFFIX, ".sqlite"]):
            moving.save_backup(self._storage.folder, path)
            say(self, f"Saved as {path.name}.")

    def _restore(self, path: Path) -> None:
        offer_to_restore(self._screen, self._go, self._storage, path)

    def _check(self) -> None:
        self._verdict.setText("Checking…")
        self._work.ask(partial(checking.check, self._storage.folder), self._checked)

    def _checked(self, health: Future[checking.Health]) -> None:
        self._verdict.clear()
        with explaining(self):
            self._verdict.setText(health.result().in_words())
