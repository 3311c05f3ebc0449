"""Each set piece, from the shove that brings it about."""

import pytest

from compendium.engine import IllegalMove
from compendium_games.coin_football.game import GAME
from compendium_games.coin_football.rules.state import Job, Piece
from compendium_games.coin_football.rules.tabletop import BALL
from tests.games.coin_football.moment import DAD, END, MUM, Moment


def test_the_nearer_lag_wins_the_kick_off():
    game = Moment(start="lag").start()
    assert all(END - abs(x) < 25.4 for x, _ in game.state.lie[:2])
    game.shove(0.5).shove(0.55)
    assert "Dad wins the lag" in game.said
    assert (game.state.piece, game.state.contest.starter) == (Piece.KICK_OFF, DAD)


def test_a_tied_lag_is_repeated_and_after_three_ties_they_toss():
    game = Moment(start="lag").start()
    for _ in range(3):
        assert game.state.piece is Piece.LAG
        game.shove(0.5).shove(0.5)
    assert "wins the toss" in game.said


def dads_kick_off():
    return Moment().shove(0.5)


@pytest.mark.parametrize("place", [(50, 200), (-100, 0), (-700, 0), (float("nan"), 0)])
def test_at_a_kick_off_the_opponent_stands_in_front_and_three_inches_off(place):
    game = dads_kick_off()
    assert (game.ball, game.next) == ((0, 0), (MUM, Job.STAND_OFF))
    with pytest.raises(IllegalMove, match="in front of the ball"):
        game.stand(place)
    assert game.stand((-105, 0)).state.lie[MUM] == (-105, 0)


def test_a_kick_off_is_pushed_or_struck_and_earns_a_second_shove():
    assert dads_kick_off().stand().stand().push((-60, 0)).next == (DAD, Job.PLAY)
    assert dads_kick_off().stand().stand().shove(0.25).next == (DAD, Job.PLAY)
    assert dads_kick_off().stand().stand().shove(0.25).shove(0.1).next == (MUM, Job.PLAY)
    assert dads_kick_off().stand().stand().shove(0.01).next == (MUM, Job.PLAY)


def dads_free_kick():
    return Moment((0, 0), (0, 200), dad=(100, 0)).shove(0.3, at=(100, 0))


def test_at_a_free_kick_the_offender_moves_and_then_the_ball_is_pushed_forward():
    game = dads_free_kick()
    assert (game.ball, game.next) == ((0, 200), (MUM, Job.POSITION))
    assert game.shove(0.3, at=(-200, 0)).next == (DAD, Job.PUSH)
    with pytest.raises(IllegalMove, match="Push the ball first"):
        game.shove(0.3)
    with pytest.raises(IllegalMove, match="forward"):
        game.push((50, 200))
    assert game.push((-50, 200)).next == (DAD, Job.PLAY)


def test_a_dead_ball_that_is_disturbed_goes_back():
    game = dads_free_kick().shove(0.6)
    assert (game.ball, game.next) == ((0, 200), (DAD, Job.PUSH))
    assert "the other coins go back" in game.said


def test_a_throw_in_is_taken_from_where_the_ball_went_off():
    game = Moment((70, 50), (70, 200), dad=(300, 0)).shove(0.5)
    assert game.ball == pytest.approx((70, 304.8 - 12.75))
    assert (game.next, game.stay().next) == ((MUM, Job.POSITION), (DAD, Job.PUSH))


def dads_goal_kick(**house):
    return Moment((350, 150), (480, 150), **house).shove(0.5)


def test_a_goal_kick_is_three_inches_out_with_the_kicker_in_the_centre_of_the_goal():
    game = dads_goal_kick()
    assert (game.next, game.ball) == ((MUM, Job.POSITION), pytest.approx((END - 76.2, 0)))
    assert game.stay().state.lie[DAD] == pytest.approx((END - 15.4, 0), abs=0.1)
    assert game.push((400, 0)).shove(0.7).next == (MUM, Job.PLAY)
    assert game.ball[0] < 0


def test_a_goal_kick_over_half_way_is_retaken_once_and_then_is_a_free_kick_on_the_spot():
    game = dads_goal_kick().stay().push((-20, 0))
    assert (game.decision, game.next) == (("too_long", "goal_kick", DAD), (DAD, Job.PUSH_OR_STRIKE))
    game.push((-20, 0))
    assert (game.decision, game.ball) == (("too_long_again", "free_kick", MUM), (0, 0))
    assert game.rules.stats(game.events)["goal_kicks"] == 1


def test_a_corner_is_pushed_towards_the_attacker_who_can_score_with_it():
    game = Moment((350, 150), (480, 150), dad=(550, 176)).shove(0.5)
    assert game.ball == pytest.approx((END - 12.75, 304.8 - 12.75))
    assert game.next == (DAD, Job.STAND_ON_LINE)
    with pytest.raises(IllegalMove, match="in the way"):
        game.stand((END - 15.4, 280))
    assert game.stand((END - 15.4, -200)).next == (MUM, Job.POSITION)
    game.stay().at(lie=((350, 0), *game.state.lie[1:]))
    with pytest.raises(IllegalMove, match="towards your player"):
        game.push((700, 400))
    assert game.push((500, 0)).shove(0.5).score == (1, 0)


def dads_penalty(**house):
    return Moment((-400, 0), (0, 0), dad=(-400, 100), **house).shove(0.3, at=(-400, 100))


def test_a_penalty_is_one_shove_from_two_inches_behind_a_ball_six_inches_out():
    game = dads_penalty().stand((15.4 - END, 45))
    assert game.ball == pytest.approx((152.4 - END, 0))
    assert game.tabletop.gap(game.state.lie, DAD, BALL) == pytest.approx(50.8)
    assert (game.next, game.state.lie[DAD][1]) == ((DAD, Job.PLAY), 0)
    assert game.shove(0.5).score == (0, 1)


def test_at_a_kick_off_the_taker_stands_anywhere_close_behind_the_ball():
    game = dads_kick_off().stand()
    for place in ((200, 0), (-50, 0), (29, 0)):
        with pytest.raises(IllegalMove, match="behind the ball"):
            game.stand(place)
    assert game.stand((50, 40)).state.lie[DAD] == (50, 40)


def test_our_way_the_taker_chooses_at_a_penalty_and_a_goal_kick_but_not_at_a_kick_off():
    game = dads_penalty(set_pieces="ours").stand()
    with pytest.raises(IllegalMove, match="two inches"):
        game.stand((-400, 0))
    with pytest.raises(IllegalMove, match="on your goal line"):
        dads_goal_kick(set_pieces="ours").stay().stand((END, 20))
    assert Moment(set_pieces="ours").shove(0.5).stand().next == (DAD, Job.PUSH_OR_STRIKE)


def test_only_a_match_that_began_in_format_1_keeps_our_set_pieces():
    def upgraded(**more):
        return GAME.upgrades[1]({"position": {"house": {}}, **more})["position"]["house"]

    assert (upgraded(), upgraded(only_rules=True)) == ({"set_pieces": "ours"}, {})


def test_the_commentary_says_why_a_coin_was_put_back():
    game = Moment(mum=(0, 250), ball=(300, 0), dad=(-300, 0)).shove(0.6, at=(0, 400))
    assert "Mum’s coin fell off the table, so is put back where it went off." in game.said


def test_play_goes_on_after_a_penalty_that_does_not_score():
    game = dads_penalty().stand().shove(0.3)
    assert (game.score, game.next, game.state.piece) == ((0, 0), (MUM, Job.PLAY), None)


def test_a_penalty_that_is_due_is_taken_after_time():
    game = dads_penalty(length="timed")
    game.played = 400
    assert "Half time: Mum 0, Dad 1" in game.stand((15.4 - END, 45)).shove(0.5).said


def test_the_prompt_says_whose_set_piece_a_player_is_getting_ready_for():
    moment = Moment(mum=(-400, 200), ball=(-520, 200)).shove(0.5)
    assert moment.view.prompt() == "Mum, choose a place on your goal line for their corner."
    assert moment.stand().view.prompt().endswith("get into position for your corner.")
