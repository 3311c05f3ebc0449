"""Everything that a family has stored, behind one handle."""

from pathlib import Path
from typing import Self

from compendium.engine.seats import tidy_name
from compendium.store.assets import Assets
from compendium.store.cups import Cups
from compendium.store.database import Database
from compendium.store.family import Family, Member
from compendium.store.kept_rules import OwnRules, Presets, SetUps, follow_rename
from compendium.store.location import BACKUPS
from compendium.store.matches import Matches
from compendium.store.record_book import RecordBook
from compendium.store.settings import Settings

_MISSING = "missing_games"


class Store:
    def __init__(self, folder: Path) -> None:
        self.db = Database(folder)
        self.assets = Assets(self.db)
        self.family = Family(self.db)
        self.record_book = RecordBook(self.db, self.family)
        self.matches = Matches(self.db, self.assets, self.record_book)
        self.presets = Presets(self.db)
        self.settings = Settings(self.db)
        self.own_rules = OwnRules(self.db, self.family)
        self.cups = Cups(self.db, self.matches, self.assets, self.own_rules)
        self.set_ups = SetUps(self.db)
        if self.db.is_new and (folder / BACKUPS).exists():
            from compendium.store.rescue import keep_the_best

            self.settings.put(_MISSING, keep_the_best(folder) is not None)

    @property
    def is_missing_games(self) -> bool:
        """From when they are found to have gone, until a restore or `start_afresh`."""
        return bool(self.settings.get(_MISSING, bool))

    @property
    def is_blank(self) -> bool:
        """Nobody has joined the family, and nothing has been played."""
        return not (self.family.members() or self.db.value("SELECT 1 FROM matches"))

    def start_afresh(self) -> None:
        self.settings.put(_MISSING, False)

    def rename_member(self, member: Member, name: str) -> None:
        with self.db.writing():
            self.family.rename(member, name)
            self._follow(member.name, tidy_name(name))

    def merge_members(self, member: Member, into: Member) -> None:
        with self.db.writing():
            into = self.family.welcome(into.name)
            self.own_rules.merge(member, into)
            self.family.merge(member, into)
            self._follow(member.name, into.name)

    def _follow(self, old: str, new: str) -> None:
        self.cups.rename(old, new)
        self.set_ups.rename(old, new)
        follow_rename(self.db, old, new)

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
