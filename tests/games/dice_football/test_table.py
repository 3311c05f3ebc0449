"""Dice football through its widgets."""

from itertools import product

from pypdf import PdfReader
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from compendium.engine.contest import Period
from compendium.kit import paint
from compendium.shell.screens.table.stopwatch import Stopwatch
from compendium.shell.services.display import Preferences
from compendium.shell.sheets.printing import save_pdf
from compendium_games.dice_football.board.circles import EVERY_CIRCLE
from compendium_games.dice_football.board.pitch import TAG
from compendium_games.dice_football.board.printouts import printouts
from compendium_games.dice_football.house_rules import House
from compendium_games.dice_football.rules.events import Called, Outcome, Threw
from compendium_games.dice_football.rules.state import Due
from tests.games.dice_football.moment import Moment


def state(player):
    return player.match.position.state


def test_a_timed_match_is_played_to_full_time_by_die_button_and_space_bar(player, monkeypatch):
    monkeypatch.setattr(Stopwatch, "seconds", 3.5)
    player.sit_down("dice-football", ("Mum+Ellie", "Dad"), minutes_each_way=1, decider="penalties")
    goal = player.find("Dad’s goal area, number 2")
    first_end = goal.x()
    while player.match.turn:
        before = player.match.position.moves
        if before % 3:
            player.click("The die" if before % 3 == 1 else "Throw the die")
        else:
            player.press("Space")
        assert player.match.position.moves > before
        if state(player).contest.period is Period.SECOND_HALF:
            assert goal.x() < first_end
    player.wait_for_the_result()
    assert player.heard("Half time")
    assert player.match.result.reason in player.words()
    assert "Throw-ins: " in player.find("Match report", QWidget).accessibleDescription()


def test_the_clock_runs_by_itself_and_the_whistle_does_not_wait_for_a_throw(player, monkeypatch):
    monkeypatch.setattr(Stopwatch, "seconds", 3.9)
    player.sit_down("dice-football", minutes_each_way=1)
    assert player.table.board.scoreboard.dial[:2] == ("0:03", "of 1:00")
    while player.match.position.played < 57 or state(player).due.is_at_goal:
        player.press("Space")
    player.wait_until(lambda: player.heard("Half time"))


def test_the_ball_ends_its_hops_where_the_rules_put_it(player):
    player.program.display.prefer(Preferences(volume=0))
    player.sit_down("dice-football")
    assert player.table.prompt.sentence.text() == "Up goes the coin…"
    player.press("Space")
    for _ in range(12):
        player.press("Space")
        assert player.table.conductor.acting
        player.press("Space")
        assert player.table.board.pitch.ball == state(player).ball
    assert player.can_see("The ball, on: ")


def test_a_match_is_played_by_keyboard_alone(player):
    player.keys_only = True
    player.sit_down("dice-football", clock="throws", throws_each_way=10)
    for _ in range(60):
        if player.match.turn:
            player.click("Throw the die")
    player.wait_for_the_result()
    assert player.heard("final whistle")


def test_every_circle_and_the_ball_reach_a_screen_reader(player):
    player.sit_down("dice-football")
    pitch = QAccessible.queryAccessibleInterface(player.table.board.pitch)
    names = [pitch.child(n).text(QAccessible.Text.Name) for n in range(pitch.childCount())]
    assert len(list(filter(None, names))) == 35 + 2 * 5 + 1


def test_a_family_can_throw_its_own_die(player):
    player.sit_down("dice-football", real_dice=True)
    player.click("The die")
    assert "throw your die for the kick-off." in player.words()
    player.click("A 1")
    assert (state(player).ball, state(player).due.value) == (17, "bounce_up")


def test_a_tag_hides_no_circle(player):
    player.sit_down("dice-football")
    pitch = player.table.board.pitch
    pitch.stand_down()
    for circle in EVERY_CIRCLE:
        plate = paint.inset(pitch.tag_plate(circle, "Bounce-up", TAG), -12)
        assert [other for other in EVERY_CIRCLE if plate.contains(pitch.centre_of(other))] == []


def test_the_ball_hides_none_of_the_numbers_ahead_of_it(player):
    player.sit_down("dice-football")
    board = player.table.board
    for seat, ball in product((0, 1), range(35)):
        board.show_view(Moment(seat, ball).view)
        covered = paint.around(board.pitch.centre_of(ball), 66)
        assert not any(
            map(covered.intersects, map(board.pitch.landing_plate, board.pitch.landings))
        )


def test_the_prompt_follows_a_throw_while_it_is_acted_out(player):
    player.sit_down("dice-football", ("Mum", "Dad"))
    board, thrower = player.table.board, player.table.board.view.thrower
    goal = Called(state(player).seat, 2, Due.SHOT, Outcome.GOAL, circle=25, restart=18, number=1)
    list(board.animate(Threw(state(player).seat, 2, (35, 36))))
    assert f"{thrower} throws a two." in player.words()
    assert not board.pitch.landings
    list(board.animate(goal))
    assert f"{thrower} scores!" in player.words()


def test_the_printed_board_comes_with_this_houses_rules(player, tmp_path):
    [printout] = printouts(House({"clock": "throws", "six_in_goal_area": "wide"}), ())
    save_pdf(printout, tmp_path / "board.pdf")
    board, rules = (
        " ".join(p.extract_text().split()) for p in PdfReader(tmp_path / "board.pdf").pages
    )
    assert board.count("C.7") == board.count("GOAL") == 2
    assert "100 throws each way" in rules
    assert "A six goes wide" in rules
