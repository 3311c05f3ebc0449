"""The Linux download offers to add itself to the menu, once for each place that it is put."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.kit import guard, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Folding
from compendium.kit.text import Prose
from compendium.kit.toast import say
from compendium.shell.parts.sheet import Sheet
from compendium.shell.services.desktop_menu import add_to_menu, is_in_menu
from compendium.shell.services.storage import Storage

_REFUSED = "menu_refused"
OFFER = (
    "It will then be with your other programs, and a double click will open a .parlour file. "
    "Keep its folder where it is now. If you move it, it asks again."
)


def offer_menu(screen: QWidget, storage: Storage, launcher: Path) -> None:
    # If the games cannot be opened, the shelf has said so, and that comes first.
    with suppress(CompendiumError):
        refused = storage.store.settings.get(_REFUSED, str) == launcher.as_uri()
        if not refused and not is_in_menu(launcher):
            _MenuOffer(screen, storage, launcher).open()


class _MenuOffer(Sheet):
    def __init__(self, screen: QWidget, storage: Storage, launcher: Path) -> None:
        super().__init__(screen, "Add it to the menu?", 660)

        def add() -> None:
            add_to_menu(launcher)
            say(screen, "Parlour Compendium is in the menu, under Games.")

        def refuse() -> None:
            storage.store.settings.put(_REFUSED, launcher.as_uri())

        # It comes unasked, straight after a double click.
        yes, no = (guard.careful(guard.Stake.COST, self.then(answer)) for answer in (add, refuse))
        self.agree = Button("Add it", yes, Look.MAIN, height=54).enlarge()
        other = Button("No, thank you", no, height=54).enlarge()
        self.body.add(Prose(OFFER, theme.Type(18)), Folding().add(self.agree, other))
