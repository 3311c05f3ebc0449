"""Battleship's computer levels beside the published figures, their speed, and refusing a fleet."""

import argparse
import itertools
import statistics
import time

from msgspec.structs import replace

from compendium.engine import Chance, Context, HouseRules
from compendium.engine.chance import derive_seed
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company
from compendium_games.battleship.game import GAME
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules.moves import Fire

PUBLISHED = {"random": "95.4", "easy": "66", "medium": "61", "hard": "44.7, and at best 44.4"}
HARDER_TO_READ = {
    "silent sinkings": {"sinking_report": "silent"},
    "totals of 5": {"shots": "5", "salvo_report": "totals_only"},
}


def shots_to_sink(level: str, house: HouseRules, seed: int) -> int:
    """Against a fleet that is placed at random and never fires back, so that every game counts."""
    match = Match.unsaved(GAME, computer_company(["random"] * 2), house, seed)
    match.play_computer()
    match.play_computer()
    state, chance = match.position.state, Chance(derive_seed(seed, level))
    while state.table.mover is not None:
        state = replace(state, table=replace(state.table, mover=0))
        move = GAME.levels[level](match.rules.view(state, 0), chance, 1).move
        state = match.rules.play(state, 0, move, Context(chance)).state
    return len(state.table.sides[1].called)


def strength(level: str, house: HouseRules, games: int) -> str:
    shots = [shots_to_sink(level, house, derive_seed(1, game)) for game in range(games)]
    return f"{statistics.mean(shots):.2f} ± {statistics.stdev(shots) / games**0.5:.2f}"


def turn_times(house: HouseRules, seats: int, games: int) -> str:
    """In milliseconds of processor time, for a whole turn, however many shots it has."""
    times = []
    for seed in range(games):
        match = Match.unsaved(GAME, computer_company(["hard"] * seats), house, seed)
        while match.turn:
            think, began = match.thinker(GAME.levels["hard"]), time.process_time()
            move = think().move
            if isinstance(move, Fire):
                times.append(1000 * (time.process_time() - began))
            match.play(match.turn.seat, move)
    return f"{statistics.mean(times):.1f} ms a turn, and {max(times):.0f} ms at worst"


def slowest_refusal() -> str:
    refusals = []
    sizes, switches = range(6, 10), (True, False)
    for fleet, grid, touching, width, height in itertools.product(
        House.fleet.options, House.grid.options, switches, sizes, sizes
    ):
        rules = {"fleet": fleet, "grid": grid, "touching": touching}
        began = time.process_time()
        if not House({**rules, "width": width, "height": height}).allows(2):
            refusals.append(time.process_time() - began)
    return f"{1000 * max(refusals):.0f} ms, of {len(refusals)} refusals"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    print(f"Mean shots to sink a classic fleet, over {games} games")
    for level, published in PUBLISHED.items():
        print(f"  {level:16}{strength(level, GAME.preset(), games)}  (published: {published})")
    few = max(2, games // 50)
    print(f"Other rules, over {few} games: hard's shots, medium's shots, and hard's time")
    houses = {name: GAME.preset(name) for name in GAME.presets}
    for name, house in (houses | {name: House(r) for name, r in HARDER_TO_READ.items()}).items():
        shots = "  ".join(strength(level, house, few) for level in ("hard", "medium"))
        print(f"  {name:16}{shots}  {turn_times(house, 4 if name == 'free_for_all' else 2, few)}")
    print(f"Slowest refusal of a fleet that does not fit: {slowest_refusal()}")


if __name__ == "__main__":
    main()
