"""Cluedo through its widgets."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from compendium.engine import Chance
from compendium.engine.seats import computer_seat
from compendium.kit.canvas import ARROWS
from compendium.testing import company
from compendium_games.cluedo.game import GAME
from compendium_games.cluedo.rules import moves
from compendium_games.cluedo.rules.editions import EDITIONS
from tests.games.cluedo.moment import FILE_CARDS, HANDS, cluedo, square

title = EDITIONS["british"].title


def sit_at(player, moment):
    player.open(moment.saved_in(player.store))


def state(player):
    return player.match.position.state


def written(player):
    """All the text in the window, in sight or not, and all that a screen reader could be told."""
    texts = [text for _, text in player.table.commentary.lines]
    for widget in player.window.findChildren(QWidget):
        texts += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        texts += [widget.text()] if isinstance(widget, QLabel | QLineEdit) else []
    return "\n".join(sorted(filter(None, texts)))


def pick(player, cards):
    for button in player.table.board.picker.buttons:
        if button.card in cards:
            player.click(button)


def notebook_first(player):
    player.click("Notebook first")
    player.lift_curtain()


def accuse(player, theory):
    player.click("Accuse…")
    pick(player, theory)
    player.click("Accuse")
    player.click("Yes, open the file")


def take_turn(player):
    """Make the move that `easy` would, by clicking."""
    seat = player.match.turn.seat
    view = player.match.view(seat)
    move = GAME.levels["easy"](view, Chance(player.match.position.moves), 1).move
    if isinstance(move, moves.Walk):
        player.click(player.table.board.canvas.spots[move.to])
    elif isinstance(move, moves.Suggest):
        pick(player, move.theory)
        player.click("Suggest")
    elif isinstance(move, moves.Accuse):
        accuse(player, move.theory)
    else:
        player.click(view.label(seat, move))


@pytest.mark.slow
def test_three_people_and_a_computer_play_to_an_accusation_one_of_them_wrong(player):
    people = company("Mum", "Ellie", "Dad")
    player.sit_down("cluedo", [*people, computer_seat("easy", people)], seed=5)
    while player.match.turn:
        assert player.match.position.moves < 400
        public = state(player).public
        player.lift_curtain()
        if player.can_see("Got it"):
            player.click("Got it")
        elif public.mover == 2 and len(public.enquiries) > 3:
            accuse(
                player,
                (next(s for s in public.suspects if s not in state(player).file), *FILE_CARDS[1:]),
            )
        else:
            take_turn(player)
        player.wait_for_a_person()
    player.wait_for_the_result()
    assert "solves the case" in player.match.result.reason
    assert "Dad wrongly accused" in player.words()
    assert all(player.find(title(card), QWidget) for card in state(player).file)


@pytest.mark.parametrize(
    ("showing", "clicks", "hand_overs"), [("automatic", 28, 4), ("choose", 36, 8)]
)
@pytest.mark.slow
def test_the_cost_of_a_round_of_four_who_all_suggest(player, showing, clicks, hand_overs):
    game = cluedo("Mum", "Ellie", "Dad", "Gran", showing=showing)
    doors = list(game.view().edition.mansion.doorways)[::5]
    sit_at(player, game.with_pawns(**dict(zip(game.public.suspects, doors, strict=False))))
    pressed, click = [], player.click
    player.click = lambda control: (pressed.append(control), click(control))
    while state(player).public.turns <= 4:
        public = state(player).public
        if public.stage == "suggesting" and player.curtain.isHidden():
            others = [c for seat in public.left_of(public.mover) for c in state(player).hands[seat]]
            pick(
                player,
                [
                    next(c for c in others if c in kind and c not in public.suspects[:4])
                    for kind in public.kinds[:2]
                ],
            )
        player.click(player.table.prompt.main or player.curtain.main)
    assert len(state(player).public.enquiries) == 4
    assert (len(pressed), pressed.count(player.curtain.main)) == (clicks, hand_overs)


def test_a_shown_card_is_on_the_screen_for_two_people_only(player):
    sit_at(player, cluedo().entering("Mum", "kitchen"))
    pick(player, ["green", "spanner"])
    player.click("Suggest")
    assert "to Mum" not in written(player)
    player.click("I’m Mum")
    assert "Dad shows Reverend Green to Mum." in player.words()
    player.click("End my turn")
    signs = ("to Mum", "Dad showed Reverend Green", "Reverend Green, Dad: yes")
    assert not any(sign in written(player) for sign in signs)
    for name, knows in (("Ellie", False), ("Dad", True), ("Mum", True)):
        player.click(f"{name}, as")
        player.click(f"I’m {name}")
        assert [sign in written(player) for sign in signs[1:]] == [knows] * 2
        player.press("Escape")
        assert not any(sign in written(player) for sign in signs)


def test_swapping_a_card_in_the_file_changes_neither_the_log_nor_the_screenshot(player):
    swapped = (*HANDS[:2], ("green", "plum", *HANDS[2][2:]))
    looks = []
    for game in (cluedo(), cluedo().with_deal(("peacock", "rope", "study"), swapped)):
        sit_at(player, game.suggest("Mum", "green", "rope", "study"))
        player.click("I’m Mum")
        player.press("Space")
        looks.append((written(player), player.window.grab().toImage()))
    assert looks[0] == looks[1]


def test_opening_the_accusation_and_cancelling_changes_nothing(player):
    sit_at(player, cluedo().with_pawns(scarlett="kitchen"))
    before, buttons = state(player), written(player)
    player.click("Accuse…")
    player.click("Accuse")
    assert "First pick a suspect, a weapon and a room" in player.words()
    pick(player, FILE_CARDS)
    player.click("Accuse")
    player.click("No, go back")
    player.click("Cancel")
    assert (state(player), written(player)) == (before, buttons)


def test_a_wrong_accuser_alone_sees_the_file(player):
    sit_at(player, cluedo())
    accuse(player, ("white", "dagger", "hall"))
    assert "It was Professor Plum" not in written(player)
    player.click("I’m Mum")
    assert "It was Professor Plum, with the rope, in the Study." in player.words()
    player.click("Got it")
    assert "It was Professor Plum" not in written(player)


def test_a_later_look_at_a_wrong_accusers_cards_does_not_open_the_file(player):
    sit_at(player, cluedo())
    accuse(player, ("white", "dagger", "hall"))
    for button in ("I’m Mum", "Got it", "Mum, as", "I’m Mum"):
        player.click(button)
    board = player.table.board
    assert (board.view.seat, board.canvas.scene.exhibit) == (0, None)


def test_pencil_marks_notes_and_stars_are_private_and_are_saved(player):
    sit_at(player, cluedo())

    def look():
        player.click("Dad, as")
        player.click("I’m Dad")

    look()
    player.click("Your card: Lounge")
    player.click("Notebook")
    player.click("Rope, Ellie: blank")
    player.click("Rope, Ellie: no")
    player.type("Your notes", "Ellie <b>blushed</b> at 李")
    player.click("Hide my secrets")
    assert "blushed" not in written(player)
    player.relaunch()
    player.click("Play on")
    look()
    assert state(player).stars == ((), (), ("lounge",))
    assert "Rope, Ellie: yes, in pencil" in written(player)
    assert "Ellie <b>blushed</b> at 李" in written(player)


def test_a_printed_mark_gives_its_reason(player):
    sit_at(player, cluedo(notebook="deduces").suggest("Mum", "green", "rope", "study"))
    player.click("I’m Mum")
    player.click("Rope, Ellie: no")
    assert "Ellie could not show Reverend Green, the rope or the Study." in player.words()
    player.press("Escape")
    assert "could not show" not in written(player)


def test_a_far_room_is_made_for_and_an_unlit_square_says_why_not(player):
    sit_at(player, cluedo().throw("Mum", 1, 2))
    player.click("Corridor, row 9, column 9")
    assert "No walk of exactly 3 ends there" in player.words()
    player.click(player.table.board.canvas.spots["lounge"])
    assert player.can_see("Miss Scarlett: Corridor, row 22, column 8")


def test_a_game_by_keyboard_alone(player):
    sit_at(player, cluedo().throw("Mum", 6, 6))
    player.keys_only = True
    player.click(player.table.board.canvas.spots["hall"])
    for key in ("Right", "Return", "Right", "Return", "Space", "Tab", "Return"):
        player.press(key)
    assert state(player).public.enquiries[-1].theory[2] == "hall"
    player.click("Rope, case file: blank")
    assert "Rope, case file: no, in pencil" in written(player)
    accuse(player, FILE_CARDS)
    player.wait_for_the_result()
    assert "Mum wins!" in player.words()


@pytest.mark.parametrize(
    ("edition", "squares", "rooms", "pieces"),
    [("british", 188, 9, 12), ("murder_1944", 183, 11, 18)],
)
def test_every_place_reaches_a_screen_reader_and_the_arrow_keys(
    player, edition, squares, rooms, pieces
):
    sit_at(player, cluedo(edition=edition))
    canvas = player.table.board.canvas
    board = QAccessible.queryAccessibleInterface(canvas)
    names = {board.child(n).text(QAccessible.Text.Name) for n in range(board.childCount())}
    assert sum(name.startswith("Corridor") for name in names) == squares
    assert len(names) == squares + rooms + pieces
    assert "Corridor, row 8, column 5, at the door of the Kitchen" in names
    reached = [canvas.spots["hall"]]
    for spot in reached:
        reached += {canvas.neighbour(spot, key) for key in ARROWS} - {None, *reached}
    assert len(reached) == squares + rooms


def test_a_family_can_throw_its_own_dice(player):
    sit_at(player, cluedo(real_dice="on"))
    player.click("Throw the dice")
    player.press("6")
    player.press("2")
    player.wait_for_a_person()
    assert "Mum, you threw 8." in player.words()
    assert player.can_see("Lounge, within reach")


def test_the_shower_chooses_behind_the_curtain(player):
    sit_at(player, cluedo(showing="choose").suggest("Mum", "green", "spanner", "lounge"))
    assert "Show the" not in written(player)
    player.click("I’m Dad")
    player.click("Show the spanner")
    assert "to Mum" not in written(player)
    player.click("I’m Mum")
    assert "Dad shows the spanner to Mum." in player.words()


def test_a_hint_needs_the_curtain_lifted_and_points_the_way(player):
    sit_at(player, cluedo().throw("Mum", 6, 6))
    player.click("Hint")
    player.click("Never mind")
    player.click("My cards and notebook")
    player.click("I’m Mum")
    player.qtbot.wait(100)
    assert player.match.entry.seating.hints_used[0] == 0
    player.press("Escape")
    player.click("Hint")
    assert "should tell you most" not in player.words()
    player.click("I’m Mum")
    player.wait_until(lambda: "should tell you most" in player.words())
    player.click("Do that")
    assert state(player).public.stage == "suggesting"


def test_one_person_needs_no_curtain_in_the_game_of_1944(player):
    mum, ellie = company("Mum", "Ellie")
    player.sit_down(
        "cluedo", [mum, replace(ellie, people=(), level="easy")], preset="murder_1944", dice=0
    )
    player.click(player.table.prompt.main)
    while not state(player).hands[0]:
        player.click("End my turn")
        player.wait_for_a_person()
        player.click(player.table.prompt.main)
    assert player.heard("has found")
    assert player.table.board.canvas.accessibleDescription().startswith("You find")
    player.click("Suggest…")
    pick(player, [state(player).public.suspects[0], "bomb", "library"])
    player.click("Suggest")
    assert (state(player).public.here, state(player).public.counters[0]) == ("library", 14)


def test_in_1944_no_answer_comes_with_a_warning_while_cards_are_uncollected(player):
    sit_at(player, cluedo(edition="murder_1944").suggest("Mum", "scarlett", "axe", "hall"))
    player.lift_curtain()
    assert "no answer, but some cards are uncollected" in player.words()
    assert player.table.board.canvas.accessibleDescription().endswith("with 24 uncollected")


def test_in_1944_a_pawn_that_can_be_landed_on_is_lit_beyond_its_own_square(player):
    place = square(7, 22)
    sit_at(player, cluedo(edition="murder_1944").with_pawns(nurse=place).throw("Mum", 6, 5))
    canvas = player.table.board.canvas
    area = canvas.spots[place].geometry().adjusted(-8, -8, 8, 8)
    lit = canvas.grab(area).toImage()
    canvas.light({other: way for other, way in canvas.lit.items() if other != place})
    unlit = canvas.grab(area).toImage()
    points = [(x, y) for x in range(lit.width()) for y in range(lit.height())]
    assert sum(lit.pixel(*at) != unlit.pixel(*at) for at in points) > len(points) / 5


@pytest.mark.parametrize("passages", [True, False])
def test_without_dice_the_far_end_of_a_passage_is_lit_with_the_rooms_next_door(player, passages):
    sit_at(player, cluedo(dice=0, secret_passages=passages))
    assert player.can_see("Hall, within reach")
    assert player.can_see("Conservatory, within reach") == passages


def test_the_shower_can_press_the_card_itself(player):
    sit_at(player, cluedo(showing="choose").suggest("Mum", "green", "rope", "lounge"))
    player.click("I’m Dad")
    canvas = player.table.board.canvas
    _, rope, lounge = (
        canvas.mapTo(player.window, canvas.to_pixels(place).center())
        for place in canvas.scene.exhibit.places(canvas.held_up_at)
    )
    player.click_at(rope)
    assert "Show one of your own cards" in player.words()
    player.click_at(lounge)
    assert state(player).shown == ("lounge",)


def test_pressing_a_name_in_the_notebook_crosses_it_off(player):
    sit_at(player, cluedo(notebook="by_hand").entering("Mum", "hall"))
    notebook_first(player)
    box = player.find("Rope, Mum")
    player.click_at(box.mapTo(player.window, box.rect().center() - QPoint(60, 0)))
    assert "Rope, case file: no, in pencil" in written(player)
    assert [b.card for b in player.table.board.picker.buttons if b.tag == "Ruled out"] == ["rope"]


def test_what_a_notebook_says_of_the_lit_rooms_goes_with_the_notebook(player):
    game = cluedo().suggest("Mum", "plum", "rope", "lounge").with_pawns(scarlett=square(6, 18))
    sit_at(player, game.with_table(stage="walking", dice=(6, 6), has_asked=False))
    canvas = player.table.board.canvas
    rooms_view = canvas.grab().toImage()
    assert player.table.prompt.main.label == "Lounge"
    player.click("My cards and notebook")
    player.click("I’m Mum")
    assert canvas.grab().toImage() != rooms_view
    assert player.table.prompt.main.label == "Dining Room"
    player.press("Escape")
    assert (canvas.grab().toImage(), player.table.prompt.main.label) == (rooms_view, "Lounge")


def test_in_1944_a_card_that_is_found_is_held_up_for_its_finder_alone(player):
    sit_at(player, cluedo(edition="murder_1944").throw("Mum", 6, 6))
    player.click("Lounge")
    assert "You find" not in written(player)
    player.click("See it")
    player.click("I’m Mum")
    assert "You find" in written(player)
    player.press("Space")
    assert state(player).public.mover == 1
    assert "You find" not in written(player)


def test_the_house_fills_a_taller_window(player):
    sit_at(player, cluedo())
    player.window.showNormal()
    player.window.resize(1920, 1080)
    player.settle()
    board = player.table.board
    assert board.canvas.to_pixels(board.canvas.plan.frame).height() >= board.height() - 2


def test_hiding_secrets_puts_away_an_accusation_that_was_being_thought_about(player):
    sit_at(player, cluedo().entering("Mum", "hall"))
    notebook_first(player)
    player.press("Escape")
    rooms_view = written(player)
    notebook_first(player)
    player.click("Accuse…")
    pick(player, FILE_CARDS)
    player.press("Escape")
    assert written(player) == rooms_view


def picked(player):
    picker = player.table.board.picker
    return {button.card for button in picker.buttons if button.isChecked()} if picker else set()


@pytest.mark.parametrize("accusing", [False, True])
@pytest.mark.parametrize("pausing", [False, True])
def test_a_half_picked_theory_waits_for_its_person_and_nobody_else(player, accusing, pausing):
    sit_at(player, cluedo().entering("Mum", "hall"))
    notebook_first(player)
    player.press("Escape")
    rooms_view = written(player)
    notebook_first(player)
    if accusing:
        player.click("Accuse…")
    pick(player, ["green"])
    mums_view = written(player)
    if pausing:
        player.click("Pause")
        player.click("Close")
    else:
        player.press("Escape")
    assert (written(player), picked(player)) == (rooms_view, set())
    player.table.board.host.peek(1)
    player.click("I’m Ellie")
    assert player.table.board.picker is None
    assert "accusation" not in written(player)
    player.press("Escape")
    notebook_first(player)
    look = "Ellie has a private look, out of turn."
    assert set(written(player).split("\n")) - {look} == set(mums_view.split("\n"))
    assert picked(player) == {"green"}


def test_what_was_picked_in_private_is_not_shown_to_the_room_or_kept_for_the_next_move(player):
    sit_at(player, cluedo().with_pawns(scarlett="kitchen"))
    player.click("My cards")
    player.click("I’m Mum")
    player.click("Accuse…")
    pick(player, ["green"])
    player.press("Escape")
    player.click("Accuse…")
    assert picked(player) == set()
    pick(player, ["plum"])
    player.click("Cancel")
    player.click("Throw the dice")
    player.click("Accuse…")
    assert picked(player) == set()


def test_the_picker_follows_the_text_size_and_keeps_what_is_picked(player):
    sit_at(player, cluedo().entering("Mum", "hall"))
    pick(player, ["green"])
    usual = player.table.board.picker.buttons[0].width()
    player.program.display.prefer(replace(player.program.display.preferences, text_size=200))
    player.settle()
    assert player.table.board.picker.buttons[0].width() > 1.8 * usual
    pick(player, ["spanner"])
    assert picked(player) == {"green", "spanner"}
