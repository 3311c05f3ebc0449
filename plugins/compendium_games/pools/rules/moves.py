"""What a player can do."""

from compendium.engine import Move


class Draw(Move, frozen=True, tag="draw"):
    card: int


class Open(Move, frozen=True, tag="open"):
    """Begin the next transaction. Until then the last one stays on the table, to be looked at."""


class ThrowForStake(Move, frozen=True, tag="throw_for_stake"): ...


class ChooseStake(Move, frozen=True, tag="choose_stake"):
    line: int
    """Of the member's coupon."""


class ThrowForForecast(Move, frozen=True, tag="throw_for_forecast"): ...


class ChooseForecast(Move, frozen=True, tag="choose_forecast"):
    company: int


class ThrowToCover(Move, frozen=True, tag="throw_to_cover"): ...


MOVES = (Draw, Open, ThrowForStake, ChooseStake, ThrowForForecast, ChooseForecast, ThrowToCover)
