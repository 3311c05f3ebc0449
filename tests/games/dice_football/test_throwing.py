"""Each row of the rules, from a laid-out position."""

import pytest

from compendium.engine import Chance, IllegalMove
from compendium_games.dice_football.game import GAME
from compendium_games.dice_football.rules import stats
from compendium_games.dice_football.rules.line import LINE
from compendium_games.dice_football.rules.moves import Throw
from compendium_games.dice_football.rules.state import Due
from tests.games.dice_football.moment import DAD, MUM, Moment


def test_each_side_has_eleven_players_with_three_stars_and_the_same_line_to_play_along():
    kinds = [circle.kind for circle in LINE if circle.side == MUM]
    assert (kinds.count("player"), kinds.count("star")) == (8, 3)
    for ours, theirs in zip(LINE, reversed(LINE), strict=True):
        assert (ours.kind, ours.label, ours.x) == (theirs.kind, theirs.label, -theirs.x)
        assert {ours.side, theirs.side} in ({None}, {MUM, DAD})


@pytest.mark.parametrize(
    ("ball", "face", "then"),
    [
        pytest.param(16, 3, (MUM, Due.PASS, 19), id="own player"),
        pytest.param(16, 2, (DAD, Due.PASS, 18), id="their player"),
        pytest.param(6, 1, (DAD, Due.PASS, 7), id="their star is no shot"),
        pytest.param(24, 1, (MUM, Due.SHOT, 25), id="own star"),
        pytest.param(16, 1, (MUM, Due.BOUNCE_UP, 17), id="bounce-up"),
        pytest.param(16, 4, (DAD, Due.THROW_IN, 20), id="throw-in"),
        pytest.param(21, 2, (DAD, Due.FREE_KICK, 18), id="free kick"),
        pytest.param(30, 1, (DAD, Due.FREE_KICK, 18), id="offside"),
        pytest.param(30, 3, (MUM, Due.PENALTY, 33), id="penalty"),
        pytest.param(0, 1, (MUM, Due.PASS, 1), id="PEN when defending"),
        pytest.param(0, 3, (MUM, Due.PASS, 3), id="OFF when defending"),
        pytest.param(30, 4, (DAD, Due.PASS, 34), id="the goalkeeper"),
        pytest.param(30, 5, (DAD, Due.GOAL_KICK, 18), id="past the end"),
    ],
)
def test_where_the_ball_stops_decides_what_happens_at_either_end(ball, face, then):
    assert Moment(MUM, ball).throw(face).next == then
    seat, due, stop = then
    assert Moment(DAD, 34 - ball).throw(face).next == (1 - seat, due, 34 - stop)


@pytest.mark.parametrize(
    ("face", "due", "words"),
    [
        (1, Due.REBOUND, "Headed out"),
        (2, Due.KICK_OFF, "Mum’s outside left"),
        (3, Due.REBOUND, "top of the bar"),
        (4, Due.REBOUND, "hit the post"),
        (5, Due.GOAL_KICK, "wide"),
    ],
)
def test_a_shot_counts_from_the_first_circle_of_the_goal_area(face, due, words):
    game = Moment(MUM, 25, Due.SHOT).throw(face)
    assert game.next[:2] == (DAD, due)
    assert game.view.scores() == (int(face == 2), 0)
    assert words in game.said


def test_a_six_is_thrown_again_and_is_not_counted_as_a_shot():
    game = Moment(MUM, 25, Due.SHOT).throw(6)
    assert game.next == (MUM, Due.SHOT, 25)
    assert game.rules.stats(game.throw(2).events)["shots"] == 1


def test_a_six_goes_wide_under_the_house_rule():
    game = Moment(MUM, 25, Due.SHOT, six_in_goal_area="wide").throw(6)
    assert game.next == (DAD, Due.GOAL_KICK, 18)


@pytest.mark.parametrize("shot", [1, 3, 4])
def test_a_rebounds_first_count_is_the_end_circle_of_the_line(shot):
    assert Moment(MUM, 25, Due.SHOT).throw(shot, 1).next == (DAD, Due.PASS, 34)
    assert Moment(DAD, 9, Due.SHOT).throw(shot, 3).next == (MUM, Due.PASS, 2)


def test_anything_but_a_three_scores_a_penalty():
    games = [Moment(MUM, 33, Due.PENALTY).throw(face) for face in range(1, 7)]
    assert [game.view.scores()[MUM] for game in games] == [1, 1, 0, 1, 1, 1]
    assert games[2].next[:2] == (DAD, Due.REBOUND)


@pytest.mark.parametrize(("face", "ball"), [(1, 19), (3, 19), (5, 19), (2, 18), (4, 18), (6, 18)])
def test_a_throw_in_goes_one_circle_if_odd_and_two_if_even(face, ball):
    assert Moment(DAD, 20, Due.THROW_IN).throw(face).state.ball == ball


def test_the_higher_throw_wins_a_bounce_up_and_each_pair_counts_as_one_throw():
    game = Moment(MUM, 17, Due.BOUNCE_UP).throw(4)
    assert game.view.prompt() == "Dad, beat a four for the ball."
    assert game.throw(4).next == (MUM, Due.BOUNCE_UP, 17)
    assert game.throw(2, 5).next == (DAD, Due.PASS, 17)
    assert game.state.throws == 2
    assert Moment(MUM, 17, Due.BOUNCE_UP).throw(5, 2).next == (MUM, Due.PASS, 17)


def test_those_who_share_a_side_throw_in_rotation():
    game, throwers = Moment(ball=0, names=("Mum+Ellie+Gran", "Dad")), []
    for face in (1, 1, 1, 3):
        throwers.append(game.view.thrower)
        game.throw(face)
    assert throwers == ["Mum", "Ellie", "Gran", "Mum"]


def test_nobody_throws_out_of_turn():
    with pytest.raises(IllegalMove, match="It is Mum’s throw"):
        Moment().play(DAD, Throw(), 1)


def test_the_scorer_is_the_forward_whose_star_it_was():
    game = Moment(MUM, 27, Due.SHOT).throw(2)
    game.played = 130
    game.at(seat=MUM, due=Due.SHOT, ball=27).throw(2)
    game.at(seat=MUM, due=Due.PENALTY, ball=33).throw(1)
    assert stats.scorers(game.events, MUM) == ["Inside right (1, 3 min)", "Penalty (3 min)"]


def test_a_hint_says_what_to_hope_for():
    hint = GAME.adviser(Moment(MUM, 24).view, Chance(1), 1)
    assert hint.reason == "It is all luck, but a one, three or six earns a shot."


def test_the_prompt_names_the_throws_that_earn_a_shot():
    assert Moment(MUM, 24).view.prompt() == "Mum, throw a 1, 3 or 6 for a shot!"
    assert Moment(MUM, 6).view.prompt() == "Mum, you have the ball."


@pytest.mark.parametrize(
    ("moment", "throws", "shots"),
    [
        (Moment(MUM, 30), {31: "1", 32: "2", 33: "3", 34: "4"}, [33]),
        (Moment(DAD, 5, Due.THROW_IN), {4: "odd", 3: "even"}, [4]),
        (Moment(MUM, -3, Due.REBOUND), {n: str(n + 1) for n in range(6)}, []),
        (Moment(MUM, 25, Due.SHOT), {}, []),
        (Moment(MUM, 17, Due.BOUNCE_UP), {}, []),
    ],
)
def test_each_circle_within_reach_is_marked_with_its_throw(moment, throws, shots):
    landings = moment.view.landings()
    assert {circle: landing.throw for circle, landing in landings.items()} == throws
    assert [circle for circle, landing in landings.items() if landing.earns_a_shot] == shots


def test_without_a_clock_a_scorer_has_a_count_of_goals():
    game = Moment(MUM, 27, Due.SHOT, clock="throws").throw(2)
    assert stats.scorers(game.events, MUM) == ["Inside right (1 goal)"]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"ball": 36}, "rests in a goal area"),
        ({"to_beat": 3}, "no bounce-up"),
        ({"due": Due.SHOT, "ball": 9}, "not its own"),
    ],
)
def test_the_audit_finds_a_position_that_could_not_come_about(changes, complaint):
    game = Moment().at(**changes)
    with pytest.raises(ValueError, match=complaint):
        game.rules.check(game.state)
