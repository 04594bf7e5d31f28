"""Judging decisions by the hard droid."""

from collections import Counter
from itertools import islice

import pytest

import sabacc
from sabacc import Move
from sabacc.chance import Chance
from sabacc.review import judge, review
from tests.sabacc import kessel_rigging as kessel
from tests.sabacc.english import english
from tests.sabacc.insides import redealt
from tests.sabacc.random_play import EVERY_PRESET, random_move, random_options
from tests.sabacc.rigging import picking, play, seated, table, values

every_game = pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)


def view_of(game):
    return game.view(game.waiting_on[0])


def spike(mine, script="", **how):
    """Seat 1 acts first, against two others, with many hands to come."""
    game = table("+9 +8", mine, "-9 -8", hands=10, **how)
    if script:
        play(game, script)
    return game


def drawn(mine, card):
    game = table(mine, "+9 +8", "-9 -8", hands=10, credits=40, draw=card)
    play(game, "check, check, check, draw")
    return game


def discarding(game, value):
    view = view_of(game)
    return view, Move(f"discard:{values(view.hand.cards).index(value)}")


def facing_a_bet(mine, bet):
    return view_of(spike(mine, f"check, bet {bet}, call"))


def random_steps(key, preset, seed):
    luck = Chance(f"{key} {preset} {seed}")
    options = random_options(sabacc.VARIANTS[key].options, preset, luck) if seed else {}
    game = sabacc.new_game(key, 2 + seed % 3, seed=seed, preset=preset, **options)
    while game.waiting_on:
        seat = game.waiting_on[0]
        move = random_move(game.offers(seat), luck)
        yield game, seat, move
        game.play(seat, move)


def test_discarding_away_a_sabacc_is_a_mistake():
    game = drawn("+4 -9", "-4")
    mistake = judge(*discarding(game, -4))
    assert mistake.advice.move == discarding(game, -9)[1]
    assert english(mistake.advice.reason).startswith("That leaves 0")


def test_either_of_two_equal_discards_is_sound():
    game = drawn("+4 -4", "+4")
    view = view_of(game)
    equal = [Move(offer.key) for offer in view.offers if offer.card and offer.card.value == 4]
    assert [judge(view, move) for move in equal] == [None, None]
    assert judge(view, Move("keep"))


def test_a_discard_that_is_worse_by_a_hair_is_sound():
    game = drawn("+10 +10", "+9")
    view = view_of(game)
    moves = [discarding(game, 9)[1], discarding(game, 10)[1]]
    assert len({sabacc.droid("hard").advise(view).weigh(move) for move in moves}) == 2
    assert [judge(view, move) for move in moves] == [None, None]


def test_folding_the_best_hand_is_a_mistake_and_folding_the_worst_is_not():
    assert judge(facing_a_bet("0 0", 2), Move("fold")).advice.move.key in ("call", "raise")
    assert judge(facing_a_bet("+10 +10", 20), Move("fold")) is None


def test_calling_a_great_bet_with_nothing_is_a_mistake():
    assert judge(facing_a_bet("+10 +10", 60), Move("call")).advice.move == Move("fold")


def test_junking_a_sabacc_is_a_mistake():
    game = spike("+5 -5", preset="galaxys-edge")
    assert judge(view_of(game), Move("junk")).advice.move == Move("stand")


def test_a_bet_of_another_size_is_sound_unless_it_stakes_everything_on_nothing():
    strong, weak = view_of(spike("+5 -5")), view_of(spike("+10 +10"))
    amount = strong.offers[1].amount
    assert not any(judge(strong, Move("bet", amount=size)) for size in amount.usual)
    assert judge(weak, Move("bet", amount=amount.most)).advice.move.key == "check"


def test_standing_on_the_worst_kessel_hand_is_a_mistake():
    game = kessel.table("1/6 2/3", discard="6/1")
    kessel.play(game, "draw:0, keep-old, draw:0, keep-old, draw:0, keep-old, draw:0, keep-old")
    assert judge(view_of(game), Move("stand")).advice.move == Move("take:1")


def test_a_blunder_with_the_cards_is_found_where_the_droid_would_first_play_a_token():
    view = view_of(kessel.table("1/1 2/3", "target-tariff", discard="6/6"))
    assert sabacc.droid("hard").choose(view).key == "token:target-tariff"
    assert judge(view, Move("take:0")).advice.move == Move("stand")


def test_locking_the_wrong_cards_is_a_mistake_in_whatever_order_they_are_picked():
    game = seated("coruscant-shift", 2, None, "", {})
    while view_of(game).phase != "lock":
        play(game, "check")
    view = view_of(game)
    best = sabacc.droid("hard").choose(view)
    held = " ".join(map(str, values(view.hand.cards)))
    everything = picking(game, view.seat, f"lock {held}")
    assert judge(view, everything).advice.move == best
    assert judge(view, Move("lock", best.picks[::-1])) is None


def test_the_worst_comes_first_with_one_more_from_another_hand_if_that_matters():
    def in_hand(deal, decision):
        decision[0].deal = deal
        return decision

    def lost_sabacc():
        return discarding(drawn("+4 -9", "-4"), -4)

    blunder = in_hand(2, (view_of(spike("+10 +10")), Move("bet", amount=99)))
    same_hand, other_hand = in_hand(2, lost_sabacc()), in_hand(1, lost_sabacc())
    trifle = in_hand(3, (view_of(spike("+10 +10", credits=1000)), Move("fold")))
    assert all(judge(*decision) for decision in (same_hand, other_hand, trifle))

    found = review([trifle, same_hand, other_hand, blunder])
    assert [(mistake.view, mistake.played) for mistake in found] == [blunder, other_hand]
    assert [mistake.view for mistake in review([trifle, same_hand, blunder])] == [blunder[0]]


@every_game
def test_the_verdict_does_not_depend_on_hidden_cards_and_never_names_the_move_played(key, preset):
    luck, mistakes = Chance("review"), 0
    for seed in range(4):
        for game, seat, move in islice(random_steps(key, preset, seed), 20):
            found = judge(game.view(seat), move)
            assert found == judge(redealt(game, seat, luck).view(seat), move)
            if found:
                mistakes += 1
                assert found.advice.move != move and english(found.advice.reason)
                game.copy().play(seat, found.advice.move)
    assert mistakes > 3


@every_game
def test_whoever_follows_the_hints_has_nothing_to_fault(key, preset):
    verdicts, seeds = Counter(), iter(range(10**6))
    for seed in range(5):
        game, decisions = sabacc.new_game(key, 2 + seed % 3, seed=seed, preset=preset), []
        while game.waiting_on:
            seat, view = game.waiting_on[0], view_of(game)
            move = sabacc.droid("normal" if seat else "hard", next(seeds)).choose(view)
            decisions += [] if seat else [(view, move)]
            game.play(seat, move)
        verdicts[len(review(decisions))] += 1
    assert verdicts[0] >= 4


def test_with_a_safe_lead_a_bet_is_faulted_only_if_it_risks_the_match():
    game = sabacc.new_game("spike", 2, seed=1, hands=1)
    game.give_head_start(game.waiting_on[0], 30)
    view = view_of(game)
    assert judge(view, Move("bet", amount=6)) is None
    mistake = judge(view, Move("bet", amount=view.offers[1].amount.most))
    assert english(mistake.advice.reason).startswith("Your lead is safe")
