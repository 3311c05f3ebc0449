"""The controls for a person's name, token and text size, wherever those are asked for."""

from collections.abc import Callable
from functools import partial

from compendium.engine.seats import TOKENS
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import Dropdown, TextField
from compendium.kit.layout import Box, row
from compendium.kit.tokens import token_name


def token_buttons(whose: str, pick: Callable[[str], object]) -> Box:
    buttons = [
        Button(
            "",
            partial(pick, token),
            Look.BARE,
            token=token,
            name=f"{token_name(token)} for {whose}",
        )
        for token in TOKENS
    ]
    return row(*buttons, gap=0)


def text_sizes(name: str, per_cent: int, changed: Callable[[int], object]) -> Dropdown:
    sizes = {str(size): f"Text {size}%" for size in theme.TEXT_SIZES}
    return Dropdown(name, sizes, str(per_cent), lambda size: changed(int(size)))


class NameEntry:
    """A field for a name and its button. The field keeps a name that `add` refuses."""

    def __init__(self, add: Callable[[str], object]) -> None:
        self._add = add
        self.field = TextField("Name", "Type a name")
        self._button = Button("Add", self._submit, icon="plus")
        self.when_empty: Callable[[], object] = self._button.click
        """What Enter does while nothing is typed."""
        self.field.returnPressed.connect(self._on_enter)
        self.row = row().add(self.field, grow=1).add(self._button)

    def _on_enter(self) -> None:
        (self._button.click if self.field.text() else self.when_empty)()

    def _submit(self) -> None:
        self._add(self.field.text())
        self.field.clear()

    def commit(self) -> None:
        """Take in a name that is still being typed."""
        if self.field.text().strip():
            self._submit()
