"""There is nothing to choose in dice football, so its one computer player just throws."""

from compendium.engine import Advice, Chance, Computer
from compendium_games.dice_football.rules.moves import Throw
from compendium_games.dice_football.rules.view import MatchView


def throw(view: MatchView, chance: Chance, effort: float) -> Advice:
    return Advice(Throw(), "It is all luck.")


def advise(view: MatchView, chance: Chance, effort: float) -> Advice:
    """Working out what to hope for costs more than the throw, so only a hint does it."""
    return Advice(Throw(), view.hope())


LEVELS: dict[str, Computer] = {"random": throw}
