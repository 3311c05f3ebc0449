"""The `play` command."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from compendium.cli import options, set_up, storage
from compendium.cli.window import need_a_screen, open_window
from compendium.engine import Game, Seat
from compendium.engine.chance import new_seed
from compendium.engine.discovery import load_game
from compendium.engine.seats import computer_seat, free_token, people_seat

if TYPE_CHECKING:
    from compendium.store.family import Family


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
    house = set_up.house_rules(game, preset, rules)
    with storage.open_store() as store:
        seats = _company(game, players.split(","), store.family)
        game.check_setup(seats, house)
        set_up.check_preset(game, preset, len(seats))
        need_a_screen()
        for seat in seats:
            for name in seat.people:
                store.family.welcome(name, seat.token if len(seat.people) == 1 else None)
        match = store.matches.start(game, seats, house, new_seed() if seed is None else seed)
    open_window(options.folder(), match.id)


def _company(game: Game, players: Sequence[str], family: "Family") -> list[Seat]:
    """People are seated first, so that they get their own names and tokens."""
    game.description.check_count(len(players))
    levels = [set_up.level_named(game, player) for player in players]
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
