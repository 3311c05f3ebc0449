import pytest

from compendium.engine.contest import Contest, Period
from compendium.testing import company


def after(contest, whistles, decider):
    for _ in range(whistles):
        contest = contest.end_period(contest.deadline(3), decider)
    return contest


@pytest.mark.parametrize(
    ("decider", "period", "ending"),
    [
        ("none", Period.SECOND_HALF, "time"),
        ("extra_time", Period.EXTRA_FIRST, None),
        ("penalties", Period.SHOOT_OUT, None),
    ],
)
def test_the_decider_says_what_follows_a_draw(decider, period, ending):
    contest = after(Contest(0), 2, decider)
    assert (contest.period, contest.ending, contest.winner) == (period, ending, None)


def test_a_goal_does_not_end_extra_time_but_wins_it():
    contest = after(Contest(0), 2, "extra_time").with_goal(1)
    assert contest.minute(370, 3) == 7
    assert after(contest, 1, "extra_time").ending is None
    result = after(contest, 2, "extra_time").result(company("Mum", "Dad"))
    assert (result.places, result.reason) == ((2, 1), "Dad wins 1–0 after extra time.")
    assert [(r.label, r.seat, r.text) for r in result.records] == [
        ("Biggest win", 1, "1–0"),
        ("Most goals", 1, "1 goal"),
    ]


@pytest.mark.parametrize(
    ("before", "minutes", "left"),
    [(5, 5, 60), (5, 10, 360), (5, 2, 60), (45, 2, 120), (None, 2, 120)],
    ids=["same", "longer", "shorter", "much shorter", "untimed"],
)
def test_a_change_of_minutes_four_minutes_into_a_half(before, minutes, left):
    contest = Contest(0, period=Period.SECOND_HALF, began=1000).retimed(1240, before, minutes)
    assert contest.deadline(minutes) == 1240 + left


def test_a_change_of_minutes_in_extra_time_goes_by_its_own_length():
    contest = Contest(0, period=Period.EXTRA_FIRST).retimed(150, 9, 3)
    assert contest.deadline(3) == 180


def test_the_starter_kicks_first_in_a_shoot_out():
    contest = after(Contest(1), 2, "penalties")
    assert contest.kicker == 1
    contest = contest.with_kick(True).with_kick(False)
    assert (contest.kicks_of(1), contest.kicks_of(0), contest.kicker) == ((True,), (False,), 1)


def test_two_sides_that_never_miss_do_not_go_on_for_ever():
    contest = Contest(starter=0, period=Period.SHOOT_OUT)
    for _ in range(60):
        assert contest.ending is None
        contest = contest.with_kick(True)
    result = contest.result(company("Mum", "Dad"))
    assert result.winners == [0, 1]
    assert result.reason == "A 0–0 draw, which 30 penalties each could not settle."


def test_a_shoot_out_by_itself_is_scored_in_kicks_even_when_drawn():
    contest = Contest(0, period=Period.SHOOT_OUT, only_kicks=True)
    while not contest.ending:
        contest = contest.with_kick(True)
    result = contest.result(company("Mum", "Dad"))
    assert result.scores == (30, 30)
    assert result.reason.startswith("A 30–30 draw")
