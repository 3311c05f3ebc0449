"""House rules outside a match follow their person, and their game's upgrades."""

import pytest
from msgspec.structs import replace

from compendium.engine import AssetChoice, HouseRules, Number
from compendium.engine.cup import Cup
from compendium.engine.discovery import installed_games
from compendium.engine.night import Night
from compendium.testing import company
from tests import toy as toy_module
from tests.toy import House
from tests.written import our_rules


def test_a_merge_carries_everything_and_no_id_is_used_again(store, toy):
    ellie, elly = map(store.family.welcome, ("Ellie", "Elly"))
    store.family.change(elly, text_size=150, readable_face=True)
    seats = company("Ellie", "Elly")
    store.own_rules.keep(toy, seats, House({"hints.1": "any", "hints.2": "off", "lead.2": 3}))
    store.set_ups.keep(toy, company("Mum", "Elly"), House())
    store.merge_members(elly, ellie)
    assert store.family.members() == [replace(ellie, text_size=150, readable_face=True)]
    assert store.own_rules.of(toy, seats[0], 0) == {"hints.1": "any", "lead.1": 3}
    assert [seat.name for seat in store.set_ups.last(toy).seats] == ["Mum", "Ellie"]
    assert store.family.welcome("Dad").id > elly.id
    assert store.own_rules.of(toy, company("Dad")[0], 0) == {}


class Renamed(HouseRules):
    goal = Number("Goal", "", group="", default=20, low=5, high=99)
    start = Number("Start", "", group="", default=0, low=0, high=4, per_seat=True)
    lane = AssetChoice(
        "Lane", "", group="", default="none", options={"none": ""}, noun="lane", read=bytes
    )


def rename_rules(entry):
    old = entry["position"]["house"]
    starts = {k.replace("lead", "start"): v for k, v in old.items() if k.startswith("lead")}
    entry["position"]["house"] = {"goal": old["target"], "lane": old["track"], **starts}
    return entry


def and_the_state(entry):
    entry["position"]["state"]["mover"] += 0
    return rename_rules(entry)


def upgrade_toy(monkeypatch, toy, upgrade):
    about = replace(toy.description, format_version=2)
    game = replace(toy, description=about, house_rules=Renamed, upgrades={1: upgrade})
    monkeypatch.setattr(toy_module, "GAME", game)
    monkeypatch.setitem(installed_games(), "toy", about)
    return game


@pytest.mark.parametrize(
    ("upgrade", "version"), [(rename_rules, 1), (rename_rules, 0), (and_the_state, 1)]
)
def test_all_that_holds_house_rules_is_upgraded(store, toy, monkeypatch, upgrade, version):
    seats, house = company("Mum", "Ellie", "Dad"), House({"target": 30, "lead.2": 4})
    store.family.welcome("Ellie")
    if upgrade is and_the_state:
        store.matches.start(toy, seats, House({"target": 77}), 1)
    store.presets.save(toy, "Ours", house)
    store.set_ups.keep(toy, seats, house)
    store.own_rules.keep(toy, seats, house)
    cup = store.cups.start(Cup.drawn("toy", seats, house.reseated({}).values, 1))
    for table in ("presets", "set_ups", "own_rules", "cups"):
        store.db.write(f"UPDATE {table} SET version = ?", [version])
    game = upgrade_toy(monkeypatch, toy, upgrade)
    assert store.presets.of(game)[0].values["goal"] == 30
    assert store.set_ups.last(game).house == Renamed({"goal": 30, "start.2": 4})
    assert store.own_rules.of(game, seats[1], 0) == {"start.1": 4}
    assert store.cups.open(cup).house["goal"] == 30


def test_so_is_each_game_on_a_nights_programme(store, toy, monkeypatch):
    night = Night.evening([(toy, House({"target": 30}))], company("Mum", "Ellie"), 1)
    kept = store.cups.start(night)
    upgrade_toy(monkeypatch, toy, rename_rules)
    assert store.cups.open(kept).booking(0).house["goal"] == 30


@pytest.mark.parametrize("other", ["Dad", "Mam"])
def test_a_written_rule_follows_a_new_name_wherever_it_is_kept(store, purses, other):
    house = purses.house_rules(
        {"our_rules": our_rules({"amount": "wage", "for": "Mum", "plus": 1})}
    )
    seats = company("Mum", "Ellie", other)
    store.set_ups.keep(purses, seats, house)
    cup = store.cups.start(Cup.drawn("purses", seats, house.values, 1))
    night = store.cups.start(Night.evening([(purses, house)], seats, 1))
    store.rename_member(store.family.welcome("Mum"), " Mam ")
    for values in (
        store.set_ups.last(purses).house.values,
        store.cups.open(cup).house,
        store.cups.open(night).items[0].house,
    ):
        assert '{"person":"Mam"}' in values["our_rules"]


def test_rules_from_a_newer_game_are_kept_for_it(store, toy):
    store.presets.save(toy, "Ours", House())
    store.db.write("UPDATE presets SET version = 9")
    assert store.presets.of(toy) == []
    assert store.db.value("SELECT title FROM presets") == "Ours"


def test_an_asset_follows_its_rule_when_that_is_renamed(store, toy, monkeypatch):
    store.matches.start(toy, company("Mum", "Ellie"), House(), 1)
    hill = store.assets.save(toy, House.track, "Hill", b"9")
    assert store.assets.of(upgrade_toy(monkeypatch, toy, rename_rules), Renamed.lane) == [hill]
