"""The `simulate` command."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from compendium.cli import options
from compendium.engine import Game, HouseRules, Seat
from compendium.engine.chance import new_seed
from compendium.engine.discovery import load_game
from compendium.engine.match import Match
from compendium.engine.simulation import Report, Trial, report

if TYPE_CHECKING:
    from compendium.store.store import Store


@cache
def _store_of_this_process(folder: Path) -> "Store":
    return options.open_store(folder)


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
    levels, house = options.levels(game, players), options.house_rules(game, preset, rules)
    start = partial(_start_saved, options.folder()) if save else None
    trial = Trial.of(game, levels, house, new_seed() if seed is None else seed, start)
    options.check_preset(game, preset, len(levels))
    if save:
        # The database is made here, so that the jobs do not race to make it.
        options.open_store().close()
    found = report(options.with_progress(trial.outcomes(games, jobs), games), len(levels))
    if as_json:
        options.print_json(found)
    else:
        _print_report(found, levels)


def _print_report(found: Report, levels: Sequence[str]) -> None:
    counts = [(f"wins for {level}", wins) for level, wins in zip(levels, found.wins, strict=True)]
    counts += [("draws", found.draws), ("unfinished", found.unfinished)]
    means = {"moves": found.moves, **found.stats}
    options.print_table(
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
