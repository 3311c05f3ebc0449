"""Acts events out by changing the scene, frame by frame."""

from collections.abc import Callable, Iterator
from functools import partial

from compendium.engine import Event
from compendium.kit.motion import Motion, eased
from compendium_games.monopoly.board.scene import Scene
from compendium_games.monopoly.rules import events as e
from compendium_games.monopoly.rules.squares import JAIL, SQUARES
from compendium_games.monopoly.rules.state import MIDDLE

SECONDS_A_SQUARE = 0.15
LONGEST_WALK = 1.8
READING_TIME = 1.9


class Actor:
    def __init__(
        self, scene: Scene, redraw: Callable[[], None], sound: Callable[[str], None]
    ) -> None:
        self._scene, self._redraw, self._sound = scene, redraw, sound

    def act(self, event: Event) -> Iterator[Motion]:
        scene = self._scene
        match event:
            case e.Threw(seat=seat, dice=dice) | e.ThrewForRent(seat=seat, dice=dice):
                scene.dice, scene.thrower, scene.card, scene.lit = dice, seat, None, None
                scene.speed = event.speed if isinstance(event, e.Threw) else 0
                yield Motion(0.6, partial(self._set, "dice_settled"))
            case e.Walked():
                yield from self._walk(event)
            case e.Jailed(seat=seat):
                scene.jailed[seat] = True
                yield Motion(0.7, partial(self._hop, seat, JAIL))
                scene.places[seat], scene.hop, scene.lit = JAIL, None, None
            case e.Freed(seat=seat):
                scene.jailed[seat] = False
            case e.Drew(card=card):
                scene.card = card
                yield Motion(0.45, partial(self._set, "card_turned"))
                yield Motion(READING_TIME)
            case e.SpedOn():
                yield Motion(0.6)
            case e.Paid():
                yield from self._pay(event)

    def _set(self, what: str, value: object) -> None:
        setattr(self._scene, what, value)
        self._redraw()

    def _hop(self, seat: int, to: int, part: float) -> None:
        self._set("hop", (seat, to, eased(part)))

    def _walk(self, event: e.Walked) -> Iterator[Motion]:
        scene, steps = self._scene, abs(event.steps)
        scene.lit = None
        for step in range(1, steps + 1):
            to = (event.start + step * event.steps // steps) % len(SQUARES)
            yield Motion(
                min(SECONDS_A_SQUARE, LONGEST_WALK / steps), partial(self._hop, event.seat, to)
            )
            scene.places[event.seat], scene.hop = to, None
            self._sound("tick")
        self._set("lit", event.end)

    def _pay(self, event: e.Paid) -> Iterator[Motion]:
        self._count(event.payer, -event.amount)
        flight = (event.payer, event.payee, event.amount)
        yield Motion(0.75, lambda part: self._set("money", (*flight, eased(part))))
        self._count(event.payee, event.amount)
        self._set("money", None)

    def _count(self, holder: int, amount: int) -> None:
        if holder >= 0:
            self._scene.cash[holder] += amount
        elif holder == MIDDLE:
            self._scene.middle += amount
