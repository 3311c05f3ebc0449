"""Our own kind of file, which a double click opens: a zip whose first member says what it holds."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from compendium.engine import CompendiumError
from compendium.store.files import write_whole

SUFFIX = ".parlour"
FILE_VERSION = 1
_LABEL, _CONTENT = "parlour.json", "content"
_NAME_AT = 30
"""Where a zip file has its first member's name."""
_KINDS = {
    "match": "a saved game",
    "rules": "a family’s own rules",
    "asset": "something to play with, such as an edition",
    "backup": "a backup of all of a family’s games",
}


class Label(Struct, frozen=True):
    kind: Literal["match", "rules", "asset", "backup"]
    game: str = ""
    """Of rules, or an asset."""
    rule: str = ""
    """The key of the house rule that chooses an asset."""
    file_version: int = FILE_VERSION


class _Version(Struct):
    file_version: int


def is_named_ours(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def is_parcel(path: Path) -> bool:
    """By its content, since a file may have been renamed."""
    try:
        with path.open("rb") as file:
            head = file.read(_NAME_AT + len(_LABEL))
    except OSError:
        return False
    return head.startswith(b"PK\3\4") and head[_NAME_AT:] == _LABEL.encode()


def zipped(members: Mapping[str, bytes]) -> bytes:
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name, content in members.items():
            # Undated, since a zip cannot hold the 1970 of a clock that has lost its time.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return whole.getvalue()


def write_parcel(path: Path, label: Label, members: Mapping[str, bytes]) -> None:
    write_whole(path, zipped({_LABEL: msgspec.json.encode(label), **members}))


def write_export(path: Path, label: Label, content: bytes) -> None:
    """As a parcel if the name asks for one, and otherwise bare."""
    if is_named_ours(path):
        write_parcel(path, label, {_CONTENT: content})
    else:
        write_whole(path, content)


class Parcel:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self._path, self._archive = path, archive
        self.names = archive.namelist()
        label = self.read(_LABEL, 10**6)
        if msgspec.json.decode(label, type=_Version).file_version > FILE_VERSION:
            why = "is from a newer Parlour Compendium. Update to open it"
            raise CompendiumError(f"{path.name} {why}.")
        self.label = msgspec.json.decode(label, type=Label)

    def must_be(self, wanted: Label) -> None:
        if self.label != wanted:
            game = f", for {self.label.game[:40]}" if self.label.game else ""
            raise CompendiumError(
                f"{self._path.name} does not belong here: it holds {_KINDS[self.label.kind]}{game}."
                " Double-click the file to open it."
            )

    def read(self, name: str, largest: int) -> bytes:
        if (size := self._archive.getinfo(name).file_size) > largest:
            limit = f"the limit is {largest / 10**6:g} MB"
            raise CompendiumError(f"{self._path.name} unpacks to too much: {limit}.")
        with self._archive.open(name) as member:
            # Asked for everything, it would unpack all that is there, whatever size is claimed.
            return member.read(size + 1)


@contextmanager
def opened(path: Path) -> Iterator[Parcel]:
    """Whatever goes wrong in reading it is put into plain words."""
    try:
        with path.open("rb") as file:
            if not is_parcel(path):
                raise CompendiumError(f"{path.name} is not a Parlour Compendium file.")
            try:
                yield Parcel(path, zipfile.ZipFile(file))
            except CompendiumError:
                raise
            except Exception as error:
                why = "is damaged, or has been cut short. Export or copy it again"
                raise CompendiumError(f"{path.name} {why}.") from error
    except OSError as error:
        raise CompendiumError(f"{path} cannot be read: {error.strerror}.") from error


def label_of(path: Path) -> Label:
    with opened(path) as parcel:
        return parcel.label


def unwrap(path: Path, wanted: Label, largest: int) -> bytes:
    with opened(path) as parcel:
        parcel.must_be(wanted)
        return parcel.read(_CONTENT, largest)
