import pytest

from compendium.engine import CompendiumError, Concede
from compendium.engine.discovery import installed_games
from compendium.engine.simulation import computer_company
from compendium.shell.parts.timeline import spread
from compendium.testing import company
from tests.toy import Creep, House, Whisper


@pytest.fixture
def match(player, toy):
    match = player.store.matches.start(toy, company("Mum", "Ellie"), House(), 1)
    match.play(0, Creep())
    match.take_back()
    match.play(0, Whisper())
    match.play(1, Creep())
    return match


def watch(player):
    player.click("Saved games")
    player.click("Replay")
    return player.window.current


def test_a_replay_leaves_out_what_was_taken_back_and_keeps_an_unfinished_games_secrets(
    player, match
):
    replay = watch(player)
    player.press("Right")
    player.press("Right")
    assert "move 2 of 2" in player.words()
    assert [text for _, text in replay.commentary.lines] == ["Ellie moves 1.", "Mum moves 0."]
    assert replay.board.view.bonus is None


def test_a_finished_game_is_seen_with_each_movers_hand_and_a_review(player, match):
    match.play(0, Concede())
    watch(player)
    player.click("On one")
    player.wait_until(
        lambda: f"Holding {match.position.state.bonuses[0]}, Whisper was fine." in player.words()
    )
    assert player.heard("You hear of a bonus")


def test_it_plays_by_itself_to_the_end(player, match, monkeypatch):
    monkeypatch.setattr("compendium.shell.screens.replay.SECONDS_BETWEEN_MOVES", 0)
    watch(player)
    player.click("Play")
    player.wait_until(lambda: "move 2 of 2" in player.words())
    assert player.can_see("Play")


def test_an_imported_record_opens_only_as_a_replay(player, toy, tmp_path, monkeypatch):
    (tmp_path / "old.steps").write_text("cc")
    monkeypatch.setattr(
        "compendium.shell.screens.saves.file_to_open", lambda *_: tmp_path / "old.steps"
    )
    player.click("Saved games")
    player.click("Import a game")
    assert "Took an unfinished game of Toy, of 2 moves" in player.import_chosen_file()
    player.click("Look back: Ann v Bob")
    assert "Looking back · move 0 of 2" in player.words()


@pytest.mark.parametrize("game_id", installed_games())
def test_every_games_board_can_be_replayed(player, game_id):
    game = installed_games()[game_id].load()
    seats = computer_company(["random"] * game.description.min_players)
    match = player.store.matches.start(game, seats, game.preset(), 1)
    while match.turn and match.position.moves < 12:
        match.play_computer(0.05)
    replay = watch(player)
    player.click(replay.timeline.slider)
    assert 0 < replay.viewpoint.moment < match.position.moves
    for _ in range(12):
        player.press("Right")
    assert replay.board.view.scores() == match.view(None).scores()


def test_play_on_from_here_makes_a_new_match_and_leaves_the_old(player, match):
    match.play(0, Concede())
    watch(player)
    player.click("On one")
    player.click("Play on from here")
    assert (player.match.id, player.match.position.moves, player.match.turn.seat) == (2, 1, 1)
    player.match.take_back(agreed=True)
    assert player.match.position.moves == 0
    assert player.store.matches.open(1).position.moves == 3


@pytest.mark.parametrize("game_id", ["cluedo", "scrabble", "battleship"])
def test_a_copy_cannot_be_used_to_learn_an_unfinished_games_secrets(player, game_id):
    game = installed_games()[game_id].load()
    match = player.store.matches.start(game, computer_company(["easy"] * 3), game.preset(), 1)
    for _ in range(4):
        match.play_computer(0.05)
    watch(player).go_to(3)
    player.click("Play on from here")
    assert "A copy would give away this game’s secrets" in player.words()
    with pytest.raises(CompendiumError, match="Finish the game first"):
        player.store.matches.branch(match, 3, 2)
    assert player.store.matches.count() == 1


def test_a_copy_does_not_tell_which_cards_are_coming(store):
    game = installed_games()["monopoly"].load()
    match = store.matches.start(game, computer_company(["easy"] * 2), game.preset(), 1)
    for _ in range(9):
        match.play_computer()
    copy = store.matches.branch(match, 9, 2)
    for number in (0, 9):
        ours, theirs = (one.journal[number].position.state for one in (match, copy))
        assert ours.public == theirs.public
        assert all(ours.decks[pack] != theirs.decks[pack] for pack in ours.decks)


def test_a_big_moment_is_reached_by_mouse_and_by_keyboard_and_says_what_it_is(player, match):
    match.play(0, Creep())
    match.play(1, Whisper())
    watch(player)
    assert "2 big moments" in player.words()
    player.click("Mum moves 1.")
    assert "move 3 of 4" in player.words()
    player.press("PageUp")
    assert "move 2 of 4" in player.words()
    player.tab_to(player.find("Ellie moves 1."))
    assert "2 big moments" not in player.words()
    player.press("PageDown")
    assert "move 3 of 4" in player.words()
    assert "bonus of" not in player.words()


def test_crowded_pins_are_moved_apart_and_stay_in_sight():
    assert spread([0, 1, 50, 98, 99, 100], 10, 100) == [5, 15, 50, 75, 85, 95]
