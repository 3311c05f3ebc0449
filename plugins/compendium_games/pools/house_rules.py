"""The Pools' house rules and presets. The commonest come first."""

from compendium.engine import Choice, HouseRulesWithDice, Number, Preset
from compendium_games.pools.rules.money import tokens

FORECASTS = "Forecasts"
ENDING = "The end"
COMPANY = "The company"


class House(HouseRulesWithDice):
    forecast_by = Choice(
        "Making a forecast",
        "Whether the die names your forecast, or you may pick it yourself.",
        group=FORECASTS,
        default="dice",
        options={"dice": "Throw for it", "choice": "Choose it"},
    )
    forecasts = Choice(
        "A right forecast wins",
        "What it is paid out of the pool, after the commission. A tally is always kept.",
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
        "Whichever you choose, it is over as soon as anyone has won six pools.",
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
        "Only a member can win. Debts count against tokens.",
        group=ENDING,
        default="most_pools",
        options={"most_pools": "Most pools", "most_tokens": "Most tokens"},
    )
    empty_places = Choice(
        "Empty places",
        "With fewer than seven players. Unless the computer steps in, a player is the Transactor.",
        group=COMPANY,
        default="computer",
        options={
            "computer": "The computer takes them",
            "throw_again": "Throw again",
            "roll_over": "The pool rolls over",
        },
        shapes_setup=True,
    )
    transactor = Choice(
        "The Transactor",
        "Taking turns, the next player swaps cards with the Transactor after each transaction.",
        group=COMPANY,
        default="drawn",
        options={"drawn": "Whoever draws the card", "takes_turns": "Everyone in turn"},
    )
    commission = Number(
        "Commission",
        "What the Transactor keeps from each pool. With places empty, at most ½ for each member.",
        group=COMPANY,
        default=6,
        low=0,
        high=12,
        unit=tokens,
    )


PRESETS = {
    "as_written": Preset("As written"),
    "family": Preset(
        "Family", {"forecast_by": "choice", "forecasts": "share_pool", "winner": "most_tokens"}
    ),
}
