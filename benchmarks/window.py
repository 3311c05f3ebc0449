"""Starting, and memory.

Medians of 21 launches of the real command, counted from before the process starts, with bytecode
compiled. The baseline is an empty PySide6 window. The clicks are 30 moves of a game of Monopoly,
each timed from the press of the button until the move is saved and painted. Memory is the window's
own: sound and speech have processes of their own. Both windows fill the display, so use one of
1366 × 700.
"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Row, Size
from compendium.engine.discovery import load_game
from compendium.engine.simulation import computer_company
from compendium.store.store import Store
from compendium.testing import company

ROOT = Path(__file__).parents[1]


def save_a_half_played_game(folder: Path) -> None:
    game, people = load_game("monopoly"), company("Mum", "Grandad", "Ellie", "Dad")
    with Store(folder) as store:
        match = store.matches.start(game, computer_company(["medium"] * 4), game.preset(), 2)
        for _ in range(200):
            match.play_computer()
        for number, seat in enumerate(people):
            match.change_seat(number, seat)


def probe(what: str, folder: Path) -> dict[str, float]:
    """Run `window_probe` in a new process. Its times are counted from before that began."""
    environment = {**os.environ, "COMPENDIUM_DATA_DIR": str(folder), "BEGAN": str(time.time())}
    command = [sys.executable, "-m", "benchmarks.window_probe", what]
    found: dict[str, float] = json.loads(
        subprocess.check_output(command, env=environment, cwd=ROOT)
    )
    return found


def measure(size: Size) -> Iterator[Row]:
    for package in ("compendium", "plugins", "resources", "benchmarks"):
        compileall.compile_dir(ROOT / package, quiet=1)
    compileall.compile_dir(sysconfig.get_path("purelib"), quiet=2)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        save_a_half_played_game(folder)
        runs = [(probe("empty", folder), probe("carry_on", folder)) for _ in range(size(21))]
        clicks = probe("clicks", folder)
    empty, ours = (
        {k: statistics.median(run[n][k] for run in runs) for k in runs[0][n]} for n in (0, 1)
    )
    for label, key, limit in (("The shelf", "painted", 2), ("A saved game", "table", 3)):
        measured = f"{ours[key]:.2f} s, or {ours[key] / empty['painted']:.2f} times"
        yield f"{label} is painted", measured, f"{empty['painted']:.2f} s; limit {limit} times"
    memory = f"{empty['megabytes']:.0f} MB; limit 150 MB"
    yield "Peak memory in play", f"{clicks['megabytes']:.0f} MB", memory
    yield (
        "Click to paint: median, worst",
        f"{clicks['median']:.0f} ms, {clicks['worst']:.0f} ms",
        f"{empty['repaint']:.1f} ms to repaint; limit 50 ms",
    )
