"""Monopoly's house rules and presets. The commonest come first."""

from functools import cached_property, partial
from typing import Self

from compendium.engine import (
    MORE,
    AssetChoice,
    Choice,
    CompendiumError,
    HelpingHand,
    HouseRulesWithDice,
    Number,
    Preset,
    Question,
    Switch,
    counted,
    pounds,
)
from compendium.engine.written import written_rules
from compendium_games.monopoly.rules import edition_file
from compendium_games.monopoly.rules.edition_words import reworded
from compendium_games.monopoly.rules.editions import PRINTED, Edition

MONEY = "Money"
BOX = "In the box"
BUYING = "Buying and trading"
BUILDING = "Building"
JAIL = "Jail and cards"
ENDING = "The end"


class House(HouseRulesWithDice):
    land_on_go = Number(
        "£400 for landing on GO",
        "Land right on GO and you collect this instead of the salary, if it is more.",
        group=MONEY,
        default=200,
        low=0,
        high=1000,
        step=50,
        unit=pounds,
        switched_on=400,
    )
    free_parking = Choice(
        "Free Parking jackpot",
        "What is paid into the middle, and won by whoever lands on Free Parking.",
        group=MONEY,
        default="nothing",
        options={
            "nothing": "Nothing",
            "card_fines": "Fines on cards",
            "fines_and_taxes": "Card fines and taxes",
            "everything": "Taxes and all fines",
        },
    )
    free_parking_float = Number(
        "Jackpot starts at",
        "What the bank puts in the middle each time it is emptied.",
        group=MONEY,
        default=0,
        low=0,
        high=1000,
        step=50,
        unit=pounds,
        needs=("free_parking", ("card_fines", "fines_and_taxes", "everything")),
    )
    starting_cash = Number(
        "Starting cash",
        "What the bank gives each player to begin with.",
        group=MONEY,
        default=1500,
        low=0,
        high=1_000_000,
        step=50,
        unit=pounds,
        per_seat=True,
        shapes_setup=True,
    )
    salary = Number(
        "Salary",
        "What you collect for passing GO.",
        group=MONEY,
        default=200,
        low=0,
        high=1000,
        step=50,
        unit=pounds,
        per_seat=True,
    )
    double_one_bonus = Number(
        "£500 for a double one",
        "The bank pays a prize to whoever throws two ones.",
        group=MONEY,
        default=0,
        low=0,
        high=1000,
        step=50,
        unit=pounds,
        switched_on=500,
        also="snake eyes",
    )
    income_tax = Choice(
        "Income tax",
        "Pay the sum on the square, or choose between that and a tenth of all you own.",
        group=MONEY,
        default="flat",
        options={"flat": "The printed sum", "or_ten_per_cent": "That, or 10% of your worth"},
    )
    rent_must_be_claimed = Switch(
        "Rent must be claimed",
        "Landlords must notice, and press “Rent!” before the next throw.",
        group=MONEY,
        default=False,
    )
    edition = AssetChoice(
        "Edition",
        "The streets, cards and money. You can make one of your own.",
        group=BOX,
        default="london",
        options={base: printed.title for base, printed in PRINTED.items()},
        noun="edition",
        read=edition_file.reading,
        write=bytes,
        suffix=".csv",
        editor="compendium_games.monopoly.board.editor:EditionEditor",
        vet="compendium_games.monopoly.board.vetting:vetted",
        faces=lambda house: house.board.faces(),
        shapes_setup=True,
    )
    speed_die = Switch(
        "Speed die",
        "A third die, once you have passed GO, and £1,000 more to start.",
        group=BOX,
        default=False,
        shapes_setup=True,
    )
    auctions = Switch(
        "Auctions",
        "If you don’t buy the site you land on, everyone may bid for it.",
        group=BUYING,
        default=True,
    )
    lap_before_buying = Switch(
        "One lap before buying",
        "Nobody may buy or bid until they have passed GO once.",
        group=BUYING,
        default=False,
    )
    trading = Switch(
        "Trading",
        "Players may swap deeds, jail passes and cash.",
        group=BUYING,
        default=True,
    )
    loans = Switch(
        "Gifts and loans",
        "Players may give, lend, or let each other off. Loans are repaid when the borrower likes.",
        group=BUYING,
        default=False,
    )
    deeds_for_debts = Switch(
        "Pay with deeds",
        "Short of cash? Pay another player in deeds: at their price, or as the two of you agree.",
        group=BUYING,
        default=False,
    )
    sell_to_bank = Switch(
        "Sell deeds to the bank",
        "The bank buys a deed back at its price, or half if it is mortgaged.",
        group=BUYING,
        default=False,
    )
    dealt_deeds = Number(
        "Deeds dealt at the start",
        "Each player is dealt this many, and pays for those they can afford.",
        group=BUYING,
        default=0,
        low=0,
        high=14,
        shapes_setup=True,
    )
    mortgage_interest = Number(
        "Mortgage interest",
        "Paid on redeeming a mortgage, and on receiving a mortgaged deed.",
        group=BUYING,
        default=10,
        low=0,
        high=100,
        step=5,
        unit="{}%".format,
    )
    mortgaged_group_doubles_rent = Switch(
        "Double rent despite a mortgage",
        "A whole set doubles its rents even while one of its streets is mortgaged.",
        group=BUYING,
        default=False,
    )
    even_building = Switch(
        "Build evenly",
        "No street may get more than one house ahead of the rest of its set.",
        group=BUILDING,
        default=True,
    )
    building_limit = Switch(
        "Buildings can run out",
        "The bank has only 32 houses and 12 hotels.",
        group=BUILDING,
        default=True,
    )
    build_only_where_landed = Switch(
        "Build only where you stand",
        "You may build on a set only while your token is on one of its streets.",
        group=BUILDING,
        default=False,
    )
    houses_before_hotel = Number(
        "Houses before a hotel",
        "How many houses every street of the set needs first.",
        group=BUILDING,
        default=4,
        low=3,
        high=4,
        shapes_setup=True,
    )
    rent_in_jail = Switch(
        "Rent while in jail",
        "Prisoners go on collecting their rents.",
        group=JAIL,
        default=True,
    )
    three_doubles_jail = Switch(
        "Three doubles go to jail",
        "A third double in a row sends you to jail without moving.",
        group=JAIL,
        default=True,
    )
    jail_fine = Number(
        "Jail fine",
        "What it costs to leave jail.",
        group=JAIL,
        default=50,
        low=0,
        high=1000,
        step=10,
        unit=pounds,
    )
    reshuffle_cards = Switch(
        "Shuffle after every card",
        "A card goes back anywhere in its pack, so it may come up again at once.",
        group=JAIL,
        default=False,
    )
    ending = Choice(
        "The game ends",
        "If several players are left then, the richest wins.",
        group=ENDING,
        default="last_standing",
        options={
            "last_standing": "With one player left",
            "first_bankruptcy": "At the first bankruptcy",
            "second_bankruptcy": "At the second bankruptcy",
            "time_limit": "At a time limit",
            "round_limit": "After so many rounds",
        },
    )
    minutes = Number(
        "Time limit",
        "Time at the table, from when the limit is set. The last round is played out.",
        group=ENDING,
        default=90,
        low=1,
        high=1440,
        step=15,
        unit=partial(counted, one="minute"),
        needs=("ending", ("time_limit",)),
    )
    rounds = Number(
        "Rounds",
        "How many turns each player has, from when the limit is set. Then the richest wins.",
        group=ENDING,
        default=50,
        low=1,
        high=5000,
        step=5,
        needs=("ending", ("round_limit",)),
    )
    own_everything_wins = Switch(
        "Own everything to win",
        "Whoever holds all 28 deeds wins there and then.",
        group=ENDING,
        default=False,
    )
    dealt_free = Switch(
        "Dealt deeds are free",
        "Nobody pays for the deeds that are dealt at the start. Deal 14 each, and they all go.",
        group=MORE,
        default=False,
        shapes_setup=True,
        also="share out properties quick start",
    )
    build_without_set = Switch(
        "Build without the whole set",
        "You may build on any street of yours. Those that you hold of a colour count as your set.",
        group=MORE,
        default=False,
        also="houses monopoly colour group",
    )
    bankrupt_to_bank = Switch(
        "A bankrupt’s deeds go to the bank",
        "The player who is owed takes only the cash.",
        group=MORE,
        default=False,
        also="creditor bankruptcy properties",
    )
    utilities_are_stations = Switch(
        "Utilities count as stations",
        "There are then six, and the rent goes on doubling: £400 with five, and £800 with all.",
        group=MORE,
        default=False,
        also="railroads water works electric company",
    )
    rent_free_deals = Number(
        "Deals can promise free rent",
        "Either side of a trade may let the other off this many of its rents.",
        group=MORE,
        default=0,
        low=0,
        high=99,
        also="immunity free landings passes",
    )
    jail_tries = Number(
        "Tries for a double in jail",
        "After this many, you must pay the fine.",
        group=MORE,
        default=3,
        low=1,
        high=10,
        also="prison turns attempts",
    )
    seconds_to_throw = Number(
        "Time to throw",
        "When it is up, any offer lapses, and the dice are thrown or passed on for you.",
        group=MORE,
        default=0,
        low=0,
        high=600,
        step=15,
        unit=lambda seconds: counted(seconds, "second") if seconds else "No limit",
        also="minute timer clock haggling slow",
    )
    our_rules, rulings = written_rules("compendium_games.monopoly.vocabulary:VOCABULARY")

    @cached_property
    def board(self) -> Edition:
        """The edition in play."""
        blob = self.asset(House.edition)
        if blob is None:
            return PRINTED[self.edition]
        title = House.edition.words(self.edition)
        return edition_file.edition_in(edition_file.Stored(self.edition, title, blob))

    @cached_property
    def unwritten(self) -> Self:
        """These rules, without any that the family has written."""
        return self.updated({"our_rules": House.our_rules.default})

    def go_pays(self, seat: int, *, stopping: bool) -> int:
        """Before any written rule."""
        salary = self.for_seat(House.salary, seat)
        return max(self.land_on_go, salary) if stopping else salary

    def money(self, amount: int) -> str:
        return self.board.money(amount)

    def worded(self, text: str) -> str:
        try:
            return reworded(self.board, text)
        except CompendiumError:
            # Rules are also described apart from the store, which has the edition.
            return text


PRESETS = {
    "by_the_book": Preset("By the book"),
    "family": Preset(
        "Family favourites",
        {
            "land_on_go": 400,
            "free_parking": "card_fines",
            "auctions": False,
            "deeds_for_debts": True,
            "loans": True,
            "own_everything_wins": True,
            "starting_cash": 1550,
        },
        ours=True,
    ),
    "american": Preset(
        "American",
        {
            "edition": "atlantic_city",
            "income_tax": "or_ten_per_cent",
            "mortgaged_group_doubles_rent": True,
        },
    ),
    "short": Preset(
        "Short game", {"dealt_deeds": 2, "houses_before_hotel": 3, "ending": "second_bankruptcy"}
    ),
    "speed_die": Preset("Speed die", {"speed_die": True}),
}

HOW_LONG = Question(
    "How long have you got?",
    (
        Preset("An hour", {"ending": "time_limit", "minutes": 60}),
        Preset("90 minutes", {"ending": "time_limit", "minutes": 90}),
        Preset("Two hours", {"ending": "time_limit", "minutes": 120}),
        Preset("All day", {"ending": "last_standing"}),
    ),
)


def _helping(title: str, cash: int, salary: int) -> HelpingHand:
    return HelpingHand(
        title,
        lambda house: {
            "starting_cash": min(House.starting_cash.high, house.starting_cash + cash),
            "salary": min(House.salary.high, house.salary + salary),
        },
    )


HELPING_HANDS = (
    _helping("A little", 250, 0),
    _helping("More", 500, 50),
    _helping("A lot", 1000, 200),
)
