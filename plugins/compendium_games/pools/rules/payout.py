"""Who gets what from a pool that has been won, and the debts that are repaid out of it."""

from collections.abc import Sequence

from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.events import Paid, Repaid, Staked, Unclaimed
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import PLACES, TRANSACTOR, State

USUAL_STAKE = 2


def commission_rate(state: State, house: House) -> int:
    """What the Transactor keeps, if the pool runs to it."""
    rate = usual_commission(state, house)
    if house.ours and (transactor := state.places[TRANSACTOR]) is not None:
        return house.ours.amount("commission", rate, state, transactor)
    return rate


def usual_commission(state: State, house: House) -> int:
    if len(state.players) < len(PLACES):
        return min(house.commission, len(state.players) - 1)
    return house.commission


def stakes_of(state: State, house: House, number: int) -> dict[int, int]:
    """A company's coupon, as written rules leave it for its holder."""
    stakes, holder, ours = COUPONS[number].stakes, state.places[number], house.ours
    if not ours or holder is None:
        return stakes
    return {n: ours.amount("stake", stake, state, holder, face=n) for n, stake in stakes.items()}


def _claim(state: State, house: House, member: int, prize: int) -> int:
    """Where stakes are chosen, only the coupon's highest wins a prize in full."""
    if house.stake_by == "dice":
        return prize
    highest = max(stakes_of(state, house, state.places.index(member)).values())
    staked = state.players[member].stake
    return prize if staked >= highest else -(-prize * staked // highest)


def _prizes(state: State, house: House, pool: int, winner: int, right: Sequence[int]) -> list[Paid]:
    """How what is left after the commission is divided."""
    left, prizes = pool, []
    for backer in right:
        if house.forecasts == "stake_back":
            prizes.append(Paid(backer, min(left, state.players[backer].stake), "stake_back"))
            left -= prizes[-1].amount
        elif house.forecasts == "share_pool":
            share = pool // (len(right) + 1)
            prizes.append(Paid(backer, _claim(state, house, backer, share), "share"))
            left -= share
    rest = Paid(winner, _claim(state, house, winner, left), "pool")
    return [*(prize for prize in prizes if prize.amount), rest]


def pay_out(play: Play, commission: int, winner: int, right: Sequence[int]) -> int:
    """Gives all that the winner was paid."""
    if commission:
        play.tell(Paid(play.state.transactor, commission, "commission"))
    prizes = _prizes(play.state, play.house, play.state.won, winner, right)
    for prize in prizes:
        play.tell(prize)
        _repay(play, prize.player, prize.amount)
    if play.state.won:
        play.tell(Unclaimed(play.state.won))
    return sum(prize.amount for prize in prizes if prize.player == winner)


def worths_if(state: State, house: House, number: int, right: Sequence[int]) -> list[int]:
    """Everyone's worth if a company came up, with the usual stake from those still to make one."""
    winner = state.places[number]
    assert winner is not None
    for member in state.members:
        if state.players[member].line is None:
            state = Staked(member, USUAL_STAKE).applied_to(state)
    worths = [w - player.in_pool for w, player in zip(state.worths(), state.players, strict=True)]
    commission = min(commission_rate(state, house), state.pool)
    worths[state.transactor] += commission
    for prize in _prizes(state, house, state.pool - commission, winner, right):
        worths[prize.player] += prize.amount
    return worths


def forecast_pays(state: State, house: House, number: int) -> int:
    """What the member who is about to make it would gain, if it came right."""
    if state.places[number] is None:
        return 0
    member, backers = state.duty.player, state.backers(number)
    backed = worths_if(state, house, number, (*backers, member))
    return backed[member] - worths_if(state, house, number, backers)[member]


def _repay(play: Play, debtor: int, winnings: int) -> None:
    for loan in play.state.loans:
        if loan.debtor == debtor and winnings:
            amount = min(winnings, loan.amount)
            play.tell(Repaid(debtor, loan.lender, amount))
            winnings -= amount
