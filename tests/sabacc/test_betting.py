"""Betting rounds, pots and the match, played through Spike. Amounts are "raise to"."""

import pytest

from sabacc import IllegalMove, Move
from sabacc.betting.payout import Pot, cut
from tests.sabacc.english import english
from tests.sabacc.rigging import (
    finish_hand,
    kinds,
    lay_out,
    offered,
    only,
    play,
    pot,
    sizes,
    stacks,
    staked,
    table,
    turns,
    values,
    worth,
)

BEST, GOOD, POOR, WORST = "+1 -1", "+3 -2", "+4 +5", "+10 +9"
BLINDS = {"ante": 0, "small_blind": 1, "big_blind": 2}


def betting(game):
    return "fold" in offered(game)


def dealers(game):
    """Finish the match quietly, and return who dealt each hand."""
    seats = []
    while game.result is None:
        seats += [at for at, seat in enumerate(game.view().seats) if "dealer" in english(seat.tags)]
        finish_hand(game)
    return seats


# A betting round.


@pytest.mark.parametrize("ante", [0, 1, 5])
def test_everyone_antes(ante):
    game = table(players=3, ante=ante)
    assert (stacks(game), pot(game)) == ([100 - ante] * 3, 3 * ante)


def test_checking_and_betting_give_way_to_calling_and_raising():
    game = table(players=3)
    assert list(offered(game)) == ["check", "bet", "fold"]
    play(game, "bet 5")
    assert list(offered(game)) == ["call", "raise", "fold"]


def test_the_default_move_checks_if_that_is_free_and_otherwise_folds():
    game = table(players=3)
    assert game.default_move(1) == Move("check")
    play(game, "bet 1")
    assert game.default_move(2) == Move("fold")


def test_a_bet_a_raise_and_two_calls():
    game = table(players=3, credits=19)
    assert turns(game, "bet 1, raise 2, call, call") == [1, 2, 0, 1]
    assert (stacks(game), pot(game)) == ([16, 16, 16], 9)
    assert not betting(game)


@pytest.mark.parametrize(
    ("ante", "big_blind", "least"), [(0, 0, 1), (3, 0, 3), (3, 5, 5), (5, 3, 5)]
)
def test_a_bet_runs_from_the_largest_forced_stake_to_the_whole_stack(ante, big_blind, least):
    game = table(players=2, ante=ante, big_blind=big_blind)
    play(game, f"{'call' if big_blind else 'check'}, check, stand, stand")
    assert sizes(game) == (least, 100 - ante - big_blind)


def test_a_raise_adds_at_least_the_previous_bet_or_raise():
    game = table(players=3, ante=0)
    play(game, "bet 5")
    assert sizes(game) == (10, 100)
    play(game, "raise 17")
    assert sizes(game) == (29, 100)


def test_a_player_who_checked_may_raise():
    game = table(players=2)
    assert turns(game, "check, bet 2, raise 4, call") == [1, 0, 1, 0]


def test_the_round_closes_without_coming_back_to_the_bettor():
    game = table(players=3)
    play(game, "bet 5, call, fold")
    assert not betting(game)


@pytest.mark.parametrize("cap", [0, 1, 3])
def test_raises_after_the_opening_bet_are_capped(cap):
    game = table(players=2, max_raises=cap)
    play(game, ", ".join(["bet 1", *(f"raise {2 + n}" for n in range(cap))]))
    assert list(offered(game)) == ["call", "fold"]


def test_each_round_starts_afresh():
    game = table(players=2, max_raises=1)
    play(game, "bet 10, raise 30, call, stand, stand, bet 1")
    assert sizes(game) == (2, 69)


def test_folded_and_all_in_players_are_skipped():
    game = table(stacks=[100, 100, 5, 100])
    play(game, "fold, bet 4, call, call")
    assert turns(game, "stand, stand, stand, check, check") == [0, 2, 3, 3, 0]


def test_the_last_player_in_takes_the_pot_at_once_with_cards_unshown():
    game = table(players=3)
    events = play(game, "bet 5, raise 20, fold, fold")
    assert worth(game) == [99, 94, 107]
    assert "walkover" in kinds(events)
    assert not any(event.cards or event.hands for event in events if event.to is None)


# Blinds.


def test_the_two_seats_left_of_the_dealer_post_blinds_and_action_starts_after_them():
    game = table(players=4, **BLINDS)
    assert staked(game) == [0, 1, 2, 0]
    assert sizes(game) == (4, 100)
    assert turns(game, "call, call, call, check") == [3, 0, 1, 2]
    assert staked(game) == [2, 2, 2, 2]
    assert not betting(game)


def test_the_big_blind_may_still_raise():
    game = table(players=3, **BLINDS)
    play(game, "call, call")
    assert list(offered(game)) == ["check", "raise", "fold"]
    assert turns(game, "raise 4, call, call") == [2, 0, 1]


def test_blinds_come_on_top_of_the_ante():
    assert staked(table(players=3, ante=1, small_blind=1, big_blind=2)) == [1, 2, 3]


def test_the_big_blind_is_the_opening_bet_for_the_raise_cap():
    game = table(players=3, max_raises=1, **BLINDS)
    play(game, "raise 4")
    assert list(offered(game)) == ["call", "fold"]


def test_blinds_are_posted_in_the_first_round_only_and_move_with_the_deal():
    game = table(players=3, **BLINDS)
    play(game, "call, call, check, stand, stand, stand")
    assert (staked(game), game.waiting_on) == ([2, 2, 2], (1,))
    finish_hand(game)
    assert staked(game) == [2, 0, 1]


def test_heads_up_the_dealer_posts_the_small_blind_and_acts_first_in_that_round_only():
    game = table(players=2, **BLINDS)
    assert staked(game) == [1, 2]
    assert turns(game, "call, check, stand, stand, check, check") == [0, 1, 0, 1, 1, 0]


def test_a_table_that_shrinks_to_two_plays_heads_up():
    game = table(players=3, **BLINDS)
    game.leave(2)
    finish_hand(game)
    assert (staked(game), game.waiting_on) == ([2, 1, 0], (1,))


def test_a_short_big_blind_is_all_in_and_the_others_owe_the_full_blind():
    game = table(stacks=[100, 100, 3], ante=0, small_blind=5, big_blind=10)
    play(game, "call, call")
    assert staked(game) == [10, 10, 3]


def test_nobody_owes_more_than_a_short_blind_when_no_one_else_can_bet():
    game = table(stacks=[100, 3], ante=0, small_blind=5, big_blind=10)
    assert staked(game) == [3, 3]
    assert not betting(game)


# All in.


def test_a_short_stack_calls_with_all_it_has_and_keeps_taking_card_actions():
    game = table(stacks=[100, 100, 6])
    play(game, "bet 20")
    assert list(offered(game)) == ["call", "fold"]
    play(game, "call, call")
    assert stacks(game) == [79, 79, 0]
    assert turns(game, "stand, stand, draw, keep") == [0, 1, 2, 2]


def test_a_stack_below_the_smallest_bet_may_be_bet_whole():
    assert sizes(table(stacks=[100, 7], ante=5)) == (2, 2)


def test_a_short_all_in_must_be_called_but_does_not_reopen_the_raising():
    game = table(stacks=[14, 100, 100], ante=0)
    play(game, "bet 10, call")
    assert sizes(game) == (14, 14)
    play(game, "raise 14")
    for seat in 1, 2:
        assert (game.waiting_on, list(offered(game))) == ((seat,), ["call", "fold"])
        play(game, "call")
    assert staked(game) == [14, 14, 14]


def test_a_player_yet_to_act_may_raise_a_short_all_in_which_reopens_the_raising():
    game = table(stacks=[100, 100, 14], ante=0)
    play(game, "bet 10, raise 14")
    assert sizes(game) == (24, 100)
    play(game, "raise 24")
    assert sizes(game) == (34, 100)


def test_an_all_in_of_a_full_raise_reopens_the_raising():
    game = table(stacks=[20, 100, 100], ante=0)
    play(game, "bet 10, call, raise 20")
    assert sizes(game) == (30, 100)


def test_nobody_raises_when_no_one_is_left_to_answer():
    game = table(stacks=[100, 10])
    play(game, "bet 9")
    assert list(offered(game)) == ["call", "fold"]


def test_betting_is_skipped_when_one_player_has_credits_but_cards_and_dice_go_on():
    game = table(BEST, POOR, stacks=[100, 10])
    play(game, "bet 9, call")
    assert kinds(finish_hand(game))[:10] == [*["stand", "stand", "roll"] * 3, "showdown"]


def test_paying_the_ante_with_the_last_credit_is_all_in():
    game = table(POOR, BEST, stacks=[100, 5], ante=5)
    assert "all in" in english(game.view().seats[1].tags)
    assert not betting(game)
    finish_hand(game)
    assert worth(game) == [95, 10]


# Side pots.


def test_an_uncalled_excess_goes_back():
    game = table(stacks=[10, 100])
    play(game, "bet 50, call")
    assert (stacks(game), pot(game)) == ([0, 90], 20)


def test_a_short_all_in_makes_a_layer():
    assert cut([500, 200, 500], [0, 1, 2]) == [Pot(600, [0, 1, 2]), Pot(600, [0, 2])]


def test_a_folded_player_makes_no_layer():
    assert cut([400, 300, 400], [0, 2]) == [Pot(1100, [0, 2])]


def test_a_layer_that_no_live_hand_paid_into_joins_the_one_below():
    assert cut([10, 20, 50, 50], [0, 1]) == [Pot(40, [0, 1]), Pot(90, [1])]


@pytest.mark.parametrize(
    ("draw", "after"),
    [
        pytest.param("+2 +7", [50, 50, 65, 40, 85], id="the shortest stack wins the draw"),
        pytest.param("+7 +2", [50, 0, 115, 40, 85], id="the middle stack wins the draw"),
    ],
)
def test_three_unequal_all_ins_a_fold_and_a_tie(draw, after):
    # Paid in: 50, 10, 30, 50 and, folded, 15. The layers hold 50, 65 and 40.
    hands = WORST, BEST, "+6 -6", GOOD, "0 0"
    game = table(*hands, stacks=[100, 10, 30, 50, 100], ante=0, draw=draw)
    play(game, "check, check, check, bet 15, call, call, call, call")
    play(game, "stand, stand, stand, stand, stand, bet 15, raise 35, fold, call")
    assert staked(game) == [50, 10, 30, 50, 15]
    finish_hand(game)
    assert worth(game) == after


def test_one_blind_draw_orders_a_tied_group_for_every_pot():
    game = table(BEST, "+5 -5", "+6 -6", stacks=[30, 10, 30], ante=0, draw="+2 +9 +4")
    play(game, "bet 10, raise 30, call")
    assert values(only("showdown", finish_hand(game)).cards) == [2, 9, 4]
    assert worth(game) == [40, 30, 0]


def test_a_tie_for_a_side_pot_alone_is_drawn_for():
    game = table(POOR, BEST, "+6 +3", stacks=[30, 10, 30], ante=0, draw="+2 +7")
    play(game, "bet 10, raise 30, call")
    finish_hand(game)
    assert worth(game) == [0, 30, 40]


# The match.


@pytest.mark.parametrize("deals_each", [1, 2])
def test_the_match_ends_when_every_seat_has_dealt_its_share(deals_each):
    assert dealers(table(players=3, deals_each=deals_each)) == [0, 1, 2] * deals_each


@pytest.mark.parametrize(("stack", "ante"), [(5, 5), (9, 5)])
def test_who_cannot_pay_the_whole_ante_is_out_and_never_deals(stack, ante):
    game = table(BEST, WORST, GOOD, stacks=[100, stack, 100], ante=ante)
    finish_hand(game)
    seat = game.view().seats[1]
    assert (seat.in_match, seat.cards, seat.stack) == (False, 0, stack - ante)
    assert dealers(game) == [2]
    assert game.result.places[1] == 3


def test_with_no_ante_an_empty_stack_is_still_out_and_one_player_ends_the_match():
    game = table(BEST, WORST, ante=0, deals_each=5)
    play(game, "bet 100, call")
    finish_hand(game)
    assert game.result.places == (1, 2)
    assert english(game.result.notes) == ("200 credits", "0 credits, out in hand 1")


def test_most_credits_wins_and_equal_stacks_share_a_place():
    game = table(stacks=[50, 80, 50, 20], ante=0)
    dealers(game)
    assert game.result.places == (2, 1, 2, 4)


def test_with_betting_off_there_are_no_stakes_and_most_hands_won_wins():
    game = table(players=3, betting=False, small_blind=1, big_blind=2)
    events = []
    for hands in (POOR, GOOD, BEST), (BEST, GOOD, POOR), (POOR, GOOD, BEST):
        assert (staked(game), english(game.view().counters)) == ([0, 0, 0], ())
        lay_out(game, *hands)
        events += finish_hand(game)
    assert set(kinds(events)) == {"deal", "dealt", "stand", "roll", "showdown"}
    assert game.result.places == (2, 3, 1)
    assert english(game.result.notes) == ("1 win", "0 wins", "2 wins")


# Leaving.


def test_leaving_in_turn_folds_and_passes_the_turn():
    game = table(players=3)
    game.leave(1)
    assert game.view(1).hand is None
    assert turns(game, "check, check, stand, stand") == [2, 0, 0, 2]


def test_leaving_out_of_turn_does_not_move_the_turn():
    game = table(players=4)
    game.leave(2)
    assert turns(game, "check, check, check") == [1, 3, 0]


def test_what_a_leaver_committed_stays_in_even_if_nobody_matches_it():
    game = table(BEST, POOR, WORST, stacks=[10, 100, 10])
    play(game, "bet 50")
    game.leave(1)
    finish_hand(game)
    assert worth(game) == [71, 49, 0]


def test_the_round_closes_when_the_last_to_act_leaves():
    game = table(players=3)
    play(game, "bet 5, call")
    game.leave(0)
    assert not betting(game)


def test_a_leaver_never_deals_and_places_below_even_an_empty_stack():
    game = table(BEST, GOOD, WORST, POOR, stacks=[100, 500, 1, 100])
    game.leave(1)
    assert dealers(game) == [0, 3]
    assert game.result.places[1:3] == (4, 3)


def test_the_match_ends_when_one_player_is_left_and_the_first_to_leave_is_last():
    game = table(players=3)
    game.leave(2)
    game.leave(0)
    assert game.result.places == (2, 1, 3)
    assert stacks(game)[1] == 102


def test_nobody_leaves_twice():
    game = table(players=3)
    game.leave(2)
    with pytest.raises(IllegalMove, match="already left"):
        game.leave(2)
