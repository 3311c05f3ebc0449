"""How the desktop knows the program: its name there, and the Linux download's place in the menu."""

import os
import sys
from pathlib import Path

APP_ID = "org.parlourcompendium.ParlourCompendium"
"""The desktop file's name on Linux, and the AppUserModelID on Windows."""


def name_the_process() -> None:
    """Otherwise Windows' taskbar takes the window for Python's."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)


def launcher() -> Path | None:
    """The file that was double-clicked, if this is the Linux download."""
    return Path(path) if (path := os.environ.get("COMPENDIUM_LAUNCHER")) else None
