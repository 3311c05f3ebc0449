from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compendium.engine import Chance


def test_the_generator_is_splitmix64():
    chance = Chance(1234567)
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [chance.below(2**64) for _ in published] == published


@given(st.integers(), st.integers(0, 50))
def test_a_seed_and_a_count_resume_the_same_stream(seed, draws):
    chance = Chance(seed)
    chance.throw(0, draws, "to warm up")
    assert Chance(seed, chance.count).throw(0, 5, "") == chance.throw(0, 5, "")


@pytest.mark.slow
def test_dice_and_shuffles_are_fair():
    chance = Chance(1)
    faces = Counter(chance.throw(0, 60_000, ""))
    orders = Counter(chance.shuffled("abc") for _ in range(60_000))
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert set(orders) == set(permutations("abc"))
    assert all(9_650 < count < 10_350 for count in [*faces.values(), *orders.values()])
