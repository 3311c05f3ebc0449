"""What commands print: tables, JSON and progress."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import click
import msgspec

T = TypeVar("T")


def with_progress(games: Iterable[T], count: int) -> Iterator[T]:
    """A progress bar, on a terminal only."""
    with click.progressbar(games, count, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield from bar


def print_json(value: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(value), indent=2))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(str(c).ljust(w) for c, w in zip(row, widths, strict=True)).rstrip())
