"""Battleship: on squares or hexagons, at sea, in the air or on paper."""

from pathlib import Path

from compendium.engine import Description

DESCRIPTION = Description(
    id="battleship",
    title="Battleship",
    min_players=2,
    max_players=4,
    minutes=15,
    lid=Path(__file__).parent / "art" / "lid.svg",
    colour="#A85A2A",
    format_version=1,
    game="compendium_games.battleship.game:GAME",
    shelf_order=40,
)
