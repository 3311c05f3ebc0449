"""Many games under random house rules, and many tables opened and closed in one window.

The baseline is no exception, no stall, and the memory in use after the first few tables.
"""

import argparse
import gc
import os
import tempfile
import time
import traceback
from collections import Counter
from functools import partial
from pathlib import Path

from compendium.engine import Chance
from compendium.engine.chance import derive_seed
from compendium.engine.discovery import installed_games, load_game, working_games
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company, in_parallel
from compendium.testing import company, random_house

EFFORT = 0.02
"""It is the rules that are being soaked, so the computers hardly think."""
WARM_UP, TABLES = 28, 100


def play(game_id: str, number: int) -> str:
    game, seed = load_game(game_id), derive_seed(1, number)
    chance, about = Chance(seed), game.description
    seats = chance.pick(range(about.min_players, about.max_players + 1))
    levels = [chance.pick(["random", game.middle_level, game.middle_level]) for _ in range(seats)]
    try:
        match = Match.unsaved(
            game, computer_company(levels), random_house(game, seats, chance), seed
        )
        while match.turn and match.position.moves < match.rules.move_limit:
            match.play_computer(EFFORT)
        match.rules.check(match.position.state)
    except Exception:
        print(f"{game_id}, game {number}:", traceback.format_exc())
        return "raised"
    if match.turn and not match.rules.may_not_end:
        print(f"{game_id}, game {number}: stalled under {match.house.changed()} with {levels}")
        return "stalled"
    return "reached a declared move limit" if match.turn else "ended"


def megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def open_and_close_tables() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    from compendium.shell.window import Window

    app, games = QApplication([]), working_games()
    with tempfile.TemporaryDirectory() as name:
        window = Window(Path(name))
        window.show()
        for number in range(WARM_UP + TABLES + 1):
            game = games[number % len(games)]
            for show in (
                partial(window.start, game, company("Mum", "Ellie"), game.preset()),
                window.show_shelf,
            ):
                show()
                for _ in range(3):
                    app.processEvents()
                app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if number >= WARM_UP and (number - WARM_UP) % 50 == 0:
                held = f"{megabytes():.1f} MB, {len(app.allWidgets())} widgets"
                print(f"after {number - WARM_UP:3} more tables: {held}")
        window.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", help="Default: all, and then the window. Or 'window'.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int)
    arguments, faults = parser.parse_args(), 0
    for game_id in arguments.game or [*installed_games(), "window"]:
        if game_id == "window":
            open_and_close_tables()
            continue
        began = time.monotonic()
        counts = Counter(in_parallel(partial(play, game_id), arguments.games, arguments.jobs))
        print(f"{game_id:14} {dict(counts)} in {time.monotonic() - began:.0f} s", flush=True)
        faults += counts["raised"] + counts["stalled"]
    return min(1, faults)


if __name__ == "__main__":
    raise SystemExit(main())
