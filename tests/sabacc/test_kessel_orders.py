"""Standing orders and automatic moves in Kessel, neither of which may betray a secret."""

import pytest

import sabacc
from sabacc import IllegalMove, Move
from tests.sabacc.kessel_rigging import keys, play, table, to_reveal
from tests.sabacc.rigging import only, public

STAND = Move("stand")


def ordered(seat, *tokens, **setup):
    game = table("1/1 2/2 3/3", *tokens, **setup)
    game.set_order(seat, "stand", True)
    return game


def active(game, seat):
    return game.orders(seat) == ("stand",)


def test_an_order_stands_in_every_turn_and_only_in_turn():
    game = ordered(1)
    for _ in range(3):
        assert (game.automatic_move(0), game.automatic_move(1)) == (None, None)
        play(game, "stand")
        assert game.automatic_move(1) == STAND
        play(game, "stand, stand")


def test_an_order_can_be_taken_back():
    game = ordered(0)
    game.set_order(0, "stand", False)
    assert game.automatic_move(0) is None


def test_an_order_ends_with_the_round():
    game = ordered(1)
    to_reveal(game)
    assert not active(game, 1)


def test_an_order_survives_a_save():
    assert sabacc.loads(sabacc.dumps(ordered(0))).automatic_move(0) == STAND


def test_nobody_else_can_see_an_order_or_its_lapse():
    one, other = ordered(1, "markdown"), table("1/1 2/2 3/3", "markdown")
    assert all(one.view(seat) == other.view(seat) for seat in (None, 0, 2))
    events = play(one, "markdown")
    assert public(events) == public(play(other, "markdown"))
    assert only("lapse", events).to == 1


@pytest.mark.parametrize(
    ("script", "lasts"),
    [
        ("exhaustion 1", False),
        ("direct-transaction 1", False),
        ("markdown", False),
        ("major-fraud", False),
        ("cook-the-books", False),
        ("sylop-six", False),
        ("prime-sabacc, die:2", False),
        ("exhaustion 2", True),
        ("direct-transaction 2", True),
        ("target-tariff 1", True),
        ("embargo", True),
    ],
)
def test_an_order_lapses_if_a_token_changes_the_hand_or_the_ranking(script, lasts):
    game = ordered(1, script.split()[0].rstrip(","))
    play(game, script)
    assert active(game, 1) == lasts


def test_an_order_lapses_when_its_own_player_exchanges_hands():
    game = ordered(0, "direct-transaction")
    play(game, "direct-transaction 1")
    assert not active(game, 0)


def test_an_order_outlasts_a_table_token_that_changes_nothing():
    game = table("1/1 2/2 3/3", "markdown", "markdown")
    play(game, "markdown, stand")
    game.set_order(2, "stand", True)
    play(game, "markdown")
    assert active(game, 2)


def test_an_order_picks_no_die():
    game = table("I/1 2/2")
    game.set_order(0, "stand", True)
    to_reveal(game)
    assert (game.waiting_on, game.automatic_move(0)) == ((0,), None)


@pytest.mark.parametrize("script", ["draw:0", "stand, " * 4 + "stand"])
def test_no_order_in_the_middle_of_a_draw_or_after_ones_last_action(script):
    game = table("1/1 2/2")
    play(game, script)
    with pytest.raises(IllegalMove, match="in advance"):
        game.set_order(0, "stand", True)


def test_a_player_with_no_stock_and_no_tokens_stands_unasked():
    assert table("1/1 2/2", chips="0+2").automatic_move(0) == STAND


def test_a_player_whose_hidden_tokens_are_unplayable_is_still_asked():
    game = table("1/1 2/2", "refund", chips="0")
    assert (keys(game), game.automatic_move(0)) == (["stand"], None)


def test_a_player_who_has_just_played_a_token_has_nothing_to_hide():
    game = table("1/1 2/2", "markdown refund", chips="0")
    play(game, "markdown")
    assert game.automatic_move(0) == STAND


def test_an_open_ability_that_cannot_be_played_does_not_hold_up_a_forced_stand():
    game = table("1/1 2/2", "cook-the-books free-draw", chips="0", variant="kessel-d6")
    assert game.automatic_move(0) is None
    play(game, "cook-the-books, stand, stand")
    assert game.automatic_move(0) == STAND


def test_drawing_a_card_like_ones_own_is_still_a_question():
    game = table("1/2 3/3", draw="1/1")
    play(game, "draw:0")
    assert game.automatic_move(0) is None
