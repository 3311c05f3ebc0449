"""Dealing, suggesting, showing, accusing and giving up."""

import pytest

from compendium.engine import Chance, CompendiumError, Concede, IllegalMove
from compendium_games.cluedo.game import GAME
from compendium_games.cluedo.rules.moves import Accuse, EndTurn, Show, Star, Suggest
from tests.games.cluedo.moment import FILE_CARDS, HANDS, cluedo, square

WRONG = Accuse(("white", "rope", "study"))


def test_the_deal_is_uneven_if_need_be_and_the_weapons_lie_apart():
    game = cluedo("Mum", "Ellie", "Dad", "Gran")
    game.rules.check(game.state)
    assert game.public.held == (5, 5, 4, 4)
    assert len(set(game.public.weapons.values())) == len(set(game.public.pawns.values())) == 6


def test_seven_can_play_only_the_game_of_1944():
    assert GAME.preset("murder_1944").allows(8)
    with pytest.raises(CompendiumError, match="2 to 6 players, not 7"):
        GAME.preset().check(7)


def test_the_suspect_and_weapon_are_brought_in_and_the_first_holder_shows_one_card():
    game = cluedo().suggest("Mum", "green", "spanner", "kitchen")
    assert game.public.pawns["green"] == game.public.weapons["spanner"] == "kitchen"
    assert game.heard().endswith("Ellie cannot help. Dad can help. Dad shows Mum a card.")
    assert game.heard("Mum").endswith("Dad shows Reverend Green to Mum.")


def test_a_shown_card_is_seen_by_two_players_only():
    game = cluedo().suggest("Mum", "green", "spanner", "kitchen")
    assert [game.view(name).shown for name in ("Mum", "Dad", "Ellie", None)] == [
        *[("green",)] * 2,
        *[(None,)] * 2,
    ]
    assert [e.seen_by for e in game.events if getattr(e, "card", None)] == [(2,), (0,)]


def test_you_can_suggest_only_the_room_that_you_are_in_and_only_once():
    game = cluedo().entering("Mum", "hall")
    with pytest.raises(IllegalMove, match="room that you are in"):
        game.play("Mum", Suggest(FILE_CARDS))
    with pytest.raises(IllegalMove, match="a suspect, a weapon and a room"):
        game.play("Mum", Suggest(("rope", "plum", "hall")))
    game.play("Mum", Suggest(("scarlett", "candlestick", "hall")))
    with pytest.raises(IllegalMove, match="All that is left"):
        game.play("Mum", Suggest(("plum", "rope", "hall")))


def test_the_program_shows_a_starred_card_or_else_one_already_shown():
    game = cluedo().suggest("Mum", "plum", "spanner", "kitchen")
    game.suggest("Mum", "green", "spanner", "lounge")
    game.play("Dad", Star("lounge")).suggest("Mum", "green", "spanner", "lounge")
    game.play("Dad", Star("lounge")).suggest("Ellie", "green", "rope", "lounge")
    assert game.state.shown == ("spanner", "spanner", "lounge", "lounge")
    with pytest.raises(IllegalMove, match="your own"):
        game.play("Dad", Star("rope"))


def test_only_its_owner_knows_of_a_star():
    game = cluedo()
    before = [game.view(name) for name in ("Mum", "Ellie", None)]
    starred = game.play("Dad", Star("lounge")).events[-1]
    assert [seat for seat in (0, 1, 2, None) if starred.is_seen_by(seat)] == [2]
    assert [game.view(name) for name in ("Mum", "Ellie", None)] == before


def test_showing_a_card_and_accusing_are_never_done_by_the_space_bar():
    assert [move for move in GAME.moves if move.costly] == [Show, Accuse]


def test_a_right_accusation_wins_even_straight_after_suggesting():
    game = cluedo().suggest("Mum", *FILE_CARDS).play("Mum", Accuse(FILE_CARDS))
    assert game.result.places == (1, 2, 2)
    assert [(one.key, one.value) for one in game.result.records] == [
        ("fewest_suggestions_to_solve_a_case", 1)
    ]
    assert (game.view().file, game.view().hands) == (FILE_CARDS, HANDS)
    assert game.rules.stats(game.events) == {"turns": 1, "suggestions": 1, "wrong_accusations": 0}


def test_a_wrong_accuser_leaves_the_doorway_keeps_the_secret_and_still_shows_cards():
    game = cluedo().with_pawns(scarlett=square(4, 7)).play("Mum", WRONG)
    assert game.public.pawns["scarlett"] == "kitchen"
    assert game.heard("Mum").count("It was Professor Plum, with the rope, in the Study.") == 1
    assert "Plum" not in game.heard("Ellie")
    game.suggest("Dad", "scarlett", "rope", "study")
    assert (game.state.shown, game.public.pawns["scarlett"]) == (("scarlett",), "study")
    assert game.play("Dad", EndTurn()).turn == "Ellie"


def test_after_their_one_look_nothing_in_a_wrong_accusers_view_tells_of_the_file():
    swapped = (*HANDS[:2], ("green", "plum", *HANDS[2][2:]))
    twins = cluedo(), cluedo().with_deal(("peacock", "rope", "study"), swapped)
    one, other = (game.play("Mum", WRONG).view("Mum") for game in twins)
    assert one == other


@pytest.mark.parametrize(("rule", "turn"), [("off", "Ellie"), ("on", None)])
def test_a_wrong_accusation_with_two_players_never_hangs(rule, turn):
    game = cluedo("Mum", "Ellie", last_detective_wins=rule)
    game.play(
        "Mum", Accuse((*game.state.file[:2], "hall" if game.state.file[2] != "hall" else "study"))
    )
    assert game.turn == turn
    if turn:
        game.play("Ellie", Accuse(game.state.file))
    assert game.result.winners == [1]


def test_if_all_are_wrong_nobody_wins():
    game = cluedo().play("Mum", WRONG).play("Ellie", WRONG).play("Dad", WRONG)
    assert game.result.winners == []
    assert game.result.reason.startswith("Nobody solves the case. It was Professor Plum")


@pytest.mark.parametrize(("quitter", "turn"), [("Dad", "Mum"), ("Mum", "Ellie")])
def test_giving_up_while_a_card_is_awaited_still_shows_it(quitter, turn):
    game = cluedo(showing="choose").suggest("Mum", "green", "rope", "study")
    game.play(quitter, Concede())
    assert (game.state.shown, game.turn) == (("green",), turn)


def test_the_last_player_not_to_give_up_wins():
    assert cluedo().play("Dad", Concede()).play("Mum", Concede()).result.winners == [1]


def test_only_a_card_that_was_asked_for_can_be_shown():
    game = cluedo(showing="choose").suggest("Mum", "green", "rope", "study")
    for card in ("peacock", "rope"):
        with pytest.raises(IllegalMove, match="your own cards that was suggested"):
            game.play("Dad", Show(card))


def test_swapping_a_card_in_the_file_with_an_unshown_one_changes_nothing_public():
    swapped = (*HANDS[:2], ("green", "plum", *HANDS[2][2:]))
    twins = cluedo(), cluedo().with_deal(("peacock", "rope", "study"), swapped)
    for game in twins:
        game.suggest("Mum", "green", "rope", "study").play("Mum", EndTurn()).play("Ellie", WRONG)
    assert twins[0].view() == twins[1].view()
    assert twins[0].heard() == twins[1].heard()
    assert twins[0].state != twins[1].state


def test_the_rooms_redeal_owes_nothing_to_the_real_cards_or_stars():
    swapped = (*HANDS[:2], ("plum", *HANDS[2][1:]))
    twins = cluedo(), cluedo().with_deal(("green", "rope", "study"), swapped)
    twins[0].play("Dad", Star("lounge"))
    for game in twins:
        game.suggest("Mum", "green", "spanner", "kitchen").play("Mum", WRONG)
    assert [game.state.shown for game in twins] == [("green",), ("spanner",)]
    one, other = (game.rules.redeal(game.state, None, Chance(5)) for game in twins)
    assert one == other
    files = [game.rules.redeal(game.state, None, Chance(seed)).file for seed in range(100)]
    assert {card for file in files for card in file} == set(game.public.cards)
