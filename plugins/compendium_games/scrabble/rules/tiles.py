"""The hundred tiles. On a rack a blank is '?'; on the board it is a small letter."""

from collections import Counter
from string import ascii_lowercase

BLANK = "?"
FACE_DOWN = "_"
"""A tile that a view may not see, or that a transcript does not give."""
VOWELS = "AEIOU"
BINGO = 7
"""This many tiles at once earn the bonus."""

MOST_TILES = 9
"""No rack has room for more."""

_WORTH = {0: "?", 1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVWY", 5: "K", 8: "JX", 10: "QZ"}
_SUPPLY = {12: "E", 9: "AI", 8: "O", 6: "NRT", 4: "DLSU", 3: "G", 2: "?BCFHMPVWY", 1: "JKQXZ"}

VALUE = {tile: points for points, tiles in _WORTH.items() for tile in tiles} | dict.fromkeys(
    ascii_lowercase, 0
)
FULL_BAG = "".join(sorted("".join(tiles * count for count, tiles in _SUPPLY.items())))


def tile_name(tile: str) -> str:
    return "a blank" if tile == BLANK else tile


def in_order(tiles: str) -> str:
    return "".join(sorted(tiles))


def worth(tiles: str) -> int:
    return sum(VALUE[tile] for tile in tiles)


def vowels_in(tiles: str) -> int:
    return sum(tile in VOWELS for tile in tiles)


def vowels_to_draw(kept: str, count: int) -> int:
    """Of `count` new tiles, how many would best balance a rack: three in seven."""
    return max(0, min(count, round((len(kept) + count) * 3 / 7) - vowels_in(kept)))


def as_held(letters: str) -> str:
    """Letters from the board, as they were on the rack."""
    return "".join(BLANK if letter.islower() else letter for letter in letters)


def holds(rack: str, tiles: str) -> bool:
    return Counter(tiles) <= Counter(rack)


def without(rack: str, tiles: str) -> str:
    for tile in tiles:
        rack = rack.replace(tile, "", 1)
    return rack


def shortage(tiles: str, supply: str) -> str | None:
    """Why these tiles cannot all come from what is left of the set."""
    short = without(tiles, supply)
    return f"The set has too few of one tile for that: {tile_name(short[0])}." if short else None


def off_the_board(board: str) -> str:
    """The tiles that are on a rack or in the bag."""
    return without(FULL_BAG, as_held("".join(filter(str.isalpha, board))))
