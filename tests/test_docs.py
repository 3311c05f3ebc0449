"""The manual stays true."""

import re
from pathlib import Path

import pytest

from benchmarks import page
from benchmarks.__main__ import PAGE, PARTS
from compendium.engine.discovery import working_games
from scripts import make_rules

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
OURS = [game for game in working_games() if game.rulebook.is_relative_to(ROOT / "plugins")]


def anchors(file):
    headings = re.findall(r"^#+ (.+)", file.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("game", OURS, ids=lambda game: game.description.id)
def test_each_page_of_rules_is_what_the_program_shows(game):
    written = (make_rules.FOLDER / make_rules.name(game)).read_text("utf-8")
    assert written == make_rules.page(game), "Run scripts/make_rules.py"


@pytest.mark.parametrize("file", PAGES, ids=lambda file: str(file.relative_to(ROOT)))
def test_every_link_leads_somewhere(file):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", file.read_text("utf-8")):
        target = file.parent / path if path else file
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_every_part_of_the_benchmarks_has_its_figures():
    assert re.findall(r"^## .*\(`(\w+)`\)", PAGE.read_text("utf-8"), re.MULTILINE) == list(PARTS)


def test_writing_one_part_replaces_only_its_own_figures():
    before = "# Figures\n\n## A (`a`)\n\nold\n\n## C (`c`)\n\nkept\n"
    after = page.with_section(before, "## A (`a`)\n\nnew\n", "abc")
    assert page.with_section(after, "## B (`b`)\n\nadded\n", "abc") == (
        "# Figures\n\n## A (`a`)\n\nnew\n\n## B (`b`)\n\nadded\n\n## C (`c`)\n\nkept\n"
    )
