"""A page of a notebook: the marks that are printed, and the player's own in pencil."""

import msgspec

from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.evidence import FILE
from compendium_games.cluedo.rules.notebook import Notebook
from compendium_games.cluedo.rules.view import CluedoView

KINDS = ("Who?", "With what?", "Where?")
PENCIL = ("", "no", "yes", "maybe")
"""The marks, in the order in which presses go through them."""
NUMBERS = ("1", "2", "3")
"""More marks, for a notebook that does not number the answers by itself."""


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
        return mark if mark in PENCIL + NUMBERS else ""


class Page:
    """One seat's notebook as it stands: the printed marks, and the pencilled ones."""

    def __init__(self, view: CluedoView, jottings: Jottings) -> None:
        self.view, self.jottings, self.printed = view, jottings, Notebook(view)
        self.owners = (*view.public.playing_order, FILE)
        self._numbers = self.printed.open_answers()

    def mark(self, card: Card, owner: int) -> str:
        printed = self.printed.mark(card, owner)
        if printed is None:
            return self.jottings.mark(card, owner)
        return "yes" if printed else "no"

    def change_mark(self, card: Card, owner: int) -> None:
        marks = PENCIL + NUMBERS * (self.printed.is_by_hand and owner != FILE)
        now = self.jottings.mark(card, owner)
        following = marks[(marks.index(now) + 1) % len(marks)] if now in marks else ""
        self.jottings.marks.setdefault(card, {})[owner] = following

    def numbers(self, card: Card, owner: int) -> list[int]:
        """The suggestions at which that player showed one of three cards, perhaps this one."""
        return self._numbers.get((card, owner), [])

    def is_ruled_out(self, card: Card) -> bool:
        held = any(self.mark(card, owner) == "yes" for owner in self.owners[:-1])
        return self.printed.mark(card, FILE) is not True and (held or self.mark(card, FILE) == "no")

    def tag(self, card: Card) -> str:
        """What is known of a card, in a word or two."""
        if card in self.view.hand:
            return "Yours"
        if self.is_ruled_out(card):
            return "Ruled out"
        return "In the file" if self.mark(card, FILE) == "yes" else ""
