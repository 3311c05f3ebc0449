"""Cluedo's computer players."""

from functools import partial

from compendium.engine import Computer
from compendium_games.cluedo.computer import at_random
from compendium_games.cluedo.computer.detective import choose
from compendium_games.cluedo.computer.hard import Hard
from compendium_games.cluedo.computer.plodding import Easy, Medium

LEVELS: dict[str, Computer] = {
    "random": at_random.choose,
    "easy": partial(choose, Easy),
    "medium": partial(choose, Medium),
    "hard": partial(choose, Hard),
}
