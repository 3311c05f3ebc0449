"""Everything in one file, for a new PC: the database, and each added game as a wheel."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from compendium.engine import CompendiumError
from compendium.store import parcels
from compendium.store.added_games import added_games
from compendium.store.backups import Backups
from compendium.store.files import write_whole
from compendium.store.location import DATABASE
from compendium.store.rescue import holds_games
from compendium.store.store import Store

LARGEST = 2_000_000_000
"""Unpacked, in all."""
_LABEL = parcels.Label("backup")
_GAME = re.compile(r"games/(\w{1,80})\.whl")


def save_backup(folder: Path, path: Path) -> None:
    """Under any suffix but ours, it is the database alone."""
    if _would_lose_games(folder, path):
        raise CompendiumError(
            f"{path.name} holds saved games that are not here, so it is left as it is."
            " Restore it, or choose another name for the backup."
        )
    if not parcels.is_named_ours(path):
        Backups(folder).save_as(path)
        return
    members = {DATABASE: Backups(folder).as_bytes()}
    for home in added_games(folder):
        members[f"games/{re.sub(r'[^A-Za-z0-9]', '_', home.name)[:80]}.whl"] = _as_wheel(home)
    parcels.write_parcel(path, _LABEL, members)


def _would_lose_games(folder: Path, older: Path) -> bool:
    """On a new PC, or once the games have gone, an older backup may be the only copy of them."""
    with Store(folder) as store:
        if store.matches.count() and not store.is_missing_games:
            return False
    with suppress(CompendiumError, OSError), unpacked(older) as (database, _):
        return holds_games(database)
    return False


def _as_wheel(home: Path) -> bytes:
    files = (f for f in sorted(home.rglob("*")) if f.is_file() and f.parent.name != "__pycache__")
    try:
        return parcels.zipped({f.relative_to(home).as_posix(): f.read_bytes() for f in files})
    except OSError as error:
        raise CompendiumError(f"{error.filename} cannot be read: {error.strerror}.") from error


def games_in(backup: Path) -> list[str]:
    """The added games that restoring it would bring, by name."""
    if not parcels.is_parcel(backup):
        return []
    with parcels.opened(backup) as parcel:
        parcel.must_be(_LABEL)
        found = filter(None, map(_GAME.fullmatch, parcel.names))
        return [name[1].replace("_", " ").capitalize() for name in found]


@contextmanager
def unpacked(backup: Path) -> Iterator[tuple[Path, list[Path]]]:
    """The database and the wheels of a backup of either kind."""
    if not parcels.is_parcel(backup):
        yield backup, []
        return
    try:
        scratch = tempfile.TemporaryDirectory()
    except OSError as error:
        raise CompendiumError(f"{backup.name} cannot be unpacked: {error.strerror}.") from error
    with scratch as name:
        (Path(name) / "games").mkdir()
        # The database takes the backup's name, so that a refusal names the file that was chosen.
        database, wheels = Path(name) / f"{backup.stem}{parcels.SUFFIX}", []
        with parcels.opened(backup) as parcel:
            parcel.must_be(_LABEL)
            write_whole(database, parcel.read(DATABASE, LARGEST))
            room = LARGEST - database.stat().st_size
            for member in filter(_GAME.fullmatch, parcel.names):
                write_whole(wheel := Path(name) / member, parcel.read(member, room))
                room -= wheel.stat().st_size
                wheels.append(wheel)
        yield database, wheels


def add_games(folder: Path, wheels: Sequence[Path]) -> str:
    """Gives the reasons for any that were refused. Their saved matches wait for them."""
    from compendium.store.wheels import add_game

    refusals = []
    for wheel in wheels:
        try:
            add_game(folder, wheel, unless_older=True)
        except CompendiumError as error:
            refusals.append(str(error))
    return " ".join(refusals)
