"""The characters that people choose to be."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from compendium.engine.rule_kinds import Choice
from compendium.engine.seats import Seat


class Character(NamedTuple):
    name: str
    picture: Path
    """An SVG file."""


@dataclass(eq=False, kw_only=True)
class CharacterChoice(Choice):
    """Whom a seat asks to play. Its default leaves that to the game.

    Set-up offers it beside each player, and does not count it as a change from the book.
    """

    per_seat: bool = True
    shapes_setup: bool = True
    characters: Callable[[Any], Mapping[str, Character]]
    """From the house rules, the options that can be had."""
    cast: Callable[[Any, Sequence[Seat]], Sequence[str]]
    """From the house rules and the seats, the option that each seat would be given."""
