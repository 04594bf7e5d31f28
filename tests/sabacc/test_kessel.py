"""Kessel Sabacc without its tokens: the deal, actions, the reveal, settlement and leaving."""

import pytest

import sabacc
from sabacc import IllegalMove, Move
from tests.sabacc.english import english
from tests.sabacc.kessel_rigging import (
    chips,
    faces,
    hand,
    keys,
    play,
    showdown,
    table,
    to_reveal,
    tops,
    winners,
    worths,
)
from tests.sabacc.rigging import kinds, only, public

# The deal and the sequence.


@pytest.mark.parametrize(
    ("preset", "rules"),
    [
        (None, (4, "refund-one", False, "random", "destroyed", None)),
        ("outlaws", (6, "tax-one", True, "choose", "destroyed", None)),
    ],
)
def test_the_presets(preset, rules):
    o = sabacc.new_game("kessel", preset=preset).options
    assert (o.chips, o.losing_pair, o.early_end, o.tokens, o.token_tax, o.max_rounds) == rules


def test_four_players_leave_17_cards_in_each_draw_pile_and_one_face_up():
    game = sabacc.new_game("kessel", 4, seed=1)
    assert [pile.size for pile in game.view().piles] == [17, 1, 17, 1]
    assert [card.suit for card in game.view(0).hand.cards] == ["sand", "blood"]


def test_anyone_may_be_the_first_starter():
    assert {sabacc.new_game("kessel", 3, seed=s).waiting_on[0] for s in range(30)} == {0, 1, 2}


def test_a_round_is_three_turns_even_if_everyone_stands():
    assert kinds(public(to_reveal(table("1/1 2/2")))) == [*["stand"] * 6, "showdown", "deal"]


def test_the_start_passes_to_the_next_live_player():
    game = table("1/1 1/6 2/3", chips="2 2 2", preset="outlaws")
    to_reveal(game)
    assert [seat.in_match for seat in game.view().seats] == [True, False, True]
    assert game.waiting_on == (2,)


def test_early_end_reveals_as_soon_as_a_whole_turn_stands():
    assert "showdown" in kinds(play(table("1/1 2/2", preset="outlaws"), "stand, stand"))


def test_early_end_counts_a_lap_from_the_starter():
    game = table("1/1 2/2", early_end=True)
    assert "showdown" not in kinds(play(game, "draw:0, keep-old, stand, stand"))
    assert "showdown" in kinds(play(game, "stand"))


def test_early_end_is_not_prevented_by_a_token_or_a_forced_stand():
    game = table("1/1 2/2", "embargo", early_end=True)
    assert "showdown" in kinds(play(game, "embargo, stand, stand"))


# Actions.


@pytest.mark.parametrize(
    ("script", "held", "face_up"),
    [
        ("draw:0, keep-new", "3/2", "1/6"),
        ("draw:0, keep-old", "1/2", "3/6"),
        ("draw:1, keep-new", "1/4", "5/2"),
        ("take:0, keep-new", "5/2", "1/6"),
        ("take:1, keep-new", "1/6", "5/2"),
        ("take:1, keep-old", "1/2", "5/6"),
    ],
)
def test_a_draw_from_any_pile_costs_a_chip_and_either_card_may_go(script, held, face_up):
    game = table("1/2 1/1", chips="5 5", draw="3/4", discard="5/6")
    play(game, script)
    assert (hand(game, 0), tops(game), chips(game)) == (held, face_up, "4+1 5")


def test_the_last_chip_can_be_spent_and_nobody_is_out_in_mid_round():
    game = table("1/2 1/1", chips="1 4", discard="5/6")
    play(game, "take:0, keep-new, stand")
    assert (chips(game), tops(game), game.waiting_on) == ("0+1 4", "1/6", (0,))


def test_with_no_stock_standing_is_the_only_move():
    assert keys(table("1/2 1/1", chips="0+2")) == ["stand"]


def test_standing_is_free_and_does_not_bar_a_later_draw():
    game = table("1/2 1/1")
    play(game, "stand, stand, draw:0, keep-old")
    assert chips(game) == "3+1 4"


def test_nobody_can_tell_whether_a_card_drawn_face_down_was_kept():
    kept, thrown = table("3/2 1/1", draw="5/5"), table("5/2 1/1", draw="3/5")
    assert public(play(kept, "draw:0, keep-new")) == public(play(thrown, "draw:0, keep-old"))
    assert kept.view(1) == thrown.view(1)


@pytest.mark.parametrize(
    ("drawn", "choice", "known"),
    [("3/3", "keep-old", "5"), ("3/3", "keep-new", ""), ("5/5", "keep-old", "")],
)
def test_a_card_taken_face_up_is_known_until_its_like_is_discarded(drawn, choice, known):
    game = table("1/2 1/1", draw=drawn, discard="5/6")
    play(game, f"take:0, keep-new, stand, draw:0, {choice}")
    assert faces(game.view().seats[0].known) == known


def test_an_empty_draw_pile_is_rebuilt_from_all_discards_but_the_top():
    game = table("6/6 5/5", discard="1/1 2/2 3/3 4/4")
    game.state.piles[0].draw.clear()
    drawn = only("drawn", play(game, "draw:0")).cards
    assert faces(game.state.piles[0].discard) == "4"
    assert sorted(card.value for card in (*drawn, *game.state.piles[0].draw)) == [1, 2, 3]


def test_the_defaults_are_to_stand_and_to_keep_the_old_card():
    game = table("1/2 1/1", draw="2/2")
    assert game.default_move(0) == Move("stand")
    play(game, "draw:0")
    assert game.default_move(0) == Move("keep-old")


# The reveal.


def test_an_imposter_is_rolled_in_public_and_its_owner_picks_a_die():
    game = table("2/2 I/5", dice="5 1")
    roll = only("roll", public(to_reveal(game)))
    assert [die.face for die in roll.dice] == ["5", "1"]
    assert (game.waiting_on, keys(game)) == ((1,), ["die:1", "die:5"])
    assert "difference 4" in worths(only("showdown", play(game, "die:1")))[1]


def test_doubles_ask_no_question():
    assert winners(showdown(table("4/4 I/3", dice="3 3"))) == [1]


def test_the_first_of_two_imposters_is_picked_before_the_second_is_rolled():
    game = table("I/I 5/5", dice="1 4 4 6")
    assert "Sand" in only("roll", to_reveal(game)).text
    assert "Blood" in only("roll", play(game, "die:4")).text
    assert winners(only("showdown", play(game, "die:4"))) == [0]


def test_the_reveal_goes_clockwise_from_the_starter_and_later_hands_stay_hidden():
    game = table("I/1 2/2 I/3")
    game.state.starter, game.state.queue = 1, [1, 2, 0]
    to_reveal(game)
    assert game.waiting_on == (2,)
    assert [faces(seat.known) for seat in game.view().seats] == ["", "2/2", "I/3"]


def test_a_sylop_copies_the_imposters_die():
    assert winners(showdown(table("S/I 3/3", dice="3 3"))) == [0, 1]


@pytest.mark.parametrize(
    ("held", "dice", "best"),
    [("I/5", "2 5", 5), ("I/4", "5 3", 3), ("1/I", "6 2", 2), ("S/I", "6 2", 2), ("I/I", "6 4", 4)],
)
def test_the_default_die_makes_the_best_hand(held, dice, best):
    game = table(f"{held} 1/1", dice=dice)
    to_reveal(game)
    assert game.default_move(0) == Move(f"die:{best}")


def test_the_default_die_for_a_second_imposter_looks_at_the_first():
    game = table("I/I 1/1", dice="5 5 1 5")
    to_reveal(game)
    assert game.default_move(0) == Move("die:5")


# Settlement.


@pytest.mark.parametrize(
    ("hands", "before", "after"),
    [
        ("2/2 1/5 4/4", "4+2 5+1 5+1", "6 1 4"),
        ("3/3 S/3", "5+1 6", "6 6"),
        ("1/1 1/6", "3 3", "3 0"),
        ("1/1 6/6", "6 6", "6 5"),
        ("1/1 1/3", "6 5+1", "6 3"),
        ("1/1 1/4", "6 4+2", "6 1"),
        ("1/1 1/3 2/6", "6 6 6", "6 4 2"),
        ("1/1 1/4", "4+2 3", "6 0"),
        ("1/3 1/4", "4+2 6", "6 3"),
    ],
)
def test_settlement_under_the_outlaws_rules(hands, before, after):
    game = table(hands, chips=before, preset="outlaws")
    to_reveal(game)
    assert chips(game) == after
    assert [s.in_match for s in game.view().seats] == [left != "0" for left in after.split()]


@pytest.mark.parametrize(("before", "after"), [("1+3", "2"), ("4", "4"), ("0+1", "1")])
def test_a_losing_pair_gets_one_chip_back_if_there_is_one(before, after):
    game = table("2/2 1/1", chips=before)
    to_reveal(game)
    assert chips(game) == f"{after} 4"


def test_the_showdown_says_what_came_back_was_lost_and_was_taxed():
    shown = showdown(table("1/1 2/2 1/6", chips="2+2 1+3 3+1")).hands
    assert [english(hand.outcome) for hand in shown] == [
        "2 back → 4 chips",
        "1 back, 2 lost → 2 chips",
        "1 lost, 3 taxed → 0 chips",
    ]


def test_a_winner_with_no_stock_and_no_pot_is_out():
    game = table("1/1 2/2", chips="0 4")
    to_reveal(game)
    assert game.result.places == (2, 1)


def test_if_everyone_would_be_out_the_winner_takes_the_game():
    game = table("1/6 1/1", chips="2 0")
    to_reveal(game)
    assert game.result.places == (2, 1)


def test_if_everyone_would_be_out_tied_winners_get_a_chip_and_play_on():
    game = table("1/1 1/6 1/1", chips="0 2 0")
    to_reveal(game)
    assert (chips(game), game.result) == ("1 0 1", None)


def test_those_who_go_out_together_are_placed_by_their_hands():
    game = table("1/6 1/1 2/4 4/2 1/2", chips="1 1 1 1 1")
    to_reveal(game)
    assert game.result.places == (5, 1, 3, 3, 2)


def test_at_the_round_limit_most_chips_wins():
    game = table("1/1 2/2 1/2 1/6", chips="2 5 3 1", max_rounds=1)
    to_reveal(game)
    assert game.result.places == (2, 1, 2, 4)


# Leaving.


def test_a_leaver_stands_until_the_reveal_cannot_win_it_and_is_then_out():
    game = table("2/2 S/S 3/3")
    game.leave(1)
    play(game, "stand")
    assert game.waiting_on == (2,)
    assert winners(showdown(game)) == [0]
    assert (game.view().seats[1].in_match, game.waiting_on) == (False, (2,))


def test_the_game_ends_at_once_when_one_player_remains():
    game = table("1/1 2/2")
    game.leave(0)
    assert game.result.places == (2, 1)


def test_leaving_in_the_middle_of_a_draw_throws_the_new_card_back():
    game = table("1/2 2/2 3/3", draw="5/5", discard="6/6")
    play(game, "draw:0")
    game.leave(0)
    assert (tops(game), game.waiting_on) == ("5/6", (1,))


def test_leaving_instead_of_picking_a_die_lets_the_reveal_go_on():
    game = table("I/1 2/2 3/3")
    to_reveal(game)
    assert winners(only("showdown", game.leave(0))) == [1]


def test_whoever_is_out_cannot_leave():
    game = table("1/1 1/6 2/2")
    to_reveal(game)
    with pytest.raises(IllegalMove, match="no longer"):
        game.leave(1)
