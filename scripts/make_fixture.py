"""Makes the fixture for a format version: a database, and a folder with one of each kind of export.

Run it once when a format version is released, and never again for that version.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from compendium.engine import CompendiumError, Game, HouseRules
from compendium.engine.cup import Cup
from compendium.engine.discovery import load_game, working_games
from compendium.engine.helping import helped
from compendium.engine.match import Match
from compendium.engine.night import Night
from compendium.engine.simulation import computer_company, usual_company
from compendium.engine.written import Vocabulary
from compendium.engine.written.file import read_rules
from compendium.engine.written.rule import Choices
from compendium.store import moving, parcels
from compendium.store.backups import Backups
from compendium.store.match_file import export_match
from compendium.store.rule_files import write_rule_file
from compendium.store.store import Store
from compendium.testing import company

SEED = 3
EFFORT = 0.1
MOST_MOVES = 120
MOST_MOVES_OF_A_PRESET = 12
PEOPLE = company("Zoë", "O'Neil+李")
ENTRANTS = company("Zoë", "Dad", "Gran")


def half_played(store: Store, game: Game, house: HouseRules, most: int) -> Match:
    seats = computer_company(usual_company(game, [house], 2))
    whole = Match.unsaved(game, seats, house, SEED)
    while whole.turn and whole.position.moves < 2 * most:
        whole.play_computer(EFFORT)
    match = store.matches.start(game, seats, house, SEED)
    for _ in range(whole.position.moves // 2):
        match.play_computer(EFFORT)
    return match


def first_idea(words: Vocabulary) -> object:
    return next(idea.rules for idea in words.ideas if idea.rules)


def overrule(match: Match, words: Vocabulary) -> None:
    """By the first effect that the game will have just now."""
    choices = Choices(words, None)
    for effect in choices.effects:
        with suppress(CompendiumError):
            match.make_ruling(choices.outcome(effect))
            return


def add_a_familys_game(store: Store, game: Game) -> None:
    match = half_played(store, game, game.preset(), MOST_MOVES)
    for number, seat in reversed(list(enumerate(PEOPLE))):
        match.change_seat(number, seat)
    match.change_rule("hints", "any")
    if kind := match.house.writable():
        match.change_rule(kind.key, json.dumps(first_idea(kind.vocabulary)))
        overrule(match, kind.vocabulary)
    match.use_hint(0)
    match.keep_notes(1, "Our notes")
    store.presets.save(game, "Christmas", match.house)
    hands = game.helping_hands
    store.own_rules.keep(game, PEOPLE, helped(game.preset(), 0, hands, hands[0]))


def add_competitions(store: Store) -> None:
    """The league and the games night have each had their first game."""
    store.cups.start(Cup.drawn("monopoly", ENTRANTS, {}, SEED, fee=2))
    dice, pools = load_game("dice-football"), load_game("pools")
    programme = [(dice, dice.preset("quick")), (pools, pools.preset("family"))]
    for night in (
        Night.league(*programme[0], ENTRANTS, SEED),
        Night.evening(programme, ENTRANTS, SEED),
    ):
        cup = store.cups.start(night)
        match = store.matches.open(store.cups.match_for(cup, 0))
        while match.turn:
            match.play(match.turn.seat, match.thinker(dice.levels["medium"])().move)
        store.cups.open(cup)


def export_one_of_each(folder: Path) -> None:
    game = load_game("scrabble")
    kind = game.house_rules.writable()
    assert kind
    folder.mkdir()
    rules = read_rules(first_idea(kind.vocabulary), kind.vocabulary)
    write_rule_file(game, rules, folder / "rules.parlour")
    label = parcels.Label("asset", game.description.id, "family_words")
    parcels.write_export(folder / "asset.parlour", label, b"ZONKO\n")
    with tempfile.TemporaryDirectory() as name, Store(Path(name)) as store:
        add_a_familys_game(store, game)
        export_match(store, 1, folder / "match.parlour")
        moving.save_backup(Path(name), folder / "backup.parlour")


def main(target: Path) -> None:
    with tempfile.TemporaryDirectory() as name, Store(Path(name)) as store:
        store.family.welcome("Zoë")
        for game in working_games():
            add_a_familys_game(store, game)
        for game in working_games():
            for preset in list(game.presets)[1:]:
                if not (house := game.preset(preset)).people_only():
                    half_played(store, game, house, MOST_MOVES_OF_A_PRESET)
        add_competitions(store)
        store.db.read("VACUUM")
        Backups(Path(name)).save_as(target)
    export_one_of_each(target.with_suffix(""))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
