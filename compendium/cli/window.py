"""From the command line to the window."""

import gc
import os
import sys
from pathlib import Path

from compendium.engine import CompendiumError


def need_a_screen() -> None:
    """Without one, Qt would abort with advice about its plugins."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, names)):
        raise CompendiumError("There is no screen to open the window on: DISPLAY is not set.")


def open_window(folder: Path, match_id: int | None) -> None:
    # Starting up makes many objects and no garbage. `run` sets the collector going again.
    gc.disable()
    from compendium.shell.application import run

    run(folder, match_id)
