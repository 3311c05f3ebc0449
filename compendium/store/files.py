"""Reading and writing a person's file, with any failure in plain words."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from compendium.engine import CompendiumError


def read_whole(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            too_big = path.stat().st_size > largest
            content = b"" if too_big else file.read(largest + 1)
    except OSError as error:
        raise CompendiumError(f"{path} cannot be read: {error.strerror}.") from error
    if too_big or len(content) > largest:
        raise CompendiumError(f"{path.name} is too big: the limit is {largest // 10**6} MB.")
    if not content or content.isspace():
        raise CompendiumError(f"{path.name} is empty.")
    return content


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file to write, which then takes `path`'s place. A failure leaves `path` as it was."""
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        if path.is_dir():
            raise CompendiumError(f"{path.absolute()} is a folder. Give the name of a file.")
        yield draft
        draft.replace(path)
    except OSError as error:
        raise CompendiumError(f"{path} cannot be written: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with drafted(path) as draft, draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
