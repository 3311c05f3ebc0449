"""Coin football.

The physics is timed on every shove of 20 matches between `hard` players, in processor time. The
baseline moves one coin in millisecond steps, and looks for contacts without resolving any. A
beginner is modelled as making the main button's shove, with errors of 4° and 28%.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from benchmarks.figures import Row, Size, mean, timed
from benchmarks.playing import SEED, computers, goes_on, played_out
from compendium.engine import Chance
from compendium.engine.simulation import Trial, in_parallel, report
from compendium.engine.viewpoint import Viewpoint
from compendium_games.coin_football.board.lining_up import first_thought
from compendium_games.coin_football.computer.hand import shaken, wobble
from compendium_games.coin_football.game import GAME
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules import laws
from compendium_games.coin_football.rules.events import Shoved
from compendium_games.coin_football.rules.moves import Shove
from compendium_games.coin_football.rules.physics import push_of, slide, speed_of
from compendium_games.coin_football.rules.tabletop import Lie, Point, Tabletop

Played = tuple[Lie, int, Point, float]


def stepped(tabletop: Tabletop, lie: Lie, coin: int, way: Point, strength: float) -> None:
    (x, y), speed, push = lie[coin], speed_of(strength), push_of(strength)
    others = [at for number, at in enumerate(lie) if number != coin]
    while speed > 0 and all(math.dist((x, y), at) > 2 * tabletop.radii[coin] for at in others):
        x, y, push = x + way[0] * speed / 1000, y + way[1] * speed / 1000, push - speed / 1000
        speed -= tabletop.slowing / 1000 * (push < 0)


def rate(physics: Callable[..., object], shoves: Sequence[Played]) -> str:
    tabletop = Tabletop.of(House())
    _, seconds = timed(lambda: [physics(tabletop, *shove) for shove in shoves])
    return f"{len(shoves) / seconds:,.0f}"


def beginners_shoves(preset: str, number: int) -> int:
    match, shoves = computers(GAME, ["random"] * 2, GAME.preset(preset), number), 0
    chance = Chance(number)
    while (turn := match.turn) and goes_on(match):
        view = match.rules.view(match.position.state, None)
        if Shove not in view.free_form(turn.seat):
            match.play(turn.seat, view.offers(turn.seat)[0].move)
            continue
        meant = first_thought(view)
        made = shaken(meant, 4 * wobble(chance), 0.28 * wobble(chance))
        match.play(turn.seat, meant if laws.why_not(view.tabletop, view.state, made) else made)
        shoves += 1
    return shoves


def measure(size: Size) -> Iterator[Row]:
    shoves = [
        (event.before, event.legs[0].coin, event.legs[0].way, event.strength)
        for number in range(size(20))
        for event in Viewpoint(
            played_out(computers(GAME, ["hard", "hard"], House(), number))
        ).history()
        if isinstance(event, Shoved)
    ]
    yield "Shoves a second", rate(slide, shoves * 10), rate(stepped, shoves)
    trial = Trial(GAME.description, ("medium", "medium"), {}, SEED)
    stats = report(trial.outcomes(size(200)), 2).stats
    yield (
        "Shoves in a match between `medium` players, over 200",
        f"{stats['shoves']:.0f}",
        "aim 60 to 250",
    )
    first, usual = (
        mean(list(in_parallel(partial(beginners_shoves, preset), size(games))), 0)
        for preset, games in (("first_match", 200), ("traditional", 40))
    )
    yield "Shoves in `first_match` between beginners", first, f"`traditional`: {usual}; aim 150"
