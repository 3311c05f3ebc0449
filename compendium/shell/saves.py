"""Every saved game: open, rename or delete."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, column
from compendium.kit.sheet import ask_for_text, ask_twice
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Label
from compendium.shell.save_card import SaveCard
from compendium.shell.screen import Screen, subtitle, top_bar
from compendium.store.matches import Save

if TYPE_CHECKING:
    from compendium.shell.window import Window

PAGE = 30


class SavedGames(Screen):
    def __init__(self, window: "Window") -> None:
        super().__init__(window, "Saved games")
        self._matches = window.store.matches
        self._shown = PAGE
        self._count = subtitle()
        self._list = column(gap=4, margins=(150, 12))
        bar = top_bar(window.show_shelf, "Saved games", self._count)
        self.setLayout(column(bar, Scroll(self._list, "Saved games"), gap=0))
        self._refresh()

    def _refresh(self) -> None:
        saves, total = self._matches.latest(self._shown), self._matches.count()
        self._count.setText(counted(total, "game"))
        parts: list[QWidget] = [self._card(save) for save in saves]
        if total > len(saves):
            parts.append(Button("Show older games", self._show_more, Look.BAR))
        if not saves:
            words = "Nothing is saved yet. Every game that you start will be here."
            parts.append(Label(words, theme.heading(24), theme.CREAM, paint.CENTRE))
        self._list.refill(*parts, STRETCH)

    def _card(self, save: Save) -> SaveCard:
        label = "See the result" if save.summary.result else "Play on"
        return SaveCard(
            save,
            Button(label, partial(self.app.carry_on, save.id), icon="play", height=46),
            Button("Rename", partial(self._rename, save), Look.LINK),
            Button("Delete", partial(self._delete, save), Look.LINK),
        )

    def _show_more(self) -> None:
        self._shown += PAGE
        self._refresh()

    def _rename(self, save: Save) -> None:
        def rename(title: str) -> None:
            self._matches.rename(save.id, title)
            self._refresh()

        ask_for_text(self, "Name this game", "Such as Boxing Day", "Rename", rename, save.title)

    def _delete(self, save: Save) -> None:
        def delete() -> None:
            self._matches.delete(save.id)
            self._refresh()

        ask_twice(self, "The game and all its moves will be gone for good.", "Delete it", delete)
