"""Starts Qt and opens the window."""

import gc
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from compendium import desktop
from compendium.shell.only_window import OnlyWindow, Wanted
from compendium.shell.program import Program

SWITCH_INTERVAL = 0.0005
"""The window waits this long for the interpreter whenever the computer has it. Python's usual 5 ms
adds up to dropped frames."""


def run(folder: Path, wanted: Wanted) -> None:
    # Every move is already saved, so Ctrl+C may simply stop the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.setswitchinterval(SWITCH_INTERVAL)
    desktop.name_the_process()
    QApplication.setDesktopFileName(desktop.APP_ID)
    app = QApplication(["Parlour Compendium", "-style", "fusion"])
    only = OnlyWindow(folder)
    if not only.claim(wanted):
        return
    program = Program(folder)
    sys.excepthook = lambda kind, error, trace: program.reporter.report(error)
    only.answer_with(program.come_forward)
    program.window.fit_to_screen()
    program.shelf()
    if wanted is not None:
        with program.reporter.shielding():
            program.come_forward(wanted)
    program.window.show()
    program.telly.watch()
    if launcher := desktop.launcher():
        QTimer.singleShot(0, program.window, partial(program.offer_menu, launcher))
    QTimer.singleShot(1500, gc.enable)
    QTimer.singleShot(1500, program.window, program.begin_chores)
    app.exec()
    only.release()
