"""A position. All of it is public but the order of the cards.

A frozen position holds no cycles, so `gc=False` spares the collector a journal full of them.
"""

from typing import Literal

from msgspec import Struct, field

from compendium_games.monopoly.rules.moves import Propose
from compendium_games.monopoly.rules.squares import HOTELS, HOUSES, SQUARES

BANK, MIDDLE = -1, -2
"""These stand in for a seat wherever money or a deed can be held."""

BUS = 4
"""The speed die's faces below this are numbers, and those above it are the express."""

Why = Literal[
    "salary",
    "go",
    "rent",
    "tax",
    "card",
    "fine",
    "jackpot",
    "float",
    "bonus",
    "interest",
    "repayment",
    "deal",
    "rule",
    "forfeit",
]
"""A written rule or a ruling pays by "rule", or by "forfeit" if it first became a debt."""
Ending = Literal[
    "last_standing", "bankruptcies", "time", "rounds", "cashed_up", "everything", "declared"
]


class Player(Struct, frozen=True, omit_defaults=True, gc=False):
    cash: int
    at: int = 0
    jailed: bool = False
    tries: int = 0
    """Failed throws for a double, in jail."""
    passes: tuple[int, ...] = ()
    """The jail cards held, by card number."""
    lapped: bool = False
    out: bool = False
    turns_owed: int = 0
    """Extra turns to come. Fewer than none are turns to miss."""
    joined: int | None = None
    """For someone who is out through a merger, the seat with which they play on."""


class _Caused(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    chain: tuple[str, ...] = ()
    """The written rules that led to this, and so do not act on what follows from it."""


class _Task(_Caused, frozen=True, tag_field="type"):
    """Business that must be done before the next throw, and the seat that it waits for."""

    seat: int


class Sale(_Task, frozen=True, tag="sale"):
    site: int


class Auction(_Task, frozen=True, tag="auction"):
    site: int
    bidders: tuple[int, ...]
    bid: int = 0
    leader: int | None = None
    builder: int | None = None
    """For a scarce building, who asked to put it on `site`. Otherwise the deed is the lot."""
    passed: tuple[int, ...] = ()
    """Those who have let this bid stand. Another bid brings them back in."""


class Placing(_Task, frozen=True, tag="placing"):
    hotel: bool


class Debt(_Task, frozen=True, tag="debt"):
    creditor: int
    amount: int
    why: Why
    site: int | None = None
    noted: bool = False
    """Written rules have been told that the debtor is short."""


class Deal(_Task, frozen=True, tag="deal"):
    proposer: int
    terms: Propose


class Gamble(_Task, frozen=True, tag="gamble"):
    fine: int


class Assessment(_Task, frozen=True, tag="assessment"):
    """Income tax, to be paid as printed or as a `tenth` of the player's worth."""

    tenth: int


class Route(_Task, frozen=True, tag="route"):
    """The speed die or a written rule leaves a choice between these squares."""

    squares: tuple[int, ...]
    by: Literal["dice", "rule", "train"] = "dice"
    """A train goes straight there, and nothing is paid or collected."""


class Onward(_Task, frozen=True, tag="onward"):
    """The express's second move, once the first square has been dealt with."""


class Lookout(_Task, frozen=True, tag="lookout"):
    """A computer's chance to claim its rent, since it cannot speak out of turn."""


class Draw(_Task, frozen=True, tag="draw"):
    deck: str


class Release(_Task, frozen=True, tag="release"):
    """Leave jail by the throw that failed, once the fine is paid."""


class PassDice(_Task, frozen=True, tag="pass_dice"):
    """End the turn without a further click, if there is nothing left to do in it."""


class Handover(_Task, frozen=True, tag="handover"):
    """The turn is over, and the dice go on once the written rules on that have acted."""


Task = (
    Sale
    | Deal
    | Gamble
    | Assessment
    | Route
    | Lookout
    | Auction
    | Placing
    | Debt
    | Onward
    | Draw
    | Release
    | PassDice
    | Handover
)


class Loan(Struct, frozen=True):
    lender: int
    borrower: int
    amount: int


class Promise(Struct, frozen=True):
    """The guest is let off so many more of the landlord's rents."""

    landlord: int
    guest: int
    rents: int


class Refusal(Struct, frozen=True):
    """The latest offer that was turned down for these deeds, so that computers do not pester."""

    proposer: int
    terms: Propose
    round: int

    @property
    def subject(self) -> tuple[object, ...]:
        return self.proposer, self.terms.to, self.terms.give.deeds, self.terms.take.deeds


class Reckoning(Struct, frozen=True, array_like=True):
    """What a player's worth is made of."""

    cash: int
    deeds: int
    buildings: int
    loans: int
    """What is owed to them, less what they owe."""


class Since(Struct, frozen=True, omit_defaults=True, gc=False):
    """How far the game had got when its ending was last chosen. A limit counts from there."""

    played: float = 0.0
    rounds: int = 0
    gone: int = 0


class Public(Struct, frozen=True, omit_defaults=True, gc=False):
    players: tuple[Player, ...]
    starter: int
    mover: int
    to_throw: bool = True
    doubles: int = 0
    dice: tuple[int, ...] = ()
    speed: int = 0
    """The speed die's face, if it was thrown."""
    round: int = 1
    agenda: tuple[Task, ...] = ()
    unclaimed: tuple[Debt, ...] = ()
    """Rents that lapse at the next throw."""
    owners: tuple[int, ...] = (BANK,) * len(SQUARES)
    buildings: tuple[int, ...] = (0,) * len(SQUARES)
    mortgaged: frozenset[int] = frozenset()
    interest_paid: frozenset[int] = frozenset()
    """Mortgaged deeds just received, which cost no more interest until their owner next throws."""
    houses_left: int = HOUSES
    hotels_left: int = HOTELS
    bank: int = 0
    """The bank's takings less what it has paid out, so that all money adds up to nothing."""
    middle: int = 0
    loans: tuple[Loan, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    gone: tuple[int, ...] = ()
    """The seats that are out, in the order that they went."""
    best_rent: tuple[int, int] | None = None
    """The biggest rent yet met, less any that was let off, and its landlord."""
    ending: Ending | None = None
    since: Since = Since()
    promises: tuple[Promise, ...] = ()
    winner: int | None = None
    """Whom a written rule or a ruling has declared the winner."""
    clock: float = 0.0
    """Under a time to throw, the time played when it last began to run."""

    @property
    def task(self) -> Task | None:
        return self.agenda[0] if self.agenda else None

    @property
    def waiting_for(self) -> int:
        return self.agenda[0].seat if self.agenda else self.mover

    @property
    def pips(self) -> int:
        """The last throw's total. The speed die's pictures count for nothing."""
        return sum(self.dice) + (self.speed if self.speed < BUS else 0)

    def is_by_bus(self, route: Route) -> bool:
        return route.by == "dice" and self.speed == BUS

    def stops(self, route: Route) -> list[int]:
        return [square for square in route.squares if square != self.players[route.seat].at]

    def is_looking_out(self, seat: int) -> bool:
        return isinstance(self.task, Lookout) and self.task.seat == seat

    def clockwise(self, first: int) -> list[int]:
        """The seats still playing, going round from `first`."""
        count = len(self.players)
        return [s % count for s in range(first, first + count) if not self.players[s % count].out]

    def debt_due(self, seat: int) -> Debt | None:
        """A player's first debt on the agenda, even if an offer is being answered ahead of it."""
        return next((t for t in self.agenda if isinstance(t, Debt) and t.seat == seat), None)

    @property
    def debt_in_hand(self) -> Debt | None:
        """The debt that play has stopped for, even while an offer is being answered."""
        task = next((task for task in self.agenda if not isinstance(task, Deal)), None)
        if isinstance(task, Debt) and self.players[task.seat].cash < task.amount:
            return task
        return None

    def shortfall(self, debt: Debt) -> int:
        return debt.amount - self.players[debt.seat].cash

    def is_free_to_deal(self, seat: int) -> bool:
        """Whether `seat` may build or trade now: in their own turn, or between anyone's turns."""
        if self.agenda:
            return seat == self.mover and isinstance(self.agenda[0], Sale)
        return seat == self.mover or not (self.to_throw and self.doubles)


class State(Struct, frozen=True, gc=False):
    public: Public = field(name="table")
    decks: dict[str, tuple[int, ...]]
    """Card numbers, the top card first."""
