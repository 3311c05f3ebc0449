"""The prompt's rows of buttons."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from compendium.kit import guard, theme
from compendium.kit.board import Action
from compendium.kit.buttons import RING_ROOM, Button, Look
from compendium.kit.large_print import is_large
from compendium.kit.layout import Flow, column, row


class Choices(QWidget):
    def __init__(self, height: int) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self._height = height
        self._row, self._lines = row(gap=2), Flow(justified=True)
        self.setLayout(column(self._row, self._lines, gap=0))
        self.rescale()

    def rescale(self) -> None:
        """In large print the buttons run on to more lines."""
        self.setMinimumHeight(theme.px(self._height + 2 * RING_ROOM))
        for button in self.buttons:
            self._row.removeWidget(button)
            self._lines.removeWidget(button)
            if is_large():
                self._lines.addWidget(button)
            else:
                self._row.add(button, grow=2 if button.look is Look.MAIN else 1)

    @property
    def _faces(self) -> list[tuple[str, Look]]:
        return [(button.label, button.look) for button in self.buttons]

    def offer(self, actions: Sequence[Action], *, main: bool = False) -> None:
        """With `main`, the first is red. The same buttons stay put, so a click in hand lands."""
        faces = [
            (action.label, Look.MAIN if main and number == 0 else Look.PLAIN)
            for number, action in enumerate(actions)
        ]
        if faces != self._faces:
            self._row.refill()
            self._lines.refill()
            self.buttons = [
                Button(label, str, look, height=self._height).enlarge() for label, look in faces
            ]
            self.rescale()
        for button, action in zip(self.buttons, actions, strict=True):
            button.action = partial(self._press, action)
            button.set_why_not(action.why_not)

    def _press(self, action: Action) -> None:
        """A button that only changes the choices on offer must not be pressed twice either."""
        before = self._faces
        action.do()
        if self._faces != before:
            guard.meanings_changed()
