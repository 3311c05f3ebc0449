"""A match's journal in the database: one row, and one transaction, for each entry."""

import time
import zlib
from collections.abc import Sequence

from msgspec import Struct

from compendium.engine import CompendiumError, Contribution, Game, Result, Seat, View, agreeing
from compendium.engine.codec import Codec, FromTheFuture
from compendium.engine.journal import AnyEntry
from compendium.engine.match import Match
from compendium.store.assets import Assets
from compendium.store.connection import Damaged, StoreError
from compendium.store.database import Database
from compendium.store.record_book import RecordBook
from compendium.store.settings import as_json


class Standing(Struct, frozen=True):
    """How far a match has got, and who is ahead."""

    progress: str = ""
    lead: str = ""
    seconds: float = 0


class Summary(Struct, frozen=True):
    """What lists show of a match. It is public knowledge, and is read without the game's plugin."""

    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    moves: int
    turn: int | None
    result: Result | None
    standing: Standing | None = None
    """The first release stored none: see `Matches.with_standings`."""


def summarise(game: Game, entry: AnyEntry, assets: Assets) -> Summary:
    match = Match(game, 0, [entry], assets)
    turn, result, view = match.turn, match.result, match.view(None)
    return Summary(
        match.seats,
        result.scores if result else view.scores(),
        entry.position.moves,
        turn.seat if turn else None,
        result,
        standing_of(match, view),
    )


def standing_of(match: Match, view: View) -> Standing:
    """`view` is the whole room's."""
    lead = agreeing(match.rules.who_leads(view), match.seats) if match.turn else ""
    return Standing(view.progress(), lead, match.position.played)


class StoredJournal:
    """Entries are compressed against `primer`, the opening entry, which they all resemble."""

    def __init__(
        self,
        db: Database,
        assets: Assets,
        book: RecordBook | None,
        game: Game,
        match_id: int,
        primer: bytes,
    ) -> None:
        self._book = book
        self.match_id = match_id
        self._db = db
        self._assets = assets
        self._game = game
        self._codec = Codec(game)
        self._primer = primer
        self._length = self._stored_length()

    def _stored_length(self) -> int:
        sql = "SELECT coalesce(max(number) + 1, 0) FROM entries WHERE match_id = ?"
        return int(self._db.value(sql, [self.match_id]))

    def _check_unchanged(self) -> None:
        """Another program may have played on, deleted the match, or restored a backup."""
        rows = self._db.read(
            "SELECT primer FROM matches WHERE id = ? AND deleted = 0", [self.match_id]
        )
        if rows != [(self._primer,)] or self._stored_length() != self._length:
            raise CompendiumError(
                "This game has been played on or deleted elsewhere. Open it again from the shelf."
            )

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, number: int) -> AnyEntry:
        sql = "SELECT version, body FROM entries WHERE match_id = ? AND number = ?"
        try:
            [(version, body)] = self._db.read(sql, [self.match_id, number])
            unpacker = zlib.decompressobj(zdict=self._primer)
            saved = unpacker.decompress(body)
            if not unpacker.eof:
                raise ValueError("The entry is cut short")
            return self._codec.decode(saved, version)
        except (StoreError, FromTheFuture):
            raise
        except (ValueError, zlib.error, CompendiumError) as error:
            damage = Damaged(f"This saved game is damaged at entry {number}.", self.match_id)
            self._db.on_damage(damage)
            raise damage from error

    def append(self, entry: AnyEntry) -> None:
        self.extend([entry], [gift for event in entry.events for gift in event.contributions()])

    def extend(self, entries: list[AnyEntry], contributions: Sequence[Contribution] = ()) -> None:
        summary = summarise(self._game, entries[-1], self._assets)
        has_people = any(seat.people for seat in summary.seats)
        with self._db.writing():
            self._check_unchanged()
            for contribution in contributions:
                self._assets.contribute(self._game, contribution)
            for number, entry in enumerate(entries, self._length):
                packer = zlib.compressobj(zdict=self._primer)
                body = packer.compress(self._codec.encode(entry)) + packer.flush()
                self._db.write(
                    "INSERT INTO entries (match_id, number, version, body) VALUES (?, ?, ?, ?)",
                    [self.match_id, number, self._codec.version, body],
                )
            self._db.write(
                "UPDATE matches SET summary = ?, finished = ?, has_people = ?, abandoned = 0,"
                " updated = ? WHERE id = ?",
                [
                    as_json(summary),
                    summary.result is not None,
                    has_people,
                    time.time(),
                    self.match_id,
                ],
            )
            if self._book and has_people:
                self._book.enter(
                    self.match_id, self._game.description.id, summary.seats, summary.result
                )
        self._length += len(entries)
