"""The running commentary."""

from collections.abc import Sequence

from msgspec.structs import replace

from compendium.engine import FACE_NAMES, Event, Remark, Seat, counted, listed
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules import company
from compendium_games.pools.rules import events as e
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.money import tokens
from compendium_games.pools.rules.state import JOINING_FEE, TRANSACTOR, Ending

_ENDINGS: dict[Ending, str] = {
    "seven_transactions": "That was the last transaction.",
    "member_short": "That ends the game.",
    "six_pools": "Six pools end the game.",
    "conceded": "Only one player is left.",
}
PRIZES: dict[e.Prize, str] = {
    "commission": "keeps {} as commission",
    "stake_back": "gets a stake of {} back",
    "share": "has a share of {} for the forecast",
    "pool": "collects {}",
}


def verdict(winners: Sequence[int], everyone: Sequence[Seat]) -> str:
    names = listed(everyone[winner].name for winner in winners)
    return f"{names} {'wins' if len(winners) == 1 else 'share the win'}!"


class Commentator:
    def __init__(self, seats: Sequence[Seat], house: House) -> None:
        self._house = house
        self._seat_count = len(seats)
        self._everyone = company.everyone(seats)

    def remark(self, event: Event) -> Remark | None:
        return (
            self._on_the_company(event)
            or self._on_stakes(event)
            or self._on_the_throw(event)
            or self._on_the_money(event)
        )

    def _name(self, player: int) -> str:
        return self._everyone[player].name

    def _of(self, player: int, words: str, sound: str = "", importance: int = 0) -> Remark:
        """A remark that begins with a player's name."""
        text = f"{self._name(player)} {words}"
        if player < self._seat_count:
            return Remark(text, player, sound, importance=importance)
        return Remark(text, sound=sound, token=self._everyone[player].token, importance=importance)

    def _on_the_company(self, event: Event) -> Remark | None:
        match event:
            case e.HeadStart(player, pools):
                prize = ", and a prize from the Transactor" * (self._house.winner == "most_tokens")
                return self._of(player, f"has a start of {counted(pools, 'pool')}{prize}.")
            case e.Drew(player, _, None):
                return self._of(player, "is the Transactor, played by the computer.")
            case e.Drew(player, place) if place == TRANSACTOR:
                return self._of(player, "draws the Transactor’s card.", "card")
            case e.Drew(player, place):
                return self._of(player, f"draws No. {place}, the {COUPONS[place].name}.", "card")
            case e.Joined(transactor):
                fee = tokens(JOINING_FEE)
                return self._of(transactor, f"takes {fee} from each member, to join.", "coins")
            case e.Swapped(transactor, member, number):
                swap = f"{self._name(member)} takes over the {COUPONS[number].name}"
                return self._of(transactor, f"is now the Transactor, and {swap}.", "card")
            case e.Conceded(seat):
                return self._of(seat, "concedes.", importance=3)
            case e.Ended(why, winners):
                return Remark(f"{_ENDINGS[why]} {verdict(winners, self._everyone)}")
        return None

    def _on_stakes(self, event: Event) -> Remark | None:
        match event:
            case e.Opened(number):
                return Remark(f"Transaction {number} is open. Stakes, please!", sound="chime")
            case e.ChoseStake(player, _, stake):
                return self._of(player, f"chooses a stake of {tokens(stake)}.")
            case e.ThrewForStake(player, line, stake):
                words = f"throws a {FACE_NAMES[line]}, for a stake of {tokens(stake)}."
                return self._of(player, words, "dice")
            case e.Staked(player, 0):
                return self._of(player, "has nothing to stake, and there is nothing left to lend.")
            case e.Staked(player, amount, False):
                return self._of(player, f"can stake only {tokens(amount)}.")
            case e.RanShort(player):
                return self._of(player, "cannot cover that stake.", "groan", importance=3)
            case e.Forecast(player, number, True):
                words = f"throws a {FACE_NAMES[number]}, and so forecasts No. {number}."
                return self._of(player, words, "dice")
            case e.Forecast(player, number):
                return self._of(player, f"fancies No. {number}, the {COUPONS[number].name}.")
        return None

    def _on_the_throw(self, event: Event) -> Remark | None:
        match event:
            case e.Shook(transactor):
                return self._of(transactor, "shakes the die, and a hush falls…", "drum_roll")
            case e.Missed(transactor, number):
                words = f"throws a {FACE_NAMES[number]}, an empty place, and throws again."
                return self._of(transactor, words, "knock")
            case e.Covered(number, None):
                words = f"Nobody holds the {COUPONS[number].name}, so the pool rolls over."
                words = f"It’s a {FACE_NAMES[number]}! {words}"
                return Remark(words, sound="groan", importance=1)
            case e.Covered(number, int(winner)):
                call = f"It’s a {FACE_NAMES[number]}, the {COUPONS[number].name}!"
                remark = self._of(winner, "wins the pool.", "cheer", importance=2)
                return replace(remark, text=f"{call} {remark.text}")
            case e.Foresaw((player,)):
                return self._of(player, "forecast it right.")
            case e.Foresaw(players):
                return Remark(f"{listed(map(self._name, players))} forecast it right.")
        return None

    def _on_the_money(self, event: Event) -> Remark | None:
        match event:
            case e.Paid(player, 0):
                return self._of(player, "finds nothing left in the pool, but it still counts.")
            case e.Paid(player, amount, prize):
                return self._of(player, f"{PRIZES[prize].format(tokens(amount))}.", "coins")
            case e.Unclaimed(amount):
                return Remark(f"That leaves {tokens(amount)} in the pool, for a bolder stake.")
            case e.Lent(lender, debtor, amount):
                words = f"is short, and borrows {tokens(amount)} from {self._name(lender)}."
                return self._of(debtor, words, "clink")
            case e.Repaid(debtor, lender, amount):
                words = f"repays {tokens(amount)} to {self._name(lender)}."
                return self._of(debtor, words, "clink")
            case e.Returned():
                return Remark("The stakes still in the pool are returned.", sound="coins")
        return None
