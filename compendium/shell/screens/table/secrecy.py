"""Whose secrets are on the screen, and whom the curtain is waiting for. No game writes its own."""

from collections.abc import Sequence
from itertools import islice, takewhile

from compendium.engine import Event, Remark
from compendium.engine.journal import AnyEntry
from compendium.engine.match import Match, is_ruling
from compendium.engine.notices import Redone, SeatChanged, TookBack
from compendium.engine.viewpoint import Viewpoint

FURTHEST_BACK = 60
"""Moves to look through for unread events, so that resuming costs the same at any move."""


def _is_aside(entry: AnyEntry) -> bool:
    return entry.move is not None and entry.move.aside


class Secrecy:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._shown: int | None = None
        self._asked_for: int | None = None
        self._unread: dict[int, list[Remark]] = {}
        self._waiting: dict[int, list[Remark]] = {}
        """News that summons nobody."""
        self.last_at_screen: int | None = None
        """The seat whose person last moved or lifted the curtain."""
        self._is_dealing = False
        """Whether any news is from before the first move."""
        self.has_telly = False
        """Then the room watches that, and the laptop need not be given up for it."""
        if self.is_needed:
            self._recall_unread()
            self._recall_waiting()

    def _recall_unread(self) -> None:
        """A game may have been closed before the latest private events were read."""
        unread: list[Event] = []
        later: list[AnyEntry] = []
        for number, entry in islice(self._match.line(), FURTHEST_BACK):
            if number >= self._match.news_read:
                unread[:0] = entry.events
            self._is_dealing = number == 0 and all(map(_is_aside, later))
            later.append(entry)
            if number == entry.position.undo and not _is_aside(entry):
                break
        self._post(unread, self._unread)

    def _recall_waiting(self) -> None:
        """Its reading is not saved, so each is told again what came since their last turn."""
        match, self._waiting = self._match, {}
        if not any(kind.waits for kind in match.game.events):
            return
        entries = [e for _, e in islice(match.line(), FURTHEST_BACK) if not _is_aside(e)]
        for seat in self._people:
            own = [entry.seat == seat for entry in entries]
            in_turn = match.turn is not None and match.turn.seat == seat
            start = len(list(takewhile(bool, own))) * in_turn
            since = entries[: [*own, True].index(True, start)]
            events = [event for entry in reversed(since) for event in entry.events]
            self._waiting[seat] = Viewpoint(match, seat).news(events, waiting=True)

    @property
    def _people(self) -> list[int]:
        return [number for number, seat in enumerate(self._match.seats) if seat.people]

    @property
    def is_needed(self) -> bool:
        """With one person playing there is no curtain."""
        return len(self._people) > 1

    @property
    def viewer(self) -> int | None:
        """The seat whose view is on the screen. None is the whole room's."""
        return self._shown if self.is_needed else next(iter(self._people), None)

    @property
    def is_lifted(self) -> bool:
        return self.is_needed and self._shown is not None

    @property
    def awaited(self) -> int | None:
        """The seat whose person must come to the screen before play goes on."""
        if not self.is_needed or self._shown is not None or self._match.turn is None:
            return None
        if self._asked_for is not None:
            return self._asked_for
        return next(iter(self._readers()), self._private_turn)

    @property
    def is_only_asked_for(self) -> bool:
        """Whether the curtain is there because someone wanted a look, and so can be called off."""
        return self._asked_for is not None

    @property
    def news(self) -> list[Remark]:
        """The private remarks that the person at the screen has yet to acknowledge."""
        if self._shown is None:
            return []
        return self._waiting.get(self._shown, []) + self._unread.get(self._shown, [])

    def is_summoned(self, seat: int) -> bool:
        return seat in self._unread

    def has_news_waiting(self, seat: int) -> bool:
        return bool(self._waiting.get(seat))

    @property
    def has_unread(self) -> bool:
        return bool(self._unread)

    @property
    def stops_play(self) -> bool:
        """Whether the computer and the clock must wait."""
        return self.awaited is not None or (self.is_lifted and not self.is_at_play)

    @property
    def is_at_play(self) -> bool:
        """Whether the person at the screen is taking their turn, with nobody else to be told."""
        turn = self._match.turn
        if turn is None or turn.seat != self._shown:
            return False
        # What is dealt is put away again, so that everyone can watch the first move.
        dealing = self._is_dealing and not self.is_private
        return set(self._readers()) <= (set() if dealing else {self._shown})

    @property
    def is_private(self) -> bool:
        """Whether this turn asks for its person."""
        return self._private_turn is not None

    @property
    def _private_turn(self) -> int | None:
        turn = self._match.turn
        if turn is None or self._match.seats[turn.seat].is_computer:
            return None
        # A game whose hints draw on secrets is one in which they help with every move.
        is_helped = self.has_telly and self._match.game.private_hints
        return turn.seat if turn.private or is_helped else None

    def _readers(self) -> list[int]:
        """Those with something to read. The mover comes last, so as to keep the screen."""
        turn, seats = self._match.turn, self._match.seats
        readers = [seat for seat in self._unread if not seats[seat].is_computer]
        return sorted(readers, key=lambda seat: turn is not None and seat == turn.seat)

    def ask_for(self, seat: int) -> None:
        """Someone wants a look at their secrets."""
        if self.is_needed and seat != self._shown and seat in self._people:
            self._shown, self._asked_for = None, seat

    def lift(self) -> None:
        self._shown, self._asked_for = self.awaited, None
        self.last_at_screen = self._shown

    def hide(self, *, read: bool = False) -> None:
        """With `read`, the person has acknowledged their news."""
        if read and self._shown is not None:
            self._acknowledge(self._shown)
        self._shown = self._asked_for = None

    def follow(self, entry: AnyEntry) -> None:
        """The match has changed. Secrets stay in sight only while their owner still needs them."""
        mover, events = entry.seat, entry.events
        if mover is None or not self._match.seats[mover].is_computer:
            self.last_at_screen = mover
        if any(isinstance(event, TookBack | Redone) for event in events):
            self._unread.clear()
            self._recall_waiting()
        if any(isinstance(event, TookBack | Redone | SeatChanged) for event in events):
            self.hide()
        if not is_ruling(entry) and (entry.move is None or entry.move.aside):
            return
        self._is_dealing = False
        if mover is not None and mover == self._shown:
            self._acknowledge(mover)
        self._post(events, self._unread)
        self._post(events, self._waiting, waiting=True)
        # Everyone watches a move that ends a turn, so even the mover's own news must wait.
        keeps_turn = self.is_at_play and self._shown in (mover, self._private_turn)
        is_aloud = entry.move is not None and entry.move.aloud and not self.has_telly
        if self._match.turn is None or not keeps_turn or is_aloud:
            self.hide()

    def _acknowledge(self, seat: int) -> None:
        self._unread.pop(seat, None)
        self._waiting.pop(seat, None)

    def _post(
        self, events: Sequence[Event], tray: dict[int, list[Remark]], *, waiting: bool = False
    ) -> None:
        for seat in self._people if self.is_needed else ():
            news = Viewpoint(self._match, seat).news(events, waiting=waiting)
            if news and not self._match.seats[seat].is_computer:
                tray[seat] = tray.get(seat, []) + news
