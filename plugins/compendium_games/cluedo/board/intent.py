"""What the mover is thinking of: to accuse, or to suggest, and the cards that they have picked."""

from collections.abc import Iterable, Sequence

from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.view import CluedoView


class Intent:
    """It is one of the mover's secrets, so it goes with the curtain and comes back with them."""

    def __init__(self, view: CluedoView) -> None:
        self._view = view
        self.to_accuse = False
        self.to_suggest = False
        """Whether they have asked to go on from a card that they found."""
        self._put_by: dict[int, tuple[bool, bool]] = {}
        self._picks: dict[tuple[int | None, bool], list[Card]] = {}
        """By who was looking, and whether it was to accuse."""

    def follow(self, view: CluedoView) -> None:
        before, self._view = self._view, view
        if (view.public, view.seats, view.house) != (before.public, before.seats, before.house):
            self.to_accuse = self.to_suggest = False
            self._put_by, self._picks = {}, {}
        elif before.seat is not None and before.seat != view.seat:
            self._put_by[before.seat] = self.to_accuse, self.to_suggest
            self.to_accuse = self.to_suggest = False
        if view.seat is not None and view.seat in self._put_by:
            to_accuse, self.to_suggest = self._put_by.pop(view.seat)
            self.to_accuse |= to_accuse

    @property
    def is_accusing(self) -> bool:
        """By choice, or because the last round leaves none."""
        return self.to_accuse or self._view.public.stage == "last_word"

    @property
    def is_admiring(self) -> bool:
        """Whether a card just found is being held up, which the picker would cover."""
        view = self._view
        seen = view.public.has_found and view.seat == view.public.mover
        return view.can_suggest and seen and not self.to_suggest

    def needs_picker(self, *, may_move: bool) -> bool:
        public = self._view.public
        if public.ending or public.is_turn_over:
            return False
        is_due = self._view.can_suggest or public.stage == "last_word"
        return self.to_accuse or (may_move and is_due and not self.is_admiring)

    def picks(self) -> Sequence[Card]:
        """The viewer's own, or else what was picked in sight of the room."""
        aloud = self._picks.get((None, self.is_accusing), ())
        return self._picks.get((self._view.seat, self.is_accusing), aloud)

    def keep(self, picks: Iterable[Card | None]) -> None:
        self._picks[self._view.seat, self.is_accusing] = list(filter(None, picks))
