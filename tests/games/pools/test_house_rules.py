"""Each house rule changes play."""

import pytest

from compendium.engine import IllegalMove
from compendium_games.pools.game import GAME
from compendium_games.pools.rules import moves
from tests.games.pools.moment import SEVEN, pools

THREE = SEVEN[:3]


def test_member_short_ends_the_game_at_the_stake_and_returns_the_pool():
    game = pools(ending="member_short").with_player("Dad", tokens=3).transact(2).stake_all()
    assert (game.state.ending, game.winners) == ("member_short", ["Ellie"])
    assert (game.tokens("Mum"), game.tokens("Dad"), game.owes("Dad")) == (15, 1, 0)


def test_a_member_who_can_just_cover_the_stake_is_not_short():
    assert pools(ending="member_short").with_player("Dad", tokens=2).transact(2).result is None


@pytest.mark.parametrize("ending", ["member_short", "six_pools"])
def test_the_longer_games_pass_seven_transactions_and_end_on_six_pools(ending):
    game = pools(ending=ending)
    for number in (1, 2, 3, 4, 4, 4, 4, 4, 4):
        assert game.result is None
        game.transact(number, stakes=1)
    assert (game.state.ending, game.winners) == ("six_pools", ["Gran"])


def test_changing_to_seven_transactions_late_ends_the_game_at_the_next():
    game = pools(ending="six_pools")
    for number in (1, 2, 3, 4, 5, 6, 1, 2):
        game.transact(number)
    assert game.with_rules(ending="seven_transactions").transact(1).winners == ["Mum"]


@pytest.mark.parametrize(("done", "progress"), [(2, "3 of 7"), (6, "7 of 8"), (8, "9 of 10")])
def test_changing_to_seven_transactions_never_makes_the_open_one_the_last(done, progress):
    game = pools(ending="six_pools")
    for number in range(done):
        game.transact(number % 6 + 1)
    game.stake_all().with_rules(ending="seven_transactions")
    assert game.rules.view(game.state, None).progress() == f"transaction {progress}"
    assert game.play(moves.ThrowToCover(), 3).result is None
    assert (game.transact(4).result is None) is (done == 2)


def test_changing_to_member_short_lets_the_open_transaction_be_played_out():
    game = pools().with_player("Mum", tokens=0).open().with_rules(ending="member_short")
    for _ in range(6):
        game.stake(2).forecast(6)
    assert game.play(moves.ThrowToCover(), 2).result is None
    assert game.open().stake(2).state.ending == "member_short"


@pytest.mark.parametrize(("winner", "name"), [("most_pools", "Mum"), ("most_tokens", "Ellie")])
def test_most_tokens_is_among_the_members(winner, name):
    game = pools(winner=winner).transact(2, stakes=3)
    for _ in range(6):
        game.transact(1, stakes=1)
    assert game.winners == [name]
    assert game.tokens("Grandad") > game.tokens(name)


def test_stake_back_returns_a_right_forecasts_stake():
    game = pools(forecasts="stake_back").transact(2, stakes={"Tom": 3}, forecasts={"Tom": 2})
    assert (game.tokens("Tom"), game.tokens("Ellie")) == (17, 19)


def test_stakes_come_back_in_company_order_as_far_as_the_pool_goes():
    stakes = dict.fromkeys(SEVEN, 1) | {"Mum": 3, "Dad": 2}
    game = pools(forecasts="stake_back", commission=5)
    game.transact(2, stakes=stakes, forecasts={"Mum": 2, "Dad": 2, "Tom": 2})
    assert [game.tokens(name) for name in ("Mum", "Dad", "Tom", "Ellie")] == [17, 16, 16, 16]


def test_share_pool_splits_it_with_the_odd_halves_to_the_winner():
    game = pools(forecasts="share_pool")
    game.transact(2, stakes={"Gran": 3, "Priya": 3}, forecasts={"Mum": 2, "Tom": 2})
    assert [game.tokens(name) - 15 for name in ("Mum", "Tom", "Ellie")] == [2, 2, 4]
    assert (game.player("Ellie").pools, game.player("Mum").pools) == (1, 0)


def test_a_winner_who_forecast_it_has_that_share_too():
    game = pools(forecasts="share_pool").transact(2, forecasts={"Mum": 2, "Ellie": 2})
    assert (game.tokens("Mum"), game.tokens("Ellie")) == (17, 19)
    assert game.state.ledger[-1].prize == 4


def test_a_share_goes_to_repay_a_debt():
    game = pools(forecasts="share_pool").with_player("Mum", tokens=0)
    game.transact(2, forecasts={"Mum": 2})
    assert (game.tokens("Mum"), game.owes("Mum")) == (1, 0)


def test_forecasts_can_be_chosen_only_by_house_rule():
    game = pools().open().stake(2)
    with pytest.raises(IllegalMove, match="the die makes your forecast"):
        game.play(moves.ChooseForecast(4))
    game.with_rules(forecast_by="choice")
    with pytest.raises(IllegalMove, match="numbered 1 to 6"):
        game.play(moves.ChooseForecast(7))
    assert game.play(moves.ChooseForecast(4)).player("Mum").forecast == 4


def test_throw_again_goes_on_until_a_company_in_play_comes_up():
    game = pools(*THREE, empty_places="throw_again")
    assert game.holders == [*THREE, None, None, None, None]
    game.transact(5, 6, 2)
    assert (len(game.state.ledger), game.player("Ellie").pools) == (1, 1)


def test_a_company_that_cannot_come_up_cannot_be_chosen():
    game = pools(*THREE, empty_places="throw_again", forecast_by="choice").open().stake(2)
    with pytest.raises(IllegalMove, match="Nobody holds the Cheery Drovers"):
        game.play(moves.ChooseForecast(5))


def test_with_places_empty_the_commission_is_at_most_half_a_token_a_member():
    game = pools(*THREE, empty_places="throw_again").transact(2, stakes=3)
    assert (game.tokens("Grandad"), game.tokens("Ellie")) == (22, 18)
    assert game.with_rules(commission=1).transact(2).state.ledger[-1].commission == 1


def test_roll_over_leaves_the_whole_pool_for_the_next_transaction():
    game = pools(*THREE, empty_places="roll_over", forecasts="share_pool")
    game.transact(5, forecasts={"Mum": 5})
    assert (game.state.pool, game.tokens("Grandad"), game.tokens("Mum")) == (4, 20, 15)
    assert game.transact(2).tokens("Ellie") == 19


def test_stakes_still_in_the_pool_at_the_end_go_back_to_their_owners():
    game = pools(*THREE, empty_places="roll_over").transact(1)
    for _ in range(6):
        game.transact(5, stakes={"Mum": 1})
    assert (game.tokens("Mum"), game.tokens("Ellie"), game.state.pool) == (17, 15, 0)


def test_taking_turns_everyone_is_the_transactor_once_and_anyone_can_win():
    game, transactors = pools(transactor="takes_turns"), []
    for _ in range(7):
        transactors.append(game.transact(1).holder(0))
    assert tuple(transactors) == SEVEN
    assert game.winners == ["Grandad"]


def test_a_debt_stays_owed_to_the_transactor_who_lent_it():
    game = pools(transactor="takes_turns").with_player("Tom", tokens=0).transact(2)
    game.transact(5)
    assert "Tom repays 1 token to Grandad.\nTom repays 1 token to Mum." in game.commentary


@pytest.mark.parametrize(("commission", "kept"), [(0, 0), (4, 4), (12, 6)])
def test_the_commission_can_be_changed_but_never_exceeds_the_pool(commission, kept):
    game = pools(commission=commission).transact(2, stakes=1)
    assert (game.tokens("Grandad"), game.tokens("Ellie")) == (24 + kept, 22 - kept)


def test_the_presets():
    assert GAME.preset() == GAME.preset("as_written") == GAME.house_rules()
    assert GAME.preset("family").changed() == {
        "stake_by": "choice",
        "empty_places": "shared",
        "commission": 1,
        "forecast_by": "choice",
        "forecasts": "share_pool",
        "winner": "most_tokens",
    }
