"""Coin football's speed and strength: `python -m benchmarks.coin_football`."""

import argparse
import math
import os
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from compendium.engine.match import Match
from compendium.engine.simulation import Trial, computer_company, report
from compendium.testing import company
from compendium_games.coin_football.game import GAME
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules.events import Shoved
from compendium_games.coin_football.rules.physics import push_of, slide, speed_of
from compendium_games.coin_football.rules.table import Lie, Point, Table

Played = tuple[Lie, int, Point, float]


def stepped(table: Table, lie: Lie, coin: int, way: Point, strength: float) -> None:
    """The baseline: one coin in millisecond steps, looking for contacts but resolving none."""
    (x, y), speed, push = lie[coin], speed_of(strength), push_of(strength)
    others = [at for number, at in enumerate(lie) if number != coin]
    while speed > 0 and all(math.dist((x, y), at) > 2 * table.radii[coin] for at in others):
        x, y, push = x + way[0] * speed / 1000, y + way[1] * speed / 1000, push - speed / 1000
        speed -= table.slowing / 1000 * (push < 0)


def rate(physics: Callable[..., object], shoves: Sequence[Played]) -> float:
    table, began = Table.of(House()), time.process_time()
    for shove in shoves:
        physics(table, *shove)
    return len(shoves) / (time.process_time() - began)


def speed() -> None:
    shoves: list[Played] = []
    slowest = 0.0
    for seed in range(20):
        match = Match.unsaved(GAME, computer_company(["hard", "hard"]), House(), seed)
        while match.turn:
            began = time.process_time()
            events = match.play_computer()
            slowest = max(slowest, time.process_time() - began)
            shoves += [
                (e.before, e.legs[0].coin, e.legs[0].way, e.strength)
                for e in events
                if isinstance(e, Shoved)
            ]
    print(
        f"{rate(slide, shoves * 10):,.0f} shoves a second; time steps: {rate(stepped, shoves):,.0f}"
    )
    print(f"The slowest of hard's {len(shoves):,} shoves took {1000 * slowest:.0f} ms to choose")


def strength(games: int) -> None:
    for weaker, stronger in [*pairwise(GAME.levels), ("medium", "medium")]:
        found = report(Trial(GAME.description, (stronger, weaker), {}, 1).outcomes(games, 1), 2)
        shoves = found.stats["shoves"]
        print(f"{stronger} beat {weaker} in {found.wins[0]} of {games}, in {shoves:.0f} shoves")


def frames() -> None:
    """Every frame of a match's opening, beside the same frames with nothing cached."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from compendium.shell.window import Window
    from compendium_games.coin_football.board.board import CoinFootballBoard

    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.show()
        window.resize(1920, 1080)
        seats = company("Mum", "Dad")
        window.carry_on(window.store.matches.start(GAME, seats, House(), 1).id)
        app.processEvents()
        [board] = window.findChildren(CoinFootballBoard)
        for name, count, before in (
            ("cached", 80, str),
            ("uncached", 4, board.kitchen.redraw_still),
        ):
            match, times = Match.unsaved(GAME, seats, House(), 1), []
            while match.turn and match.position.moves < count:
                board.show_view(match.rules.view(match.position.state, None))
                app.processEvents()
                for event in match.play(match.turn.seat, match.thinker(GAME.levels["hard"])().move):
                    for motion in board.animate(event):
                        for frame in range(10):
                            began = time.process_time()
                            before()
                            if motion.frame:
                                motion.frame(frame / 9)
                            app.processEvents()
                            times.append(1000 * (time.process_time() - began))
            times.sort()
            median, slow = times[len(times) // 2], times[len(times) * 99 // 100]
            print(f"A frame at 1920 × 1080, {name}: {median:.1f} ms; 99th percentile {slow:.1f}")
        window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each pairing; 0 for none")
    games = parser.parse_args().games
    speed()
    frames()
    if games:
        strength(games)


if __name__ == "__main__":
    main()
