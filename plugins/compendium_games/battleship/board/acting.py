"""Acting out a turn: shells fly, land, and leave their pegs."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from compendium.engine import Event
from compendium.kit import paint
from compendium.kit.banner import draw_banner
from compendium.kit.motion import Motion
from compendium_games.battleship.board import pegs
from compendium_games.battleship.board.battle import BattleCanvas
from compendium_games.battleship.rules import events, firing
from compendium_games.battleship.rules.moves import Shot
from compendium_games.battleship.rules.state import UNNAMED, Answer


def act(canvas: BattleCanvas, event: Event) -> Iterator[Motion]:
    match event:
        case events.Fired(seat, shots):
            canvas.feature(shots[0].target)
            canvas.take_aim(list(shots))
            gun = canvas.plans[seat].rect.center()

            def fly(painter: QPainter, part: float) -> None:
                for shot in shots:
                    pegs.draw_shell(painter, gun, canvas.centre(shot), part)

            def flight() -> QRectF:
                return paint.spanning([gun, *map(canvas.centre, shots)], 12).adjusted(0, -90, 0, 0)

            yield _showing(canvas, 0.5, fly, flight)
        case events.Answered():
            yield from _land(canvas, event)
        case events.Sighted(target, sighting):
            canvas.feature(target)
            side = canvas.sides[target]
            canvas.sides[target] = replace(side, sightings=(*side.sightings, sighting))
            canvas.redraw_still()
            yield _banner(canvas, target, "Something there!" if sighting.found else "All clear")
        case events.GivenBack(target):
            _tell(canvas, target, *canvas.sides[target].answers[:-1])
        case events.MissedTurn(seat):
            yield _banner(canvas, seat, "Misses a turn")
        case events.Sank(_, target, kind):
            *earlier, last = canvas.sides[target].answers
            _tell(canvas, target, *earlier, replace(last, sunk=(*last.sunk, kind)))
            house = canvas.view.house
            fate = "shot down!" if house.airborne else "sunk!"
            words = fate.capitalize() if kind == UNNAMED else f"{house.sea.fleet[kind].name} {fate}"
            yield _banner(canvas, target, words)


def _showing(
    canvas: BattleCanvas,
    seconds: float,
    draw: Callable[[QPainter, float], object],
    where: Callable[[], QRectF],
) -> Motion:
    def frame(part: float) -> None:
        canvas.effect = lambda painter: draw(painter, part)
        canvas.update_frame(part, where())

    return Motion(seconds, frame)


def _tell(canvas: BattleCanvas, target: int, *answers: Answer) -> None:
    canvas.sides[target] = replace(canvas.sides[target], answers=answers)
    canvas.redraw_still()


def _land(canvas: BattleCanvas, event: events.Answered) -> Iterator[Motion]:
    target, answer = event.target, event.answer
    shots = [Shot(target, square) for square in answer.squares]
    if answer.hits:
        canvas.feature(target)
    # Any sinking is held back until its own event announces it.
    # A bomb's misses are told together, but each has its own peg.
    calls = firing.calls(shots, canvas.view.house)
    pegged = (replace(answer, squares=squares, sunk=()) for _, squares in calls)
    _tell(canvas, target, *canvas.sides[target].answers, *pegged)
    canvas.aim = [shot for shot in canvas.aim if shot not in shots]

    def land(painter: QPainter, part: float) -> None:
        plan = canvas.plans[target]
        for shot in shots:
            # Where only a total is given, every shot must land alike.
            if answer.hits and len(shots) == 1:
                pegs.draw_explosion(painter, canvas.centre(shot), plan.step, part)
            else:
                look = canvas.view.house.look
                pegs.draw_splash(painter, look, canvas.centre(shot), plan.step, part)

    def splashes() -> QRectF:
        return paint.spanning(map(canvas.centre, shots), 2.2 * canvas.plans[target].step)

    yield _showing(canvas, 0.6 if answer.hits else 0.45, land, splashes)
    if answer.captive:
        yield _banner(canvas, target, "The captive is free!")


def _banner(canvas: BattleCanvas, target: int, words: str) -> Motion:
    def unfurl(painter: QPainter, part: float) -> None:
        water = canvas.plans[target].rect
        painter.setOpacity(min(1, (1 - part) * 8))
        draw_banner(painter, water.center(), words, part, size=32, widest=water.width() - 8)
        painter.setOpacity(1)

    def strip() -> QRectF:
        water = canvas.plans[target].rect
        return paint.around(water.center(), water.width() + 40, 140)

    return _showing(canvas, 1.2, unfurl, strip)
