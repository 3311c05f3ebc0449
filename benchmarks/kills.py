"""Kills.

The process that saves is killed 2,000 times at random moments. It has no window, and a move counts
as shown once the match has returned it. Every move that was shown must be there afterwards, and all
else whole or absent; any loss stops the run. The tests make ten kills.
"""

import multiprocessing
import os
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.figures import Failure, Row, Size
from compendium.engine import Chance
from compendium.engine.discovery import load_game, working_games
from compendium.engine.simulation import computer_company
from compendium.store.backups import Backups
from compendium.store.checking import check
from compendium.store.location import DATABASE
from compendium.store.match_file import export_match
from compendium.store.match_import import read_match
from compendium.store.store import Store

COLUMNS = ("During", "Kills", "Moves or copies shown", "Lost")
SAMPLE_MOVES = 60
OLD_DATABASE = Path(__file__).parents[1] / "tests/store/fixtures/format-1-lived-in.sqlite"
Job = Callable[[Path, Path, Connection], None]
"""Works without end on a data folder, with the folder of samples, telling what it has shown."""


def play(folder: Path, samples: Path, shown: Connection) -> None:
    chance, store = Chance(os.getpid()), Store(folder)
    while True:
        game = chance.pick(working_games())
        match = store.matches.start(
            game, computer_company(["random"] * 2), game.preset(), chance.below(10**9)
        )
        while match.turn and match.position.moves < 200:
            match.play_computer(0.05)
            shown.send((match.id, match.position.moves))


def migrate(folder: Path, samples: Path, shown: Connection) -> None:
    """A new database runs every migration, and an old family's runs those since the first."""
    for number in range(10**6):
        if number % 2:
            shutil.copytree(samples / "old", folder / "next")
            (folder / "next").rename(folder / str(number))
        Store(folder / str(number)).close()


def import_(folder: Path, samples: Path, shown: Connection) -> None:
    store = Store(folder)
    while True:
        shown.send((read_match(samples / "match.json").keep(store).id, SAMPLE_MOVES))


def restore(folder: Path, samples: Path, shown: Connection) -> None:
    while True:
        for name in ("one.sqlite", "two.sqlite"):
            Backups(folder).restore(samples / name)
            shown.send((1, SAMPLE_MOVES))


JOBS: dict[str, Job] = {"play": play, "migration": migrate, "import": import_, "restore": restore}


def make_samples(samples: Path) -> None:
    game = load_game("monopoly")
    with Store(samples) as store:
        for name in ("one.sqlite", "two.sqlite"):
            match = store.matches.start(game, computer_company(["medium"] * 2), game.preset(), 1)
            for _ in range(SAMPLE_MOVES):
                match.play_computer()
            Backups(samples).save_as(samples / name)
        export_match(store, 1, samples / "match.json")
    (samples / "old").mkdir()
    shutil.copy(OLD_DATABASE, samples / "old" / DATABASE)


def what_was_lost(kind: str, folder: Path, shown: dict[int, int]) -> str | None:
    if kind == "migration":
        folder = max(folder.glob("[0-9]*"), key=lambda path: int(path.name), default=folder)
    health = check(folder)
    with Store(folder) as store:
        stored = {save.id: save.summary.moves for save in store.matches.latest()}
        if any(
            store.matches.open(number).position.moves != moves for number, moves in stored.items()
        ):
            return "a summary disagrees with its match"
    if any(stored.get(match, -1) < moves for match, moves in shown.items()):
        return "a move that was shown is missing"
    if (
        kind == "migration"
        and folder.name.isdecimal()
        and int(folder.name) % 2
        and len(stored) != 2
    ):
        return "an old match is missing"
    if kind in ("import", "restore") and set(stored.values()) - {SAMPLE_MOVES}:
        return "a match is only half there"
    return None if health.ok else health.in_words()


def kill_once(kind: str, samples: Path, seconds: float) -> tuple[int, str | None]:
    """Gives how much had been shown, and what was lost. Forking keeps start-up out of the way."""
    with tempfile.TemporaryDirectory() as name:
        reader, writer = multiprocessing.Pipe(duplex=False)
        victim = multiprocessing.get_context("fork").Process(
            target=JOBS[kind], args=(Path(name), samples, writer)
        )
        victim.start()
        time.sleep(seconds)
        victim.kill()
        victim.join()
        told = []
        while reader.poll():
            told.append(reader.recv())
        if victim.exitcode != -9:
            return len(told), "it failed before it was killed"
        return len(told), what_was_lost(kind, Path(name), dict(told))


def measure(size: Size) -> Iterator[Row]:
    chance, kills, shown = Chance(1), Counter[str](), Counter[str]()
    working_games()
    with tempfile.TemporaryDirectory() as name:
        make_samples(Path(name))
        for number in range(size(2000)):
            kind = ["play", "migration", "play", "import", "restore"][number % 5]
            told, lost = kill_once(kind, Path(name), 0.005 + chance.fraction() / 4)
            if lost:
                raise Failure(f"After kill {number}, during {kind}, {lost}")
            kills[kind] += 1
            shown[kind] += told
    for kind, count in kills.items():
        yield kind, str(count), f"{shown[kind]:,}", "none"
