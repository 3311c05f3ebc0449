"""The computer's forecasts, and the golden game."""

from pathlib import Path

from compendium.engine.simulation import Trial, report
from compendium_games.pools.game import GAME
from compendium_games.pools.rules.moves import ChooseForecast, ThrowForStake
from tests.games.pools.moment import pools
from tests.golden import assert_golden


def priya_to_forecast(game, *earlier):
    game.open()
    for number in earlier:
        game.stake(2).forecast(number)
    return game.stake(2)


def picks(game, level):
    return {game.advice(level, seed).move.company for seed in range(30)}


def test_easy_backs_any_company_but_its_own():
    game = priya_to_forecast(pools(preset="family"), 2, 3, 4, 1, 1)
    assert picks(game, "easy") == {1, 2, 3, 4, 5}


def test_medium_backs_a_company_that_nobody_else_has():
    game = priya_to_forecast(pools(preset="family"), 2, 3, 4, 1, 1)
    assert picks(game, "medium") == {5}


def test_hard_takes_its_share_from_its_closest_rival_and_says_why():
    game = pools(preset="family").with_player("Priya", tokens=26).with_player("Dad", tokens=26)
    priya_to_forecast(game, 6, 1, 1, 1, 1)
    assert (picks(game, "medium"), picks(game, "hard")) == ({2, 3, 4, 5}, {3})
    assert game.advice("hard").move == ChooseForecast(3)
    assert "half of Dad’s pool" in game.advice("hard").reason


def test_a_hint_owns_up_when_there_is_no_skill_in_it():
    advice = pools().open().advice("hard")
    assert (advice.move, advice.reason) == (
        ThrowForStake(),
        "The die and your coupon settle the stake.",
    )
    game = pools(forecast_by="choice").open().stake(2)
    assert "only for the glory" in game.advice("hard").reason


def test_as_written_the_level_makes_no_difference():
    def wins(*levels):
        return report(Trial(GAME.description, levels, {}, 1).outcomes(20, 1), 2).wins

    assert wins("hard", "easy") == wins("easy", "hard")


def test_the_golden_game():
    golden = Path(__file__).with_name("golden.txt")
    assert_golden(golden, GAME, ["hard", "medium", "easy"], "family", seed=2, commission=9)
