"""Every half token is accounted for after every event, under every house rule."""

from itertools import product

import pytest
from msgspec.structs import replace

from compendium.engine import Chance
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company
from compendium_games.pools.game import GAME
from compendium_games.pools.house_rules import House
from tests.games.pools.moment import pools

KEYS = ("ending", "forecasts", "forecast_by", "empty_places", "transactor", "winner")
HOUSES = Chance(1).shuffled(
    [
        dict(zip(KEYS, values, strict=True))
        for values in product(*(House.rule(key).options for key in KEYS))
    ]
)


@pytest.mark.parametrize("people", range(2, 8))
def test_no_half_token_is_made_or_lost_nobody_is_overdrawn_and_every_ending_ends(people):
    """Each house is played by two sizes of company."""
    seats = computer_company(["random"] * people)
    for number, rules in enumerate(HOUSES[people % 3 :: 3]):
        house = House(rules | {"commission": (number + people) % 13})
        players = {"computer": 7, "shared": min(7, people + 1)}.get(house.empty_places, people)
        total = 18 * players
        match = Match.unsaved(GAME, seats, house, seed=1000 * people + number)
        state = match.position.state
        while match.turn:
            assert match.position.moves < match.rules.move_limit
            for event in match.play_computer():
                state = event.applied_to(state)
                heaps = [state.won, *(n for p in state.players for n in (p.tokens, p.in_pool))]
                assert (sum(heaps), min(heaps) >= 0) == (total, True), (house.values, event)
            assert state == match.position.state
        assert (state.pool, sum(state.worths())) == (0, total)
        assert match.result.winners or match.result.other_winners


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda t: t.adding(1, tokens=1), "127 half tokens"),
        (lambda t: t.adding(1, tokens=-18).adding(2, tokens=18), "fewer than no tokens"),
        (lambda t: replace(t.adding(1, tokens=-1), won=1), "left in the pool"),
        (lambda t: t.lending(1, 2, -1), "a loan is of nothing"),
        (lambda t: t.with_place(1, 2), "do not go round"),
        (lambda t: t.adding(1, pools=1), "do not agree with the ledger"),
    ],
)
def test_the_audit_finds_a_spoilt_table(spoil, complaint):
    game = pools()
    with pytest.raises(ValueError, match=complaint):
        game.rules.check(spoil(game.state))
