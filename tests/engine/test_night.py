from collections import Counter
from itertools import combinations

import pytest

from compendium.engine import CompendiumError, Result
from compendium.engine.discovery import load_game, working_games
from compendium.engine.night import Night
from compendium.engine.seats import people_seat


def people(count):
    return [people_seat([f"Guest {number}"], "owl") for number in range(count)]


def league(count, game_id="dice-football"):
    game = load_game(game_id)
    return Night.league(game, game.preset(), people(count), 1)


def evening(count, *game_ids):
    return Night.evening([(g, g.preset()) for g in map(load_game, game_ids)], people(count), 1)


def result(*places):
    return Result(places, (0,) * len(places), 0, "")


@pytest.mark.parametrize("count", range(2, 10))
def test_in_a_league_all_play_all_once_and_share_the_starts(count):
    pairs = [(home, away) for (home,), (away,) in (tie.sides for tie in league(count).ties)]
    assert sorted(tuple(sorted(pair)) for pair in pairs) == list(combinations(range(count), 2))
    starts = Counter(home for home, _ in pairs)
    assert max(starts.values()) - min(starts[entrant] for entrant in range(count)) <= 1


def test_a_league_gives_three_for_a_win_and_one_for_a_draw():
    night = league(3).with_result(0, result(1, 2)).with_result(1, result(1, 1))
    assert [list(night.points(tie).values()) for tie in night.ties] == [[3, 0], [1, 1], []]
    assert night.winners == []


def test_those_level_on_points_are_parted_by_their_own_game():
    night, beats = league(4), {(0, 1), (0, 2), (3, 0), (1, 2), (1, 3), (2, 3)}
    for number, ((home,), (away,)) in enumerate(tie.sides for tie in night.ties):
        night = night.with_result(number, result(1, 2) if (home, away) in beats else result(2, 1))
    assert [(row.entrant, sum(row.points)) for row in night.table()] == [
        (0, 6),
        (1, 6),
        (2, 3),
        (3, 3),
    ]
    assert night.winners == [night.entrants[0]]


@pytest.mark.parametrize("count", [2, 3, 4, 7, 9, 20])
def test_any_number_of_people_are_all_in_every_game_of_an_evening(count):
    night = evening(count, *(game.description.id for game in working_games()))
    for tie in night.ties:
        assert sorted(one for side in tie.sides for one in side) == list(range(count))
        sizes = [len(side) for side in tie.sides if side]
        assert max(sizes) - min(sizes) <= 1


def test_four_people_have_a_new_partner_for_each_of_three_games():
    night = evening(4, *["dice-football"] * 3)
    assert len({frozenset(side) for tie in night.ties for side in tie.sides}) == 6


@pytest.mark.parametrize(
    ("places", "points"),
    [((1, 2, 3, 4), [3, 2, 1, 1]), ((1, 1, 3, 4), [2, 2, 1, 1]), ((1, 2, 2, 2), [3, 1, 1, 1])],
)
def test_an_evenings_points(places, points):
    night = evening(4, "monopoly").with_result(0, result(*places))
    assert list(night.points(night.ties[0]).values()) == points


@pytest.mark.parametrize("count", [2, 5])
def test_a_league_of_a_game_that_needs_three_seats_everyone_equally(toy, count):
    class ForThree(toy.house_rules):
        def check(self, seats):
            if seats < 3:
                raise CompendiumError("Too few.")

    night = Night.league(toy, ForThree(), people(count), 1)
    assert all(len(night.seats(tie)) == 3 for tie in night.ties)
    played = Counter(one for tie in night.ties for side in tie.sides for one in side)
    assert played == dict.fromkeys(range(count), min(3, count))


def test_a_night_can_be_cut_short_once_a_game_is_finished():
    night = evening(2, "pools", "monopoly")
    with pytest.raises(CompendiumError, match="No game has been finished"):
        night.cut_short()
    assert len(night.with_result(0, result(1, 2)).cut_short().winners) == 1


@pytest.mark.parametrize(("places", "verb"), [((1, 2), "beat"), ((1, 1), "v")])
def test_a_tie_with_level_scores_still_names_both_sides(places, verb):
    night = league(2).with_result(0, result(*places))
    first, second = (seat.name for seat in night.seats(night.ties[0]))
    assert night.in_words(0).startswith(f"{first} {verb} {second}.")


def test_scrabble_played_together_is_no_contest():
    house = load_game("scrabble").preset()
    assert house.updated({"together": True}).no_contest()
    assert house.no_contest() is None
