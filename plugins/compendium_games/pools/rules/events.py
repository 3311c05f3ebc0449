"""What can happen, and what each thing does to the state.

The state changes in no other way. So the board, by applying a move's events one at a time as it
acts them out, always shows true figures and ends at the very position that was saved.
"""

from typing import Literal

from msgspec.structs import replace

from compendium.engine import Event, with_item
from compendium_games.pools.rules.state import (
    JOINING_FEE,
    TRANSACTOR,
    Ending,
    State,
    Transaction,
)

Prize = Literal["commission", "stake_back", "share", "pool"]


class Happening(Event, frozen=True):
    def applied_to(self, state: State) -> State:
        return state


class Drew(Happening, frozen=True, tag="drew"):
    player: int
    place: int
    card: int | None
    """None for the Transactor's card, when that is handed to the computer before the draw."""

    def applied_to(self, state: State) -> State:
        return replace(
            state.with_place(self.place, self.player),
            pack=tuple(place for place in state.pack if place != self.place),
            face_down=tuple(card for card in state.face_down if card != self.card),
        )


class Joined(Happening, frozen=True, tag="joined"):
    transactor: int

    def applied_to(self, state: State) -> State:
        for member in state.members:
            state = state.adding(member, tokens=-JOINING_FEE)
            state = state.adding(self.transactor, tokens=JOINING_FEE)
        return replace(state, starter=next(n for n in state.members if n < state.seat_count))


class Opened(Happening, frozen=True, tag="opened"):
    number: int

    def applied_to(self, state: State) -> State:
        players = tuple(replace(one, line=None, stake=0, forecast=None) for one in state.players)
        return replace(state, players=players, number=self.number, covered=None, first=None)


class Swapped(Happening, frozen=True, tag="swapped"):
    transactor: int
    member: int
    company: int

    def applied_to(self, state: State) -> State:
        return state.with_place(TRANSACTOR, self.transactor).with_place(self.company, self.member)


class ThrewForStake(Happening, frozen=True, tag="threw_for_stake"):
    player: int
    line: int
    stake: int

    def applied_to(self, state: State) -> State:
        return state.with_player(self.player, line=self.line)


class ChoseStake(ThrewForStake, frozen=True, tag="chose_stake"): ...


class Lent(Happening, frozen=True, tag="lent"):
    lender: int
    debtor: int
    amount: int

    def applied_to(self, state: State) -> State:
        return state.lending(self.lender, self.debtor, self.amount)


class Staked(Happening, frozen=True, tag="staked"):
    player: int
    amount: int
    in_full: bool = True

    def applied_to(self, state: State) -> State:
        amount = self.amount
        return state.adding(self.player, tokens=-amount, in_pool=amount, stake=amount)


class RanShort(Happening, frozen=True, tag="ran_short"):
    player: int


class Forecast(Happening, frozen=True, tag="forecast"):
    player: int
    company: int
    thrown: bool

    def applied_to(self, state: State) -> State:
        return state.with_player(self.player, forecast=self.company)


class Shook(Happening, frozen=True, tag="shook"):
    """The drum roll. It comes apart from the throw, so that the commentary gives nothing away."""

    transactor: int


class Missed(Happening, frozen=True, tag="missed"):
    """The Transactor threw an empty place, and must throw again."""

    transactor: int
    company: int


class Covered(Happening, frozen=True, tag="covered"):
    company: int
    winner: int | None

    def applied_to(self, state: State) -> State:
        if self.winner is not None:
            swept = tuple(replace(player, in_pool=0) for player in state.players)
            state = replace(state, players=swept, won=state.pool).adding(self.winner, pools=1)
        return replace(state, covered=self.company)


class Foresaw(Happening, frozen=True, tag="foresaw"):
    players: tuple[int, ...]

    def applied_to(self, state: State) -> State:
        for player in self.players:
            state = state.adding(player, right_forecasts=1)
        return state


class Paid(Happening, frozen=True, tag="paid"):
    """Out of the pool."""

    player: int
    amount: int
    prize: Prize

    def applied_to(self, state: State) -> State:
        return replace(state, won=state.won - self.amount).adding(self.player, tokens=self.amount)


class Unclaimed(Happening, frozen=True, tag="unclaimed"):
    """What small stakes did not win stays in the pool, in the Transactor's care."""

    amount: int

    def applied_to(self, state: State) -> State:
        kept = replace(state, won=state.won - self.amount)
        return kept.adding(state.transactor, in_pool=self.amount)


class Repaid(Happening, frozen=True, tag="repaid"):
    debtor: int
    lender: int
    amount: int

    def applied_to(self, state: State) -> State:
        return state.lending(self.lender, self.debtor, -self.amount)


class Closed(Happening, frozen=True, tag="closed"):
    transaction: Transaction

    def applied_to(self, state: State) -> State:
        return replace(state, ledger=(*state.ledger, self.transaction))


class Returned(Happening, frozen=True, tag="returned"):
    """The stakes left in the pool at the end go back to their owners."""

    def applied_to(self, state: State) -> State:
        players = tuple(
            replace(player, tokens=player.tokens + player.in_pool, in_pool=0)
            for player in state.players
        )
        return replace(state, players=players)


class Gave(Happening, frozen=True, tag="gave"):
    """For a head start, a rule or a ruling. With no payee, it goes into the pool."""

    payer: int
    payee: int | None
    amount: int

    def applied_to(self, state: State) -> State:
        state = state.adding(self.payer, tokens=-self.amount)
        if self.payee is None:
            return state.adding(self.payer, in_pool=self.amount)
        return state.adding(self.payee, tokens=self.amount)


class Forgiven(Happening, frozen=True, tag="forgiven"):
    debtor: int

    def applied_to(self, state: State) -> State:
        return replace(state, loans=tuple(one for one in state.loans if one.debtor != self.debtor))


class Awarded(Happening, frozen=True, tag="awarded"):
    player: int
    pools: int

    def applied_to(self, state: State) -> State:
        return state.adding(self.player, pools=self.pools, awarded=self.pools)


class HeadStart(Awarded, frozen=True, tag="head_start"): ...


class GivenTheTurn(Happening, frozen=True, tag="given_the_turn"):
    """Any stake that they have made in this transaction goes back to them."""

    player: int

    def applied_to(self, state: State) -> State:
        stake = state.players[self.player].stake
        state = state.adding(self.player, tokens=stake, in_pool=-stake, stake=-stake)
        return replace(state.with_player(self.player, line=None, forecast=None), first=self.player)


class TookOver(Happening, frozen=True, tag="took_over"):
    """Whoever held that company has this member's in exchange."""

    player: int
    company: int

    def applied_to(self, state: State) -> State:
        places = with_item(
            state.places, state.places.index(self.player), state.places[self.company]
        )
        return replace(state, places=with_item(places, self.company, self.player), covered=None)


class LengthSet(Happening, frozen=True, tag="length_set"):
    transactions: int

    def applied_to(self, state: State) -> State:
        return replace(state, length=self.transactions)


class Conceded(Happening, frozen=True, tag="conceded"):
    seat: int

    def applied_to(self, state: State) -> State:
        return replace(state, gone=(*state.gone, self.seat))


class Ended(Happening, frozen=True, tag="ended"):
    why: Ending
    winners: tuple[int, ...]

    def applied_to(self, state: State) -> State:
        return replace(state, ending=self.why)


EVENTS = (
    Drew,
    Joined,
    Opened,
    Swapped,
    ThrewForStake,
    ChoseStake,
    Lent,
    Staked,
    RanShort,
    Forecast,
    Shook,
    Missed,
    Covered,
    Foresaw,
    Paid,
    Unclaimed,
    Repaid,
    Closed,
    Returned,
    Conceded,
    Ended,
    Gave,
    Forgiven,
    Awarded,
    HeadStart,
    GivenTheTurn,
    TookOver,
    LengthSet,
)
