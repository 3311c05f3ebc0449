"""What can be done when the saved games are found damaged, or found to have gone."""

import sqlite3
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from compendium.store.backups import KEPT_BACK, REPLACED, Backups, why_unsound
from compendium.store.connection import Damaged, reading


class Rescue(NamedTuple):
    trouble: str
    backup: Path | None
    """The newest that would put it right."""
    of: Literal["file", "match", "loss"]


def from_damage(folder: Path, damage: Damaged) -> Rescue:
    backup = keep_the_best(folder, damage.match_id)
    if damage.match_id is None:
        return Rescue("The saved games’ file is damaged", backup, "file")
    return Rescue("A saved game is damaged", backup, "match")


def from_loss(folder: Path) -> Rescue | None:
    """The backup was kept back when the loss was first seen. Any since are of the new games."""
    backup = last_kept(folder)
    return Rescue("The saved games have gone", backup, "loss") if backup else None


def last_kept(folder: Path) -> Path | None:
    """The backup that was last kept back for some trouble, or else the best."""
    return _first_good(Backups(folder).all(KEPT_BACK), None) or keep_the_best(folder)


def keep_the_best(folder: Path, match_id: int | None = None) -> Path | None:
    """The newest backup worth going back to, which is taken out of the rotation."""
    backups = Backups(folder)
    newest = sorted(backups.all(), key=lambda path: REPLACED in path.name)
    best = _first_good(newest, match_id)
    if best is None and match_id is None:
        best = next(filter(_holds_own_work, newest), None)
    return best and backups.keep_back(best)


def holds_games(backup: Path) -> bool:
    return _first_good([backup], None) is not None


def _holds_own_work(backup: Path) -> bool:
    """A family can make an edition or a set of rules before it has played a game."""
    if why_unsound(backup):
        return False
    with reading(backup) as db:
        return bool(db.execute("SELECT 1 FROM assets UNION SELECT 1 FROM presets").fetchall())


def _first_good(backups: Iterable[Path], match_id: int | None) -> Path | None:
    return next((one for one in backups if not why_unsound(one) and _holds(one, match_id)), None)


def _holds(backup: Path, match_id: int | None) -> bool:
    """Any match at all, or that one whole. SQLite's own check does not look inside a match."""
    with reading(backup) as db:
        if match_id is None:
            return bool(db.execute("SELECT 1 FROM matches LIMIT 1").fetchall())
        try:
            sql = "SELECT primer FROM matches WHERE id = ? AND json_valid(summary)"
            [(primer,)] = db.execute(sql, [match_id])
            rows = db.execute("SELECT number, body FROM entries WHERE match_id = ?", [match_id])
            for expected, (number, body) in enumerate(rows):
                (unpacker := zlib.decompressobj(zdict=primer)).decompress(body)
                if number != expected or not unpacker.eof:
                    return False
        except (ValueError, zlib.error, sqlite3.Error):
            return False
    return True
