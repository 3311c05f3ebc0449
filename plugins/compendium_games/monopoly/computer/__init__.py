"""Monopoly's computer players."""

from compendium.engine import Computer
from compendium_games.monopoly.computer import at_random, medium

LEVELS: dict[str, Computer] = {"random": at_random.choose, "medium": medium.choose}
