"""What every level does alike, and the reasons that a hint gives."""

from collections.abc import Callable

from compendium.engine import Advice, Chance, Computer
from compendium_games.dice_football.computer import worth
from compendium_games.dice_football.rules.moves import Choose, Dive, Throw
from compendium_games.dice_football.rules.throwing import Ruling
from compendium_games.dice_football.rules.view import MatchView


def by(merit: Callable[[Ruling, int], float], slips: int = 0) -> Computer:
    """With `slips`, one choice in so many is made without looking."""

    def choose(view: MatchView, chance: Chance, effort: float) -> Advice:
        state = view.state
        careless = bool(slips) and chance.below(slips) == 0
        if view.awaits_dive:
            saves = view.saves()
            ways = chance.shuffled(saves)
            way = ways[0] if careless else max(ways, key=lambda one: len(saves[one]))
            return Advice(Dive(way), "It covers as many numbers as any. The rest is luck.")
        if not state.dice:
            return Advice(Throw(), "It is all luck.")
        faces, rulings = chance.shuffled(state.dice), view.rulings()
        face = faces[0] if careless else max(faces, key=lambda f: merit(rulings[f], state.seat))
        return Advice(Choose(face), "In the long run, that brings you more goals than the other.")

    return choose


_best = by(worth.in_the_long_run)


def advise(view: MatchView, chance: Chance, effort: float) -> Advice:
    """Working out what to hope for costs more than the throw, so only a hint does it."""
    advice = _best(view, chance, effort)
    return Advice(Throw(), view.hope()) if isinstance(advice.move, Throw) else advice
