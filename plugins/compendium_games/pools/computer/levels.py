"""What every level does alike, and the reasons that a hint gives."""

from compendium.engine import Advice, Chance, Computer, counted
from compendium_games.pools.computer import staking
from compendium_games.pools.computer.forecasting import Merit
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.moves import ChooseForecast, ChooseStake
from compendium_games.pools.rules.state import Job
from compendium_games.pools.rules.view import PoolsView

_NO_SKILL: dict[Job, str] = {
    "draw": "The cards are face down, so one is as good as another.",
    "open": "There is nothing to decide until it is open.",
    "stake": "The die and your coupon settle the stake.",
    "forecast": "In this house the forecast is pure luck.",
    "cover": "Every company has the same chance.",
}
_STAKING = "A big stake pays when the pool is large, or when you need to catch up."


def playing_by(merit: Merit, outlook: staking.Outlook | None = None) -> Computer:
    """Without an `outlook`, any stake will do."""

    def choose(view: PoolsView, chance: Chance, effort: float) -> Advice:
        assert view.seat is not None
        moves = [offer.move for offer in view.offers(view.seat)]
        if lines := list(chance.shuffled(m.line for m in moves if isinstance(m, ChooseStake))):
            if outlook:
                lines.sort(key=lambda line: -staking.merit(view.state, view.house, line, outlook))
            return Advice(ChooseStake(lines[0]), _STAKING)
        state, house = view.state, view.house
        offered = [move.company for move in moves if isinstance(move, ChooseForecast)]
        numbers = [n for n in chance.shuffled(offered) if state.places[n] is not None]
        if not numbers:
            return Advice(moves[0], _NO_SKILL[state.duty.job])
        if house.forecasts != "for_glory":
            numbers.sort(key=lambda number: merit(state, house, number), reverse=True)
        return Advice(ChooseForecast(numbers[0]), _reason(view, numbers[0]))

    return choose


def _reason(view: PoolsView, number: int) -> str:
    state, holder = view.state, view.state.places[number]
    assert holder is not None
    if view.house.forecasts == "for_glory":
        return "Every company is as likely as the next, and forecasts are only for the glory."
    backers = len(state.backers(number))
    if holder == view.seat:
        return f"If your own {COUPONS[number].name} win, you keep as much of the pool as you can."
    rival = view.everyone[holder].name
    if view.house.forecasts == "stake_back":
        return f"All are equally likely, and your stake would come back out of {rival}’s pool."
    if backers:
        others = counted(backers, "other forecast")
        return f"You would share with {others}, but your share would come out of {rival}’s pool."
    return f"Nobody has forecast them yet, so you could have up to half of {rival}’s pool."
