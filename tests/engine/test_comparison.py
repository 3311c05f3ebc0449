import math
import random

import pytest

from compendium.engine.comparison import Experiment, in_words, weigh
from compendium.engine.comparison_words import NO_DIFFERENCE, Measure, length_line, odds, verdict
from compendium.engine.discovery import load_game
from compendium.engine.simulation import Outcome, Trial
from compendium.shell.sheets.rules.experiment import ENOUGH, size_for
from tests.toy import DESCRIPTION, GAME


def findings(without, with_rule, games=100, seeds=(1, 1)):
    trials = [
        Trial(DESCRIPTION, ("thrower",) * 2, h, s)
        for h, s in zip((without, with_rule), seeds, strict=True)
    ]
    return weigh([Experiment(*trials).play(number) for number in range(games)])


def test_identical_rules_make_no_clear_difference():
    assert findings({}, {}).verdict == NO_DIFFERENCE


@pytest.mark.slow
def test_even_with_different_luck_identical_rules_get_that_answer_19_times_in_20():
    short = {"target": 8}
    verdicts = [findings(short, short, 40, (n, -n)).verdict for n in range(1, 201)]
    assert verdicts.count(NO_DIFFERENCE) >= 190


def test_a_longer_game_is_found_and_its_interval_holds_the_truth():
    found = findings({}, {"target": 40})
    low, high = found.length.interval
    assert low < 1.1 < high
    assert found.minutes.change == pytest.approx(found.length.change)
    assert found.verdict == "Games get under a minute longer."


def test_games_that_never_end_are_found(monkeypatch):
    monkeypatch.setattr(GAME.rules, "move_limit", 20)
    found = findings({}, {"target": 99})
    assert found.verdict == "Play goes on for ever in every game, against no games without it."


def test_an_edge_for_the_starter_is_found():
    found = findings({"target": 60}, {"target": 5, "lead": 4}, games=60)
    assert "Going first helps more: the starter wins every game" in found.verdict


@pytest.mark.parametrize("games", [0, 1, 19])
def test_a_handful_of_games_gives_no_verdict(games):
    assert findings({}, {"target": 99}, games).verdict == NO_DIFFERENCE


def made_up(luck, times, pairs=ENOUGH, spread=0.2):
    """Pairs that differ as Monopoly's do, the second of each lasting so many `times` as long."""

    def game(times):
        moves = 450 * times * math.exp(luck.gauss(0, spread))
        return Outcome(luck.random() > 0.02, luck.randrange(4), 0, round(moves), {}, 16 * moves)

    return weigh([(game(1), game(times)) for _ in range(pairs)])


def test_the_windows_number_of_games_is_seldom_fooled_and_finds_a_tenth():
    luck = random.Random(1)
    assert sum(made_up(luck, 1).verdict != NO_DIFFERENCE for _ in range(200)) <= 10
    for times, way in ((1.1, "minutes longer"), (0.9, "minutes shorter")):
        assert all(way in made_up(luck, times).verdict for _ in range(20))


def test_an_answer_is_rough_if_the_games_are_few_or_vary_greatly():
    luck = random.Random(1)
    answers = made_up(luck, 1), made_up(luck, 1, pairs=100), made_up(luck, 1, spread=0.6)
    assert [found.rough for found in answers] == [False, True, True]


def test_slow_games_are_given_longer_but_not_for_ever():
    assert list(map(size_for, [0.1, 4, 30, 100, 5000])) == [40, 100, 300, 400, 1000]


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.003, "about 1 game in 333"),
        (0.125, "about 1 game in 8"),
        (0.34, "about 1 game in 3"),
        (0.68, "about 2 games in 3"),
        (0.98, "all but about 1 game in 50"),
    ],
)
def test_odds_in_words(share, words):
    assert odds(share) == words


def test_every_share_has_odds():
    assert all("game" in odds(n / 1000) for n in range(1001))


def test_a_clear_change_is_not_rounded_away():
    none, slight = Measure(0, 0, 0, None, False), Measure(0.49, 0.51, 0.02, (0.01, 0.03), True)
    assert "510 games in 1,000, against about 490" in verdict(none, none, slight)


@pytest.mark.parametrize(
    ("interval", "words"),
    [
        ((-0.05, 0.1), "from 3 minutes shorter to 6 minutes longer"),
        ((-0.2, -0.1), "6 to 12 minutes shorter"),
        ((0.1, 0.101), "6 minutes longer"),
        ((0.001, 0.01), "under a minute longer"),
    ],
)
def test_a_change_of_length_in_words(interval, words):
    assert length_line(Measure(60, 60, 0, interval, False)).change == words


def test_a_time_limit_is_reached_at_a_familys_pace():
    game = load_game("monopoly")
    houses = game.preset(), game.house_rules({"ending": "time_limit", "minutes": 30})
    experiment = Experiment(*(Trial.of(game, ["medium"] * 4, house, 1) for house in houses))
    found = weigh([experiment.play(number) for number in range(8)])
    assert 90 < found.minutes.without < 150
    assert 30 <= found.minutes.with_rule < 35
    assert "move" not in str([line[2:] for line in in_words(found)])


def test_a_slow_family_hurries_to_beat_a_turns_time_limit():
    game = load_game("scrabble")
    trial = Trial.of(game, ["random"] * 2, game.house_rules({"turn_minutes": 1}), 1)
    outcome = trial.play(0, pace=120)
    assert outcome.seconds / outcome.moves == pytest.approx(45, abs=2)
