"""Moving a token, and what the square where it stops asks of it."""

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.events import Jailed, RentWaived, Walked
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.squares import DECK_NAMES, GO, JAIL, SQUARES
from compendium_games.monopoly.rules.state import (
    BANK,
    MIDDLE,
    Debt,
    Draw,
    PassDice,
    Sale,
    Table,
    Why,
)

_TO_THE_MIDDLE = {
    "nothing": (),
    "card_fines": ("card",),
    "fines_and_taxes": ("card", "tax"),
    "everything": ("card", "tax", "fine"),
}


def collector(house: House, why: Why) -> int:
    """Where a fine or a tax goes: the bank, or the Free Parking jackpot."""
    return MIDDLE if why in _TO_THE_MIDDLE[house.free_parking] else BANK


def may_buy(table: Table, house: House, seat: int) -> bool:
    return table.players[seat].lapped or not house.lap_before_buying


def walk(play: Play, seat: int, steps: int) -> None:
    player = play.table.players[seat]
    laps, end = divmod(player.at + steps, len(SQUARES))
    play.change_player(seat, at=end, lapped=player.lapped or laps > 0)
    play.tell(Walked(seat, player.at, steps, end))
    if laps > 0 and end == GO:
        play.pay(BANK, seat, max(play.house.land_on_go, play.house.salary), "go")
    elif laps > 0:
        play.pay(BANK, seat, play.house.salary, "salary")
    _land(play, seat, end)


def send_to_jail(play: Play, seat: int, *, for_doubles: bool = False) -> None:
    play.change_player(seat, at=JAIL, jailed=True, tries=0)
    play.change(to_throw=False)
    play.tell(Jailed(seat, for_doubles))


def fill_the_middle(play: Play) -> None:
    if play.house.free_parking != "nothing":
        play.pay(BANK, MIDDLE, play.house.free_parking_float, "float")


def _land(play: Play, seat: int, site: int) -> None:
    square = SQUARES[site]
    if square.group:
        _land_on_deed(play, seat, site)
    elif square.kind in DECK_NAMES:
        play.schedule(Draw(seat, square.kind))
    elif square.kind == "tax":
        play.schedule(Debt(seat, collector(play.house, "tax"), square.price, "tax", site))
    elif square.kind == "go_to_jail":
        send_to_jail(play, seat)
    elif square.kind == "free_parking":
        play.pay(MIDDLE, seat, play.table.middle, "jackpot")
        fill_the_middle(play)


def _land_on_deed(play: Play, seat: int, site: int) -> None:
    table, owner = play.table, play.table.owners[site]
    if owner == seat:
        return
    if owner == BANK:
        if may_buy(table, play.house, seat):
            play.schedule(Sale(seat, site), PassDice(seat))
    elif site in table.mortgaged:
        play.tell(RentWaived(site, owner, "mortgaged"))
    elif table.players[owner].jailed and not play.house.rent_in_jail:
        play.tell(RentWaived(site, owner, "jailed"))
    else:
        rent = deeds.rent(table, play.house, site, sum(table.dice))
        play.schedule(Debt(seat, owner, rent, "rent", site))
