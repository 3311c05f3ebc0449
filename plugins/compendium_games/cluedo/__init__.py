"""Cluedo, in its British and American editions, and as Murder! of 1944."""

from pathlib import Path

from compendium.engine import Description

DESCRIPTION = Description(
    id="cluedo",
    title="Cluedo",
    min_players=2,
    max_players=8,
    minutes=45,
    lid=Path(__file__).parent / "art" / "lid.svg",
    colour="#14233A",
    format_version=1,
    game="compendium_games.cluedo.game:GAME",
    shelf_order=60,
    company="2–6 players, or up to 8",
)
