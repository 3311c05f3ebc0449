"""Stored matches: starting, opening, listing, renaming and deleting them."""

import time
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from compendium.engine import CompendiumError, Game, HouseRules, Seat
from compendium.engine.codec import Codec
from compendium.engine.discovery import load_game
from compendium.engine.journal import AnyEntry
from compendium.engine.match import Match, opening
from compendium.engine.seats import tidy_text
from compendium.store.database import Database
from compendium.store.journal import StoredJournal, Summary

LONGEST_TITLE = 60


class Save(Struct, frozen=True):
    id: int
    game: str
    title: str
    """The family's own name for the match, if they gave it one."""
    updated: float
    abandoned: bool
    summary: Summary


class SavedMatch(Match):
    def __init__(self, game: Game, seed: int, journal: StoredJournal) -> None:
        super().__init__(game, seed, journal)
        self.id = journal.match_id


class Matches:
    def __init__(self, db: Database) -> None:
        self._db = db

    def start(self, game: Game, seats: Sequence[Seat], house: HouseRules, seed: int) -> SavedMatch:
        return self.add(game, seed, [opening(game, seats, house, seed)])

    def add(self, game: Game, seed: int, entries: list[AnyEntry], title: str = "") -> SavedMatch:
        primer, now = Codec(game).encode(entries[0]), time.time()
        with self._db.writing():
            match_id = self._db.write(
                "INSERT INTO matches (game, title, seed, primer, summary, finished, has_people,"
                " started, updated) VALUES (?, ?, ?, ?, '', 0, 0, ?, ?)",
                [game.description.id, title, str(seed), primer, now, now],
            )
            journal = StoredJournal(self._db, game, match_id, primer)
            journal.extend(entries)
        return SavedMatch(game, seed, journal)

    def open(self, match_id: int) -> SavedMatch:
        game = load_game(self.find(match_id).game)
        [(seed, primer)] = self._db.read(
            "SELECT seed, primer FROM matches WHERE id = ?", [match_id]
        )
        return SavedMatch(game, int(seed), StoredJournal(self._db, game, match_id, primer))

    def find(self, match_id: int) -> Save:
        if 0 < match_id < 2**63 and (found := self._list("id = ?", [match_id])):
            return found[0]
        ids = ", ".join(str(save.id) for save in self.latest(20))
        choices = f"The latest are: {ids}." if ids else "None has been saved yet."
        raise CompendiumError(f"There is no saved game {match_id}. {choices}")

    def latest(self, limit: int = -1) -> list[Save]:
        """The most lately played first. Without a limit, all of them."""
        return self._list("1", [], limit)

    def count(self) -> int:
        [(count,)] = self._db.read("SELECT count(*) FROM matches")
        return int(count)

    def to_carry_on(self, limit: int) -> list[Save]:
        return self._list("finished = 0 AND has_people = 1 AND abandoned = 0", [], limit)

    def _list(self, where: str, values: list[object], limit: int = -1) -> list[Save]:
        rows = self._db.read(
            "SELECT id, game, title, updated, abandoned, summary FROM matches"
            f" WHERE {where} ORDER BY updated DESC, id DESC LIMIT ?",
            [*values, limit],
        )
        decode = msgspec.json.Decoder(Summary).decode
        return [
            Save(match_id, game, title, updated, bool(abandoned), decode(summary))
            for match_id, game, title, updated, abandoned, summary in rows
        ]

    def rename(self, match_id: int, title: str) -> None:
        self._db.write("UPDATE matches SET title = ? WHERE id = ?", [tidy_title(title), match_id])

    def abandon(self, match_id: int) -> None:
        """Take a match off the shelf. It stays saved, and its next move brings it back."""
        self._db.write("UPDATE matches SET abandoned = 1 WHERE id = ?", [match_id])

    def delete(self, match_id: int) -> None:
        with self._db.writing():
            self._db.write("DELETE FROM entries WHERE match_id = ?", [match_id])
            self._db.write("DELETE FROM matches WHERE id = ?", [match_id])


def tidy_title(title: str) -> str:
    return tidy_text(title, "A game’s name", LONGEST_TITLE) if title.strip() else ""
