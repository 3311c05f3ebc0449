"""Learns by self-play what the tiles kept on a rack are worth: `python scripts/scrabble_leaves.py`.

A leave is worth the next turn's score, above the average, plus the worth of that turn's own leave.
Each round plays games with the weights so far, and then fits new ones to every turn yet seen.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from compendium.engine import Chance
from compendium_games.scrabble.computer import leaves
from compendium_games.scrabble.computer.placements import Finder
from compendium_games.scrabble.rules.grid import BARE_BOARD, with_tiles
from compendium_games.scrabble.rules.tiles import FULL_BAG, in_order, without
from compendium_games.scrabble.words.lexicon import Lexicon, built_in

ROUNDS = (100, 200, 400, 500)
RACK, BONUS = 7, 50
EXPLORE_ONE_IN = 8
"""How often a player keeps tiles at random, so that bad leaves are met as well as good ones."""
DOUBT, DOUBT_OF_PAIRS = 6, 120
"""A weight is pulled towards nought as if by this many turns in which it made no difference."""

Sample = tuple[str, int, str]
"""A leave, the score of the turn after it, and that turn's leave."""


def play(value: leaves.Valuer, chance: Chance) -> Iterator[Sample]:
    """One game, for as long as the bag lets tiles be exchanged."""
    vocabulary = Lexicon(built_in()).polite()
    board, bag = BARE_BOARD, "".join(chance.shuffled(FULL_BAG))
    held, seat = ["", ""], 0
    while len(bag) >= 2 * RACK - len(held[seat]):
        wanted = RACK - len(held[seat])
        rack, bag = in_order(held[seat] + bag[:wanted]), bag[wanted:]
        found = Finder(vocabulary, rack, BONUS).find(board)
        best = max(found, key=lambda one: one.score + value(one.kept), default=None)
        kept, score = max(leaves.ways_to_keep(rack), key=value), 0
        if best and best.score + value(best.kept) >= value(kept):
            board, kept, score = with_tiles(board, best.tiles(board)), best.kept, best.score
        else:
            bag += without(rack, kept)
        yield held[seat], score, kept
        if chance.below(EXPLORE_ONE_IN) == 0:
            bag = "".join(chance.shuffled(bag + kept))
            count = 2 + chance.below(5)
            kept, bag = in_order(bag[:count]), bag[count:]
        held[seat], seat, bag = kept, 1 - seat, "".join(chance.shuffled(bag))


def fit(samples: list[Sample], weights: dict[str, float]) -> None:
    """Ridge regression, one weight at a time. The targets move with the weights."""
    having = defaultdict(list)
    for number, (kept, _, _) in enumerate(samples):
        for feature in leaves.features(kept):
            having[feature].append(number)
    for _ in range(4):
        value = leaves.valuer(weights)
        errors = [10 * (score + value(after) - value(kept)) for kept, score, after in samples]
        for _ in range(6):
            average = fmean(errors)
            errors = [error - average for error in errors]
            for feature, numbers in having.items():
                doubt, weight = DOUBT_OF_PAIRS if "+" in feature else DOUBT, weights.get(feature, 0)
                change = (sum(errors[n] for n in numbers) - doubt * weight) / (len(numbers) + doubt)
                weights[feature] = weight + change
                for number in numbers:
                    errors[number] -= change


def main() -> None:
    chance = Chance(1948)
    samples: list[Sample] = []
    weights: dict[str, float] = {}
    for games in ROUNDS:
        value = leaves.valuer(dict(weights))
        samples += [sample for _ in range(games) for sample in play(value, chance)]
        fit(samples, weights)
        whole = {feature: round(weight) for feature, weight in sorted(weights.items())}
        leaves.FILE.write_text(json.dumps(whole, indent=0) + "\n")
        shown = {kept: leaves.valuer(whole)(kept) for kept in ("", "?", "S", "Q", "UU", "EIRST")}
        print(f"{len(samples):,} turns: {shown}", flush=True)


if __name__ == "__main__":
    main()
