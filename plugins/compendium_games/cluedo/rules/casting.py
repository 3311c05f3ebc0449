"""Who plays which suspect."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from compendium.engine import Character, HouseRules, Seat
from compendium_games.cluedo.rules.editions import EDITIONS, Card

ANYONE = "anyone"
_ART = Path(__file__).parent.parent / "art" / "suspects"


def everyone() -> dict[Card, str]:
    """In any edition, each under their first name."""
    return {
        key: name for one in reversed(EDITIONS.values()) for key, name in one.characters.items()
    }


def characters(house: HouseRules) -> Mapping[Card, Character]:
    names = EDITIONS[str(house.values["edition"])].characters
    return {key: Character(name, _ART / f"{key}.svg") for key, name in names.items()}


def cast(
    house: HouseRules, company: Sequence[Seat], victim: Card | None = None
) -> tuple[Card, ...]:
    """Wishes come first, and then colours. Anyone else takes the first suspect who is left."""
    edition = EDITIONS[str(house.values["edition"])]
    # Computers on their own go by the list, so that a simulation can take turns at starting.
    by_colour = house.values["characters"] == "by_colour" and any(seat.people for seat in company)
    wishes = [(n, house.for_seat(house.rule("plays"), n)) for n in range(len(company))]
    wishes += [(n, edition.colours.get(seat.token)) for n, seat in enumerate(company) if by_colour]
    left, given = [key for key in edition.characters if key != victim], {}
    for seat, wish in wishes:
        if seat not in given and wish in left:
            given[seat] = wish
            left.remove(wish)
    # Set-up asks even while there are more players than suspects.
    return tuple(given.get(n) or left.pop(0) for n in range(len(company)) if n in given or left)
