"""One move in the making: the state as it changes, and what has happened so far."""

from compendium.engine import Chance, Step
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.events import Happening
from compendium_games.pools.rules.state import State


class Play:
    def __init__(self, state: State, house: House, chance: Chance) -> None:
        self.state = state
        self.house = house
        self.chance = chance
        self._events: list[Happening] = []

    def tell(self, event: Happening) -> None:
        self.state = event.applied_to(self.state)
        self._events.append(event)

    def throw(self, player: int, reason: str) -> int:
        if self.state.is_stood_in_for(player):
            # With real dice, `Chance.throw` would go on asking someone who has conceded.
            return self.chance.below(6) + 1
        return self.chance.throw(player, 1, reason)[0]

    def step(self) -> Step[State]:
        return Step(self.state, self._events)
