"""The commands that list the games and their house rules, and add a game."""

from pathlib import Path

import click

from compendium.cli import options, output
from compendium.engine.discovery import load_game, working_games
from compendium.engine.rule_kinds import as_typed


@click.command()
@options.as_json
@options.data_dir
def games(as_json: bool) -> None:
    """List the games."""
    loaded = [(game.description, game) for game in working_games()]
    if as_json:
        output.print_json(
            [
                {
                    "id": about.id,
                    "title": about.title,
                    "min_players": about.min_players,
                    "max_players": about.max_players,
                    "levels": list(game.levels),
                    "presets": list(game.presets),
                }
                for about, game in loaded
            ]
        )
        return
    rows = [
        (about.id, about.title, about.players, ", ".join(game.levels), ", ".join(game.presets))
        for about, game in loaded
    ]
    output.print_table([("GAME", "TITLE", "FOR", "LEVELS", "PRESETS"), *rows])


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@options.data_dir
def add(file: Path) -> None:
    """Add someone else's game from its .whl file. It is a program: trust its maker first."""
    from compendium.store.wheels import add_game

    added = add_game(options.folder(), file)
    click.echo(f"Added {added.titles}, in {added.home}. Delete that folder to remove it.")


@click.command()
@click.argument("game_id", metavar="GAME")
@options.as_json
@options.data_dir
def rules(game_id: str, as_json: bool) -> None:
    """List a game's house rules."""
    declared = load_game(game_id).house_rules.declared().values()
    if as_json:
        output.print_json(
            [
                {
                    "key": rule.key,
                    "label": rule.label,
                    "help": rule.help,
                    "default": rule.default,
                    "allowed": rule.allowed,
                    "per_seat": rule.per_seat,
                }
                for rule in declared
            ]
        )
        return
    for rule in declared:
        default = as_typed(rule.default)
        seats = f"; {rule.key}.2 is for the second seat" if rule.per_seat else ""
        click.echo(f"{rule.key}={default}  ({rule.allowed}{seats})\n    {rule.label}. {rule.help}")
