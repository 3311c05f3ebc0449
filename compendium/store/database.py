"""The connection: its settings, its transactions, and its failures in plain words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlite_utils

from compendium.engine import CompendiumError
from compendium.store.location import DATABASE
from compendium.store.migrations import migrations

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the folder cannot be opened",
    sqlite3.SQLITE_BUSY: "another program is using them",
    sqlite3.SQLITE_IOERR: "the disk would not read or write",
    sqlite3.SQLITE_CORRUPT: "their file is damaged",
    sqlite3.SQLITE_NOTADB: "their file is damaged",
}


class StoreError(CompendiumError):
    """Trouble with the disk or the file, which is not a fault in the program."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"Games cannot be saved in {folder}: {error.strerror}.") from error
        with self._explained():
            self._db = sqlite_utils.Database(folder / DATABASE, execute_plugins=False)
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def _prepare(self) -> None:
        db = self._db
        applied = {migration.name for migration in migrations.applied(db)}
        # Against an empty database, every migration that this release knows is pending.
        empty = sqlite_utils.Database(memory=True, execute_plugins=False)
        known = {migration.name for migration in migrations.pending(empty)}
        empty.close()
        if applied - known:
            raise StoreError(
                "These games were saved by a newer Parlour Compendium. Update to open them."
            )
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            db.execute(f"PRAGMA {pragma}").fetchall()
        if known - applied:
            with self.writing():
                migrations.apply(db)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise
            raise StoreError(
                f"The saved games in {self.folder} cannot be used: {cause}."
            ) from error

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction. It takes the lock at once, so that it waits for any other writer."""
        with self._explained():
            if self._db.conn.in_transaction:
                with self._db.atomic():
                    yield
                return
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.commit()
            except BaseException:
                self._db.rollback()
                raise

    def write(self, sql: str, values: Sequence[object] = ()) -> int:
        """Run one statement, and give the id of any row that it inserted."""
        with self.writing():
            return self._db.execute(sql, values).lastrowid or 0

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self._explained():
            return self._db.execute(sql, values).fetchall()
