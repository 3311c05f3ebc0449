"""Passing, exchanging, and handing the turn on."""

from typing import Literal

from compendium.engine import IllegalMove
from compendium_games.scrabble.rules.ending import finish
from compendium_games.scrabble.rules.events import Exchanged, Passed, PlayedOn, SwappedBlank
from compendium_games.scrabble.rules.grid import with_tiles
from compendium_games.scrabble.rules.referee import Referee
from compendium_games.scrabble.rules.state import Query
from compendium_games.scrabble.rules.tiles import BLANK, holds

ROUNDS_OF_PASSES, ROUNDS_WITHOUT_A_SCORE = 2, 3


def end_turn(referee: Referee, *, scored: bool = False, passed: bool = False) -> None:
    table = referee.table
    passes, scoreless = table.passes + 1 if passed else 0, 0 if scored else table.scoreless + 1
    referee.change(query=None, passes=passes, scoreless=scoreless)
    if scoreless >= ROUNDS_WITHOUT_A_SCORE * len(table.playing):
        finish(referee, "scoreless", table.mover)
    elif passes == ROUNDS_OF_PASSES * len(table.playing):
        referee.change(query=Query("ending", (referee.spokesman(),)))
    else:
        hand_on(referee)


def hand_on(referee: Referee) -> None:
    table = referee.table
    mover = table.after(table.mover)[0]
    referee.change(mover=mover, query=None, turn_began=referee.context.played)
    if mover in table.missing_a_turn:
        referee.change(missing_a_turn=tuple(s for s in table.missing_a_turn if s != mover))
        pass_turn(referee, "challenge")


def pass_turn(referee: Referee, why: Literal["choice", "time", "challenge"]) -> None:
    referee.tell(Passed(referee.table.mover, why))
    end_turn(referee, passed=why == "choice")


def play_on(referee: Referee, seat: int) -> None:
    referee.tell(PlayedOn(seat))
    hand_on(referee)


def exchange(referee: Referee, tiles: str) -> None:
    seat = referee.table.mover
    if not holds(referee.racks[seat], tiles):
        raise IllegalMove("Those tiles are not on your rack.")
    referee.take(seat, tiles)
    # The new tiles are drawn first, so that the same ones cannot come back.
    referee.give(seat, "".join(referee.draw() for _ in tiles))
    referee.put_back(tiles)
    referee.tell(Exchanged(seat, len(tiles)))
    end_turn(referee)


def swap_blank(referee: Referee, square: int) -> None:
    seat, board = referee.table.mover, referee.table.board
    letter = board[square].upper()
    referee.take(seat, letter)
    referee.give(seat, BLANK)
    referee.change(board=with_tiles(board, [(square, letter)]))
    referee.tell(SwappedBlank(seat, square, letter))
