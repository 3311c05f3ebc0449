"""Saving and resuming.

One game of each, for up to four people, stored as play stores it. A move is timed with its rules
and its transaction, by the clock on the wall. The baseline commits a 300-byte row to a bare SQLite
file with the same durability, once after each move. Resuming opens the match and makes its view.
"""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.figures import Row, Size, median_ms, ms, percentile_99, wall_time
from benchmarks.playing import SEED, family, sound_moves
from compendium.engine.discovery import working_games
from compendium.store.store import Store

COLUMNS = (
    "Game",
    "Moves",
    "Save: median, 99th percentile",
    "Bare commit",
    "Resume at the end",
    "At the start",
    "Stored",
)


def bare_database(path: Path) -> sqlite3.Connection:
    bare = sqlite3.connect(path, isolation_level=None)
    bare.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (b)")
    return bare


def resuming(store: Store, match_id: int) -> str:
    return median_ms([wall_time(lambda: store.matches.open(match_id).view(None)) for _ in range(9)])


def measure(size: Size) -> Iterator[Row]:
    with (
        tempfile.TemporaryDirectory() as name,
        Store(Path(name)) as store,
        closing(bare_database(Path(name) / "bare")) as bare,
    ):
        for game in working_games():
            match = store.matches.start(game, family(game), game.preset(), SEED)
            at_the_start, saves, commits = resuming(store, match.id), [], []
            for seat, move in sound_moves(match, size(3000)):
                saves.append(wall_time(partial(match.play, seat, move)))
                commits.append(
                    wall_time(lambda: bare.execute("INSERT INTO t VALUES (zeroblob(300))"))
                )
            sql = "SELECT sum(length(body)) FROM entries WHERE match_id = ?"
            [(stored,)] = store.db.read(sql, [match.id])
            yield (
                game.description.title,
                f"{len(saves):,}",
                f"{median_ms(saves)}, {ms(percentile_99(saves))}",
                median_ms(commits),
                resuming(store, match.id),
                at_the_start,
                f"{stored / 1000:,.0f} KB",
            )
