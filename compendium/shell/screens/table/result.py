"""The result, and where to go from it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine.cup import Cup
from compendium.engine.viewpoint import Viewpoint
from compendium.kit import guard, paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import column, row
from compendium.kit.reflow import Page
from compendium.kit.surfaces import draw_baize
from compendium.kit.text import Label, announce
from compendium.shell.parts.sheet import Overlay
from compendium.shell.screens.table.placings import headline, placings
from compendium.shell.services.routes import Routes
from compendium.store.store import Store


def _button(label: str, action: Callable[[], object], look: Look = Look.PLAIN) -> Button:
    """Someone who is still tapping must not skip the result."""
    return Button(label, guard.careful(guard.Stake.CHOICE, action), look)


class ResultSheet(Overlay):
    def __init__(
        self,
        screen: QWidget,
        go: Routes,
        store: Store,
        match_id: int,
        viewpoint: Viewpoint,
        summary: QWidget | None,
    ) -> None:
        super().__init__(screen, "The result")
        self._go, self._store, self._id, self._viewpoint = go, store, match_id, viewpoint
        self.main = again = _button("Play again", self._rematch, Look.MAIN)
        news: list[Label] = []
        if tie := store.cups.tie_of(match_id):
            cup_id, cup, number = tie
            back = partial(go.cup, cup_id)
            self.main = again = _button(f"Back to the {cup.noun}", back, Look.MAIN)
            if isinstance(cup, Cup) and viewpoint.result and viewpoint.result.other_winners:
                news = [Label(cup.in_words(number), theme.STRONG, align=paint.CENTRE)]
        leave = row(
            _button("See the board", self.dismiss),
            _button("Look back", partial(go.replay, match_id)),
            _button("Back to the shelf", go.shelf),
            gap=2,
        )
        page = Page(placings(viewpoint, summary, *news, home := column(), leave), "The result")
        page.pin(again, home)
        self.setLayout(column(page))

    def open(self) -> None:
        super().open()
        announce(self, headline(self._viewpoint))

    def _rematch(self) -> None:
        today = self._store.matches.open(self._id).seats_today()
        seats = [replace(seat, level=None) if seat.people else seat for seat in today]
        seen, first = self._viewpoint, 0
        if seen.game.loser_starts and seen.result:
            first = seen.result.places.index(max(seen.result.places))
        house = seen.house.reseated({n: (n - first) % len(seats) for n in range(len(seats))})
        self._go.start(seen.game, seats[first:] + seats[:first], house)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            draw_baize(painter, rect)
