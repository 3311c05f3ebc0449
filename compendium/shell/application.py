"""Starts Qt and opens the window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from compendium.shell.only_window import OnlyWindow
from compendium.shell.window import Window


def run(folder: Path, match_id: int | None) -> None:
    # Every move is already saved, so Ctrl+C may simply stop the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["Parlour Compendium", "-style", "fusion"])
    only = OnlyWindow(folder)
    if not only.claim(match_id):
        return
    window = Window(folder)
    sys.excepthook = lambda kind, error, trace: window.reporter.report(error)
    only.answer_with(window.come_forward)
    window.fit_to_screen()
    window.show_shelf()
    if match_id is not None:
        with window.reporter.shielding():
            window.carry_on(match_id)
    window.show()
    QTimer.singleShot(1500, gc.enable)
    QTimer.singleShot(3000, window, lambda: window.keeper.look())
    app.exec()
    only.release()
