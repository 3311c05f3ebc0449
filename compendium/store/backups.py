"""Copies of the whole database: making them, rotating them, and going back to one."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from compendium.engine import CompendiumError
from compendium.store.database import PATIENCE, Damaged, Database, explained
from compendium.store.location import DATABASE
from compendium.store.migrations import MIGRATIONS, applied

KEPT = 5
"""Automatic backups; as many again are kept from before restores."""
AUTOMATIC, REPLACED = "automatic", "before-restore"


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    # SQLite wants a shared folder's computer named in the path, and not as the address's host.
    address = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    with closing(sqlite3.connect(f"{address}?mode=ro", PATIENCE, uri=True)) as db:
        yield db


def _stamp() -> str:
    return f"{datetime.now():%Y-%m-%d %H.%M.%S.%f}"


def why_unsound(path: Path) -> str | None:
    """Why a file cannot be restored."""
    if not path.is_file():
        return "there is no such file"
    try:
        with _reading(path) as db:
            if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return "it is damaged"
            done = applied(db)
    except (sqlite3.Error, UnicodeDecodeError):
        return "it is damaged, or is not a backup of these games"
    if not done:
        return "it is not a backup of these games"
    return "it is from a newer Parlour Compendium" if done - MIGRATIONS.keys() else None


def _copy(source: Path, target: Path) -> None:
    """A checked copy in one file. Until it is whole and on the disk, `target` is left as it was."""
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        try:
            draft.write_bytes(b"")
            with (
                explained(source.parent),
                _reading(source) as db,
                closing(sqlite3.connect(draft)) as copy,
            ):
                db.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE").fetchall()
            if why_unsound(draft):
                raise Damaged(
                    f"The saved games in {source.parent} cannot be used: their file is damaged."
                )
            draft.replace(target)
        finally:
            for suffix in ("", "-wal", "-shm", "-journal"):
                Path(f"{draft}{suffix}").unlink(missing_ok=True)
    except OSError as error:
        raise CompendiumError(f"{target} cannot be written: {error.strerror}.") from error


class Backups:
    """It has its own connections, so it can be used from any thread, and on a damaged database."""

    def __init__(self, folder: Path) -> None:
        self._live, self._folder = folder / DATABASE, folder / "backups"

    def save_as(self, path: Path) -> None:
        Database(self._live.parent).close()
        if path.resolve() == self._live.resolve():
            raise CompendiumError(
                "That is the games’ own file. Choose another name for the backup."
            )
        _copy(self._live, path)

    def all(self, kind: str = "*") -> list[Path]:
        """The newest first."""
        return sorted(self._folder.glob(f"[0-9]* {kind}.sqlite"), reverse=True)

    def newest_sound(self) -> Path | None:
        return next((path for path in self.all() if why_unsound(path) is None), None)

    def rotate(self, kind: str = AUTOMATIC) -> Path:
        """Make a backup, and only then let the oldest go."""
        path = self._folder / f"{_stamp()} {kind}.sqlite"
        try:
            self._folder.mkdir(exist_ok=True)
        except OSError as error:
            raise CompendiumError(f"{self._folder} cannot be made: {error.strerror}.") from error
        _copy(self._live, path)
        for old in self.all(kind)[KEPT:]:
            old.unlink(missing_ok=True)
        return path

    def set_aside(self) -> Path:
        """Move a damaged database, with its log, to a name that nothing will overwrite."""
        aside = self._live.with_name(f"damaged {_stamp()}.sqlite")
        try:
            for suffix in ("-wal", "-shm", ""):
                if (part := Path(f"{self._live}{suffix}")).exists():
                    part.rename(f"{aside}{suffix}")
        except OSError as error:
            raise CompendiumError(f"{self._live} cannot be moved: {error.strerror}.") from error
        return aside

    def restore(self, path: Path) -> Path | None:
        """Go back to a backup, all at once or not at all. Gives where the old games now are."""
        if why := why_unsound(path):
            raise CompendiumError(f"{path.name} cannot be restored: {why}.")
        if path.resolve() == self._live.resolve():
            raise CompendiumError("That is the games’ own file, not a backup of it.")
        # The backup is opened first, since rotating may be about to let it go.
        with (
            explained(self._live.parent),
            _reading(path) as backup,
            closing(sqlite3.connect(":memory:")) as held,
        ):
            backup.backup(held)
            replaced = self._keep_what_is_there()
            Database(self._live.parent).close()
            with closing(sqlite3.connect(self._live, PATIENCE)) as live:
                # Copying would wait for ever on another writer; this gives up in plain words.
                live.execute("BEGIN IMMEDIATE")
                live.rollback()
                held.backup(live)
        Database(self._live.parent).close()
        return replaced

    def _keep_what_is_there(self) -> Path | None:
        if not self._live.exists():
            return None
        try:
            Database(self._live.parent).close()
            return self.rotate(REPLACED)
        except Damaged:
            return self.set_aside()
