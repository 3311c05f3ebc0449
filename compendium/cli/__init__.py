"""The `compendium` command. Only opening the window loads Qt."""

import sys

import click

from compendium.cli import describing, playing, saves, simulating
from compendium.engine import CompendiumError

compendium = playing.compendium
for _command in (
    playing.play,
    describing.games,
    describing.rules,
    simulating.simulate,
    saves.saves,
    saves.export,
    saves.import_,
):
    compendium.add_command(_command)


def main(arguments: list[str] | None = None) -> int:
    """Run a command. A mistake gets one line on standard error, and exit status 2."""
    try:
        status = compendium.main(arguments, prog_name="compendium", standalone_mode=False)
    except click.UsageError as error:
        return _refuse(error.format_message() + _choices(error))
    except CompendiumError as error:
        return _refuse(str(error))
    except click.Abort:
        return 130
    return status if isinstance(status, int) else 0


def _choices(error: click.UsageError) -> str:
    command = error.ctx.command if error.ctx else None
    if command and isinstance(error, click.NoSuchOption):
        options = [o for param in command.params for o in param.opts if o.startswith("--")]
        return f" Choose from: {', '.join(options)}."
    if isinstance(command, click.Group) and "No such command" in error.message:
        return f" Choose from: {', '.join(command.commands)}."
    return ""


def _refuse(message: str) -> int:
    print(f"compendium: {' '.join(message.split())}", file=sys.stderr)
    return 2
