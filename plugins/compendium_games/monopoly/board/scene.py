"""What is on show while a move is acted out, which runs ahead of the last view."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.state import Gamble, Reckoning
from compendium_games.monopoly.rules.view import MonopolyView

COLUMNS = ("Cash", "Deeds", "Buildings", "Loans")
"""Of a `Reckoning`."""


class Hop(NamedTuple):
    """A token in the air. Here and below, `part` runs from 0 to 1."""

    seat: int
    to: int
    part: float


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: int
    part: float


class Headline(NamedTuple):
    """A piece of luck, good or bad, that takes the middle of the board for a moment."""

    title: str
    line: str
    part: float


class Count(NamedTuple):
    """The count-up at the end, and how many of its columns have been added in."""

    reckonings: tuple[Reckoning, ...]
    columns: float


@dataclass
class Scene:
    view: MonopolyView
    places: list[int]
    jailed: list[bool]
    cash: list[int]
    middle: int
    dice: tuple[int, ...]
    speed: int
    thrower: int | None = None
    dice_settled: float = 1
    card: int | None = None
    card_turned: float = 1
    hop: Hop | None = None
    payment: Payment | None = None
    headline: Headline | None = None
    lit: int | None = None
    """The square of the moment."""
    reading: int | None = None
    """The site that someone is pointing at."""
    minutes_left: int | None = None
    seconds_left: int | None = None
    opening: dict[int, int] | None = None
    """While they throw to see who starts, what each has thrown."""
    count: Count | None = None

    @property
    def has_jackpot(self) -> bool:
        return self.view.house.free_parking != "nothing" or self.middle > 0

    @classmethod
    def of(cls, view: MonopolyView) -> Self:
        public = view.public
        scene = cls(
            view,
            [player.at for player in public.players],
            [player.jailed for player in public.players],
            [player.cash for player in public.players],
            public.middle,
            public.dice,
            public.speed,
        )
        if public.agenda or not public.to_throw or public.doubles:
            scene.lit, scene.thrower = public.players[public.mover].at, public.mover
        if public.ending not in (None, "last_standing"):
            scene.count = Count(deeds.reckonings(public, view.house), len(COLUMNS))
        if isinstance(public.task, Gamble):
            scene.card = next(
                n for n, card in enumerate(view.board.cards) if card.effect == "pay_or_draw"
            )
        return scene

    def followed_by(self, view: MonopolyView) -> Self:
        """A card stays face up until its player moves on."""
        scene = self.of(view)
        scene.reading = self.reading
        if scene.card is None and (scene.lit, scene.thrower) == (self.lit, self.thrower):
            scene.card = self.card
        return scene
