"""Events in words."""

from collections.abc import Sequence
from functools import singledispatchmethod

from compendium.engine import Event, Remark, Seat, counted, listed
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import events as e
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.ending import REASONS
from compendium_games.monopoly.rules.moves import Bundle, Objection
from compendium_games.monopoly.rules.speed_die import is_three_of_a_kind
from compendium_games.monopoly.rules.squares import GO, JAIL, SQUARES
from compendium_games.monopoly.rules.state import BANK, BUS, MIDDLE

OBJECTIONS: dict[Objection, str] = {
    "no_gain": "I would give more than I get.",
    "helps_them": "It helps you far more than it helps me.",
    "they_would_build": "You could afford to build on it, and I couldn’t keep up.",
    "cash": "It would leave me too little for rent.",
    "owed": "That is less than you owe me.",
    "no_gifts": "I don’t give money away.",
    "no_loans": "I never lend.",
    "no_need": "I lend only to someone who can’t pay a debt.",
    "unpaid": "Repay your last loan first.",
    "minding": "I am only minding this seat.",
    "impossible": "It can no longer be done.",
}


def bundle_in_words(board: Edition, bundle: Bundle) -> str:
    items = [board.names[site] for site in bundle.deeds]
    if bundle.passes:
        items.append(counted(bundle.passes, "jail pass", "jail passes"))
    if bundle.free_rents:
        items.append(counted(bundle.free_rents, "rent-free stay"))
    if bundle.cash:
        items.append(board.money(bundle.cash))
    return listed(items) or "nothing"


def _stakes(amount: int) -> int:
    """How big a moment it is when so much changes hands."""
    return sum(amount >= least for least in (250, 600, 1000))


def holder_name(seats: Sequence[Seat], holder: int) -> str:
    return {BANK: "the bank", MIDDLE: "the jackpot"}.get(holder) or seats[holder].name


def throw_in_words(dice: tuple[int, ...], speed: int) -> str:
    first, second = dice
    if is_three_of_a_kind(dice, speed):
        return f"three {speed}s"
    if first == second:
        throw = f"a double {first}" + (f" and a {speed}" if 0 < speed < BUS else "")
    elif speed == BUS:
        throw = f"{first}, {second}"
    else:
        throw = str(first + second + (speed if speed < BUS else 0))
    return throw if speed < BUS else f"{throw} and the {'bus' if speed == BUS else 'express'}"


class Commentator:
    def __init__(self, seats: Sequence[Seat], house: House) -> None:
        self._names = {n: holder_name(seats, n) for n in (BANK, MIDDLE, *range(len(seats)))}
        self._seats, self._house, self._board = seats, house, house.board
        self._jail = house.worded("jail")

    def _says(self, seat: int, words: str, sound: str = "", importance: int = 0) -> Remark:
        return Remark(f"{self._names[seat]} {words}", seat, sound, importance=importance)

    @singledispatchmethod
    def remark(self, event: Event) -> Remark | None:
        return None

    @remark.register
    def _opened(self, event: e.Opened) -> Remark:
        tokens = self._board.tokens
        cast = listed(f"{s.name} is {tokens[s.token]}" for s in self._seats if s.token in tokens)
        opening = f"throws highest, with {event.throw}, and starts."
        return self._says(event.seat, f"{opening} {cast}." if cast else opening)

    @remark.register
    def _threw(self, event: e.Threw) -> Remark:
        return self._says(event.seat, f"throws {throw_in_words(event.dice, event.speed)}.", "dice")

    @remark.register
    def _threw_for_rent(self, event: e.ThrewForRent) -> Remark:
        return self._says(event.seat, f"throws {sum(event.dice)} to settle the rent.", "dice")

    @remark.register
    def _sped_on(self, event: e.SpedOn) -> Remark:
        goal = "site for sale" if event.to_buy else "rent"
        return self._says(event.seat, f"rides the express to the next {goal}.")

    @remark.register
    def _walked(self, event: e.Walked) -> Remark | None:
        if event.passing or (event.end == GO and self._house.go_pays(event.seat, stopping=True)):
            # The payment that follows tells of it.
            return None
        if event.end == JAIL:
            return self._says(event.seat, f"is just visiting {self._board.names[JAIL]}.")
        verb = "lands on" if event.steps > 0 else "goes back to"
        return self._says(event.seat, f"{verb} {self._board.names[event.end]}.")

    @remark.register
    def _carried(self, event: e.Carried) -> Remark | None:
        words = f"takes the train to {self._board.names[event.end]}."
        return self._says(event.seat, words) if event.by_train else None

    @remark.register
    def _missed_turn(self, event: e.MissedTurn) -> Remark:
        return self._says(event.seat, "sits this turn out.")

    @remark.register
    def _out_of_time(self, event: e.OutOfTime) -> Remark:
        return self._says(event.seat, "has run out of time.", "knock")

    @remark.register
    def _paid(self, event: e.Paid) -> Remark | None:
        amount, payee = self._board.money(event.amount), self._names[event.payee]
        square = "" if event.site is None else self._board.names[event.site]
        if event.why in ("deal", "float", "rule"):
            return None
        if event.payer < 0:
            salary = self._house.go_pays(event.payee, stopping=False)
            extra = ", by house rule" if event.amount > salary else ""
            words = {
                "salary": f"passes {self._board.names[GO]} and collects {amount}.",
                "go": f"lands right on {self._board.names[GO]}: {amount}{extra}.",
                "jackpot": f"wins the jackpot of {amount}!",
                "bonus": f"gets {amount} for a double one.",
            }.get(event.why, f"collects {amount}.")
            importance = _stakes(event.amount) * (event.why == "jackpot")
            return self._says(event.payee, words, "coins", importance)
        words = {
            "rent": f"pays {payee} {amount} rent for {square}.",
            "tax": f"pays {amount} {square} to {payee}.",
            "fine": f"pays the {amount} fine.",
            "interest": f"pays {amount} interest on mortgaged deeds.",
            "repayment": f"repays {payee} {amount}.",
        }.get(event.why, f"pays {amount} to {payee}.")
        return self._says(event.payer, words, "coins", _stakes(event.amount))

    @remark.register
    def _rent_waived(self, event: e.RentWaived) -> Remark:
        where = self._board.names[event.site]
        words = {
            "mortgaged": f"gets no rent: {where} is mortgaged.",
            "jailed": f"gets no rent while in {self._jail}.",
            "promised": f"takes no rent for {where}, as promised.",
            "unclaimed": f"did not claim the rent for {where}. Too late!",
        }[event.why]
        return self._says(event.owner, words)

    @remark.register
    def _rent_claimed(self, event: e.RentClaimed) -> Remark:
        return self._says(event.seat, "calls “Rent!”", "knock")

    @remark.register
    def _drew(self, event: e.Drew) -> Remark:
        board = self._board
        deck = board.deck_name(board.cards[event.card].deck)
        return self._says(event.seat, f"draws {deck}: “{board.card_text(event.card)}”", "card")

    @remark.register
    def _jailed(self, event: e.Jailed) -> Remark | None:
        if event.by_rule:
            return None
        why = " for a third double" if event.for_doubles else ""
        return self._says(event.seat, f"goes to {self._jail}{why}.", "thud")

    @remark.register
    def _stayed(self, event: e.StayedInJail) -> Remark:
        return self._says(event.seat, f"stays in {self._jail}.")

    @remark.register
    def _freed(self, event: e.Freed) -> Remark | None:
        if event.how == "rule":
            return None
        how = {"fine": "", "pass": " with a pass", "double": " with a double"}[event.how]
        return self._says(event.seat, f"leaves {self._jail}{how}.")

    @remark.register
    def _acquired(self, event: e.Acquired) -> Remark:
        name, price = self._board.names[event.site], self._board.money(event.price)
        words = {
            "bought": f"buys {name} for {price}.",
            "auction": f"wins {name} at auction for {price}.",
            "dealt": f"is dealt {name}, for {price}." if event.price else f"is dealt {name}.",
            "debt": f"takes {name} for {price} of the debt.",
        }[event.how]
        return self._says(event.seat, words, "knock" if event.how == "auction" else "chime")

    @remark.register
    def _unsold(self, event: e.Unsold) -> Remark:
        return Remark(f"{self._board.names[event.site]} stays with the bank.")

    @remark.register
    def _auction_opened(self, event: e.AuctionOpened) -> Remark:
        lot = (
            f"One of the last {self._board.building(event.building == 'hotel').many}"
            if event.building
            else self._board.names[event.site]
        )
        return Remark(f"{lot} goes to auction.", sound="knock")

    @remark.register
    def _bid(self, event: e.BidMade) -> Remark:
        return self._says(event.seat, f"bids {self._board.money(event.amount)}.", "tick")

    @remark.register
    def _dropped_out(self, event: e.DroppedOut) -> Remark:
        return self._says(event.seat, "drops out.")

    @remark.register
    def _going(self, event: e.Going) -> Remark:
        return Remark("Going, going…", sound="knock")

    @remark.register
    def _built(self, event: e.Built) -> Remark:
        what = self._board.building(event.hotel).a
        return self._says(event.seat, f"builds {what} on {self._board.names[event.site]}.", "knock")

    @remark.register
    def _sold(self, event: e.SoldBuildings) -> Remark:
        if event.whole_set:
            what = f"every building on the {self._board.set_name(event.site)} set"
        else:
            what = f"a building on {self._board.names[event.site]}"
        return self._says(
            event.seat, f"sells {what} for {self._board.money(event.amount)}.", "coins"
        )

    @remark.register
    def _mortgaged(self, event: e.Mortgaged) -> Remark:
        name, loan = self._board.names[event.site], self._board.money(SQUARES[event.site].mortgage)
        return self._says(event.seat, f"mortgages {name} for {loan}.", "card")

    @remark.register
    def _sold_deed(self, event: e.SoldDeed) -> Remark:
        name, price = self._board.names[event.site], self._board.money(event.price)
        return self._says(event.seat, f"sells {name} to the bank for {price}.", "coins")

    @remark.register
    def _redeemed(self, event: e.Redeemed) -> Remark:
        name = self._board.names[event.site]
        return self._says(
            event.seat, f"redeems {name} for {self._board.money(event.price)}.", "card"
        )

    @remark.register
    def _proposed(self, event: e.Proposed) -> Remark:
        terms, other = event.terms, self._names[event.terms.to]
        give, take = (bundle_in_words(self._board, side) for side in (terms.give, terms.take))
        if terms.settles:
            return self._says(event.seat, f"suggests to {other} a way to settle the debt.")
        kind = "a loan" if terms.loan else "a gift"
        if not terms.take:
            return self._says(event.seat, f"offers {other} {kind} of {give}.")
        if not terms.give:
            return self._says(event.seat, f"asks {other} for {kind} of {take}.")
        return self._says(event.seat, f"offers {other} {give} for {take}.")

    @remark.register
    def _traded(self, event: e.Traded) -> Remark:
        terms, seats = event.terms, (event.proposer, event.terms.to)
        if terms.give and terms.take:
            gets, gives = (bundle_in_words(self._board, side) for side in (terms.give, terms.take))
            words = f"shakes hands with {self._names[event.proposer]}, and gets {gets} for {gives}."
            return self._says(terms.to, words, "chime", 2)
        giver, taker = seats if terms.give else seats[::-1]
        what = f"{self._names[taker]} {bundle_in_words(self._board, terms.give or terms.take)}"
        return self._says(giver, f"{'lends' if terms.loan else 'gives'} {what}.", "chime")

    @remark.register
    def _refused(self, event: e.Refused) -> Remark:
        no = f"says no: “{OBJECTIONS[event.why]}”" if event.why else "says no."
        return self._says(event.seat, "withdraws the offer." if event.withdrawn else no)

    @remark.register
    def _spared(self, event: e.Spared) -> Remark:
        debtor, rest = self._names[event.debtor], self._board.money(event.rest)
        taken = bundle_in_words(self._board, event.taken)
        if event.owing and event.rest:
            words = f"lets {debtor} owe {rest}" + f", and takes {taken} now" * bool(event.taken)
        elif event.taken.deeds:
            words = f"takes {taken} from {debtor}, and calls it quits"
        else:
            words = f"lets {debtor} off {rest}"
        return self._says(event.seat, f"{words}.", "chime", 3)

    @remark.register
    def _went_out(self, event: e.WentOut) -> Remark:
        how = "concedes" if event.conceded else "is bankrupt"
        if event.cash_only:
            shares = f"{self._names[event.creditor]} takes the cash, and the bank takes the deeds"
            return self._says(event.seat, f"{how}. {shares}.", "thud", 4)
        return self._says(
            event.seat, f"{how}, and all goes to {self._names[event.creditor]}.", "thud", 4
        )

    @remark.register
    def _ended(self, event: e.Ended) -> Remark:
        return Remark(REASONS[event.why])
