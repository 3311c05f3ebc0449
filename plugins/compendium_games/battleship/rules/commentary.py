"""The words for each event."""

from compendium.engine import Event, Remark, Seat, counted, listed
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules import events
from compendium_games.battleship.rules.state import UNNAMED, Answer


def remark(event: Event, seats: tuple[Seat, ...], house: House) -> Remark | None:
    names = [seat.name for seat in seats]
    match event:
        case events.Placed(seat):
            return Remark(f"{names[seat]}’s fleet is hidden.", seat, "knock")
        case events.BattleBegan(seat):
            return Remark(f"Action stations! {names[seat]} fires first.", None, "whistle")
        case events.Fired(seat, shots) if len(shots) > 1:
            return Remark(f"{names[seat]} fires a salvo of {len(shots)}.", seat)
        case events.Answered(target, answer):
            return _on_answer(target, answer, names, house)
        case events.Sank(seat, target, kind):
            whose = f"{names[target]}’s"
            lost = f"one of {whose} craft"
            if kind != UNNAMED:
                lost = f"{whose} {house.sea.fleet[kind].noun}"
            verb = "shoots down" if house.airborne else "sinks"
            return Remark(f"{names[seat]} {verb} {lost}!", seat, "groan")
        case events.FleetLost(seat, fights_on):
            rest = ", but the captive is still to be found" * fights_on
            return Remark(f"{names[seat]}’s whole fleet is lost{rest}.", seat)
        case events.LastReply(seat):
            return Remark(f"{names[seat]} has a last reply.", seat, "drum_roll")
        case events.Conceded(seat):
            return Remark(f"{names[seat]} surrenders.", seat)
        case events.Ended((winner,)):
            return Remark(f"{names[winner]} wins the battle!", winner, "cheer")
        case events.Ended(winners):
            return Remark(f"It is a draw between {listed(names[seat] for seat in winners)}.")
    return None


def _on_answer(target: int, answer: Answer, names: list[str], house: House) -> Remark:
    sea, name = house.sea, names[answer.by]
    squares = listed(map(sea.grid.name, answer.squares))
    whose = f"{names[target]}’s " * (len(names) > 2)
    if answer.captive:
        return Remark(f"{name} lands on {squares}, and frees the captive!", answer.by, "cheer")
    if answer.squares[0] in sea.islands:
        return Remark(f"{name} lands on {squares}: nobody there.", answer.by, "knock")
    if len(answer.squares) > 1:
        outcome = f"{counted(answer.hits, 'hit')}!" if answer.hits else "no hits."
    else:
        outcome = "a hit!" if answer.hits else "a miss."
    sound = "boom" if answer.hits else "thud" if house.airborne else "splash"
    return Remark(f"{name} fires at {whose}{squares}: {outcome}", answer.by, sound)
