"""What a player can do."""

from typing import NamedTuple

from compendium.engine import Move
from compendium_games.battleship.rules.state import Layout


class Shot(NamedTuple):
    target: int
    square: int


class Place(Move, frozen=True, tag="place"):
    layout: Layout


class Fire(Move, frozen=True, tag="fire"):
    """All of one turn's shots."""

    shots: tuple[Shot, ...]


MOVES = (Place, Fire)
