import pytest

from compendium.engine import Result
from compendium.engine.cup import Cup
from compendium.engine.simulation import computer_company
from compendium.shell.screens.table.screen import TableScreen
from compendium.testing import company


def play_the_tie(player):
    while player.match.turn:
        player.wait_for_a_person()
        if player.match.turn:
            player.click("Throw")
    player.wait_until(lambda: player.can_see("Back to the cup"))
    player.click("Back to the cup")


def test_a_cup_of_five_with_fees_byes_and_a_prize_is_closed_half_way_and_carried_on(player, toy):
    player.click("Games night")
    player.click("Cup")
    player.choose("Game", "Toy")
    player.click("Make the draw")
    assert "A cup is for 3 to 64 entrants, not 0." in player.words()
    for name in ("Mum", "Ellie", "Dad"):
        player.type("Name", name)
    player.click("The computer")
    player.click("The computer")
    player.type("Entrance fee", "2")
    player.type("Extra prize money", "5")
    player.type("Target", "6")
    player.click("Make the draw")
    assert player.words().count("has a bye") == 3
    while player.window.current.cup.winner is None:
        if player.window.current.cup.awaits_draw:
            player.relaunch()
            player.click("Play on: Toy Cup")
        player.press("Space")
        if isinstance(player.window.current, TableScreen):
            assert player.match.house.target == 6
            play_the_tie(player)
        player.wait_until(lambda: not player.window.current.main.why_not)
    cup = player.window.current.cup
    assert f"{cup.entrants[cup.winner].name} takes the prize of £15." in player.words()
    assert player.store.matches.count() == 4


def test_a_drawn_tie_is_replayed_and_is_counted_once(player, toy, monkeypatch):
    store = player.store
    player.program.cup(store.cups.start(Cup.drawn("toy", company("A", "B", "C"), {"target": 5}, 1)))
    player.settle()
    with monkeypatch.context() as patch:
        patch.setattr(
            toy.rules, "result", lambda _, s: Result((1, 1), s.scores, 0, "") if s.over else None
        )
        player.click("Play the next tie")
        play_the_tie(player)
    assert "Drawn, so it is replayed." in player.words()
    assert store.cups.open(1).ties[0].replays == 1
    player.click("Play the next tie")
    play_the_tie(player)
    assert "after 1 replay" in player.words()


def test_computers_ties_are_played_out_at_once(player, toy):
    store = player.store
    player.program.cup(
        store.cups.start(Cup.drawn("toy", computer_company(["thrower"] * 16), {}, 1))
    )
    player.settle()
    player.click("Play out the computers")
    player.wait_until(lambda: player.can_see("Draw the next round"))
    assert [save.summary.result is not None for save in store.matches.latest()] == [True] * 8


def test_a_tie_whose_match_is_deleted_can_be_played_again(store, toy):
    cup_id = store.cups.start(Cup.drawn("toy", company("A", "B", "C"), {}, 1))
    first = store.cups.match_for(cup_id, 0)
    assert store.cups.match_for(cup_id, 0) == first
    store.matches.delete(first)
    store.cups.open(cup_id)
    assert store.cups.match_for(cup_id, 0) != first


def test_where_the_score_does_not_tell_the_story_the_reason_does():
    cup = Cup.drawn("toy", company("A", "B", "C"), {}, 1)
    cup = cup.with_result(0, Result((2, 1), (3, 0), 0, "One side has conceded."))
    assert cup.in_words(0).endswith(". One side has conceded.")


@pytest.mark.parametrize(("other", "entered"), [("Eleanor", "Eleanor"), ("Mum", "Ellie")])
def test_a_merged_person_takes_their_new_name_into_a_cup_where_it_is_free(
    store, toy, other, entered
):
    cup = store.cups.start(Cup.drawn("toy", company("Mum", "Dad", "Ellie"), {}, 1))
    store.merge_members(store.family.welcome("Ellie"), store.family.welcome(other))
    assert [seat.name for seat in store.cups.open(cup).entrants] == ["Mum", "Dad", entered]
