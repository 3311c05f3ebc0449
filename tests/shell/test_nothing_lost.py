"""What was typed or chosen stays, and damage is offered a remedy wherever it is first met."""

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

from compendium.cli import main
from compendium.engine.discovery import load_game
from compendium.shell.services.display import Preferences
from compendium.store.backups import KEPT, Backups
from compendium.store.location import DATABASE
from compendium.store.store import Store
from compendium.testing import company
from compendium_games.monopoly.rules import edition_file
from compendium_games.monopoly.rules.own_edition import Renaming
from tests.files import spoil_page
from tests.games.cluedo.moment import cluedo
from tests.toy import House


def set_up(player, title):
    player.relaunch()
    player.click(title)
    for name in ("Mum", "Ellie"):
        player.type("Name", name)
    player.click("Done")


@pytest.mark.parametrize("by", ["closing", "a second launch"])
def test_something_half_typed_is_asked_about(player, toy, by):
    player.store.matches.start(toy, company("Mum", "Ellie"), House(), 1)
    set_up(player, "Toy")
    player.click("Our own track")
    player.click("Make a new track")
    player.type("Length", "7", enter=False)
    leave = player.window.close if by == "closing" else lambda: player.program.come_forward(1)
    leave()
    player.settle()
    player.click("No, go back")
    assert player.find("Length", QLineEdit).text() == "7"
    leave()
    player.settle()
    player.click("Throw them away")
    assert player.window.isHidden() if by == "closing" else player.match.id == 1


def test_so_is_a_change_of_rule_that_is_half_made(player, toy):
    player.sit_down("toy")
    for name in ("Pause", "Change a house rule", "Target: more"):
        player.click(name)
    assert not player.window.close()
    player.settle()
    player.click("No, go back")
    player.click("Back to the game")
    assert player.match.house.target == 21


def our_edition(player, name="Our street"):
    game = load_game("monopoly")
    blob = edition_file.write(Renaming("london", {"Square 2": name}))
    return player.store.assets.save(game, game.house_rules.edition, "Home", blob), blob


def test_a_preset_keeps_the_hour_and_our_edition_or_says_that_it_does_not(player):
    game, (edition, _) = load_game("monopoly"), our_edition(player)
    player.store.presets.save(game, "Xmas", game.house_rules({"land_on_go": 400}))
    set_up(player, "Monopoly")
    player.click("An hour")
    player.choose("Edition", "Home")
    player.click("Xmas")
    assert player.find("Xmas").isChecked()
    assert player.find("An hour").isChecked()
    assert player.find("Edition", QComboBox).currentText() == "Home"
    player.click(game.presets["american"].title)
    assert "changes what you chose. Edition: atlantic City" in player.words()
    player.choose("Edition", "Home")
    player.click("Xmas")
    player.click("Start the game")
    house = player.match.house
    assert (house.land_on_go, house.minutes, house.edition) == (400, 60, edition.value)


def test_rules_that_are_legal_only_together_are_one_change(player):
    player.sit_down("battleship", sinking_report="silent")
    before = player.match.house
    player.click("Pause")
    player.click("Change a house rule")
    for key, value in (("shots", "ships_afloat"), ("sinking_report", "name")):
        player.choose(before.rule(key).label, before.rule(key).words(value))
    player.click("Back to the game")
    assert (player.match.house.shots, len(player.match.journal)) == ("ships_afloat", 2)
    player.click("Take back")
    assert player.match.house == before


def test_one_seats_hints_are_one_change_that_leaves_anothers_alone(player, toy):
    player.sit_down("toy", **{"hints.1": "off"})
    player.click("Pause")
    player.click("Change a house rule")
    assert "Hints for Mum: none" in player.words()
    player.click("Hints for each player")
    player.choose("Hints for Ellie", "Any number")
    player.click("Back to the game")
    said = [text for _, text in player.table.commentary.lines]
    assert said == ["New house rule. Hints for Ellie: any number."]
    player.click("Take back")
    assert [player.match.hints_left(seat) for seat in (0, 1)] == [0, 3]


def test_a_new_time_limit_runs_from_now_however_long_the_turn_has_taken(player):
    player.sit_down("scrabble")
    conductor = player.table.conductor
    conductor.stopwatch._banked = 300
    conductor.change_rules(player.match.house.updated({"turn_minutes": 2}))
    left = player.match.turn.deadline - player.table.host.seconds_played
    assert left == pytest.approx(120, abs=10)


def test_the_case_file_is_shown_once_and_to_its_person(player):
    player.open(cluedo().saved_in(player.store))
    player.table.host.peek(0)
    player.click("I’m Mum")
    from compendium_games.cluedo.rules.moves import Accuse

    player.table.host.play(0, Accuse(("white", "dagger", "hall")))
    player.press("Space")
    assert "It was Professor Plum" not in player.words()
    player.relaunch()
    for name in ("Play on", "I’m Mum"):
        player.click(name)
    assert "It was Professor Plum" in player.words()
    player.click("Got it")
    player.relaunch()
    player.click("Play on")
    assert not player.curtain.isVisible()
    for name in ("Mum, as", "I’m Mum"):
        player.click(name)
    assert "It was" not in player.words()
    assert not player.heard("It was Professor Plum")


def test_an_import_is_shown_before_it_is_kept_and_can_be_read_another_way(
    player, tmp_path, monkeypatch
):
    game, file = load_game("monopoly"), tmp_path / "Łódź.csv"
    file.write_bytes("Item,Ours\nSquare 2,Łąkowa\n".encode("cp1250"))
    monkeypatch.setattr("compendium.shell.sheets.rules.assets.file_to_open", lambda *_: file)
    set_up(player, "Monopoly")
    player.click("Our own edition")
    for _ in range(2):
        player.click("Import a file")
        player.wait_until(lambda: "£¹kowa" in player.words())
        assert "is read as Western European" in player.words()
        assert player.store.assets.of(game, game.house_rules.edition) == []
        player.click("Never mind")
    player.click("Import a file")
    player.wait_until(lambda: "£¹kowa" in player.words())
    player.choose("Read it as", "Central European")
    assert "Łąkowa" in player.import_chosen_file()
    player.click("Start the game")
    assert player.match.house.board.names[1] == "Łąkowa"


@pytest.fixture
def backed_up(player, toy, folder):
    player.sit_down("toy")
    player.click("Creep")
    Backups(folder).rotate()
    player.quit()


@pytest.mark.parametrize(("table", "button"), [("entries", "Play on"), ("family", "Family")])
def test_a_damaged_page_gets_the_backup_offered(player, backed_up, folder, table, button, capsys):
    spoil_page(folder, table)
    assert main(
        ["play", "toy", "--players=A,B"] if table == "family" else ["export", "1", "a.json"]
    )
    assert "compendium restore" in capsys.readouterr().err
    player.launch()
    player.click(button)
    player.click("Bring the backup back")
    player.click("Play on")
    assert player.match.position.moves == 1


def test_damage_that_sqlite_cannot_see_does_not_rotate_the_good_backups_out(
    player, backed_up, folder
):
    with Store(folder) as store:
        store.db.write("UPDATE entries SET body = x'00ff' WHERE number = 1")
    player.launch()
    player.click("Play on")
    player.click("Go on without it")
    for _ in range(KEPT + 1):
        Backups(folder).rotate()
    player.relaunch()
    for name in ("Play on", "Bring the backup back", "Play on"):
        player.click(name)
    assert player.match.position.moves == 1


def test_games_that_have_gone_are_offered_back_even_if_play_came_first(
    player, backed_up, folder, monkeypatch, capsys
):
    (folder / DATABASE).unlink()
    monkeypatch.setattr("compendium.cli.playing.open_window", lambda *_: None)
    assert main(["play", "toy", "--players=Dad,Gran"]) == 0
    assert "The saved games have gone" in capsys.readouterr().err
    for _ in range(KEPT + 1):
        Backups(folder).rotate()
    player.launch()
    for name in ("Bring the backup back", "Play on"):
        player.click(name)
    assert [seat.name for seat in player.match.seats] == ["Mum", "Ellie"]


def test_starting_afresh_ends_the_offer_and_keeps_the_backups(player, backed_up, folder):
    (folder / DATABASE).unlink()
    player.launch()
    player.click("Start afresh")
    player.relaunch()
    assert not player.can_see("Bring the backup back")
    assert Backups(folder).all("kept")


def test_a_private_event_is_not_acted_out_to_the_room(player, toy, monkeypatch):
    player.program.display.prefer(Preferences(volume=0, speed="quick"))
    player.sit_down("toy", ["Mum", "Ellie", "Dad"])
    acted = []
    monkeypatch.setattr(player.table.board, "animate", lambda event: acted.append(event) or ())
    player.click("Whisper")
    assert [type(event).__name__ for event in acted] == ["Moved"]


def test_secrets_go_when_a_seat_changes_hands(player, toy):
    player.sit_down("toy", ["Mum", "Ellie", "Dad"], private=True)
    player.click("I’m Mum")
    player.table.conductor.change_seat(0, company("Gran")[0])
    assert (player.table.board.view.bonus, player.can_see("I’m Gran")) == (None, True)
