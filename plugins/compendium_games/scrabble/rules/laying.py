"""Laying a word, and what the table can say about it."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from compendium.engine import IllegalMove, listed
from compendium_games.scrabble.rules.ending import finish
from compendium_games.scrabble.rules.events import (
    Adjusted,
    Challenged,
    Laid,
    Ruled,
    Stood,
    Withdrawn,
)
from compendium_games.scrabble.rules.grid import EMPTY, with_tiles
from compendium_games.scrabble.rules.referee import Referee
from compendium_games.scrabble.rules.scoring import Play
from compendium_games.scrabble.rules.state import Query
from compendium_games.scrabble.rules.tiles import as_held, holds
from compendium_games.scrabble.rules.turns import end_turn

CHALLENGE_POINTS = 5


def not_listed(words: Sequence[str]) -> str:
    return f"{listed(words)} {'is' if len(words) == 1 else 'are'} not in the word list."


def _held(play: Play) -> str:
    return as_held("".join(letter for _, letter in play.tiles))


def lay(referee: Referee, play: Play, unknown: Sequence[str]) -> None:
    table, checking = referee.table, referee.house.words
    seat = table.mover
    if not holds(referee.racks[seat], _held(play)):
        raise IllegalMove("Those tiles are not on your rack.")
    if unknown and checking == "checked":
        raise IllegalMove(f"{not_listed(unknown)} It is still your turn.")
    query = None
    if checking == "challenge":
        query = Query("challenging", tuple(table.after(seat)), play)
    elif unknown and checking == "ask_the_table":
        query = Query("allowing", (referee.spokesman(),), play)
    referee.take(seat, _held(play))
    referee.change(board=with_tiles(table.board, play.tiles), query=query)
    referee.tell(Laid(seat, play, scored=query is None))
    if query is None:
        _draw_and_go_on(referee, play)


def _draw_and_go_on(referee: Referee, play: Play) -> None:
    seat, target = referee.table.mover, referee.house.target_score
    referee.change(last=play)
    referee.refill(seat)
    if not referee.racks[seat]:
        finish(referee, "out", seat)
    elif target and referee.table.scores[seat] >= target:
        finish(referee, "target", seat)
    else:
        end_turn(referee, scored=play.points > 0)


def stand(referee: Referee, play: Play, bonus: int = 0) -> None:
    referee.tell(Stood(referee.table.mover, play))
    if bonus:
        referee.tell(Adjusted(referee.table.mover, "challenge", bonus))
    _draw_and_go_on(referee, play)


def withdraw(referee: Referee, play: Play, *, loses_turn: bool) -> None:
    table = referee.table
    bare = with_tiles(table.board, ((square, EMPTY) for square in play.squares))
    referee.change(board=bare, query=None, turn_began=referee.context.played)
    referee.give(table.mover, _held(play))
    referee.tell(Withdrawn(table.mover, play, loses_turn))
    if loses_turn:
        end_turn(referee)


def rule_on(
    referee: Referee,
    play: Play,
    unknown: tuple[str, ...],
    ruling: Literal["once", "for_good", "no"],
) -> None:
    referee.tell(Ruled(referee.table.awaited, unknown or (play.word,), ruling))
    if ruling == "no":
        withdraw(referee, play, loses_turn=False)
        return
    if ruling == "for_good":
        referee.change(allowed=(*referee.table.allowed, *unknown))
    stand(referee, play)


def accept(referee: Referee, query: Query, seat: int) -> None:
    """A seat has no objection. The word stands once nobody has."""
    assert query.play
    if waiting := tuple(other for other in query.waiting if other != seat):
        referee.change(query=replace(query, waiting=waiting))
    else:
        stand(referee, query.play)


def challenge(referee: Referee, play: Play, unknown: tuple[str, ...]) -> None:
    challenger, cost = referee.table.awaited, referee.house.failed_challenge
    referee.tell(Challenged(challenger, play.word, unknown))
    if unknown:
        withdraw(referee, play, loses_turn=True)
        return
    if cost == "lose_turn":
        referee.change(missing_a_turn=(*referee.table.missing_a_turn, challenger))
    stand(referee, play, CHALLENGE_POINTS if cost == "five_points" else 0)
