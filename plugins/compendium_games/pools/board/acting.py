"""Acts events out, at a pace that lets people follow the stand-ins' play as well as their own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QPainter

from compendium.engine import FACE_NAMES
from compendium.kit.board import Host
from compendium.kit.motion import Motion
from compendium_games.pools.board import flights
from compendium_games.pools.board.canvas import BaizeCanvas
from compendium_games.pools.board.flights import Slide, Where, hub, pile, purse, slot, stake
from compendium_games.pools.board.geometry import Geometry
from compendium_games.pools.rules import events as e
from compendium_games.pools.rules.commentary import PRIZES
from compendium_games.pools.rules.money import tokens
from compendium_games.pools.rules.state import JOINING_FEE, TRANSACTOR, State

BEAT = 0.45
"""Seconds in which to take something in."""
DRUM_ROLL = 1.5


class Actor:
    def __init__(self, canvas: BaizeCanvas, host: Host) -> None:
        self._canvas, self._scene, self._host = canvas, canvas.scene, host

    def act(self, event: e.Happening) -> Iterator[Motion]:
        before = self._scene.state
        after = event.applied_to(before)
        self._scene.choices, self._scene.pays = (), {}
        yield from self._seat_the_company(event, before, after)
        yield from self._throw_the_die(event, before)
        self._tell_of_money(event)
        yield from self._move_the_money(event, before, after)
        self._scene.sweeping = 0
        self._show(after)
        if isinstance(event, e.Opened | e.ThrewForStake | e.Forecast | e.Paid | e.Missed):
            yield Motion(BEAT)
        elif isinstance(event, e.Foresaw | e.RanShort | e.Closed):
            yield Motion(2 * BEAT)

    def _seat_the_company(
        self, event: e.Happening, before: State, after: State
    ) -> Iterator[Motion]:
        match event:
            case e.Drew(player, place, int(card)):
                self._turn_to(player, "{} draws a card.")
                self._show(replace(before, face_down=after.face_down))
                yield self._fly(0.5, partial(flights.turning, card, place))
                self._say(
                    player,
                    "{} is the Transactor." if place == TRANSACTOR else f"{{}} has No. {place}.",
                )
                yield Motion(1.5 * BEAT)
                yield self._fly(0.4, partial(flights.seating, place))
            case e.Swapped(transactor, member, company):
                self._turn_to(transactor, "{} takes a turn as Transactor.")
                badges = self._scene.everyone[transactor].token, self._scene.everyone[member].token
                yield self._fly(1.2, partial(flights.swapping, company, badges))
            case e.Opened(number):
                self._turn_to(None, f"Transaction {number}. Stakes, please!")

    def _throw_the_die(self, event: e.Happening, before: State) -> Iterator[Motion]:
        match event:
            case e.ChoseStake(player):
                self._turn_to(player, "{} chooses a stake.")
            case e.ThrewForStake(player, line):
                self._turn_to(player, "{} throws for a stake.")
                yield self._tumble(line)
            case e.Forecast(player, company, thrown):
                self._turn_to(player, "{} makes a forecast.")
                if thrown:
                    yield self._tumble(company)
                self._say(player, f"{{}} forecasts No. {company}.")
                self._host.sound("card")
                place = before.places.index(player)
                flight = partial(flights.forecast, place, company)
                yield self._fly(0.5, flight, pile(company), slot(place))
            case e.Shook(transactor):
                self._turn_to(transactor, "{} throws for the winning number…")
                yield Motion(DRUM_ROLL, self._shake)
            case e.Missed(transactor, company):
                yield self._tumble(company)
                self._say(transactor, f"Nobody has No. {company}. {{}} throws again.")
            case e.Covered(company, winner):
                self._scene.face = company
                self._turn_to(None, f"Nobody has No. {company}. The pool rolls over.")
                if winner is not None:
                    self._say(winner, f"A {FACE_NAMES[company]}! {{}} wins the pool!")
                yield self._fly(0.7, partial(flights.hat, company))
                if winner is not None:
                    self._show(replace(before, covered=company))
                    name = self._scene.everyone[winner].name
                    yield self._fly(1.3, partial(flights.cheers, company, name))

    def _tell_of_money(self, event: e.Happening) -> None:
        match event:
            case e.Staked(player, amount):
                self._say(player, f"{{}} puts {tokens(amount)} in the pool.")
            case e.Lent(_, debtor, amount):
                self._say(debtor, f"{{}} borrows {tokens(amount)}.")
            case e.Repaid(debtor, _, amount):
                self._say(debtor, f"{{}} repays {tokens(amount)}.")
            case e.Unclaimed(amount):
                self._say(None, f"That leaves {tokens(amount)} in the pool.")
            case e.RanShort(player):
                self._say(player, "{} cannot pay that stake.")
            case e.Paid(player, amount, prize) if amount:
                self._say(player, f"{{}} {PRIZES[prize].format(tokens(amount))}.")

    def _move_the_money(self, event: e.Happening, before: State, after: State) -> Iterator[Motion]:
        at = before.places.index
        staked = {n: player.in_pool for n, player in enumerate(before.players) if player.in_pool}
        match event:
            case e.Joined(transactor):
                self._turn_to(transactor, "{} collects the joining fees.")
                slides = [
                    Slide(purse(at(n)), purse(TRANSACTOR), JOINING_FEE) for n in after.members
                ]
            case e.Staked(player, amount):
                self._host.sound("clink")
                slides = [Slide(purse(at(player)), stake(at(player)), amount)]
            case e.Lent(payer, payee, amount) | e.Repaid(payer, payee, amount):
                slides = [Slide(purse(at(payer)), purse(at(payee)), amount)]
            case e.Gave(payer, payee, amount) if not before.pack:
                self._host.sound("clink")
                to = stake(at(payer)) if payee is None else purse(at(payee))
                slides = [Slide(purse(at(payer)), to, amount)]
            case e.GivenTheTurn(player):
                slides = [Slide(stake(at(player)), purse(at(player)), before.players[player].stake)]
            case e.Covered(company, int()):
                self._scene.sweeping = before.pool
                slides = [Slide(stake(at(n)), stake(company), sum_) for n, sum_ in staked.items()]
            case e.Paid(player, amount) if before.covered:
                slides = [Slide(stake(before.covered), purse(at(player)), amount)]
            case e.Unclaimed(amount) if before.covered:
                slides = [Slide(stake(before.covered), stake(TRANSACTOR), amount)]
            case e.Returned():
                slides = [Slide(stake(at(n)), purse(at(n)), sum_) for n, sum_ in staked.items()]
            case _:
                return
        yield from self._slide(slides, after, 0.55 if isinstance(event, e.Staked) else 0.8)

    def _slide(self, slides: Sequence[Slide], after: State, seconds: float) -> Iterator[Motion]:
        if slides := [slide for slide in slides if slide.halves]:
            self._show(_in_transit(self._scene.state, after))
            ends = [end for slide in slides for end in (slide.start, slide.end)]
            yield self._fly(seconds, partial(flights.tokens, slides), *ends)

    def _turn_to(self, player: int | None, doing: str) -> None:
        if player != self._scene.active:
            self._scene.active = player
            self._canvas.redraw_still()
        self._say(player, doing)

    def _say(self, player: int | None, doing: str) -> None:
        seat = None if player is None else self._scene.everyone[player]
        self._host.narrate(doing.format(seat and seat.name), seat.token if seat else None)

    def _show(self, state: State) -> None:
        self._scene.state, self._scene.flight = state, None
        self._canvas.redraw_still()

    def _fly(
        self, seconds: float, flight: Callable[[float, QPainter, Geometry], None], *between: Where
    ) -> Motion:
        def frame(part: float) -> None:
            self._scene.flight = partial(flight, part)
            self._canvas.update_between(part, between)

        return Motion(seconds, frame)

    def _tumble(self, face: int) -> Motion:
        def frame(part: float) -> None:
            self._scene.face, self._scene.settled = face, part
            self._canvas.update_between(part, [hub])

        return Motion(0.6, frame)

    def _shake(self, part: float) -> None:
        self._scene.shaking = part % 1
        self._canvas.update()


def _in_transit(before: State, after: State) -> State:
    """The table while tokens are sliding: gone from where they were, and not yet arrived."""
    players = tuple(
        replace(old, tokens=min(old.tokens, new.tokens), in_pool=min(old.in_pool, new.in_pool))
        for old, new in zip(before.players, after.players, strict=True)
    )
    return replace(before, players=players, won=min(before.won, after.won))
