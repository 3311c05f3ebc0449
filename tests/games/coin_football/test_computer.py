"""The computer players, and whole matches."""

import hashlib
from pathlib import Path

import msgspec
import pytest

from compendium.engine import Chance
from compendium.engine.match import Match
from compendium.engine.simulation import Trial, computer_company, report
from compendium_games.coin_football.game import GAME
from compendium_games.coin_football.rules.moves import Shove
from tests.games.coin_football.moment import Moment
from tests.golden import assert_golden


@pytest.mark.parametrize("levels", [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(levels):
    assert report(Trial(GAME.description, levels, {}, 1).outcomes(8, 1), 2).wins[0] >= 6


def test_a_hint_finds_the_goal_past_a_goalkeeper_and_says_so():
    game = Moment((360, 40), (480, 10), dad=(590, 8))
    advice = GAME.adviser(game.view, Chance(1), 1)
    assert (game.play(advice.move).score, advice.reason) == ((1, 0), "It goes in!")


def test_a_recorded_match_replays_bit_for_bit_on_any_machine():
    seats = computer_company(["medium", "easy"])
    played, replayed = (Match.unsaved(GAME, seats, GAME.preset(), 2) for _ in range(2))
    lies = hashlib.sha256()
    while played.turn:
        played.play_computer()
        move = played.entry.move
        stored = msgspec.json.decode(msgspec.json.encode(move), type=type(move))
        replayed.play(played.entry.seat, stored)
        assert replayed.entry == played.entry
        lies.update(repr(played.position.state.lie).encode())
    assert sum(isinstance(entry.move, Shove) for entry in played.journal) > 50
    # This changes with the rules or the computer players, but must not with the machine.
    assert lies.hexdigest()[:16] == "c6e0d4a35d2565c9"


def test_the_golden_game():
    assert_golden(Path(__file__).with_name("golden.txt"), GAME, ["hard", "medium"], start="lag")
