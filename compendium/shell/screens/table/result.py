"""The result, and where to go from it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine.viewpoint import Viewpoint
from compendium.kit import guard, paint
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import row
from compendium.kit.surfaces import draw_baize
from compendium.kit.text import announce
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
        if (cup := store.cups.of_match(match_id)) is not None:
            self.main = again = _button("Back to the cup", partial(go.cup, cup), Look.MAIN)
        leave = row(
            _button("See the board", self.dismiss),
            _button("Look back", partial(go.replay, match_id)),
            _button("Back to the shelf", go.shelf),
            gap=2,
        )
        self.setLayout(placings(viewpoint, summary, again, leave))

    def open(self) -> None:
        super().open()
        announce(self, headline(self._viewpoint))

    def _rematch(self) -> None:
        today = self._store.matches.open(self._id).seats_today()
        seats = [replace(seat, level=None) if seat.people else seat for seat in today]
        self._go.start(self._viewpoint.game, seats, self._viewpoint.house)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            draw_baize(painter, rect)
