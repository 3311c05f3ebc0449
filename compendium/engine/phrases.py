"""Small pieces of plain English that every game needs."""

from collections.abc import Iterable

FACE_NAMES = dict(enumerate(["one", "two", "three", "four", "five", "six"], 1))
"""A die's faces, in words."""


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """'Mum, Grandad and Ellie'."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def counted(number: int, one: str, many: str = "") -> str:
    """'1 house', '3 houses'."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times) or counted(times, "time")


def ordinal(number: int) -> str:
    """'1st', '12th', '23rd'."""
    suffix = (
        "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{suffix}"


def pounds(amount: int) -> str:
    """'£1,500'."""
    return f"£{amount:,}" if amount >= 0 else f"−£{-amount:,}"


def duration(seconds: float) -> str:
    """'12 minutes', '1 hour 5 minutes'."""
    if seconds < 60:
        return "under a minute"
    hours, minutes = divmod(round(seconds / 60), 60)
    return " ".join(counted(n, unit) for n, unit in ((hours, "hour"), (minutes, "minute")) if n)
