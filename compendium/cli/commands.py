"""Gathers the commands, and runs one."""

from typing import Any

import click

from compendium.cli import (
    comparing,
    describing,
    options,
    playing,
    safekeeping,
    saves,
    simulating,
    storage,
)
from compendium.cli.window import need_a_screen, open_window
from compendium.engine import CompendiumError
from compendium.store.connection import Damaged

COMMANDS = [
    playing.play,
    describing.games,
    describing.rules,
    describing.add,
    simulating.simulate,
    comparing.compare,
    saves.saves,
    saves.export,
    saves.import_,
    saves.open_,
    safekeeping.backup,
    safekeeping.restore,
    safekeeping.check,
]


class _Group(click.Group):
    def invoke(self, context: click.Context) -> Any:
        """Whichever command meets damage offers the way back from it."""
        try:
            return super().invoke(context)
        except Damaged as damage:
            from compendium.store.rescue import from_damage

            backup = from_damage(options.folder(), damage).backup
            raise CompendiumError(f"{damage} {storage.way_back(backup)}") from damage


@click.group(cls=_Group, invoke_without_command=True, commands=COMMANDS)
@click.version_option(package_name="parlour-compendium")
@options.data_dir
@click.pass_context
def compendium(context: click.Context) -> None:
    """Parlour Compendium. With no command, opens the shelf."""
    if context.invoked_subcommand is None:
        need_a_screen()
        open_window(options.folder(), None)


def run(arguments: list[str]) -> int:
    try:
        status = compendium.main(arguments, prog_name="compendium", standalone_mode=False)
    except click.UsageError as error:
        raise CompendiumError(error.format_message() + _choices(error)) from error
    except click.Abort:
        return 130
    return status if isinstance(status, int) else 0


def _choices(error: click.UsageError) -> str:
    command = error.ctx.command if error.ctx else None
    if command and isinstance(error, click.NoSuchOption):
        names = [o for param in command.params for o in param.opts if o.startswith("--")]
        return f" Choose from: {', '.join(names)}."
    if isinstance(command, click.Group) and "No such command" in error.message:
        return f" Choose from: {', '.join(command.commands)}."
    return ""
