"""A moment in a game of the Pools, set up and played by name. Every sum is in half tokens."""

from msgspec.structs import replace

from compendium.engine import Chance, Concede, Context
from compendium.engine.match import opening
from compendium.testing import LoadedDice, company
from compendium_games.pools.game import GAME
from compendium_games.pools.rules import moves
from compendium_games.pools.rules.company import everyone
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.events import Drew, Joined
from compendium_games.pools.rules.state import PLACES

SEVEN = ("Grandad", "Mum", "Ellie", "Dad", "Gran", "Tom", "Priya")
"""The Transactor, and then companies 1 to 6."""


class Unshuffled(LoadedDice):
    """The cards come out in order, and the stand-ins' dice are loaded too."""

    def shuffled(self, items):
        return tuple(items)

    def pick(self, items):
        return items[0]

    def below(self, limit):
        return self.throw(0, 1, "for a stand-in")[0] - 1


def line_for(company, stake):
    return next(line for line, amount in COUPONS[company].stakes.items() if amount == stake)


def pools(*names, preset=None, **rules):
    """A game in which everyone has drawn in order and paid to join."""
    game = Moment(names or SEVEN, GAME.preset(preset).updated(rules))
    while game.table.pack:
        event = Drew(game.table.duty.player, game.table.pack[0], game.table.face_down[0])
        game.table = event.applied_to(game.table)
    game.table = Joined(game.table.transactor).applied_to(game.table)
    return game


class Moment:
    def __init__(self, names, house):
        self.rules = GAME.rules(company(*names), house)
        self.table = self.rules.start(Unshuffled([])).state
        self.names = [seat.name for seat in everyone(self.rules.seats)][: len(self.table.players)]
        self.events = []

    def with_player(self, name, **changes):
        """Tokens are given at the Transactor's expense, so that the total stays right."""
        number = self.names.index(name)
        extra = changes.pop("tokens", self.tokens(name)) - self.tokens(name)
        table = self.table.adding(number, tokens=extra)
        self.table = table.adding(table.transactor, tokens=-extra).with_player(number, **changes)
        return self

    def with_rules(self, **rules):
        self.rules = GAME.rules(self.rules.seats, self.rules.house.updated(rules))
        return self

    def play(self, move, *dice, by=None):
        loaded = Unshuffled(dice)
        seat = self.names.index(by or self.waiting_for)
        step = self.rules.play(self.table, seat, move, Context(loaded))
        assert not loaded.faces, "Some of the dice were not thrown"
        self.table = step.state
        self.events += step.events
        self.rules.check(self.table)
        return self

    def open(self, *dice):
        return self.play(moves.Open(), *dice)

    def stake(self, amount):
        company = self.table.places.index(self.table.duty.player)
        return self.play(moves.ThrowForStake(), line_for(company, amount))

    def forecast(self, number, *dice):
        return self.play(moves.ThrowForForecast(), number, *dice)

    def stake_all(self, stakes=2, forecasts=None, usual=6):
        """Each member stakes. Those not named in `forecasts` forecast `usual`."""
        self.open()
        while not self.table.ending and self.table.duty.job == "stake":
            name = self.waiting_for
            self.stake(stakes.get(name, 2) if isinstance(stakes, dict) else stakes)
            if not self.table.ending:
                self.forecast((forecasts or {}).get(name, usual))
        return self

    def transact(self, *throws, stakes=2, forecasts=None):
        """A whole transaction, which only those named in `forecasts` can get right."""
        self.stake_all(stakes, forecasts, usual=throws[-1] % 6 + 1)
        return self.play(moves.ThrowToCover(), *throws)

    def concede(self, name, *dice):
        return self.play(Concede(), *dice, by=name)

    def player(self, name):
        return self.table.players[self.names.index(name)]

    def tokens(self, name):
        return self.player(name).tokens

    def owes(self, name):
        return self.table.owes(self.names.index(name))

    def holder(self, place):
        return None if (n := self.table.places[place]) is None else self.names[n]

    @property
    def holders(self):
        return [self.holder(place) for place in PLACES]

    @property
    def waiting_for(self):
        return self.names[self.rules.turn(self.table).seat]

    @property
    def result(self):
        return self.rules.result(self.table)

    @property
    def winners(self):
        return [self.names[seat] for seat in self.result.winners]

    @property
    def commentary(self):
        return "\n".join(remark.text for remark in map(self.rules.remark, self.events) if remark)

    def advice(self, level, seed=1):
        view = self.rules.view(self.table, self.rules.turn(self.table).seat)
        return GAME.levels[level](view, Chance(seed), 1)

    def saved_in(self, store, seed=1):
        """The id of a stored match that stands at this moment."""
        entry = opening(GAME, self.rules.seats, self.rules.house, seed)
        entry = replace(entry, position=replace(entry.position, state=self.table, draws=0))
        return store.matches.add(GAME, seed, [entry]).id
