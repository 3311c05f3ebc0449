"""Runs a part, and sets its figures out in Markdown that also reads well in a terminal.

A part is a module. Its docstring is its title and method, `COLUMNS` heads its table, and
`measure(size)` yields the rows.
"""

import importlib
import re
import textwrap
from collections.abc import Sequence

from benchmarks.figures import Row

COLUMNS = ("Figure", "Measured", "Baseline")


def section(name: str, share: float) -> str:
    part = importlib.import_module(f"benchmarks.{name}")
    title, method = (part.__doc__ or "").split("\n\n", 1)
    rows = list(part.measure(lambda usual: max(2, round(usual * share))))
    heading = f"## {title.removesuffix('.')} (`{name}`)"
    figures = table(getattr(part, "COLUMNS", COLUMNS), rows)
    return f"{heading}\n\n{textwrap.dedent(method).strip()}\n\n{figures}"


def table(columns: Row, rows: Sequence[Row]) -> str:
    widths = [max(map(len, cells)) for cells in zip(columns, *rows, strict=True)]
    lines = [columns, ["-" * width for width in widths], *rows]
    return "".join(f"| {' | '.join(map(str.ljust, line, widths))} |\n" for line in lines)


def with_section(page: str, new: str, order: Sequence[str]) -> str:
    """The page, with this section in place of any that the same part had."""
    opening, *sections = re.split(r"^(?=## )", page, flags=re.MULTILINE)
    by_part = {re.findall(r"\(`(\w+)`\)", text)[0]: text for text in (*sections, new)}
    kept = [opening, *(by_part[name] for name in order if name in by_part)]
    return "\n\n".join(text.strip() for text in kept) + "\n"
