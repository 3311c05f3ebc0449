"""Acting out events: the shove itself, the whistle, and the slow-motion replay."""

from collections.abc import Callable, Iterator
from functools import partial

from compendium.engine import Event
from compendium.engine.contest import Awarded, Whistled
from compendium.kit.motion import Motion, eased
from compendium_games.coin_football.board.scene import Comb, Scene
from compendium_games.coin_football.rules import commentary
from compendium_games.coin_football.rules.events import Called, Laid, Shoved
from compendium_games.coin_football.rules.moves import Place
from compendium_games.coin_football.rules.physics import POST, Knock
from compendium_games.coin_football.rules.state import Call, Reason
from compendium_games.coin_football.rules.tabletop import BALL, Lie, beyond, moved

_FALL = 0.2
"""Seconds for a coin to drop out of sight."""
_SLOWER = 5
_NOT_REPLAYED = (Reason.WIDE, Reason.TOUCH, Reason.STALLING, Reason.TOO_LONG, Reason.TOO_LONG_AGAIN)


def _incident(shove: Shoved, call: Call) -> Knock:
    """The knock that a replay is to show."""
    if call.reason.is_foul:
        return next(knock for knock in shove.knocks if {knock.coin, knock.met} == {0, 1})
    if call.reason in (Reason.PUSH_SHOT, Reason.PUSHED_IN):
        return shove.knocks[0]
    coin = shove.seat if call.reason is Reason.FOLLOWED_IN else BALL
    return next(knock for knock in shove.knocks if knock.coin == coin and knock.is_fall)


class Actor:
    """It lasts for one move, and remembers the shove so as to replay it."""

    def __init__(
        self, scene: Scene, redraw: Callable[[float], object], sound: Callable[[str], object]
    ) -> None:
        self._scene, self._redraw, self._sound = scene, redraw, sound
        self._shove: Shoved | None = None
        self._heard = 0

    def act(self, event: Event) -> Iterator[Motion]:
        scene = self._scene
        if scene.aim and not isinstance(scene.aim.move, Place):
            scene.aim = None
        match event:
            case Shoved():
                self._shove, scene.call, scene.strength = event, None, event.strength
                yield Motion(0.25, partial(self._swing, event))
                length = event.seconds + _FALL
                yield Motion(length, partial(self._run, event, 0, length))
            case Called(call):
                scene.call = call
                hurried = scene.view.is_practice
                yield Motion(0.7 if hurried else 1.3, partial(self._cry, commentary.cry(call)))
                if self._shove and call.reason not in _NOT_REPLAYED and not hurried:
                    yield from self._replay(self._shove, _incident(self._shove, call))
            case Laid(lie):
                # A player that was placed by hand is already being shown in its place.
                if scene.aim is None:
                    yield Motion(0.45, partial(self._carry, scene.lie, lie, dict(scene.falling)))
            case Awarded():
                yield Motion(1.2, partial(self._cry, event.words))
            case Whistled():
                scene.aim = None
                yield Motion(1.6, partial(self._cry, event.headline))

    def _swing(self, shove: Shoved, part: float) -> None:
        first = shove.legs[0]
        self._scene.comb = Comb(
            first.start, first.way, (8 + 60 * shove.strength) * (1 - part * part)
        )
        self._redraw(part)

    def _run(self, shove: Shoved, start: float, end: float, part: float) -> None:
        scene, now = self._scene, start + (end - start) * part
        lie, first, second = shove.before, shove.legs[0], shove.legs[1]
        scene.comb = None
        if now < second.time + 0.15 and part < 1:
            scene.comb = Comb(first.at(min(now, second.time)), first.way)
        past = [knock for knock in shove.knocks if knock.time <= now]
        scene.falling = {k.coin: min(1, (now - k.time) / _FALL) for k in past if k.is_fall}
        for leg in shove.legs:
            if leg.time <= now:
                over = 30 * scene.falling.get(leg.coin, 0)
                lie = moved(lie, leg.coin, beyond(leg.at(now), leg.way, over))
        scene.lie = lie
        for knock in past[self._heard :] if part else ():
            self._sound("coins" if knock.is_fall else "knock" if knock.met == POST else "clink")
        self._heard = len(past)
        self._redraw(part)

    def _replay(self, shove: Shoved, incident: Knock) -> Iterator[Motion]:
        scene = self._scene
        lie, falling = scene.lie, scene.falling
        start, end = max(0.0, incident.time - 0.45), incident.time + 0.15
        scene.replay_of, scene.replay_side = incident.coin, 1 if incident.x > 0 else -1
        yield Motion(0.4, lambda _: self._run(shove, start, end, 0))
        yield Motion((end - start) * _SLOWER, partial(self._run, shove, start, end))
        scene.replay_of, scene.lie, scene.falling = None, lie, falling

    def _cry(self, words: str, part: float) -> None:
        self._scene.banner = words if part < 1 else "", part
        self._redraw(part)

    def _carry(self, start: Lie, end: Lie, falling: dict[int, float], part: float) -> None:
        scene = self._scene
        for coin, ((x, y), (to_x, to_y)) in enumerate(zip(start, end, strict=True)):
            scene.lie = moved(scene.lie, coin, beyond((x, y), (to_x - x, to_y - y), eased(part)))
        scene.falling = {coin: fallen * (1 - part) for coin, fallen in falling.items()}
        self._redraw(part)
