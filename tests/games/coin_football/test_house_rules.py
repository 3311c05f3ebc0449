"""The house rules that the laws and the physics do not cover, and how a match ends."""

import pytest

from compendium.engine import Concede, IllegalMove, TimeUp
from compendium.engine.contest import Contest, Period
from compendium_games.coin_football.rules.moves import MOVES, Review
from compendium_games.coin_football.rules.state import Job
from tests.games.coin_football.moment import DAD, END, MUM, Moment


def test_half_time_comes_when_a_side_reaches_three_and_five_wins():
    game = Moment().at(contest=Contest(MUM, (2, 1))).shove(0.5)
    assert "Half time: Mum 3, Dad 1. The sides change ends, and Dad kicks off." in game.said
    game = Moment().at(contest=Contest(MUM, (2, 3), Period.SECOND_HALF)).shove(0.5)
    assert "Half time" not in game.said
    game = Moment().at(contest=Contest(MUM, (4, 3), Period.SECOND_HALF)).shove(0.5)
    assert game.rules.result(game.state).reason == "Mum wins 5–3."


def test_a_timed_match_goes_by_the_clock_and_not_the_score():
    game = Moment(length="timed", minutes_each_way=2).at(contest=Contest(MUM, (4, 0))).shove(0.5)
    assert (game.score, game.rules.turn(game.state).deadline) == ((5, 0), 120)


def test_a_drawn_match_can_go_to_a_shoot_out():
    game = Moment(length="timed", decider="penalties")
    for game.played in (300, 600):
        game.play(TimeUp())
    for _ in range(3):
        game.stand((END - 15.4, 100)).shove(0.5)
        game.stand().shove(0.1)
    assert game.rules.result(game.state).reason == "Mum wins 3–0 on penalties, after a 0–0 draw."
    assert game.rules.stats(game.events)["goals"] == 0


def test_either_side_can_concede_at_any_time():
    game = Moment(start="lag").start().play(Concede(), DAD)
    assert game.rules.result(game.state).winners == [MUM]


def test_the_size_of_the_table_and_the_goals_changes_where_the_ball_goes():
    assert Moment(table_length=72).shove(0.4).score == (0, 0)
    assert Moment().shove(0.4).score == (1, 0)
    assert Moment((0, 0), (0, 150), (300, 0)).shove(0.32).decision is None
    assert Moment((0, 0), (0, 150), (300, 0), table_width=18).shove(0.32).decision[0] == "touch"
    assert Moment((350, 85), (480, 85)).shove(0.5).score == (0, 0)
    assert Moment((350, 85), (480, 85), goal_width=8).shove(0.5).score == (1, 0)


def test_whoevers_part_of_the_table_the_coin_lies_in_shoves_it():
    def shover(at, **house):
        return Moment(at, names=("Mum+Ellie", "Dad+Gran"), **house).view.person

    assert [shover((-1, 90)), shover((1, -90))] == ["Mum", "Ellie"]
    sideways = {"team_split.1": "left_right"}
    assert [shover((-1, 90), **sideways), shover((1, -90), **sideways)] == ["Ellie", "Mum"]
    assert shover((-1, 90), **{"team_split.2": "left_right"}) == "Mum"


def pushed_in():
    return Moment(mum=(430, 0), referee="Gran").shove(0.4)


def test_a_decision_waits_for_the_named_referee():
    game = pushed_in()
    assert game.view.prompt() == "Gran, as referee: does that decision stand?"
    with pytest.raises(IllegalMove, match="Gran"):
        game.shove(0.3)
    assert game.play(Review("stands")).next == (MUM, Job.POSITION)
    with pytest.raises(IllegalMove):
        Moment().play(Review("play_on"))


def test_the_referee_can_have_a_shove_taken_again():
    game = pushed_in().play(Review("take_again"))
    assert game.state == Moment(mum=(430, 0)).state
    assert game.rules.stats(game.events)["goal_kicks"] == 0


def test_playing_on_overlooks_the_offence_so_whatever_else_happened_counts():
    assert pushed_in().play(Review("play_on")).score == (1, 0)
    game = Moment((-50, 0), (0, 0), referee="Gran").shove(0.3).play(Review("play_on"))
    assert game.next == (DAD, Job.PLAY)
    assert "Gran overrules that: play on." in game.said


@pytest.mark.parametrize(("length", "deadline"), [("first_to_five", 360), ("timed", 300)])
def test_two_minutes_each_way_chosen_after_four_do_not_end_the_half(length, deadline):
    game = Moment(length=length)
    game.played = 240
    game.with_rules(length="timed", minutes_each_way=2)
    assert game.rules.turn(game.state).deadline == deadline


@pytest.mark.parametrize(("goals", "then"), [((3, 0), "second half"), ((6, 2), "full time")])
def test_after_a_switch_to_first_to_five_it_takes_another_goal(goals, then):
    def switched():
        game = Moment(length="timed").at(contest=Contest(MUM, goals))
        return game.with_rules(length="first_to_five")

    assert switched().shove(0.05).view.progress() == "first half"
    assert switched().shove(0.5).view.progress() == then


def test_and_a_goal_for_the_side_that_trails_does_not_end_the_match():
    game = Moment(length="timed").at(contest=Contest(MUM, (1, 6), Period.SECOND_HALF))
    game.with_rules(length="first_to_five").shove(0.5)
    assert (game.score, game.view.progress()) == ((2, 6), "second half")


def test_only_the_referees_word_is_kept_from_a_stray_tap():
    assert [move for move in MOVES if move.costly] == [Review]
