from itertools import permutations
from random import Random

import pytest

from bot.features.standings.ratings import Skill, after_match
from sabacc.game import places


def test_two_winners_are_both_rated_above_the_third():
    first, also_first, third, last = (s.rating for s in after_match([Skill()] * 4, [1, 1, 3, 4]))
    assert first == also_first > third > last


def test_among_equals_a_better_place_never_gains_less():
    for seed in range(200):
        luck = Random(seed)
        kinds = [Skill(), *(Skill(luck.uniform(5, 45), luck.uniform(1, 8.3)) for _ in range(2))]
        size = 30 if seed < 3 else luck.randint(2, 8)
        skills = luck.choices(kinds[: luck.randint(1, 3)], k=size)
        placed = places([luck.randrange(size) for _ in skills])
        after = after_match(skills, placed)
        for a, b in permutations(range(size), 2):
            if skills[a] == skills[b] and placed[a] <= placed[b]:
                assert after[a].rating >= after[b].rating, f"seed {seed}"
                assert (after[a].mu > after[b].mu + 1e-9) == (placed[a] < placed[b]), f"seed {seed}"


def test_stored_skills_duel_as_in_release_1():
    """The figures are that release's, which showed mu less three sigma."""
    after = after_match([Skill(), Skill(31.5, 4.25)], [1, 2])
    assert [round(1000 + 40 * (mu - 3 * sigma)) for mu, sigma in after] == [1212, 1711]


def moves(skills, placed):
    after = after_match(skills, placed)
    return [new.rating - old.rating for old, new in zip(skills, after, strict=True)]


def test_a_rating_starts_at_1000_and_a_first_duel_moves_it_either_way():
    assert Skill().rating == 1000
    assert moves([Skill(), Skill()], [1, 2]) == [53, -53]


def test_first_always_rises_and_last_always_falls():
    for seed in range(300):
        luck = Random(seed)
        size = 30 if seed < 3 else luck.randint(2, 8)
        skills = [Skill(luck.uniform(-10, 60), luck.uniform(0.5, 8.3)) for _ in range(size)]
        placed = places([luck.randrange(size) for _ in skills])
        for place, move in zip(placed, moves(skills, placed), strict=True):
            if max(placed) == 1:
                assert move == 0, f"seed {seed}"
            elif place in (1, max(placed)):
                assert move > 0 if place == 1 else move < 0, f"seed {seed}"


def test_a_long_run_goes_on_moving_both_and_one_upset_takes_much_of_it_back():
    skills = [Skill(), Skill()]
    for _ in range(200):
        gain, loss = moves(skills, [1, 2])
        assert gain > 0 > loss
        skills = after_match(skills, [1, 2])
    assert (gain, loss) == (1, -1)
    assert moves(skills, [2, 1])[0] < -20


@pytest.mark.parametrize("size", [3, 8, 30])
def test_a_win_at_a_full_table_is_worth_no_more_than_a_duel(size):
    winner, duellist = (after_match([Skill()] * n, range(1, n + 1))[0] for n in (size, 2))
    assert 1000 < winner.rating <= duellist.rating
