"""Games that a family has added from a wheel file, for those who have no `pip`.

Each is unpacked in its own folder beside the saves, so it outlasts an upgrade of the program.
"""

import sys
from pathlib import Path

from compendium.engine import CompendiumError
from compendium.engine.discovery import installed_games

LARGEST_GAME = 200_000_000


def added_games(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("games/[!.]*") if path.is_dir())


def use_added_games(folder: Path) -> None:
    """They go last on the path, so that none can take the place of a part of the program."""
    if new := [str(path) for path in added_games(folder) if str(path) not in sys.path]:
        sys.path += new
        installed_games.cache_clear()


def add_game(folder: Path, wheel: Path) -> Path:
    """Unpack a wheel, in place of any older copy."""
    import importlib
    import shutil
    import zipfile

    if not wheel.name.endswith("-none-any.whl"):
        raise CompendiumError(
            f"{wheel.name} is not a game’s file. Its name should end in -none-any.whl."
        )
    home = folder / "games" / wheel.name.partition("-")[0].lower().lstrip(".")
    draft = home.with_name(f".{home.name}.part")
    try:
        with zipfile.ZipFile(wheel) as archive:
            lists = [n for n in archive.namelist() if n.endswith(".dist-info/entry_points.txt")]
            if sum(part.file_size for part in archive.infolist()) > LARGEST_GAME:
                raise CompendiumError(f"{wheel.name} unpacks to over {LARGEST_GAME // 10**6} MB.")
            if home.parent.name != "games" or not any(
                b"[compendium.games]" in archive.read(n) for n in lists
            ):
                raise CompendiumError(f"{wheel.name} holds no game for the compendium.")
            shutil.rmtree(draft, ignore_errors=True)
            archive.extractall(draft)
        shutil.rmtree(home, ignore_errors=True)
        draft.rename(home)
    except zipfile.BadZipFile as error:
        raise CompendiumError(f"{wheel.name} is damaged.") from error
    except OSError as error:
        raise CompendiumError(f"{wheel} cannot be added: {error.strerror}.") from error
    importlib.invalidate_caches()
    installed_games.cache_clear()
    use_added_games(folder)
    return home


def remove_game(home: Path) -> None:
    """Its saved matches stay, and open again if it is added again."""
    import shutil

    shutil.rmtree(home)
    if str(home) in sys.path:
        sys.path.remove(str(home))
    installed_games.cache_clear()
