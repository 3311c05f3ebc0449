import pytest

from compendium.engine.comparison import NO_DIFFERENCE, Experiment, weigh
from compendium.engine.simulation import Trial
from tests.toy import DESCRIPTION, GAME


def findings(without, with_rule, games=100, seeds=(1, 1)):
    trials = [
        Trial(DESCRIPTION, ("thrower",) * 2, h, s)
        for h, s in zip((without, with_rule), seeds, strict=True)
    ]
    return weigh([Experiment(*trials).play(number) for number in range(games)])


def test_identical_rules_make_no_clear_difference():
    assert findings({}, {}).verdict == NO_DIFFERENCE


def test_even_with_different_luck_identical_rules_get_that_answer_19_times_in_20():
    short = {"target": 8}
    verdicts = [findings(short, short, 40, (n, -n)).verdict for n in range(1, 201)]
    assert verdicts.count(NO_DIFFERENCE) >= 190


def test_a_longer_game_is_found_and_its_interval_holds_the_truth():
    found = findings({}, {"target": 40})
    low, high = found.length.interval
    assert low < 1.1 < high
    assert found.verdict == f"Games get about {found.length.change:.0%} longer."


def test_games_that_never_end_are_found(monkeypatch):
    monkeypatch.setattr(GAME.rules, "move_limit", 20)
    found = findings({}, {"target": 99})
    assert found.verdict == "100% of games never end, against 0% without it."


def test_an_edge_for_the_starter_is_found():
    found = findings({"target": 60}, {"target": 5, "lead": 4}, games=60)
    assert "Going first helps more: the starter wins 100%" in found.verdict


@pytest.mark.parametrize("games", [0, 1, 19])
def test_a_handful_of_games_gives_no_verdict(games):
    assert findings({}, {"target": 99}, games).verdict == NO_DIFFERENCE
