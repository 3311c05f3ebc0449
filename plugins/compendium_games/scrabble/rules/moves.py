"""What a seat can do."""

from compendium.engine import Move
from compendium_games.scrabble.rules.grid import Tiles


class Lay(Move, frozen=True, tag="lay"):
    tiles: Tiles
    """A small letter is a blank."""


class Exchange(Move, frozen=True, tag="exchange"):
    tiles: str


class Pass(Move, frozen=True, tag="pass"): ...


class SwapBlank(Move, frozen=True, tag="swap_blank"):
    square: int


class Allow(Move, frozen=True, tag="allow"):
    for_good: bool = False


class Disallow(Move, frozen=True, tag="disallow"): ...


class Accept(Move, frozen=True, tag="accept"): ...


class Challenge(Move, frozen=True, tag="challenge"): ...


class EndGame(Move, frozen=True, tag="end_game"): ...


class PlayOn(Move, frozen=True, tag="play_on"): ...


MOVES = (Lay, Exchange, Pass, SwapBlank, Allow, Disallow, Accept, Challenge, EndGame, PlayOn)
