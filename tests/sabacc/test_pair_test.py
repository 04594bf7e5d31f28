"""The pair test for role-playing games."""

from functools import cache
from itertools import product
from statistics import fmean

import pytest

from sabacc import IllegalMove
from sabacc.chance import Chance
from sabacc.pair_test import PairTest
from sabacc.sentences import ENGLISH
from tests.sabacc.rigging import LoadedDice, numbers


def rolled(dice, **setup):
    return PairTest.roll(LoadedDice("rigged", script=numbers(dice)), **setup)


def test_the_usual_roll_is_two_d6_with_no_reroll():
    test = rolled("3 5")
    assert (test.size, test.dice, test.rerolls) == (6, [3, 5], 0)


@pytest.mark.parametrize("size", [4, 6, 8, 10, 12])
def test_rolls_and_rerolls_use_every_face_of_the_die(size):
    tests = [PairTest.roll(Chance.from_seed(seed), size, trait=True) for seed in range(100)]
    for test in tests:
        test.reroll(0)
    every_face = set(range(1, size + 1))
    assert {test.dice[0] for test in tests} == {test.pending[1] for test in tests} == every_face


@pytest.mark.parametrize(
    ("size", "steps", "used"), [(8, 1, 6), (12, 3, 6), (6, 3, 4), (6, -1, 8), (10, -4, 12)]
)
def test_each_step_makes_the_die_one_size_smaller_within_d4_to_d12(size, steps, used):
    assert rolled("1 2", size=size, steps=steps).size == used


@pytest.mark.parametrize(
    ("dice", "best"),
    [("5 2 5", (5, 5)), ("6 6 3 1 3 2", (3, 3)), ("6 1 4", (4, 6)), ("6 5 1 2", (1, 2))],
)
def test_extra_dice_use_the_lowest_pair_or_else_the_smallest_difference(dice, best):
    assert rolled(dice, extra_dice=len(dice.split()) - 2).best == best


@pytest.mark.parametrize(
    ("size", "dice", "verdict", "damage"),
    [
        (6, "1 1", "Critical", 0),
        (6, "2 2", "Great", 0),
        (6, "5 5", "Success", 0),
        (6, "6 6", "Scrapes", 0),
        (8, "6 6", "Success", 0),
        (4, "4 4", "Scrapes", 0),
        (6, "4 1", "small", 3),
        (6, "1 5", "large", 4),
        (6, "1 6", "large", 5),
        (12, "1 7", "small", 6),
        (12, "1 8", "large", 7),
    ],
)
def test_the_degree_of_success_or_the_complication(size, dice, verdict, damage):
    test = rolled(dice, size=size)
    assert verdict in ENGLISH.word(test.verdict)
    assert test.damage == damage


@pytest.mark.parametrize(("new", "dice"), [(True, [3, 6]), (False, [3, 5])])
def test_a_reroll_costs_one_stamina_whichever_roll_is_kept(new, dice):
    test = rolled("3 5 6", stamina=2)
    test.reroll(1)
    test.keep(new=new)
    assert (test.dice, test.stamina, test.spent, test.pending) == (dice, 1, 1, None)


def test_a_trait_is_one_free_reroll_and_then_stamina_is_spent_while_it_lasts():
    test = rolled("3 5", stamina=2, trait=True)
    for spent in 0, 1, 2:
        test.reroll(0)
        test.keep(new=False)
        assert test.spent == spent
    with pytest.raises(IllegalMove):
        test.reroll(0)


@pytest.mark.parametrize("die", [-1, 2])
def test_a_die_that_is_not_there_cannot_be_rerolled(die):
    test = rolled("3 5", stamina=1)
    with pytest.raises(IllegalMove):
        test.reroll(die)
    assert test.stamina == 1


def test_rerolling_and_choosing_alternate():
    test = rolled("3 5", stamina=2)
    with pytest.raises(IllegalMove):
        test.keep(new=True)
    test.reroll(0)
    with pytest.raises(IllegalMove):
        test.reroll(1)


@cache
def best_play(dice, size, rerolls):
    """The chance of ending on a pair, trying every die and both ways to keep."""
    paired = len(set(dice)) < len(dice)
    if paired or not rerolls:
        return paired

    def after(at, face):
        new = tuple(sorted((*dice[:at], face, *dice[at + 1 :])))
        return max(best_play(kept, size, rerolls - 1) for kept in (dice, new))

    return max(fmean(after(at, f) for f in range(1, size + 1)) for at in range(len(dice)))


@pytest.mark.parametrize("rerolls", [0, 1, 3])
@pytest.mark.parametrize(
    ("size", "dice"), [(4, 2), (4, 4), (4, 6), (6, 2), (6, 3), (6, 5), (8, 4), (10, 2), (12, 3)]
)
def test_the_odds_match_a_count_of_every_roll(size, dice, rerolls):
    rolls = product(range(1, size + 1), repeat=dice)
    counted = fmean(best_play(tuple(sorted(roll)), size, rerolls) for roll in rolls)
    assert rolled("", size=size, extra_dice=dice - 2).odds(rerolls) == pytest.approx(counted)
