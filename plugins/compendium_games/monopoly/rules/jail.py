"""The three ways out of jail."""

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import cards, tariff
from compendium_games.monopoly.rules.events import StayedInJail
from compendium_games.monopoly.rules.moves import PayFine, UsePass
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.state import Debt, Public, Release
from compendium_games.monopoly.rules.taxes import collector
from compendium_games.monopoly.rules.walking import unlock, walk_by_dice


def _why_not_leave(public: Public, seat: int) -> str | None:
    if not public.players[seat].jailed:
        return "You are not in jail."
    if seat != public.mover or public.agenda or not public.to_throw:
        return "You can leave jail only at the start of your turn."
    return None


def why_not_pay_fine(public: Public, house: House, seat: int, move: PayFine) -> str | None:
    if why := _why_not_leave(public, seat):
        return why
    if public.players[seat].cash < (fine := tariff.jail_fine(public, house, seat)):
        return f"You need {house.money(fine)} for the fine."
    return None


def _fine(play: Play, seat: int) -> int:
    return play.amount("jail_fine", play.house.jail_fine, seat)


def pay_fine(play: Play, seat: int, move: PayFine) -> None:
    play.pay(seat, collector(play.house, "fine"), _fine(play, seat), "fine")
    unlock(play, seat, "fine")


def why_not_use_pass(public: Public, house: House, seat: int, move: UsePass) -> str | None:
    return _why_not_leave(public, seat) if public.players[seat].passes else "You have no jail pass."


def use_pass(play: Play, seat: int, move: UsePass) -> None:
    cards.give_back_pass(play, seat)
    unlock(play, seat, "pass")


def try_for_double(play: Play, seat: int) -> None:
    first, second = play.public.dice
    tries = play.public.players[seat].tries + 1
    if first == second:
        unlock(play, seat, "double")
        walk_by_dice(play, seat, first + second)
    elif tries < play.house.jail_tries:
        play.change_player(seat, tries=tries)
        play.tell(StayedInJail(seat))
        play.moment("stays_in_jail", seat)
    else:
        fine = Debt(seat, collector(play.house, "fine"), _fine(play, seat), "fine")
        play.schedule(fine, Release(seat))


def release(play: Play, seat: int) -> None:
    if play.public.players[seat].jailed:
        unlock(play, seat, "fine")
    walk_by_dice(play, seat, sum(play.public.dice))
