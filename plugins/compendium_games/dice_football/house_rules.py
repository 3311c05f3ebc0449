"""Dice football's house rules and presets."""

from compendium.engine import (
    MORE,
    Choice,
    HelpingHand,
    HouseRulesWithDice,
    Number,
    Preset,
    Switch,
    counted,
)
from compendium.engine.contest import decider_rule, head_start_rule, minutes_rule
from compendium.engine.written import written_rules


class House(HouseRulesWithDice):
    clock = Choice(
        "Each half is measured",
        "By the clock, or by throws, so that nobody need hurry. A switch restarts the count.",
        group="The match",
        default="minutes",
        options={"minutes": "In minutes", "throws": "In throws"},
    )
    minutes_each_way = minutes_rule("The match", needs=("clock", ("minutes",)))
    throws_each_way = Number(
        "Throws each way",
        "How many throws each half lasts, both sides’ together. A bounce-up’s pair is one.",
        group="The match",
        default=100,
        low=10,
        high=500,
        step=10,
        unit=lambda throws: counted(throws, "throw"),
        needs=("clock", ("throws",)),
    )
    two_dice = Switch(
        "Throw two, choose one",
        "Our idea: for a pass or a throw-in you throw two dice, and play whichever you like.",
        group="The match",
        default=False,
        also="choice skill",
    )
    keeper_dives = Switch(
        "The keeper dives",
        "Our idea: before a shot or a penalty, the other side picks which way to dive.",
        group="Shooting",
        default=False,
        also="goalkeeper save",
    )
    decider = decider_rule("The match")
    head_start = head_start_rule(MORE)
    six_in_goal_area = Choice(
        "A six when shooting",
        "The goal area has only five circles. A six that goes wide gives a goal kick.",
        group="Shooting",
        default="throw_again",
        options={"throw_again": "Throw again", "wide": "Goes wide"},
        needs=("keeper_dives", (False,)),
    )
    our_rules, rulings = written_rules("compendium_games.dice_football.vocabulary:VOCABULARY")


_CHOICES: dict[str, str | bool] = {"two_dice": True, "keeper_dives": True, "clock": "throws"}
PRESETS = {
    "friendly": Preset("A friendly"),
    "family": Preset("Family", {**_CHOICES, "throws_each_way": 40}, ours=True, for_newcomers=True),
    "quick": Preset(
        "Quick match", {**_CHOICES, "throws_each_way": 10, "decider": "penalties"}, ours=True
    ),
}


def _helping(title: str, goals: int) -> HelpingHand:
    return HelpingHand(title, lambda house: {"head_start": min(4, house.head_start + goals)})


HELPING_HANDS = (_helping("A little", 1), _helping("More", 2), _helping("A lot", 3))
