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


def test_stored_skills_show_and_duel_as_in_release_1():
    """The figures are that release's."""
    skills = [Skill(), Skill(31.5, 4.25)]
    assert [skill.rating for skill in skills] == [1000, 1750]
    assert [skill.rating for skill in after_match(skills, [1, 2])] == [1212, 1711]


@pytest.mark.parametrize("size", [3, 8, 30])
def test_a_win_at_a_full_table_is_worth_no_more_than_a_duel(size):
    winner, duellist = (after_match([Skill()] * n, range(1, n + 1))[0] for n in (size, 2))
    assert 1000 < winner.rating <= duellist.rating
