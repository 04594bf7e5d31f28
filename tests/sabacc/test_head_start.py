"""A head start counts towards the result, as a bigger purse does not."""

import pytest

import sabacc


@pytest.mark.parametrize("variant", sabacc.VARIANTS)
@pytest.mark.parametrize(("amount", "places"), [(1, (1, 2, 2)), (-1, (3, 1, 1))])
def test_it_is_saved_and_decides_a_match_that_is_otherwise_level(variant, amount, places):
    game = sabacc.new_game(variant, 3, seed=1)
    game.give_head_start(0, amount)
    game = sabacc.loads(sabacc.dumps(game))
    game.conclude()
    assert game.result.places == places


@pytest.mark.parametrize(("options", "amount"), [({}, 99), ({}, -99), ({"betting": False}, 1)])
def test_it_is_refused_if_it_would_leave_someone_nothing(options, amount):
    game = sabacc.new_game("spike", 2, seed=1, **options)
    before = sabacc.dumps(game)
    with pytest.raises(ValueError, match="head start"):
        game.give_head_start(0, amount)
    assert sabacc.dumps(game) == before


@pytest.mark.parametrize(("amount", "side"), [(2, "ahead of"), (-2, "behind")])
def test_its_event_gives_the_gap_between_the_stacks(amount, side):
    game = sabacc.new_game("kessel", 3, seed=1, chips=8)
    [event] = game.give_head_start(0, amount)
    own, rival, _ = (seat.stack for seat in game.view().seats)
    assert event.text == f"{{0}} starts {abs(own - rival)} {side} each rival."
