"""The `compendium` command. Only opening the window loads Qt."""

import sys

from compendium.cli.window import need_a_screen, open_window
from compendium.engine import CompendiumError
from compendium.store.location import data_folder


def main(arguments: list[str] | None = None) -> int:
    """Run a command. A mistake gets one line on standard error, and exit status 2."""
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if arguments:
            # The shelf opens a fifth sooner without the commands and their parser.
            from compendium.cli.commands import run

            return run(arguments)
        need_a_screen()
        open_window(data_folder(), None)
    except CompendiumError as error:
        print(f"compendium: {' '.join(str(error).split())}", file=sys.stderr)
        return 2
    return 0
