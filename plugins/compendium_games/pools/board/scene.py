"""What is on show. While a move is acted out, its state runs ahead of the last view."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from PySide6.QtGui import QPainter

from compendium.engine import Seat
from compendium_games.pools.board.geometry import Geometry
from compendium_games.pools.rules.ending import winners
from compendium_games.pools.rules.moves import ChooseForecast
from compendium_games.pools.rules.state import State
from compendium_games.pools.rules.view import PoolsView

Flight = Callable[[QPainter, Geometry], None]
"""Paints whatever is in the air."""


@dataclass
class Scene:
    view: PoolsView
    everyone: tuple[Seat, ...]
    state: State
    active: int | None
    """The player of the moment."""
    face: int
    choices: tuple[int, ...] = ()
    """The companies that a person may forecast."""
    pays: dict[int, int] = field(default_factory=dict)
    """What each of those would gain, where forecasts pay."""
    hinted: int | None = None
    settled: float = 1
    shaking: float = 0
    flight: Flight | None = None
    sweeping: int = 0
    """Half tokens that are sliding from one part of the pool to another."""

    @classmethod
    def of(cls, view: PoolsView, face: int = 6) -> Self:
        state, seat = view.state, view.waiting_for
        # Between transactions all eyes should be on the winner, not on whoever opens the next.
        active = None if state.duty.job == "open" else seat
        scene = cls(view, view.everyone, state, active, _last_throw(view, face))
        if seat is not None and not view.seats[seat].is_computer:
            moves = [offer.move for offer in view.offers(seat)]
            scene.choices = tuple(m.company for m in moves if isinstance(m, ChooseForecast))
            if view.house.forecasts != "for_glory":
                scene.pays = {company: view.pays(company) for company in scene.choices}
        return scene

    def tag(self, place: int) -> str:
        """For a place that all eyes should be on."""
        holder = self.state.places[place]
        if holder is None:
            return ""
        if self.state.ending:
            return "Wins the game!" if holder in winners(self.state, self.view.house) else ""
        if holder == self.active:
            return "Your turn" if self.is_person(holder) else "Playing"
        return "Wins the pool!" if place == self.state.covered else ""

    def is_person(self, player: int) -> bool:
        return not (self.state.is_stood_in_for(player) or self.everyone[player].is_computer)


def _last_throw(view: PoolsView, showing: int) -> int:
    """What the die should show, so that it agrees with the coupons after resuming or going back."""
    state = view.state
    if state.covered:
        return state.covered
    for member in reversed(state.members):
        line, forecast = state.players[member].line, state.players[member].forecast
        if forecast and (view.house.forecast_by == "dice" or forecast == showing):
            return forecast
        if line and (view.house.stake_by == "dice" or line == showing):
            return line
    return showing
