"""Part loans, gifts and a creditor's kindness."""

import pytest
from msgspec.structs import replace

from compendium_games.monopoly.game import GAME
from compendium_games.monopoly.rules import mercy
from compendium_games.monopoly.rules.moves import Accept, Bundle, Refuse
from compendium_games.monopoly.rules.state import Loan
from tests.games.monopoly.moment import BLUES, BROWNS, monopoly, site

MUM, DAD = 0, 1


def short(**rules):
    """Mum is about to land on Dad's Mayfair, for £600, with £38."""
    game = monopoly("Mum", "Dad", "Ellie", "Gran", "Tom", **rules)
    game.with_player("Dad", owns=BLUES, houses=2)
    return game.with_player("Mum", at=36, cash=38, owns=["Strand"])


def in_debt(**rules):
    return short(**rules).throw("Mum", 1, 2)


def settling(game, by, *deeds, cash=0, loan=False):
    taken = Bundle(tuple(map(site, deeds)), cash)
    return mercy.offer(game.public.debt_in_hand, by, taken, loan=loan)


def test_three_relatives_each_lend_a_part():
    game = in_debt(loans=True)
    game.trade("Mum", "Ellie", take=200, loan=True).trade("Gran", "Mum", give=200, loan=True)
    assert "are £162 short" in game.prompt
    game.trade("Mum", "Tom", take=200, loan=True)
    assert (game.cash("Mum"), game.cash("Dad"), game.public.agenda) == (38, 2100, ())
    assert [(loan.lender, loan.amount) for loan in game.public.loans] == [
        (2, 200),
        (3, 200),
        (4, 200),
    ]
    assert "Gran lends Mum £200." in game.said


def test_a_gift_can_be_a_part_but_a_sale_must_still_clear_the_debt():
    game = in_debt(loans=True).trade("Gran", "Mum", give=100)
    assert (game.cash("Mum"), game.public.loans) == (138, ())
    game.refuses("Mum", game.offer("Gran", "Strand", 100), "only if it clears")


@pytest.mark.parametrize("cash", [0, 38])
def test_letting_them_off_needs_no_answer(cash):
    game = in_debt(loans=True)
    game.play("Dad", settling(game, DAD, cash=cash))
    assert (game.cash("Mum"), game.cash("Dad"), game.public.agenda) == (38 - cash, 1500 + cash, ())
    assert f"Dad lets Mum off £{600 - cash}." in game.said


def test_a_debtor_cannot_let_themselves_off():
    game = in_debt(loans=True)
    game.play("Mum", settling(game, MUM)).refuses("Mum", Accept(), "No offer is waiting")
    game.play("Dad", Refuse())
    assert "are £562 short" in game.prompt


def test_owe_me_the_rest_takes_the_cash_as_rent_and_lends_the_remainder():
    game = in_debt(loans=True)
    game.play("Dad", mercy.of_the_rest(game.public, game.public.debt_in_hand, DAD, loan=True))
    game.play("Mum", Accept())
    assert (game.cash("Mum"), game.public.loans) == (0, (Loan(DAD, MUM, 562),))
    assert game.said.endswith("takes £38 now. Mum pays Dad £38 rent for Mayfair.")


@pytest.mark.parametrize(("loan", "owing"), [(False, ()), (True, (Loan(DAD, MUM, 350),))])
def test_take_these_instead_settles_for_less_than_the_debt(loan, owing):
    game = in_debt(deeds_for_debts=True, loans=loan, trading=False)
    game.play("Dad", settling(game, DAD, "Strand", cash=30, loan=loan)).play("Mum", Accept())
    assert (game.owner("Strand"), game.cash("Mum")) == ("Dad", 8)
    assert (game.public.agenda, game.public.loans) == ((), owing)


def test_each_mercy_needs_its_house_rule_and_family_has_them_all():
    def allowed(**rules):
        game = in_debt(**rules)
        ways = [settling(game, DAD), settling(game, DAD, loan=True), settling(game, DAD, "Strand")]
        return [game.rules.why_not(game.state, DAD, way) is None for way in ways]

    assert allowed() == [False, False, False]
    assert allowed(loans=True) == [True, True, False]
    assert allowed(deeds_for_debts=True) == [False, False, True]
    assert allowed(**GAME.presets["family"].values) == [True, True, True]


def test_only_the_creditor_can_settle_and_only_for_what_the_debtor_has():
    game = short(loans=True, deeds_for_debts=True).with_player("Mum", owns=BROWNS, houses=1)
    game.throw("Mum", 1, 2)
    game.refuses("Gran", settling(game, DAD), "no debt between you")
    game.refuses("Dad", settling(game, DAD, cash=39), "has only £38")
    game.refuses("Dad", settling(game, DAD, "Old Kent Road"), "Sell the buildings")
    game.refuses(
        "Dad", replace(settling(game, DAD), give=Bundle(cash=5)), "Only the player in debt"
    )


@pytest.mark.parametrize(
    ("level", "ask", "answer"),
    [
        ("medium", lambda game: settling(game, MUM), Refuse("owed")),
        ("medium", lambda game: settling(game, MUM, "Strand"), Refuse("owed")),
        ("medium", lambda game: settling(game, MUM, cash=38, loan=True), Accept()),
        ("hard", lambda game: settling(game, MUM, cash=38, loan=True), Refuse("no_loans")),
        ("easy", lambda game: game.offer("Dad", take=200, loan=True), Accept()),
        ("easy", lambda game: game.offer("Dad", take=1500, loan=True), Refuse("cash")),
        ("easy", lambda game: game.offer("Dad", take=200), Refuse("no_gifts")),
    ],
)
def test_a_computer_answers_a_plea(level, ask, answer):
    game = in_debt(loans=True, deeds_for_debts=True).with_computer("Dad", level)
    assert game.play("Mum", ask(game)).advice(level) == answer


def test_a_computer_lends_once_and_only_in_need():
    game = in_debt(loans=True).with_computer("Dad").trade("Mum", "Dad", take=100, loan=True)
    assert game.play("Mum", game.offer("Dad", take=100, loan=True)).advice() == Refuse("unpaid")
    game = monopoly(loans=True).with_computer("Dad")
    assert game.play("Mum", game.offer("Dad", take=100, loan=True)).advice() == Refuse("no_need")


def test_a_computer_says_why_not_but_a_hint_puts_no_words_in_a_persons_mouth():
    game = monopoly().with_player("Dad", owns=["Mayfair"]).with_player("Mum", jail_pass=True)
    game.play("Mum", game.offer("Dad", "pass", 500))
    assert game.advice() == Refuse()
    game.play("Dad", game.with_computer("Dad").advice())
    assert game.said.endswith("Dad says no: “I would give more than I get.”")


@pytest.mark.parametrize(("loan", "record"), [(False, 38), (True, 600)])
def test_the_biggest_rent_leaves_out_what_was_forgiven(loan, record):
    game = in_debt(loans=True)
    game.play("Mum", settling(game, MUM, cash=38, loan=loan)).play("Dad", Accept())
    assert game.public.best_rent == (record, DAD)
