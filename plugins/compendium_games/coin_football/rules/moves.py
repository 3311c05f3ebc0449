"""What a side, or the referee, can do."""

from typing import Literal

from compendium.engine import Move
from compendium_games.coin_football.rules.tabletop import Point


class Shove(Move, frozen=True, tag="shove"):
    way: Point
    """A direction, of any length."""
    strength: float
    """From 0 to 1."""
    ball: bool = False
    """Push the ball itself, at a set piece."""


class Place(Move, frozen=True, tag="place"):
    at: Point


class Stay(Move, frozen=True, tag="stay"):
    """Do without a shove to get into position, or without the rest of a chance in practice."""


class Review(Move, frozen=True, tag="review"):
    """The named referee's word on a decision. Having no seat, they borrow a person's."""

    costly = True
    word: Literal["stands", "play_on", "take_again"]


MOVES = (Shove, Place, Stay, Review)
