"""Says why a move cannot be made, or else makes it."""

from compendium.engine import Concede, IllegalMove, Move, TimeUp, counted
from compendium_games.scrabble.rules import disputes, ending, moves, turns
from compendium_games.scrabble.rules.conceding import concede
from compendium_games.scrabble.rules.grid import Tiles
from compendium_games.scrabble.rules.laying import lay
from compendium_games.scrabble.rules.play import Play
from compendium_games.scrabble.rules.tiles import MOST_TILES, holds, in_order, shortage
from compendium_games.scrabble.rules.view import ScrabbleView
from compendium_games.scrabble.words.rudeness import rudeness


def why_not(view: ScrabbleView, seat: int, move: Move) -> str | None:
    public = view.public
    if seat in public.gone:
        return f"{view.seats[seat].name} has left the game."
    if isinstance(move, Concede):
        return None
    if seat != public.awaited:
        return f"The table is waiting for {view.seats[public.awaited].name}."
    if isinstance(move, TimeUp) and public.query is None:
        return None
    if isinstance(move, moves.Challenge) and (why := view.barred("challenge")):
        return why
    if not view.allows(seat, move):
        return "That cannot be done just now."
    match move:
        case moves.Declare(tiles) if len(tiles) > MOST_TILES:
            return f"A rack has room for only {MOST_TILES} tiles."
        case moves.Declare(tiles):
            return shortage(tiles, view.out_of_sight())
        case moves.Lay(tiles, vowels, asking):
            return _why_not_lay(view, tiles, asking=asking) or _why_not_draw(vowels)
        case moves.Exchange(tiles, vowels):
            why = view.why_not_exchange(len(tiles)) or _why_not_take(view, tiles)
            return why or _why_not_draw(vowels)
    return None


def _why_not_draw(vowels: int | None) -> str | None:
    return None if 0 <= (vowels or 0) <= MOST_TILES else f"You cannot draw {vowels} vowels."


def _why_not_take(view: ScrabbleView, tiles: str) -> str | None:
    if not view.house.own_tiles:
        return None if holds(view.rack, tiles) else "Those tiles are not on your rack."
    if len(tiles) > len(view.rack):
        return f"By the program’s count, you have only {counted(len(view.rack), 'tile')}."
    return shortage(tiles, view.out_of_sight())


def _why_not_lay(view: ScrabbleView, tiles: Tiles, *, asking: bool) -> str | None:
    try:
        laying = view.score(tiles)
    except IllegalMove as refusal:
        return str(refusal)
    if why := _why_not_take(view, laying.held) or view.why_not_lay(laying):
        return why
    if asking and view.may_ask(laying):
        return None
    if view.house.words == "checked" and (unknown := view.unknown(laying)):
        may_rule = view.house.rulings and not any(map(rudeness, unknown))
        what_now = "Try again, or allow it with “Put it right”." if may_rule else "Try again."
        return f"{view.lexicon.why_not(unknown)} {what_now}"
    return None


def make(play: Play, view: ScrabbleView, seat: int, move: Move) -> None:
    match move:
        case Concede():
            concede(play, seat)
        case _ if laying := view.public.pending:
            disputes.answer(play, laying, view.unknown(laying), move)
        case moves.Lay():
            lay(play, view, move)
        case moves.Exchange(tiles, vowels):
            turns.exchange(play, tiles, vowels)
        case moves.SwapSpare(letter):
            turns.swap_spare(play, letter)
        case moves.SwapBlank(square):
            turns.swap_blank(play, square)
        case moves.Pass():
            turns.pass_turn(play, "choice")
        case TimeUp():
            turns.pass_turn(play, "time")
        case moves.PlayOn():
            turns.play_on(play, seat)
        case moves.EndGame():
            ending.call_time(play, "passed" if view.public.query else "agreed", seat)
        case moves.Declare(tiles):
            play.change_public(declared=(*view.public.declared, (seat, in_order(tiles))))
    turns.carry_on(play)
