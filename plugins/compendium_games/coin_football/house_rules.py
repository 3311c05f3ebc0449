"""Coin football's house rules and presets."""

from compendium.engine import MORE, Choice, HelpingHand, HouseRules, Name, Number, Preset, counted
from compendium.engine.contest import decider_rule, head_start_rule, minutes_rule
from compendium.engine.written import written_rules

_MATCH, _TIMED = ("occasion", ("match",)), ("length", ("timed",))


def _inches(label: str, help: str, default: int, low: int, high: int) -> Number:
    return Number(
        label,
        help,
        group="The table",
        default=default,
        low=low,
        high=high,
        unit="{} inches".format,
        shapes_setup=True,
    )


class House(HouseRules):
    occasion = Choice(
        "What to play",
        "A match, a shoot-out by itself, or five chances to practise. The last two are ours.",
        group=MORE,
        default="match",
        options={"match": "A match", "shoot_out": "A shoot-out", "practice": "Practice"},
        shapes_setup=True,
        also="penalties training drill retry",
    )
    length = Choice(
        "Length of the match",
        "Play to a number of goals, with half time half way there, or against the clock.",
        group="The match",
        default="first_to_five",
        options={"first_to_five": "To a score", "timed": "Timed"},
        needs=_MATCH,
    )
    winning_goals = Number(
        "First to",
        "Five is traditional, and can take a beginner all afternoon.",
        group="The match",
        default=5,
        low=1,
        high=9,
        unit=lambda goals: counted(goals, "goal"),
        needs=("length", ("first_to_five",)),
        also="short quick golden",
    )
    minutes_each_way = minutes_rule("The match", _TIMED)
    decider = decider_rule("The match", _TIMED)
    head_start = head_start_rule(MORE)
    start = Choice(
        "Who kicks off",
        "In a lag, each side shoves from its goal line, and the nearer to the ball wins.",
        group="The match",
        default="toss",
        options={"toss": "Toss for it", "lag": "Lag for it"},
        shapes_setup=True,
    )
    aiming_aid = Choice(
        "Help with aiming",
        "Show which way the coins will set off, or everywhere that they will go.",
        group="Playing",
        default="direction",
        options={"direction": "Direction", "full_path": "The full path", "none": "None"},
        per_seat=True,
    )
    danger_zone = Choice(
        "The danger zone",
        "The ball must be in it for a shot to count, and a defender’s foul in it is a penalty.",
        group="Playing",
        default="quarter",
        options={"quarter": "The last quarter", "half": "The whole half"},
    )
    set_pieces = Choice(
        "Where the taker stands",
        "Our way lets you choose at a penalty and a goal kick, but not at a kick-off.",
        group=MORE,
        default="traditional",
        options={"traditional": "As is traditional", "ours": "Our way"},
        also="place set pieces",
    )
    team_split = Choice(
        "How a team splits the table",
        "Whoever’s part the team’s coin lies in shoves it.",
        group=MORE,
        default="defence_attack",
        options={"defence_attack": "Defence and attack", "left_right": "Left and right"},
        per_seat=True,
    )
    referee = Name(
        "Referee",
        "Name someone who is not playing, and they may overrule any decision.",
        group=MORE,
        default="",
    )
    coins = Choice(
        "Coins",
        "Pennies and a halfpenny; ten pences and a five pence; or our own, which are easy to see.",
        group="The table",
        default="old_money",
        options={"old_money": "Old money", "new_money": "New money", "big": "Big coins"},
        shapes_setup=True,
    )
    surface = Choice(
        "Table top",
        "Chipboard is slow. Polished oak is slicker, and Mother will not be pleased.",
        group="The table",
        default="formica",
        options={"formica": "Formica", "polished_oak": "Polished oak", "chipboard": "Chipboard"},
    )
    table_length = _inches("Table length", "From goal line to goal line.", 48, 36, 72)
    table_width = _inches(
        "Table width",
        "From side to side. There are no cushions, so coins can fall off.",
        24,
        18,
        36,
    )
    goal_width = _inches(
        "Goal width",
        "The gap between the defender’s fingertips. Big coins get at least six inches.",
        4,
        4,
        8,
    )
    our_rules, rulings = written_rules("compendium_games.coin_football.vocabulary:VOCABULARY")

    @property
    def is_timed(self) -> bool:
        return (self.occasion, self.length) == ("match", "timed")

    def no_contest(self) -> str | None:
        return "Nobody wins a practice." if self.occasion == "practice" else None


_EASIER: dict[str, int | str] = {"goal_width": 8, "danger_zone": "half", "aiming_aid": "full_path"}
PRESETS = {
    "traditional": Preset("The kitchen table"),
    "beginners": Preset("Wide goals", _EASIER, ours=True),
    "first_match": Preset(
        "A first match",
        {**_EASIER, "winning_goals": 2, "table_length": 36, "table_width": 18},
        ours=True,
        for_newcomers=True,
    ),
    "shoot_out": Preset("Shoot-out", {"occasion": "shoot_out"}, ours=True),
    "practice": Preset("Practice", {**_EASIER, "occasion": "practice"}, ours=True),
}


def _helping(title: str, goals: int) -> HelpingHand:
    return HelpingHand(
        title,
        lambda house: {"aiming_aid": "full_path", "head_start": min(4, house.head_start + goals)},
    )


HELPING_HANDS = (_helping("A little", 0), _helping("More", 1), _helping("A lot", 3))
