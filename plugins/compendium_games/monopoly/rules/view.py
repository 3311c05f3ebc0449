"""What a seat knows: the whole table, but not the order of the cards."""

import math

from compendium.engine import Move, Offer, View
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import (
    building,
    clock,
    deeds,
    ending,
    offers,
    referee,
    tariff,
    trading,
)
from compendium_games.monopoly.rules.commentary import bundle_in_words, holder_name
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.moves import Bid, Propose
from compendium_games.monopoly.rules.state import (
    Assessment,
    Auction,
    Deal,
    Debt,
    Gamble,
    Lookout,
    Placing,
    Public,
    Route,
    Sale,
)

_OWED_FOR = {"rent": " rent", "tax": " in tax", "fine": " to leave jail", "interest": " interest"}


class MonopolyView(View, frozen=True):
    public: Public
    house: House

    @property
    def board(self) -> Edition:
        return self.house.board

    def money(self, amount: int) -> str:
        return self.house.board.money(amount)

    def price(self, seat: int, site: int) -> int:
        return tariff.price(self.public, self.house, seat, site)

    def building_cost(self, seat: int, site: int) -> int:
        return tariff.building_cost(self.public, self.house, seat, site)

    def why_not(self, seat: int, move: Move) -> str | None:
        return referee.why_not(self.public, self.house, seat, move)

    def offers(self, seat: int) -> list[Offer]:
        return [] if self.public.ending else offers.offers(self.public, self.house, seat)

    def free_form(self, seat: int) -> tuple[type[Move], ...]:
        task = self.public.task
        if isinstance(task, Auction):
            return (Bid,) if seat in task.bidders and seat != task.leader else ()
        return (Propose,) if self.partners(seat) else ()

    def label(self, seat: int, move: Move) -> str:
        if isinstance(move, Bid):
            return f"Bid {self.money(move.amount)}"
        if isinstance(move, Propose) and not move.settles:
            give, take = (bundle_in_words(self.board, side) for side in (move.give, move.take))
            return f"Offer {self.seats[move.to].name} {give} for {take}"
        return super().label(seat, move)

    def partners(self, seat: int) -> list[int]:
        """Those to whom `seat` can make an offer now."""
        others = self.public.clockwise(seat)
        return [s for s in others if not trading.why_not_haggle(self.public, self.house, seat, s)]

    def scores(self) -> tuple[int, ...]:
        return deeds.worths(self.public, self.house)

    def is_playing(self, seat: int) -> bool:
        return not self.public.players[seat].out

    def progress(self) -> str:
        last = ending.last_round(self.public, self.house)
        limit = f" of {last}" if self.house.ending == "round_limit" else ""
        return f"round {self.public.round}{limit}"

    def minutes_left(self, played: float) -> int:
        """Under a time limit."""
        return max(0, math.ceil((ending.time_limit(self.public, self.house) - played) / 60))

    def seconds_left(self, played: float) -> int | None:
        """Under a time to throw, while the clock runs."""
        deadline = None if self.public.ending else clock.deadline(self.public, self.house)
        return None if deadline is None else max(0, math.ceil(deadline - played))

    def lot(self, auction: Auction) -> str:
        if auction.builder is None:
            return self.board.names[auction.site]
        hotel = building.is_ready_for_hotel(self.public, self.house, auction.site)
        return f"one of the last {self.board.building(hotel).many}"

    def prompt(self) -> str:
        public = self.public
        if public.ending:
            return ending.REASONS[public.ending]
        name = self.seats[public.waiting_for].name
        match public.task:
            case Sale() as sale:
                return f"{name}, {self._sale(sale)}"
            case Auction() as auction:
                return f"{name}, will you bid for {self.lot(auction)}?"
            case Placing(hotel=hotel):
                return f"{name}, where will you put your {self.board.building(hotel).one}?"
            case Debt() if debt := public.debt_in_hand:
                return f"{name}, {self._debt(debt)}"
            case Deal(proposer=proposer) if (debt := public.debt_in_hand) and debt.seat == proposer:
                short = self.money(public.shortfall(debt))
                return f"{name}, {self.seats[proposer].name} is {short} short. Will you agree?"
            case Deal(proposer=proposer):
                return f"{name}, will you take {self.seats[proposer].name}’s offer?"
            case Gamble():
                return f"{name}, will you pay the fine or take a {self.board.deck_name('chance')}?"
            case Assessment():
                return f"{name}, will you pay the printed tax, or 10% of all you own?"
            case Route() as route:
                return f"{name}, {self._route(route)}"
            case Lookout():
                return f"{name}, will you claim your rent?"
            case _:
                return f"{name}, {self._turn()}"

    def _sale(self, sale: Sale) -> str:
        short = self.price(sale.seat, sale.site) - self.public.players[sale.seat].cash
        if short > 0:
            return f"you are {self.money(short)} short of buying {self.board.names[sale.site]}."
        finishes = deeds.sets_finished(self.public, sale.seat, (sale.site,))
        finish = " and finish your set" if finishes else ""
        return f"would you like to buy {self.board.names[sale.site]}{finish}?"

    def _route(self, route: Route) -> str:
        if self.public.is_by_bus(route):
            return "take the bus: move by either die, or by both."
        return {
            "dice": "three of a kind! Choose any square on the board.",
            "rule": "choose any property on the board.",
            "train": "where will you take the train?",
        }[route.by]

    def _debt(self, debt: Debt) -> str:
        whom = holder_name(self.seats, debt.creditor)
        owing = self.money(debt.amount) + _OWED_FOR.get(debt.why, "")
        short = self.money(self.public.shortfall(debt))
        return f"you owe {whom} {owing}, and are {short} short."

    def _turn(self) -> str:
        public = self.public
        player = public.players[public.mover]
        if not public.to_throw:
            return "pass the dice when you are ready."
        if player.jailed and player.tries >= self.house.jail_tries - 1:
            return "this is your last try for a double before you must pay."
        if player.jailed:
            return self.house.worded("you are in jail. How will you get out?")
        return "you threw a double. Throw again!" if public.doubles else "it’s your turn to throw."
