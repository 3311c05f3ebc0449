"""Each level's strength and thinking time.

One computer plays a table of another level, and the seats move round from game to game. A shared
win is split, and par is an even share. Thinking is the processor time to choose one move, with
every core busy.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from benchmarks.figures import Row, Size, median_ms, ms, per_cent, percentile_99, timed
from benchmarks.playing import computers, goes_on
from compendium.engine.discovery import load_game
from compendium.engine.simulation import in_parallel

COLUMNS = ("Game", "Level", "Against", "Wins", "Par", "Aim", "Thinks: median, 99th, worst")


class Pairing(NamedTuple):
    game: str
    level: str
    rival: str
    rivals: int
    games: int
    aim: str = ""
    preset: str | None = None
    outright: bool = False
    """A draw counts for nothing."""


PAIRINGS = (
    Pairing("scrabble", "easy", "random", 1, 100),
    Pairing("scrabble", "medium", "easy", 1, 100),
    Pairing("scrabble", "hard", "medium", 1, 100),
    Pairing("scrabble", "expert", "hard", 1, 1000, "60%"),
    Pairing("cluedo", "easy", "random", 3, 200),
    Pairing("cluedo", "medium", "easy", 3, 500),
    Pairing("cluedo", "hard", "easy", 3, 500, "60%"),
    Pairing("cluedo", "hard", "medium", 3, 500),
    Pairing("monopoly", "easy", "random", 3, 200),
    Pairing("monopoly", "medium", "easy", 3, 1000),
    Pairing("monopoly", "hard", "easy", 3, 1000, "45%"),
    Pairing("monopoly", "hard", "medium", 3, 1000, "32%"),
)


def play(pairing: Pairing, number: int) -> tuple[float, list[float]]:
    """The measured level's share of the win, and the seconds that each of its moves took."""
    game, levels = load_game(pairing.game), [pairing.rival] * pairing.rivals
    seat = number % (pairing.rivals + 1)
    levels.insert(seat, pairing.level)
    match, thoughts = computers(game, levels, game.preset(pairing.preset), number), []
    while goes_on(match):
        if match.turn and match.turn.seat == seat:
            advice, seconds = timed(match.thinker(game.levels[pairing.level]))
            thoughts.append(seconds)
            match.play(seat, advice.move)
        else:
            match.play_computer()
    result = match.result
    if result is None or seat not in result.winners:
        return 0, thoughts
    if pairing.outright:
        return float(result.sole_winner == seat), thoughts
    return 1 / (len(result.winners) + len(result.other_winners)), thoughts


def measure(size: Size, pairings: Sequence[Pairing] = PAIRINGS) -> Iterator[Row]:
    for pairing in pairings:
        games = list(in_parallel(partial(play, pairing), size(pairing.games)))
        thoughts = [seconds for _, some in games for seconds in some]
        yield (
            pairing.game,
            f"`{pairing.level}`",
            f"{pairing.rivals} × `{pairing.rival}`",
            per_cent([won for won, _ in games]),
            f"{1 / (pairing.rivals + 1):.0%}",
            pairing.aim,
            f"{median_ms(thoughts)}, {ms(percentile_99(thoughts))}, {ms(max(thoughts))}",
        )
