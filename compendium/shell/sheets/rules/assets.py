"""The family's own assets of one kind: make, change, import, export and choose them."""

import pkgutil
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from compendium.engine import AssetChoice, CompendiumError, Game, HouseRules
from compendium.engine.assets import Asset
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.editor import AssetEditor
from compendium.kit.fields import TextField
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.surfaces import Scroll, Slip
from compendium.kit.text import Label, Line
from compendium.kit.toast import say
from compendium.shell.parts.files import file_to_open, file_to_save
from compendium.shell.parts.sheet import Sheet, ask_twice
from compendium.shell.sheets.importing import ImportSheet
from compendium.store import parcels
from compendium.store.importing import read_asset
from compendium.store.parcels import SUFFIX
from compendium.store.store import Store


class AssetsSheet(Sheet):
    def __init__(
        self,
        screen: QWidget,
        store: Store,
        game: Game,
        rule: AssetChoice,
        house: HouseRules,
        use: Callable[[str], object],
    ) -> None:
        """`use` sets the rule to a value."""
        super().__init__(screen, f"{rule.label}: our own", 720)
        self.game, self.rule, self.house, self._use = game, rule, house, use
        self._store, self.assets = store, store.assets
        self._list = column(gap=6)
        buttons = row(Button("Import a file…", self._import))
        if rule.editor and not rule.grow:
            buttons.insertWidget(
                0, Button(f"Make a new {rule.noun}", partial(self._edit, None), icon="plus")
            )
        scroll = Scroll(self._list, rule.label)
        scroll.setMinimumHeight(theme.px(190))
        self.body.add(scroll, buttons)
        self._refresh()

    def _refresh(self) -> None:
        slips = [self._slip(asset) for asset in self.assets.of(self.game, self.rule)]
        none = Label(
            f"You have no {self.rule.noun} of your own yet.", theme.ASIDE, theme.SEPIA, paint.CENTRE
        )
        self._list.refill(*slips, STRETCH, *([] if slips else [none, STRETCH]))

    def _slip(self, asset: Asset) -> Slip:
        line = row(margins=(14, 4, 6, 4)).add(Line(asset.title, theme.heading(20)), grow=1)
        for label, action, offered in (
            ("Change", self._edit, self.rule.editor),
            ("Export", self._export, self.rule.write),
            ("Delete", self._delete, True),
        ):
            if offered:
                line.add(
                    Button(label, partial(action, asset), Look.LINK, name=f"{label} {asset.title}")
                )
        return Slip(
            line.add(Button("Use it", partial(self.choose, asset), name=f"Use {asset.title}"))
        )

    def choose(self, asset: Asset) -> None:
        self._use(asset.value)
        self.dismiss()

    def _edit(self, asset: Asset | None) -> None:
        EditorSheet(self._screen, self, asset).open()

    def _import(self) -> None:
        if path := file_to_open(self, self.rule.label, [SUFFIX, *self.rule.suffixes]):
            read = partial(read_asset, self.game, self.rule)
            ImportSheet(self._screen, self._store, path, read, self._imported).open()

    def _imported(self, asset: Asset) -> None:
        self.choose(asset)
        done = "It is added to “{}”." if self.rule.grow else "“{}” is imported, and chosen."
        say(self._screen, done.format(asset.title))

    def _export(self, asset: Asset) -> None:
        rule, blob = self.rule, self.assets[asset.digest]
        assert rule.write
        suffix = ".zip" if rule.has_pictures(blob) else rule.suffix
        if path := file_to_save(self, asset.title, [SUFFIX, suffix]):
            label = parcels.Label("asset", self.game.description.id, rule.key)
            parcels.write_export(path, label, rule.write(blob))
            say(self, f"Saved as {path.name}.")

    def _delete(self, asset: Asset) -> None:
        def delete() -> None:
            self.assets.forget(self.game, self.rule, asset.title)
            chosen = self.house.values[self.rule.key]
            self._use(self.rule.default if chosen == asset.value else str(chosen))
            self._refresh()

        question = f"“{asset.title}” will be gone. Games that use it keep their own copy."
        ask_twice(self._screen, question, "Delete it", delete)


class EditorSheet(Sheet):
    def __init__(self, screen: QWidget, shelf: AssetsSheet, asset: Asset | None) -> None:
        rule = shelf.rule
        super().__init__(screen, f"Our own {rule.noun}", 1150, tall=True)
        self._shelf, self._asset = shelf, asset
        self._editor: AssetEditor = pkgutil.resolve_name(rule.editor)(
            shelf.assets[asset.digest] if asset else None, shelf.house
        )
        self._began_as = self._content()
        self._name = TextField(f"Name of this {rule.noun}", f"Give this {rule.noun} a name")
        self._name.setText(asset.title if asset else "")
        self._name.setReadOnly(rule.grow is not None)
        keep = Button("Keep it and use it", self._keep, Look.MAIN, height=48)
        self.body.add(self._editor, grow=1).add(row().add(self._name, grow=1).add(keep))

    def _content(self) -> bytes | str:
        try:
            return self._editor.content()
        except CompendiumError as error:
            return str(error)

    def _keep(self) -> None:
        shelf, title = self._shelf, self._name.text().strip()
        blob = self._editor.content()
        if (twin := shelf.assets.find(shelf.game, shelf.rule, title)) and twin != self._asset:
            raise CompendiumError(
                f"You already have one called “{twin.title}”. Choose another name."
            )
        asset = shelf.assets.save(shelf.game, shelf.rule, title, blob)
        super().dismiss()
        shelf.choose(asset)

    @property
    def has_unkept_work(self) -> bool:
        return self._content() != self._began_as

    def dismiss(self) -> None:
        if not self.has_unkept_work:
            super().dismiss()
        else:
            lost = "Your changes have not been kept."
            ask_twice(self._screen, lost, "Throw them away", super().dismiss)
