"""The Pools' house rules and presets. The commonest come first."""

from compendium.engine import MORE, Choice, HelpingHand, HouseRulesWithDice, Number, Preset, counted
from compendium.engine.written import written_rules
from compendium_games.pools.rules.money import tokens

FORECASTS = "Stakes and forecasts"
ENDING = "The end"
COMPANY = "The company"


class House(HouseRulesWithDice):
    stake_by = Choice(
        "Making a stake",
        "If you choose, a small stake wins only a small part of a prize, and the rest rolls over.",
        group=FORECASTS,
        default="dice",
        options={"dice": "Throw for it", "choice": "Choose it"},
        also="bet jackpot",
    )
    forecast_by = Choice(
        "Making a forecast",
        "A forecast is a guess at the winning number. The die can make it, or you can.",
        group=FORECASTS,
        default="dice",
        options={"dice": "Throw for it", "choice": "Choose it"},
    )
    forecasts = Choice(
        "A right forecast wins",
        "As written, it earns only a tick. Any prize comes out of the winner’s pool.",
        group=FORECASTS,
        default="for_glory",
        options={
            "for_glory": "Only the glory",
            "stake_back": "Its stake back",
            "share_pool": "A share of the pool",
        },
    )
    ending = Choice(
        "The game ends",
        "A transaction is one round. Whichever you choose, winning six pools ends the game.",
        group=ENDING,
        default="seven_transactions",
        options={
            "seven_transactions": "After seven transactions",
            "member_short": "When a member is short",
            "six_pools": "Only on six pools",
        },
    )
    winner = Choice(
        "The winner",
        "The Transactor cannot win. A tie on pools goes to tokens, less any debts.",
        group=ENDING,
        default="most_pools",
        options={"most_pools": "Most pools", "most_tokens": "Most tokens"},
    )
    head_start = Number(
        "Head start",
        "Pools counted as won before the game begins. If most tokens wins, each brings 3 tokens.",
        group=MORE,
        default=0,
        low=0,
        high=3,
        unit=lambda pools: counted(pools, "pool") if pools else "None",
        per_seat=True,
        shapes_setup=True,
        also="handicap",
    )
    empty_places = Choice(
        "Empty places",
        "With fewer than seven. Sharing gives each of you as many companies as will go round.",
        group=COMPANY,
        default="computer",
        options={
            "computer": "The computer takes them",
            "shared": "We share the companies",
            "throw_again": "Throw again if one wins",
            "roll_over": "Roll over if one wins",
        },
        shapes_setup=True,
    )
    transactor = Choice(
        "The Transactor",
        "The banker, who throws for the winning number. Taking turns lets everyone win.",
        group=COMPANY,
        default="drawn",
        options={
            "drawn": "Whoever draws the card",
            "one_of_us": "One of us, however few",
            "takes_turns": "Everyone in turn",
        },
        needs=("empty_places", ("computer", "throw_again", "roll_over")),
    )
    commission = Number(
        "Commission",
        "What the Transactor keeps from each pool. With empty places, at most ½ a member.",
        group=COMPANY,
        default=6,
        low=0,
        high=12,
        unit=tokens,
    )
    our_rules, rulings = written_rules("compendium_games.pools.vocabulary:VOCABULARY")


PRESETS = {
    "as_written": Preset("As written"),
    "family": Preset(
        "Family",
        {
            "stake_by": "choice",
            "forecast_by": "choice",
            "forecasts": "share_pool",
            "winner": "most_tokens",
            "empty_places": "shared",
            "commission": 1,
        },
        ours=True,
        for_newcomers=True,
    ),
}

HELPING_HANDS = (
    HelpingHand("A little", lambda house: {"head_start": min(3, house.head_start + 1)}),
    HelpingHand("A lot", lambda house: {"head_start": min(3, house.head_start + 2)}),
)
