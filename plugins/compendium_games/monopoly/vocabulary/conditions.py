"""What a rule can depend on, and whom it can fall on.

"The square" is the one that the occasion is about, or else the one where the player stands.
"""

from compendium.engine.written import Count, Occasion, OneOf, Role, Test
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.colours import USUAL
from compendium_games.monopoly.rules.squares import GROUP_OF, HOTEL, SQUARES
from compendium_games.monopoly.rules.state import BANK, Debt, Player, Public
from compendium_games.monopoly.vocabulary.blanks import DECK, SQUARE, money

_KINDS = OneOf(
    {
        "property": "a property",
        "street": "a street",
        "station": "a station",
        "utility": "a utility",
        "chance": "Chance",
        "chest": "Community Chest",
        "tax": "a tax",
        "corner": "a corner",
    }
)
_COLOURS = OneOf(USUAL, lambda house, group: house.board.colours[group])


def _player(o: Occasion) -> Player:
    public: Public = o.known
    return public.players[o.seat]


def _site(o: Occasion) -> int:
    return int(o.facts.get("site", _player(o).at))


def _owner(o: Occasion) -> int:
    return int(o.facts.get("landlord", o.known.owners[_site(o)]))


def _kinds(o: Occasion) -> set[str]:
    site = _site(o)
    also = {
        "property": site in GROUP_OF,
        "station": site in deeds.stations(o.house),
        "corner": site % 10 == 0,
    }
    return {SQUARES[site].kind, *(kind for kind, holds in also.items() if holds)}


def _company(o: Occasion) -> list[int]:
    """A prisoner and a visitor are not on the same square."""
    here, players = (_site(o), _player(o).jailed), o.known.players
    others = (seat for seat in o.known.clockwise(o.seat) if seat != o.seat)
    return [seat for seat in others if (players[seat].at, players[seat].jailed) == here]


def _row(o: Occasion) -> set[int]:
    """The unbroken run of properties, each with a token on it, in which the player stands."""
    taken = {o.known.players[seat].at for seat in o.known.clockwise(0)}.intersection(GROUP_OF)
    row = set()
    for way in (1, -1):
        site = _player(o).at
        while site in taken:
            row.add(site)
            site += way
    return row


def _in_the_row(o: Occasion) -> list[int]:
    row = _row(o)
    return [seat for seat in o.known.clockwise(o.seat) if o.known.players[seat].at in row]


def _lead(o: Occasion) -> list[int]:
    """How much more the player is worth than each of the others."""
    worths = deeds.worths(o.known, o.house)
    return [worths[o.seat] - worths[seat] for seat in o.known.clockwise(0) if seat != o.seat]


def _is_ruined(o: Occasion) -> bool:
    """At printed prices, since a rule on the cost of a building may itself be asking."""
    debt: Debt | None = o.known.debt_due(o.seat)
    return debt is not None and deeds.raisable(o.known, o.house.unwritten, o.seat) < debt.amount


def _is_in_a_whole_set(o: Occasion) -> bool:
    site = _site(o)
    return site in GROUP_OF and all(o.known.owners[s] == _owner(o) != BANK for s in GROUP_OF[site])


def _is_yet_to_throw(o: Occasion) -> bool:
    return bool(o.known.mover == o.seat and o.known.to_throw and not o.known.doubles)


TESTS = {
    "square": Test("the square is {}", lambda o: _site(o) + 1, SQUARE),
    "kind": Test("it is {}", _kinds, _KINDS),
    "double": Test("the throw is a double", lambda o: len(set(o.known.dice)) == 1),
    "throw": Test("the throw is {}", lambda o: o.known.pips, Count(7, 2, 15)),
    "cash": Test("their cash is {}", lambda o: _player(o).cash, money(100, 0)),
    "in_jail": Test("they are in jail", lambda o: _player(o).jailed),
    "their_turn": Test("it is their turn", lambda o: o.known.mover == o.seat),
    "yet_to_throw": Test("it is their turn and they have yet to throw", _is_yet_to_throw),
    "stopping": Test("they stop right on GO", lambda o: o.facts["stopping"], needs=("stopping",)),
    "sum": Test("the sum is {}", lambda o: o.facts["sum"], money(100, 0), ("sum",)),
    "deck": Test("the card is from {}", lambda o: o.facts["deck"], DECK, ("deck",)),
    "hotel": Test("it is a hotel", lambda o: o.facts["hotel"], needs=("hotel",)),
    "auction": Test("it is at auction", lambda o: o.facts["auction"], needs=("auction",)),
    "colour": Test("the street is {}", lambda o: SQUARES[_site(o)].group, _COLOURS),
    "own_square": Test("they own the square", lambda o: _owner(o) == o.seat),
    "for_sale": Test(
        "the square is for sale", lambda o: _site(o) in GROUP_OF and _owner(o) == BANK
    ),
    "whole_set": Test("the square is part of a whole set", _is_in_a_whole_set),
    "houses": Test(
        "the number of houses there (a hotel is 5) is {}",
        lambda o: o.known.buildings[_site(o)],
        Count(0, 0, HOTEL),
    ),
    "shared": Test("someone else is on the square", _company),
    "in_a_row": Test(
        "the number of players in a row on properties is {}", lambda o: len(_row(o)), Count(3, 0, 8)
    ),
    "die": Test(
        "either die shows {}", lambda o: o.known.dice, OneOf({n: f"a {n}" for n in range(1, 7)})
    ),
    "worth": Test(
        "their whole fortune is {}",
        lambda o: deeds.worths(o.known, o.house)[o.seat],
        money(3000, 0),
    ),
    "richest": Test("they are the richest", lambda o: all(lead > 0 for lead in _lead(o))),
    "poorest": Test("they are the poorest", lambda o: all(lead < 0 for lead in _lead(o))),
    "ruined": Test("they cannot raise what they owe", _is_ruined),
    "deeds": Test(
        "the number of their deeds is {}",
        lambda o: len(deeds.deeds_of(o.known.owners, o.seat)),
        Count(3, 0, 28),
    ),
    "sets": Test(
        "the number of their whole sets is {}",
        lambda o: len(deeds.whole_sets(o.known.owners, o.seat)),
        Count(1, 0, 8),
    ),
    "stations": Test(
        "the number of their stations is {}",
        lambda o: sum(o.known.owners[site] == o.seat for site in deeds.stations(o.house)),
        Count(4, 0, 6),
    ),
    "lapped": Test("they have been round the board", lambda o: _player(o).lapped),
    "all_sold": Test(
        "every deed has been sold", lambda o: not deeds.deeds_of(o.known.owners, BANK)
    ),
    "middle": Test("the money in the middle is {}", lambda o: o.known.middle, money(500, 0)),
    "round": Test("the round is {}", lambda o: o.known.round, Count(10, 1, 1000)),
    "players": Test(
        "the number of players left is {}", lambda o: len(o.known.clockwise(0)), Count(2, 2, 8)
    ),
}

ROLES = {
    "landlord": Role("the landlord", lambda o: [] if _owner(o) == BANK else [_owner(o)]),
    "other": Role("the other player", lambda o: [int(o.facts["other"])], ("other",)),
    "company": Role("anyone else on the square", _company),
    "row": Role("everyone in the row", _in_the_row),
}
