"""The Pools: game lengths beside an independent model's, and each level's forecasting."""

import argparse
import statistics
import time
from collections.abc import Iterator, Sequence

from compendium.engine.chance import derive_seed
from compendium.engine.house_rules import Values
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company
from compendium_games.pools.game import GAME
from compendium_games.pools.house_rules import PRESETS, House
from compendium_games.pools.rules import ending
from compendium_games.pools.rules.state import TRANSACTIONS, Table


def finished(levels: Sequence[str], rules: Values, games: int) -> Iterator[Table]:
    seats, house = computer_company(levels), House(rules)
    for number in range(games):
        match = Match.unsaved(GAME, seats, house, derive_seed(1, number))
        while match.turn:
            match.play_computer()
        yield match.position.state


def estimate(samples: Sequence[float], scale: int = 1) -> str:
    """The mean, and its 95% margin."""
    margin = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{scale * statistics.fmean(samples):.1f} ± {scale * margin:.1f}"


def lengths(games: int) -> None:
    seven = ["random"] * 7
    # A one-in-ten chance needs more games than a mean does, and these are short.
    tables = finished(seven, {"ending": "member_short"}, 4 * games)
    short = [table.number for table in tables if table.ending == "member_short"]
    early = [number <= TRANSACTIONS for number in short]
    six = [table.number for table in finished(seven, {"ending": "six_pools"}, games)]
    print(f"first member short      transaction {estimate(short)} (model: the ninth)")
    print(f"short within seven      {estimate(early, 100)}% of games (model: 10%)")
    print(f"six pools               {estimate(six)} transactions (model: 19.8)")


def as_written(games: int) -> None:
    began = time.process_time()
    tables = list(finished(["random"] * 7, {}, games))
    each = 1000 * (time.process_time() - began) / games
    richest = [table.worths()[table.transactor] == max(table.worths()) for table in tables]
    print(f"Transactor richest      {estimate(richest, 100)}% of games as written")
    print(f"a game for seven        {each:.1f} ms of processor time")


def strength(games: int) -> None:
    """One seat against five `random` ones. All meet the same seeds, and a shared win is split."""
    rules = PRESETS["family"].values
    for level in GAME.levels:
        wins = []
        for table in finished([level, *["random"] * 5], rules, games):
            winners = ending.winners(table, House(rules))
            wins.append((0 in winners) / len(winners))
        print(f"{level:6} v five random    wins {estimate(wins, 100)}% (an even share is 16.7%)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="at least, for each figure")
    games = max(2, parser.parse_args().games)
    for measure in (lengths, as_written, strength):
        measure(games)


if __name__ == "__main__":
    main()
