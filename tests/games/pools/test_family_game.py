"""Sharing the companies, choosing a stake, and what the result says."""

from collections import Counter

import pytest
from msgspec.structs import replace

from compendium.engine import IllegalMove
from compendium.engine.cup import Cup
from compendium.engine.match import Match
from compendium.testing import company
from compendium_games.pools.game import GAME
from compendium_games.pools.rules import moves
from tests.games.pools.moment import SEVEN, line_for, pools


def played(names, seed, until=lambda state: False, **rules):
    match = Match.unsaved(GAME, company(*names), GAME.house_rules(rules), seed)
    while match.turn and not until(match.position.state):
        match.play(match.turn.seat, match.view(None).offers(match.turn.seat)[0].move)
    return match


@pytest.mark.parametrize(("people", "each"), [(2, 3), (3, 2), (4, 1), (6, 1)])
def test_shared_companies_go_round_evenly_and_only_those_present_can_win(people, each):
    match = played(SEVEN[:people], 1, empty_places="shared")
    state = match.position.state
    assert [len(state.companies(seat)) for seat in range(people)] == [each] * people
    assert all(transaction.winner < people for transaction in state.ledger)
    assert not match.result.other_winners


def test_those_who_share_take_turns_to_make_the_deciding_throw():
    game, throwers = pools("Mum", "Ellie", empty_places="shared"), []
    for _ in range(3):
        throwers.append(game.stake_all().waiting_for)
        game.play(moves.ThrowToCover(), 1)
    assert throwers == ["Mum", "Ellie", "Mum"]


def test_one_of_us_is_the_transactor_however_few_and_each_is_as_likely():
    def transactor(seed):
        match = played(SEVEN[:3], seed, lambda state: not state.pack, transactor="one_of_us")
        return match.position.state.transactor

    drawn = Counter(map(transactor, range(150)))
    assert set(drawn) == {0, 1, 2}
    assert min(drawn.values()) > 35


def chosen(mum, ellie):
    """Mum has the odd companies. She forecasts Ellie's No. 2, and Ellie forecasts No. 3."""
    game = pools("Mum", "Ellie", preset="family", commission=0).open()
    game.play(moves.ChooseStake(line_for(1, mum))).play(moves.ChooseForecast(2))
    return game.play(moves.ChooseStake(line_for(2, ellie))).play(moves.ChooseForecast(3))


def test_the_highest_stake_wins_the_pool_in_full():
    game = chosen(3, 3).play(moves.ThrowToCover(), 1)
    assert (game.tokens("Mum"), game.state.pool) == (17 - 3 + 6, 0)


def test_a_small_stake_wins_part_and_the_rest_rolls_over():
    game = chosen(1, 2).play(moves.ThrowToCover(), 1)
    assert (game.tokens("Mum"), game.state.pool) == (17 - 1 + 1, 2)
    assert "That leaves 1 token in the pool" in game.commentary


def test_a_stake_is_chosen_only_under_the_rule_and_only_from_the_coupon():
    with pytest.raises(IllegalMove, match="the die settles your stake"):
        pools().open().play(moves.ChooseStake(1))
    with pytest.raises(IllegalMove, match="numbered 1 to 6"):
        pools(stake_by="choice").open().play(moves.ChooseStake(7))


def test_the_last_to_forecast_is_shown_exactly_what_it_would_pay(player):
    game = pools("Mum", "Ellie", preset="family", commission=0).open()
    game.play(moves.ChooseStake(line_for(1, 3))).play(moves.ChooseForecast(2))
    game.play(moves.ChooseStake(line_for(2, 3)))
    player.open(game.saved_in(player.store))
    assert player.find("Forecast 3").accessibleName().endswith("you gain about 1½ tokens")
    before = game.tokens("Ellie")
    game.play(moves.ChooseForecast(3)).play(moves.ThrowToCover(), 3)
    assert game.tokens("Ellie") == before + 3


@pytest.mark.parametrize("seed", range(30))
def test_the_result_has_no_gaps_in_its_places_and_claims_no_false_record(seed):
    match = played(("Mum", "Ellie", "Gran"), seed)
    result, ledger = match.result, match.position.state.ledger
    places = [*result.places, *[1] * len(result.other_winners)]
    assert all(place == 1 + sum(other < place for other in places) for place in places)
    assert len(result.other_scores or ()) == len(result.other_winners)
    biggest = [record.value for record in result.records if record.key == "biggest_pool"]
    assert biggest in ([], [max(transaction.pool for transaction in ledger)])


def test_a_cup_tie_that_a_stand_in_won_goes_to_an_entrant_and_says_why():
    results = (played(("A", "B"), seed).result for seed in range(30))
    result = next(r for r in results if not r.winners and len(set(r.places)) == 2)
    cup = Cup.drawn("pools", company("A", "B", "C"), {}, 1).with_result(0, result)
    assert cup.ties[0].winner == cup.ties[0].sides[result.places.index(min(result.places))]
    assert cup.in_words(0).endswith(
        "Only an entrant can win a tie, so it goes to the better placed."
    )


@pytest.mark.parametrize(("preset", "lead"), [("family", 12), ("as_written", 0)])
def test_a_head_start_brings_tokens_where_tokens_win(preset, lead):
    house = GAME.preset(preset).updated({"head_start.2": 2})
    match = Match.unsaved(GAME, company("Mum", "Ellie"), house, 1)
    while (state := match.position.state).pack:
        match.play(match.turn.seat, moves.Draw(state.face_down[0]))
    mum, ellie = state.players[:2]
    assert (ellie.pools, ellie.tokens - mum.tokens) == (2, lead)


def test_a_winner_on_tokens_is_not_also_said_to_be_richest():
    game = pools("Mum", "Ellie", preset="family").with_player("Mum", tokens=30)
    game.state = replace(game.state, ending="seven_transactions")
    assert game.rules.result(game.state).reason == "Mum ends richest, with 15 tokens."


def test_a_head_start_is_no_record():
    game = pools("Mum", "Ellie", preset="family").with_player("Ellie", pools=2, awarded=2)
    game.state = replace(game.state, ending="seven_transactions")
    assert game.rules.result(game.state).records == ()
