"""The Pools through its widgets."""

import re
from itertools import count

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from compendium.engine import Chance
from compendium.engine.match import Match
from compendium.engine.viewpoint import Viewpoint
from compendium.shell.services.display import Preferences
from compendium.shell.sheets.printing import save_pdf
from compendium_games.pools.board.printouts import printouts
from compendium_games.pools.game import GAME
from compendium_games.pools.rules import events
from compendium_games.pools.rules.moves import ThrowToCover
from tests.games.pools.moment import SEVEN, pools


def sit_at(player, moment, throw=1):
    seed = next(seed for seed in count() if Chance(seed).throw(0, 1, "") == (throw,))
    player.open(moment.saved_in(player.store, seed))


def state(player):
    return player.match.position.state


def play_to_the_end(player, move):
    while player.match.turn:
        before = player.match.position.moves
        move()
        assert player.match.position.moves > before
        player.wait_for_a_person()
    player.wait_for_the_result()


def test_two_people_play_from_the_shelf_to_the_end_by_mouse(player, monkeypatch):
    monkeypatch.setattr("compendium.shell.program.new_seed", lambda: 5)
    player.click("The Merry Company")
    player.type("Name", "Mum")
    player.type("Name", "Ellie")
    player.click("Done")
    player.click("Start the game")
    player.click("Card 4, face down")
    assert state(player).face_down == (1, 2, 3, 5, 6)
    player.click("Card 1, face down")
    play_to_the_end(player, lambda: player.click("The die"))
    assert "Mr Sixpence, the Transactor, ends richest with 33 tokens" in player.words()
    assert "Nobody wins" not in player.words()
    chart = player.find("Chart", QWidget).accessibleDescription()
    assert chart.count("from 9 to") == 7
    assert "Mr Sixpence: from 9 to 33" in chart


@pytest.mark.slow
def test_seven_people_play_the_family_game_by_keyboard(player):
    player.sit_down("pools", SEVEN, preset="family")
    player.press("7")
    assert 7 not in state(player).face_down

    keys = {"stake": "2", "forecast": "3"}
    play_to_the_end(player, lambda: player.press(keys.get(state(player).duty.job, "Space")))
    forecasts = [e for e in Viewpoint(player.match).history() if isinstance(e, events.Forecast)]
    assert [(forecast.company, forecast.thrown) for forecast in forecasts] == [(3, False)] * 42
    assert "the most tokens of any member" in player.words()


@pytest.mark.parametrize("thing", ["Forecast 4", "Pool place 4", "Coupon 4"])
def test_a_forecast_is_chosen_by_its_card_its_place_or_its_coupon(player, thing):
    sit_at(player, pools(preset="family").open().stake(2))
    player.click(thing)
    assert state(player).players[1].forecast == 4
    assert player.can_see("Forecast 4, Lucky Colliers. 5 cards left")


def test_the_space_bar_does_not_throw_away_a_choice_of_forecast(player):
    sit_at(player, pools(preset="family").open().stake(2), throw=5)
    player.press("Space")
    assert state(player).players[1].forecast is None
    assert "Click one, or press its number." in player.words()
    player.click("Leave it to the die")
    assert state(player).players[1].forecast == 5


def test_the_guide_follows_the_first_transaction_and_then_gives_way_to_the_ledger(player):
    player.sit_down("pools", SEVEN)
    guide, stages = player.table.board.side.guide, []
    while state(player).number < 2:
        assert guide.isVisible()
        stages.append(guide.stage)
        player.press("Space")
    assert stages == ["draw"] * 8 + ["stake", "forecast"] * 6 + ["cover", "win"]
    assert not guide.isVisible()
    player.click("How it goes")
    player.press("Space")
    assert (guide.isVisible(), guide.stage) == (True, "forecast")


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({}, "Throw again, to guess the winning number. It is just for fun."),
        ({"preset": "family"}, "Pick the number that you think will win. If right, you share"),
        ({"winner": "most_tokens", "ending": "member_short"}, "most tokens when someone cannot"),
    ],
)
def test_the_guide_is_worded_for_the_house_rules(player, rules, words):
    player.sit_down("pools", **rules)
    assert words in player.find("How the game goes", QWidget).accessibleDescription()


def test_the_prompt_says_where_the_tokens_go_while_they_slide(player):
    moment = pools().stake_all()
    sit_at(player, moment)
    told, said = len(moment.events), []
    for event in moment.play(ThrowToCover(), 2).events[told:]:
        act_out(player.table.board, event, painting=False)
        said.append(player.table.prompt.sentence.text())
    assert said[1:4] == [
        "A two! Ellie wins the pool!",
        "Grandad keeps 3 tokens as commission.",
        "Ellie collects 3 tokens.",
    ]


def test_at_the_end_the_games_winner_is_lit_and_not_the_last_pools(player):
    moment = pools()
    for number in (2, 2, 2, 1, 3, 4):
        moment.transact(number)
    sit_at(player, moment.stake_all(), throw=5)
    assert player.can_see("The Transactor. Grandad. Your turn")
    player.click("Throw for the winner")
    player.wait_for_the_result()
    player.click("See the board")
    assert player.can_see("Coupon 2, Merry Mariners. Ellie. Wins the game")
    assert player.can_see("Coupon 5, Cheery Drovers. Tom. Holds")


def test_as_written_a_forecast_card_says_why_it_cannot_be_taken(player):
    sit_at(player, pools().open().stake(2))
    player.click("Forecast 4")
    assert "the die makes your forecast" in player.words()


def test_a_hint_gives_a_forecast_and_its_reason(player):
    moment = pools(preset="family").with_player("Dad", tokens=24).with_player("Ellie", tokens=24)
    sit_at(player, moment.open().stake(2).forecast(6).stake(2))
    player.click("Hint")
    player.wait_until(lambda: "half of Dad’s pool" in player.words())
    player.click("Do that")
    assert state(player).players[2].forecast == 3


def test_the_ledger_follows_a_transaction_a_take_back_and_a_new_day(player):
    sit_at(player, pools(take_backs="anything").stake_all(forecasts={"Tom": 2}), throw=2)
    entry = (
        "Transaction 1: Merry Mariners, won by Ellie. "
        "Pool 6 tokens, commission 3 tokens, prize 3 tokens. Forecast by Tom."
    )

    def is_entered():
        return entry in [widget.accessibleName() for widget in player.usable()]

    player.click("Ledger")
    player.click("Throw for the winner")
    assert is_entered()
    player.click("Take back")
    assert not is_entered()
    player.click("Throw for the winner")
    player.relaunch()
    player.click("Play on")
    player.click("Ledger")
    assert is_entered()


def test_coupons_and_debts_reach_a_screen_reader_and_the_arrow_keys(player):
    sit_at(player, pools().with_player("Mum", tokens=1).open().stake(3).forecast(5))
    board = QAccessible.queryAccessibleInterface(player.table.board.canvas)
    names = [board.child(n).text(QAccessible.Text.Name) for n in range(board.childCount())]
    # Seven places, six parts of the pool, six piles of forecast cards, and the die.
    assert len(set(names) - {""}) == len(names) == 20
    assert (
        "Coupon 1, Jolly Millers. Mum. Holds 0 tokens. Owes 1 token. 0 pools. 0 right forecasts. "
        "Staked 1½ tokens, from line 3. Forecasts 5"
    ) in names
    player.find("The die").setFocus()
    player.press("Right")
    assert player.window.focusWidget().accessibleName().startswith("Pool place 2")


def act_out(board, event, *, painting):
    for motion in board.animate(event):
        if motion.frame:
            motion.frame(0.6)
            if painting:
                board.canvas.grab()
            motion.frame(1)


def test_each_kind_of_event_is_acted_out_and_leaves_the_true_position(player):
    painted = set()
    for people, rules in [
        (2, {"commission": 12, "ending": "member_short"}),
        (2, {"ending": "six_pools", "forecasts": "share_pool"}),
        (3, {"empty_places": "roll_over", "transactor": "takes_turns"}),
        (3, {"empty_places": "throw_again"}),
        (2, {"empty_places": "shared", "stake_by": "choice"}),
    ]:
        player.sit_down("pools", SEVEN[:people], seed=9, **rules)
        board = player.table.board
        match = Match.unsaved(GAME, player.match.seats, player.match.house, seed=9)
        while match.turn:
            for event in match.play(match.turn.seat, match.thinker(GAME.levels["easy"])().move):
                act_out(board, event, painting=type(event) not in painted)
                painted.add(type(event))
            assert board.canvas.scene.state == match.position.state
            board.show_view(match.view(None))
    by_ruling = events.EVENTS[events.EVENTS.index(events.Gave) :]
    assert painted == set(events.EVENTS) - {events.Conceded, *by_ruling}


def test_a_stand_in_takes_a_few_seconds_over_a_turn(player):
    moment = pools(*SEVEN[1:6]).open()
    for _ in range(4):
        moment.stake(2).forecast(1)
    sit_at(player, moment.stake(2))
    told = len(moment.events)
    turn = moment.forecast(1, 2, 1, 6).events[told + 1 : told + 4]
    assert [type(event) for event in turn] == [events.ThrewForStake, events.Staked, events.Forecast]
    assert 2.5 < sum(m.seconds for event in turn for m in player.table.board.animate(event)) < 4


def test_a_click_skips_the_stand_ins_and_is_not_taken_as_a_move(player):
    player.program.display.prefer(Preferences(volume=0))
    sit_at(player, pools("Mum", "Ellie").open().stake(2).forecast(1).stake(2))
    player.click("Throw for a forecast")
    assert player.table.conductor.acting
    assert not player.heard("wins the pool")
    player.click("The die")
    assert player.heard("wins the pool")
    assert player.table.prompt.main.label == "Next transaction"


def test_two_people_can_play_without_the_mouse_or_any_short_cut(player):
    player.keys_only = True
    player.sit_down("pools", preset="family", ending="member_short", commission=12)
    for card in range(1, 7):
        player.click(f"Card {card}")
    things = {"stake": "Stake 1½", "forecast": "Forecast 5"}
    play_to_the_end(player, lambda: player.click(things.get(state(player).duty.job, "The die")))
    assert player.heard("Mum fancies No. 5")


def test_real_dice_are_asked_for_until_a_company_in_play_comes_up(player):
    sit_at(player, pools(*SEVEN[:3], empty_places="throw_again", real_dice=True).stake_all())
    player.click("Throw for the winner")
    assert "Grandad, throw your die for the winning company." in player.words()
    player.click("A 5")
    assert "Grandad, throw your die again, since nobody holds No. 5." in player.words()
    player.click("A 2")
    assert player.heard("Ellie wins the pool")


def test_real_dice_are_not_asked_of_one_who_has_conceded(player):
    moment = pools("Mum", "Ellie", "Dad", real_dice=True).concede("Ellie")
    sit_at(player, moment.open().stake(2))
    player.click("Throw for a forecast")
    player.click("A 3")
    assert (state(player).players[0].forecast, state(player).duty) == (3, ("stake", 2))


def test_the_printed_coupons_carry_every_company_and_stake(player, tmp_path):
    [printout] = printouts(GAME.preset(), ())
    save_pdf(printout, tmp_path / "coupons.pdf")
    coupons, cards, pool = (
        page.extract_text() for page in PdfReader(tmp_path / "coupons.pdf").pages
    )
    assert re.findall(r"stake\s(\S+)", coupons)[6:12] == ["1", "1½", "½", "1½", "½", "1"]
    assert (coupons.count("stake"), cards.count("Forecast")) == (36, 36)
    assert "The Transactor keeps 3 tokens from each pool." in " ".join(pool.split())
