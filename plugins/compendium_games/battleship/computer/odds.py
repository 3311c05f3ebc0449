"""How likely each open square of one grid is to hide something."""

from collections import defaultdict

from compendium.engine import Chance
from compendium_games.battleship.computer.clues import Clues
from compendium_games.battleship.computer.habits import leanings
from compendium_games.battleship.computer.nets import nearest_net
from compendium_games.battleship.computer.theories import Detective
from compendium_games.battleship.rules.berths import members
from compendium_games.battleship.rules.sea import Sea
from compendium_games.battleship.rules.state import Side

THEORIES = 200
"""The most that are followed at once, at full effort."""
OFF_NET = 0.78


class Odds:
    def __init__(self, sea: Sea, side: Side, chance: Chance, effort: float) -> None:
        self._sea, self._berths = sea, sea.berths
        called, self._leanings = side.called, leanings(sea, side)
        self._open = [square for square in sea.grid.squares if square not in called]
        self.damaged: defaultdict[int, float] = defaultdict(float)
        """By square, the chance of a craft that has been hit or sighted already."""
        self._at_large = [0.0] * len(sea.fleet)
        self._free = 0
        clues = Clues(sea, side)
        detective = Detective(sea, clues)
        theories = detective.theories(chance, max(4, round(THEORIES * effort)))
        total = sum(theory.weight for theory in theories)
        likely: defaultdict[int, float] = defaultdict(float)
        for theory in theories:
            self._free |= theory.free
            for berth in theory.berths:
                likely[berth] += theory.weight / total
            for kind, number in enumerate(theory.at_large):
                self._at_large[kind] += number * theory.weight / total
        for berth, odds in (likely if theories else self._one_by_one(clues, detective)).items():
            for square in self._berths.squares[berth]:
                self.damaged[square] += odds
        self._per_berth = [
            (berths, number / (self._free & berths).bit_count())
            for berths, number in zip(self._berths.of_kind, self._at_large, strict=True)
            if number
        ]
        islands = [] if side.captive_found else [s for s in sea.islands if s not in called]
        self._captive = {island: 1 / len(islands) for island in islands}

    def _one_by_one(self, clues: Clues, detective: Detective) -> dict[int, float]:
        """With no whole theory to go on, weigh each craft's berths as if it were alone."""
        likely = {}
        for kind, berths in zip(self._sea.fleet, self._berths.of_kind, strict=True):
            appeals = {berth: detective.appeal(berth) for berth in members(clues.possible & berths)}
            share = kind.number / sum(appeals.values())
            likely.update({berth: appeal * share for berth, appeal in appeals.items()})
        return likely

    def chances(self) -> dict[int, float]:
        return self._with_the_rest(self._unharmed())

    def worths(self) -> dict[int, float]:
        """The chances, marked up where people like to hide, and down where the net is not."""
        fleet, leanings = self._sea.fleet, self._leanings
        unharmed = {square: odds * leanings[square] for square, odds in self._unharmed().items()}
        sought = [kind for kind, number in enumerate(self._at_large) if number > 0.5]
        if sought:
            smallest = min(sought, key=lambda kind: len(fleet[kind].shape))
            if net := nearest_net(self._sea, smallest, filter(unharmed.get, unharmed)):
                unharmed = {s: odds if s in net else odds * OFF_NET for s, odds in unharmed.items()}
        return self._with_the_rest(unharmed)

    def _unharmed(self) -> dict[int, float]:
        """By square, the chance of a craft that has not been hit yet."""
        crossing, found = self._berths.crossing, [0.0] * len(self._open)
        for berths, odds in self._per_berth:
            free = self._free & berths
            found = [
                so_far + (1 - so_far) * min(1, odds * (free & crossing[square]).bit_count())
                for square, so_far in zip(self._open, found, strict=True)
            ]
        return dict(zip(self._open, found, strict=True))

    def _with_the_rest(self, unharmed: dict[int, float]) -> dict[int, float]:
        damaged = {
            square: min(1, odds + (1 - odds) * unharmed[square])
            for square, odds in self.damaged.items()
            if square in unharmed
        }
        return unharmed | damaged | self._captive

    def aim_at(self, square: int) -> None:
        """A salvo has this square, so its other shots should look for other berths."""
        self._open.remove(square)
        self._captive.pop(square, None)
        self._free &= ~self._berths.crossing[square]
