"""The details of anything unexpected go to a file beside the games, not to the screen."""

import logging
from pathlib import Path

LOG = "compendium.log"
LARGEST_LOG = 1_000_000


class _LogFile(logging.Handler):
    """Opened for each record, so that any number of processes can share it."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > LARGEST_LOG:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("a", encoding="utf-8", errors="replace") as file:
                print(self.format(record), file=file)
        except OSError:
            pass  # A full disk must not turn one fault into two.


def log_to(folder: Path) -> None:
    root = logging.getLogger()
    root.handlers = [handler for handler in root.handlers if not isinstance(handler, _LogFile)]
    root.addHandler(_LogFile(folder / LOG))
