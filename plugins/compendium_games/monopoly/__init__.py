"""Monopoly, by the British rules, on the London board."""

from pathlib import Path

from compendium.engine import Description

DESCRIPTION = Description(
    id="monopoly",
    title="Monopoly",
    min_players=2,
    max_players=8,
    minutes=120,
    lid=Path(__file__).parent / "art" / "lid.svg",
    colour="#4F8A94",
    format_version=1,
    game="compendium_games.monopoly.game:GAME",
    shelf_order=70,
)
