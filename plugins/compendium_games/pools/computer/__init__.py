"""The Pools' computer players. They differ only where a house rule gives them a choice."""

from compendium.engine import Computer, at_random
from compendium_games.pools.computer import forecasting, levels, staking
from compendium_games.pools.rules.payout import forecast_pays

LEVELS: dict[str, Computer] = {
    "random": at_random,
    "easy": levels.playing_by(forecasting.anyone_else),
    "medium": levels.playing_by(forecast_pays, staking.own_tokens),
    "hard": levels.playing_by(forecasting.best_chance_of_winning, forecasting.chance_to_win),
}
