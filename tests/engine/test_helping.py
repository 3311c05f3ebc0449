from compendium.engine.helping import advantages, helped
from tests.purses import GAME, House


def test_giving_or_taking_one_players_helping_hand_leaves_anothers_alone():
    little, lot = hands = GAME.helping_hands
    both = helped(helped(House(), 0, hands, lot), 1, hands, little)
    assert [advantages(both, seat) for seat in (0, 1)] == [{"start": 200}, {"start": 50}]
    assert helped(both, 1, hands, None) == House({"start.1": 200})
