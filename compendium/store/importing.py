"""The one way in for a person's file: it is read and accounted for, and only then kept."""

import pkgutil
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from compendium.engine import Account, AssetChoice, CompendiumError, Game
from compendium.engine.assets import Asset
from compendium.engine.reading import encoding_of
from compendium.store.files import read_whole
from compendium.store.parcels import Label, is_parcel, unwrap
from compendium.store.store import Store

T = TypeVar("T")
LARGEST_ASSET = 60_000_000
ENCODINGS = {
    "cp1252": "Western European",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (MS-DOS)",
    "cp1250": "Central European",
    "iso8859-2": "Central European (ISO)",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "koi8-r": "Cyrillic (KOI8)",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "gb18030": "Chinese (simplified)",
    "big5": "Chinese (traditional)",
    "cp932": "Japanese",
    "cp949": "Korean",
}
"""The ways of reading a file that is not Unicode. Nothing in such a file says which is right."""
USUAL_ENCODING = "cp1252"

Found = tuple[Account, Callable[[Store], T]]
"""What a reader made of some content, and how to keep it."""


class Import(NamedTuple, Generic[T]):
    """A file that has been read. Reading needs no database, so can be done on any thread."""

    name: str
    account: Account
    keep: Callable[[Store], T]
    encoding: str | None
    """The one of `ENCODINGS` that it was read in, if there is a choice."""


def is_ambiguous(content: bytes) -> bool:
    try:
        return not content.isascii() and not encoding_of(content).startswith("utf")
    except CompendiumError:
        return False


def read_file(
    path: Path, label: Label, largest: int, read: Callable[[bytes], Found[T]], encoding: str | None
) -> Import[T]:
    """The file may be a parcel, if it has that label."""
    content = unwrap(path, label, largest) if is_parcel(path) else read_whole(path, largest)
    encoding = (encoding or USUAL_ENCODING) if is_ambiguous(content) else None
    try:
        if encoding and encoding != USUAL_ENCODING:
            content = content.decode(encoding).encode()
        account, keep = read(content)
    except UnicodeDecodeError as error:
        why = f"Its letters are not {ENCODINGS[encoding or USUAL_ENCODING]}."
        raise CompendiumError(f"{path.name} is not imported. {why}") from error
    except CompendiumError as error:
        raise CompendiumError(f"{path.name} is not imported. {error}") from error
    if encoding:
        guess = f"It does not say which alphabet it is in, and is read as {ENCODINGS[encoding]}."
        account = replace(account, guessed=(*account.guessed, guess))
    return Import(path.name, account, keep, encoding)


def _vetted(rule: AssetChoice, blob: bytes) -> bytes:
    try:
        vet: Callable[[bytes], bytes] = pkgutil.resolve_name(rule.vet)
    except ImportError as error:
        why = f"Its pictures cannot be checked, because Qt will not load here: {error}."
        raise CompendiumError(why) from error
    return vet(blob)


def read_asset(
    game: Game, rule: AssetChoice, path: Path, encoding: str | None = None
) -> Import[Asset]:
    def read(content: bytes) -> Found[Asset]:
        reading = rule.reading(content)
        account = replace(reading.account, took=reading.account.took or f"Took one {rule.noun}.")
        blob = _vetted(rule, reading.blob) if rule.has_pictures(reading.blob) else reading.blob
        return account, lambda store: store.assets.add(game, rule, path.stem, blob)

    return read_file(
        path, Label("asset", game.description.id, rule.key), LARGEST_ASSET, read, encoding
    )
