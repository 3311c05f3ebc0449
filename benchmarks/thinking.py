"""Whether the window keeps painting while the computer thinks, beside the same window at rest."""

import statistics
import tempfile
import time
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtWidgets import QApplication

from compendium.engine.discovery import working_games
from compendium.shell.table.screen import Table
from compendium.shell.table.thinking import COMPUTER
from compendium.shell.window import Window
from compendium.testing import company

FRAMES = 120


def frame_times(table: Table, *, thinking: bool) -> list[float]:
    """Milliseconds to paint the whole table, with the strongest level thinking all the while."""
    match, times = table.match, []
    thoughts: list[Future[object]] = []
    for _ in range(FRAMES):
        thoughts = [thought for thought in thoughts if not thought.done()]
        while thinking and len(thoughts) < 20:
            thoughts.append(
                COMPUTER.submit(match.thinker(match.game.levels[match.game.best_level]))
            )
        began = time.perf_counter()
        table.repaint()
        times.append(1000 * (time.perf_counter() - began))
    for thought in thoughts:
        thought.cancel()
    COMPUTER.submit(int).result()
    return sorted(times)


def main() -> None:
    app = QApplication([])
    with tempfile.TemporaryDirectory() as name:
        window = Window(Path(name))
        window.show()
        for game in working_games():
            match = window.store.matches.start(game, company("Mum", "Ellie"), game.preset(), 1)
            while match.turn and match.position.moves < 8:
                match.play(match.turn.seat, match.thinker(game.levels[game.middle_level])().move)
            window.carry_on(match.id)
            table = window.current
            assert isinstance(table, Table)
            for _ in range(20):
                app.processEvents()
                time.sleep(0.01)
            rest, busy = (frame_times(table, thinking=thinking) for thinking in (False, True))
            print(
                f"{game.description.id:14} at rest {statistics.median(rest):4.1f} ms;"
                f" thinking {statistics.median(busy):4.1f} ms, worst {busy[-1]:.0f}"
            )
        window.close()


if __name__ == "__main__":
    main()
