"""Scrabble's speed and strength: `python -m benchmarks.scrabble [generator|levels|match] [GAMES]`.

Times are processor time.
"""

import math
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from statistics import fmean, median, stdev
from typing import TypeVar

from compendium.engine import Chance
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company
from compendium_games.scrabble.computer.placements import LINES, Finder
from compendium_games.scrabble.game import GAME
from compendium_games.scrabble.rules.grid import (
    CENTRE,
    EMPTY,
    LETTER_TIMES,
    WORD_TIMES,
    crossways,
    read,
    run_through,
)
from compendium_games.scrabble.rules.tiles import BINGO, BLANK, FULL_BAG, VALUE, worth
from compendium_games.scrabble.words.graph import BIT, GRADE_SHIFT
from compendium_games.scrabble.words.lexicon import Lexicon, Vocabulary, built_in, letters_between

T = TypeVar("T")
BONUS = 50
END = "$"


class Node(dict[str, "Node"]):
    """The baseline's graph is of dictionaries, which is the quickest kind for it to walk."""


def as_nodes(vocabulary: Vocabulary) -> Node:
    graph = vocabulary.graph

    @cache
    def node(place: int) -> Node:
        made = Node((letter, node(child)) for letter, child in graph.branches(place))
        if graph.cells[place] >> GRADE_SHIFT in vocabulary.grades:
            made[END] = Node()
        return made

    return node(graph.root)


class AppelJacobson:
    """The 1988 method as published: at each anchor, every left part, each extended to the right."""

    def __init__(self, root: Node, board: str, rack: str) -> None:
        self._root, self._board, self._rack = root, board, Counter(rack)
        self.scores: list[int] = []
        for self._line in LINES:
            self._search_line()

    def _follow(self, letters: str) -> Node:
        node = self._root
        for letter in letters.upper():
            node = node.get(letter, Node())
        return node

    def _search_line(self) -> None:
        board, line = self._board, self._line
        self._row = read(board, line)
        self._crossing: dict[int, tuple[set[str], int]] = {}
        for place, square in enumerate(line):
            cross = read(board, run_through(board, square, crossways(line.step)))
            if board[square] == EMPTY and len(cross) > 1:
                fit = {one for one in BIT if END in self._follow(cross.replace(EMPTY, one))}
                self._crossing[place] = fit, worth(cross.replace(EMPTY, ""))
        free = 0
        for place, square in enumerate(line):
            run = run_through(board, square, line.step)
            if board[square] != EMPTY:
                free = 0
            elif len(run) > 1 or place in self._crossing or square == CENTRE:
                self._anchor = place
                before = read(board, range(run.start, square, line.step))
                self._left_part(before, self._follow(before), 0 if before else free)
                free = 0
            else:
                free += 1

    def _left_part(self, word: str, node: Node, limit: int) -> None:
        self._extend_right(word, node, self._anchor)
        rack = self._rack
        for letter, child in node.items() if limit else ():
            for tile in (letter, BLANK):
                if rack[tile] and letter != END:
                    rack[tile] -= 1
                    self._left_part(
                        word + (letter if tile == letter else letter.lower()), child, limit - 1
                    )
                    rack[tile] += 1

    def _extend_right(self, word: str, node: Node, place: int) -> None:
        if place < len(self._row) and (there := self._row[place]) != EMPTY:
            if there.upper() in node:
                self._extend_right(word + there, node[there.upper()], place + 1)
            return
        if END in node and place > self._anchor:
            self._record(word, place - len(word))
        rack, crossing = self._rack, self._crossing.get(place)
        for letter, child in node.items() if place < len(self._row) else ():
            if letter != END and (crossing is None or letter in crossing[0]):
                for tile in (letter, BLANK):
                    if rack[tile]:
                        rack[tile] -= 1
                        spelt = letter if tile == letter else letter.lower()
                        self._extend_right(word + spelt, child, place + 1)
                        rack[tile] += 1

    def _record(self, word: str, start: int) -> None:
        main = crossed = laid = 0
        times = 1
        for place, letter in enumerate(word, start):
            value, square = VALUE[letter], self._line[place]
            if self._row[place] == EMPTY:
                laid, newest = laid + 1, place
                value *= LETTER_TIMES[square]
                times *= WORD_TIMES[square]
                if place in self._crossing:
                    crossed += (self._crossing[place][1] + value) * WORD_TIMES[square]
            main += value
        if laid > 1 or self._line.step == 1 or newest not in self._crossing:
            self.scores.append(main * times + crossed + BONUS * (laid >= BINGO))


def timed(work: Callable[..., T], *given: object) -> tuple[T, float]:
    began = time.process_time()
    return work(*given), time.process_time() - began


def new_match(levels: Sequence[str], seed: int) -> Match:
    return Match.unsaved(GAME, computer_company(levels), GAME.preset(), seed)


def boards(games: int) -> Iterator[str]:
    for seed in range(games):
        match = new_match(["hard", "hard"], seed)
        while match.turn:
            if match.position.moves % 2:
                yield match.position.state.table.board
            match.play_computer()


def generator(games: int = 4) -> None:
    """Every placement and its score, on boards from real games, with racks drawn at random."""
    vocabulary, chance = Lexicon(built_in()).polite(), Chance(1)
    root, positions = as_nodes(vocabulary), list(boards(games))
    print(f"{len(positions)} boards. Median and worst, in ms:")
    for blanks in range(3):
        ours, plain = [], []
        for board in positions:
            rack = BLANK * blanks + "".join(chance.shuffled(FULL_BAG[2:])[: BINGO - blanks])
            letters_between.cache_clear()
            found, seconds = timed(Finder(vocabulary, rack, BONUS).find, board)
            ours.append(1000 * seconds)
            baseline, seconds = timed(AppelJacobson, root, board, rack)
            plain.append(1000 * seconds)
            if sorted(one.score for one in found) != sorted(baseline.scores):
                raise SystemExit(f"The generators disagree on {rack} at {board}")
        print(
            f"  {blanks} blanks: ours {median(ours):.1f}, {max(ours):.0f};"
            f" Appel–Jacobson {median(plain):.1f}, {max(plain):.0f};"
            f" {sum(plain) / sum(ours):.1f} times as fast in all"
        )


def levels(games: int = 100) -> None:
    """Each level's mean score against itself."""
    for level in list(GAME.levels)[1:]:
        means = []
        for seed in range(games):
            match = new_match([level, level], seed)
            while match.turn:
                match.play_computer()
            means.append(fmean(match.view(None).scores()))
        error = stdev(means) / math.sqrt(games)
        print(f"{level}: {fmean(means):.0f} ± {error:.0f} in {games} games", flush=True)


def head_to_head(games: int = 1000) -> None:
    """`expert` against `hard`, and how long the expert takes."""
    places: Counter[tuple[int, ...]] = Counter()
    scores: list[tuple[int, ...]] = []
    times: dict[int, list[float]] = {0: [], 1: [], 2: []}
    for seed in range(games):
        match = new_match(["expert", "hard"], seed)
        while turn := match.turn:
            blanks = match.position.state.racks[0].count(BLANK)
            _, seconds = timed(match.play_computer)
            times[blanks] += [seconds] * (turn.seat == 0)
        assert match.result
        places[match.result.places] += 1
        scores.append(match.result.scores)
        print(f"{places[1, 2]} of {seed + 1}", end="\r", file=sys.stderr, flush=True)
    expert, hard = (fmean(column) for column in zip(*scores, strict=True))
    print(f"expert won {places[1, 2]}, lost {places[2, 1]} and drew {places[1, 1]} of {games}")
    print(f"mean scores: expert {expert:.0f}, hard {hard:.0f}")
    for name, taken in (
        ("all", [t for some in times.values() for t in some]),
        ("two blanks", times[2]),
    ):
        if taken:
            slow = sorted(taken)[len(taken) * 99 // 100]
            print(
                f"{name}: {len(taken):,} turns, median {median(taken):.3f} s,"
                f" 99th percentile {slow:.2f} s, worst {max(taken):.2f} s"
            )


def main() -> None:
    parts: dict[str, Callable[..., None]] = {
        "generator": generator,
        "levels": levels,
        "match": head_to_head,
    }
    for name in sys.argv[1:2] or parts:
        parts[name](*map(int, sys.argv[2:3]))


if __name__ == "__main__":
    main()
