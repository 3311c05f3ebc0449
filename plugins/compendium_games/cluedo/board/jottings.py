"""A player's own pencil marks and notes, and how they are kept."""

import msgspec

from compendium_games.cluedo.rules.editions import Card

PENCIL = ("", "no", "yes", "maybe")
"""The marks, in the order in which presses go through them."""


class Jottings(msgspec.Struct):
    marks: dict[Card, dict[int, str]] = {}
    notes: str = ""

    @classmethod
    def read(cls, kept: str) -> "Jottings":
        """Anything that is not our own writing is kept as the notes, so that it is not lost."""
        try:
            return msgspec.json.decode(kept, type=cls)
        except msgspec.DecodeError:
            return cls(notes=kept)

    def written(self) -> str:
        return msgspec.json.encode(self).decode()

    def mark(self, card: Card, owner: int) -> str:
        mark = self.marks.get(card, {}).get(owner, "")
        return mark if mark in PENCIL else ""

    def change_mark(self, card: Card, owner: int) -> None:
        following = PENCIL[(PENCIL.index(self.mark(card, owner)) + 1) % len(PENCIL)]
        self.marks.setdefault(card, {})[owner] = following
