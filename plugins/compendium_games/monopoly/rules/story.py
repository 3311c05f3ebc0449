"""The story of a finished game, told from its events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from compendium.engine import Event, counted, listed
from compendium_games.monopoly.rules import events as e
from compendium_games.monopoly.rules.commentary import bundle_in_words
from compendium_games.monopoly.rules.squares import GO, SQUARES
from compendium_games.monopoly.rules.view import MonopolyView


class Chapter(NamedTuple):
    title: str
    words: str
    seat: int | None = None
    """Whom it is most about."""


def _with_rents_as_met(events: Sequence[Event]) -> list[Event]:
    """Each rent becomes one `Paid`: in full, however it was met, less whatever was let off."""
    told: list[Event] = []
    short: dict[int, tuple[int, e.Paid]] = {}
    for event in events:
        match event:
            case e.FellShort(rent=rent):
                short[rent.payer] = len(told), rent
                told.append(rent)
                continue
            case e.Paid(why="rent") if short.pop(event.payer, None):
                continue
            case e.Spared(debtor=debtor, owing=False, rest=rest) if debtor in short:
                at, rent = short[debtor]
                told[at] = replace(rent, amount=rent.amount - rest)
            case e.Threw():
                short.clear()
        told.append(event)
    return told


class Story:
    def __init__(self, view: MonopolyView, events: Sequence[Event], winner: int | None) -> None:
        self._view, self._events, self._winner = view, _with_rents_as_met(events), winner
        paid = (event for event in self._events if isinstance(event, e.Paid))
        self._rents = [rent for rent in paid if rent.why == "rent" and rent.amount > 0]
        self.worths = [x.worths for x in events if isinstance(x, e.RoundBegan | e.Ended)]
        """Everyone's, as each round began and at the end."""

    def rent_paid(self, seat: int) -> int:
        return sum(rent.amount for rent in self._rents if rent.payer == seat)

    def rent_collected(self, seat: int) -> int:
        return sum(rent.amount for rent in self._rents if rent.payee == seat)

    def chapters(self) -> Iterator[Chapter]:
        yield from self._turning_point()
        yield from self._best_street()
        yield from self._landing_on_go()
        yield from self._kindnesses()

    def _name(self, seat: int) -> str:
        return self._view.seats[seat].name

    def _turning_point(self) -> Iterator[Chapter]:
        """The round in which the winner became the richest for good."""
        winner = self._winner
        if winner is None:
            return
        behind = [n for n, row in enumerate(self.worths) if sorted(row)[-2] >= row[winner]]
        turning = behind[-1] + 1 if behind else 0
        if turning == len(self.worths):
            return
        words = f"{self._name(winner)} led from first to last."
        if turning:
            words = f"{self._name(winner)} took the lead for good in round {turning}"
            before = self.worths[turning - 1]
            rival = max((s for s in range(len(before)) if s != winner), key=before.__getitem__)
            strokes = (self._stroke(x, winner, rival) for x in self._round(turning))
            closed, how = max(strokes, default=(0, ""))
            words += how * (2 * closed > before[rival] - before[winner]) + "."
        yield Chapter("The turning point", words, winner)

    def _round(self, number: int) -> list[Event]:
        runs = groupby(self._events, lambda event: isinstance(event, e.RoundBegan))
        now = 0
        for is_start, run in runs:
            if is_start:
                now += len(list(run))
            elif now == number:
                return list(run)
        return []

    def _stroke(self, event: Event, winner: int, rival: int) -> tuple[float, str]:
        """How far an event closed the gap to the leader, and some words that tell of it."""
        view = self._view

        def closed(giver: int, taker: int, amount: int) -> int:
            side = {winner: 1, rival: -1}
            return amount * (side.get(taker, 0) - side.get(giver, 0))

        match event:
            case e.WentOut(seat=seat, creditor=creditor, conceded=False) if creditor == winner:
                return float("inf"), f", by bankrupting {self._name(seat)}"
            case e.Paid(payer=payer, payee=payee, amount=amount, why=why, site=site):
                money, gained = view.money(amount), closed(payer, payee, amount)
                if why == "rent" and site is not None:
                    paid = f"{self._name(payer)} was charged {money} rent"
                    return gained, f", when {paid} for {view.board.names[site]}"
                if why in ("jackpot", "go"):
                    prize = (
                        "the jackpot" if why == "jackpot" else f"landing on {view.board.names[GO]}"
                    )
                    return gained, f", with {money} from {prize}"
            case e.Traded(proposer=proposer, terms=terms) if not terms.loan:
                gives, takes = (
                    b.cash + sum(SQUARES[s].price for s in b.deeds)
                    for b in (terms.give, terms.take)
                )
                give, take = (bundle_in_words(view.board, b) for b in (terms.give, terms.take))
                deal = f"{self._name(proposer)} gave {self._name(terms.to)} {give} for {take}"
                return closed(proposer, terms.to, gives - takes), f", when {deal}"
        return 0, ""

    def _best_street(self) -> Iterator[Chapter]:
        takings: Counter[int] = Counter()
        for rent in self._rents:
            takings[rent.site or 0] += rent.amount
        for site, total in takings.most_common(1):
            rents = [rent for rent in self._rents if rent.site == site]
            landlords = list(dict.fromkeys(rent.payee for rent in rents))
            name, sum_ = self._view.board.names[site], self._view.money(total)
            earned = f"{name} earned {listed(map(self._name, landlords))} {sum_}"
            words = f"{earned} from {counted(len(rents), 'visit')}."
            yield Chapter("The best street", words, landlords[-1])

    def _landing_on_go(self) -> Iterator[Chapter]:
        view, house = self._view, self._view.house
        prizes: Counter[int] = Counter()
        extra = 0
        for paid in (x for x in self._events if isinstance(x, e.Paid) and x.why == "go"):
            if (more := paid.amount - house.go_pays(paid.payee, stopping=False)) > 0:
                prizes[paid.payee] += paid.amount
                extra += more
        title = f"Landing on {view.board.names[GO]}"
        if prizes:
            shares = listed(f"{self._name(s)} {view.money(n)}" for s, n in prizes.most_common())
            words = f"It paid {shares}. That is {view.money(extra)} more than the salary would."
            yield Chapter(title, words, prizes.most_common(1)[0][0])
        elif house.land_on_go > house.salary:
            yield Chapter(title, f"Nobody ever did, so nobody got {view.money(house.land_on_go)}.")

    def _kindnesses(self) -> Iterator[Chapter]:
        spared = [x for x in self._events if isinstance(x, e.Spared) and x.rest]
        if kindest := max(spared, key=lambda x: x.rest, default=None):
            debtor, sum_ = self._name(kindest.debtor), self._view.money(kindest.rest)
            did = f"let {debtor} owe {sum_}" if kindest.owing else f"let {debtor} off {sum_}"
            yield Chapter("The kindest deed", f"{self._name(kindest.seat)} {did}.", kindest.seat)
