"""Every installed game passes the checks, and each check catches the fault that it is for."""

from itertools import count

import pytest
from msgspec.structs import force_setattr, replace

from compendium.engine import IllegalMove, Move, Offer, Step
from compendium.engine.discovery import installed_games
from compendium.testing import ConformanceError, cases, check
from tests import toy

GAMES = [toy.GAME, *(description.load() for description in installed_games().values())]


@pytest.mark.parametrize("case", [case for game in GAMES for case in cases(game)], ids=str)
def test_the_game_conforms(case):
    check(case)


def viewing(**methods):
    kind = type("Broken", (toy.ToyView,), methods)

    class Broken(toy.Toy):
        def view(self, state, seat):
            view = super().view(state, seat)
            return kind(seat, view.seats, view.points, view.mover, view.bonus)

    return Broken


class Endless(toy.Toy):
    move_limit = 50

    def play(self, state, seat, move, context):
        return Step(replace(super().play(state, seat, move, context).state, over=False))


class Lax(toy.Toy):
    def play(self, state, seat, move, context):
        return super().play(state, state.mover, move, context)


class Leaky(toy.Toy):
    def view(self, state, seat):
        return replace(super().view(state, seat), bonus=state.bonuses[0])


class Blabbing(toy.Toy):
    def play(self, state, seat, move, context):
        return Step(
            super().play(state, seat, move, context).state, [toy.Moved(seat, state.bonuses[0])]
        )


class NeverRedealt(toy.Toy):
    def redeal(self, state, seat, chance):
        return state


class Unstorable(toy.Toy):
    def start(self, chance):
        state = super().start(chance).state
        return Step(replace(state, scores=list(state.scores)))


class Unseeded(toy.Toy):
    deals = count()

    def start(self, chance):
        state = super().start(chance).state
        return Step(replace(state, bonuses=(next(self.deals),) * len(self.seats)))


class Overdrawn(toy.Toy):
    def start(self, chance):
        return Step(replace(super().start(chance).state, scores=(-1,) * len(self.seats)))


class Meddling(toy.Toy):
    def play(self, state, seat, move, context):
        try:
            return super().play(state, seat, move, context)
        except IllegalMove:
            force_setattr(state, "began", state.began + 1)
            raise


class Untagged(Move, frozen=True): ...


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"rules": viewing(offers=lambda self, seat: [])}, "no legal move"),
        ({"rules": viewing(offers=lambda self, seat: [Offer(Untagged(), "")])}, "was refused"),
        ({"rules": Endless}, "did not end"),
        ({"rules": Lax}, "to which it was not offered"),
        ({"rules": Meddling}, "changed the position"),
        ({"rules": Leaky}, "a secret reaches"),
        ({"rules": Blabbing}, "tells a secret"),
        ({"rules": NeverRedealt}, "`redeal` changes none"),
        ({"rules": Unstorable}, "does not survive storing"),
        ({"rules": Unseeded}, "the same seed gave a different game"),
        ({"rules": Overdrawn}, "a score is below nought"),
        ({"moves": (*toy.GAME.moves, Untagged)}, "Untagged needs a tag"),
    ],
)
def test_a_broken_promise_is_caught(changes, complaint):
    with pytest.raises(ConformanceError, match=complaint):
        check(cases(replace(toy.GAME, **changes))[0])
