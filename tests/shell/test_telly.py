"""The second screen: how it is offered, that it keeps in step, and that it shows no secret."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect

from compendium.engine import TOKENS, Concede
from compendium.engine.discovery import installed_games, load_game
from compendium.engine.seats import computer_seat
from compendium.engine.simulation import usual_company
from compendium.kit import theme
from compendium.kit.tokens import token_name
from compendium.shell.parts.telly_window import PAGE, Placard
from compendium.shell.services import telly
from compendium.shell.sheets.telly import TellyCheck
from compendium.testing import company
from tests.games.cluedo.moment import cluedo
from tests.games.cluedo.test_table import pick, sit_at


def said(player):
    return player.table.relay.broadcast.sentence.text


def heard(player):
    return [text for _, text in player.table.relay.broadcast.commentary.lines]


def test_a_screen_that_lies_where_the_laptops_does_is_a_mirror(monkeypatch):
    def screen(*place):
        return SimpleNamespace(geometry=lambda: QRect(*place))

    laptop, mirror, beside = (
        screen(0, 0, 1366, 768),
        screen(0, 0, 1920, 1080),
        screen(1366, 0, 1920, 1080),
    )
    monkeypatch.setattr(
        telly, "QGuiApplication", SimpleNamespace(screens=lambda: [laptop, mirror, beside])
    )
    assert telly.separate_screens(laptop) == [beside]


def test_it_is_on_only_once_someone_has_named_what_it_shows_and_is_then_remembered(player, cable):
    player.sit_down("scrabble")
    cable.plug_in()
    player.click("Put the board on it")
    shown = player.window.findChild(TellyCheck).token
    wrong = next(t for t in telly_tokens(player) if t != token_name(shown))
    player.click(wrong)
    assert "Look again" in player.words()
    assert isinstance(player.program.telly.window.page, Placard)
    player.click(token_name(shown))
    assert player.program.telly.window.page is player.table.relay.broadcast
    assert player.curtain.others == "Everyone else, watch the telly"
    player.relaunch()
    cable.plug_in()
    assert player.program.telly.is_on
    assert not player.can_see("Put the board on it")


def telly_tokens(player):
    return [name for name in map(token_name, TOKENS) if player.can_see(name)]


@pytest.mark.parametrize(
    ("presses", "offered_again"),
    [
        (["No, thank you"], False),
        (["Put the board on it", "The same as on this screen"], False),
        (["Put the board on it", "Close"], True),
    ],
)
def test_a_screen_that_is_turned_down_stays_dark(player, cable, presses, offered_again):
    cable.plug_in()
    for press in presses:
        player.click(press)
    assert player.program.telly.window is None
    cable.pull_out()
    cable.plug_in()
    assert player.can_see("Put the board on it") == offered_again


def test_the_offer_is_not_taken_up_by_a_finger_that_was_busy_with_something_else(player, cable):
    cable.plug_in()
    with player.hurried():
        player.press("Return")
    player.press("Space")
    assert player.program.telly.window is None
    player.press("Return")
    assert "Which piece is it?" in player.words()


def test_settings_say_why_there_is_no_telly_and_turn_it_on_and_off_by_keyboard(player, cable):
    player.keys_only = True
    player.click("Settings")
    player.click("Telly")
    assert "There is no separate screen" in player.words()
    cable.plug_in()
    player.click("No, thank you")
    player.click("Telly")
    player.click(token_name(player.window.findChild(TellyCheck).token))
    assert player.find("Telly").isChecked()
    player.click("Telly")
    assert player.program.telly.window is None


@pytest.mark.parametrize("change", ["pull_out", "plug_in"])
def test_the_curtain_falls_when_a_cable_is_moved(player, cable, change):
    if change == "pull_out":
        cable.switch_on()
    player.sit_down("scrabble")
    player.lift_curtain()
    getattr(cable, change)()
    assert (player.table.board.view.seat, player.program.telly.window) == (None, None)
    assert player.curtain.others == "Everyone else, look away"


def test_with_the_telly_one_lifting_serves_for_a_whole_turn_of_cluedo(player, cable):
    cable.switch_on()
    sit_at(player, cluedo().entering("Mum", "kitchen"))
    assert said(player) == "Pass the laptop to Mum."
    player.click("I’m Mum")
    pick(player, ["green", "spanner"])
    player.click("Suggest")
    cable.wait()
    assert "Dad shows Reverend Green to Mum." in player.words()
    assert heard(player)[:2] == ["Dad shows Mum a card.", "Ellie cannot help. Dad can help."]
    player.click("End my turn")
    cable.wait()
    assert said(player) == "Pass the laptop to Ellie."
    player.click("Dad, as")
    player.click("I’m Dad")
    assert heard(player)[0] == "Dad has a private look, out of turn."


def test_the_telly_waits_while_someone_is_asked_to_throw(player, cable):
    cable.switch_on()
    player.stops_at_cues = True
    player.sit_down("monopoly")
    for name in ("Mum", "Ellie"):
        assert said(player) == f"{name}, throw to see who starts."
        assert heard(player) == []
        player.click(player.table.prompt.main)


def test_the_computer_waits_for_the_telly(player, cable):
    cable.switch_on()
    [mum] = company("Mum")
    player.sit_down("battleship", [mum, computer_seat("easy", [mum])])
    conductor, room = player.table.conductor, player.table.relay.broadcast.room
    cut_short, skip = [], room.skip
    room.skip = lambda **how: (cut_short.append(room.running), skip(**how))
    conductor.play(0, player.match.thinker(player.match.game.levels["easy"])().move)
    player.wait_until(lambda: player.match.position.moves >= 2, "the computer’s fleet")
    assert cut_short
    assert not any(cut_short)


@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_every_game_is_on_the_telly_to_its_result_and_fits_it_in_large_print(
    player, cable, game_id
):
    cable.switch_on()
    display, game = player.program.display, load_game(game_id)
    display.prefer(replace(display.preferences, text_size=200))
    count = len(usual_company(game, [game.preset()], game.description.max_players))
    player.sit_down(game_id, [f"Great-Aunt Wilhelmina the {n}th" for n in range(count)])
    conductor, window = player.table.conductor, player.program.telly.window
    player.settle()
    assert (
        window.page.minimumSizeHint().boundedTo(window.page.size()) == window.page.minimumSizeHint()
    )
    assert window.mapFromScene(window.page.rect()).boundingRect().contains(window.rect())
    assert (window.page.board.view.seat, theme.text_size()) == (None, 2)
    playing = window.grab().toImage()
    for seat in range(count):
        if player.match.turn:
            conductor.play(seat, Concede())
    player.wait_for_the_result()
    cable.wait()
    assert window.grab().toImage() != playing
    assert window.page.shows_result
    assert window.page.height() < 1.5 * PAGE.height() * theme.scale(), "It is drawn too small"
    player.click("Back to the shelf")
    assert isinstance(window.page, Placard)
