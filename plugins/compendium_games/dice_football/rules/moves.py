"""What a side can do. By the book, there is only the throw."""

from typing import Literal

from compendium.engine import Move

Way = Literal["left", "middle", "right"]
"""As the shooter sees the goal."""


class Throw(Move, frozen=True, tag="throw"): ...


class Choose(Move, frozen=True, tag="choose"):
    """One of two dice."""

    face: int


class Dive(Move, frozen=True, tag="dive"):
    way: Way


MOVES = (Throw, Choose, Dive)
