"""The family's own words: add one, or strike one out."""

from functools import partial

from compendium.engine import HouseRules
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.editor import AssetEditor
from compendium.kit.fields import TextField
from compendium.kit.layout import STRETCH, Flow, column, holding, row
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Label
from compendium_games.scrabble.words.lists import family_words_in, keep_family_words, tidy_word


class FamilyWordsEditor(AssetEditor):
    def __init__(self, blob: bytes | None, house: HouseRules) -> None:
        super().__init__(blob, house)
        self._words = set(family_words_in(blob))
        self._field = TextField("A new word", "A new word")
        self._note = Label("", theme.NOTE, theme.SEPIA)
        self._chips = Flow()
        add = Button("Add it", self._add, icon="plus")
        self._field.returnPressed.connect(add.click)
        words = Scroll(column(holding(self._chips), STRETCH), "Family words")
        self.setLayout(column(row(self._field, add, STRETCH), self._note).add(words, grow=1))
        self._show()

    def _show(self) -> None:
        self._note.setText(
            "Press a word to strike it out." if self._words else "There are none yet."
        )
        self._chips.refill(
            *(
                Button(
                    word,
                    partial(self._strike, word),
                    Look.CHIP,
                    icon="x",
                    name=f"Strike out {word}",
                )
                for word in sorted(self._words)
            )
        )

    def _add(self) -> None:
        self._words.add(tidy_word(self._field.text()))
        self._field.clear()
        self._show()

    def _strike(self, word: str) -> None:
        self._words.discard(word)
        self._show()

    def content(self) -> bytes:
        return keep_family_words(self._words)
