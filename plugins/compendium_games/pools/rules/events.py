"""What can happen, and what each thing does to the table.

The table changes in no other way. So the board, by applying a move's events one at a time as it
acts them out, always shows true figures and ends at the very position that was saved.
"""

from typing import Literal

from msgspec.structs import replace

from compendium.engine import Event
from compendium_games.pools.rules.state import (
    JOINING_FEE,
    TRANSACTOR,
    Ending,
    Table,
    Transaction,
)

Prize = Literal["commission", "stake_back", "share", "pool"]


class Happening(Event, frozen=True):
    def applied_to(self, table: Table) -> Table:
        return table


class Drew(Happening, frozen=True, tag="drew"):
    player: int
    place: int
    card: int | None
    """None for the Transactor's card, when that is handed to the computer before the draw."""

    def applied_to(self, table: Table) -> Table:
        return replace(
            table.with_place(self.place, self.player),
            pack=tuple(place for place in table.pack if place != self.place),
            face_down=tuple(card for card in table.face_down if card != self.card),
        )


class Joined(Happening, frozen=True, tag="joined"):
    transactor: int

    def applied_to(self, table: Table) -> Table:
        for member in table.members:
            table = table.adding(member, tokens=-JOINING_FEE)
            table = table.adding(self.transactor, tokens=JOINING_FEE)
        return replace(table, starter=next(n for n in table.members if n < table.seat_count))


class Opened(Happening, frozen=True, tag="opened"):
    number: int

    def applied_to(self, table: Table) -> Table:
        players = tuple(replace(one, line=None, stake=0, forecast=None) for one in table.players)
        return replace(table, players=players, number=self.number, covered=None)


class Swapped(Happening, frozen=True, tag="swapped"):
    transactor: int
    member: int
    company: int

    def applied_to(self, table: Table) -> Table:
        return table.with_place(TRANSACTOR, self.transactor).with_place(self.company, self.member)


class ThrewForStake(Happening, frozen=True, tag="threw_for_stake"):
    player: int
    line: int
    stake: int

    def applied_to(self, table: Table) -> Table:
        return table.with_player(self.player, line=self.line)


class Lent(Happening, frozen=True, tag="lent"):
    lender: int
    debtor: int
    amount: int

    def applied_to(self, table: Table) -> Table:
        return table.lending(self.lender, self.debtor, self.amount)


class Staked(Happening, frozen=True, tag="staked"):
    player: int
    amount: int
    in_full: bool = True

    def applied_to(self, table: Table) -> Table:
        amount = self.amount
        return table.adding(self.player, tokens=-amount, in_pool=amount, stake=amount)


class RanShort(Happening, frozen=True, tag="ran_short"):
    player: int


class Forecast(Happening, frozen=True, tag="forecast"):
    player: int
    company: int
    thrown: bool

    def applied_to(self, table: Table) -> Table:
        return table.with_player(self.player, forecast=self.company)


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

    def applied_to(self, table: Table) -> Table:
        if self.winner is not None:
            swept = tuple(replace(player, in_pool=0) for player in table.players)
            table = replace(table, players=swept, won=table.pool).adding(self.winner, pools=1)
        return replace(table, covered=self.company)


class Foresaw(Happening, frozen=True, tag="foresaw"):
    players: tuple[int, ...]

    def applied_to(self, table: Table) -> Table:
        for player in self.players:
            table = table.adding(player, right_forecasts=1)
        return table


class Paid(Happening, frozen=True, tag="paid"):
    """Out of the pool."""

    player: int
    amount: int
    prize: Prize

    def applied_to(self, table: Table) -> Table:
        return replace(table, won=table.won - self.amount).adding(self.player, tokens=self.amount)


class Repaid(Happening, frozen=True, tag="repaid"):
    debtor: int
    lender: int
    amount: int

    def applied_to(self, table: Table) -> Table:
        return table.lending(self.lender, self.debtor, -self.amount)


class Closed(Happening, frozen=True, tag="closed"):
    transaction: Transaction

    def applied_to(self, table: Table) -> Table:
        return replace(table, ledger=(*table.ledger, self.transaction))


class Returned(Happening, frozen=True, tag="returned"):
    """The stakes left in the pool at the end go back to their owners."""

    def applied_to(self, table: Table) -> Table:
        players = tuple(
            replace(player, tokens=player.tokens + player.in_pool, in_pool=0)
            for player in table.players
        )
        return replace(table, players=players)


class Conceded(Happening, frozen=True, tag="conceded"):
    seat: int

    def applied_to(self, table: Table) -> Table:
        return replace(table, gone=(*table.gone, self.seat))


class Ended(Happening, frozen=True, tag="ended"):
    why: Ending
    winners: tuple[int, ...]

    def applied_to(self, table: Table) -> Table:
        return replace(table, ending=self.why)


EVENTS = (
    Drew,
    Joined,
    Opened,
    Swapped,
    ThrewForStake,
    Lent,
    Staked,
    RanShort,
    Forecast,
    Shook,
    Missed,
    Covered,
    Foresaw,
    Paid,
    Repaid,
    Closed,
    Returned,
    Conceded,
    Ended,
)
