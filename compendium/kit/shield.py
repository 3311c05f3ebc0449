"""Keeps a fault in a game's drawing or gestures from reaching Qt.

PySide leaves an exception from an event handler pending while Qt goes on calling others, which can
crash the interpreter. So it is handed to `sys.excepthook` at once instead.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any


@contextmanager
def shielded() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


def shield_handlers(kind: type) -> None:
    """Shield each `...Event` method that a widget class defines."""
    for name, handler in list(vars(kind).items()):
        if name.endswith("Event") and callable(handler):
            setattr(kind, name, _shield(handler))


def _shield(handler: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
    @wraps(handler)
    def shielded_handler(widget: Any, event: Any) -> None:
        with shielded():
            handler(widget, event)

    return shielded_handler
