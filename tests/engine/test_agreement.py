import re

import msgspec
import pytest

from compendium.engine import Chance, Seat, agreeing
from compendium.engine.discovery import installed_games, load_game
from compendium.engine.match import Match
from compendium.testing import company

SEATS = company("Mum+Ellie", "Dad", "Gran+Tom+Jo")


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("{} throws a six, and moves on.", "{} throw a six, and move on."),
        ("Six, but {} is offside. Dad restarts.", "Six, but {} are offside. Dad restarts."),
        ("{} still has it, and tries again.", "{} still have it, and try again."),
        ("{} does not touch it, but pushes on.", "{} do not touch it, but push on."),
        ("{}, the Transactor, ends richest.", "{}, the Transactor, end richest."),
        ("{} is bankrupt, and all goes to Dad.", "{} are bankrupt, and all goes to Dad."),
        ("{} passes, and Dad wins and cheers.", "{} pass, and Dad wins and cheers."),
    ],
)
@pytest.mark.parametrize("team", ["Mum and Ellie", "Gran, Tom and Jo"])
def test_a_team_takes_plural_verbs(team, said, heard):
    assert agreeing(said.format(team), SEATS) == heard.format(team)


@pytest.mark.parametrize(
    "text",
    [
        "Dad gives Mum and Ellie tokens.",
        "The deed of Mum and Ellie is mortgaged.",
        "Mum and Ellie’s coin is off.",
        "Mum and Ellie, this is your last try.",
        "Mum and Ellie, press the big button.",
        "Dad throws a six.",
    ],
)
def test_nothing_changes_where_the_team_is_not_the_subject(text):
    assert agreeing(text, SEATS) == text


def test_a_team_that_format_1_stored_reads_as_a_team_and_is_typed_as_before():
    stored = b'{"name": "Mum+Ellie", "token": "owl", "people": ["Mum", "Ellie"]}'
    seat = msgspec.json.decode(stored, type=Seat)
    assert (seat.name, seat.as_typed) == ("Mum and Ellie", "Mum+Ellie")


@pytest.mark.parametrize("game_id", installed_games())
def test_no_games_commentary_gives_a_team_a_singular_verb(game_id):
    game = load_game(game_id)
    match = Match.unsaved(game, SEATS[: max(2, game.description.min_players)], game.preset(), 1)
    said = []
    while (turn := match.turn) and match.position.moves < 120:
        move = game.levels["random"](match.view(turn.seat), Chance(match.position.moves), 0.1).move
        said += [r.text for r in map(match.remark, match.play(turn.seat, move)) if r]
    verbs = set(re.findall(r"(?:^|[.!] )Mum and Ellie ([a-z]+)", "\n".join(said), re.MULTILINE))
    assert verbs
    assert [verb for verb in verbs if re.search("[^s]s$", verb)] == []
