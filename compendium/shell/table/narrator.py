"""Turns events into commentary and sound, for whoever is at the screen."""

from collections import deque

from compendium.engine import Event, Remark
from compendium.engine.match import Match
from compendium.shell.table.commentary import KEPT, Commentary, Said

RECENT_ENTRIES = 40


class Narrator:
    def __init__(self, match: Match, commentary: Commentary, viewer: int | None) -> None:
        self._match, self._commentary, self._viewer = match, commentary, viewer
        self._heard: deque[tuple[Event, Said]] = deque(maxlen=KEPT)
        for number in range(max(0, len(match.journal) - RECENT_ENTRIES), len(match.journal)):
            for event in match.journal[number].events:
                self._note(event)
        self._retell()

    def _note(self, event: Event) -> Remark | None:
        remark = self._match.remark(event)
        if remark:
            token = remark.token_among(self._match.seats)
            self._heard.append((event, (token, remark.text)))
        return remark

    def _retell(self) -> None:
        self._commentary.replace(
            said for event, said in self._heard if event.is_seen_by(self._viewer)
        )

    def turn_to(self, viewer: int | None) -> None:
        if viewer != self._viewer:
            self._viewer = viewer
            self._retell()

    def tell(self, event: Event) -> Remark | None:
        """Gives the remark, if it was made aloud."""
        remark = self._note(event)
        if remark is None or not event.is_seen_by(self._viewer):
            return None
        self._commentary.add(self._heard[-1][1])
        return remark
