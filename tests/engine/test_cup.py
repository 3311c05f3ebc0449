import pytest

from compendium.engine import CompendiumError, Result
from compendium.engine.cup import MOST_REPLAYS, Cup
from compendium.engine.simulation import computer_company

HOME_WIN, DRAW = Result((1, 2), (3, 1), 0, ""), Result((1, 1), (2, 2), 0, "")


def cup_of(count, seed=1, **money):
    return Cup.drawn("toy", computer_company(["random"] * count), {}, seed, **money)


@pytest.mark.parametrize("count", range(3, 65))
def test_byes_come_only_in_the_first_round_and_everyone_but_the_winner_loses_once(count):
    cup, beaten = cup_of(count), []
    assert sorted(side for tie in cup.ties for side in tie.sides) == list(range(count))
    while cup.winner is None:
        cup = cup.with_next_round() if cup.awaits_draw else cup
        for number, tie in enumerate(cup.ties):
            if tie.winner is None:
                assert cup.seats(tie)[0].token != cup.seats(tie)[1].token
                cup = cup.with_result(number, HOME_WIN)
                beaten.append(tie.sides[1])
    assert sorted([*beaten, cup.winner]) == list(range(count))
    assert all(len(tie.sides) == 2 for ties in cup.rounds[1:] for tie in ties)
    bracket = cup.bracket()
    assert [tie.winner for tie in bracket[0]] == [side for tie in bracket[1] for side in tie.sides]


def test_each_round_is_an_open_draw():
    def semi_finals(seed):
        cup = cup_of(8, seed)
        for number in range(4):
            cup = cup.with_result(number, HOME_WIN)
        came_from = {tie.winner: number for number, tie in enumerate(cup.ties)}
        return frozenset(
            frozenset(came_from[s] for s in t.sides) for t in cup.with_next_round().ties
        )

    assert len({semi_finals(seed) for seed in range(20)}) == 3


def test_a_drawn_tie_is_replayed_with_new_luck_but_not_for_ever():
    cup, seeds = cup_of(3), set()
    for _ in range(MOST_REPLAYS + 1):
        assert cup.ties[0].winner is None
        seeds.add(cup.seed_for(cup.ties[0]))
        cup = cup.with_result(0, DRAW)
    assert (len(seeds), cup.ties[0].by_lot, cup.awaits_draw) == (MOST_REPLAYS + 1, True, True)


def test_the_prize_is_the_fees_and_the_purse():
    assert cup_of(5, fee=2, purse=10).prize == 20


@pytest.mark.parametrize("count", [2, 65])
def test_a_cup_is_for_3_to_64(count):
    with pytest.raises(CompendiumError, match=f"3 to 64 entrants, not {count}"):
        cup_of(count)
