"""Finds the installed games through the `compendium.games` entry point."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points

from compendium.engine.errors import CompendiumError
from compendium.engine.game import Description, Game

log = logging.getLogger(__name__)


@cache
def installed_games() -> Mapping[str, Description]:
    """Every game by id, in shelf order. A plugin that will not load is logged and left out."""
    found: dict[str, Description] = {}
    for point in entry_points(group="compendium.games"):
        try:
            description = point.load()
        except Exception:
            log.exception("The game plugin %s did not load", point.name)
            continue
        if not isinstance(description, Description):
            log.error("The game plugin %s gave no Description", point.name)
        elif found.setdefault(description.id, description) is not description:
            log.error("The game plugin %s has the id of an earlier one", point.name)
    return dict(sorted(found.items(), key=lambda item: (item[1].shelf_order, item[1].title)))


def working_games() -> list[Game]:
    """Every installed game that loads."""
    games = []
    for description in installed_games().values():
        with suppress(CompendiumError):
            games.append(description.load())
    return games


def load_game(game_id: str) -> Game:
    games = installed_games()
    if game_id not in games:
        choices = ", ".join(games)
        raise CompendiumError(f"No game called {game_id!r} is installed. Choose from: {choices}.")
    return games[game_id].load()


def title_of(game_id: str) -> str:
    """A game that is no longer installed goes by its id."""
    return installed_games()[game_id].title if game_id in installed_games() else game_id
