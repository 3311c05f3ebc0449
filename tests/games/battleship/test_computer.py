"""The computer players."""

import itertools
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.battleship import sink
from compendium.engine import Chance
from compendium_games.battleship.computer.odds import Odds
from compendium_games.battleship.computer.theories import Detective
from compendium_games.battleship.game import GAME
from compendium_games.battleship.rules import firing
from compendium_games.battleship.rules.moves import Fire, Shot
from compendium_games.battleship.rules.packing import scatter
from compendium_games.battleship.rules.state import Layout, Side
from tests.games.battleship.moment import MISSES, Battle, battle
from tests.games.battleship.test_fleets import house_with
from tests.golden import assert_golden


def every_layout(sea):
    berths = sea.berths
    for chosen in itertools.product(*(berths.numbers[kind] for kind in sea.kinds)):
        if not any(berths.clashing(a) >> b & 1 for a, b in itertools.combinations(chosen, 2)):
            yield Layout(tuple(berths.squares[berth] for berth in chosen))


def answers(sea, layout, salvos, report):
    called = set()
    for squares in salvos:
        called.update(squares)
        yield firing.answer(sea, layout, called, 0, squares, report)


def test_random_places_each_layout_equally_often():
    """Placed one after the other, the barge would be on an edge 1 time in 3, and not 2 in 5."""
    sea = house_with("Barge\n######\nLiner\n######", width=6, height=6, touching=False).sea
    chance, layouts = Chance(1), list(every_layout(sea))
    seen = Counter(scatter(sea, chance) for _ in range(100 * len(layouts)))
    assert set(seen) == set(layouts)
    assert sum((count - 100) ** 2 / 100 for count in seen.values()) < 65
    edge = sum(n for layout, n in seen.items() if {0, 35} & set(layout.ships[0]))
    assert edge / seen.total() == pytest.approx(0.4, abs=0.02)


def test_hard_never_hides_the_same_way_twice_and_does_not_favour_the_middle():
    view = Battle().match.view(0)

    def middle_to_edge(level):
        layouts = {GAME.levels[level](view, Chance(seed), 1).move.layout for seed in range(400)}
        assert len(layouts) == 400
        rings = Counter(
            min(s % 10, s // 10, 9 - s % 10, 9 - s // 10)
            for layout in layouts
            for ship in layout.ships
            for s in ship
        )
        return (rings[3] + rings[4]) / 16 / (rings[0] / 36)

    assert middle_to_edge("hard") < 1.25 < 1.4 < middle_to_edge("random")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_hit_is_followed_up(level):
    game = battle().exchange(["B5"], MISSES)
    assert {game.advice(level, seed)[0] for seed in range(20)} <= {"A5", "C5", "B4", "B6"}


@pytest.mark.parametrize(("level", "colours"), [("easy", 2), ("medium", 1)])
def test_medium_hunts_on_one_colour(level, colours):
    game = battle().exchange(["J1"], MISSES)
    grid = game.sea.grid
    assert len({grid.colour(grid.named(game.advice(level, n)[0])) for n in range(20)}) == colours


def test_hard_leaves_a_sunk_ship_alone_and_knows_that_nothing_touches_it():
    game = battle(touching=False).exchange(["A9", "B9"], MISSES)
    chances = Odds(game.sea, game.public.sides[1], Chance(0), 1).chances()
    beside = {game.sea.grid.named(name) for name in ["A8", "B8", "C8", "C9", "C10", "B10", "A10"]}
    assert {square for square, odds in chances.items() if not odds} == beside


@pytest.mark.parametrize("report", ["name", "sunk_only", "silent"])
@pytest.mark.parametrize("rules", [{}, {"grid": "hex"}, {"touching": False}], ids=str)
@pytest.mark.parametrize("salvo", [1, 3])
def test_hards_odds_are_those_of_counting_every_layout(report, rules, salvo):
    sea = house_with("Tug\n##\n#\nRaft\n##", width=6, height=6, **rules).sea
    truth = scatter(sea, Chance(4))
    ships = [*truth.ships[1], truth.ships[0][0]]
    water = [s for s in Chance(2).shuffled(range(36)) if s not in sum(truth.ships, ())][:6]
    calls = Chance(3).shuffled(ships + water)
    salvos = [calls[start : start + salvo] for start in range(0, len(calls), salvo)]
    heard = tuple(answers(sea, truth, salvos, report))
    fitting = [
        set(sum(layout.ships, ()))
        for layout in every_layout(sea)
        if all(a == b for a, b in zip(answers(sea, layout, salvos, report), heard, strict=True))
    ]
    for square, odds in Odds(sea, Side(True, heard), Chance(0), 5).chances().items():
        counted = sum(square in layout for layout in fitting) / len(fitting)
        assert odds == pytest.approx(counted, abs=0.04)


def test_hard_falls_back_on_single_craft_when_no_whole_theory_is_found(monkeypatch):
    monkeypatch.setattr(Detective, "theories", lambda *_: [])
    assert battle().exchange(["A1", "B1"], MISSES).advice("hard") == ["C1"]


def test_each_level_is_quicker_than_the_last():
    means = [sum(sink(lv, GAME.preset(), n)[0] for n in range(25)) / 25 for lv in GAME.levels]
    assert means == sorted(means, reverse=True)
    assert means[-1] < 48


def test_a_hint_and_a_review_give_their_reasons():
    game = battle().exchange(["A1", "B1"], MISSES)
    view = game.match.view(0)
    advice = GAME.levels["hard"](view, Chance(0), 1)
    assert view.label(0, advice.move) == "Fire at C1"
    assert advice.reason == "It follows up a hit, and C1 has about 9 chances in 10."
    assert GAME.review(view, advice.move).endswith("about as good as any.")
    assert "; C1 had about" in GAME.review(view, Fire((Shot(1, 99),)))


def test_the_golden_game():
    golden = Path(__file__).with_name("golden.txt")
    assert_golden(golden, GAME, ["hard", "medium"], "hex_islands", shots=2, last_reply=True)


def test_hard_looks_in_the_corners_sooner_than_the_bare_odds_would(monkeypatch):
    def shots():
        habit = "the smallest ship in a corner"
        return sum(sink("hard", GAME.preset(), n, habit)[0] for n in range(20)) / 20

    leaning = shots()
    monkeypatch.setattr("compendium_games.battleship.computer.odds.leanings", lambda *_: [1] * 100)
    assert leaning < shots() - 4
