"""Connecting to an SQLite file, and SQLite's failures in plain words."""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from compendium.engine import CompendiumError, listed
from compendium.store.location import DATABASE

PATIENCE = 5.0
"""Seconds to wait for another writer."""
LOGS = ("-wal", "-shm")
"""The endings of the files that SQLite keeps beside a database."""
_FULL = "the disk is full"
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: "the folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the folder cannot be opened",
    sqlite3.SQLITE_IOERR: "the disk would not read or write",
}


class StoreError(CompendiumError):
    """Trouble with the disk or the file, which is not a fault in the program."""


class Unwritable(StoreError):
    """The games cannot be changed, but may still be read."""


class Damaged(StoreError):
    """The database file is damaged, or with a `match_id`, only that match."""

    def __init__(self, words: str, match_id: int | None = None) -> None:
        super().__init__(words)
        self.match_id = match_id


def damaged(folder: Path) -> Damaged:
    return Damaged(f"The saved games in {folder} cannot be used: their file is damaged.")


def code_of(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def read_only_parts(folder: Path) -> list[str]:
    parts = {"the folder": folder, **{DATABASE + e: folder / (DATABASE + e) for e in ("", *LOGS)}}
    return [name for name, path in parts.items() if path.exists() and not os.access(path, os.W_OK)]


def _cause(folder: Path, code: int) -> str:
    """SQLite's code is often only a symptom, so the folder itself is looked at."""
    if parts := read_only_parts(folder):
        return f"{listed(parts)} {'is' if len(parts) == 1 else 'are'} read-only"
    return _FULL if folder.exists() and shutil.disk_usage(folder).free < 65_536 else _CAUSES[code]


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Put SQLite's failures into plain words. Any other error is a fault of ours, and passes."""
    try:
        yield
    except sqlite3.Error as error:
        code, unusable = code_of(error), f"The saved games in {folder} cannot be"
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "to UTF-8" in str(error):
            raise damaged(folder) from error
        if code == sqlite3.SQLITE_BUSY:
            raise StoreError(f"{unusable} used: another program is using them.") from error
        if code in _CAUSES:
            raise Unwritable(f"{unusable} changed: {_cause(folder, code)}.") from error
        raise


def connect(path: Path, query: str = "mode=rwc", first: str = "") -> sqlite3.Connection:
    """`first` is a pragma that must come before anything is read."""
    # SQLite wants a shared folder's computer named in the path, and not as the address's host.
    address = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    db = sqlite3.connect(f"{address}?{query}", timeout=PATIENCE, isolation_level=None, uri=True)
    try:
        # Without `fullfsync`, macOS leaves a commit in the drive's cache.
        for pragma in filter(None, (first, "fullfsync=ON", "synchronous=FULL")):
            db.execute(f"PRAGMA {pragma}")
        db.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except BaseException:
        db.close()
        raise
    return db


def reading(path: Path) -> closing[sqlite3.Connection]:
    """Open a database to read, even where nothing can be written beside it."""
    try:
        return closing(connect(path, "mode=ro"))
    except sqlite3.Error as error:
        if code_of(error) not in _CAUSES:
            raise
    if not Path(f"{path}-wal").exists():
        return closing(connect(path, "immutable=1"))
    # The log may hold the latest moves. Unshared, its index is built in memory and not in a file.
    unlocked = "win32-none" if os.name == "nt" else "unix-none"
    return closing(connect(path, f"mode=ro&vfs={unlocked}", "locking_mode=EXCLUSIVE"))


def is_intact(db: sqlite3.Connection) -> bool:
    return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def in_memory(path: Path) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None)
    try:
        with reading(path) as db:
            db.backup(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def salvaged(path: Path) -> sqlite3.Connection:
    """A copy in memory of as much of each table of a damaged database as can be read."""
    with reading(path) as db:
        sql = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        tables, copy = db.execute(sql).fetchall(), sqlite3.connect(":memory:", isolation_level=None)
        for name, schema in tables:
            with suppress(sqlite3.Error):
                copy.execute(schema)
                for row in db.execute(f'SELECT * FROM "{name}"'):
                    copy.execute(f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(row))})', row)
    return copy
