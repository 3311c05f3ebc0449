"""One move in the making: the table as it changes, and what has happened so far."""

from compendium.engine import Chance, Step
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.events import Happening
from compendium_games.pools.rules.state import Table


class Play:
    def __init__(self, table: Table, house: House, chance: Chance) -> None:
        self.table = table
        self.house = house
        self.chance = chance
        self._events: list[Happening] = []

    def tell(self, event: Happening) -> None:
        self.table = event.applied_to(self.table)
        self._events.append(event)

    def throw(self, player: int, reason: str) -> int:
        if self.table.is_stood_in_for(player):
            # With real dice, `Chance.throw` would go on asking someone who has conceded.
            return self.chance.below(6) + 1
        return self.chance.throw(player, 1, reason)[0]

    def step(self) -> Step[Table]:
        return Step(self.table, self._events)
