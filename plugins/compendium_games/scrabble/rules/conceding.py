"""Giving up, at any moment. The tiles go back in the bag, and the rest play on."""

from msgspec.structs import replace

from compendium_games.scrabble.rules.disputes import accept
from compendium_games.scrabble.rules.ending import finish
from compendium_games.scrabble.rules.events import Conceded
from compendium_games.scrabble.rules.laying import withdraw
from compendium_games.scrabble.rules.play import Play
from compendium_games.scrabble.rules.turns import hand_on


def concede(play: Play, seat: int) -> None:
    table, query = play.table, play.table.query
    last_but_one = len(table.playing) == 2
    if table.pending and (seat == table.mover or last_but_one):
        withdraw(play, table.pending, loses_turn=False)
    play.put_back(play.racks[seat])
    play.racks[seat] = ""
    play.change(gone=(*table.gone, seat), passes=0, scoreless=0)
    play.tell(Conceded(seat))
    if last_but_one:
        finish(play, "conceded", play.table.playing[0])
    elif seat == table.mover or (query and query.about == "ending"):
        hand_on(play)
    elif query and query.about == "challenging":
        accept(play, seat)
    elif query:
        play.change(query=replace(query, waiting=(play.spokesman(),)))
