"""Dice football: an unpublished English game for two sides, one die and a line of circles."""

from pathlib import Path

from compendium.engine import Description

DESCRIPTION = Description(
    id="dice-football",
    title="Dice Football",
    min_players=2,
    max_players=2,
    minutes=10,
    lid=Path(__file__).parent / "art" / "lid.svg",
    colour="#2F7347",
    format_version=1,
    game="compendium_games.dice_football.game:GAME",
    shelf_order=10,
    company="2 or more players",
)
