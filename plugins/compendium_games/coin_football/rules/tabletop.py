"""The table and its coins, in millimetres from the centre spot.

The first seat always attacks towards greater x; changing ends only turns the picture round.
A side's player has its seat's number, and the ball comes after them.
"""

from math import sqrt

from msgspec import Struct

from compendium_games.coin_football.house_rules import House

Point = tuple[float, float]
Lie = tuple[Point, Point, Point]
"""Where the two players and the ball are."""

BALL = 2
FORWARD = (1, -1)
INCH = 25.4
POST_RADIUS = 8.0
GRAVITY = 9810.0
FRICTION = {"formica": 0.25, "polished_oak": 0.17, "chipboard": 0.33}
_DIAMETERS = {"old_money": (30.8, 25.5), "new_money": (28.5, 23.6), "big": (48.0, 38.0)}
_GRAMS = {"old_money": (9.4, 5.7), "new_money": (11.3, 5.7), "big": (23.0, 13.0)}
_LEAST_BIG_GOAL = 6
"""Inches. In a narrower goal, a big keeper leaves a big ball no way past."""

_ROOM = 0.5
"""Left between a coin that is put down and its neighbour."""
_SLACK = 1e-5
_COMPASS = [
    (x * across, y * down)
    for x, y in ((1, 0), (0.8, 0.6), (0.6, 0.8), (0, 1))
    for across in (1, -1)
    for down in (1, -1)
]


def distance(a: Point, b: Point) -> float:
    across, down = b[0] - a[0], b[1] - a[1]
    return sqrt(across * across + down * down)


def heading(start: Point, end: Point) -> Point:
    """The direction from one point to another, one unit long."""
    length = distance(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1.0, 0.0)


def beyond(start: Point, way: Point, length: float) -> Point:
    return start[0] + way[0] * length, start[1] + way[1] * length


def moved(lie: Lie, coin: int, to: Point) -> Lie:
    return (to if coin == 0 else lie[0], to if coin == 1 else lie[1], to if coin == 2 else lie[2])


class Tabletop(Struct, frozen=True):
    end: float
    """The x of the goal line that the first seat attacks."""
    side: float
    post: float
    """The y of a post's centre."""
    zone: float
    """The x at which the danger zone begins."""
    radii: tuple[float, float, float]
    masses: tuple[float, float, float]
    slowing: float
    """In millimetres a second, each second."""
    is_traditional: bool = True
    """Of where a set piece's taker stands."""

    @classmethod
    def of(cls, house: House) -> "Tabletop":
        end = house.table_length * INCH / 2
        (player, ball), (heavy, light) = _DIAMETERS[house.coins], _GRAMS[house.coins]
        goal = max(house.goal_width, _LEAST_BIG_GOAL if house.coins == "big" else 0)
        return cls(
            end,
            house.table_width * INCH / 2,
            goal * INCH / 2 + POST_RADIUS,
            end / 2 if house.danger_zone == "quarter" else 0.0,
            (player / 2, player / 2, ball / 2),
            (heavy, heavy, light),
            FRICTION[house.surface] * GRAVITY,
            house.set_pieces == "traditional",
        )

    def goal_of(self, defender: int) -> Point:
        return -FORWARD[defender] * self.end, 0.0

    def posts_of(self, defender: int) -> tuple[Point, Point]:
        x = -FORWARD[defender] * (self.end + POST_RADIUS)
        return (x, -self.post), (x, self.post)

    def gap(self, lie: Lie, coin: int, other: int) -> float:
        """The clear table between two coins."""
        return distance(lie[coin], lie[other]) - self.radii[coin] - self.radii[other]

    def ball_is_in_range(self, lie: Lie, seat: int) -> bool:
        """Whether the whole ball is in the danger zone that this side attacks."""
        return lie[BALL][0] * FORWARD[seat] - self.radii[BALL] >= self.zone

    def player_is_up(self, lie: Lie, seat: int) -> bool:
        """Whether the player is wholly in the half that it attacks."""
        return lie[seat][0] * FORWARD[seat] >= self.radii[seat]

    def wholly_on(self, coin: int, point: Point) -> Point:
        """The nearest point at which none of the coin overhangs."""
        end, side = self.end - self.radii[coin], self.side - self.radii[coin]
        return max(-end, min(end, point[0])), max(-side, min(side, point[1]))

    def is_clear(self, lie: Lie, coin: int, room: float = _ROOM) -> bool:
        return all(self.gap(lie, coin, other) >= room for other in range(3) if other != coin)

    def put_down(self, lie: Lie, coin: int, point: Point) -> Lie:
        """Put a coin as near a point as it can go, wholly on the table and clear of the others."""
        point, reach = self.wholly_on(coin, point), 0.0
        while True:
            for way in _COMPASS:
                tried = moved(lie, coin, self.wholly_on(coin, beyond(point, way, reach)))
                if self.is_clear(tried, coin):
                    return tried
            reach += 2

    def make_way(self, lie: Lie, *coins: int) -> Lie:
        """Move any of these coins that another has been put down on."""
        for coin in coins:
            if not self.is_clear(lie, coin, 0):
                lie = self.put_down(lie, coin, lie[coin])
        return lie

    def check(self, lie: Lie) -> None:
        """Raise `ValueError` if the coins could not lie like this."""
        posts = (*self.posts_of(0), *self.posts_of(1))
        for coin, at in enumerate(lie):
            if not (abs(at[0]) <= self.end + _SLACK and abs(at[1]) <= self.side + _SLACK):
                raise ValueError("a coin is off the table")
            on_post = any(distance(at, p) + _SLACK < self.radii[coin] + POST_RADIUS for p in posts)
            if on_post or not self.is_clear(lie, coin, -_SLACK):
                raise ValueError("a coin overlaps another, or a post")
