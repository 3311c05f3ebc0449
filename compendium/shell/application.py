"""Starts Qt and opens the window."""

import gc
import logging
import signal
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from compendium.engine import CompendiumError
from compendium.kit.toast import say
from compendium.shell.window import Window

log = logging.getLogger(__name__)


def run(folder: Path, match_id: int | None) -> None:
    _log_to(folder)
    # Every move is already saved, so Ctrl+C may simply stop the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["Parlour Compendium"])
    app.setStyle("Fusion")
    window = Window(folder)

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, CompendiumError):
            say(window, str(error))
        else:
            log.error("Unexpected error", exc_info=(kind, error, trace))
            say(window, "Something went wrong, but every move so far is saved.")

    sys.excepthook = report
    window.fit_to_screen()
    if match_id is None:
        window.show_shelf()
    else:
        window.carry_on(match_id)
    window.show()
    QTimer.singleShot(1500, gc.enable)
    app.exec()


def _log_to(folder: Path) -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()] if sys.stderr else []
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / "compendium.log"
        handlers.append(RotatingFileHandler(file, "a", 1_000_000, 1, "utf-8", delay=True))
    logging.basicConfig(handlers=handlers, format="%(asctime)s %(name)s: %(message)s")
