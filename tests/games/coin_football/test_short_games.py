"""First to a few goals, a shoot-out by itself, practice, and the ladder of levels."""

from itertools import pairwise

import pytest

from compendium.engine import Chance
from compendium.engine.contest import Contest, Period
from compendium.engine.match import Match
from compendium.engine.seats import computer_seat
from compendium.testing import company
from compendium_games.coin_football.board.aim import Aim
from compendium_games.coin_football.game import GAME
from compendium_games.coin_football.rules import practice
from compendium_games.coin_football.rules.moves import Shove, Stay
from compendium_games.coin_football.rules.tabletop import FORWARD
from tests.games.coin_football.moment import DAD, END, MUM, Moment


def test_first_to_one_is_won_by_the_first_goal():
    assert Moment(winning_goals=1).shove(0.5).result_text == "Mum wins 1–0."
    assert Moment(winning_goals=2).shove(0.5).state.contest.period is Period.SECOND_HALF


def test_a_shoot_out_by_itself_is_scored_by_its_kicks():
    game = Moment(occasion="shoot_out").start()
    first = game.state.contest.kicker
    for _ in range(3):
        game.stand((FORWARD[first] * (END - 15.4), 100)).shove(0.5)
        game.stand().shove(0.1)
    assert game.result_text.endswith("wins 3–0 on penalties.")
    assert game.rules.result(game.state).scores[first] == game.score[first] == 3


def test_a_shoot_outs_scoreboard_and_report_count_the_kicks(player):
    game = Moment(occasion="shoot_out")
    game.at(contest=Contest(MUM, period=Period.SHOOT_OUT, kicks=(True, False), only_kicks=True))
    player.open(game.saved_in(player.store))
    board = player.table.board
    assert "Mum 1, Dad 0" in board.side.accessibleName()
    assert board.summary().accessibleDescription() == "Mum: Kick 1: scored. Dad: Kick 1: missed"


@pytest.mark.parametrize("coins", ["old_money", "big"])
def test_in_the_shoot_out_a_penalty_can_be_scored_and_can_be_missed(coins):
    scored = set()
    for seed in range(12):
        game = Moment(**GAME.presets["shoot_out"].values, coins=coins).start().stand()
        scored.update(
            game.play(GAME.levels["medium"](game.view, Chance(seed), 1).move).state.contest.kicks
        )
    assert scored == {True, False}


def test_in_practice_a_miss_is_laid_out_again_at_once_and_a_goal_moves_on():
    game = Moment(occasion="practice").start()
    lie = game.state.lie
    assert (game.shove(0.05).state.lie, game.next[0]) == (lie, MUM)
    assert "This is try 2" in game.view.prompt()
    assert (game.shove(0.45).score, game.next[0]) == ((1, 0), DAD)
    assert (game.view.progress(), game.stay().view.progress()) == ("chance 1 of 5", "chance 2 of 5")


def test_practice_ends_with_no_loser_however_badly_it_goes():
    game = Moment(occasion="practice").start()
    for _ in range(2 * len(practice.DRILLS) * practice.MOST_TRIES):
        game.shove(0.01)
    assert game.rules.result(game.state).together is True


@pytest.mark.parametrize("passed", range(1, 2 * len(practice.DRILLS)))
def test_practice_keeps_its_place_when_the_computer_takes_a_seat(passed):
    match = Match.unsaved(GAME, company("Mum", "Dad"), GAME.preset("practice"), 1)
    for _ in range(passed):
        match.play(match.turn.seat, Stay())
    match.change_seat(DAD, computer_seat("easy", match.seats))
    drills = []
    while match.turn:
        drills.append((match.view(None).drill_number, match.turn.seat))
        match.play(match.turn.seat, Stay())
    drill, seat = divmod(passed, 2)
    assert drills == [(drill + 1, seat), *((later, MUM) for later in range(drill + 2, 6))]
    assert match.view(None).drill_number == 5


@pytest.mark.parametrize("number", range(len(practice.DRILLS)))
def test_the_hint_scores_each_of_the_practices_chances(number):
    game = Moment(**GAME.presets["practice"].values).start()
    for _ in range(2 * number):
        game.stay()
    assert game.play(GAME.adviser(game.view, Chance(1), 1).move).score == (1, 0)


def test_a_shot_that_would_not_count_is_warned_of():
    aim = Aim(Moment(mum=(50, 0), ball=(200, 0)).view)
    aim.move = Shove((1.0, 0.0), 0.7)
    assert aim.warning.startswith("No goal! It would not count until the whole ball")


def test_each_rung_of_the_ladder_is_steadier_than_the_last():
    ladder = [GAME.levels[name] for name in GAME.levels if name != "random"]
    assert all(low.aim > high.aim and low.touch > high.touch for low, high in pairwise(ladder))
    assert (len(ladder), GAME.middle_level, GAME.best_level) == (9, "medium", "hard")


def test_once_a_hint_is_lined_up_the_prompt_gives_no_other_advice(player):
    player.open(Moment(mum=(500, 100), ball=(300, 0)).saved_in(player.store))
    usual = player.table.prompt.sentence.text()
    player.click("Hint")
    player.wait_until(lambda: player.can_see("Do that"), "the hint")
    assert usual != player.table.prompt.sentence.text() == "Mum, the hint is lined up for you."
