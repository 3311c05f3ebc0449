"""The cards that lie over the board: picking a theory, and the reasons for a mark."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal

from compendium.engine import listed
from compendium.kit import theme
from compendium.kit.layout import column
from compendium.kit.panel import Panel
from compendium.kit.text import Prose
from compendium_games.cluedo.board.cards import CardButton, heading, spread
from compendium_games.cluedo.board.page import KINDS, Page
from compendium_games.cluedo.rules import accusing, suggesting
from compendium_games.cluedo.rules.editions import Card, Edition, Theory
from compendium_games.cluedo.rules.view import CluedoView

_SIDEWAYS = 45, 56
"""In large print a name goes beside its picture, so that a whole suggestion is in sight."""


class Reasons(Panel):
    def __init__(self, lines: Sequence[str], close: Callable[[], object], *, is_low: bool) -> None:
        super().__init__(lines[0], close)
        self.body.add(*map(Prose, lines[1:]))
        self.title.lines, self.is_low = (2, 3), is_low


class Picker(Panel):
    """A suspect, a weapon and a room, picked from pictures. A kind with one card needs no row."""

    picked = Signal()

    def __init__(
        self,
        title: str,
        edition: Edition,
        kinds: Sequence[Sequence[Card]],
        close: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(title, close)
        self._kinds, self.text_size = kinds, theme.text_size()
        self.picks = [cards[0] if len(cards) == 1 else None for cards in kinds]
        self.buttons: list[CardButton] = []
        is_sideways = self.text_size >= 1.5
        across = 3 if is_sideways else 6
        for label, cards in zip(KINDS, kinds, strict=True):
            if len(cards) > 1:
                buttons = [CardButton(edition, card, partial(self.pick, card)) for card in cards]
                self.body.add(column(heading(label), spread(buttons, across), gap=0))
                self.buttons += buttons
        for button in self.buttons:
            button.setCheckable(True)
            if is_sideways:
                button.heights = _SIDEWAYS

    @property
    def theory(self) -> Theory | None:
        suspect, weapon, room = self.picks
        return (suspect, weapon, room) if suspect and weapon and room else None

    @property
    def why_not(self) -> str | None:
        kinds = zip(("a suspect", "a weapon", "a room"), self.picks, strict=True)
        missing = listed(kind for kind, pick in kinds if pick is None)
        return f"First pick {missing} from the pictures." if missing else None

    def pick(self, *cards: Card) -> None:
        for number, kind in enumerate(self._kinds):
            self.picks[number] = next((c for c in cards if c in kind), self.picks[number])
        for button in self.buttons:
            button.setChecked(button.card in self.picks)
        self.picked.emit()
        if any(button.hasFocus() for button in self.buttons):
            self.take_focus()

    def start_again(self) -> None:
        self.buttons[0].setFocus()

    def take_focus(self) -> None:
        """Go to the next row to pick from. With none left, the space bar is the main button's."""
        waiting = [kind[0] for kind, pick in zip(self._kinds, self.picks, strict=True) if not pick]
        next((button for button in self.buttons if button.card in waiting), self).setFocus()

    def annotate(self, page: Page) -> None:
        """Copy what the notebook says on to the pictures."""
        for button in self.buttons:
            button.tag, button.faint = page.tag(button.card), page.is_ruled_out(button.card)
            button.setAccessibleDescription(button.tag)
            button.update()


def suggestion_picker(view: CluedoView) -> Picker:
    name = view.edition.name
    suspects, _, rooms = kinds = suggesting.choices(view.public, view.house, view.public.here)
    title = f"Suggest {name(suspects[0])}" if len(suspects) == 1 else "Your suggestion"
    title += f", in {name(rooms[0])}" if len(rooms) == 1 else ", for one counter"
    return Picker(title, view.edition, kinds)


def accusation_picker(view: CluedoView, close: Callable[[], object] | None) -> Picker:
    rooms = accusing.rooms_open(view.public, view.house)
    where = f", in {view.edition.name(rooms[0])}" if len(rooms) == 1 else ""
    return Picker(f"Your accusation{where}", view.edition, (*view.public.kinds[:2], rooms), close)
