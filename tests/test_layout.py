"""What import-linter cannot see."""

from pathlib import Path

import pytest

import compendium
from compendium.engine.discovery import installed_games


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_nothing_in_the_compendium_names_a_game(game):
    sources = Path(compendium.__file__).parent.rglob("*.py")
    names = (game.title.lower(), f'"{game.id}"')
    assert [f.name for f in sources if any(n in f.read_text("utf-8").lower() for n in names)] == []


PLUGINS = Path(__file__).parents[1] / "plugins" / "compendium_games"
RULES = ("state", "moves", "events", "view", "commentary", "play", "audit", "stats", "ending")


@pytest.mark.parametrize("folder", sorted(PLUGINS.glob("[a-z]*")), ids=lambda folder: folder.name)
def test_every_games_folder_has_the_same_shape(folder):
    top = {file.stem for file in folder.glob("*.py")}
    assert top == {"__init__", "game", "house_rules", "lesson"}
    wanted = [f"rules/{name}.py" for name in (folder.name, *RULES)]
    wanted += ["rulebook.md", "computer/__init__.py", "board/board.py", "board/acting.py"]
    assert [name for name in wanted if not (folder / name).exists()] == []
