"""Bombs, scouts and named hits, and Battleship under a family's own rules and rulings."""

from functools import partial

import pytest
from PySide6.QtTest import QTest

from compendium.engine import Chance, CompendiumError
from compendium.engine.match import Match
from compendium.engine.notices import RuleActed
from compendium.engine.simulation import computer_company
from compendium_games.battleship.game import GAME
from compendium_games.battleship.rules.moves import Bomb, Scout, Shot
from tests.games import overruling
from tests.games.battleship.moment import MISSES, battle
from tests.written import idea, our_rules, ruling

under = partial(idea, GAME.house_rules)
THREE = ("Mum", "Ellie", "Dad")
EXTRA = {"do": "extra_shots", "number": 1}


def cover(game, kind, square):
    seat = game.match.turn.seat
    game.match.play(seat, kind(Shot(1 - seat, game.sea.grid.named(square))))
    return game.said


def acted(game):
    return sum(isinstance(event, RuleActed) for event in game.match.entry.events)


def test_a_bomb_covers_what_is_left_of_its_patch_once_a_game():
    game = battle(**under("One big bomb")).exchange(["A9"], MISSES)
    assert "Mum sinks Ellie’s destroyer!" in cover(game, Bomb, "A9")
    assert (len(game.public.sides[1].called), game.mover) == (6, "Ellie")
    game.fire("Ellie", "J9")
    with pytest.raises(CompendiumError, match="no bomb"):
        cover(game, Bomb, "E5")


def test_a_bombs_misses_are_told_together_and_pegged_apart():
    game = battle(bombs=1)
    cover(game, Bomb, "F2")
    told = [game.match.remark(event).text for event in game.match.entry.events]
    assert told == [
        "Mum drops a bomb!",
        "Mum fires at F1, G1, E2, F2, G2, E3, F3 and G3: no hits.",
        "Mum fires at E1: a hit!",
    ]
    assert len(game.public.sides[1].answers) == 9


def test_a_scout_counts_the_craft_in_a_patch_and_hits_nothing():
    game = battle(**under("Send a scout"))
    assert "a craft is on 6 of the 9 squares" in cover(game, Scout, "B2")
    assert (game.public.scores, game.mover) == ((0, 0), "Ellie")


def test_a_hit_is_named():
    assert "A5: a hit on the cruiser!" in battle(name_hits=True).fire("Mum", "A5")
    game = battle(name_hits=True, shots="4", salvo_report="totals_only")
    assert "3 hits on the carrier (2) and the destroyer!" in game.fire("Mum", "A9 J1 A1 B1")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_computers_search_a_patch_with_craft_and_shun_a_clear_one(level):
    game = battle(**{"scouts.1": 2})
    cover(game, Scout, "F1")
    game.fire("Ellie", "J1")
    cover(game, Scout, "G2")
    game.fire("Ellie", "J2")
    assert {game.advice(level, seed)[0] for seed in range(10)} <= {"E1", "E2"}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_computers_leave_a_named_craft_once_it_is_all_hit(level):
    game = battle(name_hits=True, sinking_report="silent").exchange(["A9", "B9", "E1"], MISSES)
    assert {game.advice(level, seed)[0] for seed in range(10)} <= {"D1", "F1", "E2"}


@pytest.mark.parametrize("level", GAME.levels)
@pytest.mark.parametrize(("rule", "kind"), [("bombs", Bomb), ("scouts", Scout)])
def test_computers_use_bombs_and_scouts(level, rule, kind):
    assert type(GAME.levels[level](battle(**{rule: 1}).match.view(0), Chance(1), 1).move) is kind


def test_every_moment_comes_and_every_idea_acts():
    assert overruling.moments_that_never_come(GAME, EXTRA) == []
    assert overruling.ideas_that_never_act(GAME) == []


def test_a_rule_cannot_tell_which_shot_of_a_total_hit():
    rule = {"when": "hits", "if": [{"test": "square", "is": "A1"}], "then": [EXTRA]}
    for report, times in [("each_shot", 1), ("totals_only", 0)]:
        game = battle(shots="2", salvo_report=report, our_rules=our_rules(rule))
        game.fire("Mum", "A1 J1")
        assert acted(game) == times


@pytest.mark.parametrize(("report", "times"), [("name", 2), ("sunk_only", 1), ("silent", 0)])
def test_a_rule_knows_of_a_sinking_only_what_was_announced(report, times):
    named = {"when": "sinks", "if": [{"test": "craft", "is": "destroyer"}], "then": [EXTRA]}
    rules = our_rules(named, {"when": "loses_craft", "then": [EXTRA]})
    game = battle(shots="2", sinking_report=report, our_rules=rules)
    game.fire("Mum", "A9 B9")
    assert acted(game) == times


def test_extra_shots_last_one_turn():
    game = battle(**under("A sinking ship fires back")).exchange(["A9"], MISSES)
    game.fire("Mum", "B9")
    game.fire("Ellie", "J2 J3 J4")
    assert game.shots_due("Ellie") == 1


def test_another_turn_is_in_the_same_round():
    game = battle(our_rules=our_rules({"when": "hits", "then": [{"do": "take_turn"}]}))
    game.exchange(["J1"], ["A1"])
    assert (game.mover, game.public.round) == ("Ellie", 1)


def test_a_shot_is_given_back_and_a_turn_missed():
    game = battle().exchange(["A1"], ["J1"])
    ruling(game.match, "Mum", do="shot_back")
    assert (game.public.sides[1].called, game.shots_due("Mum")) == (set(), 2)
    ruling(game.match, "Ellie", do="miss_turn")
    assert "Ellie sits this turn out" in game.fire("Mum", "A1 B1")
    ruling(game.match, "Ellie", do="take_turn")
    assert game.mover == "Ellie"


def test_a_rule_that_takes_every_turn_away_comes_to_an_end():
    game = battle(our_rules=our_rules({"when": "starts_turn", "then": [{"do": "miss_turn"}]}))
    assert (game.mover, game.public.round) == ("Ellie", 1)


def test_every_square_can_be_given_away_once():
    game = battle()
    for _ in range(17):
        ruling(game.match, "Ellie", do="give_away")
    seen = [game.sea.grid.name(one.squares[0]) for one in game.public.sides[1].sightings]
    assert sorted(seen) == sorted(game.fleet_of("Ellie"))
    with pytest.raises(CompendiumError, match="nothing left to hide"):
        ruling(game.match, "Ellie", do="give_away")


def test_no_ganging_up():
    game = battle(THREE, **under("No ganging up"))
    game.fire("Mum", "A1", at="Dad")
    with pytest.raises(CompendiumError, match="No ganging up"):
        game.fire("Ellie", "B1", at="Dad")
    for computer in GAME.levels.values():
        assert computer(game.match.view(1), Chance(1), 1).move.shots[0].target == 0


def test_a_bar_gives_way_rather_than_stop_the_game():
    bars = our_rules({"bar": "fire"}, {"bar": "bomb"}, {"bar": "scout"})
    house = GAME.house_rules({"our_rules": bars, "bombs": 1, "scouts": 1})
    match = Match.unsaved(GAME, computer_company(["easy", "medium"]), house, 1)
    while match.turn:
        match.play_computer()
    assert not any(side.bombs or side.scouts for side in match.position.state.public.sides)


def test_a_bomb_by_mouse_and_a_scout_by_keyboard(player):
    battle(bombs=1, scouts=1, name_hits=True).open_in(player)
    player.click("Bomb (1)")
    player.click("Ellie’s B2: not called")
    player.wait_for_a_person()
    assert player.can_see("Ellie’s A1: a hit on the carrier")
    player.tab_to(player.find("Scout (1)"))
    player.press("Return")
    for letter in "h5":
        QTest.keyClick(player.window.windowHandle(), letter)
    player.press("Return")
    player.wait_for_a_person()
    assert player.can_see("Mum’s G4: scouted, and a craft is on none of the 9 squares")


def test_the_table_shows_every_ruling_and_a_choice(player):
    rule = {"when": "fires", "may": True, "then": [{"do": "give_away", "who": "next"}]}
    battle(our_rules=our_rules(rule)).open_in(player)
    move = overruling.computer_moves_for(player, GAME)
    assert overruling.rulings_never_shown(player, GAME, move) == []
