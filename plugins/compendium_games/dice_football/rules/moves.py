"""The only move that there is."""

from compendium.engine import Move


class Throw(Move, frozen=True, tag="throw"): ...


MOVES = (Throw,)
