"""What is on the screen at this instant, and the lens through which it is drawn."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from compendium_games.coin_football.board.aim import Aim
from compendium_games.coin_football.rules.state import Call
from compendium_games.coin_football.rules.tabletop import Lie, Point
from compendium_games.coin_football.rules.view import MatchView


class Comb(NamedTuple):
    behind: Point
    """The centre of the coin that it is set to."""
    way: Point
    drawn_back: float = 0


@dataclass
class Scene:
    view: MatchView
    lie: Lie
    call: Call | None
    aim: Aim | None = None
    comb: Comb | None = None
    strength: float = 0
    """Of the shove that is being acted out."""
    falling: dict[int, float] = field(default_factory=dict)
    """How far each coin that is off the table has fallen, from 0 to 1."""
    banner: tuple[str, float] = ("", 0)
    replay_of: int | None = None
    """The coin that the slow-motion replay is following."""
    replay_side: int = 1
    """The sign of x where the incident in the replay happens."""

    @classmethod
    def of(cls, view: MatchView) -> "Scene":
        state = view.state
        return cls(view, state.lie, state.appeal.call if state.appeal else state.call)

    @property
    def way(self) -> int:
        """For a `Lens`."""
        return -1 if self.view.state.contest.ends_changed else 1


class Lens(NamedTuple):
    """Shows the table's `focus` at the canvas's `centre`."""

    centre: QPointF
    focus: Point
    scale: float
    way: int
    """Minus one once the sides have changed ends."""

    def at(self, point: Point) -> QPointF:
        offset = QPointF(point[0] - self.focus[0], point[1] - self.focus[1])
        return self.centre + offset * (self.scale * self.way)

    def between(self, corner: Point, opposite: Point) -> QRectF:
        return QRectF(self.at(corner), self.at(opposite)).normalized()

    def on_table(self, spot: QPointF) -> Point:
        offset = (spot - self.centre) / (self.scale * self.way)
        return self.focus[0] + offset.x(), self.focus[1] + offset.y()
