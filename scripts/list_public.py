"""Writes docs/public.txt: every name, parameter, command and key that later releases must keep.

Run it at each release. The tests fail if anything on the list stops working.
"""

import importlib
import inspect
import pkgutil
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from types import ModuleType
from typing import Protocol, TypeVar

from msgspec import Struct

import compendium.kit
from compendium.cli.commands import compendium as command
from compendium.engine import Choice
from compendium.engine.discovery import working_games

FILE = Path(__file__).parents[1] / "docs" / "public.txt"
MODULES = [
    "compendium.engine",
    "compendium.engine.contest",
    "compendium.engine.contest_words",
    "compendium.engine.written",
    "compendium.testing",
    "compendium.board_testing",
    *(f"compendium.kit.{module.name}" for module in pkgutil.iter_modules(compendium.kit.__path__)),
]
NOT_PROMISED = re.sub(r"#.*", "", Path(__file__).with_name("not_promised.txt").read_text()).split()


def is_promised(line: str) -> bool:
    name = line.partition("(")[0]
    return not any(fnmatchcase(name, pattern) for pattern in NOT_PROMISED)


def parameters(work: object) -> str:
    """'(rect, fill=, *, ruled=)', where an equals sign marks one that can be left out."""
    assert callable(work)
    words: list[str] = []
    for one in inspect.signature(work).parameters.values():
        if one.kind is one.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        star = "*" * (one.kind is one.VAR_POSITIONAL)
        words.append(f"{star}{one.name}{'=' * (one.default is not one.empty)}")
    return f"({', '.join(word for word in words if word != 'self')})"


def members(kind: type) -> Iterator[str]:
    made_with = kind if issubclass(kind, Struct | tuple) else vars(kind).get("__init__")
    fields = parameters(made_with) if made_with and Protocol not in kind.__bases__ else ""
    yield fields
    for name, member in vars(kind).items():
        hidden = name[0] == "_" or name in re.findall(r"\w+", fields)
        from_qt = any(hasattr(b, name) for b in kind.__mro__ if b.__module__.startswith("PySide"))
        if not (hidden or from_qt or inspect.ismemberdescriptor(member)):
            yield f".{name}{parameters(member) if inspect.isfunction(member) else ''}"


def exported(module: ModuleType) -> Iterator[str]:
    """What it lists in `__all__`, or else what it defines."""
    source = inspect.getsource(module)
    for name in getattr(module, "__all__", vars(module)):
        value = getattr(module, name)
        own = getattr(value, "__module__", None) == module.__name__
        constant = name.isupper() and f"import {name}" not in source
        if name[0] == "_" or isinstance(value, TypeVar):
            continue
        if hasattr(module, "__all__") or own or constant:
            if isinstance(value, type):
                yield from (name + member for member in members(value))
            else:
                yield name + (parameters(value) if inspect.isfunction(value) else "")


def public() -> Iterator[str]:
    for name in MODULES:
        lines = (f"{name}.{line}" for line in exported(importlib.import_module(name)))
        yield from (line for line in lines if is_promised(line.removeprefix("compendium.")))
    for name, subcommand in command.commands.items():
        yield f"compendium {name}"
        options = (word for one in subcommand.params for word in one.opts if word[0] == "-")
        yield from (f"compendium {name} {option}" for option in options)
    for game in working_games():
        about = game.description.id
        yield from (f"{about} level {level}" for level in game.levels)
        yield from (f"{about} preset {preset}" for preset in game.presets)
        for key, rule in game.house_rules.declared().items():
            values = [f"={value}" for value in rule.options] if isinstance(rule, Choice) else [""]
            yield from (f"{about} rule {key}{value}" for value in values)
        if kind := game.house_rules.writable():
            for part in ("moments", "amounts", "acts", "tests", "roles", "effects"):
                yield from (f"{about} {part} {key}" for key in getattr(kind.vocabulary, part))


if __name__ == "__main__":
    FILE.write_text("".join(f"{line}\n" for line in public()), "utf-8")
