"""Monopoly's speed, its computers' strength, and where its throws land."""

import time
from collections.abc import Iterator
from itertools import chain

import click

from compendium.engine import Chance, Context, Event, Move
from compendium.engine.house_rules import Values
from compendium.engine.simulation import Outcome, Trial
from compendium.testing import company
from compendium_games.monopoly.game import GAME
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import cards, moves
from compendium_games.monopoly.rules.editions import PRINTED
from compendium_games.monopoly.rules.monopoly import Monopoly
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.state import Sale, State, Table

SEED = 2026
THROWS_A_DEAL = 20_000
"""Packs keep their order, which favours some squares, so the landings span many deals."""
MEDIUMS = ("medium",) * 4
CONTESTS = (("hard", "easy", 45), ("hard", "medium", 32), ("medium", "easy", 25))
"""One level against three of another, and the least percentage that it should win."""


def play(
    levels: tuple[str, ...], games: int, jobs: int, house: Values | None = None
) -> list[Outcome]:
    return list(Trial(GAME.description, levels, house or {}, SEED).outcomes(games, jobs))


def figure(outcome: Outcome, key: str) -> float:
    value = outcome.stats[key]
    assert not isinstance(value, list)
    return value


def share(hits: int, games: int) -> str:
    """With its 95% margin, where the usual formula gives one."""
    part = hits / games
    if hits == games:
        return "all"
    return f"{part:.1%} ± {1.96 * (part * (1 - part) / games) ** 0.5:.1%}"


def _tourists_move(table: Table) -> Move:
    player = table.players[table.waiting_for]
    if table.task:
        return moves.Decline() if isinstance(table.task, Sale) else moves.AnswerCard(gamble=False)
    if not table.to_throw:
        return moves.EndTurn()
    return moves.PayFine() if player.jailed else moves.Throw()


def _with_passes_returned(rules: Monopoly, state: State, context: Context) -> State:
    """The exact odds are for full packs. A pass that is kept makes the other cards likelier."""
    play = Play(state, rules.seats, rules.house, context)
    for seat, player in enumerate(state.table.players):
        for card in player.passes:
            cards.put_back(play, card)
            play.change_player(seat, passes=())
    return play.step().state


def _tour(rules: Monopoly, throws: int, seed: int) -> Iterator[Event]:
    context = Context(Chance(seed))
    state = rules.start(context.chance).state
    while throws or state.table.agenda:
        move = _tourists_move(state.table)
        throws -= isinstance(move, moves.Throw)
        step = rules.play(state, state.table.waiting_for, move, context)
        state = _with_passes_returned(rules, step.state, context)
        yield from step.events


def landings(edition: str, throws: int) -> list[float]:
    """Where the throws end, for players who buy nothing, leave jail at once and never gamble."""
    house = House({"edition": edition, "auctions": False, "starting_cash": 1_000_000})
    rules = Monopoly(company("Mum", "Dad"), house)
    tours = (_tour(rules, THROWS_A_DEAL, SEED + deal) for deal in range(throws // THROWS_A_DEAL))
    counts = rules.stats(chain.from_iterable(tours))["landings"]
    assert isinstance(counts, list)
    return counts


def _bare_throws_a_second() -> float:
    """The baseline: this machine throwing the engine's dice, and doing nothing else."""
    chance, began = Chance(SEED), time.process_time()
    for _ in range(300_000):
        chance.throw(0, 2, "")
    return 300_000 / (time.process_time() - began)


def speed(games: int, jobs: int) -> None:
    baseline, began = _bare_throws_a_second(), time.process_time()
    turns = sum(figure(outcome, "turns") for outcome in play(MEDIUMS, games, 1))
    rate = turns / (time.process_time() - began)
    print(f"Four medium, one core: {rate:,.0f} turns a second of CPU time (at least 6,000)")
    print(f"  Baseline: {baseline:,.0f} bare throws a second, so {baseline / rate:.0f} to a turn")


def cores(games: int, jobs: int) -> None:
    """By the clock on the wall, with the workers' start-up, so it needs a quiet machine."""
    rates = []
    for workers in (1, 2):
        began = time.perf_counter()
        turns = sum(figure(outcome, "turns") for outcome in play(MEDIUMS, games, workers))
        rates.append(turns / (time.perf_counter() - began))
    one, two = rates
    print(
        f"Two cores: {two:,.0f} turns a second, {two / one:.2f} × one's {one:,.0f} (at least 1.7)"
    )


def finishing(games: int, jobs: int) -> None:
    for trading, aim in ((True, "at least 90%"), (False, "the baseline")):
        house: Values = {"trading": trading, "ending": "round_limit", "rounds": 300}
        outcomes = play(MEDIUMS, games if trading else games // 5, jobs, house)
        ended = sum(figure(outcome, "bankruptcies") == 3 for outcome in outcomes)
        rounds = sorted(figure(outcome, "rounds") for outcome in outcomes)[len(outcomes) // 2]
        print(
            f"Four medium, trading {'on' if trading else 'off'}: {share(ended, len(outcomes))} of "
            f"{len(outcomes):,} games end within 300 rounds ({aim}); median {rounds:.0f} rounds"
        )


def strength(games: int, jobs: int) -> None:
    for one, three, least in CONTESTS:
        wins = sum(outcome.winner == 0 for outcome in play((one, *[three] * 3), games, jobs))
        print(
            f"{one} against three {three}: wins {share(wins, games)} (at least {least}%; par 25%)"
        )


def odds(games: int, jobs: int) -> None:
    throws = THROWS_A_DEAL * max(1, games // 20)
    for base, board in PRINTED.items():
        pairs = zip(landings(base, throws), (*board.odds, 1 - sum(board.odds)), strict=True)
        worst = max(abs(count / throws / exact - 1) for count, exact in pairs if exact)
        print(f"{board.title}: {throws:,} throws land within {worst:.1%} of the exact odds")


PARTS = {part.__name__: part for part in (speed, cores, finishing, strength, odds)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--games", default=1000, type=click.IntRange(5), help="For each figure.")
@click.option("--jobs", default=1, type=click.IntRange(1), help="For finishing and strength.")
def main(parts: tuple[str, ...], games: int, jobs: int) -> None:
    for part in parts or PARTS:
        PARTS[part](games, jobs)


if __name__ == "__main__":
    main()
