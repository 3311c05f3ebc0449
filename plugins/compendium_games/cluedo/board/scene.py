"""What the floor plan shows just now. It starts as a view, and animations change it."""

from dataclasses import dataclass, field
from typing import Self

from compendium_games.cluedo.board.exhibit import Exhibit, standing
from compendium_games.cluedo.rules.editions import Card, Theory
from compendium_games.cluedo.rules.mansion import Place, Route
from compendium_games.cluedo.rules.view import CluedoView


@dataclass
class Scene:
    view: CluedoView
    places: dict[Card, Place]
    """Of every pawn and weapon."""
    dice: tuple[int, ...]
    exhibit: Exhibit | None
    theory: Theory | None = None
    """The suggestion that is being acted out."""
    turned: float = 1
    """How far the exhibit's cards have been turned face up."""
    dice_settled: float = 1
    journeys: dict[Card, Route] = field(default_factory=dict)
    travelled: float = 0
    dealt: float = 1
    """How far the deal has got."""

    @classmethod
    def of(cls, view: CluedoView) -> Self:
        public = view.public
        return cls(view, {**public.pawns, **public.weapons}, public.dice, standing(view))
