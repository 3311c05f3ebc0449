import csv
from pathlib import Path

import pytest

from compendium.engine import Chance, Context
from compendium.testing import company
from compendium_games.monopoly.game import GAME
from compendium_games.monopoly.rules.moves import (
    AnswerCard,
    Decline,
    EndTurn,
    PayFine,
    Throw,
    UsePass,
)
from compendium_games.monopoly.rules.state import Gamble, Sale

THROWS = 1_000_000


def tourists(rules):
    """The events of players who buy nothing, leave jail at once, and pay the £10 fine."""
    context = Context(Chance(1))
    state, throws = rules.start(context.chance).state, 0
    while throws < THROWS or state.table.agenda:
        table = state.table
        player = table.players[table.waiting_for]
        if table.task:
            move = {Sale: Decline(), Gamble: AnswerCard(gamble=False)}[type(table.task)]
        elif not table.to_throw:
            move = EndTurn()
        elif player.jailed:
            move = UsePass() if player.passes else PayFine()
        else:
            move, throws = Throw(), throws + 1
        step = rules.play(state, table.waiting_for, move, context)
        state = step.state
        yield from step.events


def test_a_million_throws_land_within_4_per_cent_of_the_exact_odds():
    rules = GAME.rules(company("Mum", "Dad"), GAME.house_rules({"auctions": False}))
    landings = rules.stats(tourists(rules))["landings"]
    with Path(__file__).with_name("landings.csv").open(encoding="utf-8") as file:
        exact = [float(row["uk_pay_at_once_pct"]) for row in csv.DictReader(file)]
    assert sum(landings) == THROWS
    assert [100 * count / THROWS for count in landings] == pytest.approx(exact, rel=0.04)
