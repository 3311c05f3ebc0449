"""Stored cups. A tie's match is an ordinary saved match, which the cup looks in on."""

import time
from collections.abc import Callable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from compendium.engine import CompendiumError
from compendium.engine.cup import Cup
from compendium.engine.discovery import load_game
from compendium.engine.match import Match
from compendium.engine.seats import check_names, people_seat
from compendium.store.database import Database
from compendium.store.matches import Matches


class SavedCup(Struct, frozen=True):
    id: int
    updated: float
    cup: Cup


def _read(body: str) -> Cup | None:
    try:
        return msgspec.json.decode(body, type=Cup)
    except ValueError:
        return None


class Cups:
    def __init__(self, db: Database, matches: Matches) -> None:
        self._db, self._matches = db, matches

    def start(self, cup: Cup) -> int:
        sql = "INSERT INTO cups (body, finished, updated) VALUES (?, 0, ?)"
        return self._db.write(sql, [msgspec.json.encode(cup).decode(), time.time()])

    def latest(self, *, unfinished: bool = False) -> list[SavedCup]:
        sql = "SELECT id, updated, body FROM cups WHERE finished <= ? ORDER BY updated DESC"
        rows = self._db.read(sql, [not unfinished])
        return [
            SavedCup(cup_id, updated, cup) for cup_id, updated, body in rows if (cup := _read(body))
        ]

    def damaged(self) -> list[int]:
        return [cup for cup, body in self._db.read("SELECT id, body FROM cups") if not _read(body)]

    def of_match(self, match_id: int) -> int | None:
        return next(
            (cup for (cup,) in self._db.read("SELECT cup FROM matches WHERE id = ?", [match_id])),
            None,
        )

    def open(self, cup_id: int) -> Cup:
        """The cup, with the results of any ties that have been played since it was last seen."""
        return self._change(cup_id, self._catch_up)

    def _catch_up(self, cup: Cup) -> Cup:
        for number, tie in enumerate(cup.ties):
            if tie.winner is None and tie.match is not None:
                save = self._matches.get(tie.match)
                if save is None or save.abandoned:
                    cup = cup.with_match(number, None)
                elif save.summary.result:
                    cup = cup.with_result(number, save.summary.result)
        return cup

    def draw_next_round(self, cup_id: int) -> Cup:
        return self._change(cup_id, Cup.with_next_round)

    def match_for(self, cup_id: int, number: int) -> int:
        """The match that is to decide a tie of the round in hand. It is started if need be."""

        def start(cup: Cup) -> Cup:
            tie = cup.ties[number]
            if tie.match is not None:
                return cup
            game = load_game(cup.game)
            match = self._matches.start(
                game, cup.seats(tie), game.house_rules(cup.house), cup.seed_for(tie)
            )
            return cup.with_match(number, self._claim(cup_id, match.id))

        match_id = self._change(cup_id, start).ties[number].match
        assert match_id is not None
        return match_id

    def add_played(self, cup_id: int, number: int, match: Match) -> Cup:
        """Take in a tie that two computers have played out."""

        def add(cup: Cup) -> Cup:
            entries = [match.journal[n] for n in range(len(match.journal))]
            saved = self._matches.add(match.game, match.seed, entries)
            return cup.with_match(number, self._claim(cup_id, saved.id)).with_result(
                number, match.result
            )

        return self._change(cup_id, add)

    def _claim(self, cup_id: int, match_id: int) -> int:
        self._db.write("UPDATE matches SET cup = ? WHERE id = ?", [cup_id, match_id])
        return match_id

    def _change(self, cup_id: int, change: Callable[[Cup], Cup]) -> Cup:
        with self._db.writing():
            rows = self._db.read("SELECT body FROM cups WHERE id = ?", [cup_id])
            if not rows:
                raise CompendiumError("That cup has been deleted.")
            before = msgspec.json.decode(rows[0][0], type=Cup)
            cup = change(before)
            if cup != before:
                row = [
                    msgspec.json.encode(cup).decode(),
                    cup.winner is not None,
                    time.time(),
                    cup_id,
                ]
                self._db.write(
                    "UPDATE cups SET body = ?, finished = ?, updated = ? WHERE id = ?", row
                )
        return cup

    def rename(self, old: str, new: str) -> None:
        """Follow a person's change of name, in every cup where the new one is free."""
        for saved in self.latest():
            entrants = tuple(
                people_seat([new if name == old else name for name in seat.people], seat.token)
                if old in seat.people
                else seat
                for seat in saved.cup.entrants
            )
            try:
                check_names(entrants)
            except CompendiumError:
                continue
            body = msgspec.json.encode(replace(saved.cup, entrants=entrants)).decode()
            self._db.write("UPDATE cups SET body = ? WHERE id = ?", [body, saved.id])

    def delete(self, cup_id: int) -> None:
        """Its matches stay, as friendlies."""
        with self._db.writing():
            self._db.write("UPDATE matches SET cup = NULL WHERE cup = ?", [cup_id])
            self._db.write("DELETE FROM cups WHERE id = ?", [cup_id])
