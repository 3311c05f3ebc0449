"""Passing the turn on."""

from compendium_games.cluedo.rules import ending, events
from compendium_games.cluedo.rules.play import Play


def begin(play: Play, seat: int) -> None:
    table = play.table
    spent = table.counters and not table.lying
    spent = spent and not any(table.counters[detective] for detective in table.detectives)
    if spent and table.stage != "last_word":
        play.tell(events.RanOut())
    stage = "last_word" if spent else "starting"
    play.change(mover=seat, stage=stage, turns=table.turns + 1, dice=())
    play.change(has_asked=False, has_found=False)
    play.tell(events.TurnBegan(seat))


def end(play: Play) -> None:
    if ending.close_if_deserted(play):
        return
    table = play.table
    play.change(summoned=tuple(seat for seat in table.summoned if seat != table.mover))
    order = (*table.left_of(table.mover), table.mover)
    begin(play, next(seat for seat in order if seat in table.detectives))
