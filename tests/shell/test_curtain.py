"""The toy game's secret is each player's bonus, which its prompt states."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLabel, QWidget

from compendium.engine import Chance
from compendium.engine.discovery import installed_games
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company
from compendium.shell.screens.table.secrecy import Secrecy
from compendium.testing import company
from tests.toy import Creep, House, Told


def everything_written(player):
    """All the text in the window, in sight or not, and all that a screen reader could be told."""
    texts = [text for _, text in player.table.commentary.lines]
    for widget in player.window.findChildren(QWidget):
        texts += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        texts += [widget.text()] if isinstance(widget, QLabel) else []
    return sorted(filter(None, texts))


def secrets_about(player):
    text = " ".join(everything_written(player))
    return [
        seat for seat, bonus in enumerate(player.match.position.state.bonuses) if str(bonus) in text
    ]


@pytest.fixture
def game(player, toy):
    player.sit_down("toy", ["Mum", "Ellie", "Dad"], private=True)
    return player


def test_each_private_turn_asks_for_its_person_and_secrets_end_with_the_turn(game):
    for seat, name in enumerate(["Mum", "Ellie", "Dad"]):
        assert secrets_about(game) == []
        assert not game.table.host.play(seat, Creep())
        game.click(f"I’m {name}")
        assert secrets_about(game) == [seat]
        game.click("Creep")


def test_escape_hides_secrets_and_only_the_button_shows_them(game):
    game.click("I’m Mum")
    game.press("Escape")
    assert secrets_about(game) == []
    game.press("Escape")
    game.press("Escape")
    assert secrets_about(game) == []
    assert game.can_see("I’m Mum")


def test_escape_hides_secrets_from_under_the_rulebook_too(game):
    game.click("I’m Mum")
    game.click("Rules")
    game.press("Escape")
    assert secrets_about(game) == []


def test_a_double_tap_shows_nobodys_secrets(game):
    game.click("I’m Mum")
    game.press("Return")
    with game.hurried():
        game.press("Return")
    assert (game.match.position.moves, secrets_about(game)) == (1, [])


def test_a_resumed_game_and_a_take_back_both_come_up_covered(game):
    for name in ("I’m Mum", "Creep", "I’m Ellie"):
        game.click(name)
    game.relaunch()
    game.click("Play on")
    assert secrets_about(game) == []
    game.click("I’m Ellie")
    game.click("Take back")
    assert secrets_about(game) == []
    assert game.can_see("I’m Mum")


@pytest.mark.parametrize("closed_meanwhile", [False, True])
def test_a_private_event_is_acknowledged_before_play_passes_on(game, closed_meanwhile):
    game.click("I’m Mum")
    game.click("Whisper")
    if closed_meanwhile:
        game.relaunch()
        game.click("Play on")
    assert secrets_about(game) == []
    game.click("I’m Dad")
    assert f"You hear of a bonus of {game.match.position.state.bonuses[0]}." in game.words()
    game.click("Got it")
    game.click("I’m Ellie")
    assert secrets_about(game) == [1]


def test_news_for_the_mover_waits_behind_the_curtain_if_their_turn_is_over(toy):
    match = Match.unsaved(toy, company("Mum", "Ellie"), House({"private": True}), 1)
    secrecy = Secrecy(match)
    secrecy.lift()
    match.play(0, Creep())
    secrecy.follow(replace(match.entry, events=(Told(7, seen_by=(0,)),)))
    assert (secrecy.viewer, secrecy.awaited) == (None, 0)


def test_the_computer_waits_for_the_acknowledgement(player, toy):
    mum, ellie, dad = company("Mum", "Ellie", "Dad")
    player.sit_down("toy", [mum, replace(ellie, people=(), level="thrower"), dad])
    player.click("Whisper")
    player.click("I’m Dad")
    player.qtbot.wait(100)
    assert player.match.position.moves == 1
    player.click("Got it")
    player.wait_for_a_person()
    assert player.match.position.moves == 2


def test_a_hint_needs_the_curtain_lifted_and_goes_when_it_falls(game):
    game.click("Hint")
    assert "would give secrets away" in game.words()
    game.click("I’m Mum")
    game.click("Hint")
    game.wait_until(lambda: "Dice go further" in game.words())
    game.press("Escape")
    assert not any("Dice go further" in text for text in everything_written(game))


def test_a_public_turn_needs_no_curtain_but_a_peek_goes_through_it(player, toy):
    player.sit_down("toy")
    player.table.host.peek(0)
    player.settle()
    player.click("Never mind")
    player.click("Creep")
    player.table.host.peek(1)
    player.settle()
    assert secrets_about(player) == []
    player.click("I’m Ellie")
    assert secrets_about(player) == [1]
    player.click("Creep")
    assert secrets_about(player) == []


def test_with_one_person_there_is_no_curtain(player, toy):
    mum, ellie = company("Mum", "Ellie")
    player.sit_down("toy", [mum, replace(ellie, people=(), level="thrower")], private=True)
    assert secrets_about(player) == [0]


def test_a_secret_is_spoken_only_into_headphones(game, monkeypatch):
    spoken = []
    monkeypatch.setattr(game.program.audio, "speak", spoken.append)
    game.program.display.prefer(replace(game.program.display.preferences, volume=50))
    game.table.host.speak("aloud")
    game.table.host.speak("overheard", secret=True)
    game.program.display.prefer(replace(game.program.display.preferences, headphones=True))
    game.table.host.speak("whispered", secret=True)
    assert spoken == ["aloud", "whispered"]


def test_notes_belong_to_their_seat_and_outlast_a_take_back(game):
    game.click("I’m Mum")
    game.click("Creep")
    game.click("I’m Ellie")
    game.table.host.keep_notes("It was Mum")
    game.click("Take back")
    game.click("I’m Mum")
    assert (game.table.host.notes(), game.match.notes(1)) == ("", "It was Mum")


@pytest.mark.parametrize("moves", [1, 24])
@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_matches_that_differ_only_in_a_secret_look_and_read_the_same(player, cable, game_id, moves):
    if moves > 1:
        cable.switch_on()
    game = installed_games()[game_id].load()
    count = min(3, game.description.max_players)
    count = count if game.preset().allows(count) else 2
    match = Match.unsaved(game, computer_company(["random"] * count), game.preset(), 1)
    while match.position.moves < moves and match.turn:
        match.play_computer()
    seats = company(*["Mum", "Ellie", "Dad"][:count])
    entry = replace(match.entry, seating=replace(match.entry.seating, seats=seats), events=())
    looks = []
    for state in (entry.position.state, match.rules.redeal(entry.position.state, None, Chance(2))):
        twin = replace(entry, position=replace(entry.position, state=state, latest=0, undo=None))
        player.program.carry_on(player.store.matches.add(game, 1, [twin]).id)
        player.table.conductor.hold("the clock must read the same")
        player.settle()
        windows = filter(None, (player.window, player.program.telly.window))
        looks.append((everything_written(player), [one.grab().toImage() for one in windows]))
    assert looks[0] == looks[1]


def test_spoken_commentary_never_says_a_secret(player, toy, monkeypatch):
    spoken = []
    monkeypatch.setattr(player.program.audio, "speak", spoken.append)
    player.program.display.prefer(
        replace(player.program.display.preferences, volume=50, spoken=True)
    )
    player.sit_down("toy", private=True)
    for name in ("I’m Mum", "Whisper", "I’m Ellie"):
        player.click(name)
    assert spoken == ["Mum moves 0."]
