"""A program written against a release keeps working in every later one."""

import pytest

from scripts import list_public


def parsed(lines):
    parts = (line.removesuffix(")").partition("(") for line in lines)
    return {name: given.split(", ") if given else [] for name, _, given in parts}


def by_position(parameters):
    end = next((n for n, word in enumerate(parameters) if word[0] == "*"), len(parameters))
    return [word.rstrip("=") for word in parameters[:end]]


def still_takes(old, new):
    """Whether every call that suited the old parameters suits the new."""
    kept = all(word in new or f"{word}=" in new for word in old if word != "*")
    optional = all(word in old or word[0] == "*" or word[-1] == "=" for word in new)
    return kept and optional and by_position(new)[: len(by_position(old))] == by_position(old)


def test_everything_that_was_released_is_still_there():
    released = parsed(list_public.FILE.read_text("utf-8").splitlines())
    now = parsed(list_public.public())
    assert "compendium.engine.Rules.play" in released
    assert [n for n, old in released.items() if n not in now or not still_takes(old, now[n])] == []


@pytest.mark.parametrize(
    ("new", "fine"),
    [
        ("a, b=, c=, *, d=, e=", True),
        ("a=, b=, *, d=", True),
        ("a, b, *, d=", False),
        ("a, c=, b=, *, d=", False),
        ("a, b=, *, d=, e", False),
        ("a, b=", False),
    ],
)
def test_a_break_would_be_noticed(new, fine):
    assert still_takes(["a", "b=", "*", "d="], new.split(", ")) is fine
