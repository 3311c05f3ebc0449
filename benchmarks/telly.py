"""The telly.

Each game over its first 60 moves, for up to four people, on a laptop of 1366 × 700. A move is timed
from the table being given it until it is saved and painted on the laptop: without a telly, which is
the baseline, and with one of 1920 × 1080. Each is the middle of three runs of the same moves.
The telly begins 80 ms later, and the last column is its own time to skip to the end of the move and
paint that. A move has 50 ms.
"""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.figures import Row, Size, median_ms, ms, wall_time
from benchmarks.frames import clear_curtain, painted, sit_down
from benchmarks.playing import sound_moves
from compendium.engine import Game
from compendium.engine.discovery import working_games
from compendium.shell.application import SWITCH_INTERVAL
from compendium.shell.program import Program
from compendium.shell.services.display import Preferences

COLUMNS = ("Game", "Move alone: median, worst", "With the telly", "The telly’s own: median, worst")
RUNS = 3


def run(program: Program, game: Game, moves: int) -> list[tuple[float, float]]:
    table, times = sit_down(program, game), []
    conductor, broadcast = table.conductor, table.relay.broadcast
    painted(conductor.skip)
    for seat, move in sound_moves(conductor.match, moves):
        clear_curtain(conductor)
        answer = wall_time(partial(painted, partial(conductor.play, seat, move)))
        own = wall_time(partial(painted, broadcast.room.skip)) if broadcast else 0
        times.append((answer, own))
        painted(conductor.skip)
    return times


def middle(program: Program, game: Game, moves: int) -> list[list[float]]:
    runs = [run(program, game, moves) for _ in range(RUNS)]
    by_move = list(zip(*runs, strict=True))
    return [[median(one[part] for one in move) for move in by_move] for part in (0, 1)]


def switch_on(program: Program) -> None:
    """The machine's one screen stands in for the television."""
    with patch("compendium.shell.services.telly.separate_screens", lambda own: [own]):
        program.telly.try_out(QWidget())
        program.telly.confirm()
    assert program.telly.window
    program.telly.window.setWindowState(Qt.WindowState.WindowNoState)
    program.telly.window.setGeometry(1366, 0, 1920, 1080)


def measure(size: Size) -> Iterator[Row]:
    QApplication([])
    sys.setswitchinterval(SWITCH_INTERVAL)
    with tempfile.TemporaryDirectory() as name:
        program, count = Program(Path(name)), max(8, size(60))
        program.display.prefer(Preferences(volume=0))
        program.window.show()
        for game in working_games():
            program.telly.refuse()
            alone, _ = middle(program, game, count)
            switch_on(program)
            columns = (alone, *middle(program, game, count))
            yield game.description.title, *(f"{median_ms(c)}, {ms(max(c))}" for c in columns)
        program.window.close()
