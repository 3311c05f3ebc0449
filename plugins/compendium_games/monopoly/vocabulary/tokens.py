"""The effects on tokens, jail, cards and turns."""

from compendium.engine import counted
from compendium.engine.written import Count, Effect, Who
from compendium_games.monopoly.rules import cards, deeds, ending, trading, turns, walking
from compendium_games.monopoly.rules.moves import Refuse
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.squares import SITES, steps_between
from compendium_games.monopoly.rules.state import (
    BANK,
    Deal,
    Debt,
    Draw,
    Handover,
    PassDice,
    Route,
    Task,
)
from compendium_games.monopoly.vocabulary.blanks import DECK, SQUARE

_SQUARES = Count(3, 1, 39, 1, lambda n: counted(n, "square"))
_MOST_TURNS_OWED = 10


def _why_not_free(play: Play, seat: int) -> str | None:
    return None if play.public.players[seat].jailed else "They are not in jail."


def _why_not_jail(play: Play, seat: int) -> str | None:
    return "They are in jail already." if play.public.players[seat].jailed else None


def _jail(play: Play, seat: int) -> None:
    """An offer that is on the table, to them or from them, is withdrawn."""
    if isinstance(deal := play.public.task, Deal) and seat in (deal.seat, deal.proposer):
        trading.refuse(play, deal.proposer, Refuse())
    walking.send_to_jail(play, seat, by_rule=True)


def _free(play: Play, seat: int) -> None:
    play.drop_tasks(lambda t: isinstance(t, Debt) and (t.seat, t.why) == (seat, "fine"))
    walking.unlock(play, seat)


def _why_not_go(play: Play, seat: int, square: int) -> str | None:
    return "They are there already." if play.public.players[seat].at == square - 1 else None


def _advance(play: Play, seat: int, square: int) -> None:
    walking.walk(play, seat, steps_between(play.public.players[seat].at, square - 1))


def _why_not_swap(play: Play, seat: int, other: int) -> str | None:
    one, two = play.public.players[seat], play.public.players[other]
    if one.jailed or two.jailed:
        return "Nobody swaps places with a prisoner."
    return "They are on the same square." if one.at == two.at else None


def _swap(play: Play, seat: int, other: int) -> None:
    players = play.public.players
    walking.carry(play, seat, players[other].at)
    walking.carry(play, other, players[seat].at)


def _line(play: Play, seat: int) -> tuple[int, ...]:
    """The other stations that belong to the owner of the one where the player stands."""
    owners, here = play.public.owners, play.public.players[seat].at
    stations = deeds.stations(play.house)
    if here not in stations or owners[here] == BANK:
        return ()
    return tuple(site for site in stations if site != here and owners[site] == owners[here])


def _why_no_train(play: Play, seat: int) -> str | None:
    return None if _line(play, seat) else "They are not at a station whose owner has another."


def _is_draw(task: Task, seat: int) -> bool:
    return isinstance(task, Draw) and task.seat == seat


def _why_not_leave_card(play: Play, seat: int) -> str | None:
    due = any(_is_draw(task, seat) for task in play.public.agenda)
    return None if due else "They have no card to draw."


def _spare_passes(play: Play) -> list[int]:
    """In the order printed, which says nothing of the order of the packs."""
    held = {card for player in play.public.players for card in player.passes}
    printed = enumerate(play.house.board.cards)
    return [n for n, card in printed if card.effect == "jail_card" and n not in held]


def _get_pass(play: Play, seat: int) -> None:
    card = _spare_passes(play)[0]
    play.decks = {deck: tuple(n for n in pack if n != card) for deck, pack in play.decks.items()}
    play.change_player(seat, passes=(*play.public.players[seat].passes, card))


def _owe_turns(play: Play, seat: int, more: int) -> None:
    owed = play.public.players[seat].turns_owed + more
    play.change_player(seat, turns_owed=max(-_MOST_TURNS_OWED, min(_MOST_TURNS_OWED, owed)))


def _take_turn(play: Play, seat: int) -> None:
    play.drop_tasks(lambda task: isinstance(task, PassDice | Handover))
    turns.begin_turn(play, seat)


def _win(play: Play, seat: int) -> None:
    play.change(winner=seat)
    ending.end_game(play, "declared")


EFFECTS = {
    "leave_jail": Effect("get/gets out of jail free", _free, why_not=_why_not_free, worth=50),
    "go_to_jail": Effect(
        "go/goes to jail",
        _jail,
        why_not=_why_not_jail,
        worth=-75,
    ),
    "advance": Effect(
        "go/goes on to {square}", _advance, {"square": SQUARE}, _why_not_go, worth=20
    ),
    "move_forward": Effect(
        "move/moves forward {squares}",
        lambda play, seat, squares: walking.walk(play, seat, squares),
        {"squares": _SQUARES},
        worth=5,
    ),
    "move_back": Effect(
        "move/moves back {squares}",
        lambda play, seat, squares: walking.walk(play, seat, -squares),
        {"squares": _SQUARES},
        worth=-5,
    ),
    "put_token": Effect(
        "are/is put on {square}, with nothing to pay or collect",
        lambda play, seat, square: walking.carry(play, seat, square - 1),
        {"square": SQUARE},
        _why_not_go,
    ),
    "another_turn": Effect(
        "get/gets another turn", lambda play, seat: _owe_turns(play, seat, 1), worth=40
    ),
    "miss_turns": Effect(
        "miss/misses {turns}",
        lambda play, seat, turns: _owe_turns(play, seat, -turns),
        {"turns": Count(1, 1, 5, 1, lambda n: counted(n, "turn"))},
        worth=-40,
    ),
    "take_turn": Effect("take/takes the dice now", _take_turn, worth=40),
    "go_anywhere": Effect(
        "move/moves to any property",
        lambda play, seat: play.schedule(Route(seat, SITES, "rule")),
        worth=150,
    ),
    "take_train": Effect(
        "take/takes the train to another station with the same owner",
        lambda play, seat: play.schedule(Route(seat, _line(play, seat), "train")),
        why_not=_why_no_train,
        worth=10,
    ),
    "swap_places": Effect("swap/swaps places with {other}", _swap, {"other": Who()}, _why_not_swap),
    "draw_card": Effect(
        "draw/draws a card from {deck}",
        lambda play, seat, deck: play.schedule(Draw(seat, deck)),
        {"deck": DECK},
        worth=20,
    ),
    "leave_card": Effect(
        "leave/leaves the card undrawn",
        lambda play, seat: play.drop_tasks(lambda task: _is_draw(task, seat)),
        why_not=_why_not_leave_card,
        worth=-20,
        in_rulings=False,
    ),
    "get_pass": Effect(
        "get/gets a jail pass",
        _get_pass,
        why_not=lambda play, seat: None if _spare_passes(play) else "Both passes are taken.",
        worth=40,
    ),
    "lose_pass": Effect(
        "give/gives back a jail pass",
        cards.give_back_pass,
        why_not=lambda play, seat: None if play.public.players[seat].passes else "They have none.",
        worth=-40,
    ),
    "count_lap": Effect(
        "count/counts as having been round the board",
        lambda play, seat: play.change_player(seat, lapped=True),
        why_not=lambda play, seat: "They have been." if play.public.players[seat].lapped else None,
        worth=20,
    ),
    "win": Effect("win/wins the game", _win, worth=100_000),
}
