"""The `compare` command."""

from collections.abc import Sequence

import click

from compendium.cli import options, output, set_up
from compendium.engine import CompendiumError
from compendium.engine.chance import new_seed
from compendium.engine.comparison import Experiment, basis, in_words, weigh
from compendium.engine.comparison_words import ROUGH
from compendium.engine.discovery import load_game
from compendium.engine.simulation import Trial, in_parallel, usual_company


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--players", help="Computer levels. Default: up to four of the middle level.")
@click.option("--games", type=click.IntRange(min=1), default=1000, show_default=True, metavar="N")
@options.jobs
@options.match_options
@options.as_json
@options.data_dir
def compare(
    game_id: str,
    players: str | None,
    games: int,
    jobs: int | None,
    seed: int | None,
    preset: str | None,
    rules: Sequence[str],
    as_json: bool,
) -> None:
    """Find what a house rule does, by playing N games with it and N without."""
    game = load_game(game_id)
    if not rules:
        raise CompendiumError(
            f"Say which rule to try, as --rule KEY=VALUE. `compendium rules {game_id}` lists them."
        )
    houses = set_up.house_rules(game, preset, ()), set_up.house_rules(game, preset, rules)
    levels = set_up.levels(game, players) if players else usual_company(game, houses)
    seed = new_seed() if seed is None else seed
    experiment = Experiment(*(Trial.of(game, levels, house, seed) for house in houses))
    findings = weigh(list(output.with_progress(in_parallel(experiment.play, games, jobs), games)))
    if as_json:
        output.print_json(findings)
        return
    click.echo(f"{findings.verdict}\n")
    rows = [(name, *words) for name, _, *words in in_words(findings)]
    output.print_table([(f"{games:,} games each way", "WITHOUT", "WITH", "THE CHANGE"), *rows])
    click.echo(f"\n{basis(findings, game.description)}")
    if findings.rough:
        click.echo(ROUGH)
