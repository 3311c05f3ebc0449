"""The effects that move money."""

from compendium.engine import counted
from compendium.engine.written import Count, Effect, OneOf, Who
from compendium_games.monopoly.rules import deeds, promises, tariff, walking
from compendium_games.monopoly.rules.events import Spared
from compendium_games.monopoly.rules.moves import Bundle
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.squares import HOTEL
from compendium_games.monopoly.rules.state import BANK, MIDDLE, Assessment, Debt, Gamble, Task
from compendium_games.monopoly.vocabulary.blanks import money

_SHARE = Count(10, 1, 100, 5, "{}%".format)
_MOST = 100_000
"""Unchecked, compound interest would outgrow any number that a save can hold."""
_THINGS = OneOf({thing: thing for thing in ("house", "hotel", "deed", "station")})


def _charge(play: Play, payer: int, payee: int, amount: int) -> None:
    if play.public.players[payer].cash >= amount:
        play.pay(payer, payee, amount, "rule")
    else:
        play.schedule(Debt(payer, payee, amount, "forfeit"))


def _make_up(play: Play, holder: int, has: int, wanted: int) -> None:
    payer, payee = (BANK, holder) if wanted > has else (holder, BANK)
    play.pay(payer, payee, abs(wanted - has), "rule")


def _why_not_from_middle(play: Play, seat: int, sum: int = 1) -> str | None:
    middle = play.public.middle
    if not middle:
        return "There is nothing in the middle."
    return f"There is only {play.house.money(middle)} in the middle." if middle < sum else None


def _take_middle(play: Play, seat: int) -> None:
    play.pay(MIDDLE, seat, play.public.middle, "rule")
    walking.fill_the_middle(play)


def _collect_salary(play: Play, seat: int) -> None:
    play.pay(BANK, seat, tariff.salary(play.public, play.house, seat), "rule")


def _share(play: Play, seat: int, share: int) -> int:
    return play.public.players[seat].cash * share // 100


def _count(play: Play, seat: int, thing: str) -> int:
    held = deeds.deeds_of(play.public.owners, seat)
    standing = [play.public.buildings[site] for site in held]
    return {
        "house": sum(n % HOTEL for n in standing),
        "hotel": standing.count(HOTEL),
        "deed": len(held),
        "station": sum(site in deeds.stations(play.house) for site in held),
    }[thing]


def _why_none(play: Play, seat: int, sum: int, each: str) -> str | None:
    return None if _count(play, seat, each) else play.house.worded(f"They have no {each}.")


def _is_bill(task: Task, seat: int) -> bool:
    if isinstance(task, Debt):
        return task.seat == seat and task.amount > 0
    return task.seat == seat and isinstance(task, Assessment | Gamble)


def _why_not_let_off(play: Play, seat: int) -> str | None:
    bills = (*play.public.agenda, *play.public.unclaimed)
    return None if any(_is_bill(task, seat) for task in bills) else "They owe nothing just now."


def _let_off(play: Play, seat: int) -> None:
    debt = play.public.debt_in_hand
    if debt and debt.seat == seat and debt.creditor >= 0:
        play.tell(Spared(debt.creditor, seat, Bundle(), debt.amount, owing=False))
    play.drop_tasks(lambda task: _is_bill(task, seat))
    play.change(unclaimed=tuple(rent for rent in play.public.unclaimed if rent.seat != seat))


EFFECTS = {
    "collect": Effect(
        "collect/collects {sum}",
        lambda play, seat, sum: play.pay(BANK, seat, sum, "rule"),
        {"sum": money(100)},
        worth=1,
    ),
    "pay": Effect(
        "pay/pays {sum} to the bank",
        lambda play, seat, sum: _charge(play, seat, BANK, sum),
        {"sum": money(100)},
        worth=-1,
    ),
    "pay_player": Effect(
        "pay/pays {sum} to {to}",
        lambda play, seat, sum, to: _charge(play, seat, to, sum),
        {"sum": money(100), "to": Who()},
        worth=-1,
    ),
    "pay_middle": Effect(
        "pay/pays {sum} into the middle",
        lambda play, seat, sum: _charge(play, seat, MIDDLE, sum),
        {"sum": money(10)},
        worth=-1,
    ),
    "collect_from": Effect(
        "collect/collects {sum} from {payer}",
        lambda play, seat, sum, payer: _charge(play, payer, seat, sum),
        {"sum": money(10), "payer": Who("others")},
        worth=1,
        in_rulings=False,
    ),
    "take_middle": Effect(
        "take/takes all the money in the middle",
        _take_middle,
        why_not=_why_not_from_middle,
        worth=200,
    ),
    "take_from_middle": Effect(
        "take/takes {sum} from the middle",
        lambda play, seat, sum: play.pay(MIDDLE, seat, sum, "rule"),
        {"sum": money(100)},
        _why_not_from_middle,
        worth=1,
    ),
    "collect_salary": Effect("collect/collects a salary", _collect_salary, worth=200),
    "refund": Effect(
        "get/gets that sum from the bank",
        lambda play, seat, sum: play.pay(BANK, seat, sum, "rule"),
        needs=("sum",),
        worth=100,
    ),
    "pay_share": Effect(
        "pay/pays {share} of their cash into the middle",
        lambda play, seat, share: play.pay(seat, MIDDLE, _share(play, seat, share), "rule"),
        {"share": _SHARE},
        worth=-10,
    ),
    "collect_share": Effect(
        "collect/collects {share} interest on their cash",
        lambda play, seat, share: play.pay(
            BANK, seat, min(_share(play, seat, share), _MOST), "rule"
        ),
        {"share": _SHARE},
        worth=10,
    ),
    "collect_for_each": Effect(
        "collect/collects {sum} for every {each} of theirs",
        lambda play, seat, sum, each: play.pay(BANK, seat, sum * _count(play, seat, each), "rule"),
        {"sum": money(10), "each": _THINGS},
        _why_none,
        worth=3,
    ),
    "pay_for_each": Effect(
        "pay/pays {sum} for every {each} of theirs",
        lambda play, seat, sum, each: _charge(play, seat, BANK, sum * _count(play, seat, each)),
        {"sum": money(10), "each": _THINGS},
        _why_none,
        worth=-3,
    ),
    "let_off": Effect(
        "are/is let off what they owe", _let_off, why_not=_why_not_let_off, worth=100
    ),
    "free_rents": Effect(
        "are/is promised {stays} by {landlord}",
        lambda play, seat, stays, landlord: promises.record(play, landlord, seat, stays),
        {"stays": Count(1, 1, 99, 1, lambda n: counted(n, "rent-free stay")), "landlord": Who()},
        worth=30,
    ),
    "set_cash": Effect(
        "now have/has exactly {sum}",
        lambda play, seat, sum: _make_up(play, seat, play.public.players[seat].cash, sum),
        {"sum": money(1500, 0)},
    ),
    "set_middle": Effect(
        "the middle now holds exactly {sum}",
        lambda play, seat, sum: _make_up(play, MIDDLE, play.public.middle, sum),
        {"sum": money(500, 0)},
        personal=False,
    ),
}
