"""Everything that a family has stored, behind one handle."""

from pathlib import Path
from typing import Self

from compendium.store.assets import Assets
from compendium.store.cups import Cups
from compendium.store.database import Database
from compendium.store.household import Family, OwnRules, Presets, Settings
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

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
