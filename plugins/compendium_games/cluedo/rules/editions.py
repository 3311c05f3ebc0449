"""The suspects, weapons and rooms of each edition, and what they are called."""

from collections.abc import Mapping

from msgspec import Struct

from compendium_games.cluedo.rules.mansion import Mansion, mansion

Card = str
Theory = tuple[Card, Card, Card]
"""A suspect, a weapon and a room."""

ROOMS = (
    "kitchen",
    "ballroom",
    "conservatory",
    "billiard_room",
    "library",
    "study",
    "hall",
    "lounge",
    "dining_room",
)
"""Those that have a card."""

_SUSPECTS = {
    "scarlett": "Miss Scarlett",
    "mustard": "Colonel Mustard",
    "white": "Mrs White",
    "green": "Reverend Green",
    "peacock": "Mrs Peacock",
    "plum": "Professor Plum",
}
_COLOURS = {
    "teapot": "scarlett",
    "rabbit": "mustard",
    "bell": "white",
    "acorn": "green",
    "anchor": "peacock",
    "owl": "plum",
}
_WEAPONS = {
    "candlestick": "candlestick",
    "dagger": "dagger",
    "piping": "lead piping",
    "revolver": "revolver",
    "rope": "rope",
    "spanner": "spanner",
}
_CHARACTERS_OF_1944 = {
    "scarlett": "Miss Scarlet",
    "nurse": "Nurse White",
    "silver": "Mrs Silver",
    "yellow": "Colonel Yellow",
    "black": "Doctor Black",
    "brown": "Mr Brown",
    "gold": "Mr Gold",
    "green": "Reverend Green",
    "grey": "Miss Grey",
    "plum": "Professor Plum",
}
_COLOURS_OF_1944 = _COLOURS | {
    "bell": "nurse",
    "fish": "silver",
    "rabbit": "yellow",
    "crown": "black",
    "anchor": "grey",
}
_WEAPONS_OF_1944 = "axe bomb dagger pistol poison poker rope shillelagh syringe"


def room_name(room: str) -> str:
    return room.replace("_", " ").title()


class Edition(Struct, frozen=True):
    characters: Mapping[Card, str]
    """In playing order."""
    colours: Mapping[str, Card]
    """The character who wears each token's colour, or the nearest to it."""
    weapons: Mapping[Card, str]
    board: str

    @property
    def mansion(self) -> Mansion:
        return mansion(self.board)

    def title(self, card: Card) -> str:
        """As on the card: 'Mrs White', 'Lead piping', 'Dining Room'."""
        if card in self.weapons:
            return self.weapons[card].capitalize()
        return self.characters.get(card) or room_name(card)

    def name(self, card: Card) -> str:
        """As in a sentence: 'Mrs White', 'the lead piping', 'the Dining Room'."""
        return self.characters.get(card) or f"the {self.weapons.get(card) or room_name(card)}"

    def tell(self, theory: Theory) -> str:
        suspect, weapon, room = map(self.name, theory)
        return f"{suspect}, with {weapon}, in {room}"


EDITIONS = {
    "british": Edition(_SUSPECTS, _COLOURS, _WEAPONS, "classic"),
    "american": Edition(
        _SUSPECTS | {"scarlett": "Miss Scarlet", "green": "Mr. Green"},
        _COLOURS,
        _WEAPONS | {"dagger": "knife", "piping": "lead pipe", "spanner": "wrench"},
        "classic",
    ),
    "murder_1944": Edition(
        _CHARACTERS_OF_1944,
        _COLOURS_OF_1944,
        {weapon: weapon for weapon in _WEAPONS_OF_1944.split()},
        "murder_1944",
    ),
}
