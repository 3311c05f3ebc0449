"""The schema. Add a migration for each change; never edit one that has been released."""

import sqlite3
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

# `entries` has no ON DELETE CASCADE, which would stop `transform()` working on `matches`.
_FIRST_TABLES = (
    """CREATE TABLE cups (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        body TEXT NOT NULL,
        finished INTEGER NOT NULL,
        updated REAL NOT NULL
    ) STRICT""",
    """CREATE TABLE matches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        title TEXT NOT NULL DEFAULT '',
        seed TEXT NOT NULL,
        primer BLOB NOT NULL,
        summary TEXT NOT NULL,
        finished INTEGER NOT NULL,
        has_people INTEGER NOT NULL,
        abandoned INTEGER NOT NULL DEFAULT 0,
        deleted INTEGER NOT NULL DEFAULT 0,
        record INTEGER NOT NULL DEFAULT 0,
        cup INTEGER REFERENCES cups (id),
        started REAL NOT NULL,
        updated REAL NOT NULL
    ) STRICT""",
    "CREATE INDEX matches_by_time ON matches (deleted, updated)",
    "CREATE INDEX matches_to_carry_on ON matches (deleted, finished, has_people, updated)",
    """CREATE TABLE entries (
        match_id INTEGER NOT NULL REFERENCES matches (id),
        number INTEGER NOT NULL,
        version INTEGER NOT NULL,
        body BLOB NOT NULL,
        PRIMARY KEY (match_id, number)
    ) STRICT, WITHOUT ROWID""",
    """CREATE TABLE presets (
        game TEXT NOT NULL,
        title TEXT NOT NULL COLLATE NOCASE,
        version INTEGER NOT NULL,
        house TEXT NOT NULL,
        PRIMARY KEY (game, title)
    ) STRICT""",
    """CREATE TABLE family (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        token TEXT NOT NULL,
        readable_face INTEGER NOT NULL DEFAULT 0,
        text_size INTEGER NOT NULL DEFAULT 100,
        removed INTEGER NOT NULL DEFAULT 0
    ) STRICT""",
    """CREATE TABLE sitters (
        match_id INTEGER NOT NULL REFERENCES matches (id),
        name TEXT NOT NULL,
        member INTEGER NOT NULL REFERENCES family (id),
        PRIMARY KEY (match_id, name)
    ) STRICT""",
    """CREATE TABLE results (
        match_id INTEGER NOT NULL REFERENCES matches (id),
        game TEXT NOT NULL,
        ended REAL NOT NULL,
        member INTEGER REFERENCES family (id),
        place INTEGER NOT NULL,
        won INTEGER NOT NULL
    ) STRICT""",
    "CREATE INDEX results_by_match ON results (match_id)",
    """CREATE TABLE feats (
        match_id INTEGER NOT NULL REFERENCES matches (id),
        game TEXT NOT NULL,
        ended REAL NOT NULL,
        member INTEGER NOT NULL REFERENCES family (id),
        label TEXT NOT NULL,
        merit INTEGER NOT NULL,
        text TEXT NOT NULL
    ) STRICT""",
    "CREATE INDEX feats_by_match ON feats (match_id)",
    """CREATE TABLE notes (
        match_id INTEGER NOT NULL REFERENCES matches (id),
        seat INTEGER NOT NULL,
        notes TEXT NOT NULL,
        PRIMARY KEY (match_id, seat)
    ) STRICT""",
    "CREATE TABLE blobs (digest TEXT PRIMARY KEY, body BLOB NOT NULL) STRICT",
    """CREATE TABLE assets (
        game TEXT NOT NULL,
        rule TEXT NOT NULL,
        title TEXT NOT NULL COLLATE NOCASE,
        digest TEXT NOT NULL REFERENCES blobs (digest),
        PRIMARY KEY (game, rule, title)
    ) STRICT""",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT",
)


def first_tables(db: "Database") -> None:
    for statement in _FIRST_TABLES:
        db.execute(statement)


MIGRATIONS = {step.__name__: step for step in (first_tables,)}
_SET = "compendium"


def applied(connection: sqlite3.Connection) -> set[str]:
    """Read directly: sqlite-utils is slow to import, and is needed only to migrate."""
    if not connection.execute(
        "SELECT 1 FROM sqlite_master WHERE name = '_sqlite_migrations'"
    ).fetchall():
        return set()
    sql = "SELECT name FROM _sqlite_migrations WHERE migration_set = ?"
    return {name for (name,) in connection.execute(sql, [_SET])}


def migrate(connection: sqlite3.Connection) -> None:
    from sqlite_utils import Database, Migrations

    migrations = Migrations(_SET)
    for step in MIGRATIONS.values():
        migrations()(step)
    migrations.apply(Database(connection, execute_plugins=False))
