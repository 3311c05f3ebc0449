"""What the whole room watches, and what waits for one person: the deal, a suggestion, the news."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from compendium.engine.coach import LEARNER, Coach
from compendium.engine.seats import computer_seat
from compendium.kit.panel import Panel
from compendium.shell.services.display import Preferences
from compendium.testing import company
from compendium_games.cluedo.board.acting import Actor
from compendium_games.cluedo.board.cards import CardButton
from compendium_games.cluedo.game import GAME
from compendium_games.cluedo.rules import moves
from tests.games.cluedo.moment import cluedo
from tests.games.cluedo.test_table import accuse, notebook_first, pick, sit_at, state, written

NEWS = "Dad showed Reverend Green to Mum."


def held_up(player):
    exhibit = player.table.board.canvas.scene.exhibit
    return set(exhibit.cards) if exhibit else set()


def suggest(player, *cards):
    pick(player, cards)
    player.click("Suggest")


@pytest.mark.parametrize("closed_meanwhile", [False, True])
def test_each_person_sees_their_hand_before_the_first_throw(player, closed_meanwhile):
    people = company("Mum", "Ellie", "Dad")
    player.sit_down("cluedo", [*people, computer_seat("easy", people)])
    if closed_meanwhile:
        player.click("I’m Ellie")
        player.click("Your card")
        player.relaunch()
        player.click("Play on")
    moves_before = player.match.position.moves
    for seat, name in ((1, "Ellie"), (2, "Dad"), (0, "Mum")):
        assert held_up(player) == set()
        player.click(f"I’m {name}")
        assert held_up(player) == set(state(player).hands[seat])
        player.click("Got it")
    assert (player.table.board.view.seat, player.match.position.moves) == (None, moves_before)
    assert player.table.prompt.main.label == "Throw the dice"


def test_someone_who_plays_alone_is_shown_their_hand_too(player):
    player.stops_at_cues = True
    [mum] = company("Mum")
    player.sit_down("cluedo", [mum, computer_seat("easy", [mum])])
    assert held_up(player) == set(state(player).hands[0])
    player.click("Got it")
    assert held_up(player) == set()


@pytest.mark.parametrize("with_notebook", [False, True])
def test_the_room_watches_a_suggestion_go_round_by_name(player, monkeypatch, with_notebook):
    sit_at(player, cluedo().entering("Mum", "kitchen"))
    player.program.display.prefer(Preferences(speed="quick", volume=0))
    if with_notebook:
        notebook_first(player)
    told, board = [], player.table.board

    def listen(actor, sentence, seat):
        told.append((sentence, board.view.seat, player.heard("Dad")))

    monkeypatch.setattr(Actor, "_narrate", listen)
    suggest(player, "mustard", "spanner")
    player.wait_for_a_person()
    assert {(viewer, ran_ahead) for _, viewer, ran_ahead in told[:-1]} == {(None, False)}
    assert [sentence for sentence, _, _ in told if not sentence.startswith("Can ")][1:2] == [
        "Colonel Mustard (Ellie) is called to the Kitchen!"
    ]
    assert player.heard("Ellie cannot help. Dad can help.")
    assert [asked.answer for asked in board.canvas.scene.exhibit.roll] == ["no", "yes"]
    assert player.curtain.accessibleName() == "For Mum only."


def test_each_is_asked_in_turn_and_keeps_the_room_waiting(player):
    game = cluedo().entering("Mum", "kitchen")
    sit_at(player, game)
    game.play("Mum", moves.Suggest(("green", "spanner", "kitchen")))
    board, said = player.table.board, []
    for motion in (
        motion
        for event in game.events[-8:]
        if event.seen_by is None
        for motion in board.animate(event)
    ):
        for part in range(9) if motion.frame else ():
            motion.frame(part / 8)
            said.append(player.table.prompt.sentence.text())
    assert list(dict.fromkeys(said))[-5:] == [
        "Can Ellie help?",
        "Ellie cannot help.",
        "Can Dad help?",
        "Dad can help!",
        "Dad shows Mum a card.",
    ]


def test_nobody_is_said_to_show_a_card_before_they_have_chosen_it():
    game = cluedo(showing="choose").suggest("Mum", "green", "spanner", "kitchen")
    assert game.heard().endswith("Dad can help.")
    game.play("Dad", moves.Show("spanner"))
    assert game.heard().endswith("Dad shows Mum a card.")
    assert "Dad showed" not in game.heard("Dad")


def test_the_verdict_is_not_told_until_the_case_file_is_face_up(player):
    sit_at(player, cluedo())
    player.program.display.prefer(Preferences(speed="quick", volume=0))
    file, scene, shown = state(player).file, player.table.board.canvas.scene, []

    def listen(remark, is_secret):
        if "solves the case" in remark.text:
            shown.append((scene.exhibit.cards, scene.turned))

    player.table.conductor.performance.happened.connect(listen)
    accuse(player, file)
    player.wait_for_a_person()
    assert shown == [(file, 1)]


def test_what_was_picked_in_sight_of_the_room_is_still_picked_behind_the_curtain(player):
    sit_at(player, cluedo().entering("Mum", "kitchen"))
    pick(player, ["green"])
    notebook_first(player)
    assert player.table.board.picker.picks[0] == "green"


@pytest.mark.parametrize("meanwhile", ["nothing", "closed", "taken back"])
def test_news_of_a_card_shown_for_someone_waits_for_their_turn(player, meanwhile):
    sit_at(player, cluedo().entering("Mum", "kitchen"))
    suggest(player, "green", "spanner")
    player.click("I’m Mum")
    player.click("End my turn")
    assert player.curtain.isHidden()
    assert "news" not in player.words()
    player.click("Throw the dice")
    if meanwhile == "closed":
        player.relaunch()
        player.click("Play on")
    elif meanwhile == "taken back":
        player.click("Take back")
        player.click("Everyone agrees")
        player.click("Throw the dice")
    view = player.table.board.view
    player.click(
        player.table.board.canvas.spots[next(p for p in view.routes if isinstance(p, int))]
    )
    assert "There is news for Dad alone." in player.words()
    assert (player.curtain.isHidden(), NEWS in written(player)) == (True, False)
    player.click("See it")
    player.click("I’m Dad")
    assert NEWS in player.words()
    player.click("Hide my secrets")
    assert "news" not in player.words()


def test_a_look_is_announced_only_when_it_is_out_of_turn(player):
    sit_at(player, cluedo())
    for name in ("Mum", "Dad"):
        player.click(f"{name}, as")
        player.click(f"I’m {name}")
        player.press("Escape")
    assert [text for _, text in player.table.commentary.lines] == [
        "Dad has a private look, out of turn."
    ]


def test_the_notebook_numbers_an_unseen_answer_until_a_known_card_accounts_for_it(player):
    game = cluedo().suggest("Ellie", "green", "rope", "kitchen").entering("Mum", "study")
    sit_at(player, game)
    notebook_first(player)
    marked = [line.split(":")[0] for line in written(player).split("\n") if "suggestion 1" in line]
    assert marked == ["Reverend Green, Dad", "Rope, Dad"]
    log = player.find("Log in brief", QWidget)
    assert log.isVisible()
    assert player.can_see("Rope, Dad")
    suggest(player, "green", "rope")
    player.click("I’m Mum")
    assert "Perhaps shown" not in written(player)
    assert "Ellie could not help. Dad showed Reverend Green." in written(player)


def test_a_notebook_kept_by_hand_takes_numbers_in_pencil(player):
    game = cluedo(notebook="by_hand").suggest("Ellie", "green", "rope", "kitchen")
    sit_at(player, game.entering("Mum", "study"))
    notebook_first(player)
    assert "Perhaps shown" not in written(player)
    for _ in range(5):
        player.click("Rope, Dad")
    assert "Rope, Dad: 2, in pencil" in written(player)


def test_in_large_print_a_whole_suggestion_is_in_sight_and_the_telly_has_no_tabs(player, cable):
    player.window.resize(1366, 700)
    cable.switch_on()
    player.program.display.prefer(replace(player.program.display.preferences, text_size=200))
    sit_at(player, cluedo().entering("Mum", "hall"))
    player.lift_curtain()
    buttons = player.table.board.picker.buttons
    assert [b.card for b in buttons if b.visibleRegion().boundingRect() != b.rect()] == []
    assert player.table.relay.broadcast.board.casebook.isHidden()


@pytest.mark.parametrize("size", [100, 200])
@pytest.mark.parametrize("box", ["Miss Scarlett, Mum", "Conservatory, Mum"])
def test_a_reason_covers_neither_the_house_nor_the_picker(player, size, box):
    sit_at(player, cluedo().entering("Mum", "hall"))
    player.program.display.prefer(replace(player.program.display.preferences, text_size=size))
    notebook_first(player)
    player.click("Notebook")
    player.click(box)
    board = player.table.board
    [reason] = [panel for panel in player.usable(Panel) if panel is not board.picker]
    if size > 100:
        player.click("House")
        assert player.usable(Panel) == [board.picker]
    else:
        assert not reason.geometry().intersects(board.canvas.geometry())
        assert not reason.geometry().intersects(board.picker.geometry())


@pytest.mark.parametrize(
    ("rules", "cast"),
    [
        ({}, ("scarlett", "peacock", "mustard")),
        ({"plays.2": "scarlett"}, ("white", "scarlett", "mustard")),
        ({"plays.2": "plum", "plays.3": "plum"}, ("scarlett", "plum", "mustard")),
        ({"plays.2": "gold"}, ("scarlett", "peacock", "mustard")),
        ({"plays.3": "scarlett", "characters": "in_order"}, ("mustard", "white", "scarlett")),
    ],
)
def test_a_wish_to_be_a_suspect_comes_before_colours_and_the_list(rules, cast):
    assert cluedo(**{"characters": "by_colour", **rules}).public.cast == cast


@pytest.mark.parametrize("keys_only", [False, True])
def test_ellie_chooses_to_be_miss_scarlett_and_is_remembered(player, keys_only):
    player.keys_only = keys_only
    player.click("Cluedo")
    for name in ("Mum", "Ellie"):
        player.type("Name", name)
    player.click("Done")
    changes = player.words().count("changed from the book")
    player.click("Ellie as Mrs Peacock")
    player.click("Miss Scarlett")
    assert player.can_see("Mum as Mrs Peacock")
    assert player.words().count("changed from the book") == changes
    player.click("Start the game")
    assert (state(player).public.cast, state(player).public.mover) == (("peacock", "scarlett"), 1)
    player.click("Shelf")
    player.click("Cluedo")
    assert player.can_see("Ellie as Miss Scarlett")


def test_the_lesson_speaks_of_the_log_once_others_are_in_it_and_ends_with_the_case_solved(player):
    player.program.learn(GAME, None)
    player.settle()
    tips = []
    while player.match.turn:
        assert player.match.position.moves < 60
        public, words = state(player).public, player.words()
        tips += [tip for tip in GAME.lesson.tips if tip.text in words and tip not in tips]
        if "Press Log" in words:
            assert any(enquiry.seat != LEARNER for enquiry in public.enquiries)
        if "You have solved it!" in words:
            player.click("Accuse…")
            certain = [b.card for b in player.table.board.picker.buttons if b.tag == "In the file"]
            player.click("Cancel")
            accuse(player, certain)
        elif public.stage == "suggesting":
            suggest(player, *(("white", "candlestick") if public.enquiries else ("plum", "rope")))
        else:
            player.click(player.table.prompt.main)
        player.wait_for_a_person()
    assert (player.match.result.sole_winner, len(tips)) == (LEARNER, len(GAME.lesson.tips))
    player.wait_until(lambda: player.can_see("Set up a real game"), "the farewell")


def test_the_lessons_tip_off_is_true():
    assert Coach(GAME, GAME.lesson).match.position.state.file[:2] == ("white", "candlestick")


@pytest.mark.parametrize("text_size", [100, 200])
def test_entering_a_room_by_keyboard_puts_the_focus_on_the_suspects(player, text_size):
    player.program.display.prefer(replace(player.program.display.preferences, text_size=text_size))
    [mum] = company("Mum")
    player.sit_down("cluedo", [mum, computer_seat("easy", [mum])], dice=0, characters="in_order")
    board = player.table.board
    board.canvas.focus_spot(next(iter(board.view.routes)))
    player.press("Return")
    assert isinstance(player.window.focusWidget(), CardButton)
    assert board.picker.isAncestorOf(player.window.focusWidget())
