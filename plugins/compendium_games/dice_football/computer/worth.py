"""Three ways to rate where a die would leave the ball, for the side that threw it."""

from functools import cache
from itertools import product

from compendium.engine import FACE_NAMES
from compendium.engine.contest import Contest
from compendium_games.dice_football.rules.events import Outcome
from compendium_games.dice_football.rules.line import CENTRE_FORWARD, FORWARD, LAST, LINE
from compendium_games.dice_football.rules.state import Due, State
from compendium_games.dice_football.rules.throwing import Ruling, rule_on

PATIENCE = 0.96
"""What a goal is worth for each throw that it is away."""
ROUNDS = 60
_SCORING = {Due.SHOT: 1 / 3, Due.PENALTY: 1 / 2}
"""Against a keeper who dives."""

Spot = tuple[int, Due, int]
"""Who throws, for what, and from where."""


def possession(ruling: Ruling, seat: int) -> float:
    return ruling.seat == seat and ruling.due is not Due.BOUNCE_UP


def at_a_glance(ruling: Ruling, seat: int) -> float:
    """A shot, then the ball, then ground."""
    ground = (ruling.ball - LAST / 2) * FORWARD[seat] / LAST
    return 2 * (ruling.due.is_at_goal + possession(ruling, seat)) + ground


def in_the_long_run(ruling: Ruling, seat: int) -> float:
    return FORWARD[seat] * _after(ruling, _table())


def _after(ruling: Ruling, table: dict[Spot, float]) -> float:
    """To the first seat."""
    seat, ball = ruling.seat, ruling.ball
    if ruling.due.is_at_goal:
        restart = table[1 - seat, Due.PASS, CENTRE_FORWARD[1 - seat]]
        return FORWARD[seat] * _SCORING[ruling.due] + PATIENCE * restart
    if ruling.outcome is Outcome.BOUNCE_UP:
        return PATIENCE * (table[0, Due.PASS, ball] + table[1, Due.PASS, ball]) / 2
    return table[seat, Due.THROW_IN if ruling.due is Due.THROW_IN else Due.PASS, ball]


@cache
def _table() -> dict[Spot, float]:
    """The goals that the first seat can expect from each spot, if both sides choose well."""
    spots = list(product((0, 1), (Due.PASS, Due.THROW_IN), range(len(LINE))))
    rulings = {
        spot: [rule_on(State(Contest(0), *spot), face, "wide", face) for face in FACE_NAMES]
        for spot in spots
    }
    table = dict.fromkeys(spots, 0.0)
    for _ in range(ROUNDS):
        for spot in spots:
            worths = sorted((_after(one, table) for one in rulings[spot]), reverse=bool(spot[0]))
            # The better of two dice is the worst face once in 36, and the best 11 times.
            mean = 0.0
            for rank, one in enumerate(worths):
                mean += (2 * rank + 1) * one / 36
            table[spot] = PATIENCE * mean
    return table
