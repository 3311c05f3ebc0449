"""Whose move it is, which moves are allowed, and the stand-ins' play between them."""

from collections.abc import Sequence

from compendium.engine import Concede, Move, Seat
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules import company, ending, transaction
from compendium_games.pools.rules import moves as m
from compendium_games.pools.rules.coupons import COUPONS, FACES
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import Job, State

_JOBS: dict[type[Move], Job] = {
    m.Draw: "draw",
    m.Open: "open",
    m.ThrowForStake: "stake",
    m.ChooseStake: "stake",
    m.ThrowForForecast: "forecast",
    m.ChooseForecast: "forecast",
    m.ThrowToCover: "cover",
}
_FIRST: dict[Job, str] = {
    "draw": "First draw one of the cards that lie face down.",
    "open": "First open the next transaction.",
    "stake": "First make your stake.",
    "forecast": "Your stake is in. Now make your forecast.",
    "cover": "The forecasts are all in. Now the Transactor throws.",
}


def waiting_for(state: State, seats: Sequence[Seat]) -> int:
    job, player = state.duty
    if job != "open":
        if not state.is_stood_in_for(player):
            return player
        # A stand-in's go is held up only while a written rule waits for someone's choice.
        return next(seat for seat in range(state.seat_count) if seat not in state.gone)
    # A person opens each transaction if there is one, so that the last is not whisked away unseen.
    present = [n for n in (player, *state.members) if not state.is_stood_in_for(n)]
    return min(present, key=lambda seat: seats[seat].is_computer)


def why_not(state: State, house: House, seats: Sequence[Seat], seat: int, move: Move) -> str | None:
    if seat in state.gone:
        return f"{seats[seat].name} has left the game."
    if isinstance(move, Concede):
        return None
    if seat != (mover := waiting_for(state, seats)):
        return f"It is {seats[mover].name}’s turn."
    if _JOBS.get(type(move)) != state.duty.job:
        return _FIRST[state.duty.job]
    if isinstance(move, m.Draw) and move.card not in state.face_down:
        return "There is no card there. Draw one that lies face down."
    if isinstance(move, m.ChooseStake) and house.stake_by == "dice":
        return "In this house the die settles your stake. A house rule can let you choose."
    if isinstance(move, m.ChooseStake) and move.line not in FACES:
        return "The lines of a coupon are numbered 1 to 6."
    if isinstance(move, m.ChooseForecast):
        return _why_not_choose(state, house, seat, move.company)
    return None


def _why_not_choose(state: State, house: House, seat: int, number: int) -> str | None:
    if house.forecast_by == "dice":
        return "In this house the die makes your forecast. A house rule can let you choose."
    if number not in COUPONS:
        return "The companies are numbered 1 to 6."
    if not transaction.can_come_up(state, house, number):
        return f"Nobody holds the {COUPONS[number].name}, so they cannot come up."
    return house.ours.barred("forecast", state, seat, number=number) if house.ours else None


def make(play: Play, seat: int, move: Move) -> None:
    match move:
        case Concede():
            ending.concede(play, seat)
        case m.Draw(card=card):
            company.draw(play, seat, card)
        case m.ChooseStake(line=line):
            transaction.stake(play, seat, line, thrown=False)
        case m.ChooseForecast(company=number):
            transaction.forecast(play, seat, number, thrown=False)
        case _:
            _do_duty(play)
    carry_on(play)


def carry_on(play: Play) -> None:
    """Written rules act, and the stand-ins play, until a seat is needed or the game ends."""
    while play.follow_rules() and play.state.ending is None:
        job, player = play.state.duty
        if job == "open":
            if why := ending.after_transaction(play.state, play.house):
                ending.end_game(play, why)
            return
        if not play.state.is_stood_in_for(player):
            return
        _do_duty(play)


def _do_duty(play: Play) -> None:
    """Do what is due, leaving any choice to chance."""
    job, player = play.state.duty
    match job:
        case "draw":
            company.draw(play, player, play.state.face_down[0])
        case "open":
            transaction.open_next(play)
        case "stake":
            transaction.throw_for_stake(play, player)
        case "forecast":
            transaction.throw_for_forecast(play, player)
        case "cover":
            transaction.throw_to_cover(play)
