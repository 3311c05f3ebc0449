"""Acts events out by changing the scene, frame by frame."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import astuple

from compendium.engine import Event, agreeing
from compendium.kit.board import Host
from compendium.kit.motion import Cue, Motion, eased
from compendium_games.monopoly.board.scene import COLUMNS, Count, Headline, Hop, Payment, Scene
from compendium_games.monopoly.rules import events as e
from compendium_games.monopoly.rules.commentary import holder_name, throw_in_words
from compendium_games.monopoly.rules.squares import GO, JAIL, SQUARES
from compendium_games.monopoly.rules.state import MIDDLE, Reckoning

SECONDS_A_SQUARE = 0.15
LONGEST_WALK = 1.8
LETTERS_A_SECOND = 20
"""How fast a card is read out to the room."""


class Actor:
    def __init__(self, scene: Scene, redraw: Callable[[float], None], host: Host) -> None:
        """`redraw` is told how far the motion has got: 1, if none is under way."""
        self._scene, self._view, self._redraw, self._host = scene, scene.view, redraw, host

    def act(self, event: Event) -> Iterator[Motion]:
        scene, view = self._scene, self._view
        match event:
            case e.Threw():
                yield from self._throw(event.seat, event.dice, event.speed)
            case e.ThrewForRent():
                yield from self._throw(event.seat, event.dice, 0)
            case e.Walked():
                scene.lit = None
                seconds = min(SECONDS_A_SQUARE * abs(event.steps), LONGEST_WALK)
                # One motion, so that the commentary does not name the square before it is reached.
                yield Motion(seconds, partial(self._walk, event))
            case e.Jailed(seat=seat):
                scene.jailed[seat] = True
                yield from self._leap(seat, JAIL)
            case e.Carried():
                yield from self._leap(event.seat, event.end)
            case e.Freed(seat=seat):
                scene.jailed[seat] = False
            case e.Drew():
                yield from self._draw(event.seat, event.card)
            case e.Ended() if event.reckonings and event.why != "last_standing":
                yield from self._count_up(event.reckonings)
            case e.SpedOn():
                yield Motion(0.6)
            case e.Paid():
                yield from self._pay(event)
            case e.WentOut(conceded=False):
                name, creditor = (holder_name(view.seats, n) for n in (event.seat, event.creditor))
                heir = "" if event.cash_only else f" to {creditor}"
                yield from self._proclaim(
                    "Bankrupt!", agreeing(f"{name} loses everything{heir}.", self._scene.view.seats)
                )

    def throw_to_start(self, opened: e.Opened) -> Iterator[Motion]:
        scene, seats, left = self._scene, self._view.seats, list(opened.throws)
        scene.dice, sentence, throwers = (), "throw to see who starts.", list(range(len(seats)))
        while left:
            scene.opening = so_far = dict.fromkeys(throwers, 0)
            for _ in throwers:
                seat, dice = left.pop(0)
                who, scene.thrower = seats[seat], seat
                self._redraw(1)
                # Real dice have been thrown by now, and their faces entered.
                if not (who.is_computer or self._view.house.real_dice):
                    yield Cue(f"{who.name}, {sentence}", who.token, "Throw", "Throw for everyone")
                self._host.sound("dice")
                yield from self._throw(seat, dice, 0)
                so_far[seat] = sum(dice)
                self._redraw(1)
                yield Motion(0.7)
            throwers = [seat for seat in throwers if so_far[seat] == max(so_far.values())]
            sentence = "it’s a tie, so throw again."
        scene.opening = None
        yield from self._proclaim(
            "Off we go!", agreeing(f"{seats[opened.seat].name} starts.", seats)
        )

    def _draw(self, seat: int, number: int) -> Iterator[Motion]:
        scene, board, who = self._scene, self._view.board, self._view.seats[seat]
        card, scene.reading = board.cards[number], None
        if not who.is_computer:
            pack = board.deck_name(card.deck)
            yield Cue(f"{who.name}, take a card from {pack}.", who.token, "Turn it over")
        scene.card = number
        yield self._motion(0.45, "card_turned")
        reading = len(board.card_text(number)) / LETTERS_A_SECOND
        if who.is_computer:
            yield Motion(reading)
        elif card.effect != "pay_or_draw":
            label = "Keep it" if card.effect == "jail_card" else "Do as it says"
            yield Cue(f"{who.name}: “{board.card_text(number)}”", who.token, label, seconds=reading)

    def _count_up(self, reckonings: tuple[Reckoning, ...]) -> Iterator[Motion]:
        def show(column: int, part: float) -> None:
            self._set("count", Count(reckonings, column + eased(part)), part)

        self._scene.reading = None
        for column, title in enumerate(COLUMNS):
            if any(astuple(reckoning)[column] for reckoning in reckonings):
                self._host.narrate(f"Counting everyone’s {title.lower()}…")
                self._host.sound("coins")
                yield Motion(1.3, partial(show, column))
                yield Motion(0.7)

    def _set(self, what: str, value: object, part: float = 1) -> None:
        setattr(self._scene, what, value)
        self._redraw(part)

    def _motion(self, seconds: float, what: str, at: Callable[[float], object] = float) -> Motion:
        return Motion(seconds, lambda part: self._set(what, at(part), part))

    def _throw(self, seat: int, dice: tuple[int, ...], speed: int) -> Iterator[Motion]:
        scene, who = self._scene, self._view.seats[seat]
        scene.dice, scene.speed, scene.thrower = dice, speed, seat
        # A pointer left lying on a site must not hide what the throw brings.
        scene.card = scene.lit = scene.reading = None
        yield self._motion(0.6, "dice_settled")
        self._host.narrate(f"{who.name} throws {throw_in_words(dice, speed)}.", who.token)

    def _leap(self, seat: int, square: int) -> Iterator[Motion]:
        scene = self._scene
        yield self._motion(0.7, "hop", lambda part: Hop(seat, square, eased(part)))
        scene.places[seat], scene.hop, scene.lit = square, None, None

    def _walk(self, walk: e.Walked, part: float) -> None:
        scene, way = self._scene, 1 if walk.steps > 0 else -1
        steps, hop = divmod(part * abs(walk.steps), 1)
        here = (walk.start + way * int(steps)) % len(SQUARES)
        if here != scene.places[walk.seat]:
            scene.places[walk.seat] = here
            self._host.sound("tick")
        if part < 1:
            self._set("hop", Hop(walk.seat, (here + way) % len(SQUARES), eased(hop)), part)
        else:
            scene.lit = here
            self._set("hop", None)

    def _pay(self, paid: e.Paid) -> Iterator[Motion]:
        if title := self._windfall(paid):
            line = f"{self._view.money(paid.amount)} for {self._view.seats[paid.payee].name}"
            yield from self._proclaim(title, line)
        self._count(paid.payer, -paid.amount)
        note = partial(Payment, paid.payer, paid.payee, paid.amount)
        yield self._motion(0.75, "payment", lambda part: note(eased(part)))
        self._count(paid.payee, paid.amount)
        self._set("payment", None)

    def _windfall(self, paid: e.Paid) -> str | None:
        if paid.why == "go" and paid.amount > self._view.house.go_pays(paid.payee, stopping=False):
            return f"Right on {self._view.board.names[GO]}!"
        return {"jackpot": "Jackpot!", "bonus": "Double one!"}.get(paid.why)

    def _proclaim(self, title: str, line: str) -> Iterator[Motion]:
        yield self._motion(1.6, "headline", partial(Headline, title, line))
        self._set("headline", None)

    def _count(self, holder: int, amount: int) -> None:
        if holder >= 0:
            self._scene.cash[holder] += amount
        elif holder == MIDDLE:
            self._scene.middle += amount
