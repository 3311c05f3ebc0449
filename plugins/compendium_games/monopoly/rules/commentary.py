"""Events in words."""

from collections.abc import Sequence
from functools import singledispatchmethod

from compendium.engine import Event, Remark, Seat, counted, listed, pounds
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import events as e
from compendium_games.monopoly.rules.ending import REASONS
from compendium_games.monopoly.rules.moves import Bundle
from compendium_games.monopoly.rules.squares import CARDS, DECK_NAMES, JAIL, SQUARES, set_name
from compendium_games.monopoly.rules.state import BANK, MIDDLE


def bundle_in_words(bundle: Bundle) -> str:
    items = [SQUARES[site].name for site in bundle.deeds]
    if bundle.passes:
        items.append(counted(bundle.passes, "jail pass", "jail passes"))
    if bundle.cash:
        items.append(pounds(bundle.cash))
    return listed(items) or "nothing"


class Commentator:
    def __init__(self, seats: Sequence[Seat], house: House) -> None:
        self._names = {BANK: "the bank", MIDDLE: "the jackpot"} | {
            number: seat.name for number, seat in enumerate(seats)
        }
        self._house = house

    def _says(self, seat: int, words: str, sound: str = "") -> Remark:
        return Remark(f"{self._names[seat]} {words}", seat, sound)

    @singledispatchmethod
    def remark(self, event: Event) -> Remark | None:
        return None

    @remark.register
    def _opened(self, event: e.Opened) -> Remark:
        return self._says(event.seat, f"throws highest, with {event.throw}, and starts.")

    @remark.register
    def _threw(self, event: e.Threw) -> Remark:
        first, second = event.dice
        throw = f"a double {first}" if first == second else str(first + second)
        return self._says(event.seat, f"throws {throw}.", "dice")

    @remark.register
    def _walked(self, event: e.Walked) -> Remark:
        if event.end == JAIL:
            return self._says(event.seat, "is just visiting the jail.")
        verb = "lands on" if event.steps > 0 else "goes back to"
        return self._says(event.seat, f"{verb} {SQUARES[event.end].name}.")

    @remark.register
    def _paid(self, event: e.Paid) -> Remark | None:
        amount, payee = pounds(event.amount), self._names[event.payee]
        square = "" if event.site is None else SQUARES[event.site].name
        if event.why in ("deal", "float"):
            return None
        if event.payer < 0:
            extra = ", by house rule" if event.amount > self._house.salary else ""
            words = {
                "salary": f"passes GO and collects {amount}.",
                "go": f"lands right on GO: {amount}{extra}.",
                "jackpot": f"wins the jackpot of {amount}!",
                "bonus": f"gets {amount} for a double one.",
            }.get(event.why, f"collects {amount}.")
            return self._says(event.payee, words, "coins")
        words = {
            "rent": f"pays {payee} {amount} rent for {square}.",
            "tax": f"pays {amount} {square} to {payee}.",
            "fine": f"pays the {amount} fine.",
            "interest": f"pays {amount} interest on mortgaged deeds.",
            "repayment": f"repays {payee} {amount}.",
        }.get(event.why, f"pays {amount} to {payee}.")
        return self._says(event.payer, words, "coins")

    @remark.register
    def _rent_waived(self, event: e.RentWaived) -> Remark:
        where = SQUARES[event.site].name
        why = f"{where} is mortgaged" if event.why == "mortgaged" else "they are in jail"
        return self._says(event.owner, f"gets no rent: {why}.")

    @remark.register
    def _drew(self, event: e.Drew) -> Remark:
        card = CARDS[event.card]
        return self._says(event.seat, f"draws {DECK_NAMES[card.deck]}: “{card.text}”", "card")

    @remark.register
    def _jailed(self, event: e.Jailed) -> Remark:
        why = " for a third double" if event.for_doubles else ""
        return self._says(event.seat, f"goes to jail{why}.", "thud")

    @remark.register
    def _stayed(self, event: e.StayedInJail) -> Remark:
        return self._says(event.seat, "stays in jail.")

    @remark.register
    def _freed(self, event: e.Freed) -> Remark:
        how = {"fine": "", "pass": " with a pass", "double": " with a double"}[event.how]
        return self._says(event.seat, f"leaves jail{how}.")

    @remark.register
    def _acquired(self, event: e.Acquired) -> Remark:
        name, price = SQUARES[event.site].name, pounds(event.price)
        words = {
            "bought": f"buys {name} for {price}.",
            "auction": f"wins {name} at auction for {price}.",
            "dealt": f"is dealt {name}, for {price}.",
            "debt": f"takes {name} for {price} of the debt.",
        }[event.how]
        return self._says(event.seat, words, "knock" if event.how == "auction" else "chime")

    @remark.register
    def _unsold(self, event: e.Unsold) -> Remark:
        return Remark(f"{SQUARES[event.site].name} stays with the bank.")

    @remark.register
    def _auction_opened(self, event: e.AuctionOpened) -> Remark:
        lot = f"One of the last {event.building}s" if event.building else SQUARES[event.site].name
        return Remark(f"{lot} goes to auction.", sound="knock")

    @remark.register
    def _bid(self, event: e.BidMade) -> Remark:
        return self._says(event.seat, f"bids {pounds(event.amount)}.", "tick")

    @remark.register
    def _dropped_out(self, event: e.DroppedOut) -> Remark:
        return self._says(event.seat, "drops out.")

    @remark.register
    def _built(self, event: e.Built) -> Remark:
        what = "a hotel" if event.hotel else "a house"
        return self._says(event.seat, f"builds {what} on {SQUARES[event.site].name}.", "knock")

    @remark.register
    def _sold(self, event: e.SoldBuildings) -> Remark:
        if event.whole_set:
            what = f"every building on the {set_name(event.site)} set"
        else:
            what = f"a building on {SQUARES[event.site].name}"
        return self._says(event.seat, f"sells {what} for {pounds(event.amount)}.", "coins")

    @remark.register
    def _mortgaged(self, event: e.Mortgaged) -> Remark:
        square = SQUARES[event.site]
        return self._says(
            event.seat, f"mortgages {square.name} for {pounds(square.mortgage)}.", "card"
        )

    @remark.register
    def _redeemed(self, event: e.Redeemed) -> Remark:
        name = SQUARES[event.site].name
        return self._says(event.seat, f"redeems {name} for {pounds(event.price)}.", "card")

    @remark.register
    def _proposed(self, event: e.Proposed) -> Remark:
        terms, other = event.terms, self._names[event.terms.to]
        give, take = bundle_in_words(terms.give), bundle_in_words(terms.take)
        kind = "a loan" if terms.loan else "a gift"
        if not terms.take:
            return self._says(event.seat, f"offers {other} {kind} of {give}.")
        if not terms.give:
            return self._says(event.seat, f"asks {other} for {kind} of {take}.")
        return self._says(event.seat, f"offers {other} {give} for {take}.")

    @remark.register
    def _traded(self, event: e.Traded) -> Remark:
        return self._says(
            event.terms.to, f"shakes hands with {self._names[event.proposer]}.", "chime"
        )

    @remark.register
    def _refused(self, event: e.Refused) -> Remark:
        return self._says(event.seat, "withdraws the offer." if event.withdrawn else "says no.")

    @remark.register
    def _went_out(self, event: e.WentOut) -> Remark:
        how = "concedes" if event.conceded else "is bankrupt"
        return self._says(
            event.seat, f"{how}, and all goes to {self._names[event.creditor]}.", "thud"
        )

    @remark.register
    def _ended(self, event: e.Ended) -> Remark:
        return Remark(REASONS[event.why])
