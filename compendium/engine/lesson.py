"""A guided first game, of about two minutes: one learner, computers, and tips as things come up."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from compendium.engine.house_rules import Values


class Tip(Struct, frozen=True):
    text: str
    """A sentence or two: what is going on, and what to press."""
    when: Callable[[Any], bool] = lambda view: True
    """Asked of the learner's view on their turn."""


class Lesson(Struct, frozen=True, kw_only=True):
    """At each of the learner's moves, the first tip that applies and has not been given is given.

    The lesson ends with the move after the last tip, or after `moves` of the learner's.
    """

    seed: int
    """Chosen so that a learner who follows the hints meets every tip in time."""
    opponents: tuple[str, ...]
    """Their levels. The learner has the first seat."""
    tips: tuple[Tip, ...]
    farewell: str
    """What is left to know for a real game."""
    house: Values = {}
    moves: int = 16
    finale: Tip | None = None
    """Given whenever it applies, before any other. The lesson then lasts as long as the game."""
