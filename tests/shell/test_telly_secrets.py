"""Two matches that differ only in a secret are filmed on the telly, by a stopped clock."""

import hashlib

import pytest

from compendium.engine.viewpoint import Viewpoint
from compendium.kit import motion
from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.screens.table.performance import Performance
from compendium.shell.screens.table.prompt import Prompt
from compendium.shell.services.display import Preferences
from compendium.testing import company
from compendium_games.battleship.rules.moves import Fire, Place, Shot
from compendium_games.cluedo.rules import moves as clue
from compendium_games.scrabble.rules.moves import Lay
from tests.games.battleship import moment as ships
from tests.games.cluedo.moment import FILE_CARDS, HANDS, cluedo
from tests.games.scrabble.moment import Moment, tiles

FRAME_MS = 450


def at_cluedo(store, twin, showing="automatic"):
    """Dad holds Reverend Green, and shows him; or else Green did it, and Dad shows the spanner."""
    file, dads = ((FILE_CARDS, HANDS[2]), (("green", *FILE_CARDS[1:]), ("plum", *HANDS[2][1:])))[
        twin
    ]
    game = cluedo(showing=showing).with_deal(file, (*HANDS[:2], dads)).entering("Mum", "kitchen")
    show = [clue.Show(("green", "spanner")[twin])] * (showing == "choose")
    turn = [clue.Suggest(("green", "spanner", "kitchen")), *show, clue.EndTurn()]
    return game.saved_in(store), [*turn, clue.Accuse(("white", "dagger", "hall")), clue.Throw()]


def at_cluedo_by_the_book(store, twin):
    return at_cluedo(store, twin, "choose")


def at_scrabble(store, twin):
    racks = ({"Mum": "CATERIN", "Ellie": "SDOLUEA"}, {"Mum": "CATZOOM", "Ellie": "SQUIBBY"})[twin]
    return Moment(racks).saved_in(store), [Lay(tiles("H8", "CAT")), Lay(tiles("K8", "S"))]


def at_battleship(store, twin):
    """The carriers lie alike, and are hit. The rest do not, and are missed."""
    fleet = (ships.CLASSIC, (ships.CLASSIC[0], "A4 B4 C4 D4", "A6 B6 C6", "A8 B8 C8", "D9 D10"))[
        twin
    ]
    battle = ships.Battle()
    match = store.matches.start(ships.GAME, company("Mum", "Ellie"), battle.match.house, 1)
    places = [Place(battle.layout(*fleet))] * 2
    shots = [lambda seat, at=at: Fire((Shot(1 - seat, at),)) for at in (0, 9, 19)]
    return match.id, [*places, *shots]


class Camera:
    def __init__(self, player, monkeypatch):
        self.player, self.now = player, 0
        camera = self

        class Clock:
            def start(self):
                self.started = camera.now

            def elapsed(self):
                return camera.now - self.started

        monkeypatch.setattr(motion, "QElapsedTimer", Clock)
        player.stops_at_cues = True
        player.program.display.prefer(Preferences(volume=0))

    def roll(self):
        """Until everything is still."""
        player, conductor = self.player, self.player.table.conductor
        room = player.table.relay.broadcast.room
        while True:
            player.settle()
            self.telly.append(picture(player.program.telly.window))
            if conductor.cue and (room.cue or not room.running):
                conductor.go_on()
            elif not (conductor.acting or room.running):
                break
            self.now += FRAME_MS
            for performance in (room, conductor.performance):
                performance.findChild(motion.Animator)._tick()

    def come_to_the_screen(self, seat):
        conductor = self.player.table.conductor
        conductor.ask_at_curtain(seat)
        self.roll()
        self.player.lift_curtain()
        self.roll()
        self.laptop.append(picture(self.player.window))

    def film(self, match_id, moves):
        """Each mover looks at their secrets and takes a hint. The last move is taken back."""
        player, self.telly, self.laptop = self.player, [], []
        player.open(match_id)
        self.roll()
        conductor = player.table.conductor
        for move in moves:
            while conductor.secrecy.has_unread and not conductor.secrecy.is_at_play:
                self.come_to_the_screen(conductor.secrecy.awaited)
                if conductor.secrecy.stops_play:
                    player.click("Got it")
            seat, hints = player.match.turn.seat, conductor.hints_left
            self.come_to_the_screen(seat)
            player.click("Hint")
            player.wait_until(lambda hints=hints: conductor.hints_left < hints, "the hint")
            self.roll()
            conductor.play(seat, move(seat) if callable(move) else move)
            self.roll()
        self.come_to_the_screen(1 - player.match.turn.seat % 2)
        player.press("Escape")
        self.roll()
        conductor.take_back()
        self.roll()
        return self.telly, self.laptop


def picture(window):
    image = window.grab().toImage()
    return hashlib.md5(image.constBits()).hexdigest()


@pytest.fixture
def films(player, cable, monkeypatch):
    cable.switch_on()
    camera = Camera(player, monkeypatch)
    return lambda script: [camera.film(*script(player.store, twin)) for twin in (0, 1)]


@pytest.mark.parametrize("script", [at_cluedo, at_cluedo_by_the_book, at_scrabble, at_battleship])
@pytest.mark.slow
def test_the_telly_shows_the_same_frames_whatever_the_secrets(films, script):
    (telly, laptop), (twins_telly, twins_laptop) = films(script)
    assert telly == twins_telly
    assert len(set(telly)) > 10
    assert laptop != twins_laptop


def follows_the_laptop(monkeypatch):
    def room_performance(self, parent):
        return Performance(parent, self.viewpoint, self._display, self._shield)

    monkeypatch.setattr(Conductor, "room_performance", room_performance)


def repeats_hints(monkeypatch):
    def show_hint(prompt, words, *_):
        prompt.window().current.relay.broadcast.sentence.text = words

    monkeypatch.setattr(Prompt, "show_hint", show_hint)


def acts_out_private_events(monkeypatch):
    """The fault lasts only for a moment, and leaves nothing behind."""
    follow = Viewpoint.follow

    def careless(self, events):
        list(follow(self, events))
        return iter(events)

    monkeypatch.setattr(Viewpoint, "follow", careless)


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        (at_cluedo, acts_out_private_events),
        (at_scrabble, repeats_hints),
        (at_battleship, follows_the_laptop),
    ],
)
@pytest.mark.slow
def test_a_fault_put_in_on_purpose_is_caught(films, monkeypatch, script, fault):
    fault(monkeypatch)
    (telly, _), (twins_telly, _) = films(script)
    assert telly != twins_telly
