"""The shift tokens of Kessel Sabacc, alone and together."""

import pytest

import sabacc
from sabacc import IllegalMove, Move
from sabacc.kessel.tokens import TOKENS
from tests.sabacc.english import english
from tests.sabacc.kessel_rigging import (
    chips,
    faces,
    hand,
    keys,
    play,
    showdown,
    table,
    targets,
    to_reveal,
    tops,
    winners,
    worths,
)
from tests.sabacc.rigging import finest_first, kinds, only, public

THREE = "1/1 2/2 3/3"


def after(script, *tokens, hands=THREE, **setup):
    game = table(hands, *tokens, **setup)
    play(game, script)
    return game


# Getting and playing them.


def test_each_player_is_dealt_three_different_tokens_from_all_seventeen():
    games = [sabacc.new_game("kessel", 8, seed=seed) for seed in range(5)]
    dealt = [set(english(game.view(seat).hand.notes)) for game in games for seat in range(8)]
    assert {len(tokens) for tokens in dealt} == {3}
    assert len(set().union(*dealt)) == 17


def test_the_outlaws_choose_three_from_sixteen_without_sylop_six():
    pick = sabacc.new_game("kessel", preset="outlaws").offers(0)[0].pick
    assert (pick.least, pick.most, len(pick.choices)) == (3, 3, 16)
    assert "sylop-six" not in [choice.key for choice in pick.choices]


def test_players_choose_in_any_order_in_secret_and_may_overlap():
    game = sabacc.new_game("kessel", seed=1, tokens="choose")
    choice = Move("tokens", ("refund", "embargo", "immunity"))
    events = game.play(1, choice) + game.play(0, choice)
    assert english(game.view(0).hand.notes) == english(game.view(1).hand.notes)
    assert "embargo" not in f"{public(events)}{game.view()}".lower()


def test_the_default_is_to_take_random_tokens():
    game = sabacc.new_game("kessel", seed=1, tokens="choose")
    game.play(0, game.default_move(0))
    assert len(english(game.view(0).hand.notes)) == 3


def test_tokens_can_be_turned_off():
    assert english(sabacc.new_game("kessel", tokens="off").view(0).hand.notes) == ()


def test_a_second_token_must_wait_for_the_next_action():
    game = after("markdown", "markdown immunity")
    with pytest.raises(IllegalMove):
        play(game, "immunity")
    play(game, "stand, stand, stand")
    assert "immunity" in keys(game)


def test_a_token_is_spent_for_the_whole_game():
    game = after("markdown", "markdown immunity")
    to_reveal(game)
    assert [note.split(":")[0] for note in english(game.view(0).hand.notes)] == ["Immunity"]


def test_a_token_is_posted_and_the_table_shows_its_effect_until_the_round_is_settled():
    game = table(THREE, "markdown")
    assert "Markdown" in english(only("token", public(play(game, "markdown"))).title)
    assert "Markdown" in english(game.view().effects)[0]
    to_reveal(game)
    assert english(game.view().effects) == ()


# Tokens that move chips.


def test_free_draw_pays_for_this_action_only():
    game = after("free-draw, draw:0, keep-old", "free-draw", chips="6")
    assert chips(game) == "6 4 4"
    play(game, "stand, stand, draw:0")
    assert chips(game) == "5+1 4 4"


def test_free_draw_works_with_no_stock():
    assert chips(after("free-draw, take:1, keep-new", "free-draw", chips="0")) == "0 4 4"


def test_free_draw_is_lost_by_standing():
    assert chips(after("free-draw, stand, stand, stand, draw:0", "free-draw")) == "3+1 4 4"


@pytest.mark.parametrize(("before", "left"), [("1+5", "3+3"), ("1+1", "2")])
def test_refund_returns_up_to_two(before, left):
    assert chips(after("refund", "refund", chips=before)) == f"{left} 4 4"


@pytest.mark.parametrize(("before", "left"), [("1+5", "4+2"), ("1+2", "3")])
def test_extra_refund_returns_up_to_three(before, left):
    assert chips(after("extra-refund", "extra-refund", chips=before)) == f"{left} 4 4"


def test_embezzlement_moves_a_chip_from_each_pot_that_has_one():
    assert chips(after("embezzlement", "embezzlement", chips="4 2+2 4")) == "4+1 2+1 4"


def test_embezzled_chips_can_be_refunded_past_the_starting_stock():
    script = "embezzlement, stand, stand, stand, refund"
    assert chips(after(script, "embezzlement refund", chips="4 3+1 3+1")) == "6 3 3"


def test_general_tariff_taxes_each_opponent_one():
    assert chips(after("general-tariff", "general-tariff")) == "4 3 3"


def test_target_tariff_taxes_one_opponent_two():
    assert chips(after("target-tariff 2", "target-tariff")) == "4 4 2"


def test_general_audit_taxes_each_standing_opponent_two():
    script = "stand, draw:0, keep-old, general-audit"
    assert chips(after(script, "", "", "general-audit")) == "2 3+1 4"


def test_target_audit_taxes_one_standing_opponent_three():
    game = after("stand, draw:0, keep-old", "", "", "target-audit")
    assert targets(game) == [0]
    play(game, "target-audit 0")
    assert chips(game) == "1 3+1 4"


def test_standing_means_the_latest_action_of_this_round():
    game = after("stand, stand, stand, draw:0, keep-old", "", "target-audit")
    assert targets(game) == [2]
    to_reveal(game)
    assert "target-audit" not in keys(game)


def test_a_tax_takes_no_more_than_the_stock_and_puts_nobody_out():
    game = after("target-tariff 1, stand", "target-tariff", chips="4 1+2")
    assert (chips(game), game.waiting_on) == ("4 0+2 4", (1,))


def test_taxed_chips_may_go_to_the_victims_own_pot():
    assert chips(after("target-tariff 1", "target-tariff", token_tax="to-pot")) == "4 2+2 4"


# Tokens that touch actions and hands.


def test_embargo_makes_the_next_player_stand_once():
    game = after("embargo, stand", "embargo")
    assert keys(game) == ["stand"]
    play(game, "stand, draw:0, keep-old, stand")
    assert "draw:0" in keys(game)


def test_embargo_passes_over_a_seat_that_is_out():
    game = table("1/1 1/6 2/2", "embargo")
    to_reveal(game)
    play(game, "stand, embargo, stand")
    assert (game.waiting_on, keys(game)) == ((2,), ["stand"])


def test_embargo_does_not_outlast_the_round():
    game = after("stand, " * 5 + "embargo, stand, stand", "", "embargo", hands="1/1 2/2")
    assert (game.view().deal, game.waiting_on) == (2, (0,))
    assert "draw:0" in keys(game)


def test_an_embargoed_player_may_play_any_token_but_free_draw():
    game = after("embargo, stand", "embargo", "free-draw markdown immunity")
    assert keys(game) == ["stand", "markdown", "immunity"]


def test_immunity_does_not_lift_an_embargo():
    assert keys(after("embargo, stand, immunity", "embargo", "immunity")) == ["stand"]


def test_exhaustion_discards_a_hand_face_up_and_deals_another_in_secret():
    game = table("1/1 2/3", "exhaustion", draw="5/6")
    events = play(game, "exhaustion 1")
    assert (hand(game, 1), tops(game)) == ("5/6", "2/3")
    assert [(event.to, faces(event.cards)) for event in events] == [(None, "2/3"), (1, "5/6")]


def test_direct_transaction_exchanges_hands_unseen():
    game = table("1/2 3/4 5/6", "direct-transaction")
    events = play(game, "direct-transaction 2")
    assert [hand(game, seat) for seat in range(3)] == ["5/6", "3/4", "1/2"]
    assert [event.cards for event in public(events)] == [()]


@pytest.mark.parametrize(("token", "known"), [("exhaustion", ""), ("direct-transaction", "6")])
def test_a_known_card_goes_where_its_hand_goes(token, known):
    game = after(f"take:0, keep-new, {token} 0", "", token, discard="6/6")
    assert [faces(seat.known) for seat in game.view().seats] == ["", known, ""]


@pytest.mark.parametrize("token", ["exhaustion", "direct-transaction"])
def test_a_standing_player_given_a_new_hand_is_still_standing(token):
    assert targets(after(f"stand, {token} 0, draw:0, keep-old", "", token, "target-audit")) == [0]


@pytest.mark.parametrize("token", ["exhaustion", "direct-transaction"])
def test_a_leaver_is_not_told_of_a_new_hand(token):
    game = table(THREE, token)
    game.leave(1)
    assert 1 not in [event.to for event in play(game, f"{token} 1")]


# Immunity.


@pytest.mark.parametrize(
    ("token", "left"),
    [
        ("embezzlement", "6+1 6 6+2"),
        ("general-tariff", "6+1 5+1 6+1"),
        ("general-audit", "6+1 4+1 6+1"),
    ],
)
def test_immunity_is_skipped_by_tokens_against_everyone(token, left):
    game = after(f"immunity, stand, stand, {token}", "immunity", "", token, chips="6+1 6+1 6+1")
    assert chips(game) == left


@pytest.mark.parametrize(
    "token", ["target-tariff", "target-audit", "exhaustion", "direct-transaction"]
)
def test_an_immune_player_cannot_be_picked(token):
    game = after("immunity, stand, stand", "immunity", "", token)
    assert targets(game) == [1]
    with pytest.raises(IllegalMove):
        play(game, f"{token} 0")


def test_immunity_blocks_an_embargo_which_does_not_pass_along():
    script = "immunity, stand, stand, embargo, stand, draw:0, keep-old, draw:0"
    assert chips(after(script, "immunity", "", "embargo")) == "3+1 3+1 4"


def test_immunity_ends_with_the_round():
    game = after("immunity", "immunity", "target-tariff")
    to_reveal(game)
    assert targets(game) == [0, 2]


def test_table_tokens_ignore_immunity():
    game = after("immunity, stand, markdown", "immunity", "markdown", hands="S/1 6/6")
    assert winners(showdown(game)) == [1]


# Table tokens, which bind their own player too.


def test_markdown_makes_a_sylop_zero():
    game = after("markdown", "markdown", hands="S/3 6/6")
    assert (worths(showdown(game))[0], chips(game)) == ("difference 3", "1 4")


def test_major_fraud_makes_imposters_six_with_no_dice():
    events = to_reveal(after("major-fraud", "major-fraud", hands="I/2 I/I"))
    assert "roll" not in kinds(events)
    assert worths(only("showdown", events)) == ["difference 4", "Sabacc (pair of 6s)"]


def test_sylop_six_makes_two_sylops_a_pair_of_sixes():
    assert winners(showdown(after("sylop-six", "sylop-six", hands="S/S 6/6"))) == [0, 1]


@pytest.mark.parametrize(
    ("first", "later", "worth"),
    [("markdown", "sylop-six", "difference 5"), ("sylop-six", "markdown", "difference 1")],
)
def test_of_markdown_and_sylop_six_the_later_holds(first, later, worth):
    game = after(f"{first}, stand, {later}", first, later, hands="S/1 2/2")
    assert worths(showdown(game))[0] == worth


def test_cook_the_books_reverses_pairs_and_leaves_taxes_alone():
    game = after("cook-the-books", "cook-the-books", hands="1/1 6/6 1/3")
    assert (winners(showdown(game)), chips(game)) == ([1], "4 4 2")


def test_a_second_cook_the_books_does_not_flip_the_ranking_back():
    cook = "cook-the-books"
    assert winners(showdown(after(f"{cook}, stand, {cook}", cook, cook))) == [2]


def test_the_default_imposter_die_heeds_the_table_tokens():
    game = after("cook-the-books", "cook-the-books", hands="S/I 1/1", dice="2 5")
    to_reveal(game)
    assert game.default_move(0) == Move("die:5")


def test_prime_sabacc_makes_the_picked_pair_the_best_for_anyone():
    game = after("prime-sabacc", "prime-sabacc markdown", dice="3 2")
    assert (keys(game), game.default_move(0)) == (["die:2", "die:3"], Move("die:2"))
    play(game, "die:3")
    assert (game.waiting_on, "markdown" in keys(game)) == ((0,), False)
    assert winners(showdown(game)) == [2]


def test_a_second_prime_sabacc_replaces_the_value():
    prime = "prime-sabacc"
    game = after(f"{prime}, stand, {prime}", prime, prime, hands="1/1 2/2 6/6", dice="2 2 5 5")
    assert winners(showdown(game)) == [0]


# Tokens with nothing to do.


@pytest.mark.parametrize("token", ["refund", "extra-refund", "target-audit"])
def test_a_refund_with_no_pot_or_a_token_with_no_target_is_not_offered(token):
    assert token not in keys(table(THREE, token))


@pytest.mark.parametrize("token", ["embezzlement", "general-audit"])
def test_any_other_token_that_changes_nothing_is_legal_and_spent(token):
    game = after(token, token)
    assert (chips(game), english(game.view(0).hand.notes)) == ("4 4 4", ())


# What events carry for the stats.


def test_cooked_books_do_not_change_a_pairs_merit():
    game = table("1/1 6/6 1/2", "cook-the-books")
    play(game, "cook-the-books")
    event = showdown(game)
    assert winners(event) == [1]
    assert finest_first(event)


@pytest.mark.parametrize(
    ("move", "caught"),
    [
        ("free-draw", ()),
        ("target-tariff 3", (3,)),
        ("embargo", (2,)),
        ("general-tariff", (2, 3)),
        ("markdown", (0, 2, 3)),
    ],
)
def test_a_shift_token_catches_the_opponents_whom_it_reaches(move, caught):
    game = table("1/1 2/2 3/3 4/4", "immunity", move.split()[0])
    play(game, "immunity, stand")
    assert only("token", play(game, move)).shifted == caught


# House rules.

SIX = "general-tariff target-tariff free-draw direct-transaction sylop-six cook-the-books"


@pytest.mark.parametrize("preset", ["tabletop", "outlaws"])
def test_the_pool_can_be_the_tabletop_six(preset):
    rules = {"preset": preset, "token_pool": "six"}
    dealt = [sabacc.new_game("kessel", 8, seed=seed, tokens="random", **rules) for seed in (0, 1)]
    held = {key for game in dealt for seat in range(8) for key in game.view(seat).hand.tokens}
    pick = sabacc.new_game("kessel", tokens="choose", **rules).offers(0)[0].pick
    assert held == {choice.key for choice in pick.choices} == set(SIX.split())


@pytest.mark.parametrize("variant", ["kessel", "kessel-d6", "kessel-d8"])
def test_a_general_tariff_can_tax_its_own_player_and_says_so(variant):
    game = sabacc.new_game(variant, 3, seed=1, tokens="choose", general_tariff="everyone")
    pick = game.offers(0)[0].pick
    [tariff] = [choice for choice in pick.choices if choice.label == "General Tariff"]
    assert "its own player too" in english(tariff.preview)
    others = [choice.key for choice in pick.choices if choice is not tariff]
    for seat in range(3):
        game.play(seat, Move("tokens", (tariff.key, *others[: pick.most - 1])))
    play(game, tariff.key)
    assert chips(game) == "3 3 3"


def test_immunity_is_no_shelter_from_ones_own_tariff():
    script = "immunity, stand, immunity, stand, stand, general-tariff-all"
    assert chips(after(script, "immunity general-tariff-all", "immunity")) == "3 4 3"


def test_a_tariff_that_takes_its_own_players_last_chip_leaves_them_no_draw():
    assert keys(after("general-tariff-all", "general-tariff-all", chips="1 4 4")) == ["stand"]


@pytest.mark.parametrize("rule", [{"token_pool": "six"}, {"general_tariff": "everyone"}])
def test_a_seed_deals_the_same_cards_under_either_house_rule(rule):
    usual, changed = (sabacc.new_game("kessel", 4, seed=7, **rules) for rules in ({}, rule))
    assert changed.state.piles == usual.state.piles
    assert [hand(changed, seat) for seat in range(4)] == [hand(usual, seat) for seat in range(4)]


def test_no_description_says_you_since_the_whole_table_reads_it():
    assert not [key for key, token in TOKENS.items() if "you" in english(token.text).lower()]
