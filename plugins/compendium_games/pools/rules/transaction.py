"""One transaction: the stakes, the forecasts, and the Transactor's throw."""

from compendium_games.pools.house_rules import House
from compendium_games.pools.rules import company, ending, payout
from compendium_games.pools.rules import events as e
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import State, Transaction


def open_next(play: Play) -> None:
    play.tell(e.Opened(play.state.number + 1))
    if play.house.transactor == "takes_turns" and play.state.ledger and not play.state.is_shared:
        company.pass_the_transactors_card(play)
    for member in play.state.members if play.clerk else ():
        play.note("opens", member)


def throw_for_stake(play: Play, member: int) -> None:
    stake(play, member, play.throw(member, "for your stake"), thrown=True)


def stake(play: Play, member: int, line: int, *, thrown: bool) -> None:
    state = play.state
    due = play.sum_for("stake", COUPONS[state.places.index(member)].stakes[line], member, face=line)
    play.tell((e.ThrewForStake if thrown else e.ChoseStake)(member, line, due))
    short = due - state.players[member].tokens
    if short > 0 and play.house.ending == "member_short" and state.number >= state.ends_from:
        play.tell(e.RanShort(member))
        ending.end_game(play, "member_short")
        return
    loan = min(short, state.players[state.transactor].tokens)
    if loan > 0:
        play.tell(e.Lent(state.transactor, member, loan))
        play.note("borrows", member)
    amount = min(due, play.state.players[member].tokens)
    play.tell(e.Staked(member, amount, amount == due))
    play.note("stakes", member, face=line)


def throw_for_forecast(play: Play, member: int) -> None:
    forecast(play, member, play.throw(member, "for your forecast"), thrown=True)


def forecast(play: Play, member: int, number: int, *, thrown: bool) -> None:
    play.tell(e.Forecast(member, number, thrown))
    play.note("forecasts", member, number=number)


def can_come_up(state: State, house: House, number: int) -> bool:
    return state.places[number] is not None or house.empty_places == "roll_over"


def throw_to_cover(play: Play) -> None:
    state = play.state
    rate = play.sum_for("commission", payout.usual_commission(state, play.house), state.transactor)
    thrower = state.duty.player
    play.tell(e.Shook(thrower))
    number = play.throw(thrower, "for the winning company")
    while not can_come_up(state, play.house, number):
        play.tell(e.Missed(thrower, number))
        number = play.throw(thrower, f"again, since nobody holds No. {number}")
    winner, right = state.places[number], state.backers(number)
    play.tell(e.Covered(number, winner))
    if right:
        play.tell(e.Foresaw(right))
    commission = prize = 0
    if winner is not None:
        commission = min(rate, state.pool)
        prize = payout.pay_out(play, commission, winner, right)
    worths = play.state.worths()
    play.tell(e.Closed(Transaction(number, winner, state.pool, commission, prize, right, worths)))
    for member in state.members if play.clerk else ():
        play.note("wins_pool" if member == winner else "loses_stake", member, number=number)
        play.note("right" if member in right else "wrong", member, number=number)
