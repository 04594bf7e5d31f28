"""Spike under the Galaxy's Edge rules. Seat 0 deals, so seat 1 acts first."""

import pytest

import sabacc
from sabacc import IllegalMove, Move
from tests.sabacc import rigging
from tests.sabacc.english import english
from tests.sabacc.rigging import (
    discards,
    finish_hand,
    hand,
    kinds,
    lay_out,
    offered,
    only,
    play,
    pot,
    public,
    sabacc_pot,
    settled,
    stacks,
    staked,
    turns,
    values,
    winner,
)

FEES = {"gain_fee": 1, "swap_fee": 2}


def table(*hands, **setup):
    return rigging.table(*hands, preset="galaxys-edge", **setup)


# The sequence.


def test_the_default_rules():
    options = sabacc.new_game("spike", preset="galaxys-edge").options.model_dump()
    assert options == options | {
        "ante": 2,
        "sabacc_ante": 1,
        "ranking": "named",
        "prime_sabacc": False,
        "bet_after_dice": False,
        "gain_fee": 0,
        "swap_fee": 0,
    }


@pytest.mark.parametrize(
    ("options", "one_round"),
    [
        ({}, "stand stand check check roll"),
        ({"bet_after_dice": True}, "stand stand roll check check"),
        ({"betting": False}, "stand stand roll"),
    ],
)
def test_three_rounds_begin_with_the_cards(options, one_round):
    events = finish_hand(table("+1 +2", "+3 +4", **options))
    assert kinds(public(events)) == [*one_round.split() * 3, "showdown", "deal"]


def test_everything_starts_left_of_the_dealer():
    assert turns(table(players=3), "stand, stand, stand, check, check, check") == [1, 2, 0] * 2


def test_blinds_are_posted_when_the_first_betting_round_comes():
    game = table(players=3, small_blind=1, big_blind=2)
    assert staked(game) == [2, 2, 2]
    play(game, "stand, stand, stand")
    assert (staked(game), game.waiting_on) == ([2, 3, 4], (0,))


# Card actions.


def test_the_actions_are_gain_swap_stand_and_junk_and_the_default_is_to_stand():
    game = table(players=2)
    assert list(offered(game)) == ["draw", "replace", "swap", "stand", "junk"]
    assert game.default_move(1) == Move("stand")


@pytest.mark.parametrize(
    ("script", "cards", "pile"),
    [
        ("stand", [5, 2], [9, -4]),
        ("draw", [5, 2, -7], [9, -4]),
        ("replace +5", [2, -7], [9, -4, 5]),
        ("swap +2", [5, -4], [9, 2]),
    ],
)
def test_an_action_is_one_move_with_no_discard_after_it(script, cards, pile):
    game = table("+1 +1", "+5 +2", draw="-7", discard="+9 -4")
    play(game, script)
    assert (hand(game, 1), discards(game), game.waiting_on) == (cards, pile, (0,))


def test_the_discard_is_chosen_before_the_new_card_is_seen():
    one, other = (table("+1 +1", "+5 +2", draw=draw, discard="+9") for draw in ("-7", "+8"))
    assert one.view(1) == other.view(1)
    assert public(play(one, "replace +5")) == public(play(other, "replace +5"))


@pytest.mark.parametrize("picks", [(), ("2",), ("0", "1")])
def test_a_swap_gives_up_exactly_one_of_the_cards_already_held(picks):
    with pytest.raises(IllegalMove, match="1 different pick"):
        table(players=2).play(1, Move("swap", picks))


def test_a_card_swapped_for_is_known_until_it_is_given_up():
    game = table("+1 +1", "+5 +2", discard="-4", betting=False)
    play(game, "swap +2, stand")
    assert values(game.view().seats[1].known) == [-4]
    play(game, "replace -4")
    assert game.view().seats[1].known == ()


def test_three_gains_make_five_cards():
    events = play(table(players=2, betting=False), ", ".join(["draw, stand"] * 3))
    assert {h.seat: len(h.cards) for h in only("showdown", events).hands} == {0: 2, 1: 5}


def test_a_card_just_discarded_stays_out_of_the_reshuffle_that_replaces_it():
    game = table("+1 +1", "+5 +2", discard="+3 +4", rest=False)
    drawn = only("drawn", play(game, "replace +5")).cards
    assert discards(game) == [5]
    assert sorted(values([*drawn, *game.state.piles.draw])) == [3, 4]


def test_gaining_is_not_offered_with_nothing_to_reshuffle():
    game = table("+1 +1", "+5 +2", discard="+4", rest=False)
    assert list(offered(game)) == ["swap", "stand", "junk"]


def test_a_junked_hand_goes_face_up_and_its_owner_sits_out():
    game = table("+1 +1", "+5 +2", "+3 +3", discard="+9", dice="2 2")
    assert values(only("junk", play(game, "junk")).cards) == [5, 2]
    assert discards(game) == [9, 5, 2]
    assert turns(game, "stand, stand, check, check, stand, stand") == [2, 0] * 3
    assert (game.view(1).hand, game.view().seats[1].cards) == (None, 0)
    finish_hand(game)
    assert game.view().seats[1].in_hand


def test_the_next_player_may_swap_for_a_junked_card():
    game = table("+1 +1", "+5 +2", "+3 -2")
    play(game, "junk, swap +3")
    assert hand(game, 2) == [2, -2]


@pytest.mark.parametrize("script", ["stand", "stand, stand, stand", "stand, stand, stand, bet 5"])
def test_leaving_is_not_junking_so_the_cards_stay_hidden(script):
    game = table("+1 +1", "+5 +2", "+3 +3", discard="+9")
    play(game, script)
    assert not any(event.cards for event in game.leave(2))
    assert discards(game) == [9]
    assert set(settled(finish_hand(game))) == {0, 1}


# Fees.


@pytest.mark.parametrize(
    ("script", "fee"), [("draw", 1), ("replace +5", 1), ("swap +5", 2), ("stand", 0), ("junk", 0)]
)
def test_a_fee_goes_to_the_game_pot(script, fee):
    game = table("+1 +1", "+5 +2", "+3 +3", **FEES)
    play(game, script)
    assert (stacks(game)[1], pot(game), sabacc_pot(game)) == (97 - fee, 6 + fee, 3)


def test_an_offer_names_its_fee():
    labels = [offer.label for offer in offered(table(players=2, **FEES)).values()]
    assert ["(pay 1)" in label for label in labels] == [True, True, False, False, False]
    assert "(pay 2)" in labels[2]


@pytest.mark.parametrize(("left", "keys"), [(2, "draw replace swap"), (1, "draw replace"), (0, "")])
def test_who_cannot_pay_must_stand_or_junk(left, keys):
    game = table(stacks=[100, 3 + left], **FEES)
    assert list(offered(game)) == [*keys.split(), "stand", "junk"]


def test_a_fee_is_no_bet_so_nobody_matches_it_and_it_is_never_returned():
    game = table("+5 -5", "+9 +8", discard="+7", **FEES)
    play(game, "swap +9, stand, check")
    assert "check" in offered(game)
    assert settled(finish_hand(game)) == {0: 5, 1: -5}
    assert pot(game) == 4  # the next hand's antes


def test_fees_go_to_the_main_pot_even_when_paid_after_an_all_in():
    game = table("+5 -5", "+9 -8", "+9 +8", stacks=[5, 100, 100], discard="+7", **FEES)
    play(game, "stand, stand, stand, bet 10, call, call, stand, swap +9")
    # Seat 0 takes 4 from each, the fee of 2 and the sabacc pot. The side pot is 8 from each other.
    assert settled(finish_hand(game)) == {0: 12, 1: 3, 2: -15}


def test_paying_a_fee_with_the_last_credit_is_all_in():
    game = table("+9 +8", "+5 +2", stacks=[100, 4], draw="-7", **FEES)
    play(game, "draw")
    assert "all in" in english(game.view().seats[1].tags)
    events = finish_hand(game)
    assert "check" not in kinds(events)
    assert settled(events) == {0: -3, 1: 3}


def test_there_are_no_fees_without_betting():
    game = table("+1 +1", "+5 +2", betting=False, **FEES)
    play(game, "swap +5, draw")
    assert (stacks(game), english(game.view().counters)) == ([0, 0], ())


# The two pots.


def test_the_antes_fill_both_pots():
    game = table(players=3, credits=20, ante=1)
    assert (stacks(game), pot(game), sabacc_pot(game)) == ([18, 18, 18], 3, 3)


def test_a_bet_a_raise_and_two_calls_go_to_the_game_pot():
    game = table(players=3, credits=20, ante=1)
    play(game, "stand, stand, stand, bet 1, raise 2, call, call")
    assert (stacks(game), pot(game), sabacc_pot(game)) == ([16, 16, 16], 9, 3)


@pytest.mark.parametrize(
    ("best", "after", "left"), [("+5 -5", [22, 18], 0), ("+5 -4", [20, 18], 2)]
)
def test_only_a_zero_takes_the_sabacc_pot(best, after, left):
    game = table(best, "+7 -3", credits=20, ante=1)
    finish_hand(game)
    # The next hand's antes are already in.
    assert ([stack + 2 for stack in stacks(game)], sabacc_pot(game) - 2) == (after, left)


def test_the_sabacc_pot_grows_until_it_is_won():
    game = table("+5 -4", "+7 -3")
    finish_hand(game)
    lay_out(game, "+7 -3", "+5 -5")
    assert "{1} takes the sabacc pot: 4 credits." in english(
        only("showdown", finish_hand(game)).details
    )


def test_a_zero_left_alone_by_a_junk_wins_without_the_sabacc_pot():
    game = table("0 0", "+7 -3")
    assert english(only("walkover", play(game, "junk")).details) == (
        "The sabacc pot of 2 carries over.",
    )
    assert (stacks(game), sabacc_pot(game)) == ([98, 94], 4)


def test_the_blind_draw_gives_both_pots_to_one_of_two_equal_zeros():
    assert settled(finish_hand(table("+5 -5", "+5 -5", draw="+4 -1"))) == {0: 3, 1: -3}


def test_a_zero_that_wins_only_a_side_pot_gets_none_of_the_sabacc_pot():
    game = table("0 0", "+5 -5", "+9 +8", stacks=[3, 100, 100])
    play(game, "stand, stand, stand, bet 10, call")
    assert settled(finish_hand(game)) == {0: 6, 1: 7, 2: -13}


def test_named_hands_decide_between_zeros():
    assert winner(finish_hand(table("+1 +2 -3", "+5 -5"))) == 1


def test_what_is_left_of_the_sabacc_pot_is_shared_from_the_dealers_left_by_those_who_stayed():
    game = table("+5 -4", "+7 -3", "+9 +8", ante=0)
    game.leave(2)
    finish_hand(game)
    lay_out(game, "+5 -4", "+7 -3")
    assert only("share", finish_hand(game)).text == "{0} and {1} share the sabacc pot: 5 credits."
    assert (stacks(game), sabacc_pot(game)) == ([101, 100, 99], 0)


def test_who_cannot_pay_both_antes_is_out():
    game = table("+5 -4", "+7 -3", "+9 +8", stacks=[100, 100, 5])
    assert only("out", finish_hand(game)).text == "{2} cannot pay the ante and is out."


# Droids.


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_droid_swaps_for_the_card_that_makes_zero(level):
    game = table("+1 +1", "+9 +5", discard="-5")
    game.play(1, sabacc.droid(level, 1).choose(game.view(1)))
    assert hand(game, 1) == [5, -5]
