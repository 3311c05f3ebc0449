"""Scrabble through its widgets."""

import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from compendium.engine import CompendiumError, TimeUp
from compendium.engine.seats import computer_seat
from compendium.kit.toast import Toast
from compendium.testing import company
from compendium_games.scrabble.board.family_words import FamilyWordsEditor
from compendium_games.scrabble.game import GAME
from compendium_games.scrabble.rules.grid import ACROSS, square_name
from compendium_games.scrabble.rules.moves import Lay
from compendium_games.scrabble.rules.state import Line
from compendium_games.scrabble.rules.tiles import in_order
from tests.files import import_match
from tests.games.scrabble.moment import only, scrabble, tiles
from tests.games.scrabble.test_gcg import OURS


def sit_at(player, moment):
    player.open(moment.saved_in(player.store))
    player.lift_curtain()


def middle(player, control):
    widget = player.find(control) if isinstance(control, str) else control
    return widget.mapTo(player.window, widget.rect().center())


def tile(player, letter):
    name = "blank" if letter.islower() else f"{letter}, worth"
    return next(
        s
        for s in player.usable(QAbstractButton)
        if re.match(rf"Rack \d, {name}", s.accessibleName())
    )


def drag(player, letter, square):
    player.drag(middle(player, tile(player, letter)), middle(player, f"{square},"))


def type_in(player, letters):
    for letter in letters:
        QTest.keyClick(player.window.windowHandle(), letter)
    player.settle()


def on_the_rack(player):
    """What any widget, in sight or not, says of the tiles on a rack."""
    names = " ".join(
        sorted(widget.accessibleName() for widget in player.window.findChildren(QWidget))
    )
    return "".join(
        found[0].replace("b", "?") for found in re.findall(r"Rack \d, (blank|[A-Z])", names)
    )


def told(player):
    return " ".join(toast.text for toast in player.usable(Toast))


def scores(player):
    return player.match.view(None).scores()


def pass_turn(player):
    player.click("Pass")
    player.click("Yes, pass")


def lay(player, move, by_dragging):
    play = player.table.board.view.score(move.tiles)
    if by_dragging or any(letter.islower() for _, letter in move.tiles):
        for square, letter in move.tiles:
            drag(player, letter, square_name(square))
            if letter.islower():
                player.click(f"The blank is {letter.upper()}")
        player.click(f"Play for {play.points}")
    else:
        for _ in range(1 if play.step == ACROSS else 2):
            player.click(f"{square_name(play.start)},")
        type_in(player, play.word.lower())
        player.press("Return")


@pytest.mark.slow
def test_three_people_and_a_computer_play_to_the_end_and_nobody_sees_anothers_rack(player):
    people = company("Mum", "Grandad", "Ellie+Tom")
    player.sit_down("scrabble", [*people, computer_seat("medium", people)], seed=3)
    player.wait_for_a_person()
    while turn := player.match.turn:
        made = player.match.position.moves
        assert on_the_rack(player) == ""
        player.lift_curtain()
        assert in_order(on_the_rack(player)) == player.match.position.state.racks[turn.seat]
        move = player.match.thinker(GAME.adviser)().move
        if isinstance(move, Lay):
            lay(player, move, by_dragging=made % 3 == 0)
        elif player.can_see("End the game"):
            player.click("End the game")
        else:
            pass_turn(player)
        assert player.match.position.moves > made
        player.wait_for_a_person()
    player.wait_for_the_result()
    assert "has played out" in player.words()
    assert f"{scores(player)[0]}" in player.find("Chart", QWidget).accessibleDescription()
    player.click("Look back")
    player.press("Right")
    player.wait_until(lambda: bool(re.search("The best was|Nothing would", player.words())))


def test_the_sum_shows_as_a_word_is_built_and_a_missing_letter_takes_the_blank(player):
    sit_at(player, scrabble("Q?IZAAA"))
    type_in(player, "quiz")
    assert "QUIZ: (10 + 0 + 1 + 10) × 2 = 42" in player.words()
    player.press("Space")
    assert scores(player) == (42, 0)
    assert player.can_see("I8, blank as U, just played")


def test_a_word_can_be_played_down_by_keys_alone(player):
    sit_at(player, scrabble(board={"H8": "CAT"}))
    for key in ("Right", "Right", "Right", "Up", "Down", "Return"):
        player.press(key)
    type_in(player, "togs")
    player.press("Backspace")
    type_in(player, "a")
    player.press("Return")
    assert player.heard("Mum lays TOGA for")


def test_tiles_can_be_laid_by_clicking_and_taken_back_one_at_a_time_or_all_at_once(player):
    sit_at(player, scrabble())
    player.click(tile(player, "J"))
    player.click("H8,")
    player.click("I8,")
    player.click(tile(player, "O"))
    player.click(tile(player, "T"))
    assert player.can_see("Play for 20")
    player.click("I8, O")
    assert "There is a gap in the word." in player.words()
    player.click("Recall")
    assert on_the_rack(player) == "AEGJOST"


def test_the_rack_can_be_rearranged_shuffled_and_sorted(player, monkeypatch):
    monkeypatch.setattr("compendium_games.scrabble.board.draft.new_seed", lambda: 1)
    sit_at(player, scrabble())
    player.drag(middle(player, "Rack 4"), middle(player, "Rack 1"))
    assert on_the_rack(player) == "JAEGOST"
    player.click("Shuffle")
    assert on_the_rack(player) not in ("JAEGOST", "AEGJOST")
    player.click("Sort")
    assert on_the_rack(player) == "AEGJOST"


def test_a_rack_keeps_its_order_behind_the_curtain_and_overnight(player):
    sit_at(player, scrabble())
    player.drag(middle(player, "Rack 7"), middle(player, "Rack 1"))
    player.press("Escape")
    player.lift_curtain()
    assert on_the_rack(player) == "TAEGJOS"
    player.relaunch()
    player.click("Play on")
    player.lift_curtain()
    assert on_the_rack(player) == "TAEGJOS"
    pass_turn(player)
    player.lift_curtain()
    assert on_the_rack(player) == in_order(on_the_rack(player))
    pass_turn(player)
    player.lift_curtain()
    assert on_the_rack(player) == "TAEGJOS"


def test_a_refused_word_stays_out_to_be_put_right(player):
    sit_at(player, scrabble())
    type_in(player, "jeg")
    player.press("Return")
    assert (
        told(player) == "JEG is not in the word list. Try again, or allow it with “Put it right”."
    )
    assert player.can_see("J8, G, worth 2, not yet played")
    type_in(player, "z")
    assert told(player) == "There is no Z left on your rack."


def test_the_curtain_takes_tiles_that_are_out_off_the_board(player):
    sit_at(player, scrabble())
    player.press("Escape")
    covered = player.table.board.grab().toImage()
    player.lift_curtain()
    type_in(player, "jog")
    player.press("Escape")
    assert (on_the_rack(player), player.can_see("H8, J")) == ("", False)
    assert player.table.board.grab().toImage() == covered


@pytest.mark.parametrize("away", ["Esc", "pause", "take-back question", "overnight"])
def test_a_word_half_laid_comes_back_with_its_person(player, away):
    sit_at(player, scrabble(dad="?EILNRU"))
    type_in(player, "jog")
    player.press("Return")
    player.lift_curtain()
    player.click("H9,")
    player.click("H9,")
    type_in(player, "une")
    player.press("Backspace")
    type_in(player, "k")
    if away == "Esc":
        player.press("Escape")
    elif away == "overnight":
        player.relaunch()
        player.click("Play on")
    else:
        player.click("Pause" if away == "pause" else "Take back")
        assert player.table.board.draft.tiles == ()
        player.press("Escape")
    assert not player.can_see("H9, U")
    player.lift_curtain()
    type_in(player, "ie")
    player.press("Return")
    assert player.match.entry.move == Lay(tiles("H9 down", "UNkIE"))


def test_a_word_half_laid_is_neither_shown_to_the_next_player_nor_kept_for_a_later_turn(player):
    sit_at(player, scrabble(dad="AEG?OST", turn_minutes=1))
    type_in(player, "jog")
    player.table.host.play(0, TimeUp())
    player.settle()
    player.lift_curtain()
    assert (player.match.turn.seat, player.can_see("H8, J")) == (1, False)
    pass_turn(player)
    player.lift_curtain()
    assert (player.match.turn.seat, player.can_see("H8, J")) == (0, False)


def test_esc_leaves_a_word_half_laid_where_there_is_no_curtain(player):
    sit_at(player, scrabble(open_racks=True))
    type_in(player, "jog")
    player.press("Escape")
    player.press("Escape")
    assert player.can_see("Play for 22")


def test_exchanging_by_click_and_by_key(player):
    sit_at(player, scrabble())
    player.click("Exchange")
    player.click(tile(player, "J"))
    type_in(player, "g")
    player.click("Exchange 2 tiles")
    assert in_order(player.match.entry.move.tiles) == "GJ"


def test_a_double_click_on_exchange_or_never_mind_makes_no_move(player):
    sit_at(player, scrabble(exchange="whole_rack"))
    place = middle(player, "Exchange")
    for expected in ("Never mind", "Exchange", "Never mind"):
        player.click_at(place)
        assert (player.can_see(expected), player.match.position.moves) == (True, 0)


def test_asking_the_table(player):
    sit_at(player, scrabble(words="ask_the_table"))
    type_in(player, "jeg")
    player.click("Ask the table")
    assert on_the_rack(player) == ""
    player.click("Allow it for good")
    assert scores(player) == (22, 0)


def test_a_hint_comes_in_steps(player):
    sit_at(player, scrabble("JOGVVWW"))
    player.click("Hint")
    player.wait_until(lambda: "There is a word of 3 letters, across from H8" in player.words())
    player.click("Tell me more")
    assert "It begins with “J”" in player.words()
    player.click("Tell me more")
    player.click("Do that")
    assert scores(player) == (22, 0)


def test_a_hint_gives_the_first_letter_that_is_not_on_the_board_and_sets_the_arrow(player):
    sit_at(player, scrabble("SUPVVWW", board={"H8": "CAT"}, assets=only("cat", "cups")))
    player.click("Hint")
    player.wait_until(lambda: player.can_see("Tell me more"))
    player.click("Tell me more")
    assert "It begins with “CU”" in player.words()
    for letter in "UPS":
        player.click(tile(player, letter))
    assert player.can_see("H11, S")


@pytest.mark.parametrize(("typed", "second"), [("JOG", "O,"), ("Jog", "O,"), ("jOg", "blank as O")])
def test_shift_means_a_blank_only_among_small_letters(player, typed, second):
    sit_at(player, scrabble("?JOGAAA"))
    for letter in typed:
        shift = Qt.KeyboardModifier.ShiftModifier if letter.isupper() else Qt.KeyboardModifier(0)
        player.press(letter.upper(), shift)
    assert player.can_see(f"I8, {second}")


def test_nobody_passes_by_a_slip_with_tiles_on_the_board(player):
    sit_at(player, scrabble())
    type_in(player, "jog")
    player.click("Pass")
    assert (player.match.turn.seat, "You have tiles out" in told(player)) == (0, True)
    player.click("Recall")
    pass_turn(player)
    assert player.match.turn.seat == 1


def test_a_pass_is_asked_about_first(player):
    sit_at(player, scrabble())
    player.click("Pass")
    player.click("No, go back")
    assert player.match.position.moves == 0


@pytest.mark.parametrize(("allowed", "rack"), [(True, "?EGJOST"), (False, "AEGJOST")])
def test_a_letter_dropped_on_its_blank_takes_it_if_the_house_allows(player, allowed, rack):
    sit_at(player, scrabble(board={"H8": "CaT"}, swap_blanks=allowed))
    drag(player, "A", "I8")
    assert in_order(on_the_rack(player)) == rack


def test_the_score_beside_a_word_hides_neither_a_tile_nor_the_arrow(player):
    sit_at(player, scrabble(board={"A8": "CAT", "A7": "X"}))
    player.click("D8,")
    type_in(player, "s")
    board = player.table.board
    assert square_name(board.canvas.score_square(board.view.score(board.draft.tiles))) == "A9"


def test_a_family_word_is_explained_as_one(player):
    sit_at(player, scrabble(board={"H8": "JEG"}, assets={"family_words": b"JEG\n"}))
    QTest.mouseMove(player.window.windowHandle(), middle(player, "I8,"))
    assert "JEG is one of the family’s own words." in player.words()


def test_pointing_at_a_word_gives_its_meaning(player):
    sit_at(player, scrabble(board={"H8": "TEAPOT"}))
    QTest.mouseMove(player.window.windowHandle(), middle(player, "J8,"))
    assert "TEAPOT: pot for brewing tea" in player.words()


def test_spelling_help_is_for_one_rack(player, monkeypatch):
    spoken = []
    monkeypatch.setattr(player.program.audio, "speak", spoken.append)
    monkeypatch.setattr(player.program.audio, "play", str)
    player.program.display.prefer(replace(player.program.display.preferences, volume=50))
    sit_at(player, scrabble("FREINDX", **{"helper.1": True}))
    player.click("Read aloud")
    assert (spoken, "headphones" in told(player)) == ([], True)
    player.click("Two-letter words")
    assert "QI, RE" in player.find("The two-letter words", QWidget).accessibleDescription()
    words = player.find("The two-letter words", QWidget)
    QTest.mouseMove(player.window.windowHandle(), words.mapTo(player.window, QPoint(15, 12)))
    assert "AA: rough, crumbly lava." in player.words()
    type_in(player, "freind")
    player.click("friend")
    player.click("Play for")
    assert spoken == ["friend"]
    player.lift_curtain()
    assert not player.can_see("Two-letter words")


def test_the_rack_keeps_its_room_beside_both_a_hint_and_a_lessons_tip(player):
    player.window.resize(1366, 700)
    player.click("Scrabble")
    player.press("Escape")
    player.click("Learn to play")
    player.click("Hint")
    player.wait_until(lambda: player.can_see("Tell me more"))
    hand = player.table.board.hand
    assert hand.height() >= hand.minimumSizeHint().height()


def test_the_sheet_can_be_turned_back_once_a_hint_has_taken_its_room(player):
    player.window.resize(1366, 700)
    moment = scrabble(scores=(10, 20), open_racks=True)
    for _ in range(9):
        moment.state = replace(moment.state, public=moment.public.noting(Line(0, "Passed", 0)))
    sit_at(player, moment)
    assert not player.can_see("Earlier")
    player.click("Hint")
    player.wait_until(lambda: player.can_see("Earlier"))
    assert player.find("Mum: 10", QWidget).height() == player.find("Dad: 20", QWidget).height()


def test_the_clock_shows_when_turns_are_timed(player):
    player.open(scrabble(turn_minutes=2).saved_in(player.store))
    assert "2:00 for this turn" in player.words()


def test_a_transcript_that_lacks_racks_can_be_replayed(player, tmp_path):
    (tmp_path / "ours.gcg").write_text(OURS, encoding="utf-8")
    player.program.replay(import_match(player.store, tmp_path / "ours.gcg").id)
    player.settle()
    assert on_the_rack(player) == "AEGJOST"
    for _ in range(3):
        player.press("Right")
    player.wait_until(lambda: "does not give this rack" in player.words())
    for _ in range(4):
        player.press("Right")
    assert player.find("Zoë Smith: 17 points", QWidget)


def test_a_family_word_can_be_struck_out_or_added(qtbot):
    editor = FamilyWordsEditor(b"BLUB\nJEG\n", GAME.preset())
    qtbot.addWidget(editor)
    controls = {widget.accessibleName(): widget for widget in editor.findChildren(QWidget)}
    controls["Strike out JEG"].click()
    controls["A new word"].setText("two words")
    with pytest.raises(CompendiumError, match="2 to 15 letters"):
        controls["Add it"].action()
    controls["A new word"].setText("Flump")
    QTest.keyClick(controls["A new word"], Qt.Key.Key_Return)
    assert editor.content() == b"BLUB\nFLUMP\n"


def test_a_game_can_be_played_to_its_end_by_keys_alone(player):
    player.keys_only = True
    sit_at(player, scrabble(dad="ASTEEEE", target_score=25))
    type_in(player, "jog")
    player.click("Play for 22")
    player.lift_curtain()
    player.tab_to(player.find("I7,"))
    player.press("Return")
    type_in(player, "toe")
    player.press("Return")
    player.lift_curtain()
    player.tab_to(player.find("K8,"))
    player.click(tile(player, "S"))
    player.click("Play for")
    player.wait_for_the_result()
    assert "Mum wins!" in player.words()


def test_a_screen_reader_finds_every_square(player):
    sit_at(player, scrabble(board={"H8": "CAT"}))
    board = QAccessible.queryAccessibleInterface(player.table.board.canvas)
    names = {board.child(n).text(QAccessible.Text.Name) for n in range(board.childCount())}
    assert len(names) == 225
    assert {"A1, triple word", "B1, empty", "H8, C, worth 3"} <= names
