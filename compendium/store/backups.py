"""Copies of the whole database: making them, rotating them, and going back to one.

Backups are numbered, and only their numbers say which is newer: a family's clock may be wrong.
"""

import os
import re
import sqlite3
import time
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from compendium.engine import CompendiumError
from compendium.store.connection import (
    LOGS,
    Damaged,
    code_of,
    connect,
    damaged,
    explained,
    in_memory,
    is_intact,
    read_only_parts,
    reading,
)
from compendium.store.database import Database
from compendium.store.files import drafted
from compendium.store.location import BACKUPS, DATABASE
from compendium.store.migrations import MIGRATIONS, applied

KEPT = 5
"""Automatic backups. The other kinds are rare, and may be the only copy, so all are kept."""
MINUTES_APART = 30
AUTOMATIC, REPLACED, KEPT_BACK = "automatic", "before-restore", "kept"
_STAMP = "%Y-%m-%d %H.%M"
_CANNOT_WRITE = {
    sqlite3.SQLITE_FULL: "its disk is full",
    sqlite3.SQLITE_IOERR: "its disk would not take it",
}


def made_at(backup: Path) -> datetime:
    """By its name where that says, since copying a folder changes the files' own dates."""
    try:
        return datetime.strptime(backup.name[:16], _STAMP)
    except ValueError:
        return datetime.fromtimestamp(backup.stat().st_mtime)


def _number(backup: Path) -> int:
    """Those without one are older than any that has one."""
    found = re.search(r" no\.(\d+) ", backup.name)
    return int(found[1]) if found else 0


def _progress(path: Path) -> object:
    """Something that changes with every move, and with whatever else a family has made."""
    tables = ("family", "presets", "assets", "cups")
    with reading(path) as db:
        rows = db.execute("SELECT id, updated FROM matches").fetchall()
        return rows + [row for table in tables for row in db.execute(f"SELECT * FROM {table}")]


def why_unsound(path: Path) -> str | None:
    """Why a file cannot be restored."""
    if not path.is_file():
        return "there is no such file"
    if not os.access(path, os.R_OK):
        return "you are not allowed to read it"
    try:
        with reading(path) as db:
            if not is_intact(db):
                return "it is damaged"
            done = applied(db)
    except (sqlite3.Error, UnicodeDecodeError):
        return "it is damaged, or is not a backup of these games"
    if not done:
        return "it is not a backup of these games"
    return "it is from a newer Parlour Compendium" if done - MIGRATIONS.keys() else None


def _copy(source: Path, target: Path) -> None:
    """A checked copy in one file. Until it is whole and on the disk, `target` is left as it was."""
    with drafted(target) as draft:
        try:
            draft.write_bytes(b"")
            with explained(source.parent), reading(source) as db:
                _write(db, draft, target)
            if why_unsound(draft):
                raise damaged(source.parent)
        finally:
            for ending in ("-journal", *LOGS):
                with suppress(OSError):
                    Path(f"{draft}{ending}").unlink()


def _write(db: sqlite3.Connection, draft: Path, target: Path) -> None:
    try:
        with closing(connect(draft)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE").fetchall()
    except sqlite3.Error as error:
        reading_failed = getattr(error, "sqlite_errorname", "").endswith("READ")
        if reading_failed or code_of(error) not in _CANNOT_WRITE:
            raise
        why = _CANNOT_WRITE[code_of(error)]
        raise CompendiumError(f"{target} cannot be written: {why}.") from error


class Backups:
    """It has its own connections, so it can be used from any thread, and on a damaged database."""

    def __init__(self, folder: Path) -> None:
        self._live, self._folder = folder / DATABASE, folder / BACKUPS

    def save_as(self, path: Path) -> None:
        if path.resolve() == self._live.resolve():
            raise CompendiumError(
                "That is the games’ own file. Choose another name for the backup."
            )
        _copy(self._live, path)

    def as_bytes(self) -> bytes:
        """A checked copy that needs no room on this computer's disk, which may be full."""
        with explained(self._live.parent), closing(in_memory(self._live)) as copy:
            if not is_intact(copy):
                raise damaged(self._live.parent)
            return copy.serialize()

    def all(self, kind: str = "*") -> list[Path]:
        """The newest first."""
        found = self._folder.glob(f"[0-9]* {kind}.sqlite")
        return sorted(found, key=lambda path: (_number(path), path.name), reverse=True)

    def rotate(self, kind: str = AUTOMATIC) -> Path:
        """Make a backup, and only then let the oldest go."""
        number = 1 + max(map(_number, self.all()), default=0)
        path = self._folder / f"{datetime.now():{_STAMP}} no.{number} {kind}.sqlite"
        try:
            self._folder.mkdir(exist_ok=True)
        except OSError as error:
            why = (
                "the folder is read-only" if read_only_parts(self._live.parent) else error.strerror
            )
            raise CompendiumError(f"{self._folder} cannot be made: {why}.") from error
        _copy(self._live, path)
        # Before a restore, the oldest may be the very one that is to come back.
        for old in self.all(AUTOMATIC)[KEPT:] if kind == AUTOMATIC else ():
            old.unlink(missing_ok=True)
        return path

    def rotate_if_due(self) -> None:
        """If there has been play since the last backup, unless that was only just made."""
        with explained(self._live.parent):
            now, then = _progress(self._live), None
        for last in self.all(AUTOMATIC)[:1]:
            if 0 <= time.time() - last.stat().st_mtime < 60 * MINUTES_APART:
                return
            with suppress(sqlite3.Error):
                then = _progress(last)
        if now and now != then:
            self.rotate()

    def keep_back(self, backup: Path) -> Path:
        """Take a backup out of the rotation. Gives where it now is."""
        with suppress(OSError):
            return backup.rename(backup.with_name(backup.name.replace(AUTOMATIC, KEPT_BACK)))
        return backup

    def set_aside(self) -> Path:
        """Move a damaged database, with its log, to a name that nothing will overwrite."""
        day = f"damaged {datetime.now():%Y-%m-%d}"
        names = (self._live.with_name(f"{day} no.{number}.sqlite") for number in count(1))
        endings = (*LOGS, "")
        aside = next(n for n in names if not any(Path(f"{n}{end}").exists() for end in endings))
        try:
            for ending in endings:
                if (part := Path(f"{self._live}{ending}")).exists():
                    part.rename(f"{aside}{ending}")
        except OSError as error:
            raise CompendiumError(f"{self._live} cannot be moved: {error.strerror}.") from error
        return aside

    def restore(self, path: Path) -> Path | None:
        """Go back to a backup, all at once or not at all. Gives where the old games now are."""
        if why := why_unsound(path):
            raise CompendiumError(f"{path.name} cannot be restored: {why}.")
        if path.resolve() == self._live.resolve():
            raise CompendiumError("That is the games’ own file, not a backup of it.")
        replaced = self._keep_what_is_there()
        if self._live.exists():
            with (
                explained(self._live.parent),
                reading(path) as old,
                closing(connect(self._live)) as live,
            ):
                # Copying would wait for ever on another writer; this gives up in plain words.
                live.execute("BEGIN IMMEDIATE")
                live.rollback()
                old.backup(live)
        else:
            _copy(path, self._live)
        Database(self._live.parent).close()
        return replaced

    def _keep_what_is_there(self) -> Path | None:
        if not self._live.exists():
            with suppress(OSError):
                self._live.parent.mkdir(parents=True, exist_ok=True)
            # A log that has lost its database would be taken for the restored one's.
            self.set_aside()
            return None
        try:
            Database(self._live.parent).close()
            return self.rotate(REPLACED)
        except Damaged:
            return self.set_aside()
