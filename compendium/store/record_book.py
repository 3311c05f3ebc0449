"""The record book's tables. People are linked to matches by member, so a new name loses nothing."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, permutations
from typing import Any, NamedTuple

from compendium.engine import Result, Seat
from compendium.store.database import Database
from compendium.store.family import Family, Member

COMPUTER = Member(0, "The computer", "owl")

_KEPT = """match_id IN (
    SELECT min(id) FROM matches WHERE deleted = 0 AND finished = 1
    GROUP BY seed, game, iif(json_valid(summary), json_extract(summary, '$.moves', '$.scores'), id),
        (SELECT group_concat(name) FROM (
            SELECT name FROM sitters WHERE match_id = matches.id ORDER BY name))
)"""
"""Leaves out the bin, and counts a match once however many copies of it have been imported.
Only the bare facts are compared, since one release may word the rest differently from the next.
"""


class Tally(NamedTuple):
    member: Member
    played: Counter[str]
    won: Counter[str]
    """Both by game."""
    streak: int
    best_streak: int


class Feat(NamedTuple):
    game: str
    label: str
    text: str
    holders: list[str]
    when: float


class Standings(NamedTuple):
    tallies: list[Tally]
    """The most wins first."""
    ahead: Counter[tuple[int, int]]
    """How often the first member has finished ahead of the second."""


class RecordBook:
    def __init__(self, db: Database, family: Family) -> None:
        self._db, self._family = db, family

    def enter(self, match_id: int, game: str, seats: Sequence[Seat], result: Result | None) -> None:
        """Note who is playing, and put the match's result, if any, in place of what was there."""
        sitters = self._sitters(match_id)
        for name in (name for seat in seats for name in seat.people if name not in sitters):
            sitters[name] = self._family.guest(name).id
            with self._db.table("sitters") as table:
                table.insert({"match_id": match_id, "name": name, "member": sitters[name]})
        if result or self._db.value("SELECT 1 FROM results WHERE match_id = ?", [match_id]):
            match = {"match_id": match_id, "game": game, "ended": time.time()}
            members = [[sitters[name] for name in seat.people] for seat in seats]
            for name, rows in (("results", _placings), ("feats", _feats)):
                with self._db.table(name) as table:
                    table.delete_where("match_id = ?", [match_id])
                    if result:
                        table.insert_all({**match, **row} for row in rows(result, members))

    def _sitters(self, match_id: int | None) -> dict[str, int]:
        sql = "SELECT name, member FROM sitters WHERE match_id = ?"
        return dict(self._db.read(sql, [match_id]))

    def members_of(self, match_id: int | None, seat: Seat) -> list[Member]:
        """Who a seat's people are today, whatever they were called in that match."""
        sitters = self._sitters(match_id)
        everyone = {member.id: member for member in self._family.everyone()}
        return [everyone[sitters[name]] for name in seat.people if name in sitters]

    def standings(self, game: str | None = None) -> Standings:
        """A shared win is a draw: it is not counted, and ends a streak."""
        rows = self._db.read(
            "SELECT match_id, game, coalesce(member, 0), place, won FROM results"
            f" WHERE (?1 IS NULL OR game = ?1) AND {_KEPT} ORDER BY ended, match_id",
            [game],
        )
        games: dict[int, list[tuple[str, int]]] = {}
        ahead: Counter[tuple[int, int]] = Counter()
        for _, seats in groupby(rows, key=lambda row: row[0]):
            # Two computers, or two members since merged, count as their better seat.
            best = {row[2]: row for row in sorted(seats, key=lambda row: -row[3])}
            for member, row in best.items():
                games.setdefault(member, []).append((row[1], row[4]))
            ahead.update((a[2], b[2]) for a, b in permutations(best.values(), 2) if a[3] < b[3])
        members = [m for m in (*self._family.everyone(), COMPUTER) if m.id in games]
        tallies = [_tally(member, games[member.id]) for member in members]
        return Standings(sorted(tallies, key=lambda tally: -tally.won.total()), ahead)

    def feats(self, game: str | None = None) -> list[Feat]:
        """Each of the games' own records. The first to reach one keeps it until it is beaten."""
        rows = self._db.read(
            "SELECT game, key, text, name, ended, match_id FROM feats"
            " JOIN (SELECT game, key, max(merit) AS merit"
            f" FROM feats WHERE {_KEPT} GROUP BY game, key)"
            " USING (game, key, merit) JOIN family ON family.id = member"
            f" WHERE (?1 IS NULL OR game = ?1) AND {_KEPT} ORDER BY game, key, ended",
            [game],
        )
        latest = self._db.read("SELECT game, key, label, max(rowid) FROM feats GROUP BY game, key")
        labels = {row[:2]: row[2] for row in latest}
        feats = []
        for which, group in groupby(rows, key=lambda row: row[:2]):
            (of_game, _, text, holder, ended, match_id), *rest = group
            holders = dict.fromkeys([holder, *(row[3] for row in rest if row[5] == match_id)])
            feats.append(Feat(of_game, labels[which], text, list(holders), ended))
        return feats


def _placings(result: Result, members: list[list[int]]) -> Iterator[dict[str, Any]]:
    for seat, place in enumerate(result.places):
        for member in members[seat] or (None,):
            yield {"member": member, "place": place, "won": result.sole_winner == seat}


def _feats(result: Result, members: list[list[int]]) -> Iterator[dict[str, Any]]:
    for feat in result.records:
        row = {"key": feat.stable_key, "label": feat.label, "text": feat.text}
        merit = -feat.value if feat.lower_is_better else feat.value
        yield from ({**row, "member": member, "merit": merit} for member in members[feat.seat])


def _tally(member: Member, games: list[tuple[str, int]]) -> Tally:
    runs = [len(list(run)) * won for won, run in groupby(won for _, won in games)]
    played, wins = Counter(game for game, _ in games), Counter(game for game, won in games if won)
    return Tally(member, played, wins, runs[-1], max(runs))
