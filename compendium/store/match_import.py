"""Reading one match from a file, which is not trusted: our own JSON, or a game's format."""

from functools import partial
from itertools import accumulate, count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from compendium.engine import (
    Account,
    CompendiumError,
    FileFormat,
    Game,
    Transcript,
    counted,
    decode_text,
    listed,
)
from compendium.engine.assets import Asset, AssetChoice, Blobs
from compendium.engine.codec import Codec
from compendium.engine.discovery import load_game, working_games
from compendium.engine.journal import AnyEntry, Entry, Position, Seating
from compendium.engine.match import Match
from compendium.store.importing import Found, Import, read_file
from compendium.store.match_file import FILE_VERSION, Header, MatchFile
from compendium.store.matches import LONGEST_TITLE, SavedMatch, tidy_title
from compendium.store.parcels import Label
from compendium.store.store import Store

LARGEST_FILE = 60_000_000
LARGEST_TRANSCRIPT = 1_000_000
"""In another program's format."""
MOST_ENTRIES = 50_000
LARGEST_ENTRY = 1_000_000
MOST_ASSETS = 100
DEEPEST = 100
_TOO_DEEP = f"It is nested far too deeply to be a match: the limit is {DEEPEST}."
_DEPTHS = {**dict.fromkeys(b"[{", 1), **dict.fromkeys(b"]}", -1)}
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _DEPTHS)

_TOO_LONG = f"It has over {MOST_ENTRIES:,} moves, which is the limit."


def read_match(path: Path, encoding: str | None = None) -> Import[SavedMatch]:
    """Keeping it adds a new match, whole or not at all."""
    return read_file(path, Label("match"), LARGEST_FILE, partial(_read_any, path), encoding)


def _read_any(path: Path, content: bytes) -> Found[SavedMatch]:
    """A file is known by its content, since Windows hides the `.txt` that Notepad adds."""
    if content[:64].translate(None, b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{"):
        formats = _formats(path.suffixes[-1:]) if path.suffix.lower() != ".json" else []
    else:
        formats = _formats(path.suffixes) or _formats(None)
    if not formats:
        return _read_json(_parse(content))
    refusals = []
    for game, kind in formats:
        try:
            if len(content) > LARGEST_TRANSCRIPT:
                raise CompendiumError(f"It is over {LARGEST_TRANSCRIPT // 10**6} MB, the limit.")
            return _read_transcript(game, kind.read(content))
        except CompendiumError as error:
            if _formats(path.suffixes):
                raise
            refusals.append(f"Read as {kind.name}: {error}")
    raise CompendiumError(f"It is not a match exported from here. {' '.join(refusals)}")


def _formats(suffixes: list[str] | None) -> list[tuple[Game, FileFormat]]:
    return [
        (game, kind)
        for game in working_games()
        for suffix, kind in game.formats.items()
        if suffixes is None or suffix in map(str.lower, suffixes)
    ]


def _scores(match: Match) -> tuple[int, ...]:
    return result.scores if (result := match.result) else match.view(None).scores()


def _account(game: Game, last: AnyEntry, blobs: Blobs, own: Account) -> Account:
    match = Match(game, 0, [last], blobs)
    moves, names = counted(last.position.moves, "move"), listed(s.name for s in match.seats)
    stage = "a finished" if match.result else "an unfinished"
    standings = [
        ": ".join(filter(None, [seat.name, match.rules.score_text(score)]))
        for seat, score in zip(match.seats, _scores(match), strict=True)
    ]
    took = f"Took {stage} game of {game.description.title}, of {moves}, between {names}."
    return replace(own, took=took, sample=own.sample or tuple(standings))


def _read_transcript(game: Game, read: Transcript) -> Found[SavedMatch]:
    game.check_setup(read.seats, read.house)
    if len(read.moves) >= MOST_ENTRIES:
        raise CompendiumError(_TOO_LONG)
    seating, house = Seating(read.seats, (0,) * len(read.seats)), read.house.values
    entries: list[AnyEntry] = [
        Entry(Position(read.opening.state, house, 0), seating, tuple(read.opening.events))
    ]
    for number, played in enumerate(read.moves, 1):
        position = Position(played.step.state, house, 0, moves=number, latest=number)
        entries.append(
            Entry(position, seating, tuple(played.step.events), played.seat, played.move)
        )
    title = tidy_title("".join(filter(str.isprintable, read.title))[:LONGEST_TITLE])
    account = _account(game, entries[-1], read.house.blobs, read.account)
    return account, lambda store: store.matches.add(game, 0, entries, title, transcript=True)


def _shallow(json: bytes) -> bytes:
    """How deep Python itself can go differs from one version to the next."""
    outside_strings = json.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2]
    brackets = b"".join(outside_strings).translate(None, _NOT_BRACKETS)
    if max(accumulate(map(_DEPTHS.__getitem__, brackets)), default=0) > DEEPEST:
        raise CompendiumError(_TOO_DEEP)
    return json


def _check_version(header: Header) -> None:
    if header.file_version > FILE_VERSION:
        raise CompendiumError("It is from a newer Parlour Compendium. Update to open it.")


def _parse(content: bytes) -> MatchFile:
    try:
        # Plain UTF-8 is parsed where it lies. Anything else has been saved again by an editor.
        if not content.startswith((b'{"', b"{\n", b"{\r", b"{ ")):
            if len(content) > LARGEST_FILE // 3:
                raise CompendiumError("It is not plain UTF-8, and is too big to convert.")
            content = decode_text(content).encode()
        # This much is looked at for now, and each entry as it is read.
        _shallow(content[:100_000])
        try:
            file = msgspec.json.decode(content, type=MatchFile)
        except msgspec.ValidationError:
            # A later version may have other fields, and is to be refused as newer, not as damaged.
            _check_version(msgspec.json.decode(content, type=Header))
            raise
        _check_version(file)
        return file
    except RecursionError as error:
        raise CompendiumError(_TOO_DEEP) from error
    except ValueError as error:
        if "truncated" in str(error):
            raise CompendiumError("It has been cut short. Export or copy it again.") from error
        raise CompendiumError(
            f"It is not a match exported from here: {str(error)[:200]}."
        ) from error


def _split(entries: msgspec.Raw) -> list[msgspec.Raw]:
    """Entries are counted as they are parsed, so too many are refused before they are held."""
    counter = count(1)

    class Counted(Struct):
        def __post_init__(self) -> None:
            if next(counter) > MOST_ENTRIES:
                raise CompendiumError(_TOO_LONG)

    too_big = CompendiumError(
        f"One move takes over {LARGEST_ENTRY // 10**6} MB, which is the limit."
    )
    # A file that is mostly one huge entry is refused without being parsed again.
    if len(entries) > LARGEST_ENTRY * (1 + len(msgspec.json.decode(entries, type=list[Counted]))):
        raise too_big
    parts = msgspec.json.decode(entries, type=list[msgspec.Raw])
    if any(len(part) > LARGEST_ENTRY for part in parts):
        raise too_big
    return parts


def _read_json(file: MatchFile) -> Found[SavedMatch]:
    game = load_game(file.game)
    codec = Codec(game)
    try:
        if len(file.notes) > LARGEST_ENTRY or bytes(file.assets).count(b":") > MOST_ASSETS:
            raise CompendiumError("It has far more notes or assets than a match can.")
        entries = [
            codec.decode(_shallow(bytes(entry)), file.game_version)
            for entry in _split(file.entries)
        ]
        blobs = msgspec.json.decode(file.assets, type=dict[str, bytes])
        notes = msgspec.json.decode(file.notes, type=dict[int, str])
        seed = int(file.seed)
        _check_assets(game, entries, blobs)
        _check(game, seed, entries, blobs, file.is_transcript)
        account = _account(game, entries[-1], blobs, Account())
    except CompendiumError:
        raise
    except Exception as error:
        # A game's code may fail in any way on a position that it could never have reached.
        raise CompendiumError(f"It holds an impossible game: {str(error)[:200]}.") from error
    title = tidy_title(file.title)

    def keep(store: Store) -> SavedMatch:
        with store.db.writing():
            for blob in blobs.values():
                store.assets.keep_blob(blob)
            match = store.matches.add(game, seed, entries, title, transcript=file.is_transcript)
            for seat in range(len(match.seats)):
                match.keep_notes(seat, notes.get(seat, ""))
        return match

    return account, keep


def _check_assets(game: Game, entries: list[AnyEntry], blobs: Blobs) -> None:
    for key, value in {item for entry in entries for item in entry.position.house.items()}:
        rule, asset = game.house_rules.rule(key), Asset.named_by(value)
        if isinstance(rule, AssetChoice) and asset:
            if Asset.of(blobs.get(asset.digest, b""), asset.title) != asset:
                raise ValueError(f"its {rule.noun} is missing or altered")
            rule.read(blobs[asset.digest])


def _check(game: Game, seed: int, entries: list[AnyEntry], blobs: Blobs, transcript: bool) -> None:
    if not entries:
        raise ValueError("it has no positions")
    seats = len(entries[0].seating.seats)
    for number, entry in enumerate(entries):
        position, seating = entry.position, entry.seating
        earlier = [*entry.redo, *([] if position.undo is None else [position.undo])]
        if not 0 <= position.latest <= number or any(not 0 < n <= number for n in earlier):
            raise ValueError(f"entry {number} refers to one that does not come before it")
        if {len(seating.seats), len(seating.hints_used)} != {seats}:
            raise ValueError(f"entry {number} has the wrong number of seats")
        if not (0 <= position.played < 1e9 and 0 <= position.moves < 10**9 and position.draws >= 0):
            raise ValueError(f"entry {number} has impossible counts")
        match = Match(game, seed, [entry], blobs)
        game.check_setup(match.seats, match.house)
        # A transcript may lack hidden facts, but is never played on.
        if not transcript:
            match.rules.check(position.state)
        for event in entry.events:
            if remark := match.remark(event):
                remark.token_among(match.seats)
    _check_it_can_be_shown(match)


def _check_it_can_be_shown(match: Match) -> None:
    if len(_scores(match)) != len(match.seats) or (match.turn is None and match.result is None):
        raise ValueError("its last position is neither in play nor over")
    if match.turn:
        view = match.view(range(len(match.seats)).index(match.turn.seat))
        view.prompt()
        view.offers(match.turn.seat)
