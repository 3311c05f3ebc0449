"""Computers playing each other, many times over. Results do not depend on the number of jobs."""

import gc
import multiprocessing
import os
import signal
import statistics
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine.assets import Blobs
from compendium.engine.chance import derive_seed
from compendium.engine.clock import SECONDS_A_MOVE
from compendium.engine.game import Description, Game
from compendium.engine.house_rules import HouseRules, Values
from compendium.engine.match import Match
from compendium.engine.notices import RuleActed
from compendium.engine.rules import Stats
from compendium.engine.seats import Seat, computer_seat
from compendium.engine.written.file import as_text
from compendium.engine.written.house_rule import KEY
from compendium.engine.written.rule import Rule

if TYPE_CHECKING:
    from multiprocessing.pool import IMapIterator
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
MOST_JOBS = 60
"""Windows cannot wait on more."""
GAMES_FOR_A_PACE = 12
Starter = Callable[[Game, Sequence[Seat], HouseRules, int], Match]


class Outcome(Struct, frozen=True):
    """One game. Players are numbered as in the trial's `levels`, wherever they sat."""

    finished: bool
    winner: int | None
    starter: int | None
    moves: int
    stats: Stats
    seconds: float = 0.0
    """The time played."""


class Report(Struct, frozen=True):
    games: int
    unfinished: int
    wins: list[int]
    draws: int
    moves: float
    seconds: float
    stats: Stats


def computer_company(levels: Iterable[str]) -> list[Seat]:
    seats: list[Seat] = []
    for level in levels:
        seats.append(computer_seat(level, seats))
    return seats


def _with_stand_ins(company: list[Seat], rules: Sequence[Rule]) -> list[Seat]:
    """Computers take the names of the people whom written rules name, as far as they go round."""
    named = {name.casefold(): name for rule in rules for name in rule.people()}
    absent = [name for key, name in named.items() if all(key != s.name.casefold() for s in company)]
    return [
        replace(seat, name=absent.pop(0)) if absent and seat.name.casefold() not in named else seat
        for seat in company
    ]


def _rotated(rule: Rule, moved_to: Mapping[int, int]) -> Rule:
    """A test on a seat moves with its player."""
    seats = {player + 1: seat + 1 for player, seat in moved_to.items()}
    conditions = (
        replace(one, value=seats.get(int(str(one.value)), one.value)) if one.test == "seat" else one
        for one in rule.conditions
    )
    return replace(rule, conditions=tuple(conditions))


def usual_company(game: Game, houses: Sequence[HouseRules], wanted: int = 4) -> list[str]:
    """Computers of the middle level, as near `wanted` in number as all these rules allow."""
    counts = range(game.description.min_players, game.description.max_players + 1)
    count = min(
        counts, key=lambda n: (not all(house.allows(n) for house in houses), abs(n - wanted))
    )
    return [game.middle_level] * count


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Play makes many objects and hardly any cycles, so looking for them can wait for the end."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Trial(Struct, frozen=True):
    """What to play. It is sent to other processes, so `start` must pickle."""

    description: Description
    levels: tuple[str, ...]
    house: Values
    seed: int
    start: Starter | None = None
    blobs: Blobs = {}

    @classmethod
    def of(
        cls,
        game: Game,
        levels: Sequence[str],
        house: HouseRules,
        seed: int,
        start: Starter | None = None,
    ) -> Self:
        game.check_setup(computer_company(levels), house)
        # Every game reads the rules afresh, and a default need not be read.
        usual = game.house_rules().values
        given = {key: value for key, value in house.values.items() if value != usual.get(key)}
        return cls(game.description, tuple(levels), given, seed, start, house.detached().blobs)

    @_collector_paused()
    def play(self, number: int, pace: float = SECONDS_A_MOVE) -> Outcome:
        game, count = self.description.load(), len(self.levels)
        shift = number % count if game.first_seat_starts else 0
        players = [(seat + shift) % count for seat in range(count)]
        moved_to = {player: seat for seat, player in enumerate(players)}
        company = computer_company(self.levels)
        house = game.house_rules(self.house, self.blobs)
        house = house.reseated(moved_to) if shift else house
        written = book.rules if self.house.get(KEY) and (book := house.book_for(())) else ()
        if written:
            company = _with_stand_ins(company, written)
            house = house.updated({KEY: as_text([_rotated(rule, moved_to) for rule in written])})
        seats = [company[player] for player in players]
        match = (self.start or Match.unsaved)(game, seats, house, derive_seed(self.seed, number))
        events = [*match.entry.events, *match.play_out(pace)]
        result, moves, stats = match.result, match.position.moves, match.rules.stats(events)
        if written:
            acted = Counter(event.rule for event in events if isinstance(event, RuleActed))
            stats = {**stats, KEY: [acted[rule.id] for rule in written]}
        if result is None:
            return Outcome(False, None, None, moves, stats, match.position.played)
        winner = None if result.sole_winner is None else players[result.sole_winner]
        return Outcome(True, winner, players[result.starter], moves, stats, match.position.played)

    def outcomes(self, games: int, jobs: int | None = None) -> Iterator[Outcome]:
        return in_parallel(self.play, games, jobs)


@cache
def family_pace(description: Description) -> float:
    """The seconds a move at which the usual game would last the minutes on its box."""
    game = description.load()
    trial = Trial.of(game, usual_company(game, [game.preset()]), game.preset(), seed=0)
    moves = statistics.geometric_mean(max(1, trial.play(n).moves) for n in range(GAMES_FOR_A_PACE))
    return 60 * max(1, description.minutes) / moves


def usual_jobs() -> int:
    return min(os.cpu_count() or 1, MOST_JOBS)


def in_parallel(
    play: Callable[[int], T], games: int, jobs: int | None = None, *, apart: bool = False
) -> Generator[T, None, None]:
    """Each game's outcome, in order, as it comes. Closing the generator stops the work at once.

    The default is a job for each core. One job runs in this process, unless it is wanted `apart`.
    """
    jobs = min(jobs or usual_jobs(), games, MOST_JOBS)
    if jobs == 1 and not apart:
        yield from map(play, range(games))
        return
    others = set(multiprocessing.active_children())
    with multiprocessing.get_context("spawn").Pool(jobs, _take_job, (play,)) as pool:
        workers = set(multiprocessing.active_children()) - others
        outcomes = pool.imap(_play_job, range(games))
        for _ in range(games):
            yield _next_outcome(outcomes, workers)


def _next_outcome(outcomes: "IMapIterator[T]", workers: Iterable["BaseProcess"]) -> T:
    """A pool would wait for ever on the game of a worker that has died."""
    while True:
        try:
            return outcomes.next(timeout=0.5)
        except multiprocessing.TimeoutError:
            if not all(worker.is_alive() for worker in workers):
                raise RuntimeError("A process that was playing games has died") from None


_job: Callable[[int], Any]


def _take_job(play: Callable[[int], Any]) -> None:
    """Each process is sent its job once, since a job may carry a whole word list."""
    global _job
    _job = play
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_job(number: int) -> Any:
    return _job(number)


def mean_stats(games: Sequence[Stats]) -> Stats:
    """Each figure's mean over the games that have it. A list is averaged item by item."""
    means: Stats = {}
    for key in dict.fromkeys(key for stats in games for key in stats):
        figures = [stats[key] for stats in games if key in stats]
        if lists := [figure for figure in figures if isinstance(figure, list)]:
            means[key] = [sum(column) / len(lists) for column in zip(*lists, strict=True)]
        else:
            means[key] = sum(f for f in figures if not isinstance(f, list)) / len(figures)
    return means


def report(outcomes: Iterable[Outcome], players: int) -> Report:
    began = time.perf_counter()
    games = list(outcomes)
    return Report(
        games=len(games),
        unfinished=sum(not game.finished for game in games),
        wins=[sum(game.winner == player for game in games) for player in range(players)],
        draws=sum(game.finished and game.winner is None for game in games),
        moves=sum(game.moves for game in games) / len(games),
        seconds=round(time.perf_counter() - began, 3),
        stats=mean_stats([game.stats for game in games]),
    )
