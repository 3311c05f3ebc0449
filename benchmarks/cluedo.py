"""How well and how fast Cluedo's computers play."""

import time
from dataclasses import dataclass, field

import click

from compendium.engine.chance import derive_seed
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company
from compendium_games.cluedo.game import GAME

SEED = 2026
CONTESTS = {
    "strength": (
        ("one_screen", ("easy",) * 4),
        ("one_screen", ("medium", *["easy"] * 3)),
        ("one_screen", ("hard", *["easy"] * 3)),
        ("one_screen", ("hard", *["medium"] * 3)),
    ),
    "six": (("one_screen", ("hard", *["medium"] * 5)),),
    "1944": (("murder_1944", ("easy",) * 4), ("murder_1944", ("hard",) * 4)),
}
"""The first level in each is the one measured."""


@dataclass
class Tally:
    wins: int = 0
    solved: int = 0
    wrong: int = 0
    turns: int = 0
    seconds: list[float] = field(default_factory=list)
    """Of processor time, for each move of the level measured."""


def play(preset: str, levels: tuple[str, ...], number: int, tally: Tally) -> None:
    """The seats move round from game to game, so that everyone starts equally often."""
    shift = number % len(levels)
    seats = computer_company(levels[-shift:] + levels[:-shift])
    match = Match.unsaved(GAME, seats, GAME.preset(preset), derive_seed(SEED, number))
    while match.turn and match.position.moves < match.rules.move_limit:
        measured, began = seats[match.turn.seat].level == levels[0], time.process_time()
        match.play_computer()
        if measured:
            tally.seconds.append(time.process_time() - began)
    table = match.position.state.table
    tally.solved += bool(table.ending and table.ending.how == "solved")
    tally.wins += bool(table.ending and table.ending.winner == shift)
    tally.wrong += sum(seats[accusation.seat].level == levels[0] for accusation in table.wrong)
    tally.turns += table.turns


@click.command()
@click.option("--games", default=500, help="How many games in each contest.")
@click.argument("parts", nargs=-1, type=click.Choice(list(CONTESTS)))
def main(games: int, parts: tuple[str, ...]) -> None:
    for part in parts or CONTESTS:
        for preset, levels in CONTESTS[part]:
            tally = Tally()
            for number in range(games):
                play(preset, levels, number, tally)
            mean = sum(tally.seconds) / len(tally.seconds)
            click.echo(
                f"{preset}, {' '.join(levels)}: the first wins {tally.wins / games:.1%} "
                f"(par {1 / len(levels):.1%}); {tally.solved / games:.1%} solved, "
                f"in {tally.turns / games:.0f} turns; {tally.wrong} wrong accusations; "
                f"a move takes {1000 * mean:.1f} ms, at worst {1000 * max(tally.seconds):.0f} ms"
            )


if __name__ == "__main__":
    main()
