"""The family's members and their tokens."""

from functools import partial

from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, Flow, column, holding, keeping_focus, row
from compendium.kit.surfaces import Scroll, Slip
from compendium.kit.text import Label, Line
from compendium.kit.tokens import Badge
from compendium.shell.parts.sheet import Sheet, ask_for_text, ask_twice
from compendium.shell.sheets.person import NameEntry, text_sizes, token_buttons
from compendium.store.family import Member
from compendium.store.store import Store


class FamilySheet(Sheet):
    def __init__(self, screen: QWidget, store: Store) -> None:
        super().__init__(screen, "The family", 1240, tall=True)
        self._store, self._family = store, store.family
        self._list = column(gap=6)
        note = (
            "Everyone keeps their token from game to game. Larger text, and clearer letters in a"
            " dyslexia-friendly face, come by themselves on that person’s turn."
            " The record book keeps anyone you remove."
        )
        self.body.add(Label(note, theme.NOTE, theme.SEPIA))
        self.body.add(Scroll(self._list, "Family members"), grow=1).add(NameEntry(self._add).row)
        self._refresh()

    def _refresh(self) -> None:
        with keeping_focus(self):
            self._list.refill(*map(self._slip, self._family.members()), STRETCH)

    def _slip(self, member: Member) -> Slip:
        who = row(Badge(member.token, 44), gap=10).add(Line(member.name, theme.heading(20)), grow=1)
        layout = row(gap=10)
        clearer = partial(self._change, member, "readable_face", not member.readable_face)
        name = f"Clearer letters for {member.name}"
        layout.add(
            Button("Clearer letters", clearer, Look.CHIP, height=32, name=name).choose(
                member.readable_face
            )
        )
        layout.add(
            text_sizes(
                f"Text size for {member.name}",
                member.text_size,
                partial(self._change, member, "text_size"),
            )
        )
        layout.add(
            Button("Rename", partial(self._rename, member), Look.LINK, name=f"Rename {member.name}")
        )
        layout.add(
            Button("Merge", partial(self._merge, member), Look.LINK, name=f"Merge {member.name}")
        )
        remove = Button(
            "",
            partial(self._change, member, "removed", True),
            Look.BARE,
            icon="x",
            name=f"Remove {member.name}",
        )
        tokens = row(token_buttons(member.name, partial(self._change, member, "token")), remove)
        return Slip(row(gap=10, margins=(12, 5)).add(who, grow=1).add(layout, tokens))

    def _add(self, name: str) -> None:
        if member := self._family.find(name):
            raise CompendiumError(f"{member.name} is in the family already.")
        self._family.welcome(name)
        self._refresh()

    def _change(self, member: Member, column: str, value: str | int) -> None:
        self._family.change(member, **{column: value})
        self._refresh()

    def _rename(self, member: Member) -> None:
        def rename(name: str) -> None:
            self._store.rename_member(member, name)
            self._refresh()

        ask_for_text(
            self._screen, f"Rename {member.name}", "Type a name", "Rename", rename, member.name
        )

    def _merge(self, member: Member) -> None:
        def merge(into: Member) -> None:
            self._store.merge_members(member, into)
            self._refresh()

        others = [other for other in self._family.everyone() if other != member]
        if not others:
            raise CompendiumError("There is nobody else to merge with.")
        sheet = Sheet(self._screen, f"{member.name} is really…")
        for_good = f"All of {member.name}’s games will count as theirs. This cannot be undone."
        chips = [
            Button(
                other.name,
                sheet.then(
                    partial(
                        ask_twice,
                        self._screen,
                        for_good,
                        f"Merge into {other.name}",
                        partial(merge, other),
                    )
                ),
                Look.CHIP,
                token=other.token,
            )
            for other in others
        ]
        sheet.body.add(holding(Flow(*chips)))
        sheet.open()
