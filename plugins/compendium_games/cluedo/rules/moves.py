"""What a player can do."""

from typing import ClassVar

from compendium.engine import Move
from compendium_games.cluedo.rules.editions import Card, Theory
from compendium_games.cluedo.rules.mansion import Place


class Throw(Move, frozen=True, tag="throw"): ...


class Walk(Move, frozen=True, tag="walk"):
    to: Place


class TakePassage(Move, frozen=True, tag="take_passage"): ...


class Stay(Move, frozen=True, tag="stay"):
    """Stay in the room, to make a suggestion there."""


class Suggest(Move, frozen=True, tag="suggest"):
    aloud: ClassVar[bool] = True
    theory: Theory


class Show(Move, frozen=True, tag="show"):
    costly: ClassVar[bool] = True
    card: Card


class Accuse(Move, frozen=True, tag="accuse"):
    aloud: ClassVar[bool] = True
    costly: ClassVar[bool] = True
    theory: Theory


class EndTurn(Move, frozen=True, tag="end_turn"): ...


class Star(Move, frozen=True, tag="star"):
    """Put a star on a card, or take it off, at any time."""

    aside: ClassVar[bool] = True
    card: Card


MOVES = (Throw, Walk, TakePassage, Stay, Suggest, Show, Accuse, EndTurn, Star)
