"""Cluedo's house rules and presets. The commonest come first."""

from compendium.engine import (
    MORE,
    CharacterChoice,
    Choice,
    CompendiumError,
    HelpingHand,
    HouseRulesWithDice,
    Number,
    Preset,
    Switch,
    counted,
)
from compendium.engine.written import written_rules
from compendium_games.cluedo.rules import casting

GAME = "The game"
CARDS = "Cards and notebooks"
MOVING = "Moving and suggesting"
ACCUSING = "Accusing"

MOST_PLAYERS = 6
"""Outside the game of 1944, which has more suspects to play."""


def _dice(number: int) -> str:
    return counted(number, "die", "dice") if number else "No dice"


def _cards(number: int) -> str:
    return counted(number, "card") if number else "None"


class House(HouseRulesWithDice):
    edition = Choice(
        "Edition",
        "The American has its own names. Murder! is the game as first patented, for up to eight.",
        group=GAME,
        default="british",
        options={"british": "British", "american": "American", "murder_1944": "Murder! (1944)"},
        shapes_setup=True,
    )
    dice = Number(
        "Dice",
        "How many you throw. With none, you go straight to the next room round the board.",
        group=GAME,
        default=2,
        low=0,
        high=2,
        unit=_dice,
    )
    showing = Choice(
        "Showing a card",
        "The program picks one for you, a starred one first; or the screen is passed to you.",
        group=CARDS,
        default="automatic",
        options={"automatic": "Shown for you", "choose": "You choose"},
    )
    notebook = Choice(
        "Notebook",
        "It can mark the cards that you see, mark nothing, or work out all that follows.",
        group=CARDS,
        default="marks_shown_cards",
        options={
            "marks_shown_cards": "Marks cards you see",
            "by_hand": "All by hand",
            "deduces": "Works things out",
        },
        per_seat=True,
    )
    spare_cards = Choice(
        "Spare cards",
        "Cards that will not share out evenly are dealt anyway, or laid face up for all.",
        group=CARDS,
        default="dealt",
        options={"dealt": "Dealt anyway", "face_up": "Laid face up"},
        needs=("edition", ("british", "american")),
        shapes_setup=True,
    )
    characters = Choice(
        "Who plays whom",
        "Unless you choose, you play the suspect of your colour, or the next on the list.",
        group=GAME,
        default="by_colour",
        options={"by_colour": "By colour", "in_order": "In the order listed"},
        shapes_setup=True,
    )
    plays = CharacterChoice(
        "Suspect",
        "Whom a player asks to be, whatever their colour. Set-up offers it beside each name.",
        group=GAME,
        default=casting.ANYONE,
        options={casting.ANYONE: "I don’t mind who I am", **casting.everyone()},
        characters=casting.characters,
        cast=casting.cast,
    )
    first_player = Choice(
        "Who starts",
        "Miss Scarlett, or the next suspect who is being played; or whoever throws highest.",
        group=GAME,
        default="scarlett",
        options={"scarlett": "Miss Scarlett", "highest_throw": "The highest throw"},
        shapes_setup=True,
    )
    secret_passages = Switch(
        "Secret passages",
        "They join the rooms in opposite corners, and need no throw.",
        group=MOVING,
        default=True,
    )
    stay_and_suggest = Switch(
        "Stay and suggest again",
        "You need not leave a room before making another suggestion there.",
        group=MOVING,
        default=False,
    )
    accuse_in_room = Switch(
        "Accuse at the scene",
        "To accuse, you must be standing in the room that you name.",
        group=ACCUSING,
        default=False,
    )
    last_detective_wins = Switch(
        "The last detective wins",
        "When everyone else is out, you win without solving the case.",
        group=ACCUSING,
        default=False,
    )
    pawns_stay_put = Switch(
        "Suspects stay put",
        "A suggestion moves nobody’s pawn, so nobody is dragged across the house.",
        group=MORE,
        default=False,
        needs=("edition", ("british", "american")),
        also="summon teleport drag called in",
    )
    face_down = Number(
        "Cards face down",
        "They are not dealt. When nobody can answer you, you look at one. Four suits two players.",
        group=MORE,
        default=0,
        low=0,
        high=6,
        unit=_cards,
        shapes_setup=True,
        also="two players 2 spare peek",
    )
    cards_in_rooms = Switch(
        "Cards start in the rooms",
        "Nothing is dealt. Whoever enters a room collects one of its cards.",
        group=MORE,
        default=False,
        needs=("edition", ("british", "american")),
        shapes_setup=True,
        also="collect search treasure hunt",
    )
    file_stays_shut = Switch(
        "The file stays shut",
        "A wrong accuser is not shown the answer, so can be let back in.",
        group=MORE,
        default=False,
        also="second chance wrong accusation",
    )
    our_rules, rulings = written_rules("compendium_games.cluedo.vocabulary:VOCABULARY")

    @property
    def is_1944(self) -> bool:
        return self.edition == "murder_1944"

    def check(self, seats: int) -> None:
        super().check(seats)
        if seats > MOST_PLAYERS and not self.is_1944:
            raise CompendiumError(
                f"This edition is for 2 to {MOST_PLAYERS} players, not {seats}. "
                "Murder! (1944) takes up to 8."
            )


PRESETS = {
    "one_screen": Preset("One screen", ours=True),
    "by_the_book": Preset("By the book", {"dice": 1, "showing": "choose"}),
    "quick": Preset("Quick", {"dice": 0}, ours=True),
    "murder_1944": Preset("Murder! (1944)", {"edition": "murder_1944"}),
}

HELPING_HANDS = (
    HelpingHand("A little", lambda house: {"notebook": "deduces"}),
    HelpingHand("A lot", lambda house: {"notebook": "deduces", "hints": "any"}),
)
