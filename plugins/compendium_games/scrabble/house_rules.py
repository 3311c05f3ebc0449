"""Scrabble's house rules and presets. The commonest come first."""

from functools import partial

from compendium.engine import (
    MORE,
    AssetChoice,
    Choice,
    HelpingHand,
    HouseRules,
    Number,
    Preset,
    Switch,
    counted,
)
from compendium.engine.written import written_rules
from compendium_games.scrabble.rules.totals import add_total, best_total, read_totals
from compendium_games.scrabble.words.lexicon import Lexicon, built_in, dropped_words, imported
from compendium_games.scrabble.words.lists import (
    add_family_word,
    family_words_in,
    read_family_words,
    read_word_list,
)

WORDS = "Words"
HELP = "A helping hand"
TILES = "Tiles"
SCORING = "Scoring and time"

_points = partial(counted, one="point")


class House(HouseRules):
    words = Choice(
        "Unknown words",
        "A word that is not in the list can be refused, put to the table, or left to a challenge.",
        group=WORDS,
        default="checked",
        options={
            "checked": "Refused; try again",
            "ask_the_table": "Ask the table",
            "challenge": "Stand unless challenged",
            "anything_goes": "Anything goes",
        },
    )
    failed_challenge = Choice(
        "A wrong challenge",
        "What it costs to challenge a word that turns out to be good.",
        group=WORDS,
        default="free",
        options={
            "free": "Nothing",
            "five_points": "Five more for the word",
            "lose_turn": "The challenger’s next turn",
        },
        needs=("words", ("challenge",)),
    )
    word_list = AssetChoice(
        "Word list",
        "The built-in British list, or one that you own: a text file with a word on each line.",
        group=WORDS,
        default="built_in",
        options={"built_in": "The built-in list", "with_dropped": "Built-in, and its old words"},
        noun="word list",
        read=read_word_list,
    )
    family_words = AssetChoice(
        "Family words",
        "Words that your table has allowed for good. They count with any word list.",
        group=WORDS,
        default="ours",
        options={"ours": "Allowed", "none": "Left out"},
        noun="list of family words",
        read=read_family_words,
        write=bytes,
        grow=add_family_word,
        editor="compendium_games.scrabble.board.family_words:FamilyWordsEditor",
    )
    american_spellings = Switch(
        "American spellings",
        "The built-in list allows COLOR and CENTER, as well as COLOUR and CENTRE.",
        group=WORDS,
        default=False,
    )
    slurs = Switch(
        "Slurs count",
        "Insulting names for kinds of people are allowed, if they are in the word list.",
        group=MORE,
        default=False,
        also="offensive racist rude words",
    )
    swearing = Switch(
        "Swearing counts",
        "Swear words are allowed, if they are in the word list. The computer never plays them.",
        group=MORE,
        default=True,
        also="rude words bar ban",
    )
    helper = Switch(
        "Spelling help",
        "Clearer tiles, words read aloud, “did you mean”, and the two-letter words to hand.",
        group=HELP,
        default=False,
        per_seat=True,
    )
    head_start = Number(
        "Head start",
        "Points on the score sheet before a tile is laid.",
        group=HELP,
        default=0,
        low=0,
        high=300,
        step=10,
        unit=_points,
        per_seat=True,
        shapes_setup=True,
    )
    open_racks = Switch(
        "Open racks",
        "Everyone sees everyone’s tiles, so there is no curtain and anyone can help.",
        group=HELP,
        default=False,
    )
    own_tiles = Switch(
        "Our own tiles",
        "You draw real tiles and keep real racks. The program is board, scorer and dictionary.",
        group=TILES,
        default=False,
        shapes_setup=True,
        also="real physical bag no curtain",
    )
    rack_size = Number(
        "Tiles on a rack",
        "More tiles make words easier to find.",
        group=TILES,
        default=7,
        low=7,
        high=9,
        unit=partial(counted, one="tile"),
        shapes_setup=True,
    )
    exchange = Choice(
        "Exchanging",
        "Which tiles you may put back in the bag, in place of a turn.",
        group=TILES,
        default="any_tiles",
        options={"any_tiles": "Any of them", "whole_rack": "The whole rack"},
    )
    swap_blanks = Switch(
        "Swap for blanks",
        "Before you play, you may take a blank off the board by putting its letter there.",
        group=TILES,
        default=False,
    )
    end_scoring = Choice(
        "Tiles left at the end",
        "By the book you lose what your tiles are worth, and whoever played out gains it.",
        group=SCORING,
        default="transfer",
        options={
            "transfer": "Lost to whoever plays out",
            "double": "Double for playing out; no loss",
            "none": "Not counted",
        },
    )
    bingo_bonus = Number(
        "Seven-tile bonus",
        "Extra points for laying seven tiles or more in one turn.",
        group=SCORING,
        default=50,
        low=0,
        high=100,
        step=5,
        unit=_points,
    )
    target_score = Number(
        "Winning score",
        "For a shorter game: the first to reach it wins, and tiles left are not counted.",
        group=SCORING,
        default=0,
        low=0,
        high=1000,
        step=25,
        unit=lambda points: _points(points) if points else "Play to the end",
    )
    turn_minutes = Number(
        "Time for a turn",
        "When the time runs out, the turn is lost. The clock waits at the curtain.",
        group=SCORING,
        default=0,
        low=0,
        high=30,
        unit=lambda minutes: counted(minutes, "minute") if minutes else "No limit",
    )

    dictionary = Switch(
        "Open dictionary",
        "Anyone may look words up, at any time.",
        group=MORE,
        default=False,
        also="browse check search look up word list",
    )
    tile_tracking = Switch(
        "List the tiles not yet seen",
        "Anyone may see which tiles are neither on the board nor on their own rack.",
        group=MORE,
        default=False,
        also="tracking remaining left unseen count bag",
    )
    premiums = Choice(
        "Premium squares",
        "By the book, a double or triple square counts only on the turn when it is covered.",
        group=MORE,
        default="once",
        options={"once": "Count once", "always": "Count every time", "never": "Never count"},
        also="bonus coloured double triple covered reuse",
    )
    free_swap = Choice(
        "A free swap",
        "Once a turn, show several of one letter and swap one of them. It is still your turn.",
        group=MORE,
        default="never",
        options={"never": "Never", "three": "With three alike", "four": "With four alike"},
        also="three of a kind overpopulation duplicates same letter exchange",
    )
    two_bags = Switch(
        "Two bags",
        "Vowels are in one bag, and consonants and blanks in another. You choose how many of each.",
        group=MORE,
        default=False,
        also="separate vowels consonants countdown draw",
    )
    together = Switch(
        "All on one side",
        "The scores are added up, and everyone wins if that beats the family’s best total.",
        group=MORE,
        default=False,
        also="together cooperative co-operative team record",
    )
    best_total = AssetChoice(
        "Total to beat",
        "Each total that you make together is remembered, and the best is the one to beat.",
        group=MORE,
        default="ours",
        options={"ours": "Our best", "none": "None"},
        noun="list of totals",
        read=read_totals,
        write=bytes,
        grow=add_total,
        needs=("together", (True,)),
    )
    our_rules, rulings = written_rules("compendium_games.scrabble.vocabulary:VOCABULARY")

    @property
    def has_curtain(self) -> bool:
        return not (self.open_racks or self.own_tiles)

    def people_only(self) -> str | None:
        return "With your own tiles, the program cannot see any rack." if self.own_tiles else None

    def no_contest(self) -> str | None:
        return "Playing together, nobody beats anybody." if self.together else None

    def total_to_beat(self) -> int:
        return best_total(self.asset(House.best_total))

    def lexicon(self) -> Lexicon:
        theirs = self.asset(House.word_list)
        graph = imported(theirs) if theirs else built_in()
        family = family_words_in(self.asset(House.family_words))
        dropped = dropped_words() if self.word_list == "with_dropped" else frozenset()
        return Lexicon(graph, self.american_spellings, family, self.slurs, self.swearing, dropped)


PRESETS = {
    "by_the_book": Preset("By the book"),
    "family": Preset(
        "Family",
        {"words": "ask_the_table", "exchange": "whole_rack", "end_scoring": "none"},
        ours=True,
    ),
    "tournament": Preset(
        "Tournament",
        {
            "words": "challenge",
            "failed_challenge": "five_points",
            "end_scoring": "double",
            "american_spellings": True,
        },
    ),
    "helping_hand": Preset(
        "Helping hand",
        {
            "words": "ask_the_table",
            "open_racks": True,
            "rack_size": 9,
            "hints": "any",
            "helper": True,
        },
        ours=True,
    ),
}


def _helping(title: str, points: int) -> HelpingHand:
    return HelpingHand(
        title,
        lambda house: {
            "helper": True,
            "hints": "any",
            "head_start": min(House.head_start.high, house.head_start + points),
        },
    )


HELPING_HANDS = (_helping("A little", 0), _helping("More", 50), _helping("A lot", 150))
