"""A family's own edition: a printed one, with some of its words, colours and pictures changed."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine import TOKENS, CompendiumError, listed
from compendium_games.monopoly.rules.colours import COLOURS, USUAL
from compendium_games.monopoly.rules.edition_words import reworded
from compendium_games.monopoly.rules.editions import PRINTED, Building, Edition, Pictures, capital
from compendium_games.monopoly.rules.squares import DECKS, GO_TO_JAIL, JAIL, SETS, SITES, SQUARES

T = TypeVar("T")
CURRENCY, CENTRE = "Currency", "Centre"
SQUARE_KEYS = [f"Square {site + 1}" for site in range(len(SQUARES))]
_SETS = {group: f"Set {number}" for number, group in enumerate(USUAL, 1)}
_PICTURE_SIDES = {"centre": 1600, "square": 512, "chance": 512, "chest": 512, "token": 384}
_TOKENS = {token: f"Token {number}" for number, token in enumerate(TOKENS, 1)}


class Item(NamedTuple):
    """Something that a family can change."""

    key: str
    kind: str
    """'square', 'chance', 'chest', 'token', 'currency', 'building', 'set' or 'centre'."""
    number: int
    """Of the square, card or token, or of a set's first street."""
    about: str
    usual: str
    longest: int

    @property
    def picture_side(self) -> int:
        """The pixels that its picture needs to print well, or 0 if it can have none."""
        return _PICTURE_SIDES.get(self.kind, 0)


def about_square(board: Edition, site: int) -> str:
    square = SQUARES[site]
    kind = {"street": f"{board.set_name(site)} set", "station": board.station}.get(square.kind)
    if square.group:
        return f"{capital(kind or square.kind)}, {board.money(square.price)}"
    return {"tax": "Tax", "chance": "Card", "chest": "Card"}.get(square.kind, "Corner")


@cache
def items(base: str) -> Mapping[str, Item]:
    printed = PRINTED[base]
    found = [Item(CURRENCY, "currency", 0, "A sign, or a word", printed.currency, 10)]
    for site, key in enumerate(SQUARE_KEYS):
        found.append(
            Item(key, "square", site, about_square(printed, site), printed.names[site], 30)
        )
    for number, card in enumerate(printed.cards):
        key = f"{card.deck.capitalize()} {1 + sum(item.kind == card.deck for item in found)}"
        found.append(Item(key, card.deck, number, printed.card_gist(number), card.wording, 140))
    for number, (token, key) in enumerate(_TOKENS.items()):
        found.append(Item(key, "token", number, "Token", token.capitalize(), 24))
    nouns = {"House": printed.house, "Hotel": printed.hotel, "Station": printed.stations}
    for key, noun in nouns.items():
        found.append(Item(key, "building", 0, f"One {noun.one}", noun.one, 16))
        found.append(Item(f"{key}s", "building", 0, f"Several {noun.many}", noun.many, 18))
    for (site, *_), (group, key) in zip(SETS, _SETS.items(), strict=True):
        found.append(Item(key, "set", site, "Colour", USUAL[group], 30))
    found.append(Item(CENTRE, "centre", 0, "The middle of the board", "", 0))
    return {item.key: item for item in found}


def _colour(item: Item, text: str) -> str:
    colour = text.casefold().replace("gray", "grey").replace("-", " ")
    if colour not in COLOURS:
        raise CompendiumError(f"{item.key} can be {listed(COLOURS, 'or')}; not “{text}”.")
    return "" if colour == item.usual else colour


def _plural(one: str) -> str:
    """A guess, for a family that gives only the singular."""
    if re.search(r"[^aeiou]y$", one):
        return f"{one[:-1]}ies"
    return f"{one}es" if one.endswith(("s", "x", "z", "ch", "sh")) else f"{one}s"


def tidied(item: Item, text: str) -> str:
    """The family's words for an item, checked. Empty means that it stays as it is."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    kinds = {unicodedata.category(letter) for letter in text}
    what = f"{item.key} ({item.about if item.kind in ('chance', 'chest') else item.usual})"
    if kinds <= {"Cf", "Zs"} or text == item.usual:
        return ""
    if item.kind == "centre":
        raise CompendiumError("The centre can have a picture, but no words.")
    if kinds & {"Cc", "Cs"}:
        raise CompendiumError(f"{what} cannot hold characters that do not print.")
    if len(text) > item.longest:
        raise CompendiumError(f"{what} can be up to {item.longest} letters; that has {len(text)}.")
    if item.key == CURRENCY and any(letter.isdecimal() for letter in text):
        raise CompendiumError("The currency is a sign or a word, such as € or sweets: no figures.")
    return _colour(item, text) if item.kind == "set" else text


def _by_square(own: Mapping[str, T]) -> dict[int, T]:
    """A pack's first square speaks for those of its others that have nothing of their own."""
    return {
        site: own[key]
        for site, square in enumerate(SQUARES)
        for key in (SQUARE_KEYS[DECKS.get(square.kind, site)], SQUARE_KEYS[site])
        if key in own
    }


class Renaming(Struct, frozen=True):
    base: str
    words: Mapping[str, str] = {}
    """By item, for those that are changed."""
    pictures: Mapping[str, bytes] = {}
    """The same."""

    def edition(self) -> Edition:
        printed, words, pictures = PRINTED[self.base], self.words, self.pictures
        cards = [item for item in items(self.base).values() if item.kind in DECKS]
        names = _by_square(words)
        if JAIL in names:
            names.setdefault(GO_TO_JAIL, f"Go to {names[JAIL]}")
        board = replace(
            printed,
            currency=words.get(CURRENCY, printed.currency),
            names=tuple(names.get(site, usual) for site, usual in enumerate(printed.names)),
            tokens={token: words[key] for token, key in _TOKENS.items() if key in words},
            house=self._noun("House", printed.house),
            hotel=self._noun("Hotel", printed.hotel),
            stations=self._noun("Station", printed.stations),
            colours={group: words.get(key, USUAL[group]) for group, key in _SETS.items()},
            pictures=Pictures(
                pictures.get(CENTRE),
                _by_square(pictures),
                {item.number: pictures[item.key] for item in cards if item.key in pictures},
                {token: pictures[key] for token, key in _TOKENS.items() if key in pictures},
            ),
        )
        wordings = (words.get(item.key) or reworded(board, item.usual) for item in cards)
        both = zip(printed.cards, wordings, strict=True)
        return replace(board, cards=tuple(replace(card, wording=text) for card, text in both))

    def _noun(self, key: str, usual: Building) -> Building:
        one = self.words.get(key, usual.one)
        return Building(one, self.words.get(f"{key}s") or _plural(one))

    def check(self) -> None:
        """Nobody could trade two deeds of the same name, or tell two sets of one colour apart."""
        board, seen = self.edition(), dict[str, int]()
        for site in SITES:
            first = seen.setdefault(board.names[site].casefold(), site)
            if first != site:
                raise CompendiumError(
                    f"Squares {first + 1} and {site + 1} are both called “{board.names[site]}”. "
                    "Give each deed its own name."
                )
        colours = list(board.colours.values())
        for number, colour in enumerate(colours):
            if (first := colours.index(colour)) != number:
                raise CompendiumError(
                    f"Sets {first + 1} and {number + 1} are both {colour}. "
                    "Give each set its own colour."
                )
