"""What a seat sees, which is the whole table, and what it is asked to do."""

from collections.abc import Sequence

from compendium.engine import Offer, Seat, View, listed
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules import company, ending, payout, referee
from compendium_games.pools.rules import moves as m
from compendium_games.pools.rules.commentary import verdict
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.money import figure
from compendium_games.pools.rules.state import State


class PoolsView(View, frozen=True):
    state: State
    house: House

    @property
    def everyone(self) -> tuple[Seat, ...]:
        """The seats, and then the stand-ins."""
        return company.everyone(self.seats)[: len(self.state.players)]

    @property
    def waiting_for(self) -> int | None:
        return None if self.state.ending else referee.waiting_for(self.state, self.seats)

    def prompt(self) -> str:
        state, seat = self.state, self.waiting_for
        if seat is None:
            return verdict(ending.winners(state, self.house), self.everyone)
        name = self.seats[seat].name
        match state.duty.job:
            case "draw":
                return f"{name}, draw a card to get your number."
            case "open":
                return self._between_transactions(seat)
            case "stake" if self.house.stake_by == "choice":
                return f"{name}, how much will you stake? A bigger stake wins more."
            case "stake":
                return f"{name}, throw for your stake."
            case "forecast" if self.house.forecast_by == "choice":
                return f"{name}, which number do you think will win?"
            case "forecast":
                return f"{name}, throw again to forecast the winner."
            case "cover":
                return f"{name}, throw for the winning number!"

    def _between_transactions(self, seat: int) -> str:
        state, name, own = self.state, self.seats[seat].name, self.state.companies(seat)
        if not (state.ledger or own):
            return f"{name}, you are the Transactor, who runs the pool. Ready?"
        if not state.ledger:
            numbers = f"number{' is' if len(own) == 1 else 's are'} {listed(map(str, own))}"
            return f"{name}, your {numbers}. Is everyone ready?"
        winner, number = state.ledger[-1].winner, state.ledger[-1].company
        if winner == seat:
            return f"No. {number} came up, so the pool is yours, {name}!"
        if winner is None:
            return f"The pool rolls over. Ready for the next, {name}?"
        return f"{self.everyone[winner].name} won, with No. {number}. Ready, {name}?"

    def offers(self, seat: int) -> Sequence[Offer]:
        if seat != self.waiting_for:
            return []
        state = self.state
        match state.duty.job:
            case "draw":
                first, *others = state.face_down
                rest = [Offer(m.Draw(n), f"Draw card {n}", on_board=True) for n in others]
                return [Offer(m.Draw(first), "Draw a card"), *rest]
            case "open":
                return [Offer(m.Open(), f"{'Next' if state.ledger else 'First'} transaction")]
            case "stake":
                return self._stakes(seat)
            case "forecast":
                return self._forecasts(seat)
            case "cover":
                return [Offer(m.ThrowToCover(), "Throw for the winner")]

    def _stakes(self, seat: int) -> list[Offer]:
        if self.house.stake_by == "dice":
            return [Offer(m.ThrowForStake(), "Throw for a stake")]
        stakes = payout.stakes_of(self.state, self.house, self.state.places.index(seat))
        lines = {stake: line for line, stake in reversed(stakes.items())}
        choices = [
            Offer(m.ChooseStake(lines[stake]), f"Stake {figure(stake)}", on_board=True)
            for stake in sorted(lines)
        ]
        return [Offer(m.ThrowForStake(), "Leave it to the die"), *choices]

    def pays(self, company: int) -> int:
        """What a forecast that is about to be made would gain, if it came right."""
        return payout.forecast_pays(self.state, self.house, company)

    def _forecasts(self, seat: int) -> list[Offer]:
        choices = [
            Offer(m.ChooseForecast(n), f"Forecast No. {n}, the {coupon.name}", on_board=True)
            for n, coupon in COUPONS.items()
            if not referee.why_not(self.state, self.house, self.seats, seat, m.ChooseForecast(n))
        ]
        label = "Leave it to the die" if choices else "Throw for a forecast"
        return [Offer(m.ThrowForForecast(), label), *choices]

    def scores(self) -> tuple[int, ...]:
        return ending.scores(self.state, self.house)[: len(self.seats)]

    def lead(self) -> str:
        """Who would win if the game ended now."""
        state, house = self.state, self.house
        if state.ending or not state.ledger:
            return ""
        leaders = ending.winners(state, house)
        if len(leaders) > 1:
            return f"{len(leaders)} share the lead"
        tied = ending.is_settled_by_tokens(state, house)
        return f"{self.everyone[leaders[0]].name} leads{' on tokens' * tied}"

    def is_playing(self, seat: int) -> bool:
        return seat not in self.state.gone

    def progress(self) -> str:
        number, last = self.state.number, self.state.last
        if not number:
            return "the draw"
        counting = self.house.ending == "seven_transactions" and number <= last
        return f"transaction {number}" + (f" of {last}" if counting else "")
