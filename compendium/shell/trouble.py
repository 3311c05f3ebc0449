"""What a person is told when something fails, and the way back from it."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import row
from compendium.kit.text import Prose
from compendium.kit.toast import say
from compendium.shell.sheet import Sheet

log = logging.getLogger(__name__)

WENT_WRONG = (
    "Something went wrong, but every move so far is saved. The details are in the log file."
)
QUIET_SECONDS = 30


class Reporter:
    """A fault in painting comes again with every repaint, so each is told only once."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._told: dict[str, float] = {}

    def report(self, error: BaseException) -> None:
        words = str(error)
        if not isinstance(error, CompendiumError):
            now = time.monotonic()
            if now < self._told.get(repr(error), 0):
                return
            self._told[repr(error)], words = now + QUIET_SECONDS, WENT_WRONG
            log.error("Unexpected error", exc_info=error)
        QTimer.singleShot(0, self._window, lambda: say(self._window, words))

    @contextmanager
    def shielding(self) -> Iterator[None]:
        """Round a game's own code, so that the table goes on whatever that does."""
        try:
            yield
        except Exception as error:
            self.report(error)


def offer_to_try_again(
    screen: QWidget, leave: Callable[[], object], why: str, again: Callable[[], object]
) -> None:
    sheet = Sheet(screen, "That could not be saved", 720)
    sheet.main = Button("Try again", sheet.then(again), Look.MAIN)
    buttons = (
        row()
        .add(sheet.main, grow=3)
        .add(Button("Back to the game", sheet.dismiss, height=54), grow=2)
        .add(Button("Back to the shelf", sheet.then(leave), height=54), grow=2)
    )
    sheet.body.add(Prose(f"{why} The game is just as it was.", theme.Type(18)), buttons)
    sheet.open()
