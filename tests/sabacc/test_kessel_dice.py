"""Kessel with dice for cards. On a d8, I is the 7 and S the 8."""

import pytest

import sabacc
from sabacc import Move
from sabacc.sentences import ENGLISH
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
)
from tests.sabacc.rigging import only, public

ABILITIES = {"general-tariff", "target-tariff", "free-draw", "direct-transaction", "cook-the-books"}


def d6(*args, **setup):
    return table(*args, variant="kessel-d6", **setup)


def d8(*args, **setup):
    return table(*args, variant="kessel-d8", **setup)


@pytest.mark.parametrize("size", [6, 8])
def test_each_player_has_four_chips_and_two_dice_and_each_side_one_open_die(size):
    games = [sabacc.new_game(f"kessel-d{size}", 8, seed=s, tokens="off") for s in range(5)]
    held = [game.view(seat).hand.cards for game in games for seat in range(8)]
    assert {die.value for dice in held for die in dice} == set(range(1, size + 1))
    assert chips(games[0]) == " ".join("4" * 8)
    assert [len(pile.face_up) for pile in games[0].view().piles] == [1, 1]


@pytest.mark.parametrize(
    ("choice", "held", "newest"), [("new", "1/5", "3/2"), ("old", "1/2", "3/5")]
)
def test_a_reroll_is_secret_and_the_die_not_kept_goes_face_up(choice, held, newest):
    game = d6("1/2 1/1", dice="5", discard="3/4")
    assert [event.cards for event in public(play(game, "draw:1"))] == [()]
    play(game, f"keep-{choice}")
    assert (hand(game, 0), tops(game), chips(game)) == (held, newest, "3+1 4")


def test_a_take_swaps_with_the_newest_die_and_asks_nothing_more():
    game = d6("1/2 1/1", discard="6/6 3/4")
    play(game, "take:0")
    assert (hand(game, 0), tops(game), chips(game)) == ("3/2", "1/4", "3+1 4")
    assert game.waiting_on == (1,)


def test_a_die_swapped_for_its_like_is_known():
    game = d6("3/2 1/1", discard="3/4")
    play(game, "take:0")
    assert faces(game.view().seats[0].known) == "3"


@pytest.mark.parametrize(("key", "more"), [("kessel-d6", set()), ("kessel-d8", {"sylop-six"})])
def test_each_player_chooses_two_abilities(key, more):
    pick = sabacc.new_game(key).offers(0)[0].pick
    assert (pick.least, pick.most) == (2, 2)
    assert {choice.key for choice in pick.choices} == ABILITIES | more


def test_abilities_are_declared_once_everyone_has_chosen():
    game = sabacc.new_game("kessel-d6", seed=1)
    choice = Move("tokens", ("free-draw", "target-tariff"))
    assert "Free Draw" not in f"{public(game.play(0, choice))}{game.view(1).seats}"
    assert "Free Draw" in english(only("declare", public(game.play(1, choice))).details)[0]
    assert english(game.view().seats[0].tags) == ("Free Draw", "Target Tariff")


def test_one_ability_a_round_and_each_once_a_game():
    game = d6("1/1 2/2", "general-tariff free-draw")
    play(game, "general-tariff, stand, stand")
    assert ABILITIES.isdisjoint(keys(game))
    to_reveal(game)
    play(game, "stand")
    assert ABILITIES.intersection(keys(game)) == {"free-draw"}


@pytest.mark.parametrize("action", ["take:0", "draw:0, keep-new"])
def test_free_draw_pays_for_a_take_or_a_reroll(action):
    game = d6("1/1 2/2", "free-draw")
    play(game, f"free-draw, {action}")
    assert chips(game) == "4 4"


def test_the_first_player_moves_one_seat_on():
    game = d6("1/1 2/2 3/3")
    to_reveal(game)
    assert game.waiting_on == (1,)


def test_a_seven_is_an_imposter_with_two_six_sided_dice(monkeypatch):
    game, sizes = d8("I/1 2/2"), []
    monkeypatch.setattr(
        type(game.state.chance), "roll", lambda _, sides=6: sizes.append(sides) or len(sizes)
    )
    to_reveal(game)
    assert (sizes, keys(game)) == ([6, 6], ["die:1", "die:2"])


def test_two_players_can_tie_on_two_eights():
    assert winners(showdown(d8("S/S 1/1 S/S"))) == [0, 2]


def test_sylop_six_makes_an_eight_a_six():
    game = d8("S/S 5/5", "sylop-six")
    play(game, "sylop-six")
    assert winners(showdown(game)) == [1]


@pytest.mark.parametrize(("variant", "tag"), [("kessel", "3 tokens"), ("kessel-d6", "2 abilities")])
def test_a_seat_counts_what_is_unplayed_by_its_own_games_name(variant, tag):
    game = sabacc.new_game(variant, 2, seed=1, tokens="random")
    counted = game.view(None).seats[0]._replace(open_tokens=())
    assert list(map(ENGLISH.word, counted.tags)) == [tag]
