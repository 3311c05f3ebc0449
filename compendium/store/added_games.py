"""Games that a family has added from a wheel file, for those who have no `pip`.

Each is unpacked in its own folder beside the saves, so it outlasts an upgrade of the program.
"""

import sys
from contextlib import suppress
from pathlib import Path

from compendium.engine import CompendiumError
from compendium.engine.discovery import installed_games


def added_games(folder: Path) -> list[Path]:
    for old in folder.glob("games/.*.old"):
        # The program was stopped half way through replacing this one.
        with suppress(OSError):
            old.rename(old.with_name(old.stem[1:]))
    return sorted(path for path in folder.glob("games/[!.]*") if path.is_dir())


def use_added_games(folder: Path) -> None:
    """They go last on the path, so that none can take the place of a part of the program."""
    if new := [str(path) for path in added_games(folder) if str(path) not in sys.path]:
        sys.path += new
        installed_games.cache_clear()


def remove_game(home: Path) -> None:
    """Its saved matches stay, and open again if it is added again."""
    import shutil

    try:
        shutil.rmtree(home)
    except OSError as error:
        raise CompendiumError(f"{home} cannot be removed: {error.strerror}.") from error
    if str(home) in sys.path:
        sys.path.remove(str(home))
    installed_games.cache_clear()
