"""Each row of the laws, from a laid-out position."""

import math

import pytest

from compendium.engine import IllegalMove
from compendium_games.coin_football.rules.moves import Shove
from compendium_games.coin_football.rules.state import Job, Piece, Task
from tests.games.coin_football.moment import DAD, END, MUM, Moment


def test_a_fair_shot_scores_and_the_other_side_kicks_off():
    game = Moment().shove(0.5)
    assert (game.score, game.decision) == ((1, 0), ("goal", "kick_off", DAD))


def test_a_push_shot_that_goes_in_is_a_goal_kick():
    game = Moment(mum=(430, 0)).shove(0.4)
    assert (game.score, game.decision) == ((0, 0), ("pushed_in", "goal_kick", DAD))
    assert "the comb was still on Mum’s coin" in game.said


def test_any_other_push_shot_is_a_free_kick_and_touch_beats_force():
    assert Moment((-50, 0), (0, 0)).shove(0.3).decision == ("push_shot", "free_kick", DAD)
    assert Moment((-50, 0), (0, 0)).shove(0.2).decision is None


def test_a_player_too_near_the_ball_must_play_away():
    game = Moment((-30, 0), (0, 0))
    assert "must play away" in game.view.prompt()
    with pytest.raises(IllegalMove, match="so near the ball"):
        game.shove(0)
    assert game.shove(0.1, at=(-100, 0)).next == (DAD, Job.PLAY)


def test_following_the_ball_into_the_goal_is_a_goal_kick():
    game = Moment((450, 0), (570, 0)).shove(0.9)
    assert (game.score, game.decision) == ((0, 0), ("followed_in", "goal_kick", DAD))


def test_hitting_the_other_player_is_a_foul():
    game = Moment((0, 0), (0, 200), dad=(100, 0)).shove(0.3, at=(100, 0))
    assert game.decision == ("foul", "free_kick", DAD)
    assert game.rules.stats(game.events)["fouls"] == 1


def test_rebounding_from_the_ball_into_the_other_player_is_no_foul():
    game = Moment((-150, 0), (0, 24), dad=(60, -20)).shove(0.4, at=(0, 0))
    assert game.state.lie[DAD] != (60, -20)
    assert game.decision is None


def test_rebounding_from_a_post_into_the_other_player_is_a_foul():
    game = Moment((560, 58.8), (0, 0), dad=(500, 58.8)).shove(0.4, at=(END, 58.8))
    assert game.decision == ("foul_off_post", "free_kick", DAD)


@pytest.mark.parametrize(
    ("x", "zone", "piece"),
    [(-400, "quarter", "penalty"), (-200, "quarter", "free_kick"), (-200, "half", "penalty")],
)
def test_a_foul_in_ones_own_danger_zone_is_a_penalty(x, zone, piece):
    game = Moment((x, 0), (0, 0), dad=(x, 100), danger_zone=zone).shove(0.3, at=(x, 100))
    assert game.decision == ("foul", piece, DAD)


def test_a_ball_sent_wide_is_a_goal_kick_but_off_the_defender_a_corner():
    assert Moment((350, 150), (480, 150)).shove(0.5).decision == ("wide", "goal_kick", DAD)
    deflected = Moment((350, 150), (480, 150), dad=(550, 176)).shove(0.5)
    assert deflected.decision == ("wide", "corner", MUM)


def test_a_ball_over_the_side_goes_against_whoever_touched_it_last():
    assert Moment((0, 50), (0, 200), dad=(300, 0)).shove(0.5).decision == ("touch", "throw_in", DAD)
    assert Moment((0, 50), (0, 200), dad=(26, 260)).shove(0.5).decision == (
        "touch",
        "throw_in",
        MUM,
    )


def test_an_own_goal_stands_from_anywhere_unless_a_law_was_broken():
    assert Moment((100, 0), (-50, 0)).shove(0.8).score == (0, 1)
    pushed = Moment((-430, 0), (-480, 0)).shove(0.4)
    assert (pushed.score, pushed.decision) == ((0, 0), ("push_shot", "free_kick", DAD))


def test_a_shot_needs_the_whole_ball_in_the_danger_zone():
    assert Moment((200, 0), (318, 0)).shove(0.6).score == (1, 0)
    assert Moment((200, 0), (317, 0)).shove(0.6).decision == ("too_far_out", "goal_kick", DAD)
    assert Moment((200, 0), (317, 0), danger_zone="half").shove(0.6).score == (1, 0)


def test_a_shot_needs_the_player_wholly_in_that_half():
    assert Moment((16, 0)).shove(0.7).score == (1, 0)
    assert Moment((15, 0)).shove(0.7).decision == ("player_too_deep", "goal_kick", DAD)


@pytest.mark.parametrize("piece", [Piece.KICK_OFF, Piece.FREE_KICK, Piece.THROW_IN])
def test_the_first_push_cannot_score_but_the_second_shove_may(piece):
    def awarded():
        return Moment().at(piece=piece, tasks=(Task(MUM, Job.PUSH), Task(MUM, Job.PLAY)))

    assert awarded().push((700, 0)).decision == ("direct", "goal_kick", DAD)
    assert awarded().push((500, 0)).shove(0.5).score == (1, 0)


@pytest.mark.parametrize(("x", "attacker"), [(100, MUM), (-100, DAD)])
def test_six_misses_running_is_a_free_kick_to_the_side_attacking_that_half(x, attacker):
    game = Moment(ball=(x, 0))
    for _ in range(5):
        assert game.shove(0).decision is None
    assert game.shove(0).decision == ("stalling", "free_kick", attacker)


def test_touching_the_ball_starts_the_count_of_misses_again():
    assert Moment().at(misses=5).shove(0.27).state.misses == 0


def test_the_first_offence_decides_and_outranks_a_goal():
    foul_then_goal = Moment((330, 0), (520, 0), dad=(440, 0)).shove(0.6)
    assert (foul_then_goal.score, foul_then_goal.decision) == ((0, 0), ("foul", "free_kick", DAD))
    pushed_out = Moment((0, 200), (0, 250), dad=(300, 0)).shove(0.6)
    assert pushed_out.decision == ("push_shot", "free_kick", DAD)


def test_a_player_that_goes_off_is_put_back_there_wholly_on_the_table():
    game = Moment((100, 200)).shove(0.6, at=(100, 400))
    assert game.state.lie[MUM] == pytest.approx((100, 304.8 - 15.4))
    crowded = Moment((100, 303), dad=(120, 275)).shove(0.2, at=(100, 400))
    assert crowded.state.lie[DAD] == (120, 275)
    assert crowded.state.lie[MUM][1] <= 304.8 - 15.4


@pytest.mark.parametrize(
    "shove",
    [
        Shove((0, 0), 0.5),
        Shove((math.nan, 1), 0.5),
        Shove((1e300, 1), 0.5),
        Shove((1, 0), 1.1),
        Shove((1, 0), math.nan),
        Shove((1, 0), 0.5, ball=True),
    ],
)
def test_an_impossible_shove_is_refused(shove):
    with pytest.raises(IllegalMove):
        Moment().play(shove)
