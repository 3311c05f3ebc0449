"""A position: what everyone can see, and the cards that they cannot."""

from typing import Literal

from msgspec import Struct, field

from compendium_games.cluedo.rules.editions import ROOMS, Card, Theory
from compendium_games.cluedo.rules.mansion import Place

COUNTERS = 15
Stage = Literal["starting", "walking", "suggesting", "showing", "closing", "last_word"]
"""How far a turn has got. In the `last_word` of 1944, there is nothing left but to accuse."""


class Enquiry(Struct, frozen=True):
    """A suggestion, and what the whole room learnt from it."""

    seat: int
    theory: Theory
    passed: tuple[int, ...]
    """Who could not show a card."""
    shower: int | None
    held: tuple[int, ...]
    """How many cards each seat held at the time. In 1944, hands grow."""


class Glimpse(Struct, frozen=True):
    """A card was seen, other than in answer to a suggestion."""

    seat: int | None
    """Who saw it. None is everyone."""
    holder: int | None
    """None if it lies face down."""
    held: int
    """How many cards it was one of."""
    enquiries: int
    """How many suggestions had been made."""

    def is_seen_by(self, seat: int | None) -> bool:
        return self.seat is None or (seat is not None and seat in (self.seat, self.holder))


class Accusation(Struct, frozen=True, omit_defaults=True):
    seat: int
    theory: Theory
    fate: Literal["looked", "out", "undecided", "forgiven"] = "looked"
    """The first two are out of the game, and only the first has seen the file."""


class Ending(Struct, frozen=True):
    how: Literal["solved", "last_detective", "unsolved"]
    winner: int | None = None


class Public(Struct, frozen=True, omit_defaults=True):
    suspects: tuple[Card, ...]
    """In playing order."""
    cast: tuple[Card, ...]
    """The suspect whom each seat plays."""
    pawns: dict[Card, Place]
    weapons: dict[Card, str]
    """The room in which each lies."""
    held: tuple[int, ...]
    starter: int
    mover: int
    stage: Stage = "starting"
    turns: int = 0
    dice: tuple[int, ...] = ()
    face_up: tuple[Card, ...] = ()
    summoned: tuple[int, ...] = ()
    """The seats whose pawns a suggestion has brought into a room since their last turn."""
    enquiries: tuple[Enquiry, ...] = ()
    has_asked: bool = False
    """Whether the last enquiry belongs to this turn."""
    has_found: bool = False
    """Whether the mover has collected a card this turn."""
    wrong: tuple[Accusation, ...] = ()
    conceded: tuple[int, ...] = ()
    ending: Ending | None = None
    victim: Card | None = None
    counters: tuple[int, ...] = ()
    """Each seat's, in 1944."""
    lying: dict[str, int] = {}
    """How many cards are still to be collected, in each room that has any."""
    face_down: int = 0
    glimpses: tuple[Glimpse, ...] = ()
    extra_steps: int = 0
    """What written rules have added to the throw."""
    roaming: bool = False
    """Whether this turn's walk can be to any room."""
    turns_owed: dict[int, int] = {}
    """The extra turns that a seat has to come, or below zero, those that it must miss."""
    put_off: Literal["first_turn", "verdict", "next_turn"] | None = None
    """What is to come once written rules have acted."""

    @property
    def steps(self) -> int:
        return sum(self.dice) + self.extra_steps

    @property
    def is_newly_dealt(self) -> bool:
        return (self.turns, self.stage) == (1, "starting")

    @property
    def is_turn_over(self) -> bool:
        return self.put_off in ("verdict", "next_turn")

    @property
    def kinds(self) -> tuple[tuple[Card, ...], ...]:
        """The suspects, the weapons and the rooms."""
        return self.suspects, tuple(sorted(self.weapons)), ROOMS

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for kind in self.kinds for card in kind)

    @property
    def playing_order(self) -> list[int]:
        return [self.cast.index(suspect) for suspect in self.suspects if suspect in self.cast]

    @property
    def movers_pawn(self) -> Card:
        return self.cast[self.mover]

    @property
    def here(self) -> Place:
        return self.pawns[self.movers_pawn]

    @property
    def waiting_for(self) -> int:
        shower = self.enquiries[-1].shower if self.stage == "showing" else None
        return self.mover if shower is None else shower

    @property
    def detectives(self) -> list[int]:
        """The seats that can still win."""
        out = {*self.conceded, *(one.seat for one in self.wrong if one.fate in ("looked", "out"))}
        return [seat for seat in range(len(self.held)) if seat not in out]

    def unseen_face_down(self, seat: int) -> int:
        return self.face_down - sum(g.seat == seat and g.holder is None for g in self.glimpses)

    def left_of(self, seat: int) -> list[int]:
        """Everyone else, in playing order."""
        order = self.playing_order
        at = order.index(seat)
        return order[at + 1 :] + order[:at]


class State(Struct, frozen=True, omit_defaults=True):
    public: Public = field(name="table")
    file: Theory
    hands: tuple[tuple[Card, ...], ...]
    """Each in the order in which its cards came."""
    stars: tuple[tuple[Card, ...], ...]
    """The cards that each seat would rather show."""
    shown: tuple[Card | None, ...] = ()
    """The card that answered each enquiry."""
    piles: dict[str, tuple[Card, ...]] = {}
    face_down: tuple[Card, ...] = ()
    glimpsed: tuple[Card, ...] = ()
    """The card of each glimpse."""

    def heap(self, holder: int | None) -> tuple[Card, ...]:
        return self.face_down if holder is None else self.hands[holder]

    def secrets_of(self, seat: int | None) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """A seat's hand and stars. The room has neither."""
        return ((), ()) if seat is None else (self.hands[seat], self.stars[seat])
