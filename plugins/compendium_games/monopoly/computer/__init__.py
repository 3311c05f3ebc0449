"""Monopoly's computer players."""

from compendium.engine import Computer
from compendium_games.monopoly.computer import at_random
from compendium_games.monopoly.computer.easy import Easy
from compendium_games.monopoly.computer.hard import Hard
from compendium_games.monopoly.computer.medium import Medium

LEVELS: dict[str, Computer] = {
    "random": at_random.choose,
    "easy": Easy().choose,
    "medium": Medium().choose,
    "hard": Hard().choose,
}
