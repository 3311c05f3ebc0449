"""The Pools under a family's own rules and rulings. Every sum is in half tokens."""

from functools import partial

import pytest

from compendium.engine import CompendiumError
from compendium_games.pools.game import GAME
from compendium_games.pools.rules import moves
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.payout import stakes_of
from tests.games import overruling
from tests.games.pools.moment import pools
from tests.written import idea, our_rules

under = partial(idea, GAME.house_rules)
overrule = partial(overruling.overrule, GAME)


def test_every_moment_comes_and_every_idea_acts():
    pool = {"do": "award_pool", "pools": 1}
    assert overruling.moments_that_never_come(GAME, pool, ending="six_pools") == []
    assert overruling.ideas_that_never_act(GAME) == []


def test_a_rule_acts_on_the_last_transaction_before_the_game_ends():
    usual, paid = pools(), pools(**under("The Transactor pays for a right forecast"))
    for game in (usual, paid):
        overrule(game, do="length", transactions=1).transact(3, forecasts={"Mum": 3})
        assert game.winners == ["Dad"]
    assert paid.tokens("Mum") == usual.tokens("Mum") + 4


def test_a_changed_stake_is_on_the_coupon_and_holds_for_stand_ins():
    game = pools("Mum", "Ellie", our_rules=our_rules({"amount": "stake", "exactly": 5}))
    assert set(stakes_of(game.state, game.rules.house, 6).values()) == {5}
    game.open().play(moves.ThrowForStake(), 1).forecast(1).play(moves.ThrowForStake(), 1)
    game.forecast(1, *[1] * 9)
    assert game.state.ledger[0].pool == 30


def test_a_changed_commission():
    game = pools(our_rules=our_rules({"amount": "commission", "times": 0.5})).transact(1)
    assert game.state.ledger[0].commission == 3


def test_no_backing_yourself():
    game = pools(**under("No backing yourself")).open().stake(2)
    with pytest.raises(CompendiumError, match="No backing yourself"):
        game.play(moves.ChooseForecast(1))
    chosen = {game.advice(level, seed).move for level in GAME.levels for seed in range(40)}
    assert chosen >= {moves.ChooseForecast(n) for n in COUPONS if n != 1}
    assert moves.ChooseForecast(1) not in chosen


def test_tokens_are_moved_but_never_made():
    game = overrule(pools(), "Mum", do="give", sum=4, to={"person": "Dad"})
    overrule(overrule(game, "Dad", do="pay", sum=1, place=2), "Ellie", do="pay_pool", sum=3)
    assert [game.tokens(name) for name in ("Mum", "Dad", "Ellie")] == [13, 20, 15]
    with pytest.raises(CompendiumError, match="Mum has 6½ tokens to spare"):
        overrule(game, "Mum", do="pay", sum=14, place=0)


def test_the_turn_is_given_early_or_again():
    game = overrule(pools().open(), "Gran", do="take_turn")
    assert game.waiting_for == "Gran"
    assert game.stake(2).forecast(1).waiting_for == "Mum"
    overrule(game, "Gran", do="take_turn")
    assert (game.waiting_for, game.tokens("Gran"), game.state.pool) == ("Gran", 17, 0)


def test_a_game_is_copied_in_from_the_floor():
    game = overrule(pools(), "Mum", do="take_over", number=3)
    assert game.holders[1:4] == ["Dad", "Ellie", "Mum"]
    overrule(overrule(game, "Dad", do="award_pool", pools=2), "Dad", do="lose_pool", pools=1)
    assert game.player("Dad").pools == 1
    assert overrule(game, "Mum", do="award_pool", pools=6).winners == ["Mum"]


def test_the_guide_gives_the_true_number_of_rounds(player):
    game = pools(ending="six_pools")
    for number in (1, 2, 3, 4, 5, 6, 1, 2):
        game.transact(number)
    player.open(game.with_rules(ending="seven_transactions").saved_in(player.store))
    assert "after 9 rounds" in player.table.board.side.guide.accessibleDescription()


def test_the_table_shows_every_ruling_and_a_choice_that_holds_up_the_stand_ins(player):
    fine = {"when": "forecasts", "may": True, "then": [{"do": "pay_pool", "sum": 1}]}
    player.sit_down("pools", our_rules=our_rules(fine, {"amount": "stake", "times": 4}))
    move = overruling.computer_moves_for(player, GAME)
    assert overruling.rulings_never_shown(player, GAME, move) == []


def test_a_computer_throws_when_only_empty_companies_can_be_chosen():
    game = pools("Mum", "Ellie", empty_places="roll_over", **under("No backing yourself"))
    assert (
        game.open().play(moves.ThrowForStake(), 1).advice("hard").move == moves.ThrowForForecast()
    )
