"""Ways to rate a forecast, for the member whose turn it is.

Every company is as likely as the next, and a forecast matters only if it is right. So each is
rated by the difference that it would make, supposing that its company comes up.
"""

from collections.abc import Callable, Iterator, Sequence
from math import comb, fsum, sqrt

from compendium_games.pools.house_rules import House
from compendium_games.pools.rules import payout
from compendium_games.pools.rules.state import State

Merit = Callable[[State, House, int], float]

SWING = 2.0
"""In half tokens, how far one transaction to come blurs a lead."""
POOL_WEIGHT = 6
"""Where most pools wins, a pool counts as this many half tokens and the tokens for little."""
LOOK_AHEAD = 4
"""How many transactions are taken to be left, in a game of no fixed length."""


def anyone_else(state: State, house: House, number: int) -> float:
    """Your own company's pool would be yours anyway."""
    return state.places[number] != state.duty.player


def best_chance_of_winning(state: State, house: House, number: int) -> float:
    """A share is worth more when it comes out of a close rival's pool."""
    me, backers = state.duty.player, state.backers(number)

    def prospects(right: Sequence[int]) -> float:
        return chance_to_win(state, house, number, payout.worths_if(state, house, number, right))

    return fsum(
        odds * (prospects((*backers, me, *later)) - prospects((*backers, *later)))
        for odds, later in _later_backers(state)
    )


def _later_backers(state: State) -> Iterator[tuple[float, list[int]]]:
    """How many of those still to forecast might pick the same company, and the odds of it."""
    later = [n for n in state.members if state.players[n].line is None]
    for count in range(len(later) + 1):
        ways = comb(len(later), count) * 5 ** (len(later) - count)
        yield ways / 6 ** len(later), later[len(later) - count :]


def chance_to_win(state: State, house: House, number: int, worths: Sequence[float]) -> float:
    """A rough chance that the mover goes on to win."""
    left = LOOK_AHEAD
    if house.ending == "seven_transactions":
        left = max(0, state.last - state.number)
    standings = {}
    for n, player in enumerate(state.players):
        if player.is_member and n not in state.gone:
            pools = player.pools + (state.places[number] == n)
            by_pools = POOL_WEIGHT * pools + worths[n] / POOL_WEIGHT
            standings[n] = worths[n] if house.winner == "most_tokens" else by_pools
    lead, blur = max(standings.values()), SWING * sqrt(left + 0.1)
    weights = {n: _decay((lead - standing) / blur) for n, standing in standings.items()}
    return weights[state.duty.player] / fsum(weights.values())


def _decay(gap: float) -> float:
    """Close to `exp(-gap)`, which is not the same on every platform."""
    return 1 / (1 + gap * (1 + gap * (1 / 2 + gap * (1 / 6 + gap / 24))))
