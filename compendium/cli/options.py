"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from compendium.store.added_games import use_added_games
from compendium.store.location import data_folder
from compendium.store.log import log_to

F = TypeVar("F", bound=Callable[..., Any])


def _remember_folder(context: click.Context, option: click.Parameter, value: Path | None) -> None:
    # The option may stand before the command or after it.
    if value:
        context.meta["folder"] = value
        log_to(value)
    if context.parent or value:
        use_added_games(folder())


data_dir = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    callback=_remember_folder,
    expose_value=False,
    metavar="DIR",
    help="Where games are saved. Also COMPENDIUM_DATA_DIR.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Report in JSON.")

jobs = click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Default: all cores.")


def _remember_encoding(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value:
        from compendium.store.importing import ENCODINGS

        context.meta["encoding"] = click.Choice(list(ENCODINGS), False).convert(
            value, option, context
        )


encoding = click.option(
    "--encoding",
    callback=_remember_encoding,
    expose_value=False,
    metavar="NAME",
    help="Of an imported file that is not Unicode, such as cp1250.",
)


def match_options(command: F) -> F:
    for option in (
        encoding,
        click.option("--rule", "rules", multiple=True, metavar="KEY=VALUE", help="A house rule."),
        click.option("--preset", metavar="NAME", help="A set of house rules to start from."),
        click.option("--seed", type=int, metavar="N", help="The same seed gives the same dice."),
    ):
        command = option(command)
    return command


def folder() -> Path:
    return data_folder(click.get_current_context().meta.get("folder"))
