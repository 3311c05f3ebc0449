"""Calling shots, and answering them."""

from collections.abc import Iterator, Sequence
from typing import cast

from compendium.engine import counted
from compendium.engine.written import Occasion
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules.grid import Grid
from compendium_games.battleship.rules.moves import Shot
from compendium_games.battleship.rules.sea import Sea
from compendium_games.battleship.rules.state import UNNAMED, Answer, Layout, Public, Report, Side


def afloat(side: Side, sea: Sea) -> int:
    """As far as has been announced. Anyone can count the hits on a fleet that is all gone."""
    return 0 if side.hits == sea.fleet_squares else len(sea.craft) - len(side.sunk)


def is_beaten(side: Side, sea: Sea) -> bool:
    return side.hits == sea.fleet_squares and (side.captive_found or not sea.islands)


def usual_shots(public: Public, house: House, seat: int) -> int:
    shots = house.for_seat(House.shots, seat)
    if shots == "ships_afloat":
        return afloat(public.sides[seat], house.sea) or 1
    return int(shots)


def shots_due(public: Public, house: House, seat: int) -> int:
    sea, due = house.sea, usual_shots(public, house, seat)
    if house.ours:
        due = house.ours.amount("shots", due, public, seat)
    due += public.sides[seat].extra_shots
    if due <= 1:
        return 1
    left = sum(len(sea.grid.squares) - len(public.sides[t].called) for t in public.targets(seat))
    return min(due, left)


def facts_of(shot: Shot) -> dict[str, int]:
    return {"target": shot.target + 1, "square": shot.square + 1}


def barred_shots(public: Public, house: House, seat: int) -> list[Shot]:
    """Written rules give way when they would leave too few squares to fire at."""
    if not ((ours := house.ours) and ours.speaks_of("bar", "fire")):
        return []
    shots = [
        Shot(target, square)
        for target in public.targets(seat)
        for square in sorted(set(house.sea.grid.squares) - public.sides[target].called)
    ]
    # `barred` would word a reason for every square.
    barred = [
        shot
        for shot in shots
        if any(ours.matching("bar", "fire", Occasion(public, house, seat, facts_of(shot))))
    ]
    return barred if len(shots) - len(barred) >= shots_due(public, house, seat) else []


def why_not_aim(public: Public, grid: Grid, seat: int, shot: Shot) -> str | None:
    if shot.target == seat:
        return "That is your own grid. Fire at the enemy’s."
    if shot.target not in public.standing:
        return "That fleet is not in the game."
    return None if shot.square in grid.squares else "That square is not on the grid."


def why_not_call(public: Public, house: House, seat: int, shot: Shot) -> str | None:
    grid = house.sea.grid
    if why := why_not_aim(public, grid, seat, shot):
        return why
    if shot.square in public.sides[shot.target].called:
        return f"{grid.name(shot.square)} has been called already. Choose another."
    if house.ours and (why := house.ours.barred("fire", public, seat, **facts_of(shot))):
        return why if barred_shots(public, house, seat) else None
    return None


def why_not_fire(public: Public, house: House, seat: int, shots: Sequence[Shot]) -> str | None:
    for shot in shots:
        if why := why_not_call(public, house, seat, shot):
            return why
        if shots.count(shot) > 1:
            return f"{house.sea.grid.name(shot.square)} is in this salvo twice."
    due = shots_due(public, house, seat)
    return None if len(shots) == due else f"This turn is {counted(due, 'shot')}, not {len(shots)}."


def calls(shots: Sequence[Shot], house: House) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each target and its squares, as they get one answer. An island always has its own."""
    lumped: dict[int, list[int]] = {}
    totals = house.salvo_report == "totals_only" and house.matters(House.salvo_report)
    for target, square in shots:
        if totals and square not in house.sea.islands:
            lumped.setdefault(target, []).append(square)
        else:
            yield target, (square,)
    for target, squares in lumped.items():
        yield target, tuple(squares)


def answer(
    sea: Sea,
    layout: Layout,
    called: set[int],
    by: int,
    squares: tuple[int, ...],
    report: str,
    *,
    named: bool = False,
) -> Answer:
    """The truth about `squares`, as far as it is told. `called` includes them."""
    kinds, sunk, fired = [], [], set(squares)
    for kind, ship in zip(sea.kinds, layout.ships, strict=True):
        if struck := len(fired.intersection(ship)):
            kinds += [kind] * struck
            if report != "silent" and called.issuperset(ship):
                sunk.append(kind if report == "name" else UNNAMED)
    captive, names = layout.captive in squares, tuple(kinds) if named else ()
    return Answer(by, squares, len(kinds), tuple(sunk), captive, cast(Report, report), names)
