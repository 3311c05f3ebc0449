"""The words for each event."""

from collections import Counter

from compendium.engine import Event, Remark, Seat, counted, listed
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules import events
from compendium_games.battleship.rules.state import UNNAMED, Answer, Sighting


def remark(event: Event, seats: tuple[Seat, ...], house: House) -> Remark | None:
    names = [seat.name for seat in seats]
    match event:
        case events.Placed(seat):
            return Remark(f"{names[seat]}’s fleet is hidden.", seat, "knock")
        case events.BattleBegan(seat):
            return Remark(f"Action stations! {names[seat]} fires first.", None, "whistle")
        case events.FleetLost(seat, fights_on):
            rest = ", but the captive is still to be found" * fights_on
            return Remark(f"{names[seat]}’s whole fleet is lost{rest}.", seat, importance=4)
        case events.LastReply(seat):
            return Remark(f"{names[seat]} has a last reply.", seat, "drum_roll")
        case events.Conceded(seat):
            return Remark(f"{names[seat]} surrenders.", seat, importance=4)
        case events.Ended((winner,)):
            return Remark(f"{names[winner]} wins the battle!", winner, "cheer")
        case events.Ended(winners):
            return Remark(f"It is a draw between {listed(names[seat] for seat in winners)}.")
    return _on_firing(event, names, house)


def _on_firing(event: Event, names: list[str], house: House) -> Remark | None:
    match event:
        case events.Fired(seat, _, True):
            return Remark(f"{names[seat]} drops a bomb!", seat, "drum_roll", importance=1)
        case events.Sighted(target, sighting):
            return _on_sighting(target, sighting, names, house)
        case events.GivenBack(_, answer):
            squares = listed(map(house.sea.grid.name, answer.squares))
            return Remark(f"{squares} can be called again.", answer.by)
        case events.MissedTurn(seat):
            return Remark(f"{names[seat]} sits this turn out.", seat)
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
            return Remark(f"{names[seat]} {verb} {lost}!", seat, "groan", importance=2)
    return None


def craft_struck(answer: Answer, house: House) -> str:
    """'the carrier (2) and a cruiser'."""
    kinds = ((house.sea.fleet[kind], hits) for kind, hits in Counter(answer.struck).items())
    return listed(
        f"{'the' if kind.number == 1 else 'an' if kind.noun[0] in 'aeiou' else 'a'} {kind.noun}"
        + f" ({hits})" * (1 < hits < answer.hits)
        for kind, hits in kinds
    )


def what_was_seen(sighting: Sighting) -> str:
    if len(sighting.squares) == 1:
        return "a craft is there" if sighting.found else "nothing is there"
    return f"a craft is on {sighting.found or 'none'} of the {len(sighting.squares)} squares"


def _on_sighting(target: int, sighting: Sighting, names: list[str], house: House) -> Remark:
    squares = [house.sea.grid.name(square) for square in sighting.squares]
    if sighting.by == target:
        return Remark(f"{names[target]} has a craft on {squares[0]}.", target, "chime")
    whose = f"{names[target]}’s " * (len(names) > 2)
    patch = listed(squares) if len(squares) < 4 else f"{squares[0]} to {squares[-1]}"
    text = f"{names[sighting.by]} scouts {whose}{patch}: {what_was_seen(sighting)}."
    return Remark(text, sighting.by, "chime")


def _on_answer(target: int, answer: Answer, names: list[str], house: House) -> Remark:
    sea, name = house.sea, names[answer.by]
    squares = listed(map(sea.grid.name, answer.squares))
    whose = f"{names[target]}’s " * (len(names) > 2)
    if answer.captive:
        text = f"{name} lands on {squares}, and frees the captive!"
        return Remark(text, answer.by, "cheer", importance=5)
    if answer.squares[0] in sea.islands:
        return Remark(f"{name} lands on {squares}: nobody there.", answer.by, "knock")
    if len(answer.squares) > 1:
        outcome = f"{counted(answer.hits, 'hit')}!" if answer.hits else "no hits."
    else:
        outcome = "a hit!" if answer.hits else "a miss."
    if answer.struck:
        outcome = f"{outcome[:-1]} on {craft_struck(answer, house)}!"
    sound = "boom" if answer.hits else "thud" if house.airborne else "splash"
    text = f"{name} fires at {whose}{squares}: {outcome}"
    return Remark(text, answer.by, sound, importance=int(answer.hits > 1))
