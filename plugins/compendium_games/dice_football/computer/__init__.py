"""Dice football's computer players. They differ only where a house rule gives them a choice."""

from compendium.engine import Computer, at_random
from compendium_games.dice_football.computer import choosing, worth

LEVELS: dict[str, Computer] = {
    "random": at_random,
    "easy": choosing.by(worth.possession, slips=2),
    "medium": choosing.by(worth.at_a_glance, slips=8),
    "hard": choosing.by(worth.in_the_long_run),
}
