"""A game that was saved in an older format keeps its words."""

import pytest

from compendium.engine.assets import Asset
from compendium_games.scrabble.game import GAME

OURS = Asset.of(b"our own list", "Gran’s dictionary").value


@pytest.mark.parametrize(("then", "now"), [("built_in", "with_dropped"), (OURS, OURS)])
def test_a_game_from_format_1_keeps_the_list_that_it_was_played_with(then, now):
    entry = GAME.upgrades[1]({"position": {"house": {"word_list": then}}})
    assert entry["position"]["house"]["word_list"] == now
