"""The `simulate` command."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from compendium.cli import options, output, set_up, storage
from compendium.engine import Game, HouseRules, Seat
from compendium.engine.chance import new_seed
from compendium.engine.discovery import load_game
from compendium.engine.match import Match
from compendium.engine.simulation import Report, Trial, report

if TYPE_CHECKING:
    from compendium.store.store import Store


@cache
def _store_of_this_process(folder: Path) -> "Store":
    return storage.open_store(folder)


def _start_saved(
    folder: Path, game: Game, seats: Sequence[Seat], house: HouseRules, seed: int
) -> Match:
    return _store_of_this_process(folder).matches.start(game, seats, house, seed)


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--players", required=True, help="Computer levels, such as medium,random.")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True, metavar="N")
@options.jobs
@click.option("--save", is_flag=True, help="Store each move, as play does.")
@options.match_options
@options.as_json
@options.data_dir
def simulate(
    game_id: str,
    players: str,
    games: int,
    jobs: int | None,
    save: bool,
    seed: int | None,
    preset: str | None,
    rules: Sequence[str],
    as_json: bool,
) -> None:
    """Play computers against each other."""
    game = load_game(game_id)
    levels, house = set_up.levels(game, players), set_up.house_rules(game, preset, rules)
    start = partial(_start_saved, options.folder()) if save else None
    trial = Trial.of(game, levels, house, new_seed() if seed is None else seed, start)
    set_up.check_preset(game, preset, len(levels))
    if save:
        # The database is made here, so that the jobs do not race to make it.
        storage.open_store().close()
    found = report(output.with_progress(trial.outcomes(games, jobs), games), len(levels))
    if as_json:
        output.print_json(found)
    else:
        _print_report(found, levels)


def _print_report(found: Report, levels: Sequence[str]) -> None:
    counts = [(f"wins for {level}", wins) for level, wins in zip(levels, found.wins, strict=True)]
    counts += [("draws", found.draws), ("unfinished", found.unfinished)]
    means = {"moves": found.moves, **found.stats}
    output.print_table(
        [
            ("games", f"{found.games:,} in {found.seconds:.1f} s"),
            *((what, f"{count:,} ({count / found.games:.1%})") for what, count in counts),
            *(
                (key, f"{mean:,.2f} a game")
                for key, mean in means.items()
                if not isinstance(mean, list)
            ),
        ]
    )
