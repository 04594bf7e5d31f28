"""A set number of hands, and the three lengths. `benchmarks.lengths` measures their minutes."""

import json
from random import Random

import pytest

import sabacc
from benchmarks.lengths import house_rules, median_minutes, play
from sabacc import VARIANTS
from sabacc.lengths import LENGTHS, OPTIONS, minutes, suited, suited_to_all
from tests.sabacc.random_play import BETTING_PRESETS, EVERY_PRESET, with_preset
from tests.sabacc.test_guides import pages


def views(game):
    """A spectator's, before each move of a match in which nobody bets."""
    while game.result is None:
        yield game.view()
        seat = game.waiting_on[0]
        game.play(seat, game.default_move(seat))


@pytest.mark.parametrize(("key", "preset"), BETTING_PRESETS)
@pytest.mark.parametrize("hands", [1, 2, 5])
def test_a_number_of_hands_takes_the_place_of_deals_each(key, preset, hands):
    game = sabacc.new_game(key, 3, seed=1, preset=preset, hands=hands, deals_each=4, betting=False)
    seen = {(view.deal, view.deals) for view in views(game)}
    assert seen == {(deal, hands) for deal in range(1, hands + 1)}


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
@pytest.mark.parametrize("ends", [True, False])
def test_a_match_can_end_after_the_deal_under_way_even_if_it_is_saved(key, preset, ends):
    options = suited_to_all(key, with_preset(preset, {}), "standard", 3)
    game = sabacc.new_game(key, 3, seed=1, **options)
    game.end_after_this_deal()
    game = sabacc.loads(sabacc.dumps(game))
    if not ends:
        game.end_after_this_deal(False)
    assert (max(view.deal for view in views(game)) == 1) == ends


def test_someone_leaving_takes_no_hand_from_a_set_number():
    game = sabacc.new_game("spike", 3, seed=1, hands=3)
    game.leave(2)
    assert {view.deal for view in views(game)} == {1, 2, 3}


def test_an_open_table_plays_past_a_number_of_hands():
    game = sabacc.new_game("spike", seed=1, hands=1, open_table=True)
    assert any(view.deal == 3 for view in views(game))


def test_a_save_that_names_no_hands_goes_by_deals_each():
    record = json.loads(sabacc.dumps(sabacc.new_game("spike", 3, seed=1, deals_each=2)))
    del record["options"]["hands"]
    assert sabacc.loads(json.dumps(record)).view().deals == 6


@pytest.mark.parametrize(
    ("chosen", "idle", "told"),
    [
        ({}, set(), "Everyone deals once."),
        ({"hands": 5}, {"deals_each"}, "Play 5 hands."),
        ({"hands": 1, "betting": False}, {"deals_each"}, "Play 1 hand."),
        ({"hands": 5, "open_table": True}, {"hands", "deals_each"}, "Come and go"),
    ],
)
def test_the_rules_say_what_ends_the_match(chosen, idle, told):
    options = VARIANTS["spike"].options.choose(**chosen)
    assert options.idle() & {"hands", "deals_each"} == idle
    assert told in str(pages("spike", **chosen))


@pytest.mark.parametrize(
    ("chosen", "antes"),
    [({}, [0, 0, 6, 6, 12]), ({"betting": False}, [0] * 5), ({"rise_every": 0}, [0] * 5)],
)
def test_a_view_gives_the_ante_once_it_has_risen(chosen, antes):
    game = sabacc.new_game("spike", seed=1, **dict(hands=5, ante=3, rise_every=2) | chosen)
    assert list({view.deal: view.risen_ante for view in views(game)}.values()) == antes


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_the_lengths_come_in_order_and_standard_is_near_twelve_minutes(key, preset):
    for players in VARIANTS[key].seats:
        plans = [suited(key, with_preset(preset, {}), length, players) for length in LENGTHS]
        quick, standard, long = (minutes(key, plan, players) for plan in plans)
        assert quick < standard < long
        assert 9 <= standard <= 15


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_a_length_is_valid_and_keeps_every_other_house_rule(key, preset):
    variant, chance = VARIANTS[key], Random(key)
    extremes = [{"betting": False}, {"credits": 3}, {"ante": 0}] if "kessel" not in key else []
    for extreme in [*extremes, *[None] * 5]:
        players = chance.choice(variant.seats)
        chosen = with_preset(preset, extreme or house_rules(variant, players, chance))
        before = dict(variant.options.choose(**chosen))
        plans = [suited(key, chosen, length, players) for length in LENGTHS]
        for plan in plans:
            assert dict(variant.options.choose(**plan)) == plan
            assert {name for name in before if plan[name] != before[name]} <= OPTIONS
            assert suited(key, plan, "quick", players) == plans[0]
        estimates = [minutes(key, plan, players) for plan in plans]
        assert estimates == sorted(estimates)
        assert plans[0] != plans[1] != plans[2]


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_droids_take_about_as_long_as_is_said(key, preset):
    chosen = suited(key, with_preset(preset, {}), "standard", 4)
    took = median_minutes(key, chosen, 4, 9, Random(1))
    assert took == pytest.approx(minutes(key, chosen, 4), rel=0.3)


def test_decisions_made_at_once_are_counted_once():
    """With no betting, a hand of Coruscant Shift is two such decisions and a showdown."""
    match = play("coruscant-shift", {"betting": False, "hands": 1}, 5, seed=1)
    assert match.minutes * 60 == pytest.approx(8 + 8 + 6)


def test_an_open_table_has_no_length():
    chosen = suited("spike", suited("spike", {}, "long", 4) | {"open_table": True}, "long", 4)
    assert (chosen["hands"], chosen["rise_every"], minutes("spike", chosen, 4)) == (None, 0, 0)


@pytest.mark.parametrize(("seated", "counted"), [(0, 2), (1, 2), (8, 6)])
def test_a_lobby_that_cannot_deal_is_sized_as_the_nearest_that_can(seated, counted):
    key = "coruscant-shift"
    assert suited(key, {}, "standard", seated) == suited(key, {}, "standard", counted)
    assert minutes(key, {}, seated) == minutes(key, {}, counted)
