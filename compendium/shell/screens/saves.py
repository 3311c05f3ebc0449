"""Every saved game and competition."""

import heapq
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from compendium.engine import counted
from compendium.engine.discovery import load_game
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, column
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Label
from compendium.kit.toast import say
from compendium.shell.parts.files import file_to_open, file_to_save
from compendium.shell.parts.save_card import Blurb, SaveCard
from compendium.shell.parts.screen import Screen, subtitle, top_bar
from compendium.shell.parts.sheet import ask_for_text, ask_twice
from compendium.shell.services.routes import Routes
from compendium.shell.sheets.importing import ImportSheet
from compendium.store import match_file
from compendium.store.cups import SavedCup
from compendium.store.match_import import read_match
from compendium.store.matches import Save, SavedMatch
from compendium.store.store import Store

PAGE = 30


class SavedGames(Screen):
    def __init__(self, go: Routes, store: Store) -> None:
        super().__init__("Saved games")
        self._go, self._store, self._matches = go, store, store.matches
        self._shown = PAGE
        self._count = subtitle()
        self._list = column(gap=4)
        self._in_bin = False
        self._bin = Button("", self._turn_over, Look.BAR)
        bar = top_bar(
            go.shelf,
            "Saved games",
            self._count,
            self._bin,
            Button("Backups", go.backups, Look.BAR),
            Button("Import a game…", self._import, Look.BAR, icon="plus"),
        )
        self.lay_out(column(bar, Scroll(self._list, "Saved games"), gap=0))
        self.rescale()
        self._refresh()

    def rescale(self) -> None:
        self._list.set_margins((6, 6) if theme.is_magnified() else (100, 12))

    def _turn_over(self) -> None:
        self._in_bin, self._shown = not self._in_bin, PAGE
        self._refresh()

    def _refresh(self) -> None:
        binned = self._matches.count(deleted=True)
        self._in_bin &= binned > 0
        saves, total = (
            self._matches.with_standings(self._matches.latest(self._shown, deleted=self._in_bin)),
            self._matches.count(deleted=self._in_bin),
        )
        self._count.setText(counted(total, "game") + " in the bin" * self._in_bin)
        self._bin.set_label("Leave the bin" if self._in_bin else f"Bin ({binned:,})")
        self._bin.setVisible(binned > 0)
        parts: list[QWidget]
        if self._in_bin:
            parts = [
                *map(self._binned_card, saves),
                Button("Empty the bin", self._empty_bin, Look.BAR),
            ]
        else:
            parts = self._cards(saves, more=total > len(saves))
        if total > len(saves):
            parts.append(Button("Show older games", self._show_more, Look.BAR))
        if not parts:
            words = "Nothing is saved yet. Every game that you start will be here."
            parts.append(Label(words, theme.heading(24), theme.CREAM, paint.CENTRE))
        self._list.refill(*parts, STRETCH)

    def _cards(self, saves: list[Save], *, more: bool) -> list[QWidget]:
        """Competitions take their places among the matches, and wait with any older page."""
        cups = [c for c in self._store.cups.latest() if not more or c.updated >= saves[-1].updated]
        everything: list[Sequence[SavedCup | Save]] = [cups, saves]
        return [
            self._cup_card(one) if isinstance(one, SavedCup) else self._card(one)
            for one in heapq.merge(*everything, key=lambda one: -one.updated)
        ]

    def _card(self, save: Save) -> SaveCard:
        label = (
            "Look back"
            if save.is_transcript
            else "See the result"
            if save.summary.result
            else "Play on"
        )
        tools = [("Replay", self._replay)] * (not save.is_transcript)
        tools += [("Export", self._export), ("Rename", self._rename), ("Delete", self._delete)]
        return SaveCard(
            Blurb.of_match(save),
            Button(label, partial(self._go.carry_on, save.id), icon="play", height=46),
            *(Button(name, partial(tool, save), Look.LINK) for name, tool in tools),
        )

    def _cup_card(self, saved: SavedCup) -> SaveCard:
        def delete() -> None:
            self._store.cups.delete(saved.id)
            self._refresh()

        question = f"The {saved.cup.noun} will be gone for good. Its matches stay."
        return SaveCard(
            Blurb.of_cup(saved),
            Button(
                f"See the {saved.cup.noun}", partial(self._go.cup, saved.id), icon="cup", height=46
            ),
            Button("Delete", partial(ask_twice, self, question, "Delete it", delete), Look.LINK),
        )

    def _replay(self, save: Save) -> None:
        self._go.replay(save.id)

    def _import(self) -> None:
        if path := file_to_open(self, "Saved games", match_file.suffixes()):
            ImportSheet(self, self._store, path, read_match, self._imported).open()

    def _imported(self, match: SavedMatch) -> None:
        self._refresh()
        say(self, "It is imported, and is first in the list.")

    def _export(self, save: Save) -> None:
        if path := file_to_save(
            self, Blurb.of_match(save).title, match_file.suffixes(load_game(save.game))
        ):
            match_file.export_match(self._store, save.id, path)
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
        self._matches.delete(save.id)
        self._refresh()
        say(self, "It is in the bin, and can be brought back from there.")

    def _binned_card(self, save: Save) -> SaveCard:
        def bring_back() -> None:
            self._matches.bring_back(save.id)
            self._refresh()

        return SaveCard(
            Blurb.of_match(save), Button("Bring back", bring_back, icon="undo", height=46)
        )

    def _empty_bin(self) -> None:
        def empty() -> None:
            self._matches.empty_bin()
            self._refresh()

        ask_twice(self, "Every game in the bin will be gone for good.", "Empty it", empty)
