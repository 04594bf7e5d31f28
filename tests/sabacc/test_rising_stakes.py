"""Antes and blinds that double as a match goes on."""

import pytest

from sabacc import VARIANTS
from tests.sabacc.rigging import finish_hand, kinds, only, play, sizes, stacks, staked, table
from tests.sabacc.test_guides import pages


def rules(**options):
    return VARIANTS["spike"].options.choose(**options)


@pytest.mark.parametrize(
    ("every", "antes"), [(0, [1, 1, 1, 1, 1]), (1, [1, 2, 4, 8, 16]), (2, [1, 1, 2, 2, 4])]
)
def test_the_ante_doubles_after_so_many_hands_and_the_table_is_told(every, antes):
    game = table(players=2, deals_each=3, rise_every=every)
    paid, rises = [staked(game)[0]], 0
    for _ in range(4):
        rises += kinds(play(game, "fold")).count("rise")
        paid.append(staked(game)[0])
    assert (paid, rises) == (antes, len(set(antes)) - 1)


def test_both_antes_the_blinds_and_the_least_raise_go_up_together():
    game = table(players=3, sabacc_ante=1, small_blind=1, big_blind=3, rise_every=1)
    deal = only("deal", play(game, "fold, fold"))
    assert deal.text.endswith("The ante is 2, plus 2 for the sabacc pot.")
    assert (staked(game), sizes(game)[0]) == ([2 + 6, 2, 2 + 2], 12)


@pytest.mark.parametrize(
    ("options", "top"),
    [
        ({"ante": 3}, (99, 0, 0, 0)),
        ({"ante": 2, "sabacc_ante": 1}, (66, 33, 0, 0)),
        ({"ante": 1, "small_blind": 10, "big_blind": 20}, (5, 0, 50, 100)),
        ({"ante": 0}, (0, 0, 0, 0)),
    ],
)
def test_they_stop_at_what_a_fresh_stack_can_pay(options, top):
    assert rules(rise_every=1, **options).stakes(1000) == top


def test_whoever_cannot_pay_the_risen_ante_is_out():
    game = table("+5 -4", "+7 -3", "+9 +8", stacks=[100, 100, 5], ante=2, rise_every=1)
    assert only("out", finish_hand(game)).text == "{2} cannot pay the ante and is out."


def test_a_rise_that_puts_everyone_out_ends_the_match():
    game = table("+5 -4", "+7 -3", stacks=[5, 5], ante=1, sabacc_ante=2, rise_every=1)
    finish_hand(game)
    assert (stacks(game), game.result.places) == ([6, 4], (1, 2))


def test_a_rise_after_the_last_hand_puts_nobody_out():
    game = table("+5 -4", "+7 -3", stacks=[100, 5], sabacc_ante=1, rise_every=1, open_table=True)
    game.call_last_hand()
    assert "out" not in kinds(finish_hand(game))
    assert stacks(game) == [101, 4]


def test_nothing_rises_without_betting():
    game = table(players=2, betting=False, big_blind=2, rise_every=1)
    assert "rise" not in kinds(finish_hand(game))


@pytest.mark.parametrize(("ante", "told"), [(1, True), (0, False)])
def test_the_guide_tells_of_a_rise_only_if_there_is_something_to_double(ante, told):
    page = pages("spike", **dict(rules(ante=ante, rise_every=3)))[-1]
    assert ("double after every 3 hands" in dict(page.entries)["Stakes"]) == told
