"""Ready-made rules, the best first."""

from typing import Any

from compendium.engine.written import Idea
from compendium_games.scrabble.rules.tiles import VALUE

_MUM = {"person": "Mum"}
_CHRISTMAS = (
    "angel, bell, bells, candle, carol, cracker, elf, elves, feast, frost, gift, gifts, holly, ivy,"
    " jolly, merry, noel, pie, present, pudding, robin, sleigh, snow, star, tinsel, toy, toys,"
    " tree, turkey, yule"
)


def _if(*tests: dict[str, Any]) -> dict[str, Any]:
    return {"if": list(tests)}


def _when(moment: str, do: str, **blanks: Any) -> dict[str, Any]:
    return {"when": moment, "then": [{"do": do, **blanks}]}


def _blanks_worth(points: int) -> dict[str, Any]:
    letters = ", ".join(tile for tile, value in VALUE.items() if value == points)
    return {"amount": "tile_worth", "exactly": points} | _if(
        {"test": "blank"}, {"test": "letter", "is": letters}
    )


IDEAS = (
    Idea(
        "Double points for one",
        [{"amount": "turn_score", "times": 2, "for": _MUM}],
        also="child youngest handicap twice score",
    ),
    Idea(
        "Theme words score double",
        [{"amount": "word_score", "times": 2} | _if({"test": "word", "is": _CHRISTMAS})],
        also="christmas topic list category",
    ),
    Idea("On the theme", [_when("call", "score_again")], also="christmas topic double call agreed"),
    Idea(
        "Three tiles or more",
        [{"bar": "lay"} | _if({"test": "tiles", "below": 3}, {"test": "bag", "above": 0})],
        also="minimum short tiddlers",
    ),
    Idea("Open dictionary", values={"dictionary": True}, also="browse look up check"),
    Idea(
        "Three of a letter: swap one free",
        values={"free_swap": "three"},
        also="three of a kind duplicates exchange overpopulation",
    ),
    Idea(
        "Beat our best total together",
        values={"together": True, "open_racks": True},
        also="cooperative co-operative team one side record",
    ),
    Idea(
        "Premium squares count every time",
        values={"premiums": "always"},
        also="covered reuse double triple bonus",
    ),
    Idea("Vowels in a bag of their own", values={"two_bags": True}, also="separate consonants two"),
    Idea(
        "No two-letter words",
        [{"bar": "lay"} | _if({"test": "shortest", "below": 3})],
        also="short minimum length",
    ),
    Idea(
        "Long words earn ten more",
        [{"amount": "turn_score", "plus": 10} | _if({"test": "length", "above": 5})],
        also="bonus length six letters",
    ),
    Idea(
        "Catching up",
        [{"amount": "turn_score", "times": 1.5} | _if({"test": "behind", "above": 50})],
        also="losing behind handicap close",
    ),
    Idea(
        "A bigger rack for one",
        [{"amount": "rack_size", "exactly": 9, "for": _MUM}],
        also="child youngest handicap nine tiles",
    ),
    Idea(
        "Everyday words only",
        [{"bar": "lay", "for": _MUM} | _if({"test": "everyday", "not": True})],
        also="expert grown-up obscure handicap common",
    ),
    Idea(
        "No cheap plurals",
        [
            {"bar": "lay"}
            | _if({"test": "tiles", "is": 1}, {"test": "letter", "is": "S"}, {"test": "lengthens"})
        ],
        also="add an s",
    ),
    Idea(
        "A prize for the longest word",
        [_when("finishes", "gain", points=25) | _if({"test": "has_longest"})],
        also="end bonus",
    ),
    Idea(
        "Seven tiles earn another turn",
        [_when("lays", "play_again") | _if({"test": "tiles", "above": 6})],
        also="bingo again extra go",
    ),
    Idea(
        "One free exchange each",
        [_when("exchanges", "play_again") | {"once": "each"}],
        also="swap tiles without losing turn mulligan",
    ),
    Idea("Mind your language", [_when("call", "lose_word")], also="rude swear word call"),
    Idea(
        "A minute for the slow one",
        [{"amount": "turn_time", "exactly": 60, "for": _MUM}],
        also="clock timer hurry handicap",
    ),
    Idea(
        "Ten rounds and stop",
        [_when("starts_turn", "end_game") | _if({"test": "round", "above": 10})],
        also="short quick game limit turns",
    ),
    Idea(
        "No vowels? Draw again",
        [{"when": "call", "then": [{"do": "show_rack"}, {"do": "new_rack"}]}],
        also="all consonants bad rack free redraw call",
    ),
    Idea(
        "Start with five letters",
        [{"bar": "lay"} | _if({"test": "first_word"}, {"test": "length", "below": 5})],
        also="first word opening long",
    ),
    Idea(
        "Share a triple",
        [
            _when("lays", "give", points=5, to="last")
            | _if({"test": "premium", "is": "triple word"})
        ],
        also="tax losing kind",
    ),
    Idea(
        "Let off the tiles left",
        [{"amount": "tiles_left", "exactly": 0, "for": _MUM}],
        also="end penalty child youngest",
    ),
    Idea(
        "A blank scores as its letter",
        [_blanks_worth(points) for points in sorted(set(VALUE.values()) - {0})],
        also="joker wild value",
    ),
    Idea(
        "A word to start from",
        [_when("begins", "put_word", word="FAMILY", way="across", square="F8") | {"once": "game"}],
        also="opening first starter",
    ),
)
