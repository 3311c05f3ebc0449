"""Makes the services, and gives each screen those that it uses. It is the `Routes` that they call.

Screens other than the shelf, and the store, are imported when first wanted: the shelf is painted
before any of them is loaded.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from compendium.engine import Description, Game, HouseRules, Seat
from compendium.engine.chance import NeedThrow, Throws, new_seed
from compendium.shell.parts.screen import Screen
from compendium.shell.parts.window import Window
from compendium.shell.screens.shelf import Shelf
from compendium.shell.services.audio import Audio
from compendium.shell.services.display import Display
from compendium.shell.services.reporter import Reporter
from compendium.shell.services.storage import Storage
from compendium.shell.services.telly import Telly

if TYPE_CHECKING:
    from compendium.store.matches import SavedMatch
    from compendium.store.rescue import Rescue
    from compendium.store.store import Store


class Program:
    def __init__(self, folder: Path) -> None:
        self.window = window = Window()
        self.storage = Storage(window, folder)
        self.display = Display(window, self.storage)
        self.audio = Audio(window, self.display)
        self.reporter = Reporter(window)
        self.telly = Telly(window, self.storage)
        self.telly.found.connect(self._offer_telly)
        self._offered: set[str] = set()
        self.storage.in_trouble.connect(self._offer_rescue, Qt.ConnectionType.QueuedConnection)
        window.closed.connect(self.storage.close)
        window.closed.connect(self.audio.close)

    @property
    def store(self) -> "Store":
        return self.storage.store

    @property
    def screen(self) -> Screen:
        assert self.window.current
        return self.window.current

    def begin_chores(self) -> None:
        from compendium.shell.services.keeper import Keeper

        self.keeper = Keeper(self.window, self.storage)

    def come_forward(self, wanted: int | Path | None) -> None:
        self.window.come_forward()
        if isinstance(wanted, Path):
            self.open_file(wanted)
        elif wanted is not None:
            self.screen.once_safe(partial(self.carry_on, wanted))

    def offer_menu(self, launcher: Path) -> None:
        from compendium.shell.sheets.menu import offer_menu

        offer_menu(self.screen, self.storage, launcher)

    def _show(self, screen: Screen) -> None:
        self._offered.clear()
        self.window.put(screen)
        if self.storage.is_open:
            self.display.suit(())
        screen.arrive()

    def _offer_rescue(self, rescue: "Rescue") -> None:
        """Once on each screen, however often the damage is met."""
        from compendium.shell.sheets.backups import RescueSheet

        if rescue.trouble not in self._offered:
            self._offered.add(rescue.trouble)
            RescueSheet(self.screen, self, self.storage, rescue).open()

    def _offer_telly(self) -> None:
        from compendium.shell.sheets.telly import TellyOffer

        TellyOffer(self.screen, self.telly).open()

    # Routes

    def shelf(self) -> None:
        self._show(Shelf(self, self.storage, self.display))

    def saves(self) -> None:
        from compendium.shell.screens.saves import SavedGames

        self._show(SavedGames(self, self.store))

    def record_book(self) -> None:
        from compendium.shell.screens.record_book import RecordBookScreen

        self._show(RecordBookScreen(self, self.store))

    def set_up(self, description: Description, brought: tuple[str, str] | None = None) -> None:
        from compendium.shell.screens.setup.screen import SetUpScreen

        self._show(screen := SetUpScreen(self, self.store, description.load()))
        if brought:
            screen.take(*brought)

    def start(
        self, game: Game, seats: Sequence[Seat], house: HouseRules, throws: Throws = ()
    ) -> None:
        try:
            self._sit_down(self.store.matches.start(game, seats, house, new_seed(), throws))
        except NeedThrow as need:
            from compendium.shell.parts.dice_tray import ask_for_opening_throw

            ask_for_opening_throw(
                self.screen,
                need,
                seats,
                lambda faces: self.start(game, seats, house, [*throws, faces]),
            )

    def carry_on(self, match_id: int) -> None:
        match = self.store.matches.open(match_id)
        if match.is_transcript:
            self.replay(match_id)
        else:
            match.catch_up_with_names()
            self._sit_down(match)

    def _sit_down(self, match: "SavedMatch") -> None:
        from compendium.shell.screens.table.screen import TableScreen

        services = self.store, self.display, self.audio, self.reporter, self.telly
        self._show(TableScreen(self, *services, match))

    def learn(self, game: Game, learner: Seat | None) -> None:
        from compendium.shell.screens.lesson import LessonScreen

        services = self.store, self.display, self.audio, self.reporter, self.telly
        self._show(LessonScreen(self, *services, game, learner))

    def replay(self, match_id: int) -> None:
        from compendium.shell.screens.replay import Replay

        self._show(Replay(self, self.store.matches, self.display, self.audio, match_id))

    def set_up_cup(self) -> None:
        from compendium.shell.screens.cup.entry import CupEntry

        self._show(CupEntry(self, self.store))

    def cup(self, cup_id: int, *, just_drawn: bool = False) -> None:
        from compendium.shell.screens.cup.screen import CupScreen

        self._show(screen := CupScreen(self, self.store.cups, self.display, self.audio, cup_id))
        if just_drawn:
            screen.hold_the_draw()

    def family(self) -> None:
        from compendium.shell.sheets.family import FamilySheet

        FamilySheet(self.screen, self.store).open()

    def settings(self) -> None:
        from compendium.shell.sheets.settings import SettingsSheet

        services = self.display, self.audio, self.telly
        SettingsSheet(self.screen, self, *services, self.storage.folder).open()

    def backups(self) -> None:
        from compendium.shell.sheets.backups import BackupsSheet

        BackupsSheet(self.screen, self, self.storage).open()

    def open_file(self, path: Path) -> None:
        from compendium.shell.sheets.opening import open_file

        open_file(self.screen, self, self.storage, path)

    def move_in(self) -> None:
        from compendium.shell.sheets.backups import MoveInSheet

        MoveInSheet(self.screen, self, self.storage).open()
