"""Coin football: three coins, a comb and the kitchen table."""

from pathlib import Path

from compendium.engine import Description

DESCRIPTION = Description(
    id="coin-football",
    title="Coin Football",
    min_players=2,
    max_players=2,
    minutes=20,
    lid=Path(__file__).parent / "art" / "lid.svg",
    colour="#B9692C",
    format_version=2,
    game="compendium_games.coin_football.game:GAME",
    shelf_order=30,
    company="2 or 4 players",
)
