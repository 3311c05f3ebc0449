"""Battleship.

Mean shots to sink a uniformly placed fleet that never fires back: 5,000 games for `hard` with the
classic fleet, 1,000 for the other levels, and 50 under other rules. Each of people's habits is
1,000 games. Times are processor time.
"""

import itertools
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from benchmarks.figures import Row, Size, mean, ms, timed
from benchmarks.fleet_habits import HABITS, hidden_by
from benchmarks.playing import computers
from compendium.engine import Chance, Context, HouseRules
from compendium.engine.chance import derive_seed
from compendium.engine.simulation import in_parallel
from compendium_games.battleship.game import GAME
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules.moves import Place

PUBLISHED = {
    "random": "95.4",
    "easy": "66",
    "medium": "61",
    "hard": "44.7, and at best 44.4; aim 45.5",
}
OTHER_RULES = {
    **{f"`{name}`": GAME.preset(name) for name in ("salvo", "paper", "air_battle", "hex_islands")},
    "silent sinkings": House({"sinking_report": "silent"}),
    "totals of five shots": House({"shots": "5", "salvo_report": "totals_only"}),
}


def sink(level: str, house: HouseRules, number: int, habit: str = "") -> tuple[int, float]:
    """The shots that it took, and the seconds of the slowest turn."""
    match = computers(GAME, ["random"] * 2, house, number)
    match.play_computer()
    if habit:
        match.play(1, Place(hidden_by(HABITS[habit], House().sea, Chance(number))))
    else:
        match.play_computer()
    state, chance, slowest = match.position.state, Chance(derive_seed(number, level)), 0.0
    while state.public.mover is not None:
        state = replace(state, public=replace(state.public, mover=0))
        advice, seconds = timed(partial(GAME.levels[level], match.rules.view(state, 0), chance, 1))
        state = match.rules.play(state, 0, advice.move, Context(chance)).state
        slowest = max(slowest, seconds)
    return len(state.public.sides[1].called), slowest


def strength(level: str, house: HouseRules, games: int, habit: str = "") -> tuple[str, str]:
    shots, slowest = zip(*in_parallel(partial(sink, level, house, habit=habit), games), strict=True)
    return mean(shots), ms(max(slowest))


def slowest_refusal() -> float:
    refusals = []
    sizes, switches = range(6, 10), (True, False)
    for fleet, grid, touching, width, height in itertools.product(
        House.fleet.options, House.grid.options, switches, sizes, sizes
    ):
        rules = {"fleet": fleet, "grid": grid, "touching": touching}
        fits, seconds = timed(partial(House({**rules, "width": width, "height": height}).allows, 2))
        refusals += [seconds] * (not fits)
    return max(refusals)


def measure(size: Size) -> Iterator[Row]:
    for level, published in PUBLISHED.items():
        shots, _ = strength(level, GAME.preset(), size(5000 if level == "hard" else 1000))
        yield f"`{level}`", shots, f"published: {published}"
    for habit in HABITS:
        hard, medium = (strength(one, House(), size(1000), habit)[0] for one in ("hard", "medium"))
        yield f"`hard`, against {habit}", hard, f"`medium`: {medium}; aim 47"
    for name, house in OTHER_RULES.items():
        (hard, slowest), (medium, _) = (
            strength(one, house, size(50)) for one in ("hard", "medium")
        )
        yield f"`hard`, with {name}", f"{hard}; slowest turn {slowest}", f"`medium`: {medium}"
    yield "Refusing a bundled fleet that does not fit, at worst", ms(slowest_refusal()), ""
