"""Moving a token, and what the square where it stops asks of it."""

from typing import Literal

from msgspec.structs import replace

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import rents, taxes
from compendium_games.monopoly.rules.events import Carried, Freed, Jailed, Walked
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.squares import DECKS, GO, GROUP_OF, JAIL, SQUARES
from compendium_games.monopoly.rules.state import (
    BANK,
    MIDDLE,
    Draw,
    Onward,
    PassDice,
    Public,
    Release,
    Route,
    Sale,
)


def may_buy(public: Public, house: House, seat: int) -> bool:
    return public.players[seat].lapped or not house.lap_before_buying


def walk(play: Play, seat: int, steps: int, rent_times: int = 1) -> None:
    if play.public.players[seat].jailed:
        unlock(play, seat)
    player = play.public.players[seat]
    laps, end = divmod(player.at + steps, len(SQUARES))
    play.set_player(seat, replace(player, at=end, lapped=player.lapped or laps > 0))
    if laps > 0 and end != GO:
        play.tell(Walked(seat, player.at, steps - end, GO, passing=True))
        pay_salary(play, seat)
        play.tell(Walked(seat, GO, end, end))
    else:
        play.tell(Walked(seat, player.at, steps, end))
        if laps > 0:
            pay_salary(play, seat, stopping=True)
    if play.clerk:
        for step in range(1, steps):
            play.moment("passes", seat, site=(player.at + step) % len(SQUARES))
        if laps > 0:
            play.moment("laps", seat, site=GO, stopping=end == GO)
        play.moment("lands", seat, site=end)
    _land(play, seat, end, rent_times)


def walk_by_dice(play: Play, seat: int, pips: int) -> None:
    walk(play, seat, play.amount("move", pips, seat) if play.clerk else pips)


def pay_salary(play: Play, seat: int, *, stopping: bool = False) -> None:
    salary = play.house.go_pays(seat, stopping=stopping)
    if play.clerk:
        salary = play.amount("salary", salary, seat, site=GO, stopping=stopping)
    play.pay(BANK, seat, salary, "go" if stopping else "salary")


def carry(play: Play, seat: int, square: int, *, by_train: bool = False) -> None:
    """Put a token on a square, with nothing paid or collected. Any chance to buy lapses."""
    if play.public.players[seat].jailed:
        unlock(play, seat)
    play.change_player(seat, at=square)
    play.drop_tasks(lambda task: task.seat == seat and isinstance(task, Sale))
    play.tell(Carried(seat, square, by_train))


def unlock(play: Play, seat: int, how: Literal["fine", "pass", "double", "rule"] = "rule") -> None:
    play.change_player(seat, jailed=False, tries=0)
    play.tell(Freed(seat, how))
    play.moment("leaves_jail", seat)


def send_to_jail(
    play: Play, seat: int, *, for_doubles: bool = False, by_rule: bool = False
) -> None:
    play.change_player(seat, at=JAIL, jailed=True, tries=0)
    if seat == play.public.mover:
        play.change(to_throw=False)
    if play.public.agenda:
        play.drop_tasks(lambda t: t.seat == seat and isinstance(t, Sale | Route | Onward | Release))
    play.tell(Jailed(seat, for_doubles, by_rule))
    play.moment("jailed", seat)


def fill_the_middle(play: Play) -> None:
    if play.house.free_parking != "nothing":
        play.pay(BANK, MIDDLE, play.house.free_parking_float, "float")


def _land(play: Play, seat: int, site: int, rent_times: int) -> None:
    kind, owner = SQUARES[site].kind, play.public.owners[site]
    if owner != BANK:
        if owner != seat:
            rents.charge(play, seat, site, rent_times)
    elif site in GROUP_OF:
        if may_buy(play.public, play.house, seat):
            play.schedule(Sale(seat, site), PassDice(seat))
    elif kind in DECKS:
        play.schedule(Draw(seat, kind))
    elif kind == "tax":
        taxes.levy(play, seat, site)
    elif kind == "go_to_jail":
        send_to_jail(play, seat)
    elif kind == "free_parking":
        play.pay(MIDDLE, seat, play.public.middle, "jackpot")
        fill_the_middle(play)
