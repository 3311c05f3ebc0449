"""Drawing to start, and filling the racks."""

from compendium_games.scrabble.house_rules import House
from compendium_games.scrabble.rules.events import Adjusted, DrewToStart
from compendium_games.scrabble.rules.referee import Referee


def begin(referee: Referee) -> None:
    drawing = tuple(referee.table.playing)
    while len(drawing) > 1:
        drawn = {seat: referee.draw() for seat in drawing}
        # A blank sorts before A.
        drawing = tuple(seat for seat, tile in drawn.items() if tile == min(drawn.values()))
        referee.tell(DrewToStart(tuple(drawn.items()), drawing))
        referee.put_back("".join(drawn.values()))
    referee.change(starter=drawing[0], mover=drawing[0])
    for seat in referee.table.playing:
        referee.refill(seat)
        if points := referee.house.for_seat(House.head_start, seat):
            referee.tell(Adjusted(seat, "head_start", points))
