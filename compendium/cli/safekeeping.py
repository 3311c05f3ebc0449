"""The commands that back up, restore and check the whole database."""

from contextlib import suppress
from pathlib import Path

import click

from compendium.cli import options, output, storage
from compendium.engine import CompendiumError
from compendium.store.connection import Damaged


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@options.data_dir
def backup(file: Path) -> None:
    """Copy all the saved games to one file. A .parlour file takes any added games too."""
    from compendium.store.moving import save_backup

    storage.open_store().close()
    save_backup(options.folder(), file)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@options.data_dir
def restore(file: Path) -> None:
    """Go back to a backup. What it replaces is backed up first.

    Any games in a .parlour file are added. They are programs, so trust their makers.
    """
    from compendium.store import moving
    from compendium.store.backups import Backups

    with moving.unpacked(file) as (database, games):
        replaced = Backups(options.folder()).restore(database)
        click.echo("Restored." + f" What was there before is in {replaced}." * bool(replaced))
        if refusals := moving.add_games(options.folder(), games):
            raise CompendiumError(f"The saved games are restored, but {refusals}")


@click.command()
@options.as_json
@options.data_dir
@click.pass_context
def check(context: click.Context, as_json: bool) -> None:
    """Open every match, and exit with status 1 on any damage."""
    from compendium.store import checking
    from compendium.store.rescue import last_kept

    with suppress(Damaged):
        storage.open_store().close()
    health = checking.check(options.folder())
    if as_json:
        output.print_json(health)
    else:
        click.echo(health.in_words())
    if not health.ok:
        click.echo(storage.way_back(last_kept(options.folder())), err=True)
    context.exit(0 if health.ok else 1)
