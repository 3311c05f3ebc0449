"""What a family stored with a release opens, whole, in every later one."""

import shutil
from pathlib import Path

import pytest

from compendium.cli import main
from compendium.engine.discovery import load_game
from compendium.store.checking import check
from compendium.store.importing import read_asset
from compendium.store.location import DATABASE
from compendium.store.match_import import read_match
from compendium.store.rule_files import read_rule_file
from compendium.store.store import Store
from compendium.testing import company

FIXTURES = Path(__file__).with_name("fixtures")
SEVEN = ["dice-football", "pools", "coin-football", "battleship", "scrabble", "cluedo", "monopoly"]
MATCHES = {"format-1": 7, "format-2": 32}
"""Each begins with a family's half-played match of each of the seven."""


def unpack(name, folder):
    folder.mkdir()
    shutil.copy(FIXTURES / f"{name}.sqlite", folder / DATABASE)
    return Store(folder)


@pytest.mark.parametrize("name", MATCHES)
def test_everything_is_still_there(name, folder):
    with unpack(name, folder) as store:
        assert [store.matches.find(number).game for number in range(1, 8)] == SEVEN
        assert [member.name for member in store.family.members()] == ["Zoë"]
        assert store.cups.open(1).prize == 6
        for game in map(load_game, SEVEN):
            assert game.house_rules(store.presets.of(game)[0].values).hints == "any"
    assert check(folder).in_words() == f"All is well: {MATCHES[name]} matches checked."


@pytest.mark.parametrize("game", SEVEN)
@pytest.mark.parametrize("name", MATCHES)
def test_each_half_played_match_is_played_to_the_end(name, game, folder):
    with unpack(name, folder) as store:
        match = store.matches.open(SEVEN.index(game) + 1)
        assert (match.seats[1].people, match.notes(1)) == (("O'Neil", "李"), "Our notes")
        assert match.position.moves > 0
        assert match.result is None
        computer = match.game.levels[match.game.middle_level]
        with store.db.writing():
            while match.turn and match.position.moves < match.rules.move_limit:
                match.play(match.turn.seat, match.thinker(computer, 0.1)().move)
        assert match.result
        assert store.matches.find(match.id).summary.result == match.result


def test_a_match_of_each_other_preset_goes_on(folder):
    with unpack("format-2", folder) as store, store.db.writing():
        for number in range(8, MATCHES["format-2"] - 1):
            match = store.matches.open(number)
            moves = match.position.moves
            match.play_computer(0.1)
            assert match.position.moves == moves + 1


def test_a_league_and_a_games_night_go_on_from_their_first_games(folder):
    with unpack("format-2", folder) as store:
        for cup, stage, game in ((2, "Game 2 of 3", "dice-football"), (3, "Game 2 of 2", "pools")):
            night = store.cups.open(cup)
            assert (night.stage, night.game) == (stage, game)
            assert sum(night.table()[0].points) > 0
            assert store.matches.open(store.cups.match_for(cup, 1)).turn


def test_helping_hands_are_remembered(folder):
    with unpack("format-2", folder) as store:
        for game in map(load_game, SEVEN):
            assert store.own_rules.of(game, company("Zoë")[0], 0), game.description.id


def test_each_kind_of_export_opens(folder):
    files, scrabble = FIXTURES / "format-2", load_game("scrabble")
    assert main(["restore", str(files / "backup.parlour"), "--data-dir", str(folder)]) == 0
    with Store(folder) as store:
        restored, imported = store.matches.open(1), read_match(files / "match.parlour").keep(store)
        assert (imported.position, imported.notes(1)) == (restored.position, "Our notes")
        written = read_rule_file(scrabble, files / "rules.parlour").keep(store)
        assert written == restored.house.values["our_rules"]
        rule = scrabble.preset().rule("family_words")
        words = read_asset(scrabble, rule, files / "asset.parlour").keep(store)
        assert b"ZONKO" in store.assets[words.digest]
