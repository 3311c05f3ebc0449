"""Writing one match as a file: our own JSON, or a format that a game adds."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from compendium.engine import CompendiumError, Game, Played, Step, Transcript
from compendium.engine.assets import Asset
from compendium.engine.codec import Codec
from compendium.engine.discovery import working_games
from compendium.engine.match import Match, is_ruling
from compendium.store.files import write_whole
from compendium.store.matches import SavedMatch
from compendium.store.parcels import SUFFIX, Label, write_export
from compendium.store.store import Store

FILE_VERSION = 1


class Header(Struct):
    format: Literal["parlour-compendium-match"]
    file_version: int


class MatchFile(Header):
    """The large parts stay raw until they have been measured."""

    game: str
    game_version: int
    title: str
    seed: str
    """Text, because many JSON readers round a large number."""
    entries: msgspec.Raw
    is_transcript: bool = msgspec.field(name="record", default=False)
    assets: msgspec.Raw = msgspec.Raw(b"{}")
    notes: msgspec.Raw = msgspec.Raw(b"{}")


def suffixes(game: Game | None = None) -> list[str]:
    """Those that one game's matches can have, or any game's."""
    games = [game] if game else working_games()
    return [SUFFIX, ".json", *(suffix for one in games for suffix in one.formats)]


def export_match(store: Store, match_id: int, path: Path) -> None:
    match, suffix = store.matches.open(match_id), path.suffix.lower()
    title = store.matches.find(match_id).title
    if suffix in (SUFFIX, ".json"):
        write_export(path, Label("match"), _as_json(match, title))
    elif suffix in match.game.formats:
        write_whole(path, match.game.formats[suffix].write(_transcript(match, title)))
    else:
        choices = ", ".join(suffixes(match.game))
        raise CompendiumError(
            f"This match cannot be written as {path.name!r}. Choose from: {choices}."
        )


def _as_json(match: SavedMatch, title: str) -> bytes:
    codec = Codec(match.game)
    entries = [match.journal[number] for number in range(len(match.journal))]
    pinned = {Asset.named_by(value) for entry in entries for value in entry.position.house.values()}
    file = MatchFile(
        "parlour-compendium-match",
        FILE_VERSION,
        match.game.description.id,
        codec.version,
        title,
        str(match.seed),
        msgspec.Raw(b"[%s]" % b",\n".join(map(codec.encode, entries))),
        match.is_transcript,
        _raw({asset.digest: match.blobs[asset.digest] for asset in pinned if asset}),
        _raw({seat: notes for seat in range(len(match.seats)) if (notes := match.notes(seat))}),
    )
    return msgspec.json.encode(file) + b"\n"


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _transcript(match: Match, title: str) -> Transcript:
    first, *rest = [entry for _, entry in match.line()][::-1]
    moves = [
        Played(e.seat or 0, e.move, Step(e.position.state, e.events))
        for e in rest
        if e.seat is not None or is_ruling(e)
    ]
    return Transcript(
        match.seats, match.house, Step(first.position.state, first.events), moves, title
    )
