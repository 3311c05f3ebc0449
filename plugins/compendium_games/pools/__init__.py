"""The Merry Company Football Pools: an unpublished English game of stakes and forecasts."""

from pathlib import Path

from compendium.engine import Description

DESCRIPTION = Description(
    id="pools",
    title="The Merry Company Football Pools",
    min_players=2,
    max_players=7,
    minutes=20,
    lid=Path(__file__).parent / "art" / "lid.svg",
    colour="#7B2018",
    format_version=1,
    game="compendium_games.pools.game:GAME",
    shelf_order=20,
)
