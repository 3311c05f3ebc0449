from pypdf import PdfReader
from PySide6.QtWidgets import QComboBox, QWidget

from compendium.engine import Concede, Result
from compendium.engine.cup import Cup
from compendium.engine.discovery import load_game
from compendium.engine.night import Night
from compendium.kit.scoreboard import club_name
from compendium.shell.services.display import Preferences
from compendium.shell.sheets import printing
from compendium.shell.sheets.rules.form import RuleForm
from compendium.testing import company

FOUR = ("Mum", "Ellie", "Dad", "Gran")


def enter(player, *names):
    player.click("Games night")
    for name in names:
        player.type("Name", name)


def table(player):
    (widget,) = (w for w in player.usable() if "1st: " in w.accessibleDescription())
    return widget.accessibleDescription()


def play_the_toy(player, back):
    while player.match.turn:
        player.wait_for_a_person()
        if player.match.turn:
            player.click("Throw")
    player.wait_until(lambda: player.can_see(back), "the result")
    player.click(back)


def test_three_games_for_four_people_are_closed_half_way_and_carried_on(
    player, toy, monkeypatch, tmp_path
):
    player.store.presets.save(toy, "Short", toy.house_rules({"target": 6}))
    enter(player, *FOUR)
    for number in (1, 2, 3):
        player.choose(f"Game {number}", "Toy")
        player.choose(f"Game {number}’s rules", "Short")
    player.click("Make the draw")
    for number in (1, 2, 3):
        if number == 2:
            player.click("Play the next game")
            player.relaunch()
            player.click("Play on: Games Night")
        player.click("Play the next game")
        assert f"Games night, game {number} of 3" in player.words()
        assert player.match.house.target == 6
        play_the_toy(player, "Back to the games night")
    night = player.window.current.cup
    best, winner = sum(night.table()[0].points), night.winners[0].name
    assert f"1st: {winner}, {best} points." in table(player)
    assert player.store.matches.count() == 3
    monkeypatch.setattr(printing, "file_to_save", lambda *_: tmp_path / "won.pdf")
    player.click("Print a certificate")
    player.click("Save as PDF: Certificate")
    assert winner in PdfReader(tmp_path / "won.pdf").pages[0].extract_text()
    player.program.record_book()
    player.settle()
    player.click("Trophies")
    assert "Games Night, 4 entrants" in player.words()


def test_a_league_with_computers_takes_a_preset_and_can_finish_early(player):
    enter(player, "Mum")
    player.click("League")
    player.click("The computer")
    player.click("The computer")
    player.click("Quick match")
    player.click("Make the draw")
    player.click("Play the next game")
    assert player.match.house.throws_each_way == 10
    mum = [seat.name for seat in player.match.seats].index("Mum")
    match_id = player.match.id
    player.program.shelf()
    player.store.matches.open(match_id).play(mum, Concede())
    player.program.cup(1)
    player.settle()
    player.click("Play the next game")
    left_out = player.match.id
    player.program.cup(1)
    player.settle()
    player.click("Finish here")
    player.click("Finish here")
    assert "wins the league!" in player.words()
    assert player.store.cups.of_match(left_out) is None


def test_a_cups_preset_keeps_a_way_to_settle_a_tie_and_the_table_names_the_round(player):
    enter(player, *FOUR)
    player.click("Cup")
    player.click("Family")
    player.click("Make the draw")
    player.click("Play the next tie")
    assert (player.match.house.two_dice, player.match.house.decider) == (True, "extra_time")
    assert "Semi-final · first half" in player.words()


def test_rules_with_no_winner_are_kept_out_of_a_competition(player):
    enter(player, *FOUR)
    rules = player.find("Game 3’s rules", QComboBox)
    assert (rules.findText("Shoot-out †") >= 0, rules.findText("Practice †")) == (True, -1)
    player.click("Cup")
    player.choose("Game", "Coin Football")
    assert (player.can_see("Shoot-out"), player.can_see("Practice")) == (True, False)
    player.window.findChild(RuleForm).change("occasion", "practice")
    player.click("Make the draw")
    assert "A cup needs a winner." in player.words()
    assert not player.store.cups.latest()


def test_the_hat_begins_with_whoever_last_played(player, toy):
    for name in FOUR:
        player.store.family.welcome(name)
    player.store.set_ups.keep(toy, company("Gran", "Ellie", "Gone"), toy.preset())
    enter(player)
    player.click("Make the draw")
    assert {seat.name for seat in player.window.current.cup.entrants} == {"Gran", "Ellie"}


def test_saved_games_lists_a_competition_among_the_matches_by_date(player, toy):
    player.store.cups.start(Cup.drawn("toy", company(*FOUR), {}, 1))
    player.sit_down("toy")
    player.program.saves()
    player.settle()
    assert player.find("Play on").parent().y() < player.find("See the cup").parent().y()


def test_the_draw_is_not_given_away_while_it_is_being_made(player):
    player.program.display.prefer(Preferences(volume=0))
    enter(player, *FOUR)
    player.click("Make the draw")
    assert " v " not in player.words()
    player.wait_until(lambda: " v " in player.words(), "the first tie")
    player.click("See it all")
    assert player.words().count("Football") >= 3


def test_a_shoot_out_is_kept_for_the_bracket():
    result = Result((1, 2), (1, 1), 0, "", shoot_out=(4, 3))
    cup = Cup.drawn("toy", company("A", "B", "C"), {}, 1).with_result(0, result)
    assert cup.ties[0].shoot_out == (4, 3)


def test_a_club_keeps_its_name_at_either_end():
    assert club_name(company("Mum", "Dad"), 0) == club_name(company("Gran", "Mum"), 1)


def test_a_helping_hand_comes_to_a_games_night(store):
    game, seats = load_game("dice-football"), company("Ellie", "Dad")
    store.family.welcome("Ellie")
    store.own_rules.keep(game, seats, game.house_rules({"head_start.1": 2}))
    night = store.cups.start(Night.league(game, game.preset(), seats, 1))
    match = store.matches.open(store.cups.match_for(night, 0))
    goals = dict(zip((seat.name for seat in match.seats), match.view(None).scores(), strict=True))
    assert goals == {"Ellie": 2, "Dad": 0}


def test_a_games_night_follows_a_change_of_name(store, toy):
    night = store.cups.start(Night.evening([(toy, toy.preset())], company(*FOUR), 1))
    store.rename_member(store.family.welcome("Gran"), "Nana")
    assert "Nana" in store.cups.open(night).in_words(0)


def test_set_up_suggests_a_preset_only_until_the_game_has_been_played(player):
    player.click("Dice Football")
    player.type("Name", "Mum")
    player.type("Name", "Dad")
    player.click("Done")
    assert "New to it? Try our “Family †”." in player.words()
    player.click("Start the game")
    player.click("Shelf")
    player.click("Dice Football")
    assert "† marks our own ways to play." in player.words()
    assert player.find("Family", QWidget).accessibleDescription().startswith("† marks our own")
