"""Every saved game and cup."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from compendium.engine import counted
from compendium.engine.discovery import load_game
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, column
from compendium.kit.sheet import ask_for_text, ask_twice
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Label
from compendium.kit.toast import say
from compendium.shell.files import file_to_open, file_to_save
from compendium.shell.save_card import Caption, SaveCard
from compendium.shell.screen import Screen, subtitle, top_bar
from compendium.store import transfer
from compendium.store.cups import SavedCup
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
        self._list = column(gap=4, margins=(100, 12))
        bar = top_bar(
            window.show_shelf,
            "Saved games",
            self._count,
            Button("Import a game…", self._import, Look.BAR, icon="plus"),
        )
        self.setLayout(column(bar, Scroll(self._list, "Saved games"), gap=0))
        self._refresh()

    def _refresh(self) -> None:
        saves, total = self._matches.latest(self._shown), self._matches.count()
        self._count.setText(counted(total, "game"))
        parts: list[QWidget] = [
            *map(self._cup_card, self.app.store.cups.latest()),
            *map(self._card, saves),
        ]
        if total > len(saves):
            parts.append(Button("Show older games", self._show_more, Look.BAR))
        if not parts:
            words = "Nothing is saved yet. Every game that you start will be here."
            parts.append(Label(words, theme.heading(24), theme.CREAM, paint.CENTRE))
        self._list.refill(*parts, STRETCH)

    def _card(self, save: Save) -> SaveCard:
        label = (
            "Look back" if save.record else "See the result" if save.summary.result else "Play on"
        )
        tools = [("Replay", self._replay)] * (not save.record)
        tools += [("Export", self._export), ("Rename", self._rename), ("Delete", self._delete)]
        return SaveCard(
            Caption.of_match(save),
            Button(label, partial(self.app.carry_on, save.id), icon="play", height=46),
            *(Button(name, partial(tool, save), Look.LINK) for name, tool in tools),
        )

    def _cup_card(self, saved: SavedCup) -> SaveCard:
        def delete() -> None:
            self.app.store.cups.delete(saved.id)
            self._refresh()

        question = "The cup will be gone for good. Its matches stay."
        return SaveCard(
            Caption.of_cup(saved),
            Button("See the cup", partial(self.app.show_cup, saved.id), icon="cup", height=46),
            Button("Delete", partial(ask_twice, self, question, "Delete it", delete), Look.LINK),
        )

    def _replay(self, save: Save) -> None:
        self.app.replay(save.id)

    def _import(self) -> None:
        if path := file_to_open(self, "Saved games", transfer.suffixes()):
            transfer.import_match(self.app.store, path)
            self._refresh()

    def _export(self, save: Save) -> None:
        if path := file_to_save(
            self, Caption.of_match(save).title, transfer.suffixes(load_game(save.game))
        ):
            transfer.export_match(self.app.store, save.id, path)
            say(self, f"Saved as {path.name}.")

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
