"""What a family's own rules, and its rulings, can say of the Pools. Sums are in half tokens."""

from collections.abc import Callable
from typing import Any

from compendium.engine import counted
from compendium.engine.written import (
    DIE_SHOWS,
    Act,
    Amount,
    Count,
    Effect,
    Idea,
    Moment,
    Occasion,
    OneOf,
    Role,
    Test,
    Vocabulary,
    Who,
)
from compendium_games.pools.rules import company
from compendium_games.pools.rules import events as e
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.money import tokens
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import JOINING_FEE, TRANSACTOR, Player, State

_SUM = Count(2, 1, 60, unit=tokens)
_COMPANIES = {number: f"the {coupon.name} (No. {number})" for number, coupon in COUPONS.items()}
_PLACE = OneOf({TRANSACTOR: "the Transactor", **_COMPANIES})
_NOBODY = -1


def _pools(low: int) -> Count:
    return Count(1, low, 6, unit=lambda pools: counted(pools, "pool"))


def _transactions(default: int) -> Count:
    return Count(default, 1, 30, unit=lambda number: counted(number, "transaction"))


def _player(occasion: Occasion) -> Player:
    player: Player = occasion.known.players[occasion.seat]
    return player


def _is_poorest(occasion: Occasion) -> bool:
    state: State = occasion.known
    worths = state.worths()
    return all(worths[occasion.seat] <= worths[member] for member in state.members)


def _holder(state: State, place: int) -> int:
    return _NOBODY if (holder := state.places[place]) is None else holder


def _payment(
    words: str, parties: Callable[..., tuple[int, int | None]], worth: float, **blanks: Any
) -> Effect:
    """`parties` gives the payer and the payee, from the state, the seat and the other blank."""

    def do(play: Play, seat: int, sum: int, **given: int) -> None:
        play.tell(e.Gave(*parties(play.state, seat, **given), sum))

    def why_not(play: Play, seat: int, sum: int, **given: int) -> str | None:
        state = play.state
        payer, payee = parties(state, seat, **given)
        if _NOBODY in (payer, payee):
            return "Nobody holds that card."
        if payer == payee:
            return "Nobody can pay themselves."
        if payee is None and (why := _why_not_member(play, seat)):
            return why
        spare = state.players[payer].tokens - JOINING_FEE * bool(state.pack)
        name = company.everyone(play.seats)[payer].name
        return f"{name} has {tokens(spare)} to spare." if spare < sum else None

    return Effect(words, do, {"sum": _SUM, **blanks}, why_not, worth=worth)


def _why_not_member(play: Play, seat: int) -> str | None:
    if play.state.pack:
        return "The cards must be drawn first."
    return f"{play.seats[seat].name} is the Transactor." if seat == play.state.transactor else None


def _why_not_take_turn(play: Play, seat: int) -> str | None:
    if play.state.duty.job == "open":
        return "The next transaction must be opened first."
    return _why_not_member(play, seat)


def _why_not_take_over(play: Play, seat: int, number: int) -> str | None:
    if play.state.duty.job != "open":
        return "Companies change hands only between transactions."
    if play.state.places[number] == seat:
        return "That is their company already."
    return _why_not_member(play, seat)


def _why_not_award(play: Play, seat: int, pools: int) -> str | None:
    # Before the draw, a player who may yet be a member can be given a start.
    banker = play.state.places[TRANSACTOR] == seat and not play.state.players[seat].is_member
    return "The Transactor cannot win a pool." if banker else None


def _why_not_take(play: Play, seat: int, pools: int) -> str | None:
    won = play.state.players[seat].pools
    return f"{play.seats[seat].name} has {counted(won, 'pool')}." if won < pools else None


def _why_not_last(play: Play, seat: int, transactions: int) -> str | None:
    if play.house.ending != "seven_transactions":
        return "In this house, the transactions are not counted."
    return "More than that have been opened." if transactions < play.state.number else None


VOCABULARY = Vocabulary(
    moments={
        "wins_pool": Moment("wins the pool", ("number",)),
        "loses_stake": Moment("does not win the pool", ("number",)),
        "right": Moment("has forecast the winner", ("number",)),
        "wrong": Moment("has forecast wrongly", ("number",)),
        "opens": Moment("starts a transaction"),
        "stakes": Moment("throws for a stake", ("face",)),
        "forecasts": Moment("makes a forecast", ("number",)),
        "borrows": Moment("has to borrow"),
    },
    amounts={
        "stake": Amount("The stake", ("face",), tokens, high=24),
        "commission": Amount("The commission", (), tokens, high=24),
    },
    acts={"forecast": Act("choose a forecast", ("number",))},
    tests={
        "face": DIE_SHOWS,
        "own_company": Test(
            "it is for their own company",
            lambda o: o.known.places[o.facts["number"]] == o.seat,
            needs=("number",),
        ),
        "backed": Test(
            "someone else has forecast that company",
            lambda o: set(o.known.backers(o.facts["number"])) - {o.seat},
            needs=("number",),
        ),
        "company": Test(
            "it is for {}", lambda o: o.facts["number"], OneOf(_COMPANIES), ("number",)
        ),
        "tokens": Test("they have {}", lambda o: _player(o).tokens, Count(4, 0, 126, unit=tokens)),
        "pools": Test("they have won {}", lambda o: _player(o).pools, _pools(0)),
        "poorest": Test("no member is poorer", _is_poorest),
        "in_debt": Test("they are in debt", lambda o: o.known.owes(o.seat)),
        "pool": Test("the pool holds {}", lambda o: o.known.pool, Count(12, 0, 126, unit=tokens)),
        "transaction": Test(
            "the transaction’s number is {}", lambda o: o.known.number, Count(1, 1, 30)
        ),
        "last_transaction": Test(
            "it is the last transaction",
            lambda o: o.house.ending == "seven_transactions" and o.known.number == o.known.last,
        ),
    },
    roles={
        "transactor": Role("the Transactor", lambda o: [_holder(o.known, TRANSACTOR)]),
        "holder": Role(
            "that company’s member",
            lambda o: [_holder(o.known, int(o.facts["number"]))],
            ("number",),
        ),
    },
    effects={
        "collect": _payment(
            "collect/collects {sum} from {place}",
            lambda state, seat, place: (_holder(state, place), seat),
            1,
            place=_PLACE,
        ),
        "pay": _payment(
            "pay/pays {sum} to {place}",
            lambda state, seat, place: (seat, _holder(state, place)),
            -1,
            place=_PLACE,
        ),
        "give": _payment("give/gives {sum} to {to}", lambda _, seat, to: (seat, to), -1, to=Who()),
        "pay_pool": _payment("put/puts {sum} in the pool", lambda _, seat: (seat, None), -0.8),
        "take_turn": Effect(
            "have/has the turn, with any stake given back",
            lambda play, seat: play.tell(e.GivenTheTurn(seat)),
            why_not=_why_not_take_turn,
            worth=0.1,
            inflates=False,
        ),
        "forgive": Effect(
            "are/is let off their debts",
            lambda play, seat: play.tell(e.Forgiven(seat)),
            why_not=lambda play, seat: None if play.state.owes(seat) else "There is no debt.",
            worth=3,
        ),
        "award_pool": Effect(
            "have/has {pools} added to their tally",
            lambda play, seat, pools: play.tell(e.Awarded(seat, pools)),
            {"pools": _pools(1)},
            _why_not_award,
            worth=8,
        ),
        "lose_pool": Effect(
            "have/has {pools} struck off their tally",
            lambda play, seat, pools: play.tell(e.Awarded(seat, -pools)),
            {"pools": _pools(1)},
            _why_not_take,
            worth=-8,
        ),
        "take_over": Effect(
            "swap/swaps their company for {number}",
            lambda play, seat, number: play.tell(e.TookOver(seat, number)),
            {"number": OneOf(_COMPANIES)},
            _why_not_take_over,
            inflates=False,
        ),
        "length": Effect(
            "the game is to last {transactions}",
            lambda play, seat, transactions: play.tell(e.LengthSet(transactions)),
            {"transactions": _transactions(10)},
            _why_not_last,
            personal=False,
        ),
    },
    ideas=(
        Idea(
            "The Transactor pays for a right forecast",
            [{"when": "right", "then": [{"do": "collect", "sum": 4, "place": TRANSACTOR}]}],
            also="prize bonus guess",
        ),
        Idea(
            "Double stakes to finish",
            [{"amount": "stake", "times": 2, "if": [{"test": "last_transaction"}]}],
            also="last round final cup jackpot",
        ),
        Idea(
            "The winner stands a round",
            [{"when": "wins_pool", "then": [{"do": "give", "sum": 1, "to": "others"}]}],
            also="share treat drinks",
        ),
        Idea(
            "No backing yourself",
            [{"bar": "forecast", "if": [{"test": "own_company"}]}],
            {"forecast_by": "choice"},
            also="own company forecast",
        ),
        Idea(
            "Mum starts a pool ahead",
            [{"when": "begins", "for": "Mum", "then": [{"do": "award_pool", "pools": 1}]}],
            also="handicap youngest head start",
        ),
        Idea(
            "A six stakes nothing",
            [{"amount": "stake", "exactly": 0, "if": [{"test": "face", "is": 6}]}],
            also="free go lucky",
        ),
        Idea(
            "Ten transactions",
            [{"when": "begins", "once": True, "then": [{"do": "length", "transactions": 10}]}],
            also="longer rounds length",
        ),
        Idea(
            "The swear box",
            [{"when": "call", "then": [{"do": "pay_pool", "sum": 2}]}],
            also="fine cheating grumbling",
        ),
    ),
)
