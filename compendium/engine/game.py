"""A plugin: a light `Description` for the shelf, and the `Game` that it leads to."""

import logging
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from compendium.engine.chance import Chance
from compendium.engine.errors import CompendiumError
from compendium.engine.formats import FileFormat
from compendium.engine.helping import HelpingHand
from compendium.engine.house_rules import HouseRules, Preset, Question, Values
from compendium.engine.lesson import Lesson
from compendium.engine.rules import Event, Move, Offer, Rules, View
from compendium.engine.seats import Seat, check_company


class Advice(Struct, frozen=True):
    move: Move
    reason: str


class Appraisal(Struct, frozen=True):
    """A move beside the best that there was, for the look back over a game."""

    words: str
    played: str
    """The move in a few words: 'JOG for 22'."""
    points: int
    missed: int = 0
    """How many more the best would have scored."""
    better: tuple[Offer, ...] = ()
    """The best first. Its board shows each as the last step of a hint."""


Computer = Callable[[Any, Chance, float], Advice]
"""Chooses from its seat's view, its own random source, and a share of its usual work (1 is all)."""


def at_random(view: View, chance: Chance, effort: float) -> Advice:
    """The level `random`, for a game whose moves are all on offer."""
    assert view.seat is not None
    return Advice(chance.pick(view.offers(view.seat)).move, "It is as good a guess as any.")


Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns a saved entry, as JSON, from one format version into the next."""


class Description(Struct, frozen=True, kw_only=True):
    """What a `compendium.games` entry point gives. Loading it must load nothing else."""

    id: str
    title: str
    min_players: int
    max_players: int
    minutes: int
    lid: Path
    """An SVG picture."""
    colour: str = "#6B4226"
    """Of the box's edge."""
    format_version: int = 1
    game: str
    """Where the `Game` is, as 'module:name'."""
    shelf_order: int = 100
    company: str = ""
    """Who can play, where the bare numbers would mislead: '2 or more players'."""

    licences: tuple[Path, ...] = ()
    """Of anything that the game bundles, for the About box."""

    @property
    def players(self) -> str:
        counts = dict.fromkeys([str(self.min_players), str(self.max_players)])
        return self.company or f"{'–'.join(counts)} players"

    def load(self) -> "Game":
        try:
            game: Game = pkgutil.resolve_name(self.game)
        except Exception as error:
            logging.getLogger(__name__).exception("The game %s did not load", self.id)
            raise CompendiumError(
                f"{self.title} will not load. The log file has the details."
            ) from error
        return game

    def check_count(self, seats: int) -> None:
        low, high = self.min_players, self.max_players
        if not low <= seats <= high:
            counts = str(low) if low == high else f"{low} to {high}"
            raise CompendiumError(f"{self.title} is for {counts} players, not {seats}.")


class Game(Struct, frozen=True, kw_only=True):
    description: Description
    rules: type[Rules[Any, Any, Any]]
    state: type
    moves: Sequence[type[Move]]
    events: Sequence[type[Event]] = ()
    house_rules: type[HouseRules] = HouseRules
    presets: Mapping[str, Preset] = field(
        default_factory=lambda: {"usual": Preset("The usual game")}
    )
    """The first is the default."""
    levels: Mapping[str, Computer] = field(default_factory=lambda: {"random": at_random})
    """The weakest first, beginning with `random`."""
    rulebook: Path
    """A Markdown file. A paragraph that is only an SVG image is a figure, at its own size."""
    board: str = "compendium.kit.plain_board:PlainBoard"
    """Where the `Board` class is, as 'module:name', so that only the window loads Qt."""
    question: Question | None = None
    helping_hands: Sequence[HelpingHand] = ()
    """Two or three, the gentlest first. Set-up offers them beside each person."""
    who_starts: str = ""
    """A sentence for the set-up screen."""
    first_seat_starts: bool = False
    """Simulations then rotate the seats, so that everyone starts equally often."""
    loser_starts: bool = False
    """A rematch is seated so that whoever came last is first."""
    adviser: Computer | None = None
    """Gives the hints, where the best level should not."""
    private_hints: bool = False
    """A hint draws on secrets even in a turn that is not private, so needs the curtain lifted."""
    review: Callable[[Any, Move], str] | None = None
    """From a mover's view and their move, a sentence on it for the look back over a game."""
    appraise: Callable[[Any, Move], Appraisal | None] | None = None
    """The same with figures, so that better moves can be shown, and the best and worst listed."""
    decider: Values = {}
    """The house rules that see to it that a cup tie has a winner. Without any, it is replayed."""
    formats: Mapping[str, FileFormat] = {}
    """By suffix, such as '.gcg'."""
    lesson: Lesson | None = None
    printouts: str = ""
    """Where a function is, as 'module:name', that gives `Printout`s from house rules and seats."""
    upgrades: Mapping[int, Upgrade] = {}
    """By the format version that each upgrades from."""

    @property
    def middle_level(self) -> str:
        sound = [level for level in self.levels if level != "random"] or ["random"]
        return "medium" if "medium" in sound else sound[(len(sound) - 1) // 2]

    @property
    def best_level(self) -> str:
        return list(self.levels)[-1]

    def preset(self, name: str | None = None) -> HouseRules:
        name = next(iter(self.presets)) if name is None else name
        if name not in self.presets:
            choices = ", ".join(self.presets)
            raise CompendiumError(f"There is no preset {name!r}. Choose from: {choices}.")
        return self.house_rules(self.presets[name].values)

    def check_level(self, level: str) -> None:
        if level not in self.levels:
            choices = ", ".join(self.levels)
            raise CompendiumError(f"There is no computer level {level!r}. Choose from: {choices}.")

    def check_setup(self, seats: Sequence[Seat], house: HouseRules) -> None:
        """Refuse a company or house rules with which the game cannot be played."""
        self.description.check_count(len(seats))
        check_company(seats)
        for seat in seats:
            if seat.level is not None:
                self.check_level(seat.level)
                if why := house.people_only():
                    raise CompendiumError(f"{why} So the computer cannot play.")
        house.check(len(seats))
