"""Clicks, frames and resizing.

Each game over its first 60 moves, for up to four people, at 1920 × 1080 and at 4K with scale 2. Use
a display of 3840 × 2160. A move is timed from the table being given it until it is saved and
painted. Each motion is drawn in six frames; the baseline draws a few motions uncached. A resize
is 30 steps of dragging the window's edge, of which the first takes a snapshot; the baseline lays
the table out afresh at each. "Thinking" repaints the whole table while the strongest level thinks
without a break. Memory is the peak so far, as the games are played in turn, before any baseline is
run. Times are by the clock on the wall. The limits are 16 ms for a resize step and for 99% of
frames, 50 ms for a move, and 150 MB, or 220 MB at 4K.
"""

import multiprocessing
import os
import resource
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QApplication

from benchmarks.figures import Row, Size, median_ms, ms, percentile_99, wall_time
from benchmarks.playing import SEED, family, sound_moves
from compendium.engine import Event, Game
from compendium.engine.discovery import working_games
from compendium.kit.canvas import Canvas
from compendium.kit.motion import Motion
from compendium.shell.application import SWITCH_INTERVAL
from compendium.shell.program import Program
from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.screens.table.screen import TableScreen
from compendium.shell.services.display import Preferences
from compendium.shell.services.thinking import COMPUTER

COLUMNS = (
    "Screen",
    "Game",
    "Move: median, worst",
    "Frame: median, 99th",
    "Uncached",
    "Resize step: median, first",
    "Laid out afresh",
    "Repaint: at rest, thinking",
    "Memory",
)
SCREENS = {"1080": "1", "4K": "2"}
FRAMES_A_MOTION = 6
UNCACHED_FRAMES = 24


def sit_down(program: Program, game: Game) -> TableScreen:
    program.carry_on(program.store.matches.start(game, family(game), game.preset(), SEED).id)
    painted(str)
    assert isinstance(program.screen, TableScreen)
    return program.screen


def painted(change: Callable[[], object]) -> None:
    change()
    for _ in range(2):
        QApplication.processEvents()
    # A running program's event loop does this by itself.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def clear_curtain(conductor: Conductor) -> None:
    while conductor.secrecy.stops_play:
        read = partial(conductor.hide_secrets, read=True)
        painted(read if conductor.secrecy.awaited is None else conductor.lift_curtain)


def move_times(table: TableScreen, moves: int) -> list[float]:
    conductor, times = table.conductor, []
    for seat, move in sound_moves(table.conductor.match, moves):
        clear_curtain(conductor)
        times.append(wall_time(partial(painted, partial(conductor.play, seat, move))))
        painted(conductor.skip)
    return times


def frame_times(table: TableScreen, moves: int, *, cached: bool) -> list[float]:
    animate, times = table.board.animate, list[float]()

    def draw(frame: Callable[[float], object], part: float) -> None:
        for canvas in () if cached else table.findChildren(Canvas):
            canvas.rescale()
        frame(part)

    def at_once(event: Event) -> list[Motion]:
        for motion in animate(event) if cached or len(times) < UNCACHED_FRAMES else ():
            for number in range(FRAMES_A_MOTION) if motion.frame else ():
                assert motion.frame
                part = number / (FRAMES_A_MOTION - 1)
                times.append(wall_time(partial(painted, partial(draw, motion.frame, part))))
        return []

    table.board.animate = at_once  # type: ignore[method-assign]
    move_times(table, moves)
    return times


def repaint_times(table: TableScreen, count: int, *, thinking: bool) -> list[float]:
    match, times = table.conductor.match, []
    thoughts: list[Future[object]] = []
    for _ in range(count):
        thoughts = [thought for thought in thoughts if not thought.done()]
        while thinking and len(thoughts) < 20:
            best = match.game.levels[match.game.best_level]
            thoughts.append(COMPUTER.submit(match.thinker(best)))
        times.append(wall_time(table.repaint))
    for thought in thoughts:
        thought.cancel()
    COMPUTER.submit(int).result()
    return times


def resize_times(program: Program, steps: int, *, dragged: bool) -> list[float]:
    """Qt knows a drag by its coming from the window system."""
    window = program.window
    resize = window.windowHandle().resize if dragged else window.resize

    def step(number: int) -> None:
        size = QSize(1920 - 12 * number, 1080 - 6 * number)
        resize(size)
        while window.size() != size:
            QApplication.processEvents()

    times = [wall_time(partial(painted, partial(step, n))) for n in range(1, steps + 1)]
    painted(partial(window.resize, 1920, 1080))
    return times


def on_screen(screen: str, count: int) -> list[Row]:
    os.environ["QT_SCALE_FACTOR"] = SCREENS[screen]
    QApplication([])
    sys.setswitchinterval(SWITCH_INTERVAL)
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as name:
        program = Program(Path(name))
        program.display.prefer(Preferences(volume=0))
        program.window.resize(1920, 1080)
        program.window.show()
        played = []
        for game in working_games():
            moves = move_times(sit_down(program, game), count)
            frames = frame_times(sit_down(program, game), count, cached=True)
            played.append((game, moves, frames, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
        for game, moves, frames, peak in played:
            table = sit_down(program, game)
            uncached = frame_times(table, max(8, count // 4), cached=False)
            rest, busy = (repaint_times(table, count, thinking=on) for on in (False, True))
            dragged = resize_times(program, count // 2, dragged=True)
            afresh = resize_times(program, count // 8, dragged=False)
            rows.append(
                (
                    screen,
                    game.description.id,
                    f"{median_ms(moves)}, {ms(max(moves))}",
                    f"{median_ms(frames)}, {ms(percentile_99(frames))}",
                    median_ms(uncached),
                    f"{median_ms(dragged)}, {ms(dragged[0])}",
                    median_ms(afresh),
                    f"{median_ms(rest)}, {median_ms(busy)}",
                    f"{peak / 1024:.0f} MB",
                )
            )
        program.window.close()
    return rows


def measure(size: Size) -> Iterator[Row]:
    """Qt takes its scale once, so each screen has a process."""
    for screen in SCREENS:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            yield from process.submit(on_screen, screen, max(8, size(60))).result()
