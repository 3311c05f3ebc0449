"""Stored cups, leagues and games nights. Each looks in on its ties' matches, which are ordinary."""

import time
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine import CompendiumError
from compendium.engine.cup import Booking, Cup
from compendium.engine.discovery import installed_games, load_game
from compendium.engine.match import Match
from compendium.engine.night import Item, Night
from compendium.engine.seats import check_names, renamed
from compendium.store.assets import Assets
from compendium.store.connection import Unwritable
from compendium.store.database import Database
from compendium.store.kept_rules import OwnRules, naming, upgraded
from compendium.store.matches import Matches
from compendium.store.settings import as_json, from_json

Competition = Cup | Night


def _read(body: str) -> Competition | None:
    return from_json(body, Cup) or from_json(body, Night)


class SavedCup(Struct, frozen=True):
    id: int
    updated: float
    cup: Competition


class Cups:
    def __init__(self, db: Database, matches: Matches, assets: Assets, own: OwnRules) -> None:
        self._db, self._matches, self._assets, self._own_rules = db, matches, assets, own

    def start(self, cup: Competition) -> int:
        with self._db.table("cups") as cups:
            return cups.insert(_row(cup)).last_rowid or 0

    def latest(self, *, unfinished: bool = False) -> list[SavedCup]:
        sql = "SELECT id, updated, body FROM cups WHERE finished <= ? ORDER BY updated DESC"
        rows = self._db.read(sql, [not unfinished])
        return [
            SavedCup(cup_id, updated, cup) for cup_id, updated, body in rows if (cup := _read(body))
        ]

    def damaged(self) -> list[int]:
        return [cup for cup, body in self._db.read("SELECT id, body FROM cups") if not _read(body)]

    def of_match(self, match_id: int) -> int | None:
        cup: int | None = self._db.value("SELECT cup FROM matches WHERE id = ?", [match_id])
        return cup

    def tie_of(self, match_id: int) -> tuple[int, Competition, int] | None:
        """The competition, by its id and as it stands, and the match's number among its ties."""
        with suppress(CompendiumError):
            if (cup_id := self.of_match(match_id)) is not None:
                cup = self._stored(cup_id)
                matches = [tie.match for tie in cup.ties]
                if match_id in matches:
                    return cup_id, self._catch_up(cup), matches.index(match_id)
        return None

    def ended(self, cup_id: int) -> float:
        """When its last result came in."""
        return float(self._db.value("SELECT updated FROM cups WHERE id = ?", [cup_id]) or 0)

    def open(self, cup_id: int) -> Competition:
        """The cup, with the results of any ties that have been played since it was last seen."""
        try:
            return self._change(cup_id, self._catch_up)
        except Unwritable:
            return self._catch_up(self._stored(cup_id))

    def _stored(self, cup_id: int) -> Competition:
        for body, version in self._db.read("SELECT body, version FROM cups WHERE id = ?", [cup_id]):
            if (cup := _read(body)) is None:
                raise CompendiumError("That cup is damaged.")
            if isinstance(cup, Night):
                return replace(cup, items=tuple(map(self._up_to_date, cup.items)))
            game = load_game(cup.game)
            if version == game.description.format_version:
                return cup
            return replace(cup, house=upgraded(self._db, game, cup.house, version).values)
        raise CompendiumError("That cup has been deleted.")

    def _up_to_date(self, item: Item) -> Item:
        """A game that has gone is left as it is, since the rest of the night can do without it."""
        about = installed_games().get(item.game)
        if about is None or about.format_version == item.version:
            return item
        house = upgraded(self._db, about.load(), item.house, item.version)
        return replace(item, house=house.values, version=about.format_version)

    def _catch_up(self, cup: Competition) -> Competition:
        for number in range(len(cup.ties)):
            tie = cup.ties[number]
            if not tie.is_decided and tie.match is not None:
                save = self._matches.get(tie.match)
                if save is None or save.abandoned:
                    cup = cup.with_match(number, None)
                elif save.summary.result:
                    cup = cup.with_result(number, save.summary.result)
        return cup

    def draw_next_round(self, cup_id: int) -> Competition:
        return self._change(cup_id, lambda c: c.with_next_round() if isinstance(c, Cup) else c)

    def cut_short(self, cup_id: int) -> Competition:
        """Any match that is left out carries on as a friendly."""
        with self._db.writing():
            cup = self._change(cup_id, lambda c: c.cut_short() if isinstance(c, Night) else c)
            kept = as_json([tie.match for tie in cup.ties])
            sql = "UPDATE matches SET cup = NULL WHERE cup = ? AND id NOT IN"
            self._db.write(f"{sql} (SELECT value FROM json_each(?))", [cup_id, kept])
        return cup

    def unsaved(self, booking: Booking) -> Match:
        """For computers to play out, away from the database."""
        game = load_game(booking.game)
        house = self._assets.latest(game, game.house_rules(booking.house)).detached()
        return Match.unsaved(game, booking.seats, house, booking.seed)

    def match_for(self, cup_id: int, number: int) -> int:
        """The match that is to decide a tie of the round in hand. It is started if need be."""

        def start(cup: Competition) -> Competition:
            if cup.ties[number].match is not None:
                return cup
            game_id, values, seats, seed = cup.booking(number)
            game = load_game(game_id)
            house = game.house_rules(values)
            # People bring their helping hands to a night's games. A cup is played on level terms.
            for place, seat in enumerate(seats) if isinstance(cup, Night) else ():
                house = house.updated(self._own_rules.of(game, seat, place))
            match = self._matches.start(game, seats, house, seed)
            return cup.with_match(number, self._claim(cup_id, match.id))

        match_id = self._change(cup_id, start).ties[number].match
        assert match_id is not None
        return match_id

    def add_played(self, cup_id: int, number: int, match: Match) -> Competition:
        """Take in a tie that two computers have played out."""

        def add(cup: Competition) -> Competition:
            entries = [match.journal[n] for n in range(len(match.journal))]
            saved = self._matches.add(match.game, match.seed, entries)
            return cup.with_match(number, self._claim(cup_id, saved.id)).with_result(
                number, match.result
            )

        return self._change(cup_id, add)

    def _claim(self, cup_id: int, match_id: int) -> int:
        with self._db.table("matches") as matches:
            matches.update(match_id, {"cup": cup_id})
        return match_id

    def _change(self, cup_id: int, change: Callable[[Competition], Competition]) -> Competition:
        with self._db.table("cups") as cups:
            before = self._stored(cup_id)
            cup = change(before)
            if cup != before:
                cups.update(cup_id, _row(cup))
        return cup

    def rename(self, old: str, new: str) -> None:
        """Follow a person's change of name, in every cup."""
        with self._db.table("cups") as cups:
            for saved in self.latest():
                cups.update(saved.id, {"body": as_json(_renamed(saved.cup, old, new))})

    def delete(self, cup_id: int) -> None:
        """Its matches stay, as friendlies."""
        with self._db.table("cups") as cups:
            self._db.write("UPDATE matches SET cup = NULL WHERE cup = ?", [cup_id])
            cups.delete_where("id = ?", [cup_id])


def _renamed(cup: Competition, old: str, new: str) -> Competition:
    """Where the new name is another entrant's, both keep the names that they had."""
    with suppress(CompendiumError):
        check_names(entrants := renamed(cup.entrants, old, new))
        cup = replace(cup, entrants=entrants)
    if isinstance(cup, Cup):
        return replace(cup, house=naming(cup.house, old, new))
    items = (replace(item, house=naming(item.house, old, new)) for item in cup.items)
    return replace(cup, items=tuple(items))


def _row(cup: Competition) -> dict[str, str | float]:
    return {
        "body": as_json(cup),
        "version": load_game(cup.game).description.format_version if isinstance(cup, Cup) else 0,
        "finished": bool(cup.winners),
        "updated": time.time(),
    }
