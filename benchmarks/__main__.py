"""The one command: `python3 run.py benchmarks [PART...]`."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from benchmarks import page
from benchmarks.figures import Failure

PARTS = (
    "window",
    "frames",
    "telly",
    "saving",
    "large",
    "simulation",
    "comparison",
    "levels",
    "small_games",
    "dice_football",
    "pools",
    "coin_football",
    "battleship",
    "scrabble",
    "cluedo",
    "monopoly",
    "kills",
    "soak",
    "written",
    "shake",
)
PAGE = Path(__file__).parents[1] / "docs" / "figures.md"


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--share",
    default=1.0,
    type=click.FloatRange(0, min_open=True),
    help="Play this share of the usual games, such as 0.05 for a quick look.",
)
@click.option("--write", is_flag=True, help="Put the figures in docs/figures.md too.")
def main(parts: tuple[str, ...], share: float, write: bool) -> None:
    """Measure every part, or those named, and print each figure beside its baseline."""
    if write and share != 1:
        raise click.UsageError("Only a full-sized run can be written to the docs.")
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for part in parts or PARTS:
        # In a process of its own, so that no part inherits another's caches or memory.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            try:
                section = process.submit(page.section, part, share).result()
            except Failure as failure:
                raise click.ClickException(f"{part}: {failure}") from None
        click.echo(section)
        if write:
            PAGE.write_text(page.with_section(PAGE.read_text("utf-8"), section, PARTS), "utf-8")


if __name__ == "__main__":
    main()
