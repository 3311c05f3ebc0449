"""New tiles, racks between turns, spelling help, the score sheet and the look back."""

import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

from compendium.engine import IllegalMove
from compendium.engine.match import Match
from compendium.engine.seats import computer_seat
from compendium.testing import company
from compendium_games.scrabble.board.columns import Column
from compendium_games.scrabble.computer.easy_words import easy_words
from compendium_games.scrabble.game import GAME
from compendium_games.scrabble.rules.moves import Allow, Lay
from compendium_games.scrabble.rules.tiles import in_order
from tests.games.scrabble.moment import scrabble, tiles
from tests.games.scrabble.test_table import on_the_rack, scores, sit_at, told, type_in

CTRL = Qt.KeyboardModifier.ControlModifier


def lays_jog(player, **rules):
    player.stops_at_cues = True
    sit_at(player, scrabble(**rules))
    type_in(player, "jog")
    player.press("Return")


@pytest.mark.parametrize("away", ["Hide them", "Escape", "Pause"])
def test_new_tiles_are_seen_before_the_curtain_falls_and_the_word_is_told(player, away):
    lays_jog(player)
    assert in_order(on_the_rack(player)) == player.match.position.state.racks[0]
    assert "Mum, here are your new tiles." in player.words()
    assert not player.heard("JOG")
    player.press(away) if away == "Escape" else player.click(away)
    assert (on_the_rack(player), player.heard("Mum lays JOG")) == ("", True)
    assert player.curtain.accessibleName() == "Dad’s turn."


def test_a_held_or_tapped_enter_does_not_hide_the_new_tiles(player):
    lays_jog(player)
    with player.hurried(0.3):
        for _ in range(5):
            player.press("Return")
    assert player.can_see("Hide them")


@pytest.mark.parametrize("rules", [{"bag": ""}, {"words": "challenge"}, {"open_racks": True}])
def test_nobody_is_kept_waiting_where_there_is_nothing_new_to_hide(player, rules):
    lays_jog(player, **rules)
    assert player.cue is None


def test_a_rack_is_arranged_between_turns_and_stays_so(player):
    player.open(scrabble(ellie="ABCDEFG").saved_in(player.store))
    player.click("See Ellie’s tiles")
    assert on_the_rack(player) == ""
    for name in ("I’m Ellie", "Rack 7, G", "Rack 1, A"):
        player.click(name)
    assert on_the_rack(player) == "GABCDEF"
    player.click("Hide my secrets")
    assert (on_the_rack(player), player.curtain.accessibleName()) == ("", "Mum’s turn.")
    player.click("See Ellie’s tiles")
    player.click("I’m Ellie")
    assert on_the_rack(player) == "GABCDEF"
    player.click("Sort")
    assert (on_the_rack(player), player.match.position.moves) == ("ABCDEFG", 0)
    player.click("Hide my secrets")
    player.click("I’m Mum")
    assert not player.can_see("See Ellie’s tiles")


def test_a_rack_is_arranged_while_the_computer_plays(player, monkeypatch):
    monkeypatch.setattr("compendium.shell.screens.table.conductor.COMPUTER_PAUSE", 3600)
    [mum] = company("Mum")
    seats = [mum, computer_seat("easy", [mum])]
    player.sit_down("scrabble", seats, seed=next(s for s in range(9) if starter(seats, s)))
    assert "is playing" in player.words()
    before = on_the_rack(player)
    while on_the_rack(player) == before:
        player.click("Shuffle")
    assert in_order(on_the_rack(player)) == in_order(before)


def starter(seats, seed):
    return Match.unsaved(GAME, seats, GAME.preset(), seed).turn.seat


def test_exchange_and_shuffle_have_keys(player):
    player.window.activateWindow()
    sit_at(player, scrabble())
    orders = set()
    for _ in range(4):
        player.press("S", CTRL)
        orders.add(on_the_rack(player))
    assert len(orders) > 1
    player.press("E", CTRL)
    type_in(player, "j")
    player.press("Return")
    assert player.heard("Mum exchanges 1 tile")


def test_the_tiles_not_yet_seen_leave_out_the_board_and_ones_own_rack(player):
    sit_at(player, scrabble())
    assert not player.can_see("Tiles not seen")
    sit_at(player, scrabble(board={"H8": "QUIZ"}, tile_tracking=True))
    player.click("Tiles not seen")
    tally = player.find("a blank: 2", QWidget).accessibleName()
    assert ("A: 8" in tally, "D: 4" in tally, re.findall("[JQZ]", tally)) == (True, True, [])
    player.press("Escape")
    assert "not yet seen" not in player.words()


def test_an_american_spelling_is_named_and_the_table_may_allow_it(player):
    game = scrabble("CLOORTE")
    with pytest.raises(IllegalMove, match="CLORT is not in the word list"):
        game.make(Lay(tiles("H8", "CLORT"), asking=True))
    sit_at(player, game)
    type_in(player, "color")
    assert "COLOR is an American spelling. The table can allow it." in player.words()
    player.click("Ask the table")
    player.click("Allow it this once")
    assert (scores(player)[0], player.match.entry.move) == (16, Allow())


@pytest.mark.parametrize(("rulings", "ending"), [(True, "“Put it right”."), (False, "Try again.")])
def test_a_refusal_says_how_the_table_can_allow_the_word(player, rulings, ending):
    sit_at(player, scrabble(rulings=rulings))
    type_in(player, "jeg")
    player.press("Return")
    assert told(player).endswith(ending)


def test_the_two_letter_words_can_be_read_beside_a_hint_and_in_large_print(player):
    player.window.resize(1366, 700)
    sit_at(player, scrabble(helper=True))
    player.click("Two-letter words")
    words = player.find("The two-letter words", QWidget)
    player.click("Hint")
    player.wait_until(lambda: player.can_see("Do that"), "the hint")
    assert words.height() >= 7 * 22
    player.click("Score sheet")
    player.program.display.prefer(replace(player.program.display.preferences, text_size=200))
    player.click("Two-letter words")
    assert words.visibleRegion().boundingRect().height() > 300


def test_a_long_sheet_is_cut_short_on_the_telly_in_large_print(player, cable):
    match = played_out(player, "Mum", "Dad", "Ellie")
    cable.switch_on()
    player.open(match.id)
    player.click("See the board")
    player.program.display.prefer(replace(player.program.display.preferences, text_size=200))
    player.settle()
    here, there = (
        board.side.findChild(Column)
        for board in (player.table.board, player.table.relay.broadcast.board)
    )
    assert there.height_at(300) < here.height_at(300) / 2


def test_the_helping_hand_preset_has_spelling_help():
    assert GAME.preset("helping_hand").helper


def test_a_hint_for_spelling_help_is_three_easy_words(player):
    game = scrabble("ACDEINPTA", board={"H8": "AT"}, helper=True, rack_size=9)
    words = [one.word for one in easy_words(game.view("Mum"))]
    assert [len(word) in (3, 4) for word in words] == [True] * 3
    assert game.view("Mum").score(game.advice(GAME.adviser).move.tiles).word == words[0]
    sit_at(player, game)
    player.click("Hint")
    player.wait_until(lambda: player.can_see("Do that"), "the hint")
    player.click(words[2].lower())
    player.click("Play for")
    assert player.heard(f"Mum lays {words[2]}")


@pytest.mark.parametrize("words", ["checked", "ask_the_table", "challenge", "anything_goes"])
@pytest.mark.parametrize(("typed", "red"), [("freind", "Yes, friend"), ("xd", "Try again")])
def test_the_red_button_never_plays_a_misspelling(player, words, typed, red):
    sit_at(player, scrabble("FREINDX", helper=True, words=words))
    type_in(player, typed)
    assert player.table.prompt.main.label == red
    assert ("Did you mean" in player.words()) == (typed == "freind")
    player.press("Return")
    assert player.match.position.moves == 0


@pytest.mark.parametrize(("volume", "why"), [(0, "sound is off"), (50, "no voice")])
def test_read_aloud_says_why_it_is_silent(player, monkeypatch, volume, why):
    audio, display = player.program.audio, player.program.display
    monkeypatch.setattr(audio, "play", str)
    monkeypatch.setattr(audio.voice, "start", str)
    display.prefer(replace(display.preferences, volume=volume))
    sit_at(player, scrabble(helper=True, open_racks=True))
    player.click("Read aloud")
    if volume:
        audio.voice.absent.emit()
    assert why in told(player)


def played_out(player, *names):
    match = player.store.matches.start(GAME, company(*names), GAME.preset(), 3)
    while match.turn:
        match.play(match.turn.seat, match.thinker(GAME.levels["medium"])().move)
    return match


def test_a_word_that_may_be_challenged_is_read_out_without_a_total(player):
    sit_at(player, scrabble(words="challenge").lay("H8 across", "JOG"))
    assert player.table.board.side._columns[0].accessibleDescription() == "JOG 22?"


def test_the_sheet_holds_a_whole_game_for_two_with_its_running_totals(player):
    player.window.resize(1366, 700)
    match = played_out(player, "Mum", "Dad")
    player.open(match.id)
    player.click("See the board")
    total, mum = match.result.scores[0], player.table.board.side._columns[0]
    assert len(match.view(None).public.lines_of(0)) > 10
    assert (mum.hidden_rows, mum.accessibleDescription().endswith(f"making {total}")) == (0, True)


def test_look_back_lists_misses_lays_the_better_word_and_follows_one_player(player):
    match = played_out(player, "Mum", "Dad", "Ellie")
    player.program.replay(match.id)
    player.settle()
    replay = player.window.current
    player.click("Best plays and misses")
    player.wait_until(lambda: "Biggest misses" in player.words(), "the lists")
    misses = [b for b in player.usable(QAbstractButton) if ", not " in b.accessibleName()]
    word, points = re.match(r"(\w+) for (\d+)", misses[3].accessibleName()).groups()
    player.click(misses[3])
    player.wait_until(lambda: player.can_see(f"Show {word}"), "the appraisal")
    laid = replay.board.view.score(replay.board.draft.tiles)
    assert (laid.word, laid.points, replay.board.view.public.mover) == (word, int(points), 1)
    assert "Dad had" in player.words()
    assert replay.board.hand.rack.isVisible()
    player.click("Played:")
    assert (replay.board.draft.tiles, replay.board.hand.rack.isVisible()) == ((), False)
    player.click("Only Ellie’s turns")
    for name in ("On one", "On one", "Back one"):
        player.click(name)
        player.wait_until(lambda: " had " in player.words(), "the appraisal")
        assert "Ellie had" in player.words()
