"""Traditional Sabacc. Seat 0 deals, so seat 1 acts, and is dealt to, first."""

from collections import Counter
from itertools import pairwise, permutations

import pytest

import sabacc
from sabacc import IllegalMove, Move
from sabacc.cards import in_order
from sabacc.piles import Piles
from sabacc.traditional.hands import DECK
from tests.sabacc.english import english
from tests.sabacc.rigging import (
    finest_first,
    finish_hand,
    hand,
    kinds,
    numbers,
    offered,
    only,
    play,
    pot,
    public,
    sabacc_pot,
    seated,
    settled,
    stacks,
    turns,
    values,
    winner,
)

ARRAY, PURE, BOMB = "0 2 3", "14 9", "15 10"
TWENTY, ALSO_TWENTY, TEN = "12 8", "13 7", "6 4"


def table(*hands, draw="", rest=True, stacks=None, dice="", **options):
    """`draw` is top first. The other cards go under it, or out of the game if `rest` is false."""
    game, deck = seated("traditional", len(hands), stacks, dice, options), list(DECK)

    def pull(text):
        return [deck.pop(values(deck).index(value)) for value in numbers(text)]

    for player, cards in zip(game.state.players, hands, strict=True):
        player.cards = in_order(pull(cards))
    top = pull(draw)
    game.state.piles = Piles((deck if rest else []) + top[::-1])
    return game


def unbet(*hands, **setup):
    return table(*hands, betting=False, **setup)


def called_by(seat, game):
    """Check, call and stand until this seat can call the hand, and call it."""
    while "call-hand" not in offered(game) or game.waiting_on != (seat,):
        play(game, next(key for key in offered(game) if key in ("check", "call", "stand")))
    return play(game, "call-hand")


def details(events):
    return english(only("showdown", events).details)


def protected(game, seat):
    return values(game.view().seats[seat].known)


def descending(order, **options):
    scores = [sabacc.score("traditional", cards, **options) for cards in order.split(">")]
    return all(better > worse and better.edge_over(worse) for better, worse in pairwise(scores))


# The deck and the ranking.


def test_the_deck_has_four_suits_of_fifteen_and_two_of_each_face_card():
    faces = dict.fromkeys([0, -2, -8, -11, -13, -14, -15, -17], 2)
    assert Counter(values(DECK)) == dict.fromkeys(range(1, 16), 4) | faces


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("15 9", "Bomb out"),
        ("11 -11", "Bomb out"),
        ("15 10", "Bomb out"),
        ("-13 -11", "Bomb out"),
        ("0 0", "Bomb out"),
        ("-17 7", "Total -10"),
        ("14 9", "Pure Sabacc"),
        ("15 8", "Pure Sabacc"),
        ("-15 -8", "Pure Sabacc"),
        ("0 2 3", "Idiot's Array"),
        ("0 2 4", "Total +6"),
        ("0 -2 3", "Total +1"),
        ("0 0 2 3", "Total +5"),
        ("-2 -2", "Total -4"),
    ],
)
def test_names_whatever_the_order_of_the_cards(cards, name):
    orders = map(" ".join, permutations(cards.split()))
    assert {sabacc.score("traditional", order).name for order in orders} == {name}


def test_published_orders():
    assert descending("0 2 3 > 14 9 > -17 -17 11 > 15 6 > -17 -11 7 > 15 5 > 15 9")
    assert descending("-13 -8 > 15 4")


def test_the_negative_total_wins_without_positive_wins():
    assert descending("-15 -8 > 14 9 > -13 -8 > 15 6", positive_wins=False)


@pytest.mark.parametrize("positive_wins", [True, False])
def test_the_fairy_empress_is_exactly_two_queens_and_ranks_between_22_and_23(positive_wins):
    options = {"fairy_empress": True, "positive_wins": positive_wins}
    assert descending("14 9 > -2 -2 > 15 7 > -2 -2 0", **options)
    assert descending("-15 -8 > -2 -2 > -14 -8", **options)


@pytest.mark.parametrize("cards", ["5", "-1 5", "16 1", "-17 -17 -17", "1 2 3 4 " * 3 + "5"])
def test_an_impossible_hand(cards):
    with pytest.raises(ValueError, match=r"too few cards|2 to 12"):
        sabacc.score("traditional", cards)


# The deal and the sequence.


def test_everyone_antes_into_both_pots_and_gets_two_hidden_cards():
    game = sabacc.new_game("traditional", 8, seed=1)
    view = game.view()
    assert [(seat.stack, seat.cards, seat.known) for seat in view.seats] == [(98, 2, ())] * 8
    assert (pot(game), sabacc_pot(game), view.piles[0].size) == (8, 8, 60)


def test_betting_cards_and_calls_all_start_left_of_the_dealer():
    script = ", ".join(["check"] * 3 + ["stand"] * 6 + ["check"] * 3)
    assert turns(table(TWENTY, TEN, PURE), script) == [1, 2, 0] * 4


def test_after_ten_rounds_the_reveal_is_forced_with_no_further_roll_and_no_caller_to_pay():
    events = finish_hand(table(TWENTY, TEN))
    one_round = ["check", "check", "stand", "stand", "roll", "stand", "stand"]
    assert kinds(public(events)) == [*one_round * 10, "showdown", "deal"]
    assert settled(events) == {0: 0, 1: -2}


def test_playing_on_warns_of_the_showdown_only_when_no_round_is_left():
    game = unbet(TWENTY, TEN, first_call_round=9)
    play(game, ", ".join(["stand"] * 18))
    assert english(offered(game)["stand"].preview) == "unless someone else calls"
    play(game, "stand, stand, stand, stand")
    assert "showdown" in english(offered(game)["stand"].preview)


def test_nobody_may_call_before_the_first_call_round():
    game = unbet(TWENTY, TEN, first_call_round=3)
    assert kinds(play(game, ", ".join(["stand"] * 6))).count("roll") == 3
    assert list(offered(game)) == ["stand", "call-hand"]


def test_the_default_move_stands_and_never_protects_or_calls():
    game = unbet(TEN, ARRAY)
    for script in "draw", "stand, stand", "stand":
        assert game.default_move(1) == Move("stand")
        play(game, script)


# Card actions.


@pytest.mark.parametrize(
    ("script", "cards", "field"),
    [
        ("stand", [6, 4], []),
        ("protect 4", [4, 6], [4]),
        ("draw, stand", [9, 6, 4], []),
        ("draw, protect 9", [9, 6, 4], [9]),
        ("trade 6, stand", [9, 4], []),
        ("trade 6, protect 4", [4, 9], [4]),
    ],
)
def test_a_turn_is_a_gain_a_trade_or_a_stand_and_then_at_most_one_protection(script, cards, field):
    game = unbet(TWENTY, TEN, draw="9")
    play(game, script)
    assert (hand(game, 1), protected(game, 1), game.waiting_on) == (cards, field, (0,))


@pytest.mark.parametrize("first", ["draw", "trade 6"])
def test_a_second_card_cannot_be_taken_in_one_turn(first):
    game = unbet(TWENTY, TEN, draw="5")
    play(game, first)
    own = game.view(1).hand
    assert (list(offered(game)), own.cards[own.fresh].value) == (["stand", "protect"], 5)


def test_a_trade_shows_neither_card():
    one, other = unbet(TWENTY, TEN, draw="9"), unbet(TWENTY, TEN, draw="-2")
    assert public(play(one, "trade 6, stand")) == public(play(other, "trade 4, stand"))
    assert one.view(0) == other.view(0)


def test_a_protected_card_is_face_up_still_counts_and_cannot_be_traded():
    game = unbet(TWENTY, TEN, first_call_round=10)
    assert values(only("protect", public(play(game, "protect 6, stand"))).cards) == [6]
    assert english(game.view(1).hand.worth) == "total +10"
    for key in "trade", "protect":
        assert [choice.label for choice in offered(game)[key].pick.choices] == ["+4 Coins"]
    with pytest.raises(IllegalMove):
        game.play(1, Move("trade", ("1",)))


def test_a_hand_that_is_all_protected_can_only_gain_or_stand():
    game = unbet(TWENTY, TEN, first_call_round=10)
    play(game, "protect 6, stand, protect 4, stand")
    assert list(offered(game)) == ["draw", "stand"]


def test_the_twin_of_a_protected_card_is_not_protected():
    game = unbet(TWENTY, "-2 5", draw="-2", first_call_round=10)
    play(game, "protect -2, stand, draw")
    own = game.view(1).hand
    assert (values(own.cards), english(own.marks), own.fresh) == ([-2, 5, -2], ("protected",), 2)


def test_a_hand_of_twelve_can_trade_but_not_gain():
    game = unbet(TWENTY, "1 1 1 1 2 2 2 2 3 3 3", first_call_round=10)
    play(game, "draw, stand, stand")
    assert list(offered(game)) == ["trade", "stand", "protect"]


def test_passing_23_is_no_bomb_out_until_the_reveal():
    game = table(TWENTY, BOMB, draw="-2")
    play(game, "check, check, stand, stand, stand, stand, check, check, draw, stand")
    assert settled(called_by(1, game)) == {1: 2, 0: -2}


def test_an_empty_deck_is_rebuilt_from_traded_and_folded_cards():
    game = table(TWENTY, "1 2", TEN, draw="9", rest=False)
    play(game, "fold, check, check, trade 6, stand")
    drawn = only("drawn", play(game, "draw")).cards
    assert sorted(values([*drawn, *game.state.piles.draw])) == [1, 2, 6]


def test_with_nothing_to_rebuild_from_nobody_gains_or_trades():
    assert list(offered(unbet(TWENTY, TEN, rest=False))) == ["stand", "protect"]


# Shifts.


def test_unequal_dice_change_no_cards():
    game = unbet(TWENTY, TEN, dice="3 4")
    play(game, "stand, stand")
    assert (hand(game, 0), hand(game, 1)) == ([12, 8], [6, 4])


def test_doubles_replace_unprotected_cards_one_for_one_and_show_none():
    game = unbet(TWENTY, "6 4 1", dice="4 4")
    events = play(game, "protect 4, stand")
    assert (hand(game, 1)[0], protected(game, 1)) == (4, [4])
    assert [seat.cards for seat in game.view().seats] == [2, 3]
    assert hand(game, 0) != [12, 8] and hand(game, 1) != [4, 6, 1]
    assert (only("shift", events).cards, english(only("shift", events).details)) == ((), ())


def test_shifted_cards_go_back_into_the_deck_but_folded_ones_do_not():
    game = table(TWENTY, "1 2", TEN, dice="4 4", rest=False)
    play(game, "fold, check, check, stand, stand")
    assert sorted(hand(game, 0) + hand(game, 2)) == [4, 6, 8, 12]
    assert game.view(1).hand is None


@pytest.mark.parametrize(("turn", "kept"), [("stand", False), ("protect {}", True)])
def test_a_call_brings_one_more_roll_which_only_protected_cards_survive(turn, kept):
    game = unbet(TWENTY, PURE, dice="1 2 1 2 6 6", first_call_round=2)
    events = play(game, f"{turn.format(14)}, stand, {turn.format(9)}, stand, call-hand")
    assert kinds(public(events))[-4:] == ["call-hand", "shift", "showdown", "deal"]
    shown = {h.seat: values(h.cards) for h in only("showdown", events).hands}
    assert (shown[1] == [14, 9]) == kept


# The reveal. Each player has paid 1 into each pot.


@pytest.mark.parametrize(
    ("best", "won"), [("15 7", 0), ("-2 -2", 0), (PURE, 2), ("-15 -8", 2), (ARRAY, 2)]
)
def test_only_an_array_or_a_pure_sabacc_takes_the_sabacc_pot_too(best, won):
    assert settled(called_by(0, table(best, TEN, fairy_empress=True))) == {0: won, 1: -2}


def test_a_pure_sabacc_beaten_by_an_array_gets_nothing():
    assert settled(called_by(0, table(ARRAY, PURE))) == {0: 2, 1: -2}


@pytest.mark.parametrize(("percent", "fine"), [(100, 22), (50, 11), (10, 2), (0, 0)])
@pytest.mark.parametrize("cards", [BOMB, "11 -11", "-13 -11"])
def test_a_bomb_out_pays_its_share_of_the_pot_into_the_sabacc_pot(cards, percent, fine):
    game = table(TEN, cards, bomb_percent=percent)
    play(game, "bet 10, call")
    assert settled(called_by(0, game)) == {0: 10, 1: -12 - fine}
    assert sabacc_pot(game) == 2 + fine + 2  # with the next hand's antes


def test_a_caller_who_loses_pays_the_pot_into_the_sabacc_pot():
    events = called_by(1, table(TWENTY, TEN))
    assert settled(events) == {0: 0, 1: -4}
    assert details(events)[-1] == "The sabacc pot of 4 carries over."


@pytest.mark.parametrize(("percent", "paid"), [(100, 2), (50, 1), (0, 2)])
def test_a_caller_who_has_paid_for_bombing_out_does_not_pay_again(percent, paid):
    assert settled(called_by(1, table(TEN, BOMB, bomb_percent=percent)))[1] == -2 - paid


@pytest.mark.parametrize("cards", [BOMB, TEN])
def test_nobody_pays_more_than_they_have(cards):
    game = table(TWENTY, cards, stacks=[100, 15])
    play(game, "bet 10, call")
    assert settled(called_by(1, game)) == {0: 10, 1: -15}


def test_a_pure_sabacc_collects_the_penalties_of_its_own_hand():
    assert settled(called_by(2, table(PURE, BOMB, TEN))) == {0: 10, 1: -5, 2: -5}


def test_a_folded_bomb_out_pays_nothing():
    game = table(TWENTY, BOMB, TEN)
    play(game, "fold")
    assert settled(called_by(0, game)) == {0: 1, 2: -2}
    assert stacks(game)[1] == 96  # two hands' antes


@pytest.mark.parametrize("cards", [BOMB, ARRAY])
def test_a_lone_survivor_wins_unseen_with_no_penalty_and_no_sabacc_pot(cards):
    game = table(cards, TEN)
    assert "showdown" not in kinds(play(game, "fold"))
    assert (stacks(game), sabacc_pot(game)) == ([98, 96], 4)


def test_if_everyone_bombs_out_the_pot_goes_into_the_sabacc_pot():
    events = called_by(0, table(BOMB, "11 -11"))
    assert only("showdown", events).text == "Nobody wins hand 1."
    assert settled(events) == {0: -4, 1: -4}
    assert details(events)[-2:] == (
        "Nobody wins the pot, which joins the sabacc pot: 2 credits.",
        "The sabacc pot of 8 carries over.",
    )


def test_without_betting_a_hand_is_one_win_and_nobody_is_fined():
    game = unbet(TEN, BOMB)
    assert details(called_by(1, game)) == ("Decided by not bombing out.",)
    assert (stacks(game), english(game.view().counters)) == ([1, 0], ())


# Side pots. Seat 0 is all in on the antes, and the others pay 10 more each.


def side_pot(*hands, **setup):
    game = table(*hands, stacks=[2, 100, 100], **setup)
    play(game, "bet 10, call")
    return game


def test_an_all_in_player_takes_the_whole_sabacc_pot_and_the_next_hand_the_side_pot():
    assert settled(called_by(0, side_pot(PURE, TWENTY, TEN))) == {0: 4, 1: 8, 2: -12}


def test_a_caller_who_wins_a_side_pot_pays_no_penalty_and_takes_no_sabacc_pot():
    assert settled(called_by(1, side_pot(ARRAY, PURE, TEN))) == {0: 4, 1: 8, 2: -12}


def test_a_side_pot_that_nobody_can_win_is_left_for_the_next_sabacc_pot():
    events = called_by(0, side_pot(PURE, BOMB, BOMB, bomb_percent=0))
    assert settled(events) == {0: 4, 1: -12, 2: -12}
    assert details(events)[-1] == "The sabacc pot of 20 carries over."


def test_a_card_taken_in_sudden_demise_serves_for_every_pot():
    events = called_by(0, side_pot(TWENTY, TWENTY, ALSO_TWENTY, draw="1 2 3"))
    assert values(only("showdown", events).cards) == [1, 2, 3]
    assert settled(events) == {0: 1, 2: 8, 1: -12}


# Sudden demise.


@pytest.mark.parametrize(
    ("draw", "seat"),
    [
        pytest.param("2 1", 1, id="the better new hand"),
        pytest.param("4 -17", 0, id="a bomb-out drops from the tie"),
        pytest.param("1 1 -2 1", 0, id="a second card"),
        pytest.param("4 5", 2, id="both bomb out, so the next best wins"),
        pytest.param("1 1 5 5", 2, id="both bomb out on the second card"),
    ],
)
def test_tied_players_take_a_card_each_and_nobody_is_fined_for_it(draw, seat):
    events = called_by(seat, table(TWENTY, ALSO_TWENTY, TEN, draw=draw))
    assert sorted(values(only("showdown", events).cards)) == sorted(numbers(draw))
    assert settled(events) == {0: -2, 1: -2, 2: -2} | {seat: 1}


def test_the_showdown_does_not_credit_the_ranking_when_sudden_demise_decides():
    assert details(called_by(1, table(TWENTY, ALSO_TWENTY, draw="2 1")))[:2] == (
        "Sudden demise: {1} draws +2 Coins, for total +22.",
        "Sudden demise: {0} draws +1 Coins, for total +21.",
    )


def test_only_those_still_tied_take_a_second_card():
    events = called_by(0, table(TWENTY, ALSO_TWENTY, "14 6", draw="1 -2 1 1 2"))
    assert (winner(events), len(only("showdown", events).cards)) == (0, 5)


def test_a_tie_below_the_best_hand_takes_no_cards():
    assert only("showdown", called_by(0, table(PURE, TWENTY, ALSO_TWENTY))).cards == ()


def test_after_two_cards_they_split_the_odd_credit_goes_to_the_sabacc_pot_and_a_caller_is_safe():
    events = called_by(0, table(TWENTY, ALSO_TWENTY, TEN, draw="1 1 1 1"))
    assert only("showdown", events).text.startswith("{1} and {0} share hand 1")
    assert settled(events) == {0: -1, 1: -1, 2: -2}
    assert details(events)[-1] == "The sabacc pot of 4 carries over."


def test_1001_credits_split_two_ways_leave_one_over():
    game = table(TWENTY, ALSO_TWENTY, TEN, rest=False, credits=1000, sabacc_ante=0)
    play(game, "bet 499, fold, call, stand, stand")
    game.state.piles.hidden.clear()
    assert details(called_by(1, game)) == (
        "{1} and {0} share the pot: 1,000 credits.",
        "The sabacc pot of 1 carries over.",
    )


def test_with_too_few_cards_for_all_who_are_tied_they_split():
    events = called_by(0, table(TWENTY, ALSO_TWENTY, draw="1", rest=False))
    assert (only("showdown", events).cards, settled(events)) == ((), {0: -1, 1: -1})


def test_two_pure_sabaccs_split_the_sabacc_pot_with_the_odd_credit_left_of_the_dealer():
    events = called_by(0, table(PURE, "15 8", TEN, rest=False, ante=2))
    assert settled(events) == {1: 2, 0: 1, 2: -3}


def test_a_caller_who_loses_in_sudden_demise_pays():
    assert settled(called_by(0, table(TWENTY, ALSO_TWENTY, draw="2 1"))) == {1: 0, 0: -4}


@pytest.mark.parametrize(
    ("hands", "draw", "won"),
    [
        pytest.param((PURE, "15 8"), "-2 -8", 2, id="a Pure Sabacc spoiled"),
        pytest.param((TWENTY, ALSO_TWENTY), "3 1", 0, id="a Pure Sabacc made"),
    ],
)
def test_the_sabacc_pot_goes_by_the_hand_as_first_revealed(hands, draw, won):
    assert settled(called_by(1, table(*hands, draw=draw))) == {1: won, 0: -2}


def test_if_all_the_tied_bomb_out_and_no_hand_is_left_nobody_wins():
    events = called_by(1, table(PURE, "15 8", draw="1 2"))
    assert settled(events) == {0: -2, 1: -4}
    assert details(events)[-1] == "The sabacc pot of 6 carries over."


# Leaving.


def test_leaving_after_a_draw_gives_the_next_player_a_whole_turn():
    game = unbet(TWENTY, TEN, PURE)
    play(game, "draw")
    game.leave(1)
    assert (game.waiting_on, game.view(2).hand.fresh) == ((2,), None)
    assert list(offered(game)) == ["draw", "trade", "stand", "protect"]


def test_someone_else_leaving_does_not_give_a_second_draw():
    game = unbet(TWENTY, TEN, PURE)
    play(game, "draw")
    game.leave(2)
    assert (game.waiting_on, list(offered(game))) == ((1,), ["stand", "protect"])


def test_a_leavers_protected_cards_go_with_the_rest():
    game = unbet(TWENTY, TEN, PURE)
    play(game, "protect 6")
    game.leave(1)
    assert (protected(game, 1), sorted(values(game.state.piles.hidden))) == ([], [4, 6])


@pytest.mark.parametrize("moves", range(9))
def test_a_bomb_out_who_leaves_at_any_point_of_a_round_pays_no_penalty(moves):
    game = table(TWENTY, TEN, BOMB)
    for _ in range(moves):
        game.play(game.waiting_on[0], game.default_move(game.waiting_on[0]))
    game.leave(2)
    assert settled(called_by(0, game)) == {0: 1, 1: -2}
    assert stacks(game)[2] == 98


# Droids.


@pytest.mark.parametrize(
    ("cards", "key"), [(PURE, "call-hand"), (ARRAY, "call-hand"), (TEN, "stand"), (BOMB, "stand")]
)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_droid_calls_only_with_a_strong_hand(level, cards, key):
    game = table(TWENTY, cards)
    play(game, "check, check, stand, stand")
    assert sabacc.droid(level, 1).choose(game.view(1)).key == key


@pytest.mark.parametrize(("cards", "key"), [(PURE, "protect"), ("3 2", "draw"), (BOMB, "trade")])
def test_the_hard_droid_guards_a_good_hand_and_mends_a_bad_one(cards, key):
    game = table(TWENTY, cards)
    play(game, "check, check")
    assert sabacc.droid("hard", 1).choose(game.view(1)).key == key


# What events carry for the stats.


@pytest.mark.parametrize("options", [{}, {"positive_wins": False}, {"fairy_empress": True}])
def test_traditional_hands_have_the_same_merit_under_any_house_rules(options):
    game = table("0 2 3", "14 9", "-15 -8", "12 8", "-2 -2", "15 10", **options)
    assert finest_first(only("showdown", finish_hand(game)))
