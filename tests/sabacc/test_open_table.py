"""Joining, rebuying and the last hand. Seat 0 deals, so seat 1 bets first."""

import pytest

import sabacc
from sabacc import IllegalMove
from sabacc.betting.seating import MOST_HANDS, MOST_VISITORS
from tests.sabacc import rigging
from tests.sabacc.english import english
from tests.sabacc.rigging import finish_hand, kinds, only, play, pot, sabacc_pot, stacks, worth

BEST, WORSE, WORST = "+5 -4", "+7 -3", "+9 +8"


def table(*hands, **setup):
    return rigging.table(*hands, open_table=True, **setup)


def broke(*others):
    """Seat 0 has just taken all ten credits of seat 1."""
    game = table(BEST, WORSE, *others, credits=10)
    play(game, ", ".join(["bet 9", *["fold"] * len(others), "call"]))
    finish_hand(game)
    return game


def dealt_in(game):
    return [number for number, seat in enumerate(game.view().seats) if seat.in_hand]


def tags(game, seat):
    return english(game.view().seats[seat].tags)


def result(game):
    return game.result.places, english(game.result.notes), game.result.absent


def test_the_deal_goes_round_with_no_set_number_of_hands():
    game = table(players=2)
    for _ in range(5):
        play(game, "fold")
    assert (game.result, english(game.view().title), tags(game, 1)) == (None, "Hand 6", ("dealer",))


@pytest.mark.parametrize("variant", ["spike", "kessel"])
def test_an_ordinary_match_has_no_joining_rebuying_last_hand_or_winding_up(variant):
    game = sabacc.new_game(variant, seed=1)
    for ask in game.join, lambda: game.rebuy(0), game.call_last_hand:
        with pytest.raises(IllegalMove, match="not an open table"):
            ask()
    assert (game.is_open, game.may_rebuy(0), game.wind_up(), game.result) == (
        False,
        False,
        [],
        None,
    )


def test_an_open_table_needs_the_betting():
    with pytest.raises(ValueError, match="needs the betting on"):
        sabacc.new_game("spike", open_table=True, betting=False)


@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
@pytest.mark.parametrize("method", ["join", "rebuy", "may_rebuy"])
def test_a_seat_that_is_not_at_the_table(method, seat):
    with pytest.raises(IllegalMove, match="no seat"):
        getattr(table(players=2), method)(seat)


# Joining and leaving.


def test_a_newcomer_takes_a_new_seat_and_waits_for_the_next_hand():
    game = table(BEST, WORSE)
    before = game.view(1)
    assert only("join", game.join()).text == "{2} sits down for the next hand."
    assert (game.view(2).hand, tags(game, 2), stacks(game)[2]) == (None, ("next hand",), 100)
    assert (game.view(1).hand, game.view(1).offers) == (before.hand, before.offers)
    assert [h.seat for h in only("showdown", finish_hand(game)).hands] == [0, 1]
    assert (dealt_in(game), worth(game)) == ([0, 1, 2], [101, 99, 100])


def test_a_leaver_comes_back_to_the_same_seat_and_credits_but_not_to_the_same_hand():
    game = table(BEST, WORSE, WORST)
    play(game, "bet 10")
    game.leave(1)
    game.join(1)
    assert dealt_in(game) == [0, 2]
    finish_hand(game)
    assert (dealt_in(game), worth(game)[1]) == ([0, 1, 2], 89)


def test_nobody_takes_a_seat_twice():
    game = table(players=2)
    game.join()
    for seat in 0, 2:
        with pytest.raises(IllegalMove, match="already have a seat"):
            game.join(seat)


@pytest.mark.parametrize("variant", ["spike", "coruscant-shift", "traditional"])
def test_a_table_seats_no_more_than_its_game_does(variant):
    most = sabacc.VARIANTS[variant].seats[-1]
    game = sabacc.new_game(variant, most, seed=1, open_table=True)
    with pytest.raises(IllegalMove, match=f"All {most} seats are taken"):
        game.join()
    game.leave(0)
    game.join()
    with pytest.raises(IllegalMove, match=f"All {most} seats are taken"):
        game.join(0)


def test_once_a_table_has_seen_its_last_visitor_only_old_ones_can_join():
    game = table(players=2)
    for seat in range(2, MOST_VISITORS):
        game.join()
        game.leave(seat)
    with pytest.raises(IllegalMove, match="Open another"):
        game.join()
    assert kinds(game.join(2)) == ["join"]


def test_a_lone_player_waits_at_a_cleared_table_until_someone_joins():
    game = table(BEST, WORSE)
    play(game, "check, check, take")
    game.leave(1)
    view = game.view(0)
    assert (game.result, game.waiting_on, view.hand, view.offers) == (None, (), None, ())
    assert (english(view.stage), english(view.task)) == ("Waiting for players", "")
    assert (view.piles, view.seats[0].cards, view.seats[0].known) == ((), 0, ())
    assert kinds(game.join())[:2] == ["join", "deal"]
    assert (dealt_in(game), english(game.view().task)) == ([0, 2], "bet")


def test_a_table_that_everyone_has_left_starts_again_with_two_newcomers():
    game = table(players=2)
    game.leave(0), game.leave(1), game.join()
    assert game.waiting_on == ()
    game.join()
    assert dealt_in(game) == [2, 3]


# Rebuying.


def test_a_rebuy_is_a_fresh_stack_that_counts_against_the_net():
    game = broke()
    assert (game.waiting_on, game.may_rebuy(0), game.may_rebuy(1)) == ((), False, True)
    assert "{1} rebuys for 10 credits." in [event.text for event in game.rebuy(1)]
    assert (worth(game), tags(game, 1)) == ([20, 10], ("dealer", "net -10"))


def test_a_rebuy_in_mid_hand_is_bought_once_at_the_next_deal():
    game = broke(WORST)
    game.rebuy(1)
    assert (stacks(game)[1], tags(game, 1)) == (0, ("next hand",))
    with pytest.raises(IllegalMove, match="already"):
        game.rebuy(1)
    play(game, "fold")
    assert (dealt_in(game), worth(game)[1]) == ([0, 1, 2], 10)


def test_a_player_with_credits_or_all_in_cannot_rebuy():
    game = table(BEST, WORSE)
    play(game, "bet 99")
    for seat in 0, 1:
        with pytest.raises(IllegalMove, match="only when you are out"):
            game.rebuy(seat)


def test_a_rebuy_adds_to_credits_that_were_too_few_for_the_ante():
    game = table(BEST, WORSE, credits=10, ante=6)
    finish_hand(game)
    game.rebuy(1)
    assert worth(game) == [16, 14]


def test_whoever_left_with_nothing_rebuys_by_coming_back():
    game = broke()
    game.leave(1)
    assert not game.may_rebuy(1)
    assert kinds(game.join(1))[:3] == ["join", "rebuy", "deal"]


# The end.


def test_the_last_hand_is_the_one_under_way_and_the_best_net_wins():
    game = table(BEST, WORSE, WORST)
    assert kinds(game.call_last_hand()) == ["last"]
    assert (game.is_open, english(game.view().title)) == (False, "Hand 1 of 1")
    finish_hand(game)
    assert result(game) == ((1, 2, 2), ("+2 credits", "-1 credit", "-1 credit"), ())


@pytest.mark.parametrize("how", ["join", "rebuy"])
def test_whoever_was_promised_a_hand_before_the_call_plays_it(how):
    game = broke(WORST)
    seat = (game.rebuy(1) if how == "rebuy" else game.join())[0].seat
    assert only("last", game.call_last_hand()).text.endswith("the one after this.")
    assert (english(game.view().title), tags(game, seat)) == ("Hand 2 of 3", ("next hand",))
    finish_hand(game)
    assert (english(game.view().title), seat in dealt_in(game)) == ("Hand 3 of 3", True)
    finish_hand(game)
    assert (game.view().deal, game.result.absent) == (3, ())


def test_no_hand_is_added_for_a_newcomer_who_leaves_again():
    game = table(players=2)
    game.join(), game.call_last_hand(), game.leave(2)
    finish_hand(game)
    assert (game.view().deal, game.result.absent) == (1, (2,))


def test_after_the_call_nobody_joins_rebuys_or_calls_again():
    game = broke(WORST)
    game.call_last_hand()
    assert not game.may_rebuy(1)
    for refusal in "last hand has been called", "match is over":
        for ask in game.join, lambda: game.rebuy(1), game.call_last_hand:
            with pytest.raises(IllegalMove, match=refusal):
                ask()
        finish_hand(game)


def test_calling_the_last_hand_at_a_waiting_table_ends_the_match():
    game = broke()
    game.call_last_hand()
    assert english(game.result.notes) == ("+10 credits", "-10 credits")


def test_a_bigger_stack_that_was_bought_places_below_a_smaller_one():
    game = broke(WORST)
    game.rebuy(1)
    play(game, "fold")
    game.wind_up()
    assert stacks(game)[1] >= stacks(game)[2]
    assert game.result.places == (1, 3, 2)


def test_a_leavers_net_stands():
    game = table(BEST, WORSE, WORST)
    finish_hand(game)
    game.leave(0)
    game.call_last_hand()
    play(game, "fold")
    assert (game.result.places[0], english(game.result.notes)[0]) == (1, "+1 credit")


def test_whoever_was_never_dealt_in_is_absent_and_gets_none_of_the_sabacc_pot():
    game = table(BEST, WORSE, sabacc_ante=3)
    game.join()
    game.leave(2)
    game.call_last_hand()
    assert only("share", finish_hand(game)).text == "{1} and {0} share the sabacc pot: 6 credits."
    notes = ("+1 credit", "-1 credit", "not dealt in")
    assert result(game) == ((1, 2, 3), notes, (2,))


def test_if_everyone_has_left_the_sabacc_pot_goes_to_those_who_played():
    game = table(BEST, WORSE, sabacc_ante=3)
    game.leave(1), game.leave(0), game.join()
    game.wind_up()
    assert (stacks(game), sabacc_pot(game)) == ([101, 99, 100], 0)


def test_winding_up_returns_every_bet_and_shows_no_cards():
    game = table(BEST, WORSE, WORST)
    play(game, "bet 10, fold, raise 30")
    events = game.wind_up()
    assert (kinds(events), events[0].cards, events[0].hands) == (["void"], (), ())
    assert (stacks(game), pot(game), game.result.places) == ([100] * 3, 0, (1, 1, 1))
    assert game.wind_up() == []


def test_winding_up_returns_the_fees_too():
    game = table(BEST, WORSE, preset="galaxys-edge", gain_fee=4)
    play(game, "draw")
    game.wind_up()
    assert stacks(game) == [100, 100]


def test_a_hand_that_is_called_off_puts_nobody_out():
    game = table(BEST, WORSE, stacks=[100, 4], ante=2, sabacc_ante=2)
    assert kinds(game.wind_up()) == ["void"]
    assert stacks(game) == [100, 4]


def test_the_longest_evening_calls_its_own_last_hand():
    game = table(players=2)
    game.state.deal = MOST_HANDS - 1
    assert "last" in kinds(play(game, "fold"))
    play(game, "fold")
    assert (game.result.places, game.view().deal) == ((1, 1), MOST_HANDS)
