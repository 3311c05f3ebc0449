from pathlib import Path

import compendium
from compendium.engine.match import Match
from compendium.engine.viewpoint import Viewpoint
from compendium.testing import company
from tests.toy import GAME, Creep, House, Moved, Told, Whisper


def texts(viewpoint):
    return [remark.text for remark in viewpoint.remarks()]


def test_two_are_open_on_one_match_and_each_yields_only_its_own():
    match = Match.unsaved(GAME, company("Mum", "Ellie"), House(), 1)
    room, ellie = Viewpoint(match), Viewpoint(match, 1)
    events, (mums, ellies) = match.play(0, Whisper()), match.position.state.bonuses
    assert [type(event) for event in room.follow(events)] == [Moved]
    assert [type(event) for event in ellie.follow(events)] == [Moved, Told]
    assert (room.history(), ellie.history()) == (list(events[:1]), list(events))
    assert (room.view().bonus, ellie.view().bonus) == (None, ellies)
    assert texts(ellie) == [*texts(room), f"You hear of a bonus of {mums}."]
    assert (room.remark(events[1]), room.news(events)) == (None, [])
    room.keep_notes("Not mine to keep")
    ellie.keep_notes("It was Mum")
    assert (room.notes(), Viewpoint(match, 0).notes(), ellie.notes()) == ("", "", "It was Mum")
    ellie.seat = None
    assert texts(ellie) == texts(room)


def test_one_can_look_back_while_another_follows_the_play():
    match = Match.unsaved(GAME, company("Mum", "Ellie"), House(), 1)
    live, back = Viewpoint(match), Viewpoint(match)
    for seat in (0, 1, 0):
        match.play(seat, Creep())
    assert back.go_to(1, moves=5) == [Moved(0, 1)]
    assert (back.view().points, back.history(), texts(back)) == (
        (1, 0),
        [Moved(0, 1)],
        ["Mum moves 1."],
    )
    assert live.view().points == (2, 1)


def test_looking_back_gives_a_private_event_only_to_its_person():
    match = Match.unsaved(GAME, company("Mum", "Ellie"), House(), 1)
    match.play(0, Whisper())
    seen = [list(map(type, Viewpoint(match, seat).go_to(1, moves=5))) for seat in (None, 0, 1)]
    assert seen == [[Moved], [Moved], [Moved, Told]]


def test_nothing_else_in_the_program_filters_events():
    root = Path(compendium.__file__).parent
    sources = [file for file in root.rglob("*.py") if "testing" not in file.parts]
    assert [f.name for f in sources if ".is_seen_by(" in f.read_text("utf-8")] == ["viewpoint.py"]
