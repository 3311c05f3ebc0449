"""One match as a JSON file, to keep or to take to another computer."""

import json
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from compendium.engine import CompendiumError, Game
from compendium.engine.codec import Codec
from compendium.engine.discovery import load_game
from compendium.engine.journal import AnyEntry
from compendium.engine.match import Match
from compendium.store.matches import Matches, SavedMatch, tidy_title

FILE_VERSION = 1
LARGEST_FILE = 200_000_000


class _Header(Struct):
    format: Literal["parlour-compendium-match"]
    file_version: int


class _MatchFile(_Header):
    game: str
    game_version: int
    title: str
    seed: str
    """Text, because many JSON readers round a large number."""
    entries: list[msgspec.Raw]


def export_match(matches: Matches, match_id: int, path: Path) -> None:
    match = matches.open(match_id)
    if path.suffix.lower() != ".json":
        raise CompendiumError(f"A match cannot be written as {path.name!r}. Choose from: .json.")
    codec = Codec(match.game)
    entries = [msgspec.Raw(codec.encode(match.journal[n])) for n in range(len(match.journal))]
    save = matches.find(match_id)
    file = _MatchFile(
        "parlour-compendium-match",
        FILE_VERSION,
        save.game,
        codec.version,
        save.title,
        str(match.seed),
        entries,
    )
    write_whole(path, msgspec.json.encode(file) + b"\n")


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that a failure leaves any older one as it was."""
    draft = path.with_name(f".{path.name}.part")
    try:
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CompendiumError(f"{path} cannot be written: {error.strerror}.") from error


def import_match(matches: Matches, path: Path) -> SavedMatch:
    """Add the file's match as a new one, whole or not at all."""
    file = _read(path)
    game = load_game(file.game)
    codec = Codec(game)
    entries = [codec.decode(bytes(entry), file.game_version) for entry in file.entries]
    try:
        seed = int(file.seed)
        _check(game, seed, entries)
    except CompendiumError as error:
        raise CompendiumError(f"{path.name} cannot be played. {error}") from error
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        raise CompendiumError(f"{path.name} holds an impossible game: {error}.") from error
    return matches.add(game, seed, entries, tidy_title(file.title))


def _read(path: Path) -> _MatchFile:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise CompendiumError(
                f"{path.name} is over {LARGEST_FILE // 10**6} MB, too big for a match."
            )
        content = path.read_bytes()
        if not content.strip():
            raise CompendiumError(f"{path.name} is empty.")
        # An editor may have saved it again, as UTF-16 or with a byte-order mark.
        text = content.decode(json.detect_encoding(content))
        if msgspec.json.decode(text, type=_Header).file_version > FILE_VERSION:
            raise CompendiumError(
                f"{path.name} is from a newer Parlour Compendium. Update to open it."
            )
        return msgspec.json.decode(text, type=_MatchFile)
    except OSError as error:
        raise CompendiumError(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise CompendiumError(f"{path.name} is not a match exported from here: {error}.") from error


def _check(game: Game, seed: int, entries: list[AnyEntry]) -> None:
    if not entries:
        raise ValueError("it has no positions")
    count = len(entries[0].company.seats)
    for number, entry in enumerate(entries):
        position, company = entry.position, entry.company
        earlier = [*entry.redo, *([] if position.undo is None else [position.undo])]
        if not 0 <= position.latest <= number or any(not 0 < n <= number for n in earlier):
            raise ValueError(f"entry {number} refers to one that does not come before it")
        if {len(company.seats), len(company.hints_used)} != {count}:
            raise ValueError(f"entry {number} has the wrong number of seats")
        match = Match(game, seed, [entry])
        game.check_setup(match.seats, match.house)
        match.rules.check(position.state)
        for event in entry.events:
            match.remark(event)
