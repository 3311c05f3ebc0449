"""Words put on the board or taken off it, and racks changed, by a ruling or a written rule.

No objection depends on where the unseen tiles are, since that would give a rack away.
"""

import re

from compendium.engine import CompendiumError
from compendium_games.scrabble.rules.events import Mended, Redrew
from compendium_games.scrabble.rules.grid import (
    ACROSS,
    DOWN,
    EMPTY,
    SQUARE_NAME,
    SQUARES,
    Tiles,
    crossways,
    line_through,
    read,
    run_through,
    square_at,
    square_name,
    with_tiles,
)
from compendium_games.scrabble.rules.play import Play
from compendium_games.scrabble.rules.tiles import (
    MOST_TILES,
    as_held,
    off_the_board,
    shortage,
    without,
)


def _check_supply(board: str, tiles: str) -> None:
    if why := shortage(tiles, off_the_board(board)):
        raise CompendiumError(why)


def tiles_to_put(board: str, word: str, square: str, step: int) -> Tiles:
    """From a word as it was typed, with any blank in brackets."""
    if not re.fullmatch(r"([A-Z]|\([A-Z]\)){2,}", word.upper()):
        raise CompendiumError("Type two letters or more, with any blank in brackets: Q(U)IZ.")
    if not re.fullmatch(SQUARE_NAME, square):
        raise CompendiumError(f"“{square}” is not a square. Give a letter and a number, as in H8.")
    letters = re.sub(r"\((.)\)", lambda blank: blank[1].lower(), word.upper())
    start = square_at(square)
    squares = range(start, line_through(start, step).stop, step)
    if len(letters) > len(squares):
        raise CompendiumError(f"{letters.upper()} would run off the board.")
    spelt = list(zip(squares, letters, strict=False))
    for place, letter in spelt:
        if board[place].upper() not in (EMPTY, letter.upper()):
            raise CompendiumError(f"There is another letter on {square_name(place)}.")
    tiles = tuple((place, letter) for place, letter in spelt if board[place] == EMPTY)
    if not tiles:
        raise CompendiumError(f"{letters.upper()} is there already.")
    _check_supply(board, as_held("".join(letter for _, letter in tiles)))
    return tiles


def squares_to_clear(board: str, typed: str) -> list[int]:
    """From 'CAT', 'CAT H8' or 'H8'. A word's tiles that also belong to a cross word stay."""
    word, _, place = typed.upper().partition(" ")
    if re.fullmatch(SQUARE_NAME, typed) and board[square_at(typed)] != EMPTY:
        return [square_at(typed)]
    runs = {
        run
        for square in SQUARES
        for step in (ACROSS, DOWN)
        if board[square] != EMPTY
        and place in ("", square_name(square))
        and read(board, run := run_through(board, square, step)).upper() == word
    }
    if not runs:
        raise CompendiumError(f"“{typed}” is not on the board.")
    if len(runs) > 1:
        start = square_name(min(run.start for run in runs))
        raise CompendiumError(f"{word} is there more than once. Add a square: “{word} {start}”.")
    [run] = runs
    own = [q for q in run if len(run_through(board, q, crossways(run.step))) == 1]
    if not own:
        raise CompendiumError(f"Each tile of {word} is in another word. Name one square instead.")
    return own


def tiles_to_hold(board: str, typed: str) -> str:
    tiles = re.sub("[ ,]", "", typed.upper())
    if not re.fullmatch(f"[A-Z?]{{1,{MOST_TILES}}}", tiles):
        raise CompendiumError(f"Type up to {MOST_TILES} letters, with ? for a blank.")
    _check_supply(board, tiles)
    return tiles


def _gather(play: Play, tiles: str) -> list[int]:
    """Take tiles from the bag, or failing that from racks. Gives a seat for each one so taken."""
    robbed = []
    for tile in play.kept(tiles):
        if tile in play.state.bag:
            play.change(bag=without(play.state.bag, tile))
        else:
            robbed.append(next(seat for seat, rack in enumerate(play.racks) if tile in rack))
            play.take(robbed[-1], tile)
    return robbed


def _make_up(play: Play, robbed: list[int]) -> None:
    for seat in robbed:
        play.draw_for(seat, 1)


def put_on(play: Play, tiles: Tiles) -> None:
    _make_up(play, _gather(play, as_held("".join(letter for _, letter in tiles))))
    play.change_public(board=with_tiles(play.public.board, tiles), last=None)
    play.tell(Mended(tiles))


def take_off(play: Play, squares: list[int]) -> None:
    board, bare = play.public.board, tuple((square, EMPTY) for square in squares)
    play.put_back(as_held("".join(board[square] for square in squares)))
    play.change_public(board=with_tiles(board, bare), last=None)
    play.tell(Mended(bare))
    for seat in play.public.playing:
        if not play.racks[seat]:
            play.refill(seat)


def set_rack(play: Play, seat: int, tiles: str) -> None:
    play.put_back(play.racks[seat])
    play.take(seat, play.racks[seat])
    robbed = _gather(play, tiles)
    play.give(seat, tiles)
    _make_up(play, robbed)
    play.tell(Redrew(seat))
