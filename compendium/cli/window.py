"""From the command line to the window."""

import gc
import os
import sys
from pathlib import Path

from compendium import system
from compendium.engine import CompendiumError


def need_a_screen() -> None:
    """Without one, or the libraries for it, Qt would abort with advice about its plugins."""
    if sys.platform != "linux":
        return
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise CompendiumError("There is no screen to open the window on: DISPLAY is not set.")
    if absent := system.missing(system.for_a_window(os.environ)):
        raise CompendiumError(f"Some system libraries are missing. {system.how_to_get(absent)}")


def open_window(folder: Path, wanted: int | Path | None) -> None:
    """`wanted` is a match's number, or a file to open."""
    # Starting up makes many objects and no garbage. `run` sets the collector going again.
    gc.disable()
    from compendium.shell.application import run

    run(folder, wanted)
