"""A hand of Corellian Spike under the Han Solo rules. Most tests turn betting off."""

from collections import Counter

import pytest

import sabacc
from sabacc import IllegalMove, Move
from sabacc.chance import Chance
from sabacc.decks import DECKS
from sabacc.piles import Piles
from tests.sabacc.english import english
from tests.sabacc.insides import INSIDES
from tests.sabacc.rigging import (
    discards,
    finest_first,
    finish_hand,
    hand,
    kinds,
    offered,
    only,
    play,
    public,
    table,
    turns,
    values,
    winner,
    worth,
)


def unbet(*hands, **setup):
    return table(*hands, betting=False, **setup)


def whole(game):
    return INSIDES["spike"].found(game) == INSIDES["spike"].expected(game)


# The deal and the sequence.


def test_the_default_rules():
    options = sabacc.new_game("spike").options.model_dump()
    assert options == options | {
        "preset": "han-solo",
        "deck": "sabacc",
        "ranking": "closest",
        "positive_wins": True,
        "prime_sabacc": False,
        "first_actor": "dealer",
        "betting": True,
        "credits": 100,
        "ante": 1,
        "small_blind": 0,
        "big_blind": 0,
        "max_raises": 3,
        "deals_each": 1,
    }


@pytest.mark.parametrize(("deck", "size"), [("sabacc", 62), ("standard", 42), ("double", 62)])
def test_each_player_gets_two_hidden_cards_and_one_is_turned_up(deck, size):
    view = sabacc.new_game("spike", 4, seed=1, deck=deck).view()
    assert [(seat.cards, seat.known) for seat in view.seats] == [(2, ())] * 4
    assert [pile.size for pile in view.piles] == [size - 9, 1]
    assert view.hand is None


def test_the_deal_starts_left_of_the_dealer():
    deck = Piles.shuffled(DECKS["sabacc"], Chance.from_seed(1)).draw[::-1]
    game = sabacc.new_game("spike", 3, seed=1)
    for seat, cards in (1, deck[:2]), (2, deck[2:4]), (0, deck[4:6]):
        assert Counter(game.view(seat).hand.cards) == Counter(cards)


def test_three_rounds_of_betting_cards_and_dice_even_if_everyone_stands():
    events = finish_hand(table("+1 +2", "+3 +4"))
    one_round = ["check", "check", "stand", "stand", "roll"]
    assert kinds(public(events)) == [*one_round * 3, "showdown", "deal"]


def test_betting_starts_left_of_the_dealer_and_card_actions_with_the_dealer():
    script = "check, check, check, stand, stand, stand"
    assert turns(table(players=3), script) == [1, 2, 0, 0, 1, 2]


def test_card_actions_may_start_left_of_the_dealer():
    assert turns(unbet(players=3, first_actor="left"), "stand, stand, stand") == [1, 2, 0]


def test_the_deal_moves_left():
    game = unbet(players=3)
    finish_hand(game)
    assert ["dealer" in english(seat.tags) for seat in game.view().seats] == [False, True, False]
    assert turns(game, "stand, stand, stand") == [1, 2, 0]


def test_order_counts_from_a_folded_dealer_and_the_dice_are_still_rolled():
    game = table(players=3)
    assert turns(game, "check, check, fold, stand") == [1, 2, 0, 1]
    assert kinds(play(game, "stand")) == ["stand", "roll"]
    assert turns(game, "check, check") == [1, 2]


# Card actions.


def test_the_actions_are_draw_take_and_stand_with_no_folding_or_bare_discard():
    game = table(players=2)
    play(game, "check, check")
    assert list(offered(game)) == ["draw", "take", "stand"]


@pytest.mark.parametrize(
    ("script", "cards", "pile"),
    [
        ("stand", [5, 2], [9, -4]),
        ("draw, keep", [5, 2, -7], [9, -4]),
        ("draw, discard +5", [2, -7], [9, -4, 5]),
        ("draw, discard -7", [5, 2], [9, -4, -7]),
        ("take, keep", [5, 2, -4], [9]),
        ("take, discard +2", [5, -4], [9, 2]),
        ("take, discard -4", [5, 2], [9, -4]),
    ],
)
def test_after_taking_from_either_pile_any_one_card_may_go(script, cards, pile):
    game = unbet("+5 +2", "+1 +1", draw="-7", discard="+9 -4")
    play(game, script)
    assert (hand(game, 0), discards(game), game.waiting_on) == (cards, pile, (1,))


def test_the_new_card_is_seen_before_discarding_and_only_by_its_owner():
    game = unbet("+5 -9", "+1 +1", draw="-7")
    events = play(game, "draw")
    own = game.view(0).hand
    assert own.cards[own.fresh].value == -7
    assert [(event.to, values(event.cards)) for event in events] == [(None, []), (0, [-7])]
    assert not any(offer.public for offer in game.offers(0))


def test_nobody_can_tell_whether_a_discard_is_the_card_just_drawn():
    threw_back = unbet("+5 +2", "+1 +1", draw="-7", discard="+9")
    swapped = unbet("+5 -7", "+1 +1", draw="+2", discard="+9")
    first, second = (public(play(game, "draw, discard -7")) for game in (threw_back, swapped))
    assert first == second
    assert threw_back.view(1) == swapped.view(1)


def test_a_card_taken_face_up_is_known_until_it_is_discarded():
    game = unbet("+5 +2", "+1 +1", discard="-4")
    play(game, "take, keep, stand")
    assert values(game.view().seats[0].known) == [-4]
    play(game, "draw, discard -4")
    assert game.view().seats[0].known == ()


def test_a_second_card_cannot_be_taken_in_one_action():
    game = unbet(players=2)
    with pytest.raises(IllegalMove, match="Keep all"):
        play(game, "draw, take")


def test_a_hand_can_grow_to_five_cards():
    events = play(unbet(players=2), ", ".join(["draw, keep, stand"] * 3))
    assert {h.seat: len(h.cards) for h in only("showdown", events).hands} == {0: 5, 1: 2}


def test_the_default_card_action_is_to_stand():
    assert unbet(players=2).default_move(0) == Move("stand")


@pytest.mark.parametrize(
    ("held", "drawn", "ranking", "best"),
    [
        ("+5 +2", "-7", "closest", [5, 2, -7]),
        ("+5 +9", "-5", "closest", [5, -5]),
        ("+3 -2", "+10", "closest", [3, -2]),
        ("+6 +4", "-5", "closest", [6, -5]),
        ("+5 -5", "0", "named", [5, 0, -5]),
    ],
)
def test_the_default_after_drawing_leaves_the_best_hand(held, drawn, ranking, best):
    game = unbet(held, "+1 +1", draw=drawn, ranking=ranking)
    play(game, "draw")
    game.play(0, game.default_move(0))
    assert hand(game, 0) == best


# Shifts.


def test_unequal_dice_change_no_cards():
    game = unbet("+5 +2", "+1 +1", dice="3 4")
    roll = only("roll", play(game, "stand, stand"))
    assert [die.face for die in roll.dice] == ["3", "4"]
    assert (hand(game, 0), hand(game, 1)) == ([5, 2], [1, 1])


def test_doubles_replace_every_hand_from_the_dealers_left_and_turn_up_a_card():
    game = unbet("+2 +1", "+5 +4 +3", "+7 +6", discard="+9", draw="-1 -2 -3 -4 -5 -6 -7 -8")
    game.state.chance.script = [4, 4]
    play(game, "stand, stand, stand")
    assert [hand(game, seat) for seat in (1, 2, 0)] == [[-1, -2, -3], [-4, -5], [-6, -7]]
    assert discards(game) == [9, 5, 4, 3, 7, 6, 2, 1, -8]


def test_a_shift_shows_the_old_hands_and_nothing_of_the_new():
    one, other = (
        play(unbet("+2 +1", "+4 +3", dice="6 6", discard="+9", draw=draw), "take, keep, stand")
        for draw in ("+8 -1 -2 -3 -4 -5 -10", "+8 -5 -6 -7 -8 -9 -10")
    )
    assert values(only("shift", one).cards) == [4, 3, 9, 2, 1]
    assert public(one) == public(other)


def test_a_shift_forgets_the_known_cards():
    game = unbet(players=2, dice="6 6")
    play(game, "take, keep, stand")
    assert game.view().seats[0].known == ()


def test_doubles_on_the_third_roll_shift_before_the_showdown():
    game = unbet("+5 -5", "+9 +9", dice="1 2 1 2 3 3", draw="+1 -1 +8 +8")
    assert winner(finish_hand(game)) == 1


def test_a_folded_hand_is_hidden_and_gets_nothing_in_a_shift():
    game = table("+2 +1", "+4 +3", "+6 +5", dice="2 2", discard="+9", draw="-1 -2 -3 -4 -5")
    play(game, "fold, check, check, stand, stand")
    assert game.view(1).hand is None
    assert game.view().seats[1].cards == 0
    assert discards(game) == [9, 6, 5, 2, 1, -5]


# When the piles run low.


def test_an_empty_draw_pile_is_rebuilt_from_all_discards_but_the_top():
    game = unbet("+9 +9", "+8 +8", discard="+1 +2 +3 +4", rest=False)
    drawn = only("drawn", play(game, "draw")).cards
    assert discards(game) == [4]
    assert sorted(values([*drawn, *game.state.piles.draw])) == [1, 2, 3]


def test_folded_hands_join_the_reshuffle():
    game = table("+9 +9", "-1 -2", "+8 +8", discard="+3 +4", rest=False)
    drawn = only("drawn", play(game, "fold, check, check, draw")).cards
    assert sorted(values([*drawn, *game.state.piles.draw])) == [-2, -1, 3]


def test_the_draw_pile_is_rebuilt_in_the_middle_of_a_shift():
    game = unbet("+2 +1", "+4 +3", dice="5 5", draw="-9", discard="+8", rest=False)
    play(game, "stand, stand")
    assert -9 in hand(game, 1)
    kept, turned = discards(game)
    assert kept == 1
    assert sorted([*hand(game, 0), *hand(game, 1), turned]) == [-9, 2, 3, 4, 8]


def test_drawing_is_not_offered_with_nothing_to_reshuffle():
    assert list(offered(unbet("+9 +9", "+8 +8", discard="+4", rest=False))) == ["take", "stand"]


def test_no_card_is_turned_up_with_nothing_to_reshuffle_and_standing_is_then_automatic():
    game = unbet("+9 +9", "+8 +8", discard="+4", rest=False)
    assert game.automatic_move(0) is None
    play(game, "take, keep")
    assert discards(game) == []
    assert game.automatic_move(1) == Move("stand")


def test_an_emptied_discard_pile_gets_a_card_when_the_action_ends():
    game = unbet("+9 +9", "+8 +8", discard="+4", draw="-6")
    play(game, "take")
    assert discards(game) == []
    play(game, "keep")
    assert discards(game) == [-6]


def test_no_card_is_turned_up_if_the_taker_discards():
    game = unbet("+9 +9", "+8 +8", discard="+4", draw="-6")
    play(game, "take, discard +9")
    assert discards(game) == [9]


def test_leaving_in_the_middle_of_an_action_ends_it():
    game = unbet("+9 +9", "+8 +8", "+7 +7", discard="+4", draw="-6")
    play(game, "take")
    game.leave(0)
    assert discards(game) == [-6]
    assert (game.waiting_on, list(offered(game))) == ((1,), ["draw", "take", "stand"])


def test_someone_else_leaving_does_not_interrupt_an_action():
    game = unbet("+9 +9", "+8 +8", "+7 +7", draw="-6")
    play(game, "draw")
    game.leave(1)
    assert turns(game, "discard -6, stand") == [0, 2]


def test_eight_greedy_players_a_leaver_and_two_shifts_fit_in_the_42_card_deck():
    game = unbet(players=8, deck="standard", dice="1 2 3 3 4 4")
    events = play(game, ", ".join(["draw, keep"] * 11))
    game.leave(5)
    for _ in range(4 + 7):
        assert whole(game)
        events += play(game, "draw, keep")
    assert kinds(events).count("shift") == 2
    shown = only("showdown", events).hands
    assert {h.seat: len(h.cards) for h in shown} == dict.fromkeys([0, 1, 2, 3, 4, 6, 7], 5)
    assert Counter(card for h in shown for card in h.cards) <= Counter(DECKS["standard"])


def test_forty_cards_in_hand_survive_a_shift_on_the_42_card_deck():
    game = unbet(players=8, deck="standard", dice="1 1 2 2 3 3")
    shown = only("showdown", play(game, ", ".join(["draw, keep"] * 24))).hands
    assert [len(h.cards) for h in shown] == [5] * 8
    assert Counter(card for h in shown for card in h.cards) <= Counter(DECKS["standard"])


# The showdown. Blind draws are dealt from the dealer's left, so seat 1 gets the first card.


@pytest.mark.parametrize(
    ("best", "other", "ranking", "why"),
    [
        ("+3 -4", "+1 +1", "closest", "closest to zero"),
        ("+2 +3", "-2 -3", "closest", "positive total"),
        ("+10 -10 0", "+1 -1", "boxed", "best hand"),
        ("+1 +2 -3", "+9 -9", "boxed", "more cards"),
        ("+5 -5 0", "+1 -1", "named", "Yee-Haa"),
        ("+8 -7", "+5 -4", "named", "sum of positive cards"),
    ],
)
def test_the_best_hand_takes_the_pot_and_the_showdown_says_why(best, other, ranking, why):
    game = table(best, other, ranking=ranking)
    assert why in english(only("showdown", finish_hand(game)).details)[0]
    assert worth(game) == [101, 99]


def test_a_folded_hand_is_not_shown_and_cannot_win():
    game = table("+9 +9", "0 0", "+8 +8")
    play(game, "fold")
    assert [h.seat for h in only("showdown", finish_hand(game)).hands] == [2, 0]


@pytest.mark.parametrize(
    ("draw", "seat"),
    [("-1 +4", 1), ("+4 -1", 0), ("-1 +1", 0), ("+1 0", 0), ("+3 +3 +9 -8", 0), ("+3 +3 -8 +9", 1)],
)
def test_a_tie_goes_to_the_blind_draw_closest_to_zero_and_is_never_split(draw, seat):
    game = table("+5 -5", "+6 -6", draw=draw)
    assert winner(finish_hand(game)) == seat
    assert worth(game)[seat] == 101


def test_without_positive_wins_opposite_totals_and_opposite_blind_cards_tie():
    game = table("+2 +3", "-2 -3", draw="-1 +1 -4 +6", positive_wins=False)
    assert winner(finish_hand(game)) == 1


def test_a_blind_card_is_ranked_alone_and_does_not_join_the_hand():
    events = finish_hand(table("+2 +3", "+1 +4", draw="-5 +1"))
    assert winner(events) == 0
    assert [values(h.cards) for h in only("showdown", events).hands] == [[3, 2], [4, 1]]


def test_only_those_still_tied_draw_again():
    events = finish_hand(table("+5 -5", "+6 -6", "+7 -7", "+8 +8", draw="+2 +9 +2 +4 +3"))
    assert values(only("showdown", events).cards) == [2, 9, 2, 4, 3]
    assert winner(events) == 0


def test_a_tie_that_wins_nothing_is_not_drawn_for():
    assert only("showdown", finish_hand(table("0 0", "+1 +4", "+2 +3"))).cards == ()


def test_a_blind_draw_uses_a_fresh_deck_when_too_few_cards_are_left():
    game = table("+5 -5", "+6 -6", draw="+1", discard="+9", rest=False)
    assert len(only("showdown", finish_hand(game)).cards) >= 2
    assert sorted(worth(game)) == [99, 101]


def test_a_blind_draw_ends_when_the_last_cards_left_are_equal(monkeypatch):
    game = table("+5 -5", "+6 -6", draw="+3 +3", discard="+9", rest=False)
    # Drawing the same two cards for ever should fail this test, not hang it.
    patience, deal = iter(range(100)), Piles.deal
    monkeypatch.setattr(Piles, "deal", lambda *args: (next(patience), deal(*args))[1])
    assert values(only("showdown", finish_hand(game)).cards)[:2] == [3, 3]
    assert sorted(worth(game)) == [99, 101]


def test_no_card_is_lost_when_a_blind_draw_ends_the_match():
    game = table("+5 -5", "+6 -6", draw="+3 +3 +1 +2", credits=1)
    finish_hand(game)
    assert game.result.places == (2, 1)
    assert whole(game)


def test_cards_from_a_fresh_deck_do_not_join_the_game():
    game = table("+5 -5", "+6 -6", draw="+1", discard="+9", rest=False, credits=1)
    before = INSIDES["spike"].found(game)
    finish_hand(game)
    assert INSIDES["spike"].found(game) == before


# What events carry for the stats.


@pytest.mark.parametrize("ranking", ["closest", "boxed", "named"])
def test_spike_hands_have_their_named_merit_under_any_ranking(ranking):
    game = table("0 0", "+5 -5", "+1 +2 -3", "+3 -2", "+2 -3", ranking=ranking)
    assert finest_first(only("showdown", finish_hand(game)))


def test_a_shift_catches_those_still_in_the_hand():
    events = play(table(players=3, dice="2 2"), "fold, check, check, stand, stand")
    assert [(event.kind, event.shifted) for event in events if event.shifted] == [("shift", (2, 0))]
