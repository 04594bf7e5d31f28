"""Seats that start with their own credits or chips."""

import random

import pytest

import sabacc
from sabacc import VARIANTS
from tests.sabacc.english import english

SHORT = {"credit": {"hands": 2}, "chip": {"max_rounds": 2}}
PURSES = {"credit": (900, 7, 60), "chip": (20, 2, 9)}


def unit(key):
    return VARIANTS[key].options().purses.unit


def start(key, seed, purses=None, **options):
    purses = PURSES[unit(key)] if purses is None else purses
    return VARIANTS[key].start(3, seed, SHORT[unit(key)] | options, purses)[0]


@pytest.mark.parametrize("key", VARIANTS)
def test_unequal_purses_are_played_saved_and_placed_by_what_was_gained(key):
    purses, richest_lost = PURSES[unit(key)], False
    for seed in range(12):
        game, luck = start(key, seed), random.Random(seed)
        view = game.view()
        antes = view.sabacc_pot // 3 if view.sabacc_pot else 0
        assert tuple(seat.stack + seat.staked + antes for seat in view.seats) == purses
        assert all(seat.net is None for seat in view.seats)
        while game.result is None:
            seat = game.waiting_on[0]
            game.play(seat, sabacc.droid(luck.choice(("easy", "normal"))).choose(game.view(seat)))
            game = sabacc.loads(sabacc.dumps(game))
        seats, places = game.view().seats, game.result.places
        gains = {n: seat.stack - purses[n] for n, seat in enumerate(seats) if seat.in_match}
        for number, gain in gains.items():
            assert places[number] == 1 + sum(other > gain for other in gains.values())
            assert english(game.result.notes)[number].endswith(f"({gain:+})" if gain else "(even)")
        richest_lost |= places[0] > 1
    assert richest_lost


@pytest.mark.parametrize("key", VARIANTS)
def test_purses_change_no_card(key):
    plain, funded = start(key, 3, ()), start(key, 3)
    assert plain.state.chance == funded.state.chance
    assert plain.state.piles == funded.state.piles


@pytest.mark.parametrize(
    ("key", "purses", "options"),
    [
        ("spike", (50, 50), {}),
        ("spike", (50, 4, 50), {"ante": 5}),
        ("spike", (50, 50, 50), {"betting": False}),
        ("kessel", (4, 0, 4), {}),
        ("kessel", (4, 21, 4), {}),
    ],
)
def test_purses_that_cannot_be_played_are_refused(key, purses, options):
    with pytest.raises(ValueError, match="purses"):
        start(key, 0, purses, **options)
