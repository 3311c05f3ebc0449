"""An offer that awaits its answer."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from compendium.engine import agreeing, counted
from compendium.kit import theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Fitted
from compendium.kit.layout import STRETCH, Box, column, row
from compendium.kit.panel import Listing
from compendium.kit.surfaces import Slip
from compendium.kit.text import Prose
from compendium.kit.tokens import Badge
from compendium_games.monopoly.board.deed_slip import DeedSlip
from compendium_games.monopoly.board.parts import DeskPanel, Emblem
from compendium_games.monopoly.rules import deeds, mercy, mortgages
from compendium_games.monopoly.rules.commentary import bundle_in_words
from compendium_games.monopoly.rules.editions import capital
from compendium_games.monopoly.rules.moves import Bundle, Propose, Refuse
from compendium_games.monopoly.rules.squares import in_set_order
from compendium_games.monopoly.rules.state import Deal
from compendium_games.monopoly.rules.view import MonopolyView

_LONGEST_ON_A_LINE = 12


def giver(view: MonopolyView, seat: int) -> Box:
    """The head of one side's column."""
    who = view.seats[seat]
    gives = Fitted("give" if len(who.people) > 1 else "gives", theme.heading(18))
    gives.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    if len(who.name) > _LONGEST_ON_A_LINE:
        words = Fitted(agreeing(f"{who.name} gives", [who]), theme.heading(18), lines=(2, 3))
        return row(Badge(who.token, 26), gap=4).add(words, grow=1)
    return row(Badge(who.token, 26), Fitted(who.name, theme.heading(18)), gives, STRETCH, gap=4)


def small_print(view: MonopolyView, proposer: int, terms: Propose) -> str:
    """What follows from a trade, that its two columns do not show."""
    notes = ["This is a loan, to be repaid."] if terms.loan else []
    if terms.settles and (debt := mercy.debt_between(view.public, proposer, terms.to)):
        rest = mercy.left_over(view.public, debt, mercy.taken(debt, terms))
        debtor, fate = view.seats[debt.seat].name, "owe, as a loan," if terms.loan else "be let off"
        notes = [f"{debtor} will {fate} {view.money(rest)}." if rest else "This settles the debt."]
    sides = ((proposer, terms.take, terms.give), (terms.to, terms.give, terms.take))
    for seat, gets, gives in sides:
        name = view.seats[seat].name
        for group in deeds.sets_finished(view.public, seat, gets.deeds, gives.deeds):
            notes.append(f"{name} will have the whole {view.board.set_name(group[0])} set.")
        interest = mortgages.interest(view.public, view.house, gets.deeds)
        if interest and not terms.settles:
            notes.append(f"{name} will pay {view.money(interest)} mortgage interest.")
    return " ".join(notes)


def shortfall(view: MonopolyView, proposer: int, terms: Propose) -> str:
    """How a debt stands, and would stand after this offer. Empty if there is none."""
    debt = view.public.debt_in_hand
    if debt is None:
        return ""
    name, short = view.seats[debt.seat].name, view.public.shortfall(debt)
    now = agreeing(
        f"{name} owes {view.money(debt.amount)}, and is {view.money(short)} short.", view.seats
    )
    raised = (terms.take.cash - terms.give.cash) * (1 if proposer == debt.seat else -1)
    if terms.settles or raised <= 0 or (terms.give and terms.take and raised < short):
        return now
    after = "This covers it." if raised >= short else f"After this: {view.money(short - raised)}."
    return f"{now} {after}"


def _slip(picture: Emblem, title: Fitted, note: str) -> Slip:
    words = column(title, Fitted(note, theme.Type(14), theme.SEPIA), gap=0)
    return Slip(row(picture, margins=(8, 4)).add(words, grow=1))


class DealPanel(DeskPanel):
    def __init__(self, host: Host, view: MonopolyView, deal: Deal) -> None:
        super().__init__(host, view)
        terms, proposer = deal.terms, view.seats[deal.proposer]
        self.set_title(
            f"{'An offer' if terms.give or terms.settles else 'A request'} from {proposer.name}"
        )
        self.heading.insertWidget(0, Badge(proposer.token, 34))
        bundles = {deal.proposer: terms.give, deal.seat: terms.take}
        debt = view.public.debt_in_hand if terms.settles else None
        sides = [self._side(*side) for side in bundles.items() if not debt or side[0] == debt.seat]
        self.body.add(row(gap=14, margins=(0, 6)).add(*sides, grow=1), grow=1)
        notes = (words(view, deal.proposer, terms) for words in (shortfall, small_print))
        if note := " ".join(filter(None, notes)):
            self.body.add(Slip(row(Prose(note, theme.STRONG), margins=(12, 6)), lit=True))
        if not proposer.is_computer:
            withdraw = partial(host.play, deal.proposer, Refuse())
            self.body.add(row(STRETCH, Button("Withdraw the offer", withdraw, Look.LINK).enlarge()))

    def _side(self, seat: int, bundle: Bundle) -> Box:
        view, page = self.view, column(gap=3)
        if len(bundle.deeds) > 1:
            # Their deeds may not all be in sight.
            page.add(Prose(f"{capital(bundle_in_words(view.board, bundle))}.", theme.STRONG))
        if bundle.passes:
            passes = Fitted(counted(bundle.passes, "jail pass", "jail passes"), theme.STRONG)
            page.add(_slip(Emblem("bars"), passes, "To leave jail for nothing"))
        if bundle.free_rents:
            stays = Fitted(counted(bundle.free_rents, "rent-free stay"), theme.STRONG)
            page.add(_slip(Emblem("house"), stays, "On any of their deeds"))
        if bundle.cash:
            page.add(
                _slip(Emblem("cash"), Fitted(view.money(bundle.cash), theme.STRONG), "In cash")
            )
        page.add(*(DeedSlip(view, site, 4) for site in in_set_order(bundle.deeds)))
        if not bundle:
            page.add(Fitted("Nothing.", theme.ASIDE, theme.SEPIA))
        scroll = Listing(
            page.add(STRETCH), agreeing(f"{view.seats[seat].name} gives", view.seats), readable=True
        )
        return column(giver(view, seat), gap=6).add(scroll, grow=1)
