"""The `compendium` command. Only opening the window loads Qt."""

import logging
import sys

from compendium.cli.window import need_a_screen, open_window
from compendium.engine import CompendiumError
from compendium.store.added_games import use_added_games
from compendium.store.location import data_folder
from compendium.store.log import LOG, log_to


def main(arguments: list[str] | None = None) -> int:
    """Run a command. A mistake gets one line on standard error, and exit status 2."""
    arguments = sys.argv[1:] if arguments is None else arguments
    log_to(data_folder())
    try:
        if arguments:
            # The shelf opens sooner without the commands and their parser.
            from compendium.cli.commands import run

            return run(arguments)
        need_a_screen()
        use_added_games(data_folder())
        open_window(data_folder(), None)
    except CompendiumError as error:
        print(f"compendium: {' '.join(str(error).split())}", file=sys.stderr)
        return 2
    except Exception:
        logging.getLogger(__name__).exception("Unexpected error")
        print(
            f"compendium: Something went wrong. The details are in {LOG}, beside the games.",
            file=sys.stderr,
        )
        return 3
    return 0
