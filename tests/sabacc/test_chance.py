"""Shuffles and dice."""

from collections import Counter

import sabacc
from sabacc.chance import Chance


def shuffled(chance, size):
    things = list(range(size))
    chance.shuffle(things)
    return things


def chi_squared(outcomes, kinds):
    counts, even = Counter(outcomes), len(outcomes) / kinds
    assert len(counts) == kinds
    return sum((count - even) ** 2 / even for count in counts.values())


def test_a_seed_gives_the_same_shuffle_and_dice_for_ever():
    # Seeded games and saved games both depend on these numbers: do not update them.
    chance = Chance.from_seed(7)
    assert shuffled(chance, 10) == [9, 5, 2, 8, 6, 7, 0, 3, 4, 1]
    assert [chance.roll() for _ in range(8)] == [4, 4, 4, 1, 1, 3, 6, 1]


def test_the_key_and_the_counter_are_all_that_must_be_saved():
    chance = Chance.from_seed(7)
    chance.roll()
    resumed = Chance(chance.key, chance.counter)
    assert shuffled(resumed, 62) == shuffled(chance, 62)


def test_seeded_games_repeat_and_unseeded_games_do_not():
    first, again, other, live, live_again = (
        sabacc.dumps(sabacc.new_game("spike", seed=seed)) for seed in (0, 0, 1, None, None)
    )
    assert first == again
    assert len({first, other, live, live_again}) == 4


def test_the_key_is_not_printed():
    game = sabacc.new_game("spike")
    assert game.state.chance.key not in repr(game.state) + repr(game.view(0))


def test_nothing_or_one_thing_can_be_shuffled():
    assert [shuffled(Chance("small"), size) for size in (0, 1)] == [[], [0]]


# Each limit below is what a fair source passes 999 times in 1,000.


def test_two_dice_fall_evenly_and_independently():
    chance = Chance("dice")
    throws = [(chance.roll(), chance.roll()) for _ in range(7_200)]
    assert {face for throw in throws for face in throw} == {1, 2, 3, 4, 5, 6}
    assert chi_squared(throws, 36) < 66.6


def test_every_order_of_four_cards_is_equally_likely():
    chance = Chance("orders")
    assert chi_squared([tuple(shuffled(chance, 4)) for _ in range(4_800)], 24) < 49.7


def test_any_card_is_equally_likely_at_either_end_of_a_full_deck():
    chance = Chance("ends")
    decks = [shuffled(chance, 62) for _ in range(3_100)]
    for end in 0, -1:
        assert chi_squared([deck[end] for deck in decks], 62) < 100.9
