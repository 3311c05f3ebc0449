"""Passing the turn on, and closing the case."""

from compendium_games.cluedo.rules import events
from compendium_games.cluedo.rules.play import Play
from compendium_games.cluedo.rules.state import Ending


def begin(play: Play, seat: int) -> None:
    table = play.table
    spent = table.counters and not table.lying
    spent = spent and not any(table.counters[detective] for detective in table.detectives)
    if spent and table.stage != "last_word":
        play.tell(events.RanOut())
    stage = "last_word" if spent else "starting"
    play.change(mover=seat, stage=stage, turns=table.turns + 1, dice=(), has_asked=False)
    play.tell(events.TurnBegan(seat))


def end(play: Play) -> None:
    if close_if_deserted(play):
        return
    table = play.table
    play.change(summoned=tuple(seat for seat in table.summoned if seat != table.mover))
    order = (*table.left_of(table.mover), table.mover)
    begin(play, next(seat for seat in order if seat in table.detectives))


def close_if_deserted(play: Play) -> bool:
    """Close the case if too few are left to go on with it, and say whether it is closed."""
    table = play.table
    detectives = table.detectives
    walkover = len(table.conceded) == len(table.held) - 1
    if not detectives:
        close(play, Ending("unsolved"))
    elif len(detectives) == 1 and (walkover or play.house.last_detective_wins):
        close(play, Ending("last_detective", detectives[0]))
    return play.table.ending is not None


def close(play: Play, ending: Ending) -> None:
    play.change(ending=ending)
    play.tell(events.Closed(ending, play.state.file))
