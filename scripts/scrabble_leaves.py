"""Learns by self-play what the tiles kept on a rack are worth: `python scripts/scrabble_leaves.py`.

A full rack is worth its turn's score plus the worth of that turn's leave, and a leave is worth the
mean of the racks that it could become. Racks are fitted to real turns, and leaves then to racks.
Fitting leaves straight to turns would take the luck of the draw for noise, and need far more games.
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

ROUNDS = (100, 300, 1200)
RACK, BONUS = 7, 50
EXPLORE_ONE_IN = 8
"""How often a player keeps tiles at random, so that bad racks are met as well as good ones."""
DOUBT, DOUBT_OF_PAIRS = 6, 200
"""A weight is pulled towards nought as if by this many turns in which it made no difference."""
IMAGINED_DRAWS = 150_000

Sample = tuple[str, int, str]
"""A rack, its turn's score, and that turn's leave."""
Weights = dict[str, float]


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
        yield rack, score, kept
        if chance.below(EXPLORE_ONE_IN) == 0:
            bag = "".join(chance.shuffled(bag + kept))
            count = 2 + chance.below(5)
            kept, bag = in_order(bag[:count]), bag[count:]
        held[seat], seat, bag = kept, 1 - seat, "".join(chance.shuffled(bag))


def fit(targets: list[tuple[str, float]], weights: Weights) -> None:
    """Ridge regression of points on tiles, one weight at a time."""
    having = defaultdict(list)
    for number, (tiles, _) in enumerate(targets):
        for feature in leaves.features(tiles):
            having[feature].append(number)
    value = leaves.valuer(dict(weights))
    errors = [10 * (points - value(tiles)) for tiles, points in targets]
    for _ in range(10):
        average = fmean(errors)
        errors = [error - average for error in errors]
        for feature, numbers in having.items():
            doubt, weight = DOUBT_OF_PAIRS if "+" in feature else DOUBT, weights.get(feature, 0)
            change = (sum(errors[n] for n in numbers) - doubt * weight) / (len(numbers) + doubt)
            weights[feature] = weight + change
            for number in numbers:
                errors[number] -= change


def imagined_draws(samples: list[Sample], chance: Chance) -> Iterator[tuple[str, str]]:
    """Leaves of every size out of real racks, each with a rack that it could become."""
    for _ in range(IMAGINED_DRAWS):
        kept = in_order("".join(chance.shuffled(chance.pick(samples)[0])[: chance.below(RACK)]))
        bag, rack = list(without(FULL_BAG, kept)), kept
        while len(rack) < RACK:
            rack += bag.pop(chance.below(len(bag)))
        yield kept, in_order(rack)


def learn(samples: list[Sample], racks: Weights, weights: Weights, chance: Chance) -> None:
    """The racks' targets move with the leaves' weights, so the two are fitted in turn."""
    for _ in range(2):
        value = leaves.valuer(dict(weights))
        fit([(rack, score + value(kept)) for rack, score, kept in samples], racks)
        worth = leaves.valuer(dict(racks))
        fit([(kept, worth(rack)) for kept, rack in imagined_draws(samples, chance)], weights)


def main() -> None:
    chance = Chance(1948)
    samples: list[Sample] = []
    racks: Weights = {}
    weights: Weights = {}
    for games in ROUNDS:
        value = leaves.valuer(dict(weights))
        samples += [sample for _ in range(games) for sample in play(value, chance)]
        learn(samples, racks, weights, chance)
        whole = {feature: round(weight) for feature, weight in sorted(weights.items())}
        leaves.FILE.write_text(json.dumps(whole, indent=0) + "\n")
        shown = {kept: leaves.valuer(whole)(kept) for kept in ("", "?", "S", "Q", "UU", "EIRST")}
        print(f"{len(samples):,} turns: {shown}", flush=True)


if __name__ == "__main__":
    main()
