import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from compendium.cli import main


@pytest.fixture
def report(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_games_and_rules_have_their_promised_keys(report):
    monopoly = next(game for game in report("games") if game["id"] == "monopoly")
    assert (monopoly["title"], monopoly["min_players"], monopoly["max_players"]) == (
        "Monopoly",
        2,
        8,
    )
    assert {"random", "medium"} <= set(monopoly["levels"])
    assert {"by_the_book", "family"} <= set(monopoly["presets"])
    first = report("rules", "monopoly")[0]
    assert (first["key"], first["label"], first["default"]) == (
        "land_on_go",
        "£400 for landing on GO",
        200,
    )
    assert "Land right on GO" in first["help"]


def test_simulate_does_not_depend_on_the_number_of_jobs(report):
    command = ["simulate", "monopoly", "--players", "random,computer", "--games", 6, "--seed", 4]
    one, two = report(*command, "--jobs", 1), report(*command, "--jobs", 2)
    assert set(one) == {"games", "unfinished", "wins", "draws", "moves", "seconds", "stats"}
    assert {**one, "seconds": 0} == {**two, "seconds": 0}
    assert one["wins"][1] > one["wins"][0]


def test_a_rule_on_the_command_line_outranks_the_preset(report):
    command = ["simulate", "monopoly", "--players", "medium,medium", "--games", 4, "--jobs", 1]
    stats = report(*command, "--seed", 1, "--preset", "family", "--rule", "land_on_go=1000")[
        "stats"
    ]
    assert stats["auctions"] == 0
    assert stats["go_paid"] == 1000 * stats["go_landings"] + 200 * stats["go_passes"]


def test_saved_simulations_can_be_listed_exported_and_imported(report, tmp_path, capsys):
    rules = ["--rule", "ending=round_limit", "--rule", "rounds=3"]
    report(
        "simulate",
        "monopoly",
        "--players",
        "medium,medium",
        "--games",
        2,
        "--jobs",
        2,
        "--save",
        *rules,
    )
    first, _ = report("saves")
    assert (first["id"], first["game"], first["finished"]) == (1, "monopoly", True)
    assert main(["export", "1", str(tmp_path / "a.json")]) == 0
    assert report("import", tmp_path / "a.json", "--data-dir", tmp_path / "elsewhere") == first
    assert main(["--data-dir", str(tmp_path / "elsewhere"), "saves"]) == 0
    assert capsys.readouterr().out.count("Babbage") == 1


def test_play_seats_people_teams_and_computers(monkeypatch, store):
    opened = []
    monkeypatch.setattr("compendium.cli.playing.open_window", lambda _, match: opened.append(match))
    store.family.welcome("Dad", "crown")
    assert (
        main(["play", "monopoly", "--players", "computer, Mum+Ellie,Dad", "--rule", "hints.2=any"])
        == 0
    )
    match = store.matches.open(opened[0])
    assert [(s.name, s.level) for s in match.seats] == [
        ("Babbage", "medium"),
        ("Mum and Ellie", None),
        ("Dad", None),
    ]
    assert (match.seats[2].token, match.hints_left(1)) == ("crown", None)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("rules ludo", "'ludo' is installed. Choose from:"),
        ("play monopoly --players Mum", "for 2 to 8 players, not 1"),
        ("play monopoly --players a,b,c,d,e,f,g,h,i", "for 2 to 8 players, not 9"),
        ("play monopoly --players Mum,mum", "Two players are called mum"),
        ("play monopoly --players Mum,,Dad", "A name cannot be empty"),
        ("play monopoly --players Mum,computer:genius", "level 'genius'. Choose from: random,"),
        (
            "play monopoly --players Mum,Dad --preset ours",
            "preset 'ours'. Choose from: by_the_book",
        ),
        ("play monopoly --players Mum,Dad --rule go=400", "rule 'go'. Choose from: land_on_go"),
        ("play monopoly --players Mum,Dad --rule land_on_go=1001", "land_on_go: “£400"),
        ("play monopoly --players Mum,Dad --rule auctions=maybe", "on or off"),
        ("play monopoly --players Mum,Dad --rule auctions", "KEY=VALUE"),
        ("play monopoly --players Mum,Dad --rule hints.3=off", "numbered 1 to 2"),
        ("simulate monopoly --players Mum,medium", "level 'mum'"),
        ("simulate monopoly --players medium,medium --games 0", "--games"),
        ("simulate monopoly", "--players"),
        ("export 7 a.json", "no saved game 7"),
        ("import nowhere.json", "No such file"),
        ("backup .", "is a folder"),
        ("dance", "Choose from: play, games"),
        ("saves --colour", "Choose from: --json"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(command, words, capsys, store):
    assert main(command.split()) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert words in error
    assert store.matches.count() == 0


def test_only_the_window_loads_qt():
    code = (
        "import sys; from compendium.cli import main;"
        "main(['games']); main(['saves']); main(['rules', 'monopoly']);"
        "main(['simulate', 'monopoly', '--players', 'medium,medium', '--games=1', '--seed=1']);"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_compare_says_what_a_rule_does(report):
    command = ["compare", "monopoly", "--games", 30, "--seed", 1, "--jobs", 1, "--rule"]
    found = report(*command, "ending=first_bankruptcy")
    assert (found["games"], found["length"]["clear"]) == (30, True)
    assert "shorter" in found["verdict"]
    assert report(*command, "hints=off")["verdict"] == "No clear difference."


@pytest.mark.parametrize("game", ["monopoly", "scrabble"])
def test_the_manuals_rule_files_work_with_simulate_and_compare(report, tmp_path, game, monkeypatch):
    monkeypatch.setattr("compendium.engine.comparison.family_pace", lambda _: 3)
    manual = (Path(__file__).parents[2] / "docs" / "our-rules.md").read_text("utf-8")
    [example] = re.findall(rf'```json\n({{"game": "{game}".*?)```', manual, re.DOTALL)
    (file := tmp_path / "ours.json").write_text(example, "utf-8")
    options = ["--players", "easy,easy", "--games", 2, "--jobs", 1, "--seed", 1]
    options += ["--rule", f"our_rules={file}"]
    acted = report("simulate", game, *options)["stats"]["our_rules"]
    assert len(acted) == len(json.loads(example)["rules"])
    assert all(acted[:-1])
    length = report("compare", game, *options)["length"]
    assert 0 < length["with_rule"] != length["without"]
