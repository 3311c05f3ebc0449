"""Giving up, at any moment. The tiles go back in the bag, and the rest play on."""

from msgspec.structs import replace

from compendium_games.scrabble.rules.ending import finish
from compendium_games.scrabble.rules.events import Conceded
from compendium_games.scrabble.rules.laying import accept, withdraw
from compendium_games.scrabble.rules.referee import Referee
from compendium_games.scrabble.rules.turns import hand_on


def concede(referee: Referee, seat: int) -> None:
    table, query = referee.table, referee.table.query
    last_but_one = len(table.playing) == 2
    if query and query.play and (seat == table.mover or last_but_one):
        withdraw(referee, query.play, loses_turn=False)
    referee.put_back(referee.racks[seat])
    referee.racks[seat] = ""
    referee.change(gone=(*table.gone, seat), passes=0, scoreless=0)
    referee.tell(Conceded(seat))
    if last_but_one:
        finish(referee, "conceded", referee.table.playing[0])
    elif seat == table.mover or (query and query.about == "ending"):
        hand_on(referee)
    elif query and query.about == "challenging":
        accept(referee, query, seat)
    elif query:
        referee.change(query=replace(query, waiting=(referee.spokesman(),)))
