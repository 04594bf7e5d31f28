"""Coruscant Shift. Seat 0 deals, and a card is its value and the initial of its suit."""

from itertools import permutations

import pytest

import sabacc
from sabacc import IllegalMove, Move
from sabacc.cards import in_order
from sabacc.coruscant.hands import DECK, read
from sabacc.piles import Piles
from tests.sabacc.english import english
from tests.sabacc.rigging import (
    hand,
    kinds,
    merits,
    offered,
    only,
    picking,
    play,
    pot,
    public,
    seated,
    settled,
    turns,
    values,
    winner,
)

HIGH = "+10c +9c +8c +7c +6c"
LOW = "+5t +4t +3t +2t +1t"
MINUS = "-1s -2s -3s -4s -5s"
PLUS_FIVE_IN_TRIANGLES = "3 3"


def table(*hands, draw="", rest=True, stacks=None, dice=PLUS_FIVE_IN_TRIANGLES, **options):
    """`draw` is top first. The other cards go under it, or out of the game if `rest` is false."""
    game = seated("coruscant-shift", len(hands), stacks, dice, options)
    top, deck = [card for word in draw.split() for card in read(word)], list(DECK)
    for player, cards in zip(game.state.players, hands, strict=True):
        player.cards = in_order(read(cards))
    for card in top + [card for cards in hands for card in read(cards)]:
        deck.remove(card)
    game.state.piles = Piles((deck if rest else []) + top[::-1])
    return game


def unbet(*hands, **setup):
    return table(*hands, betting=False, **setup)


def choose(game, seat, step):
    return game.play(seat, picking(game, seat, step))


def finish_hand(game):
    """Lock the highest card, check or call, and add nothing."""
    deal, events = game.view().deal, []
    while game.result is None and game.view().deal == deal:
        key = next(key for key in ("check", "call", "stand", "lock") if key in offered(game))
        events += game.play(game.waiting_on[0], Move(key, ("0",) if key == "lock" else ()))
    return events


def score(selection, target=5, suit="t"):
    return sabacc.score("coruscant-shift", selection, target=target, suit=suit)


# Ranking.


@pytest.mark.parametrize(
    ("target", "selection", "distance"),
    [
        (5, "+3c +2c", 0),
        (5, "+10c -2c", 3),
        (-5, "-4c", 1),
        (5, "+5c -3c 0", 3),
        (0, "+5c -3t", 2),
        (0, "0 -3t", 3),
    ],
)
def test_the_distance_from_the_target(target, selection, distance):
    assert score(selection, target).key[0] == distance


def test_cards_in_suit_part_equal_distances_and_a_sylop_is_in_suit():
    assert score("+5t") > score("+5c")
    assert score("+5c 0") == score("+5t")
    assert score("+5c 0", suit="c") > score("+5c", suit="c")


@pytest.mark.parametrize("suit", ["c", "s", "t", "triangle"])
def test_two_sylops_are_two_cards_of_every_suit(suit):
    assert score("0 0", 0, suit).key == (0, -2)


def test_distance_comes_before_suit_and_neither_sign_nor_size_counts():
    assert score("+5c") > score("+1t +2t +3t")
    assert score("+4c") == score("+6c") == score("+9c -1s -2s")
    assert score("+10c -10c 0", 0) == score("+1t -1c", 0)


def test_the_order_of_the_cards_does_not_matter():
    assert {score(" ".join(cards)).key for cards in permutations(["+7t", "0", "-3c"])} == {(1, -2)}


@pytest.mark.parametrize("selection", ["", "+5", "+11c", "+5x", "0c", f"{LOW} 0"])
def test_a_selection_that_cannot_be_read(selection):
    with pytest.raises(ValueError, match="1 to 5 cards"):
        score(selection)


@pytest.mark.parametrize("selection", ["+5t +5t", "0 0 0"])
def test_a_selection_that_the_deck_cannot_deal(selection):
    with pytest.raises(ValueError, match="too few"):
        score(selection)


@pytest.mark.parametrize(("target", "suit"), [(3, "c"), (5, "hearts")])
def test_a_target_that_the_dice_cannot_show(target, suit):
    with pytest.raises(ValueError, match="The target is"):
        score("+5t", target, suit)


# The deal and the sequence.


def test_everyone_antes_two_and_gets_five_hidden_cards():
    game = sabacc.new_game("coruscant-shift", 6, seed=1)
    view = game.view()
    assert [(seat.stack, seat.cards, seat.known) for seat in view.seats] == [(98, 5, ())] * 6
    assert (english(view.counters), view.piles[0].size) == ((("Pot", 12),), 32)


def test_seven_cannot_play():
    with pytest.raises(ValueError, match="2 to 6"):
        sabacc.new_game("coruscant-shift", 7)


def test_the_faces_of_the_dice():
    gold = [table(HIGH, LOW, dice=f"{face} 1").view().dice[0].face for face in range(1, 7)]
    silver = [table(HIGH, LOW, dice=f"1 {face}").view().dice[1].face for face in range(1, 4)]
    assert gold == ["0", "0", "+5", "-5", "+10", "-10"]
    assert silver == ["circle", "square", "triangle"]


def test_the_dice_hold_for_the_hand_and_are_rolled_again_for_the_next():
    game = table(HIGH, LOW, dice="3 3 6 1")
    play(game, "lock +5, lock +6, check, check, check, check, stand")
    assert english(game.view().effects) == ("Target +5, in triangles ▲",)
    play(game, "stand")
    assert english(game.view().effects) == ("Target -10, in circles ●",)


@pytest.mark.parametrize(
    ("betting", "steps"),
    [
        (True, "ready ready check check shift check check ready ready showdown deal roll"),
        (False, "ready ready shift ready ready showdown deal roll"),
    ],
)
def test_the_steps_of_a_hand(betting, steps):
    assert kinds(public(finish_hand(table(HIGH, LOW, betting=betting)))) == steps.split()


def test_betting_goes_one_at_a_time_from_the_dealers_left_and_the_deal_moves_left():
    game = table(HIGH, LOW, MINUS)
    play(game, "lock +5, lock -1, lock +6")
    assert game.waiting_on == (1,)
    assert turns(game, ", ".join(["check"] * 6)) == [1, 2, 0] * 2
    finish_hand(game)
    view = game.view(0)
    assert [english(seat.tags) for seat in view.seats] == [(), ("dealer",), ()]
    assert english(view.hand.marks) == ()


# Selecting.


@pytest.mark.parametrize("picks", [(), ("0", "0"), ("5",)])
def test_a_selection_is_one_to_five_of_the_cards_held(picks):
    with pytest.raises(IllegalMove, match="1 to 5"):
        table(HIGH, LOW).play(0, Move("lock", picks))


def test_everyone_selects_at_once_and_the_order_makes_no_difference():
    steps, endings = {0: "lock +6", 1: "lock +2 +3", 2: "lock -1 -2 -5"}, set()
    for order in permutations(steps):
        game = unbet(HIGH, LOW, MINUS)
        assert sorted(game.waiting_on) == [0, 1, 2]
        for seat in order:
            choose(game, seat, steps[seat])
        endings.add(repr([game.view(seat) for seat in steps]))
    assert len(endings) == 1


def test_one_players_choice_changes_nothing_in_anothers_hand_or_offers():
    game = unbet(HIGH, LOW)
    for step in "lock +6", "stand":
        before = game.view(1)
        choose(game, 0, step)
        assert (game.view(1).hand, game.view(1).offers) == (before.hand, before.offers)
        game.play(1, Move("lock", ("0",)))


def test_a_selection_cannot_be_changed():
    game = table(HIGH, LOW)
    choose(game, 0, "lock +6")
    with pytest.raises(IllegalMove, match="not the turn"):
        choose(game, 0, "lock +7")


def test_nothing_of_a_selection_shows_until_all_have_chosen_and_then_only_its_size():
    few, many = table(HIGH, LOW), table(HIGH, LOW)
    assert choose(few, 0, "lock +6") == choose(many, 0, "lock +7 +8 +9")
    assert (few.view(), few.view(1)) == (many.view(), many.view(1))
    choose(many, 1, "lock +5")
    seats = many.view().seats
    assert [(english(seat.tags)[-1], seat.known) for seat in seats] == [
        ("3 locked", ()),
        ("1 locked", ()),
    ]


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        pytest.param(HIGH, [6], id="the closest"),
        pytest.param("+5c +3t +2t +9s +9c", [3, 2], id="then the most in suit"),
        pytest.param("+5c +3c +2c +9s +9c", [5], id="then the fewest cards"),
        pytest.param("+5c 0 +10c +9s +9c", [5, 0], id="a Sylop is worth adding"),
    ],
)
def test_the_default_selection(cards, best):
    game = table(cards, MINUS)
    game.play(0, game.default_move(0))
    own = game.view(0).hand
    assert values(own.cards[: len(english(own.marks))]) == best


# The shift, and adding to a selection.


def test_the_shift_replaces_the_unlocked_cards_face_down():
    game = unbet(HIGH, LOW, draw="-1c -2c -3c -4c -5c -6c -7c")
    events = play(game, "lock +2 +3, lock +6")
    assert (hand(game, 1), hand(game, 0)) == ([3, 2, -1, -2, -3], [6, -4, -5, -6, -7])
    assert english(only("shift", events).details) == ("{1} keeps 2 cards.", "{0} keeps 1 card.")
    assert not any(event.cards for event in public(events))
    assert [pile.face_up for pile in game.view().piles] == [None]


def test_only_the_new_cards_can_be_added_and_nothing_leaves_the_selection():
    game = unbet(HIGH, LOW, draw="-1c -2c -3c")
    play(game, "lock +4 +3, lock +6")
    assert [choice.label for choice in offered(game)["lock"].pick.choices] == ["-1●", "-2●", "-3●"]
    shown = only("showdown", play(game, "lock -2, stand")).hands
    assert [(h.seat, values(h.cards)) for h in shown] == [(1, [4, 3, -2]), (0, [6])]


def test_what_is_added_is_secret_until_the_showdown():
    none, two = (unbet(HIGH, LOW, draw="-1c -2c -3c") for _ in range(2))
    for game in none, two:
        play(game, "lock +4 +3, lock +6")
    assert play(none, "stand") == play(two, "lock -1 -2")
    assert (none.view(), none.view(0)) == (two.view(), two.view(0))


@pytest.mark.parametrize(
    ("draw", "best"), [("-1c -2c +9s", Move("lock", ("2",))), ("+9s +8s +7s", Move("stand"))]
)
def test_the_default_adds_only_what_helps(draw, best):
    game = unbet(HIGH, LOW, draw=draw)
    play(game, "lock +4 +3, lock +6")
    assert game.default_move(1) == best


def test_locking_all_five_skips_the_adding():
    game = unbet(HIGH, LOW)
    play(game, "lock +1 +2 +3 +4 +5, lock +6")
    assert (game.waiting_on, hand(game, 1)) == ((0,), [5, 4, 3, 2, 1])


def test_the_showdown_follows_the_shift_if_everyone_locked_five():
    assert winner(play(unbet(HIGH, LOW), "lock +1 +2 +3 +4 +5, lock +6 +7 +8 +9 +10")) == 1


def test_a_folded_player_gets_no_new_cards_and_shows_none():
    game = table(HIGH, LOW, MINUS, draw="+1c +2c +3c +4c")
    play(game, "lock +5, lock -1, lock +6, fold, check, check")
    assert (game.view(1).hand, hand(game, 2)) == (None, [-1, 4, 3, 2, 1])
    assert settled(finish_hand(game)) == {0: 4, 2: -2}


def test_an_all_in_player_still_selects_and_adds_and_wins_only_the_main_pot():
    game = table(HIGH, LOW, MINUS, stacks=[100, 2, 100])
    play(game, "lock +5, lock -1, lock +6, bet 10, call, check, check")
    assert 1 in game.waiting_on
    assert settled(finish_hand(game)) == {1: 4, 0: 8, 2: -12}


# The showdown. Tied players draw from the dealer's left.

EQUAL = "+5c +10c +9c -9c -10c", "+5s +10s +9s -9s -10s"
LOCK_ALL = "lock +5 +10 +9 -9 -10, lock +5 +10 +9 -9 -10"


@pytest.mark.parametrize(
    ("cards", "lock", "why"),
    [(HIGH, "+6", "closest to the target"), (EQUAL[0], "+5", "more cards of the target suit")],
)
def test_the_best_selection_takes_the_pot_and_the_showdown_says_why(cards, lock, why):
    game = table(cards, LOW)
    play(game, f"lock +5, lock {lock}")
    events = finish_hand(game)
    assert why in english(only("showdown", events).details)[0]
    assert settled(events) == {1: 2, 0: -2}


@pytest.mark.parametrize(
    ("draw", "seat"), [("+8t +6t", 1), ("-8t +1t", 0), ("0 -1t", 1), ("+3t +3c -2t -1t", 0)]
)
def test_a_tie_goes_to_the_highest_card_drawn_whatever_its_suit(draw, seat):
    events = play(unbet(*EQUAL, draw=draw), LOCK_ALL)
    assert winner(events) == seat
    assert len(only("showdown", events).cards) == len(draw.split())


def test_an_empty_deck_is_rebuilt_from_the_replaced_cards():
    game = unbet("+5c +1c +2c +3c +4c", "+5s +6s +7s +8s +9s", draw=f"{MINUS} 0 0 -6s", rest=False)
    drawn = only("showdown", play(game, "lock +5, lock +5, stand, stand")).cards
    assert len(drawn) == 2
    assert set(values(drawn)) <= {1, 2, 3, 4, 6, 7, 8, 9}


# Leaving.


def test_the_others_go_on_selecting_when_someone_leaves():
    game = table(HIGH, LOW, MINUS)
    choose(game, 1, "lock +5")
    game.leave(1)
    assert (sorted(game.waiting_on), pot(game)) == ([0, 2], 6)


def test_the_selection_ends_when_the_last_to_choose_leaves():
    game = table(HIGH, LOW, MINUS)
    play(game, "lock +5, lock -1")
    game.leave(0)
    assert (english(game.view().task), game.waiting_on) == ("bet", (1,))


def test_the_showdown_comes_when_the_last_to_add_leaves():
    game = unbet(HIGH, LOW, MINUS)
    play(game, "lock +5, lock -1, lock +6, stand, stand")
    assert [h.seat for h in only("showdown", game.leave(0)).hands] == [1, 2]


@pytest.mark.parametrize("moves", range(12))
def test_the_last_player_left_at_any_point_takes_the_pot_unseen(moves):
    game = table(HIGH, LOW, MINUS)
    for _ in range(moves):
        game.play(game.waiting_on[0], game.default_move(game.waiting_on[0]))
    # Seat 0 is asked last, so the hand is not over before both have gone.
    events = game.leave(1) + game.leave(2)
    assert "showdown" not in kinds(events)
    assert (game.result.places, english(game.result.notes)[0]) == ((1, 3, 2), "104 credits")


# Droids.


def test_the_hard_droid_locks_a_selection_that_is_on_target_and_in_suit():
    game = table("+10c +9s +3t +2t -8c", MINUS)
    assert sabacc.droid("hard", 1).choose(game.view(0)) == picking(game, 0, "lock +3 +2")


@pytest.mark.parametrize(("lock", "key"), [("+9 -4", "fold"), ("+3 +2", "call")])
def test_the_hard_droid_needs_cards_in_suit_to_call_a_big_bet(lock, key):
    game = table("+10c +9s +3t +2t -4c", MINUS, draw="-6c -7c -8c -9c +10s +8s +9c")
    play(game, f"lock -1, lock {lock}, check, check, bet 4")
    assert sabacc.droid("hard", 1).choose(game.view(0)).key == key


# What events carry for the stats.


def test_a_coruscant_selection_has_the_merit_of_its_distance_and_suits():
    game = unbet(LOW, HIGH)
    events = play(game, "lock +6, lock +2 +3, stand, stand")
    assert merits(only("showdown", events)) == [(0, -2), (1, 0)]


def test_the_coruscant_shift_catches_those_still_in_the_hand():
    game = table(HIGH, LOW, MINUS)
    events = play(game, "lock +5, lock -1, lock +6, fold, check, check")
    assert only("shift", events).shifted == (2, 0)
