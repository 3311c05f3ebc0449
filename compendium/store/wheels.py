"""Adding a game from its wheel. It is unpacked and tried first, so a refusal changes nothing."""

import importlib
import multiprocessing
import pkgutil
import re
import shutil
import sys
import tempfile
import zipfile
from contextlib import suppress
from importlib.metadata import Distribution, distributions
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from compendium.engine import CompendiumError, Description, Game, listed
from compendium.engine.discovery import installed_games
from compendium.store.added_games import added_games, use_added_games

LARGEST_GAME = 200_000_000
SECONDS_TO_LOAD = 60
_GROUP = "compendium.games"


class Added(NamedTuple):
    titles: str
    home: Path
    replaced: bool


def add_game(folder: Path, wheel: Path, *, unless_older: bool = False) -> Added:
    """Unpack a wheel, in place of any copy that is here. `unless_older` spares a later version."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".adding", dir=folder) as scratch:
            draft = Path(scratch) / "game"
            _unpack(wheel, draft)
            name = _name_of(draft)
            older = (old for old in added_games(folder) if _plain(old.name) == name)
            home = next(older, folder / "games" / name)
            added = Added(listed(_try_apart(draft, home)), home, home.exists())
            if not (unless_older and _version(draft) < _version(home)):
                _put_in_place(draft, home)
    except OSError as error:
        raise CompendiumError(f"{wheel} cannot be added: {error.strerror}.") from error
    except CompendiumError as error:
        raise CompendiumError(f"{wheel.name} is not added. {error}") from error
    importlib.invalidate_caches()
    installed_games.cache_clear()
    use_added_games(folder)
    return added


def _unpack(wheel: Path, draft: Path) -> None:
    try:
        with zipfile.ZipFile(wheel) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_GAME:
                raise CompendiumError(f"It unpacks to over {LARGEST_GAME // 10**6} MB.")
            archive.extractall(draft)
    except (OSError, CompendiumError):
        raise
    except Exception as error:
        raise CompendiumError("It is damaged, or is not a game’s .whl file.") from error


def _package(draft: Path) -> Distribution:
    for package in distributions(path=[str(draft)]):
        with suppress(ValueError, TypeError):
            if package.entry_points.select(group=_GROUP):
                return package
    raise CompendiumError("It holds no game for the compendium.")


def _name_of(draft: Path) -> str:
    """From the metadata, since a browser may have renamed the file."""
    package = _package(draft)
    tags = re.findall(r"^Tag: *(\S+)", package.read_text("WHEEL") or "", re.MULTILINE)
    if tags and not any(tag.endswith("-none-any") for tag in tags):
        raise CompendiumError("It is built for one kind of computer. A game must be pure Python.")
    name = re.search(r"^Name: *(\w[\w.-]*)", package.read_text("METADATA") or "", re.MULTILINE)
    if name is None:
        raise CompendiumError("Its metadata gives it no name.")
    return _plain(name[1])


def _version(home: Path) -> list[int]:
    with suppress(CompendiumError):
        metadata = _package(home).read_text("METADATA") or ""
        if found := re.search(r"^Version: *(\d+(\.\d+)*)", metadata, re.MULTILINE):
            return [int(number) for number in found[1].split(".")]
    return []


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def _try_apart(draft: Path, home: Path) -> list[str]:
    """In another process, which has no older copy loaded, and is free to hang or crash."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    trial = context.Process(target=_report, args=(theirs, draft, home), daemon=True)
    with ours:
        with theirs:
            trial.start()
        try:
            answer = (
                ours.recv() if ours.poll(SECONDS_TO_LOAD) else "Its game never finishes loading."
            )
        except (EOFError, OSError):
            answer = "Its game crashes as it loads."
    trial.kill()
    trial.join()
    if isinstance(answer, str):
        raise CompendiumError(answer)
    return list(answer)


def _report(pipe: Connection, draft: Path, home: Path) -> None:
    try:
        pipe.send(_try(draft, home))
    except CompendiumError as error:
        pipe.send(str(error))
    except Exception as error:
        pipe.send(f"Its game will not load: {type(error).__name__}: {str(error)[:200]}.")


def _try(draft: Path, home: Path) -> list[str]:
    sys.path[:] = [path for path in sys.path if path != str(home)]
    others, titles = dict(installed_games()), []
    sys.path.append(str(draft))
    for point in _package(draft).entry_points.select(group=_GROUP):
        about = point.load()
        if not isinstance(about, Description):
            raise CompendiumError(f"Its game “{point.name}” has no description.")
        if about.id in others:
            raise CompendiumError(f"It would take the place of {others[about.id].title}.")
        game = pkgutil.resolve_name(about.game)
        if not isinstance(game, Game):
            raise CompendiumError(f"Its game “{point.name}” has no rules.")
        game.preset()
        if _has_qt():
            pkgutil.resolve_name(game.board)
        titles.append(about.title)
    return titles


def _has_qt() -> bool:
    """A computer with no screen may lack Qt's libraries, and can still simulate games."""
    try:
        importlib.import_module("PySide6.QtWidgets")
    except ImportError:
        return False
    return True


def _put_in_place(draft: Path, home: Path) -> None:
    old = home.with_name(f".{home.name}.old")
    home.parent.mkdir(exist_ok=True)
    shutil.rmtree(old, ignore_errors=True)
    if home.exists():
        home.rename(old)
    draft.rename(home)
    # It goes with the scratch folder, so that half of it can never be left to be brought back.
    with suppress(FileNotFoundError):
        old.rename(draft)
