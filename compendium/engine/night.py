"""A league, or an evening of mixed games. Everyone plays to the end, for points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine.chance import Chance, derive_seed
from compendium.engine.cup import Booking
from compendium.engine.discovery import title_of
from compendium.engine.errors import CompendiumError
from compendium.engine.game import Game
from compendium.engine.house_rules import HouseRules, Values
from compendium.engine.rules import Result, places_by, with_item
from compendium.engine.seats import Seat, check_names, computer_seat, free_token, people_seat

MOST_IN_A_LEAGUE = 16
SCORING = {
    "league": "3 points for a win, and 1 for a draw.",
    "evening": "3 points for a win, 2 for a shared win or a good second, and 1 for playing.",
}


class Item(Struct, frozen=True):
    """A game on the programme."""

    game: str
    house: Values
    version: int
    """The game's format version, in which the house rules are written."""
    stand_in: str
    """The level of any computer that is needed to make up the numbers."""


class Fixture(Struct, frozen=True):
    item: int
    sides: tuple[tuple[int, ...], ...]
    """The entrants in each seat. A seat with none is the computer's, and earns no points."""
    match: int | None = None
    result: Result | None = None

    @property
    def is_decided(self) -> bool:
        return self.result is not None


class Standing(NamedTuple):
    entrant: int
    place: int
    points: tuple[int, ...]
    """From each fixture that they have played."""


class Night(Struct, frozen=True):
    kind: Literal["league", "evening"]
    entrants: tuple[Seat, ...]
    seed: int
    items: tuple[Item, ...]
    ties: tuple[Fixture, ...]

    @classmethod
    def league(cls, game: Game, house: HouseRules, entrants: Sequence[Seat], seed: int) -> Self:
        if not 2 <= len(entrants) <= MOST_IN_A_LEAGUE:
            raise CompendiumError(
                f"A league is for 2 to {MOST_IN_A_LEAGUE} entrants, not {len(entrants)}."
            )
        check_names(entrants)
        hat, size = Chance(seed).shuffled(range(len(entrants))), _size(game, house, 2)
        tables = _all_play_all(hat) if size == 2 else _in_rotation(hat, size)
        ties = (Fixture(0, _filled([(one,) for one in table], size)) for table in tables)
        return cls("league", tuple(entrants), seed, (_item(game, house),), tuple(ties))._checked(
            [(game, house)]
        )

    @classmethod
    def evening(
        cls, programme: Sequence[tuple[Game, HouseRules]], entrants: Sequence[Seat], seed: int
    ) -> Self:
        """The entrants are people. All are in every game: in teams, if there are too few seats."""
        if len(entrants) < 2:
            raise CompendiumError("A games night is for two people or more.")
        if not programme:
            raise CompendiumError("A games night needs a game. Add one to the programme.")
        check_names(entrants)
        chance, ties = Chance(seed), list[Fixture]()
        for number, (game, house) in enumerate(programme):
            size = _size(game, house, len(entrants))
            ties.append(Fixture(number, _filled(_teams(len(entrants), size, ties, chance), size)))
        items = tuple(_item(game, house) for game, house in programme)
        return cls("evening", tuple(entrants), seed, items, tuple(ties))._checked(programme)

    def _checked(self, programme: Sequence[tuple[Game, HouseRules]]) -> Self:
        for tie in self.ties:
            game, house = programme[tie.item]
            game.check_setup(self.seats(tie), house)
        return self

    @property
    def noun(self) -> str:
        return "league" if self.kind == "league" else "games night"

    @property
    def title(self) -> str:
        return f"{title_of(self.game)} League" if self.kind == "league" else "Games Night"

    @property
    def game(self) -> str:
        """The one that is on now, or was last."""
        open_ties = (tie for tie in self.ties if not tie.is_decided)
        return self.items[next(open_ties, self.ties[-1]).item].game

    @property
    def stage(self) -> str:
        played = sum(tie.is_decided for tie in self.ties)
        return f"Game {min(played + 1, len(self.ties))} of {len(self.ties)}"

    def billing(self, number: int) -> str:
        return f"{self.noun.capitalize()}, game {number + 1} of {len(self.ties)}"

    @property
    def winners(self) -> list[Seat]:
        """None until it is over."""
        if not all(tie.is_decided for tie in self.ties):
            return []
        return [self.entrants[row.entrant] for row in self.table() if row.place == 1]

    def seats(self, tie: Fixture) -> tuple[Seat, ...]:
        seats: list[Seat] = []
        for side in tie.sides:
            team = [self.entrants[entrant] for entrant in side]
            if not team:
                seat = computer_seat(self.items[tie.item].stand_in, [*self.entrants, *seats])
            elif len(team) > 1:
                seat = people_seat((name for one in team for name in one.people), team[0].token)
            else:
                seat = team[0]
            seats.append(replace(seat, token=free_token(seats, seat.token)))
        return tuple(seats)

    def booking(self, number: int) -> Booking:
        tie = self.ties[number]
        item, seed = self.items[tie.item], derive_seed(self.seed, f"fixture {number}")
        return Booking(item.game, item.house, self.seats(tie), seed)

    def with_match(self, number: int, match: int | None) -> Self:
        tie = replace(self.ties[number], match=match)
        return replace(self, ties=with_item(self.ties, number, tie))

    def with_result(self, number: int, result: Result | None) -> Self:
        """A match that never ended is a draw."""
        count = len(self.ties[number].sides)
        result = result or Result((1,) * count, (0,) * count, 0, "It never ended.")
        tie = replace(self.ties[number], result=replace(result, records=()))
        return replace(self, ties=with_item(self.ties, number, tie))

    def cut_short(self) -> Self:
        """Without the games that have not been finished."""
        if not (played := tuple(tie for tie in self.ties if tie.is_decided)):
            raise CompendiumError("No game has been finished yet, so nobody could win.")
        return replace(self, ties=played)

    def points(self, tie: Fixture) -> dict[int, int]:
        """By entrant."""
        if (result := tie.result) is None:
            return {}
        return {
            entrant: self._points_for(result, seat)
            for seat, side in enumerate(tie.sides)
            for entrant in side
        }

    def _points_for(self, result: Result, seat: int) -> int:
        place = result.places[seat]
        if result.sole_winner == seat:
            return 3
        if self.kind == "league":
            return int(place == 1 or set(result.places) == {place})
        return 2 if place == 1 or 2 == place < max(result.places) else 1

    def table(self) -> list[Standing]:
        """Those who are level are parted by their games against each other, or share the place."""
        scored, everyone = [self.points(tie) for tie in self.ties], range(len(self.entrants))
        points = [tuple(one[entrant] for one in scored if entrant in one) for entrant in everyone]

        def merit(entrant: int) -> tuple[int, int]:
            total = sum(points[entrant])
            level = {other for other in everyone if sum(points[other]) == total}
            return total, sum(one.get(entrant, 0) for one in scored if one.keys() <= level)

        places = places_by([merit(entrant) for entrant in everyone])
        return sorted(map(Standing, everyone, places, points), key=lambda row: row.place)

    def in_words(self, number: int) -> str:
        tie = self.ties[number]
        seats, result = self.seats(tie), tie.result
        game = f"{title_of(self.items[tie.item].game)}: " * (self.kind == "evening")
        if result is None:
            return f"{game}{' v '.join(seat.name for seat in seats)}."
        if len(seats) > 2:
            return game + result.reason
        if result.sole_winner is None:
            return f"{game}{seats[0].name} v {seats[1].name}. {result.reason}"
        won, lost = result.sole_winner, 1 - result.sole_winner
        beat = f"{seats[won].name} beat {seats[lost].name}"
        if result.scores[won] > result.scores[lost]:
            return f"{game}{beat} {result.scores[won]:,}–{result.scores[lost]:,}."
        return f"{game}{beat}. {result.reason}"


def _item(game: Game, house: HouseRules) -> Item:
    about = game.description
    return Item(about.id, house.values, about.format_version, game.middle_level)


def _size(game: Game, house: HouseRules, wanted: int) -> int:
    """The number of seats that the game can have which is nearest to that, and fewer if it can."""
    about = game.description
    sizes = list(filter(house.allows, range(max(2, about.min_players), about.max_players + 1)))
    if not sizes:
        house.check(about.max_players)
        raise CompendiumError(f"{about.title} is for one player alone.")
    return max((size for size in sizes if size <= wanted), default=sizes[0])


def _filled(sides: Sequence[tuple[int, ...]], size: int) -> tuple[tuple[int, ...], ...]:
    return (*sides, *[()] * (size - len(sides)))


def _all_play_all(hat: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Round by round, so that nobody waits long, and with the starts shared out."""
    ring: list[int | None] = [*[None] * (len(hat) % 2), *hat]
    for turn in range(len(ring) - 1):
        for across in range(len(ring) // 2):
            home, away = ring[across], ring[-1 - across]
            if home is not None and away is not None:
                yield (away, home) if (across or turn) % 2 else (home, away)
        ring.insert(1, ring.pop())


def _in_rotation(hat: Sequence[int], size: int) -> Iterator[tuple[int, ...]]:
    """Everyone sits in each seat once."""
    for first in range(len(hat)):
        yield tuple(hat[(first + seat) % len(hat)] for seat in range(min(size, len(hat))))


def _teams(
    people: int, size: int, earlier: Sequence[Fixture], chance: Chance
) -> list[tuple[int, ...]]:
    """Of several draws from the hat, the one with the fewest old partners."""
    met = Counter((a, b) for tie in earlier for side in tie.sides for a in side for b in side)
    hats = [chance.shuffled(range(people)) for _ in range(40)]
    draws = [[hat[seat::size] for seat in range(min(size, people))] for hat in hats]
    return min(draws, key=lambda draw: sum(met[a, b] for side in draw for a in side for b in side))
