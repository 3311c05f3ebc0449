"""Entries to JSON and back, through a game's upgrades where they were saved in an older format."""

import operator
from functools import reduce
from typing import Any

import msgspec

from compendium.engine.errors import CompendiumError
from compendium.engine.game import Game
from compendium.engine.journal import AnyEntry, Entry
from compendium.engine.notices import NOTICES
from compendium.engine.rules import Concede, TimeUp


class FromTheFuture(CompendiumError):
    """Saved in a format version that this release does not know."""


class Codec:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.version = game.description.format_version
        moves: Any = reduce(operator.or_, [*game.moves, TimeUp, Concede])
        events: Any = reduce(operator.or_, [*game.events, *NOTICES])
        entry: Any = Entry
        self._decoder = msgspec.json.Decoder(entry[game.state, moves, events])
        self._encoder = msgspec.json.Encoder()

    def encode(self, entry: AnyEntry) -> bytes:
        return self._encoder.encode(entry)

    def decode(self, saved: bytes, version: int) -> AnyEntry:
        title = self._game.description.title
        if version > self.version:
            raise FromTheFuture(f"This game was saved by a newer {title}. Update to open it.")
        try:
            for old in range(version, self.version):
                saved = msgspec.json.encode(self._game.upgrades[old](msgspec.json.decode(saved)))
            entry: AnyEntry = self._decoder.decode(saved)
        except (ValueError, KeyError, RecursionError) as error:
            raise CompendiumError(f"This game of {title} is damaged: {error}.") from error
        return entry
