"""Battleship's computer players."""

from compendium.engine import Computer
from compendium_games.battleship.computer import hard, hunting

LEVELS: dict[str, Computer] = {
    "random": hunting.at_random,
    "easy": hunting.easy,
    "medium": hunting.medium,
    "hard": hard.choose,
}
