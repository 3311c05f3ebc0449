"""Our family game: two dice to choose from, and a keeper who dives."""

import pytest

from compendium.engine import TOKENS, Chance, IllegalMove, Seat
from compendium.engine.simulation import Trial, report
from compendium.kit.tokens import token_colour
from compendium_games.dice_football.board.kits import kit_of
from compendium_games.dice_football.game import GAME
from compendium_games.dice_football.rules.line import PENALTY_SPOT
from compendium_games.dice_football.rules.moves import Choose, Dive, Throw
from compendium_games.dice_football.rules.state import Due
from tests.games.dice_football.moment import DAD, MUM, Moment


def test_with_two_dice_the_one_that_is_chosen_is_played():
    game = Moment(two_dice=True).play(MUM, Throw(), 2, 5)
    assert game.next == (MUM, Due.PASS, 16)
    with pytest.raises(IllegalMove, match="one of the two dice"):
        game.play(MUM, Choose(3))
    assert game.play(MUM, Choose(5)).next == Moment().throw(5).next


def test_a_double_leaves_nothing_to_choose():
    assert Moment(two_dice=True).play(MUM, Throw(), 4, 4).next == Moment().throw(4).next


def at_goal(due):
    return Moment(ball=PENALTY_SPOT[MUM], due=due, keeper_dives=True)


@pytest.mark.parametrize(
    ("due", "way", "scoring"),
    [
        (Due.SHOT, "left", [4, 6]),
        (Due.SHOT, "middle", [2, 6]),
        (Due.SHOT, "right", [2, 4]),
        (Due.PENALTY, "left", [4, 5, 6]),
        (Due.PENALTY, "middle", [1, 2, 5, 6]),
    ],
)
def test_the_keeper_stops_whatever_comes_the_way_that_they_dived(due, way, scoring):
    def scores(face):
        return at_goal(due).play(DAD, Dive(way)).throw(face).view.scores() == (1, 0)

    assert list(filter(scores, range(1, 7))) == scoring


def test_the_shot_waits_for_the_keeper():
    with pytest.raises(IllegalMove, match="Dad’s dive"):
        at_goal(Due.SHOT).throw(2)


def test_the_hint_takes_a_shot_when_there_is_one():
    game = Moment(ball=20, two_dice=True)
    star = next(f for f, ruling in game.view.rulings().items() if ruling.due is Due.SHOT)
    game.play(MUM, Throw(), star, star % 6 + 1)
    assert GAME.adviser(game.view, Chance(1), 1).move == Choose(star)


def test_hard_beats_random_far_more_often_than_not():
    trial = Trial(GAME.description, ("hard", "random"), GAME.preset("family").values, 1)
    wins = report(trial.outcomes(30, 1), 2).wins
    assert wins[0] > 4 * wins[1]


def test_the_sides_are_red_and_blue_whatever_their_tokens():
    for first in TOKENS:
        for second in set(TOKENS) - {first}:
            kits = {kit_of([Seat("A", first), Seat("B", second)], n).name() for n in (0, 1)}
            assert kits == {token_colour("teapot").name(), token_colour("anchor").name()}


@pytest.mark.parametrize("preset", ["family", "quick"])
def test_each_of_our_presets_is_played_to_the_end_and_space_makes_no_choice(player, preset):
    player.sit_down("dice-football", preset=preset)
    made = set()
    while turn := player.match.turn:
        before, offers = player.match.position.moves, player.match.view(None).offers(turn.seat)
        player.press("Space")
        if len(offers) > 1:
            assert player.match.position.moves == before
            made.add(type(offers[0].move))
            player.click(offers[before % len(offers)].label)
    player.wait_for_the_result()
    assert made == {Choose, Dive}
