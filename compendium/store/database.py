"""The connection: its settings, its transactions, and its failures in plain words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from compendium.engine import CompendiumError
from compendium.store.location import DATABASE
from compendium.store.migrations import MIGRATIONS, applied, migrate

PATIENCE = 5.0
"""Seconds to wait for another writer."""
_DAMAGED = "their file is damaged"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the folder cannot be opened",
    sqlite3.SQLITE_BUSY: "another program is using them",
    sqlite3.SQLITE_IOERR: "the disk would not read or write",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class StoreError(CompendiumError):
    """Trouble with the disk or the file, which is not a fault in the program."""


class Damaged(StoreError):
    """The database file itself is damaged."""


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Put SQLite's failures into plain words. Any other error is a fault of ours, and passes."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        cause = _DAMAGED if "decode to UTF-8" in str(error) else _CAUSES.get(code)
        if cause is None:
            raise
        kind = Damaged if cause == _DAMAGED else StoreError
        raise kind(f"The saved games in {folder} cannot be used: {cause}.") from error


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"Games cannot be saved in {folder}: {error.strerror}.") from error
        with explained(self.folder):
            self._db = sqlite3.connect(folder / DATABASE, PATIENCE, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def _prepare(self) -> None:
        db = self._db
        done = applied(db)
        if done - MIGRATIONS.keys():
            raise StoreError(
                "These games were saved by a newer Parlour Compendium. Update to open them."
            )
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            db.execute(f"PRAGMA {pragma}").fetchall()
        if done != MIGRATIONS.keys():
            with self.writing():
                migrate(db)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction. It takes the lock at once, so that it waits for any other writer."""
        with explained(self.folder):
            db = self._db
            nested = db.in_transaction
            db.execute("SAVEPOINT nested" if nested else "BEGIN IMMEDIATE")
            try:
                yield
                db.execute("RELEASE nested" if nested else "COMMIT")
            except BaseException:
                # Some failures, such as a full disk, have rolled everything back already.
                if db.in_transaction:
                    for undo in (
                        ("ROLLBACK TO nested", "RELEASE nested") if nested else ("ROLLBACK",)
                    ):
                        db.execute(undo)
                raise

    def write(self, sql: str, values: Sequence[object] = ()) -> int:
        """Run one statement, and give the id of any row that it inserted."""
        with self.writing():
            return self._db.execute(sql, values).lastrowid or 0

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with explained(self.folder):
            return self._db.execute(sql, values).fetchall()
