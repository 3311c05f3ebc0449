"""The family's assets. A blob is never removed, since a saved match may have pinned it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TypeVar

from compendium.engine import CompendiumError, Contribution, Game, HouseRules
from compendium.engine.assets import Asset, AssetChoice
from compendium.engine.seats import tidy_text
from compendium.store.database import Database
from compendium.store.kept_rules import UNKNOWN_VERSION, upgraded

H = TypeVar("H", bound=HouseRules)
LONGEST_TITLE = 40


class Assets(Mapping[str, bytes]):
    """Blobs by digest, and the titles under which the family keeps some of them."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._loaded: dict[str, bytes] = {}

    def __getitem__(self, digest: str) -> bytes:
        if digest not in self._loaded:
            self._loaded.update(
                self._db.read("SELECT digest, body FROM blobs WHERE digest = ?", [digest])
            )
        return self._loaded[digest]

    def __iter__(self) -> Iterator[str]:
        return (digest for (digest,) in self._db.read("SELECT digest FROM blobs"))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def of(self, game: Game, rule: AssetChoice) -> list[Asset]:
        self._follow_upgrades(game)
        sql = "SELECT digest, title FROM assets WHERE game = ? AND rule = ? ORDER BY title"
        return [Asset(*row) for row in self._db.read(sql, [game.description.id, rule.key])]

    def _follow_upgrades(self, game: Game) -> None:
        """An asset whose rule has been renamed goes wherever the game's upgrades would put it."""
        sql = "SELECT rowid, rule, digest, title FROM assets WHERE game = ?"
        for row, old, *asset in self._db.read(sql, [game.description.id]) if game.upgrades else ():
            if old not in game.house_rules.declared():
                with suppress(CompendiumError, StopIteration):
                    value = Asset(*asset).value
                    now = upgraded(self._db, game, {old: value}, UNKNOWN_VERSION).values
                    new = next(key for key in now if now[key] == value)
                    self._db.write(
                        "UPDATE OR IGNORE assets SET rule = ? WHERE rowid = ?", [new, row]
                    )

    def find(self, game: Game, rule: AssetChoice, title: str) -> Asset | None:
        return next(
            (a for a in self.of(game, rule) if a.title.casefold() == title.casefold()), None
        )

    def keep_blob(self, blob: bytes) -> str:
        digest = Asset.of(blob, "").digest
        with self._db.table("blobs") as blobs:
            blobs.insert({"digest": digest, "body": blob}, ignore=True)
        return digest

    def save(self, game: Game, rule: AssetChoice, title: str, blob: bytes) -> Asset:
        """Keep a blob under a title, in place of any that had it."""
        title = tidy_text(title, f"The name of your {rule.noun}", LONGEST_TITLE)
        with self._db.table("assets") as assets:
            asset = Asset(self.keep_blob(blob), title)
            row = {"game": game.description.id, "rule": rule.key, **asset._asdict()}
            assets.insert(row, replace=True)
        return asset

    def forget(self, game: Game, rule: AssetChoice, title: str) -> None:
        with self._db.table("assets") as assets:
            where = "game = ? AND rule = ? AND title = ?"
            assets.delete_where(where, [game.description.id, rule.key, title])

    def add(self, game: Game, rule: AssetChoice, name: str, blob: bytes) -> Asset:
        """Keep what was imported, in place of nothing: a name that is taken gets a number.

        If the rule can `grow`, it is added to the family's one asset instead.
        """
        if rule.grow:
            ours = self.find(game, rule, rule.label)
            whole = rule.reading(self[ours.digest] + blob).blob if ours else blob
            return self.save(game, rule, rule.label, whole)
        title = stem = name[: LONGEST_TITLE - 4]
        number = 1
        while (twin := self.find(game, rule, title)) and self[twin.digest] != blob:
            number += 1
            title = f"{stem} {number}"
        return self.save(game, rule, title, blob)

    def contribute(self, game: Game, contribution: Contribution) -> None:
        rule = game.house_rules.rule(contribution.rule)
        assert isinstance(rule, AssetChoice)
        assert rule.grow
        asset = self.find(game, rule, rule.label)
        blob = rule.grow(self[asset.digest] if asset else None, contribution.text)
        self.save(game, rule, rule.label, blob)

    def latest(self, game: Game, house: H) -> H:
        """These rules for a new match: with the store's blobs, and each asset's latest copy."""
        values = dict(house.values)
        for key, rule in house.declared().items():
            if isinstance(rule, AssetChoice):
                pinned = Asset.named_by(values[key])
                growing = rule.grow and values[key] == rule.default
                title = rule.label if growing else pinned.title if pinned else None
                if title and (asset := self.find(game, rule, title)):
                    values[key] = asset.value
        return type(house)(values, self)
