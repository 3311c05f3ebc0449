"""A large collection and a long match, beside small ones; and the cost of refusing an import."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from benchmarks.window import probe, save_a_half_played_game
from compendium.engine import Concede
from compendium.engine.discovery import load_game
from compendium.engine.simulation import computer_company
from compendium.shell.replay import Replay
from compendium.shell.window import Window
from compendium.store import transfer
from compendium.store.store import Store
from compendium.testing import company

MATCHES, MOVES = 5000, 10_000
NAMES = ("Mum", "Dad", "Ellie", "Gran", "Grandad", "Tom")


def fill(folder: Path) -> int:
    """Gives the id of the long match."""
    game = load_game("monopoly")
    with Store(folder) as store, store.db.writing():
        for number in range(MATCHES):
            seats = company(*(NAMES[(number + n * (1 + number % 2)) % 6] for n in range(3)))
            match = store.matches.start(game, seats, game.preset(), number)
            for seat in (number % 3, (number + 1) % 3):
                match.play(seat, Concede())
        endless = game.house_rules({"starting_cash": 1_000_000, "salary": 1000})
        match = store.matches.start(game, computer_company(["medium"] * 4), endless, 1)
        for _ in range(MOVES):
            match.play_computer()
        return match.id


def milliseconds(do: Callable[[], object], runs: int = 9) -> float:
    """The median time until it has been painted."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        do()
        for _ in range(3):
            QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def in_the_window(folder: Path, long_match: int) -> None:
    window = Window(folder)
    window.show()
    print(f"record book opens      {milliseconds(window.show_record_book):.0f} ms (limit 300)")
    print(f"long match resumes     {milliseconds(partial(window.carry_on, long_match), 1):.0f} ms")
    print(f"long replay opens      {milliseconds(partial(window.replay, long_match), 1):.0f} ms")
    replay = window.current
    assert isinstance(replay, Replay)
    for move in (10, MOVES):
        print(f"slider to move {move:<7,} {milliseconds(partial(replay.go_to, move), 21):.1f} ms")
    window.close()


def refusals(folder: Path) -> None:
    head = {"format": "parlour-compendium-match", "file_version": 1, "game": "monopoly"}
    head |= {"game_version": 1, "title": "", "seed": "1"}
    room = transfer.LARGEST_FILE - 1000
    files: tuple[tuple[str, Callable[[], str]], ...] = (
        ("an empty match (baseline)", lambda: "[]"),
        ("too big", lambda: " " * 2 * room),
        ("too many moves", lambda: "[" + "{}," * (room // 3) + "{}]"),
        ("a move too big", lambda: '[{"a":[' + "0," * (room // 2) + "0]}]"),
        ("too deep", lambda: "[" * room),
    )
    for label, entries in files:
        file = folder / "hostile.json"
        file.write_text(json.dumps(head)[:-1] + ', "entries": ' + entries() + "}")
        code = (
            "import sys; from compendium.cli import main; status = main(sys.argv[1:]);"
            "print(status, [l.split()[1] for l in open('/proc/self/status') if 'VmHWM' in l][0])"
        )
        began = time.perf_counter()
        command = [sys.executable, "-c", code, "import", str(file), "--data-dir", str(folder)]
        status, peak = subprocess.run(command, capture_output=True, check=True).stdout.split()
        assert status == b"2"
        print(f"refusing {label:26} {time.perf_counter() - began:.2f} s, {int(peak) / 1024:.0f} MB")


def main() -> None:
    app = QApplication([])
    with tempfile.TemporaryDirectory() as name:
        small, large = Path(name) / "small", Path(name) / "large"
        long_match = fill(large)
        for folder in (small, large):
            save_a_half_played_game(folder)
        runs = [(probe("carry_on", small), probe("carry_on", large)) for _ in range(7)]
        for label, key in (("shelf painted", "painted"), ("carried on", "table")):
            one, many = (statistics.median(run[n][key] for run in runs) for n in (0, 1))
            print(f"{label:22} {many:.3f} s with {MATCHES:,} matches; {one:.3f} s with one")
        in_the_window(large, long_match)
        refusals(small)
    app.quit()


if __name__ == "__main__":
    main()
