"""One match as a file: our own JSON, or a format that a game adds."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from compendium.engine import CompendiumError, Game, Played, Step, Transcript, decode_text
from compendium.engine.assets import Asset, AssetChoice, Blobs
from compendium.engine.codec import Codec
from compendium.engine.discovery import installed_games, load_game
from compendium.engine.journal import AnyEntry, Company, Entry, Position
from compendium.engine.match import Match
from compendium.store.files import read_whole, write_whole
from compendium.store.matches import LONGEST_TITLE, SavedMatch, tidy_title
from compendium.store.store import Store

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
    record: bool = False
    assets: dict[str, bytes] = {}
    notes: dict[int, str] = {}


def suffixes(game: Game | None = None) -> list[str]:
    """Those that one game's matches can have, or any game's."""
    games = [game] if game else [description.load() for description in installed_games().values()]
    return [".json", *(suffix for one in games for suffix in one.formats)]


def export_match(store: Store, match_id: int, path: Path) -> None:
    match, suffix = store.matches.open(match_id), path.suffix.lower()
    title = store.matches.find(match_id).title
    if suffix == ".json":
        write_whole(path, _as_json(match, title))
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
    file = _MatchFile(
        "parlour-compendium-match",
        FILE_VERSION,
        match.game.description.id,
        codec.version,
        title,
        str(match.seed),
        [msgspec.Raw(codec.encode(entry)) for entry in entries],
        match.is_record,
        {asset.digest: match.blobs[asset.digest] for asset in pinned if asset},
        {seat: notes for seat in range(len(match.seats)) if (notes := match.notes(seat))},
    )
    return msgspec.json.encode(file) + b"\n"


def _transcript(match: Match, title: str) -> Transcript:
    first, *rest = [entry for _, entry in match.line()][::-1]
    moves = [
        Played(e.seat, e.move, Step(e.position.state, e.events)) for e in rest if e.seat is not None
    ]
    return Transcript(
        match.seats, match.house, Step(first.position.state, first.events), moves, title
    )


def import_match(store: Store, path: Path) -> SavedMatch:
    """Add the file's match as a new one, whole or not at all."""
    content, suffix = read_whole(path, LARGEST_FILE), path.suffix.lower()
    games = [] if suffix == ".json" else [about.load() for about in installed_games().values()]
    game = next((game for game in games if suffix in game.formats), None)
    try:
        if game:
            return _import_record(store, game, game.formats[suffix].read(content))
        return _import_json(store, _read(content))
    except CompendiumError as error:
        raise CompendiumError(f"{path.name} is not imported. {error}") from error


def _import_record(store: Store, game: Game, record: Transcript) -> SavedMatch:
    game.check_setup(record.seats, record.house)
    company, house = Company(record.seats, (0,) * len(record.seats)), record.house.values
    entries: list[AnyEntry] = [
        Entry(Position(record.opening.state, house, 0), company, tuple(record.opening.events))
    ]
    for number, played in enumerate(record.moves, 1):
        position = Position(played.step.state, house, 0, moves=number, latest=number)
        entries.append(
            Entry(position, company, tuple(played.step.events), played.seat, played.move)
        )
    title = "".join(filter(str.isprintable, record.title))[:LONGEST_TITLE]
    return store.matches.add(game, 0, entries, tidy_title(title), record=True)


def _read(content: bytes) -> _MatchFile:
    try:
        text = decode_text(content)
        if msgspec.json.decode(text, type=_Header).file_version > FILE_VERSION:
            raise CompendiumError("It is from a newer Parlour Compendium. Update to open it.")
        return msgspec.json.decode(text, type=_MatchFile)
    except (ValueError, RecursionError) as error:
        raise CompendiumError(f"It is not a match exported from here: {error}.") from error


def _import_json(store: Store, file: _MatchFile) -> SavedMatch:
    game = load_game(file.game)
    codec = Codec(game)
    entries = [codec.decode(bytes(entry), file.game_version) for entry in file.entries]
    try:
        seed = int(file.seed)
        _check_assets(game, entries, file.assets)
        _check(game, seed, entries, file.assets, file.record)
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        raise CompendiumError(f"It holds an impossible game: {error}.") from error
    with store.db.writing():
        for blob in file.assets.values():
            store.assets.keep_blob(blob)
        match = store.matches.add(game, seed, entries, tidy_title(file.title), record=file.record)
        for seat in range(len(match.seats)):
            match.keep_notes(seat, file.notes.get(seat, ""))
    return match


def _check_assets(game: Game, entries: list[AnyEntry], blobs: Blobs) -> None:
    for key, value in {item for entry in entries for item in entry.position.house.items()}:
        rule, asset = game.house_rules.rule(key), Asset.named_by(value)
        if isinstance(rule, AssetChoice) and asset:
            if Asset.of(blobs.get(asset.digest, b""), asset.title) != asset:
                raise ValueError(f"its {rule.noun} is missing or altered")
            rule.read(blobs[asset.digest])


def _check(game: Game, seed: int, entries: list[AnyEntry], blobs: Blobs, record: bool) -> None:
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
        match = Match(game, seed, [entry], blobs)
        game.check_setup(match.seats, match.house)
        # A record may lack hidden facts, but is never played on.
        if not record:
            match.rules.check(position.state)
        for event in entry.events:
            match.remark(event)
