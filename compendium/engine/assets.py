"""Assets are what a family brings to a game: a word list, an edition, a fleet.

The store keeps each as an opaque blob under its digest. A house rule's value names the digest, so
a match keeps the very copy that it began with.
"""

import codecs
import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from compendium.engine.errors import CompendiumError
from compendium.engine.rule_kinds import Choice

Blobs = Mapping[str, bytes]
"""By digest."""


class Asset(NamedTuple):
    digest: str
    title: str

    @classmethod
    def of(cls, blob: bytes, title: str) -> "Asset":
        return cls(hashlib.sha256(blob).hexdigest()[:32], title)

    @classmethod
    def named_by(cls, value: object) -> "Asset | None":
        found = (
            re.fullmatch(r"ours:([0-9a-f]{32}):(.{1,60})", value)
            if isinstance(value, str)
            else None
        )
        return cls(*found.groups()) if found else None

    @property
    def value(self) -> str:
        """As a house rule holds it."""
        return f"ours:{self.digest}:{self.title}"


@dataclass(eq=False, kw_only=True)
class AssetChoice(Choice):
    """A choice between the game's own `options` and the family's assets of one kind."""

    noun: str
    """'word list'."""
    read: Callable[[bytes], bytes]
    """A file's content to a checked blob, or `CompendiumError`. It must accept its own blobs."""
    describe: Callable[[bytes], str] | None = None
    """From the content of a file that `read` has accepted, a sentence on what was taken from it."""
    write: Callable[[bytes], bytes] | None = None
    """A blob to a file's content, if it can be exported."""
    suffix: str = ".txt"
    editor: str = ""
    """Where its `AssetEditor` is, as 'module:name'."""
    grow: Callable[[bytes | None, str], bytes] | None = None
    """Adds a `Contribution` to a blob. The family then has one such asset, titled with the rule's
    label, and a new match takes the latest copy wherever the rule has its default value.
    An imported file is added too, so `read` must accept two blobs end to end."""

    @property
    def allowed(self) -> str:
        return f"{', '.join(self.options)} or the name of your own {self.noun}"

    def words(self, value: str) -> str:
        asset = Asset.named_by(value)
        return asset.title if asset else super().words(value)

    def is_usual(self, value: str) -> bool:
        return value == self.default or bool(self.grow and Asset.named_by(value))

    def accept(self, given: object) -> str:
        return str(given) if Asset.named_by(given) else super().accept(given)


def decode_text(content: bytes) -> str:
    """A text file as people really save them: UTF-8, UTF-16 or Windows-1252, any line endings."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif content[1:2] == b"\0" or content[:1] == b"\0":
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252", "latin-1"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise CompendiumError("That is not a text file. Save it as plain text, and try again.")
