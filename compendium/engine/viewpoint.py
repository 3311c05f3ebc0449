"""One viewer's window on a match. Widgets see a match only through this, so no secret gets past.

It changes nothing but its own seat's notes, so any number can be open on one match.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice

from compendium.engine.asking import Asking
from compendium.engine.highlights import biggest
from compendium.engine.house_rules import HouseRules
from compendium.engine.match import Match
from compendium.engine.rules import Event, Remark, Result, Turn, View
from compendium.engine.seats import Seat

MOST_REMARKS = 150


def _remembering(remark: Callable[[Event], Remark | None]) -> Callable[[Event], Remark | None]:
    """A long game repeats the same few events. One that holds a list cannot be looked up."""
    remembered = cache(remark)

    def remark_on(event: Event) -> Remark | None:
        try:
            return remembered(event)
        except TypeError:
            return remark(event)

    return remark_on


class Viewpoint:
    def __init__(self, match: Match, seat: int | None = None, *, hands_open: bool = False) -> None:
        """With no seat it is the whole room's. `hands_open` is for a game that is over."""
        self.seat, self.hands_open = seat, hands_open
        self.game = match.game
        self._whole = self._match = match
        self._heard: deque[tuple[Event, Remark]] = deque(maxlen=MOST_REMARKS)

    # What anyone may know

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._match.seats

    @property
    def house(self) -> HouseRules:
        return self._match.house

    @property
    def turn(self) -> Turn | None:
        return self._match.turn

    @property
    def result(self) -> Result | None:
        return self._match.result

    @property
    def played(self) -> float:
        return self._match.position.played

    @property
    def moment(self) -> int:
        """It differs from one position to another."""
        return self._match.position.latest

    @property
    def asking(self) -> Asking | None:
        return self._match.asking

    def score_text(self, score: int) -> str:
        return self._match.rules.score_text(score)

    # What this viewer may know

    def view(self) -> View:
        match = self._match
        if self.hands_open:
            view: View = match.rules.open_view(match.position.state)
            return view
        return match.view(self.seat)

    def _sees(self, event: Event) -> bool:
        return self.hands_open or event.is_seen_by(self.seat)

    def _recalls(self, event: Event) -> bool:
        return self.hands_open or (self._sees(event) and not event.fleeting)

    def remark(self, event: Event) -> Remark | None:
        return self._match.remark(event) if self._sees(event) else None

    def history(self) -> list[Event]:
        """The events that led to this position, oldest first."""
        entries = [entry for _, entry in self._whole.line(self.moment)][::-1]
        return [event for entry in entries for event in entry.events if self._recalls(event)]

    def news(self, events: Iterable[Event], *, waiting: bool = False) -> list[Remark]:
        """The remarks that are not for the whole room: those that summon, or those that wait."""
        private = (e for e in events if e.seen_by is not None and e.waits == waiting)
        return list(filter(None, map(self.remark, private)))

    def follow(self, events: Iterable[Event]) -> Iterator[Event]:
        """Take in events as they happen, and give those that are seen from here."""
        for event in events:
            if remark := self._match.remark(event):
                self._heard.append((event, remark))
            if self._sees(event):
                yield event

    def remarks(self) -> list[Remark]:
        """On the events that have been followed, oldest first. They change with `seat`."""
        return [remark for event, remark in self._heard if self._recalls(event)]

    def notes(self) -> str:
        return "" if self.seat is None else self._whole.notes(self.seat)

    def keep_notes(self, notes: str) -> None:
        if self.seat is not None:
            self._whole.keep_notes(self.seat, notes)

    # Looking back

    def catch_up(self, entries: int) -> None:
        """Follow the last few entries, with any hints and take-backs."""
        journal = self._whole.journal
        self._hear_afresh(journal[n].events for n in range(len(journal))[-entries:])

    def outline(self) -> tuple[list[int], dict[int, Remark]]:
        """The entries that led to the end, oldest first, and the big moments by their places."""
        line, found = [], {}
        remark_on = _remembering(self._whole.remark)
        for number, entry in self._whole.line():
            line.append(number)
            remarks = map(remark_on, filter(self._recalls, entry.events))
            if big := [remark for remark in remarks if remark and remark.importance > 0]:
                found[number] = max(big, key=lambda remark: remark.importance)
        line.reverse()
        moments = biggest({at: found[number] for at, number in enumerate(line) if number in found})
        if result := self._whole.result:
            moments.setdefault(len(line) - 1, Remark(result.reason, result.sole_winner))
        return line, moments

    def go_to(self, number: int, moves: int) -> list[Event]:
        """Stand at an earlier entry, having followed a few moves up to it. Gives its events."""
        self._match = self._whole.at(number)
        before = list(islice(self._whole.line(number), moves))
        self._hear_afresh(entry.events for _, entry in reversed(before))
        return list(filter(self._sees, self._match.entry.events))

    def _hear_afresh(self, batches: Iterable[Iterable[Event]]) -> None:
        self._heard.clear()
        for events in batches:
            list(self.follow(events))
