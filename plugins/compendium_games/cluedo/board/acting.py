"""Acts events out by changing the scene, frame by frame."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from compendium.engine import Event, agreeing
from compendium.kit.board import Host
from compendium.kit.motion import Cue, Motion, eased
from compendium_games.cluedo.board.canvas import PlanCanvas
from compendium_games.cluedo.board.exhibit import (
    Exhibit,
    answers_to,
    face_down,
    found,
    hand,
    showing,
    suggestion,
)
from compendium_games.cluedo.rules import events as e
from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.mansion import Place, Route

SECONDS_A_SQUARE = SECONDS_A_CARD = 0.12
SECONDS_A_BEAT = 0.7
LONGEST_WALK = 1.4
READING_TIME = 1.3


class Actor:
    def __init__(self, canvas: PlanCanvas, host: Host) -> None:
        self._canvas, self._scene, self._host = canvas, canvas.scene, host
        self._view, self._seats = canvas.scene.view, canvas.scene.view.seats

    def act(self, event: Event) -> Iterator[Motion]:
        yield from self._move_pieces(event)
        yield from self._ask(event)
        yield from self._hold_up_cards(event)
        yield from self._open_the_file(event)

    def deal(self) -> Iterator[Motion]:
        """With several people, the curtain then brings each to see their hand."""
        view = self._view
        self._host.narrate("There has been a murder! Three cards are hidden.")
        hidden = Exhibit("Into the case file", (None,) * 3, "Who? With what? Where?")
        yield from self._hold_up(hidden, READING_TIME)
        self._set("exhibit", None)
        if cards := sum(view.public.held):
            self._host.narrate("The other cards are dealt.")
            self._host.sound("card")
            yield Motion(SECONDS_A_CARD * cards, partial(self._set, "dealt"))
        if view.seat is not None and view.hand:
            who = self._seats[view.seat]
            yield from self._hold_up(hand(view), 0)
            yield Cue(f"{who.name}, these are your cards.", who.token, "Got it")

    def _move_pieces(self, event: Event) -> Iterator[Motion]:
        scene = self._scene
        cast = scene.view.public.cast
        match event:
            case e.Threw(dice=dice):
                scene.dice = dice
                yield self._motion(0.6, "dice_settled")
            case e.Walked(seat, route):
                seconds = min(LONGEST_WALK, 0.2 + SECONDS_A_SQUARE * len(route))
                yield from self._carry({cast[seat]: route}, seconds)
            case e.TookPassage(seat, to):
                yield from self._carry({cast[seat]: (scene.places[cast[seat]], to)}, 0.9)
            case e.Summoned(suspect, room, called):
                name = self._view.edition.name
                who = "" if called is None else f" ({self._seats[called].name})"
                self._narrate(f"{name(suspect)}{who} is called to {name(room)}!", called)
                self._canvas.light({room: ()}, dusk=True)
                yield from self._fetch([suspect], room, 1.5)
            case e.Fetched(pieces, place):
                yield from self._fetch([p for p in pieces if scene.places[p] != place], place, 0.7)

    def _fetch(self, pieces: Sequence[Card], to: Place, seconds: float) -> Iterator[Motion]:
        scene = self._scene
        if pieces:
            held_up, scene.exhibit = scene.exhibit, None
            yield from self._carry({piece: (scene.places[piece], to) for piece in pieces}, seconds)
            self._set("exhibit", held_up)

    def _ask(self, event: Event) -> Iterator[Motion]:
        match event:
            case e.Suggested(seat, theory):
                self._scene.theory = theory
                self._narrate(f"“I suggest {self._view.edition.tell(theory)}.”", seat)
                exhibit = suggestion(self._view, seat, theory, (), "Who can help?")
                yield from self._hold_up(exhibit, READING_TIME)
            case e.Answered():
                beats = 2 * len(answers_to(event.passed, event.shower))
                # One motion, so that the commentary names nobody before they have been asked.
                yield Motion(SECONDS_A_BEAT * beats, partial(self._go_round, event, beats))
            case e.Handed(asker, shower):
                words = agreeing(
                    f"{self._seats[shower].name} shows {self._seats[asker].name}", self._seats
                )
                self._narrate(f"{words} a card.", shower)
                yield from self._hold_up(Exhibit(words, (None,)), 0.7)

    def _go_round(self, event: e.Answered, beats: int, part: float) -> None:
        """Each is asked, keeps everyone waiting for a beat, and answers."""
        turn, has_answered = divmod(min(beats - 1, int(part * beats)), 2)
        seat = self._view.public.left_of(event.asker)[turn]
        name, answers = self._seats[seat].name, answers_to(event.passed, event.shower)[: turn + 1]
        words = f"{name} {'can help!' if seat == event.shower else 'cannot help.'}"
        if not has_answered:
            words, answers[turn] = f"Can {name} help?", "thinking"
        assert self._scene.theory
        exhibit = suggestion(self._view, event.asker, self._scene.theory, answers, words)
        if exhibit != self._scene.exhibit:
            self._set("exhibit", exhibit)
            self._narrate(words, seat)
            if has_answered:
                self._host.sound("chime" if seat == event.shower else "knock")

    def _hold_up_cards(self, event: Event) -> Iterator[Motion]:
        scene = self._scene
        names = [seat.name for seat in self._seats]
        match event:
            case e.Saw(asker, shower, card) | e.Showed(asker, shower, card):
                exhibit = showing(scene.view, asker, shower, card)
                if exhibit != scene.exhibit:
                    yield from self._hold_up(exhibit, 0.2)
            case e.Found(_, card):
                yield from self._hold_up(found(card), 0.2)
            case e.SawFaceDown(_, card):
                yield from self._hold_up(face_down(card), READING_TIME)
            case e.Revealed(seat, cards):
                for first in range(0, len(cards), 3):
                    exhibit = Exhibit(
                        agreeing(f"{names[seat]} shows everyone", self._seats),
                        cards[first : first + 3],
                    )
                    yield from self._hold_up(exhibit, READING_TIME)

    def _open_the_file(self, event: Event) -> Iterator[Motion]:
        scene = self._scene
        match event:
            case e.Accused(seat, theory):
                name = self._seats[seat].name
                self._narrate(f"{name} opens the case file…", seat)
                yield from self._hold_up(
                    Exhibit(agreeing(f"{name} accuses!", self._seats), theory), 2
                )
            case e.WasWrong() if scene.exhibit:
                self._set("exhibit", scene.exhibit._replace(footnote="Wrong!"))
                yield Motion(READING_TIME)
            case e.Closed(_, file) | e.Looked(_, file):
                # No pause comes first, or the cheer and the commentary would give the verdict away.
                yield from self._hold_up(Exhibit("In the case file", file), 2)

    def _set(self, what: str, value: object) -> None:
        setattr(self._scene, what, value)
        self._canvas.update()

    def _motion(self, seconds: float, what: str, at: Callable[[float], float] = float) -> Motion:
        def frame(part: float) -> None:
            setattr(self._scene, what, at(part))
            self._canvas.update_frame(part, *self._canvas.in_motion())

        return Motion(seconds, frame)

    def _narrate(self, sentence: str, seat: int | None) -> None:
        self._host.narrate(sentence, None if seat is None else self._seats[seat].token)

    def _carry(self, journeys: Mapping[Card, Route], seconds: float) -> Iterator[Motion]:
        scene = self._scene
        scene.journeys = dict(journeys)
        yield self._motion(seconds, "travelled", eased)
        scene.places |= {piece: route[-1] for piece, route in journeys.items()}
        self._set("journeys", {})

    def _hold_up(self, exhibit: Exhibit, pause: float) -> Iterator[Motion]:
        self._scene.exhibit = exhibit
        yield self._motion(0.45, "turned")
        yield Motion(pause)
