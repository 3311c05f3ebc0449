"""House rules that are kept apart from any match: presets, people's own, and the last set-up.

Each is stored with its game's format version, and is read through that game's upgrades.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from compendium.engine import CompendiumError, Game, HouseRules, Preset, Seat
from compendium.engine.codec import Codec
from compendium.engine.discovery import load_game
from compendium.engine.house_rules import Values, seat_key
from compendium.engine.rule_kinds import Value
from compendium.engine.seats import check_names, renamed, tidy_text
from compendium.engine.written.file import with_person_renamed
from compendium.engine.written.house_rule import KEY
from compendium.store.database import Database
from compendium.store.family import Family, Member
from compendium.store.settings import as_json, from_json

log = logging.getLogger(__name__)
UNKNOWN_VERSION = 0
"""Of rules that were stored with no version, for a game of which nothing else was stored."""


def upgraded(db: Database, game: Game, values: Values, version: int) -> HouseRules:
    """Stored house rules, as today's version of their game has them."""
    today = game.description.format_version
    if version == today:
        return game.house_rules(values)
    if version == UNKNOWN_VERSION:
        for guess in range(today, 0, -1):
            with suppress(CompendiumError):
                return upgraded(db, game, values, guess)
        return game.house_rules(values)
    example = db.value(
        "SELECT primer FROM matches JOIN entries ON match_id = id AND number = 0"
        " WHERE game = ? AND version = ? LIMIT 1",
        [game.description.id, version],
    )
    return game.house_rules(Codec(game).upgrade_rules(values, version, example))


def _usable(db: Database, game: Game, saved: str, version: int) -> HouseRules | None:
    """Rules that this version of the game cannot read stay stored, for one that can."""
    values = from_json(saved, dict[str, Value])
    try:
        return None if values is None else upgraded(db, game, values, version)
    except CompendiumError as error:
        log.warning("Some stored rules of %s cannot be used: %s", game.description.id, error)
        return None


def _row(game: Game, house: HouseRules) -> dict[str, str | int]:
    about = game.description
    return {"game": about.id, "version": about.format_version, "house": as_json(house.values)}


class Presets:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, game: Game) -> list[Preset]:
        sql = "SELECT title, house, version FROM presets WHERE game = ? ORDER BY rowid"
        return [
            Preset(title, house.values)
            for title, *stored in self._db.read(sql, [game.description.id])
            if (house := _usable(self._db, game, *stored))
        ]

    def save(self, game: Game, title: str, house: HouseRules) -> None:
        """Keep the rules, but not seats' own values, in place of any with the same title."""
        title = tidy_text(title, "The name for your rules", 24)
        taken = {name.casefold() for key, p in game.presets.items() for name in (key, p.title)}
        if title.casefold() in taken:
            raise CompendiumError(f"“{title}” comes with the game. Choose another name for yours.")
        with self._db.table("presets") as presets:
            presets.insert({"title": title, **_row(game, house.reseated({}))}, replace=True)

    def delete(self, game: Game, title: str) -> None:
        with self._db.table("presets") as presets:
            presets.delete_where("game = ? AND title = ?", [game.description.id, title])


class OwnRules:
    """A person's own values of a game's rules, such as spelling help, which follow them.

    They are stored as a whole set of rules with that person in the first seat, as upgrades expect.
    """

    def __init__(self, db: Database, family: Family) -> None:
        self._db, self._family = db, family

    def _member(self, seat: Seat) -> Member | None:
        return self._family.find(seat.name) if len(seat.people) == 1 else None

    def keep(self, game: Game, seats: Sequence[Seat], house: HouseRules) -> None:
        with self._db.table("own_rules") as own_rules:
            for number, seat in enumerate(seats):
                if member := self._member(seat):
                    row = {"member": member.id, **_row(game, house.reseated({number: 0}))}
                    own_rules.upsert(row, pk=("member", "game"))

    def of(self, game: Game, seat: Seat, number: int) -> dict[str, Value]:
        """As they are keyed for someone in that seat."""
        member = self._member(seat)
        sql = "SELECT house, version FROM own_rules WHERE member = ? AND game = ?"
        for stored in self._db.read(sql, [member and member.id, game.description.id]):
            if house := _usable(self._db, game, *stored):
                return {seat_key(key, number): value for key, value in house.own_values(0).items()}
        return {}

    def _today(self, row: dict[str, Any]) -> dict[str, Any]:
        """A row with its rules decoded, and upgraded if their game is here to do it."""
        with suppress(CompendiumError):
            game = load_game(row["game"])
            if house := _usable(self._db, game, row["house"], row["version"]):
                return {**_row(game, house), "house": house.values}
        return {**row, "house": from_json(row["house"], dict) or {}}

    def merge(self, member: Member, into: Member) -> None:
        """Where both have their own value of a rule, `into` keeps theirs."""
        with self._db.table("own_rules") as own_rules:
            for row in list(own_rules.rows_where("member = ?", [member.id])):
                where = "member = ? AND game = ?", [into.id, row["game"]]
                both = [self._today(one) for one in (row, *own_rules.rows_where(*where))]
                alike = [one for one in both if one["version"] == both[-1]["version"]]
                house = {key: value for one in alike for key, value in one["house"].items()}
                own_rules.upsert(
                    {**both[-1], "member": into.id, "house": house}, pk=("member", "game")
                )
            own_rules.delete_where("member = ?", [member.id])


class SetUp(Struct, frozen=True):
    seats: tuple[Seat, ...]
    house: HouseRules


class SetUps:
    """How each game was last set up."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def keep(self, game: Game, seats: Sequence[Seat], house: HouseRules) -> None:
        with self._db.table("set_ups") as set_ups:
            set_ups.insert({"seats": as_json(seats), **_row(game, house)}, replace=True)

    def last(self, game: Game) -> SetUp:
        sql = "SELECT seats, house, version FROM set_ups WHERE game = ?"
        for seats, *stored in self._db.read(sql, [game.description.id]):
            return SetUp(_seats(seats), _usable(self._db, game, *stored) or game.preset())
        return SetUp((), game.preset())

    def latest_seats(self) -> tuple[Seat, ...]:
        """Of whichever game was set up last."""
        return _seats(self._db.value("SELECT seats FROM set_ups ORDER BY rowid DESC"))

    def rename(self, old: str, new: str) -> None:
        with self._db.table("set_ups") as set_ups:
            for row in list(set_ups.rows):
                with suppress(CompendiumError):
                    check_names(seats := renamed(_seats(row["seats"]), old, new))
                    set_ups.update(row["game"], {"seats": as_json(seats)})


def naming(house: Values, old: str, new: str) -> Values:
    """These house rules, with a person's new name in any written rule that names them."""
    text = house.get(KEY)
    # A game without a vocabulary may have a rule of its own by that name.
    with suppress(CompendiumError):
        if isinstance(text, str) and text.startswith("[{"):
            return {**house, KEY: with_person_renamed(text, old, new)}
    return house


def follow_rename(db: Database, old: str, new: str) -> None:
    """Into the written rules of presets and set-ups."""
    for table in ("presets", "set_ups"):
        for row, saved in db.read(f"SELECT rowid, house FROM {table}"):
            if house := from_json(saved, dict[str, Value]):
                sql = f"UPDATE {table} SET house = ? WHERE rowid = ?"
                db.write(sql, [as_json(naming(house, old, new)), row])


def _seats(saved: str | None) -> tuple[Seat, ...]:
    return from_json(saved, tuple[Seat, ...]) or ()
