"""A command's way into the store, which tells of any loss, and of what was imported."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from compendium.cli.options import folder

if TYPE_CHECKING:
    from compendium.store.importing import Import
    from compendium.store.store import Store

T = TypeVar("T")


def open_store(path: Path | None = None) -> "Store":
    # Each of a simulation's processes imports this module, and most never need the store.
    from compendium.store.store import Store

    store = Store(path or folder())
    if path is None and store.is_missing_games:
        from compendium.store.rescue import from_loss

        rescue, meta = from_loss(folder()), click.get_current_context().meta
        if rescue and not meta.get("told_of_loss"):
            meta["told_of_loss"] = True
            click.echo(f"compendium: {rescue.trouble}. {way_back(rescue.backup)}", err=True)
    return store


def way_back(backup: Path | None) -> str:
    if backup is None:
        return "There is no good backup."
    return f'To go back to the newest good backup, run: compendium restore "{backup}"'


def imported(store: "Store", read: Callable[[str | None], "Import[T]"]) -> T:
    """A command never asks. It keeps what it read, and says what that was on standard error."""
    chosen = click.get_current_context().meta.get("encoding")
    found = read(chosen)
    kept, told = found.keep(store), found.account.sentences()
    if found.encoding and not chosen:
        told.append("If that is wrong, give --encoding.")
    click.echo(f"{found.name}: {' '.join(told)}", err=True)
    for line in found.account.sample:
        click.echo(f"  {line}", err=True)
    return kept
