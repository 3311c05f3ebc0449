"""One transaction: the stakes, the forecasts, and the Transactor's throw."""

from compendium_games.pools.house_rules import House
from compendium_games.pools.rules import company, ending, payout
from compendium_games.pools.rules import events as e
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import Table, Transaction


def open_next(play: Play) -> None:
    play.tell(e.Opened(play.table.number + 1))
    if play.house.transactor == "takes_turns" and play.table.ledger:
        company.pass_the_transactors_card(play)


def throw_for_stake(play: Play, member: int) -> None:
    table, line = play.table, play.throw(member, "for your stake")
    stake = COUPONS[table.places.index(member)].stakes[line]
    play.tell(e.ThrewForStake(member, line, stake))
    short = stake - table.players[member].tokens
    if short > 0 and play.house.ending == "member_short":
        play.tell(e.RanShort(member))
        ending.end_game(play, "member_short")
        return
    loan = min(short, table.players[table.transactor].tokens)
    if loan > 0:
        play.tell(e.Lent(table.transactor, member, loan))
    amount = min(stake, play.table.players[member].tokens)
    play.tell(e.Staked(member, amount, amount == stake))


def throw_for_forecast(play: Play, member: int) -> None:
    play.tell(e.Forecast(member, play.throw(member, "for your forecast"), thrown=True))


def can_come_up(table: Table, house: House, number: int) -> bool:
    return table.places[number] is not None or house.empty_places != "throw_again"


def throw_to_cover(play: Play) -> None:
    table = play.table
    play.tell(e.Shook(table.transactor))
    number = play.throw(table.transactor, "for the winning company")
    while not can_come_up(table, play.house, number):
        play.tell(e.Missed(table.transactor, number))
        number = play.throw(table.transactor, f"again, since nobody holds No. {number}")
    winner, right = table.places[number], table.backers(number)
    play.tell(e.Covered(number, winner))
    if right:
        play.tell(e.Foresaw(right))
    commission = 0
    if winner is not None:
        commission = min(payout.commission_rate(table, play.house), table.pool)
        payout.pay_out(play, commission, winner, right)
    worths = play.table.worths()
    play.tell(e.Closed(Transaction(number, winner, table.pool, commission, right, worths)))
    if why := ending.after_transaction(play.table, play.house):
        ending.end_game(play, why)
