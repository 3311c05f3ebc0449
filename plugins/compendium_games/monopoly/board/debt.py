"""The ways out of a debt: what the debtor can raise, and how the creditor can be kind."""

from collections.abc import Callable
from functools import partial

from compendium.kit import guard, theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button
from compendium.kit.large_print import Fitted, Folding
from compendium.kit.layout import column, row
from compendium.kit.surfaces import Slip
from compendium.kit.tokens import Badge
from compendium_games.monopoly.board import ledger
from compendium_games.monopoly.board.ledger_panel import LedgerPanel
from compendium_games.monopoly.rules import debts, deeds, mercy
from compendium_games.monopoly.rules.moves import Propose
from compendium_games.monopoly.rules.state import Debt
from compendium_games.monopoly.rules.view import MonopolyView


def _outlook(view: MonopolyView, debt: Debt) -> str:
    public, house = view.public, view.house
    most = deeds.raisable(public, house, debt.seat)
    raised = view.money(most - public.players[debt.seat].cash)
    if most >= debt.amount:
        return f"Choose what to give up. All of it together would raise {raised}."
    if debts.can_pay_with_deeds(public, house, debt):
        return (
            f"All you have would raise only {raised}, but you can hand over deeds at their price."
        )
    help_ = "trade, a loan or a kindness" if house.loans else "trade"
    last_hope = f"Only a {help_} can save you." if view.partners(debt.seat) else ""
    if most == public.players[debt.seat].cash:
        return last_hope
    return f"All you have would raise {raised}, which is not enough. {last_hope}".strip()


def allows_mercy(view: MonopolyView) -> bool:
    return view.house.loans or view.house.deeds_for_debts


def could_be_saved(view: MonopolyView, debt: Debt) -> bool:
    """Whether only a person's mercy now stands between the debtor and bankruptcy."""
    public, house = view.public, view.house
    to_a_person = debt.creditor >= 0 and not view.seats[debt.creditor].is_computer
    is_lost = deeds.raisable(public, house, debt.seat) < debt.amount
    is_lost &= not debts.can_pay_with_deeds(public, house, debt)
    return to_a_person and is_lost and allows_mercy(view)


class DebtPanel(LedgerPanel):
    def __init__(
        self,
        host: Host,
        view: MonopolyView,
        debt: Debt,
        draw_up: Callable[[int, Propose], object],
        changed: Callable[[], object],
    ) -> None:
        """A person who is owed makes the offers. A computer has to be asked."""
        super().__init__(host, view, debt.seat, None)
        self._debt, self._draw_up, self._changed = debt, draw_up, changed
        self.holds_the_computer = view.seats[debt.seat].is_computer
        self._plea = Fitted("", theme.STRONG, lines=(1, 2))
        self.outlook.lines = (2, 3)
        if debt.creditor >= 0 and allows_mercy(view):
            self._asks = view.seats[debt.creditor].is_computer
            self._speaker = debt.seat if self._asks else debt.creditor
            self.tools.add(self._mercies())

    def _mercies(self) -> Slip:
        house, who = self.view.house, self.view.seats[self._debt.creditor]
        let_off, owe = (partial(self._settle, loan=loan) for loan in (False, True))
        ways: list[tuple[str, Callable[[], object], bool]] = [
            ("Let me off" if self._asks else "Let them off", let_off, house.loans),
            ("Owe the rest" if self._asks else "Owe me the rest", owe, house.loans),
            ("Take these instead", self._take_instead, house.deeds_for_debts),
            ("No mercy", guard.careful(guard.Stake.COST, self._let_go), self.holds_the_computer),
        ]
        buttons = [Button(label, do, height=32).enlarge() for label, do, allowed in ways if allowed]
        asked = row(Badge(who.token, 26), margins=(4, 0)).add(self._plea, grow=1)
        return Slip(column(asked, Folding(gap=0).add(*buttons, grow=1), gap=0, margins=4), lit=True)

    def _terms(self, *, loan: bool = False) -> Propose:
        return mercy.of_the_rest(self.view.public, self._debt, self._speaker, loan=loan)

    def _settle(self, *, loan: bool) -> None:
        self.host.play(self._speaker, self._terms(loan=loan))

    def _take_instead(self) -> None:
        self._draw_up(self._speaker, self._terms())

    def _let_go(self) -> None:
        self.holds_the_computer = False
        self._changed()

    def show_view(self, view: MonopolyView) -> None:
        super().show_view(view)
        self._debt = debt = view.public.debt_in_hand or self._debt
        name, cash = view.seats[self.seat].name, view.public.players[self.seat].cash
        short = view.money(view.public.shortfall(debt))
        self.set_title(f"{'You' if len(name) > 16 else name} must raise {short}")
        self.cash.setText(f"{view.money(cash)} in hand")
        if debt.creditor >= 0:
            creditor = view.seats[debt.creditor]
            plea = "Ask {} for mercy" if creditor.is_computer else "{}, will you be kind"
            self._plea.setText(f"{plea.format(creditor.name)} over the last {short}?")
        self.outlook.setText(_outlook(view, debt))
        self.show_page(ledger.debt_page, "There is nothing left to sell or mortgage.")
