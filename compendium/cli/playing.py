"""The two commands that open the window."""

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from compendium.cli import options
from compendium.engine import CompendiumError, Game, Seat
from compendium.engine.chance import new_seed
from compendium.engine.discovery import load_game
from compendium.engine.seats import computer_seat, free_token, people_seat

if TYPE_CHECKING:
    from compendium.store.household import Family


@click.group(invoke_without_command=True)
@click.version_option(package_name="parlour-compendium")
@options.data_dir
@click.pass_context
def compendium(context: click.Context) -> None:
    """Parlour Compendium. With no command, opens the shelf."""
    if context.invoked_subcommand is None:
        _need_a_screen()
        _open_window(None)


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--players", required=True, help="Such as Mum,Ellie+Dad,computer:medium.")
@options.match_options
@options.data_dir
def play(
    game_id: str, players: str, seed: int | None, preset: str | None, rules: Sequence[str]
) -> None:
    """Open a new game at the table."""
    game = load_game(game_id)
    house = options.house_rules(game, preset, rules)
    with options.open_store() as store:
        seats = _company(game, players.split(","), store.family)
        game.check_setup(seats, house)
        _need_a_screen()
        for seat in seats:
            for name in seat.people:
                store.family.welcome(name, seat.token if len(seat.people) == 1 else None)
        match = store.matches.start(game, seats, house, new_seed() if seed is None else seed)
    _open_window(match.id)


def _company(game: Game, players: Sequence[str], family: "Family") -> list[Seat]:
    """People are seated first, so that they get their own names and tokens."""
    game.description.check_count(len(players))
    levels = [options.level_named(game, player) for player in players]
    seats: dict[int, Seat] = {}
    for number, player in enumerate(players):
        if levels[number] is None:
            seat = people_seat(player.split("+"), "")
            member = family.find(seat.people[0])
            seats[number] = replace(
                seat, token=free_token(seats.values(), member.token if member else None)
            )
    for number, level in enumerate(levels):
        if level is not None:
            seats[number] = computer_seat(level, list(seats.values()))
    return [seats[number] for number in sorted(seats)]


def _need_a_screen() -> None:
    """Without one, Qt would abort with advice about its plugins."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, names)):
        raise CompendiumError("There is no screen to open the window on: DISPLAY is not set.")


def _open_window(match_id: int | None) -> None:
    from compendium.shell.application import run

    run(options.folder(), match_id)
