"""What a player can do with what they hold, as lines for the affairs panel."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from compendium.engine import Move, listed
from compendium_games.monopoly.board.deed import as_it_stands, ownership, rent_now
from compendium_games.monopoly.rules import building, deeds, mortgages, moves, tariff
from compendium_games.monopoly.rules.editions import capital
from compendium_games.monopoly.rules.squares import GROUP_OF, HOTEL, SQUARES, in_set_order
from compendium_games.monopoly.rules.state import Placing
from compendium_games.monopoly.rules.view import MonopolyView

INSTALMENT = 50


class Choice(NamedTuple):
    """A button."""

    label: str
    move: Move
    why_not: str | None


class Entry(NamedTuple):
    site: int | None
    title: str
    note: str
    choices: list[Choice]


Page = Callable[[MonopolyView, int], Iterator[Entry]]


def _deed(view: MonopolyView, site: int, choices: list[Choice], more: str = "") -> Entry:
    line = rent_now(view, site)
    note = f"Rent {line.rent}{more}" if line else "Mortgaged"
    return Entry(site, view.board.names[site], note, choices)


def _choice(view: MonopolyView, seat: int, words: str, price: int, move: Move) -> Choice:
    return Choice(f"{words} {view.money(price)}", move, view.why_not(seat, move))


def _sell(view: MonopolyView, seat: int, site: int) -> Choice:
    price = tariff.building_refund(view.public, view.house, site)
    return _choice(view, seat, "Sell one:", price, moves.SellBuilding(site))


def _mortgage(view: MonopolyView, seat: int, site: int) -> Choice:
    return _choice(view, seat, "Mortgage:", SQUARES[site].mortgage, moves.Mortgage(site))


def _sell_deed(view: MonopolyView, seat: int, site: int) -> list[Choice]:
    if not view.house.sell_to_bank:
        return []
    return [_choice(view, seat, "Sell:", deeds.deed_value(view.public, site), moves.SellDeed(site))]


def _sell_all(view: MonopolyView, seat: int, site: int) -> Choice:
    price = building.clearing_price(view.public, view.house, site)
    return _choice(view, seat, "Sell all:", price, moves.ClearSet(site))


def _build_on_each(view: MonopolyView, seat: int, site: int) -> Choice:
    public, house = view.public, view.house
    sites = building.least_built(public, site)
    kind = view.board.building(public.buildings[sites[0]] >= house.houses_before_hotel)
    cost = sum(view.building_cost(seat, one) for one in sites)
    move = moves.BuildOnEach(site)
    return _choice(view, seat, f"{kind.counted(len(sites))}:", cost, move)


def _whole_set(view: MonopolyView, seat: int, site: int) -> Entry:
    """The price stays off “Sell all”, which would grow under a mouse that is busy building."""
    price = building.clearing_price(view.public, view.house, site)
    note = f"Its buildings would sell for {view.money(price)}" if price else "No buildings yet"
    sell = _sell_all(view, seat, site)._replace(label="Sell all")
    whole = deeds.holding(view.public, site) == GROUP_OF[site]
    title = (
        f"The whole {view.board.set_name(site)} set"
        if whole
        else f"Your {view.board.set_name(site)} streets"
    )
    return Entry(None, title, note, [_build_on_each(view, seat, site), sell])


def _plot(view: MonopolyView, seat: int, site: int) -> Entry:
    public, standing = view.public, view.public.buildings[site]
    hotel = standing >= view.house.houses_before_hotel
    goal = HOTEL if hotel else standing + 1
    rent = next(line.rent for line in as_it_stands(view, site).lines if line.standing == goal)
    more = "" if standing == HOTEL else f", then {rent}"
    if isinstance(public.task, Placing) and public.task.seat == seat:
        place = moves.Place(site)
        return _deed(view, site, [Choice("Put it here", place, view.why_not(seat, place))], more)
    kind = f"{capital(view.board.building(hotel).one)}:"
    build = _choice(view, seat, kind, view.building_cost(seat, site), moves.Build(site))
    return _deed(view, site, [build, _sell(view, seat, site)], more)


def building_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    for group in deeds.sets_to_build_on(view.public, view.house, seat):
        yield _whole_set(view, seat, group[0])
        yield from (_plot(view, seat, site) for site in group)


def _raising(view: MonopolyView, seat: int, site: int) -> list[Choice]:
    price = mortgages.redemption_price(view.public, view.house, site)
    redeem = _choice(view, seat, "Redeem:", price, moves.Redeem(site))
    first = redeem if site in view.public.mortgaged else _mortgage(view, seat, site)
    return [first, *_sell_deed(view, seat, site)]


def deeds_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    for site in in_set_order(deeds.deeds_of(view.public.owners, seat)):
        yield _deed(view, site, _raising(view, seat, site))


def street_page(site: int, view: MonopolyView, seat: int) -> Iterator[Entry]:
    if any(site in group for group in deeds.sets_to_build_on(view.public, view.house, seat)):
        yield _plot(view, seat, site)
        yield _whole_set(view, seat, site)
    elif SQUARES[site].house_cost:
        missing = [view.board.names[s] for s in GROUP_OF[site] if view.public.owners[s] != seat]
        yield Entry(None, "To build here", f"You need {listed(missing)} too", [])
    yield Entry(None, "The deed", ownership(view, site), _raising(view, seat, site))


def debt_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    """Each thing that can still raise money, once, so that the notes add up to all there is."""
    public, house, debt = view.public, view.house, view.public.debt_in_hand
    in_kind = house.deeds_for_debts and debt is not None and debt.creditor >= 0
    held = deeds.least_missed_first(public, seat)
    for site in held:
        group = deeds.holding(public, site)
        if site == min(group, key=held.index) and deeds.is_built_on(public, site):
            one = _sell(view, seat, max(group, key=public.buildings.__getitem__))
            title = f"The buildings on the {view.board.set_name(site)} set"
            note = f"Would raise {view.money(building.clearing_price(public, house, site))}"
            yield Entry(None, title, note, [one, _sell_all(view, seat, site)])
        ways = [] if site in public.mortgaged else [_mortgage(view, seat, site)]
        value = deeds.deed_value(public, site)
        ways += [_choice(view, seat, "Hand over:", value, moves.PayWithDeed(site))] * in_kind
        if ways := ways + _sell_deed(view, seat, site):
            raises = deeds.deed_raises(public, house, site)
            note = f"Would raise {view.money(raises)}" if raises else "Mortgaged"
            yield Entry(site, view.board.names[site], note, ways)


def loans_page(view: MonopolyView, seat: int) -> Iterator[Entry]:
    for loan in view.public.loans:
        amount = view.money(loan.amount)
        if loan.borrower == seat:
            sums = dict.fromkeys([min(INSTALMENT, loan.amount), loan.amount])
            choices = [_choice(view, seat, "Repay", n, moves.Repay(loan.lender, n)) for n in sums]
            yield Entry(None, f"Owed to {view.seats[loan.lender].name}", amount, choices)
        elif loan.lender == seat:
            yield Entry(None, f"Lent to {view.seats[loan.borrower].name}", amount, [])
