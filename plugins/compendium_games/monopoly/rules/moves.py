"""What a player can do."""

from msgspec import Struct

from compendium.engine import Move


class Throw(Move, frozen=True, tag="throw"): ...


class EndTurn(Move, frozen=True, tag="end_turn"): ...


class Buy(Move, frozen=True, tag="buy"): ...


class Decline(Move, frozen=True, tag="decline"): ...


class Bid(Move, frozen=True, tag="bid"):
    amount: int


class DropOut(Move, frozen=True, tag="drop_out"): ...


class PayFine(Move, frozen=True, tag="pay_fine"): ...


class UsePass(Move, frozen=True, tag="use_pass"): ...


class AnswerCard(Move, frozen=True, tag="answer_card"):
    gamble: bool


class PayTax(Move, frozen=True, tag="pay_tax"):
    tenth: bool


class GoTo(Move, frozen=True, tag="go_to"):
    """Where the speed die leaves a choice of square."""

    square: int


class ClaimRent(Move, frozen=True, tag="claim_rent"): ...


class Overlook(Move, frozen=True, tag="overlook"):
    """Fail to claim a rent."""


class Build(Move, frozen=True, tag="build"):
    site: int


class Place(Move, frozen=True, tag="place"):
    """Put up a building that was won at auction."""

    site: int


class SellBuilding(Move, frozen=True, tag="sell_building"):
    site: int


class ClearSet(Move, frozen=True, tag="clear_set"):
    """Sell outright every building in this site's set."""

    site: int


class Mortgage(Move, frozen=True, tag="mortgage"):
    site: int


class Redeem(Move, frozen=True, tag="redeem"):
    site: int


class SellDeed(Move, frozen=True, tag="sell_deed"):
    site: int


class PayWithDeed(Move, frozen=True, tag="pay_with_deed"):
    site: int


class GoBankrupt(Move, frozen=True, tag="go_bankrupt"): ...


class Bundle(Struct, frozen=True, omit_defaults=True):
    """One side of a trade."""

    deeds: tuple[int, ...] = ()
    cash: int = 0
    passes: int = 0

    def __bool__(self) -> bool:
        return bool(self.deeds or self.cash or self.passes)


class Propose(Move, frozen=True, tag="propose"):
    """Offer a trade, or answer one with another. With `loan`, the cash is owed back."""

    to: int
    give: Bundle = Bundle()
    take: Bundle = Bundle()
    loan: bool = False


class Accept(Move, frozen=True, tag="accept"): ...


class Refuse(Move, frozen=True, tag="refuse"):
    """Turn an offer down, or withdraw your own."""


class Repay(Move, frozen=True, tag="repay"):
    to: int
    amount: int


class CashUp(Move, frozen=True, tag="cash_up"): ...


MOVES = (
    Throw,
    EndTurn,
    Buy,
    Decline,
    Bid,
    DropOut,
    PayFine,
    UsePass,
    AnswerCard,
    PayTax,
    GoTo,
    ClaimRent,
    Overlook,
    Build,
    Place,
    SellBuilding,
    ClearSet,
    Mortgage,
    Redeem,
    SellDeed,
    PayWithDeed,
    GoBankrupt,
    Propose,
    Accept,
    Refuse,
    Repay,
    CashUp,
)
