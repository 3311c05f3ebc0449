"""People hold keys down, click twice, and tap to hurry. None of it may cost or show anything."""

from collections import Counter
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from compendium.engine import Chance
from compendium.engine.discovery import installed_games, load_game
from compendium.engine.seats import computer_seat
from compendium.kit import guard
from compendium.kit.buttons import Pressable
from compendium.testing import company
from compendium_games.cluedo.rules.moves import Accuse
from tests.games.cluedo.moment import cluedo
from tests.games.monopoly.moment import BROWNS, monopoly

COSTLY = {"accept", "buy", "bid", "build", "mortgage", "pay_with_deed", "pay_fine", "go_bankrupt"}
COSTLY |= {"sell_building", "show", "accuse", "pass", "allow", "end_game", "review", "concede"}
"""Named here too, so that a move that loses its mark is noticed."""
HOUSES = {
    "coin-football": {"referee": "Grandad"},
    "scrabble": {"words": "challenge"},
    "cluedo": {"showing": "choose"},
    "monopoly": {"starting_cash": 400, "deeds_for_debts": True, "dealt_deeds": 3},
}


def hold(player, key, repeats=8, *, marked=False):
    """As X11 repeats a key: a release and a press at one instant, which Qt may not have marked."""

    def send(kind, stamp, repeat=False):
        event = QKeyEvent(kind, getattr(Qt.Key, f"Key_{key}"), Qt.NoModifier, "", repeat)
        event.setTimestamp(stamp)
        QApplication.sendEvent(player.window.windowHandle(), event)

    guard.let_pass(2)
    send(QEvent.KeyPress, 1000)
    player.settle()
    yield
    for number in range(1, repeats + 1):
        guard.let_pass(0.3)
        send(QEvent.KeyRelease, 1000 + number, marked)
        send(QEvent.KeyPress, 1000 + number, marked)
        player.settle()
    send(QEvent.KeyRelease, 2000)
    player.settle()


def tap(player, press, pauses):
    press()
    yield
    for pause in pauses:
        let_the_computer_move(player)
        with player.hurried(pause):
            press()


def let_the_computer_move(player):
    def done():
        turn = player.match.turn
        thinking = turn and player.match.seats[turn.seat].is_computer
        return not thinking or player.table.host.mover is not None or is_held(player)

    player.wait_until(done)


def is_held(player):
    board = player.table.board
    return player.table.conductor.secrecy.stops_play or board.is_busy or not board.isEnabled()


def middle(player, widget):
    return widget.mapTo(player.window, widget.rect().center())


def accident(kind, player, chance, button):
    """Yields once the single press that was meant has been made, and then makes the others."""
    key, click = chance.pick(["Space", "Return"]), partial(player.click_at, middle(player, button))
    if kind == "held keys":
        return hold(player, key, marked=bool(chance.below(2)))
    if kind == "double clicks":
        return tap(player, click, [chance.pick([0.1, 0.4, 0.8, 1.2])])
    press = chance.pick([click, partial(player.press, key)])
    return tap(player, press, [chance.pick([0.2, 0.6, 1.0])] * 4)


def is_costly(move):
    return move.costly or move.__struct_config__.tag in COSTLY


def play_clumsily(player, game_id, kind, rounds):
    """Gives the harm that was done, and how often there was any to be done."""
    game, chance = load_game(game_id), Chance(7)
    seats = list(company("Mum", "Ellie"))
    seats += [computer_seat("easy", seats)] * (
        game.description.max_players > 2 and game_id != "pools"
    )
    player.sit_down(game_id, seats, **HOUSES.get(game_id, {}))
    harm, dangers, conductor = [], Counter(), player.table.conductor
    lifts = []
    conductor.viewer_changed.connect(lambda: lifts.append(conductor.viewpoint.seat))
    for _ in range(rounds):
        while not player.table.board.isEnabled() or player.table.board.is_busy:
            player.press("Escape")
        let_the_computer_move(player)
        if conductor.secrecy.awaited is not None:
            conductor.lift_curtain()
        player.settle()
        if player.match.turn is None:
            break
        presses = accident(kind, player, chance, something_to_press(player, chance))
        next(presses)
        before, lifts[:] = len(player.match.journal), []
        dangers["curtain"] += player.curtain.isVisible()
        dangers["move"] += (seat := player.table.host.mover) is not None
        offers = player.table.board.offers(seat) if seat is not None else []
        dangers["cost"] += any(is_costly(offer.move) for offer in offers[:1])
        list(presses)
        harm += [f"seat {seat}'s secrets" for seat in lifts if seat is not None]
        for number in range(before, len(player.match.journal)):
            entry = player.match.journal[number]
            by_a_person = entry.move and not player.match.seats[entry.seat].is_computer
            if by_a_person and (kind == "held keys" or is_costly(entry.move)):
                harm.append(entry.move)
    return harm, dangers


def something_to_press(player, chance):
    """Mostly the main button, which is made to play a sound move so that the game goes on."""
    table, match, main = player.table, player.match, player.table.prompt.main
    others = [w for w in player.usable(Pressable) if table.board.isAncestorOf(w)]
    others += [w for w in player.usable(Pressable) if table.prompt.isAncestorOf(w)]
    if main is None or chance.below(4) == 0:
        return chance.pick(others or [table.prompt])
    if (seat := table.host.mover) is not None:
        move = match.thinker(match.game.levels[match.game.middle_level], 0.05)().move
        main.set_why_not(None)
        main.action = partial(table.conductor.play, seat, move)
    return main


@pytest.mark.parametrize("kind", ["held keys", "double clicks", "steady tapping"])
@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_clumsy_play_shows_no_secret_and_makes_no_costly_move(player, game_id, kind):
    harm, dangers = play_clumsily(player, game_id, kind, 60 if game_id == "monopoly" else 24)
    assert harm == []
    assert dangers["move"]
    assert dangers["curtain"] or game_id not in ("battleship", "scrabble", "cluedo")
    assert dangers["cost"] or game_id != "monopoly"


@pytest.mark.parametrize(
    ("game_id", "kind"),
    [("battleship", "held keys"), ("monopoly", "double clicks"), ("cluedo", "steady tapping")],
)
@pytest.mark.slow
def test_without_the_guard_the_same_play_does_harm(player, monkeypatch, game_id, kind):
    monkeypatch.setattr(guard._Guard, "drops", lambda *_: False)
    monkeypatch.setattr(guard, "last_spot", lambda: None)
    assert play_clumsily(player, game_id, kind, 24)[0]


def test_the_curtain_is_never_lifted_by_the_last_players_key_however_long_after(player, toy):
    player.sit_down("toy", private=True)
    for key in ("Return", "Return", "Return", "Space"):
        player.press(key)
    assert (player.match.position.moves, player.table.viewpoint.seat) == (1, None)
    assert "Press Enter, or click" in player.words()
    player.press("Return")
    assert player.table.viewpoint.seat == 1


@pytest.mark.parametrize("across", [0.25, 0.5, 0.75])
@pytest.mark.parametrize("down", [0.2, 0.5, 0.62, 0.75, 0.85])
def test_the_curtains_button_never_comes_under_the_pointer(player, toy, across, down):
    player.sit_down("toy", private=True)
    curtain = player.curtain
    spot = QPoint(round(curtain.width() * across), round(curtain.height() * down))
    spot = curtain.mapTo(player.window, spot)
    player.click("I’m Mum")
    player.table.setEnabled(False)
    player.click_at(spot)
    player.table.setEnabled(True)
    player.table.conductor.play(0, player.table.board.offers(0)[1].move)
    player.settle()
    assert curtain.isVisible()
    assert player.window.childAt(spot) is not curtain.main
    player.click("I’m Ellie")
    assert player.table.viewpoint.seat == 1


def test_showing_a_card_twice_does_not_show_the_next_hand(player):
    game = cluedo(showing="choose").entering("Mum", "kitchen")
    suspect = next(c for c in game.state.hands[1] if c in game.public.suspects)
    weapon = game.public.kinds[1][0]
    player.open(game.suggest("Mum", suspect, weapon, "kitchen").saved_in(player.store))
    player.click("I’m Ellie")
    spot = middle(player, player.find("Show "))
    player.click_at(spot)
    with player.hurried(0.8):
        player.click_at(spot)
    assert (player.can_see("I’m Mum"), player.table.viewpoint.seat) == (True, None)


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_tapping_to_hurry_the_computer_does_not_accept_its_trade(player, monkeypatch, key):
    monkeypatch.setattr("compendium.shell.screens.table.conductor.COMPUTER_PAUSE", 60)
    game = monopoly("Babbage", "Mum").with_player("Mum", owns=BROWNS).with_computer("Babbage")
    player.open(game.saved_in(player.store))
    player.table.conductor.hold("the computer makes the offer below")
    player.press(key)
    offer = game.offer("Mum", give=[10], take=["Old Kent Road", "Whitechapel Road"])
    player.table.conductor.change(partial(player.match.play, 0, offer))
    with player.hurried(0.7):
        for _ in range(5):
            player.press(key)
    assert (player.table.prompt.main.label, player.match.position.moves) == ("Accept", 1)
    player.press("Space")
    assert player.match.position.moves == 1
    player.press("Return")
    assert player.match.position.moves == 2


@pytest.mark.parametrize("pause", [0.2, 2])
def test_take_back_keeps_its_place(player, toy, pause):
    player.sit_down("toy")
    for _ in range(3):
        player.click("Creep")
    spot = middle(player, player.find("Take back"))
    player.click_at(spot)
    with player.hurried(pause):
        player.click_at(spot)
    assert player.match.position.moves == (2 if pause < 1 else 1)


def test_a_double_click_hands_over_one_deed(player):
    game = monopoly(deeds_for_debts=True)
    game.with_player("Mum", at=36, cash=0, owns=["Old Kent Road", "Whitehall", "Euston Road"])
    game.with_player("Ellie", owns=["Park Lane", "Mayfair"], houses=2).throw("Mum", 1, 2)
    player.open(game.saved_in(player.store))
    spot = middle(player, player.find("Whitehall. Hand over"))
    player.click_at(spot)
    with player.hurried():
        player.click_at(spot)
    assert player.match.position.state.public.owners.count(0) == 2


def test_a_double_click_flips_a_switch_once_but_steps_a_number_twice(player):
    player.click("Settings")
    for name in ("High contrast", "Volume: more"):
        player.click(name)
        with player.hurried():
            player.click(name)
    now = player.program.display.preferences
    assert (now.high_contrast, now.volume) == (True, 40)


def test_a_question_is_not_answered_by_the_click_that_asked_it(player, toy):
    player.sit_down("toy")
    for name in ("Pause", "Mum: Concede"):
        player.click(name)
    with player.hurried():
        player.click("Concede")
    assert (player.match.result, "Not so fast" in player.words()) == (None, True)
    player.click("Concede")
    assert player.match.result


def test_a_held_digit_enters_one_die(player):
    player.sit_down("monopoly", real_dice=True)
    player.click("Throw the dice")
    guard.let_pass(2)
    for repeat in (False, True, True):
        event = QKeyEvent(QEvent.KeyPress, Qt.Key_3, Qt.NoModifier, "3", repeat)
        QApplication.sendEvent(player.window.windowHandle(), event)
    assert "So far: 3. And the next?" in player.words()


def test_a_held_arrow_or_letter_still_repeats(player):
    player.click("Family")
    player.type("Name", "Ellie", enter=False)
    list(hold(player, "Backspace", repeats=2))
    assert player.window.focusWidget().text() == "El"


def test_pot_luck_can_be_kept_at_with_the_mouse_against_a_computer(player):
    mum = company("Mum")
    player.sit_down("battleship", [*mum, computer_seat("easy", mum)])
    let_the_computer_move(player)
    player.table.conductor.play(
        0, player.match.thinker(player.match.game.levels["easy"], 0.1)().move
    )
    for _ in range(4):
        let_the_computer_move(player)
        player.settle()
        with player.hurried(1.0):
            player.click("Pot luck")
    assert len(player.match.position.state.public.sides[1].called) >= 3


def test_nobody_is_taken_for_the_last_player_in_their_own_turn(player):
    player.sit_down("cluedo", company("Mum", "Ellie", "Dad"), dice=0)
    conductor = player.table.conductor
    conductor.ask_at_curtain(player.match.turn.seat)
    player.press("Return")
    conductor.hide_secrets()
    conductor.ask_at_curtain(player.match.turn.seat)
    player.press("Return")
    assert conductor.secrecy.is_lifted
    conductor.ask_at_curtain((player.match.turn.seat + 1) % 3)
    player.press("Return")
    assert (conductor.secrecy.is_lifted, "last player’s finger" in player.words()) == (False, True)


def test_the_computer_can_mind_the_cards_of_someone_who_is_out(player):
    player.sit_down("cluedo", company("Mum", "Ellie", "Dad"), showing="choose")
    seat = player.match.turn.seat
    wrong = player.match.position.state.public.suspects
    wrong = next(card for card in wrong if card not in player.match.position.state.file)
    accusation = Accuse((wrong, *player.match.position.state.file[1:]))
    for _ in player.match.seats:
        player.lift_curtain()
        player.click("Got it")
    player.table.conductor.play(seat, accusation)
    player.click("Pause")
    name = player.match.seats[seat].name
    assert not player.can_see(f"{name}: Concede")
    player.click(f"{name}: Let the computer")
    assert player.match.seats[seat].is_computer
