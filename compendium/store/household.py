"""What a family keeps between games: its members, its own presets and its settings."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from compendium.engine import CompendiumError, Game, HouseRules, Preset, Seat
from compendium.engine.house_rules import Values, seat_key
from compendium.engine.rule_kinds import Value
from compendium.engine.seats import TOKENS, tidy_name, tidy_text
from compendium.store.database import Database

T = TypeVar("T")


class Member(Struct, frozen=True):
    id: int
    name: str
    token: str
    readable_face: bool = False
    """They read best in the dyslexia-friendly typeface."""
    text_size: int = 100
    removed: bool = False


class Family:
    def __init__(self, db: Database) -> None:
        self._db = db

    def everyone(self) -> list[Member]:
        """With those who have been removed, but are still in the record book."""
        rows = self._db.read(
            "SELECT id, name, token, readable_face, text_size, removed FROM family ORDER BY id"
        )
        return [Member(*row) for row in rows]

    def members(self) -> list[Member]:
        return [member for member in self.everyone() if not member.removed]

    def find(self, name: str, *, removed_too: bool = False) -> Member | None:
        wanted, among = (
            tidy_name(name).casefold(),
            self.everyone() if removed_too else self.members(),
        )
        return next((member for member in among if member.name.casefold() == wanted), None)

    def guest(self, name: str, token: str | None = None) -> Member:
        """Whoever has that name. A stranger is known to the record book, but is not listed."""
        with self._db.writing():
            if member := self.find(name, removed_too=True):
                return member
            tokens = [member.token for member in self.members()]
            row = tidy_name(name), token or min(TOKENS, key=tokens.count)
            sql = "INSERT INTO family (name, token, removed) VALUES (?, ?, 1)"
            return Member(self._db.write(sql, row), *row, removed=True)

    def welcome(self, name: str, token: str | None = None) -> Member:
        """The member of that name. A newcomer joins, with the token that is least used."""
        member = self.guest(name, token)
        if member.removed:
            self._db.write("UPDATE family SET removed = 0 WHERE id = ?", [member.id])
        return replace(member, removed=False)

    def rename(self, member: Member, name: str) -> None:
        other = self.find(name, removed_too=True)
        if other and other.id != member.id:
            raise CompendiumError(
                f"{other.name} is in the record book already. Merge them, if it is one person."
            )
        self._db.write("UPDATE family SET name = ? WHERE id = ?", [tidy_name(name), member.id])

    def merge(self, member: Member, into: Member) -> None:
        with self._db.writing():
            for table in ("sitters", "results", "feats"):
                self._db.write(
                    f"UPDATE {table} SET member = ? WHERE member = ?", [into.id, member.id]
                )
            self._db.write("DELETE FROM family WHERE id = ?", [member.id])

    def set_token(self, member: Member, token: str) -> None:
        self._db.write("UPDATE family SET token = ? WHERE id = ?", [token, member.id])

    def set_readable_face(self, member: Member, readable: bool) -> None:
        self._db.write("UPDATE family SET readable_face = ? WHERE id = ?", [readable, member.id])

    def set_text_size(self, member: Member, per_cent: int) -> None:
        self._db.write("UPDATE family SET text_size = ? WHERE id = ?", [per_cent, member.id])

    def remove(self, member: Member) -> None:
        self._db.write("UPDATE family SET removed = 1 WHERE id = ?", [member.id])


class OwnRules:
    """A person's own values of a game's rules, such as spelling help, which follow them."""

    def __init__(self, settings: "Settings", family: Family) -> None:
        self._settings, self._family = settings, family

    def _key(self, game: Game, seat: Seat) -> str | None:
        member = self._family.find(seat.name) if len(seat.people) == 1 else None
        return f"own_rules.{game.description.id}.{member.id}" if member else None

    def keep(self, game: Game, seats: Sequence[Seat], house: HouseRules) -> None:
        for number, seat in enumerate(seats):
            if key := self._key(game, seat):
                self._settings.put(key, house.own_values(number))

    def of(self, game: Game, seat: Seat, number: int) -> dict[str, Value]:
        """As they are keyed for someone in that seat."""
        key = self._key(game, seat)
        own = self._settings.get(key, dict[str, Value]) if key else None
        return {seat_key(name, number): value for name, value in (own or {}).items()}


class Presets:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, game: Game) -> list[Preset]:
        sql = "SELECT title, house FROM presets WHERE game = ? ORDER BY rowid"
        rows = self._db.read(sql, [game.description.id])
        return [Preset(title, msgspec.json.decode(house, type=Values)) for title, house in rows]

    def save(self, game: Game, title: str, house: HouseRules) -> None:
        """Keep the rules, but not seats' own values, in place of any with the same title."""
        title = tidy_text(title, "The name for your rules", 24)
        taken = {name.casefold() for key, p in game.presets.items() for name in (key, p.title)}
        if title.casefold() in taken:
            raise CompendiumError(f"“{title}” comes with the game. Choose another name for yours.")
        values = msgspec.json.encode(house.reseated({}).values).decode()
        row = [game.description.id, title, game.description.format_version, values]
        self._db.write("INSERT OR REPLACE INTO presets VALUES (?, ?, ?, ?)", row)

    def delete(self, game: Game, title: str) -> None:
        sql = "DELETE FROM presets WHERE game = ? AND title = ?"
        self._db.write(sql, [game.description.id, title])


class Settings:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, key: str, kind: type[T]) -> T | None:
        """The stored value, or None if there is none of that kind."""
        try:
            [(value,)] = self._db.read("SELECT value FROM settings WHERE key = ?", [key])
            return msgspec.json.decode(value, type=kind)
        except ValueError:
            return None

    def put(self, key: str, value: object) -> None:
        row = [key, msgspec.json.encode(value).decode()]
        self._db.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", row)
