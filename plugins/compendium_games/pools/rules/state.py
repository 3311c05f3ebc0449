"""How a game stands. Nothing in it is secret, and every sum is in half tokens.

A *player* is anyone at the table: the seats, by their own numbers, and after them the computer's
stand-ins. A *place* is what a player drew: the Transactor's, or a company's by its number.
"""

from typing import Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine import with_item
from compendium_games.pools.rules.coupons import COUPONS

TRANSACTOR = 0
PLACES = (TRANSACTOR, *COUPONS)
STARTING_TOKENS = 18
JOINING_FEE = 1
CARDS_OF_EACH_NUMBER = 6
TRANSACTIONS = 7
POOLS_TO_END = 6

Ending = Literal["seven_transactions", "member_short", "six_pools", "conceded"]
Job = Literal["draw", "open", "stake", "forecast", "cover"]


class Duty(NamedTuple):
    job: Job
    player: int


class Player(Struct, frozen=True, omit_defaults=True):
    tokens: int = STARTING_TOKENS
    in_pool: int = 0
    """This transaction's stake, and any that rolled over."""
    pools: int = 0
    right_forecasts: int = 0
    is_member: bool = False
    """Has held a company card, and so can win."""
    line: int | None = None
    """The line of the coupon thrown in this transaction."""
    stake: int = 0
    forecast: int | None = None
    awarded: int = 0
    """How many of the pools came from a rule or a ruling, and so are not in the ledger."""


class Loan(Struct, frozen=True):
    debtor: int
    lender: int
    amount: int


class Transaction(Struct, frozen=True):
    """A line of the ledger."""

    company: int
    winner: int | None
    """None where the place was empty, and the pool rolled over."""
    pool: int
    commission: int
    prize: int
    """What the winner took, once the commission and the others' forecasts were paid."""
    right: tuple[int, ...]
    """The players whose forecasts were right."""
    worths: tuple[int, ...]


class State(Struct, frozen=True, omit_defaults=True):
    seat_count: int
    players: tuple[Player, ...]
    places: tuple[int | None, ...]
    """Who holds each."""
    pack: tuple[int, ...]
    """The places still to be drawn, in order. Which card is which is settled as it is turned."""
    face_down: tuple[int, ...]
    """Where those cards lie, numbered from 1."""
    number: int = 0
    """Of the latest transaction to be opened."""
    covered: int | None = None
    won: int = 0
    """Stakes that have been swept together, and are about to be paid out."""
    loans: tuple[Loan, ...] = ()
    ledger: tuple[Transaction, ...] = ()
    gone: tuple[int, ...] = ()
    """The seats that have conceded, in that order."""
    starter: int = 0
    ending: Ending | None = None
    ends_from: int = 0
    """The first transaction to be played under an ending that was chosen in mid-game."""
    length: int = TRANSACTIONS
    first: int | None = None
    """A member who has been given the turn, ahead of company order."""
    is_shared: bool = False
    """The seats share the companies, and throw in turn for the one stand-in, the Transactor."""

    @property
    def last(self) -> int:
        """The final transaction, in a game of a fixed length."""
        return max(self.length, self.ends_from)

    @property
    def transactor(self) -> int:
        holder = self.places[TRANSACTOR]
        assert holder is not None, "The Transactor’s card has not been drawn"
        return holder

    @property
    def members(self) -> list[int]:
        """In company order."""
        return [holder for holder in dict.fromkeys(self.places[1:]) if holder is not None]

    def companies(self, player: int) -> list[int]:
        """A member stakes from the coupon of the first."""
        return [number for number in COUPONS if self.places[number] == player]

    @property
    def pool(self) -> int:
        return self.won + sum(player.in_pool for player in self.players)

    @property
    def duty(self) -> Duty:
        """What must be done next, and by whom."""
        if self.pack:
            drawing = range(self.seat_count if self.is_shared else len(self.players))
            return Duty("draw", min(drawing, key=self.places.count))
        if self.number == len(self.ledger):
            return Duty("open", self.transactor)
        for member in self.members if self.first is None else (self.first, *self.members):
            if self.players[member].line is None:
                return Duty("stake", member)
            if self.players[member].forecast is None:
                return Duty("forecast", member)
        if self.is_shared and (present := [n for n in self.members if n not in self.gone]):
            return Duty("cover", present[(self.number - 1) % len(present)])
        return Duty("cover", self.transactor)

    def is_stood_in_for(self, player: int) -> bool:
        """Whether the rules themselves throw for this player."""
        return player >= self.seat_count or player in self.gone

    def backers(self, company: int) -> tuple[int, ...]:
        """Those who have forecast a company, in company order."""
        return tuple(n for n in self.members if self.players[n].forecast == company)

    def owes(self, player: int) -> int:
        return sum(loan.amount for loan in self.loans if loan.debtor == player)

    def is_owed(self, player: int) -> int:
        return sum(loan.amount for loan in self.loans if loan.lender == player)

    def worths(self) -> tuple[int, ...]:
        """What each would hold if the stakes were returned and the debts paid."""
        worths = [player.tokens + player.in_pool for player in self.players]
        for loan in self.loans:
            worths[loan.debtor] -= loan.amount
            worths[loan.lender] += loan.amount
        return tuple(worths)

    def with_player(self, number: int, **changes: object) -> Self:
        player = replace(self.players[number], **changes)
        return replace(self, players=with_item(self.players, number, player))

    def adding(self, number: int, **amounts: int) -> Self:
        """With some of a player's figures raised, or lowered."""
        player = self.players[number]
        for key in amounts:
            amounts[key] += getattr(player, key)
        return replace(self, players=with_item(self.players, number, replace(player, **amounts)))

    def with_place(self, place: int, player: int) -> Self:
        state = replace(self, places=with_item(self.places, place, player))
        return state if place == TRANSACTOR else state.with_player(player, is_member=True)

    def lending(self, lender: int, debtor: int, amount: int) -> Self:
        """After a loan or, with less than nothing, a repayment. The oldest loan stays first."""
        owed = {(loan.debtor, loan.lender): loan.amount for loan in self.loans}
        owed[debtor, lender] = owed.get((debtor, lender), 0) + amount
        loans = tuple(Loan(*pair, left) for pair, left in owed.items() if left)
        state = self.adding(lender, tokens=-amount).adding(debtor, tokens=amount)
        return replace(state, loans=loans)
