"""Start-up, memory and answering a click, beside an empty PySide6 window. It needs a display."""

import compileall
import json
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from compendium.engine.discovery import load_game
from compendium.engine.simulation import computer_company
from compendium.store.store import Store
from compendium.testing import company

ROOT = Path(__file__).parents[1]
RUNS = 21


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


def main() -> None:
    for package in ("compendium", "plugins", "resources", "benchmarks"):
        compileall.compile_dir(ROOT / package, quiet=1)
    compileall.compile_dir(sysconfig.get_path("purelib"), quiet=2)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        save_a_half_played_game(folder)
        runs = [(probe("empty", folder), probe("carry_on", folder)) for _ in range(RUNS)]
        clicks = probe("clicks", folder)
    empty, ours = (
        {k: statistics.median(run[n][k] for run in runs) for k in runs[0][n]} for n in (0, 1)
    )
    print(f"empty window painted   {empty['painted']:.3f} s, {empty['megabytes']:.0f} MB")
    for label, key, limit in (("shelf painted", "painted", 2), ("carried on", "table", 3)):
        print(
            f"{label:22} {ours[key]:.3f} s = {ours[key] / empty['painted']:.2f} × (limit {limit})"
        )
    print(f"peak memory in play    {clicks['megabytes']:.0f} MB (limit 150)")
    print(f"empty window repaint   {empty['repaint']:.1f} ms")
    print(
        f"click to paint, saved  median {clicks['median']:.1f} ms, worst {clicks['worst']:.1f} ms"
        f" of {clicks['count']:.0f} (limit 50)"
    )


if __name__ == "__main__":
    main()
