"""What one seat knows of a position. Its view adds what it is told, and what it can do."""

from collections.abc import Mapping
from typing import Self

from msgspec.structs import replace

from compendium.engine import Seat, View
from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules import moving
from compendium_games.cluedo.rules.editions import EDITIONS, Card, Edition, Theory
from compendium_games.cluedo.rules.mansion import Place, Route
from compendium_games.cluedo.rules.state import Glimpse, Public, State


class Knowledge(View, frozen=True):
    public: Public
    house: House
    hand: tuple[Card, ...]
    stars: tuple[Card, ...]
    shown: tuple[Card | None, ...]
    """The card that answered each enquiry, where this seat showed it or saw it."""
    file: Theory | None
    """Once the game is over. A wrong accuser has one look, which is an event."""
    hands: tuple[tuple[Card, ...], ...] = ()
    """Everyone's, once the game is over."""
    glimpsed: tuple[Card | None, ...] = ()
    """The card of each glimpse, where this seat showed it or saw it."""

    @classmethod
    def of(cls, state: State, seat: int | None, seats: tuple[Seat, ...], house: House) -> Self:
        public = state.public
        if public.ending:
            return cls.laid_open(state, seat, seats, house)
        shown = tuple(
            card if seat in (enquiry.seat, enquiry.shower) else None
            for enquiry, card in zip(public.enquiries, state.shown, strict=True)
        )
        hand, stars = state.secrets_of(seat)
        view = cls(seat, seats, public, house, hand, stars, shown, None)
        if not public.glimpses:
            return view
        glimpses = zip(public.glimpses, state.glimpsed, strict=True)
        return replace(view, glimpsed=tuple(c if g.is_seen_by(seat) else None for g, c in glimpses))

    @classmethod
    def laid_open(
        cls, state: State, seat: int | None, seats: tuple[Seat, ...], house: House
    ) -> Self:
        hand, stars = state.secrets_of(seat)
        secrets = state.shown, state.file, state.hands, state.glimpsed
        return cls(seat, seats, state.public, house, hand, stars, *secrets)

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.house.edition]

    @property
    def has_company(self) -> bool:
        """Whether several people share the screen."""
        return sum(bool(seat.people) for seat in self.seats) > 1

    @property
    def routes(self) -> Mapping[Place, Route]:
        return moving.routes(self.public, self.house)

    @property
    def sightings(self) -> list[tuple[Glimpse, Card]]:
        """The glimpses whose card is known."""
        return [(g, c) for g, c in zip(self.public.glimpses, self.glimpsed, strict=True) if c]

    @property
    def uncollected(self) -> int:
        """The cards that still lie in the rooms, which nobody can show."""
        return sum(self.public.lying.values())
