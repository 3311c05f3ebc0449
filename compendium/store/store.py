"""Everything that a family has stored, behind one handle."""

from pathlib import Path
from typing import Self

from compendium.store.assets import Assets
from compendium.store.cups import Cups
from compendium.store.database import Database
from compendium.store.household import Family, Member, OwnRules, Presets, Settings
from compendium.store.matches import Matches
from compendium.store.record_book import RecordBook


class Store:
    def __init__(self, folder: Path) -> None:
        self.db = Database(folder)
        self.assets = Assets(self.db)
        self.family = Family(self.db)
        self.record_book = RecordBook(self.db, self.family)
        self.matches = Matches(self.db, self.assets, self.record_book)
        self.cups = Cups(self.db, self.matches)
        self.presets = Presets(self.db)
        self.settings = Settings(self.db)
        self.own_rules = OwnRules(self.settings, self.family)

    def rename_member(self, member: Member, name: str) -> None:
        with self.db.writing():
            self.family.rename(member, name)
            self.cups.rename(member.name, name)

    def merge_members(self, member: Member, into: Member) -> None:
        with self.db.writing():
            self.family.merge(member, self.family.welcome(into.name))
            self.cups.rename(member.name, into.name)

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
