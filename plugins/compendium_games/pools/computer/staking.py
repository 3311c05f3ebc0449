"""Rating a stake, by what it would come to over every number that can be thrown."""

from collections.abc import Callable, Sequence
from math import fsum

from compendium_games.pools.house_rules import House
from compendium_games.pools.rules import payout
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.events import ChoseStake, Staked
from compendium_games.pools.rules.state import State

Outlook = Callable[[State, House, int, Sequence[int]], float]
"""How well off the mover is, once a company has come up and left everyone with these worths."""


def own_tokens(state: State, house: House, number: int, worths: Sequence[int]) -> float:
    return worths[state.duty.player]


def merit(state: State, house: House, line: int, outlook: Outlook) -> float:
    """With the best forecast to follow."""
    me = state.duty.player
    stake = payout.stakes_of(state, house, state.places.index(me))[line]
    state = Staked(me, stake).applied_to(ChoseStake(me, line, stake).applied_to(state))

    def after(number: int, *also: int) -> float:
        right = (*state.backers(number), *also)
        return outlook(state, house, number, payout.worths_if(state, house, number, right))

    plain = {number: after(number) for number in COUPONS if state.places[number] is not None}
    return fsum(plain.values()) + max(after(n, me) - worth for n, worth in plain.items())
