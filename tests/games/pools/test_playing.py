"""The game as written: the draw, a transaction, running short, and the end."""

import pytest

from compendium.engine import IllegalMove
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company
from compendium.testing import company
from compendium_games.pools.game import GAME
from compendium_games.pools.rules import moves
from compendium_games.pools.rules.company import everyone
from compendium_games.pools.rules.money import figure, tokens
from tests.games.pools.moment import SEVEN, Moment, line_for, pools


def drawn(names, seed, **rules):
    match = Match.unsaved(GAME, company(*names), GAME.house_rules(rules), seed)
    while (state := match.position.state).pack:
        match.play(match.turn.seat, moves.Draw(state.face_down[-1]))
    return state


def test_money_is_shown_as_tokens_and_halves():
    assert [figure(n) for n in (0, 1, 2, 17, -1, -4)] == ["0", "½", "1", "8½", "−½", "−2"]
    assert [tokens(n) for n in (1, 2, 3)] == ["half a token", "1 token", "1½ tokens"]


def test_seven_people_draw_the_seven_cards_and_the_members_pay_to_join():
    state = drawn(SEVEN, seed=1)
    assert sorted(state.places) == list(range(7))
    assert [state.players[holder].tokens for holder in state.places] == [24, *[17] * 6]


def test_any_of_seven_can_be_the_transactor():
    assert {drawn(SEVEN, seed).transactor for seed in range(60)} == set(range(7))


@pytest.mark.parametrize("people", range(2, 7))
def test_with_fewer_the_computer_is_the_transactor_so_that_everyone_can_win(people):
    for seed in range(10):
        state = drawn(SEVEN[:people], seed)
        assert set(range(people)) <= set(state.members)
        assert sum(player.tokens for player in state.players) == 126


def test_a_stand_in_shares_no_name_or_token_with_a_person():
    seats = everyone(company("mr sixpence", "Mum+Mrs Tanner"))
    assert {"Mr Sixpence junior", "Mrs Tanner junior"} <= {seat.name for seat in seats}
    assert len({seat.token for seat in seats}) == 7


def test_a_card_can_be_drawn_only_once():
    game = Moment(SEVEN, GAME.preset()).play(moves.Draw(3))
    with pytest.raises(IllegalMove, match="no card there"):
        game.play(moves.Draw(3))


def test_the_stake_is_read_from_the_thrown_line_of_your_own_coupon():
    game = pools().open().play(moves.ThrowForStake(), 4).forecast(5)
    game.play(moves.ThrowForStake(), 4)
    assert (game.tokens("Mum"), game.tokens("Ellie"), game.state.pool) == (16, 14, 4)
    assert game.player("Mum").forecast == 5


def test_members_play_in_company_order_and_stake_before_they_forecast():
    game = pools().open()
    with pytest.raises(IllegalMove, match="It is Mum’s turn"):
        game.play(moves.ThrowForStake(), 1, by="Ellie")
    with pytest.raises(IllegalMove, match="First make your stake"):
        game.forecast(1)


def test_the_transactor_keeps_three_tokens_and_the_covered_company_takes_the_rest():
    game = pools().transact(2)
    assert [game.tokens(name) for name in ("Grandad", "Mum", "Ellie")] == [30, 15, 21]
    assert (game.player("Ellie").pools, game.state.pool) == (1, 0)


def test_a_right_forecast_is_tallied_and_pays_nothing():
    game = pools().transact(2, forecasts={"Mum": 2})
    assert (game.player("Mum").right_forecasts, game.tokens("Mum")) == (1, 15)


def test_a_pool_that_all_goes_in_commission_still_counts():
    game = pools().transact(2, stakes=1)
    assert (game.player("Ellie").pools, game.tokens("Ellie")) == (1, 16)
    assert "Ellie finds nothing left in the pool, but it still counts." in game.commentary


def test_the_stand_ins_play_on_by_themselves_and_then_wait_for_a_person():
    game = pools("Mum", "Ellie").open().stake(2).forecast(1).stake(2)
    others = [throw for number in range(3, 7) for throw in (line_for(number, 2), 1)]
    game.forecast(1, *others, 4)
    assert game.player(game.holder(4)).tokens == 21
    assert (game.waiting_for, game.state.duty.job, game.state.covered) == ("Mum", "open", 4)


def test_a_person_rather_than_a_computer_opens_each_transaction():
    seats = (*computer_company(["easy"] * 6), *company(*SEVEN)[6:])
    assert GAME.rules(seats, GAME.preset()).turn(pools().state).seat == 6


def test_whoever_opens_the_game_is_told_their_part_in_it():
    full, few = (game.rules.view(game.state, None) for game in (pools(), pools("Mum", "Ellie")))
    assert full.prompt().startswith("Grandad, you are the Transactor")
    assert few.prompt().startswith("Mum, your number is 1.")


def test_a_short_member_borrows_the_difference_and_repays_it_out_of_winnings():
    game = pools().with_player("Mum", tokens=1).transact(2, stakes={"Mum": 3})
    assert (game.tokens("Mum"), game.owes("Mum"), game.state.ledger[0].pool) == (0, 2, 13)
    game.transact(1)
    assert (game.tokens("Mum"), game.owes("Mum")) == (2, 0)


def test_small_winnings_repay_what_they_can():
    game = pools().with_player("Mum", tokens=0).transact(2, stakes=3)
    game.transact(1, stakes=dict.fromkeys(SEVEN, 1) | {"Mum": 2})
    assert (game.tokens("Mum"), game.owes("Mum")) == (0, 4)


@pytest.mark.parametrize("held", [0, 1])
def test_the_transactor_lends_only_what_they_hold(held):
    game = pools().with_player("Mum", tokens=0).with_player("Tom", tokens=58 - held)
    game.open().stake(3)
    assert (game.state.pool, game.owes("Mum"), game.tokens("Grandad")) == (held, held, 0)
    assert ("nothing to stake", "can stake only half a token")[held] in game.commentary


def seven_transactions(game, *winners, **how):
    for number in winners:
        assert game.result is None
        game.transact(number, **how)
    return game


def test_after_seven_transactions_most_pools_wins_and_the_richest_is_named_too():
    game = seven_transactions(pools(), 1, 2, 3, 3, 4, 5, 6)
    assert game.winners == ["Dad"]
    assert game.result.places[0] == 7
    assert game.result.reason == (
        "Dad has the most pools, with 2. Grandad, the Transactor, ends richest with 33 tokens."
    )


def test_six_pools_end_it_sooner():
    assert seven_transactions(pools(), *[4] * 6).winners == ["Gran"]


def test_a_tie_goes_to_the_most_tokens_and_after_that_is_shared():
    level = (1, 1, 2, 2, 3, 4, 5)
    assert seven_transactions(pools(), *level).winners == ["Mum", "Ellie"]
    game = seven_transactions(pools().with_player("Ellie", tokens=18), *level)
    assert game.winners == ["Ellie"]
    assert "takes the tie on tokens" in game.result.reason


def test_the_lead_is_with_whoever_would_win_now():
    def lead(game):
        return game.rules.view(game.state, None).lead()

    game = pools()
    assert lead(game) == ""
    assert lead(game.transact(1)) == "Mum leads"
    assert lead(game.transact(2)) == "2 share the lead"
    assert lead(game.transact(3, stakes=3)) == "Dad leads on tokens"


def test_debts_count_against_tokens():
    game = pools().with_player("Mum", tokens=2).with_player("Ellie", tokens=1)
    seven_transactions(game, 1, 2, 1, 2, 3, 4, 5)
    assert (game.tokens("Mum"), game.tokens("Ellie"), game.owes("Ellie")) == (0, 0, 1)
    assert game.winners == ["Mum"]


def test_a_stand_in_can_win():
    game = pools(*SEVEN[1:6])
    for _ in range(6):
        game.open()
        for _ in range(4):
            game.stake(2).forecast(1)
        game.stake(2).forecast(1, 2, 1, 6)
    assert game.winners == []
    assert [seat.name for seat in game.result.other_winners] == ["Mrs Tanner"]
    assert game.result.reason.startswith("Mrs Tanner has the most pools, with 6.")


def test_the_computer_plays_out_the_place_of_one_who_concedes_and_it_cannot_win():
    game = pools().transact(1).transact(1).open().concede("Mum", 2, 3)
    assert (game.waiting_for, game.state.pool) == ("Ellie", 2)
    with pytest.raises(IllegalMove, match="Mum has left"):
        game.concede("Mum")
    for name in ("Priya", "Tom", "Gran", "Dad", "Ellie"):
        game.concede(name)
    assert game.winners == ["Grandad"]
    assert game.result.places[1] == 7
    assert game.state.pool == 0


def test_conceding_before_the_draw_leaves_the_other_the_winner():
    game = Moment(["Mum", "Ellie"], GAME.preset()).concede("Mum")
    assert (game.winners, game.result.reason) == (["Ellie"], "Only Ellie is left at the table.")


def test_the_stats_count_transactions_commission_and_right_forecasts():
    game = pools().transact(2, forecasts={"Mum": 2, "Tom": 2}).transact(3)
    assert game.rules.stats(game.events) == {
        "transactions": 2,
        "commission": 12,
        "right_forecasts": 2,
    }


def test_the_records_are_the_biggest_pool_most_pools_and_best_forecasting():
    game = pools().transact(2, stakes=3, forecasts={"Tom": 2})
    records = seven_transactions(game, *[4] * 6).result.records
    assert [(record.label, SEVEN[record.seat], record.text) for record in records] == [
        ("Biggest pool", "Ellie", "9 tokens"),
        ("Most pools", "Gran", "6 pools"),
        ("Best forecasting", "Tom", "1 right forecast"),
    ]
