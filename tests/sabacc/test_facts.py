"""The typed facts of offers and views, from which their words are made."""

import pytest

import sabacc
from sabacc import Move
from sabacc.kessel import hands as kessel_hands
from sabacc.kessel.tokens import TOKENS
from sabacc.spike.game import Spike
from tests.sabacc import kessel_rigging as kessel
from tests.sabacc.english import english
from tests.sabacc.random_play import EVERY_PRESET
from tests.sabacc.rigging import finish_hand, offered, play, table
from tests.sabacc.test_every_variant import every_step


def last_words(game):
    return [english(seat.last_words) for seat in game.view().seats]


def draws(game):
    return [seat.drew for seat in game.view().seats]


def test_a_call_knows_its_cost_the_bet_that_it_matches_and_whether_it_is_all_in():
    game = table(players=3, stacks=[8, 100, 100])
    play(game, "bet 5, raise 12")
    call = offered(game)["call"]
    assert (call.cost, call.matches, call.all_in) == (7, 12, True)
    play(game, "call")
    call, more = offered(game)["call"], offered(game)["raise"]
    assert (call.cost, call.matches, call.all_in) == (7, 12, False)
    assert (more.cost, more.amount.least, english(more.with_amount(20))) == (14, 19, "Raise to 20")


def test_a_view_knows_the_bets_and_who_made_the_last():
    game = table(players=4, stacks=[6, 100, 100, 100], sabacc_ante=0)
    play(game, "check, bet 5, fold, call")
    view = game.view()
    assert last_words(game) == ["calls 5", "checks", "bets 5", "folded"]
    assert [seat.status for seat in view.seats] == [{"dealer", "all-in"}, set(), set(), {"folded"}]
    assert [seat.bet for seat in view.seats] == [5, 0, 5, 0]
    assert (view.phase, view.round, view.pot, view.last_bettor) == ("bet", 1, 14, 2)


def test_a_draw_and_its_discard_are_one_action_and_a_new_hand_forgets_them():
    game = table("+1 +2", "+3 +5", discard="+4")
    play(game, "bet 1, call, take")
    taken = game.view().seats[0].last
    play(game, "discard +1, stand")
    assert game.view().seats[0].last == taken
    assert last_words(game) == [f"took {taken.card.label}", "stood"]
    assert taken.card.value == 4
    play(game, "check, check, stand, draw")
    assert (draws(game), game.view().last_bettor) == ([(True, False), (False, True)], 1)
    play(game, "keep")
    finish_hand(game)
    assert (last_words(game), draws(game)) == (["", ""], [(None,), (None,)])
    assert game.view().last_bettor is None


def test_kessel_keeps_each_turn_and_prices_a_draw():
    game = kessel.table("1/2 3/4", "free-draw", "immunity", chips="1 4", discard="2/6")
    take = offered(game)["take:0"]
    assert (take.cost, take.all_in, take.after.key, take.after.number) == (1, True, "pair", 2)
    kessel.play(game, "free-draw")
    assert (offered(game)["take:0"].cost, last_words(game)) == (0, ["played Free Draw", ""])
    kessel.play(game, "draw:0, keep-old, immunity, stand")
    assert last_words(game) == ["drew Sand", "stood"]
    assert draws(game) == [(True, None), (False, None)]
    assert game.view().seats[1].status == {"standing", "immune"}


def test_playing_on_is_not_standing():
    game = sabacc.new_game("traditional", seed=1, betting=False)
    play(game, "draw, stand, stand, stand")
    assert (last_words(game)[1], draws(game)) == ("plays on", [(False,), (True,)])


def test_coruscant_does_not_tell_who_added_cards():
    game = sabacc.new_game("coruscant-shift", 3, seed=1, betting=False)
    for seat in range(3):
        game.play(seat, Move("lock", ("0",)))
    game.play(0, Move("stand"))
    game.play(1, Move("lock", ("0",)))
    first, second, _ = game.view().seats
    assert (first.last, first.drew, first.locked) == (second.last, second.drew, second.locked)


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_a_move_costs_what_its_offer_says_and_every_action_has_short_words(key, preset):
    for step in every_step(key, preset):
        before, after = step.before.view(), step.after.view()
        assert all(len(english(seat.last_words)) <= 26 for seat in after.seats), step.where
        if step.move is None or {e.kind for e in step.events} & {"showdown", "walkover"}:
            continue
        [offer] = (o for o in step.before.offers(step.seat) if o.key == step.move.key)
        if not offer.token and "uncalled" not in (event.kind for event in step.events):
            more = step.move.amount - offer.amount.least if offer.amount else 0
            posted = sum(e.amount for e in step.events if e.kind == "blind" and e.seat == step.seat)
            paid = before.seats[step.seat].stack - after.seats[step.seat].stack
            assert paid == offer.cost + more + posted, step.where


def test_offers_are_worked_out_once_for_each_decision(monkeypatch):
    asked, work_out = [], Spike._offers
    monkeypatch.setattr(Spike, "_offers", lambda game, s: asked.append(s) or work_out(game, s))
    game = sabacc.new_game("spike", seed=1)
    game.view(1)
    twin = game.copy()
    twin.play(1, twin.default_move(1))
    assert asked == [1]
    assert [offer.key for offer in game.offers(1)] == ["check", "bet", "fold"]
    twin.play(0, Move("bet", amount=2))
    assert [offer.key for offer in twin.offers(1)] == ["call", "raise", "fold"]


def test_spike_follows_its_options_whatever_the_preset_is_called():
    edge = dict(sabacc.new_game("spike", preset="galaxys-edge").options)
    games = [
        sabacc.new_game("spike", seed=4, **edge | {"preset": p})
        for p in ("han-solo", "galaxys-edge")
    ]
    droids = [sabacc.droid("hard", 1) for _ in games]
    while games[0].result is None:
        seat = games[0].waiting_on[0]
        one, other = (
            (game.offers(seat), game.play(seat, droid.choose(game.view(seat))))
            for game, droid in zip(games, droids, strict=True)
        )
        assert one == other


def test_the_numbers_and_keys_that_are_stored_stay_as_released():
    named = ["0 0", "10 10 0 -10 -10", "5 5 0 -5 -5", "10 0 -10", "5 0 -5", "2 2 2 -3 -3"]
    named += ["5 5 -5 -5", "4 3 2 1 -10", "10 7 -8 -9", "4 4 4 -3 -9", "9 4 -4 -9", "3 3 -6"]
    named += ["2 1 -3", "3 1"]
    scores = (sabacc.score("spike", hand, ranking="named", prime_sabacc=True) for hand in named)
    assert [score.key[0] for score in scores] == list(range(14))
    hands = "0 2 3", "15 8", "15 7", "15 9"
    assert [sabacc.score("traditional", hand).key[0] for hand in hands] == [0, 1, 2, 3]
    effects = kessel_hands.Effects(prime=2)
    keys = [kessel_hands.score(hand, effects).key for hand in ((8, 8), (2, 2), (3, 3), (1, 4))]
    assert keys == [(0, 0, 0), (1, 0, 0), (2, 3, 0), (3, 3, 5)]
    assert " ".join(TOKENS) == (
        "free-draw refund extra-refund embezzlement general-tariff general-tariff-all "
        "target-tariff general-audit "
        "target-audit embargo exhaustion direct-transaction immunity markdown major-fraud "
        "cook-the-books prime-sabacc sylop-six"
    )
