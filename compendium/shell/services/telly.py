"""The telly: which screen shows the room's view, if any, and what the family has said of each."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.shell.parts.window import Window
from compendium.shell.services.storage import Storage

if TYPE_CHECKING:
    from compendium.shell.parts.telly_window import TellyWindow

SETTLING_MS = 600
"""A screen is reported several times over as it is plugged in."""
_KEY = "tellies"


def separate_screens(own: QScreen) -> list[QScreen]:
    """One that mirrors the window's own is either not reported, or is said to lie in its place."""
    screens = QGuiApplication.screens()
    return [screen for screen in screens if not screen.geometry().intersects(own.geometry())]


def _name(screen: QScreen) -> str:
    return "/".join([screen.name(), screen.manufacturer(), screen.model(), screen.serialNumber()])


class Telly(QObject):
    found = Signal()
    """There is a separate screen of which the family has said nothing yet."""
    switched = Signal()
    """`is_on` has changed."""
    disturbed = Signal()
    """A screen has come, gone or moved, so anyone might now see what the laptop shows."""

    def __init__(self, window: Window, storage: Storage) -> None:
        super().__init__(window)
        self._main, self._storage = window, storage
        self.window: TellyWindow | None = None
        self.is_on = False
        """Whether the family has agreed that the window is on a screen of its own."""
        self._screen: QScreen | None = None
        self._passed_over: set[str] = set()
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settling.timeout.connect(self.look)
        window.restyled.connect(self.restyle)
        window.closed.connect(self._close)

    def watch(self) -> None:
        """Call this once the main window is showing."""
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._notice)
        app.screenRemoved.connect(self.disturb)
        self._main.windowHandle().screenChanged.connect(self.disturb)
        for screen in app.screens():
            screen.geometryChanged.connect(self.disturb)
        self._settling.start()

    def _notice(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.disturb)
        self.disturb()

    def disturb(self) -> None:
        self._close()
        self.disturbed.emit()
        self._settling.start()

    @property
    def _answers(self) -> dict[str, bool]:
        """By screen, whether it is the telly."""
        return self._storage.store.settings.get(_KEY, dict[str, bool]) or {}

    @property
    def _separate(self) -> dict[str, QScreen]:
        return {_name(screen): screen for screen in separate_screens(self._main.screen())}

    def look(self) -> None:
        """Take up a screen that is remembered, or offer a new one: once while it is plugged in."""
        separate = self._separate
        self._passed_over &= separate.keys()
        if self.window or not separate or not self._storage.is_open:
            return
        answers = self._answers
        if known := [name for name in separate if answers.get(name)]:
            self._open(separate[known[0]])
            self._switch(on=True)
        elif new := separate.keys() - answers.keys() - self._passed_over:
            self._passed_over |= new
            self.found.emit()

    def try_out(self, placard: QWidget) -> None:
        """Show something for the family to check. Asked again, it tries the next screen."""
        screens = list(self._separate.values())
        if not screens:
            raise CompendiumError(
                "There is no separate screen. Plug in a television, and have the computer extend "
                "its desktop on to it, not mirror or duplicate it."
            )
        at = screens.index(self._screen) + 1 if self._screen in screens else 0
        self._open(screens[at % len(screens)])
        self.put(placard)

    @property
    def has_a_choice(self) -> bool:
        return len(self._separate) > 1

    def confirm(self) -> None:
        if self._screen:
            self._switch(on=True)
            self._remember({name: name == _name(self._screen) for name in self._separate})

    def refuse(self) -> None:
        """Use none of the screens that are plugged in, and do not offer them again."""
        self._close()
        self._remember(dict.fromkeys(self._separate, False))

    def call_off(self) -> None:
        """End a trial that was not confirmed."""
        if not self.is_on:
            self._close()

    def put(self, page: QWidget | None) -> None:
        """With None, it shows the program's name."""
        from compendium.shell.parts.telly_window import Placard

        if self.window:
            self.window.put(page or Placard())

    def _remember(self, answers: dict[str, bool]) -> None:
        # At worst, the family is asked again next time.
        with suppress(CompendiumError):
            self._storage.store.settings.put(_KEY, self._answers | answers)

    def _open(self, screen: QScreen) -> None:
        from compendium.shell.parts.telly_window import TellyWindow

        self._close()
        self.window, self._screen = TellyWindow(), screen
        self.window.fill(screen)

    def _close(self) -> None:
        self._switch(on=False)
        if self.window:
            self.window.hide()
            self.window.deleteLater()
        self.window = self._screen = None

    def _switch(self, *, on: bool) -> None:
        if on != self.is_on:
            self.is_on = on
            self.put(None)
            self.switched.emit()

    def restyle(self) -> None:
        if self.window:
            self.window.restyle()
