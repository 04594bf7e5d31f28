"""How droids bet. `python -m benchmarks.betting` has the figures; these catch a collapse."""

import re
from functools import partial
from random import Random

import pytest

import sabacc
from benchmarks.betting import trials
from benchmarks.betting.habits import NAMED, Regular
from sabacc import Move, arena
from sabacc.betting.droid import solution
from sabacc.betting.droid.odds import Forecast
from sabacc.sentences import ENGLISH
from tests.sabacc.rigging import play
from tests.sabacc.rigging import table as spike
from training.games import GAMES

HARD, NORMAL = partial(sabacc.droid, "hard"), partial(sabacc.droid, "normal")
EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
ZERO, POOR = "+5 -5", "+10 +9"


def choices(game, level="hard", times=30):
    view = game.view(game.waiting_on[0])
    return [sabacc.droid(level, seed).choose(view) for seed in range(times)]


def keys(game, level="hard"):
    return {move.key for move in choices(game, level)}


def with_stacks(game, *stacks):
    for player, stack in zip(game.state.players, stacks, strict=True):
        player.stack = stack - player.paid
    game._news()
    return game


# The score of the match. Seat 1 bets first.


def test_a_safe_lead_is_not_risked_on_the_best_hand():
    game = with_stacks(spike(ZERO, POOR, hands=3), 104, 96)
    play(game, "bet 2")
    assert keys(game) == {"fold"}
    assert "lead is safe" in ENGLISH.word(sabacc.droid("hard").advise(game.view(0)).reason)


@pytest.mark.parametrize(
    "rules", [{"hands": 4}, {"hands": 3, "rise_every": 2}, {"open_table": True}]
)
def test_a_lead_that_the_antes_to_come_would_eat_is_not_safe(rules):
    game = with_stacks(spike(ZERO, POOR, **rules), 104, 96)
    play(game, "bet 2")
    assert "fold" not in keys(game)


def test_a_bigger_purse_is_no_lead():
    game, _ = sabacc.VARIANTS["spike"].start(2, 1, {"hands": 1}, purses=(500, 100))
    play(game, "bet 20")
    assert keys(game) == {"call"}


def test_a_safe_leader_pays_for_no_card():
    game = with_stacks(spike(POOR, ZERO, hands=1, gain_fee=1, swap_fee=1), 103, 97)
    play(game, "check, check")
    assert keys(game) == {"stand"}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("others", [[], [POOR.replace("+", "-")]])
def test_no_droid_folds_the_match_away_but_each_folds_a_hand(level, others):
    for rules, expected in ({"hands": 1}, "call"), ({"open_table": True}, "fold"):
        game = spike(POOR, ZERO, *others, **rules)
        play(game, "bet 99" + ", fold" * len(others))
        assert keys(game, level) == {expected}


def test_a_normal_droid_in_a_crowd_still_folds_a_poor_last_hand_to_a_modest_bet():
    game = spike(POOR, ZERO, "+1 +2", "+3 +4", hands=1)
    play(game, "bet 4, fold, fold")
    assert keys(game, "normal") == {"fold"}


def test_behind_in_the_last_hand_it_bets_enough_to_win():
    game = with_stacks(spike(ZERO, POOR, hands=1), 120, 80)
    assert set(choices(game)) == {Move("bet", amount=20)}


# Bets and hints.


def test_it_sometimes_checks_the_best_hand_and_sometimes_bets_a_poor_one():
    seen = set()
    for seed in range(150):
        game = sabacc.new_game("coruscant-shift", 2, seed=seed, open_table=True)
        droid = HARD(seed)
        while game.waiting_on and (view := game.view(game.waiting_on[0])).deal == 1:
            advice = droid.advise(view)
            if view.offers[0].key == "check" and not 0.25 < advice.odds.wins < 0.75:
                seen.add((advice.odds.wins > 0.5, advice.move.key))
            game.play(view.seat, advice.move)
    assert seen == {(good, key) for good in (True, False) for key in ("check", "bet")}


def test_a_hint_counts_a_rivals_stand_against_you():
    def quoted(rival_move):
        game = spike("+8 +7", "+4 -2", open_table=True)
        play(game, f"check, check, {rival_move}")
        reason = ENGLISH.word(sabacc.droid("hard").advise(game.view(1)).reason)
        return int(re.search(r"about a (\d+)% chance", reason)[1])

    assert quoted("stand") < quoted("draw, keep") - 3


@EVERY_GAME
@pytest.mark.parametrize("seats", [2, 4])
def test_cards_that_it_cannot_see_change_nothing(game, seats):
    table, random = sabacc.new_game(game.variant, seats, seed=3, hands=2, **game.options), Random(0)
    while table.result is None:
        seat, twin = table.waiting_on[0], table.copy()
        draw = twin.state.piles.draw
        random.shuffle(draw)
        for rival in (p for n, p in enumerate(twin.state.players) if n != seat):
            for at, card in enumerate(rival.cards):
                if card not in rival.known:
                    rival.cards[at], draw[at] = draw[at], card
        advice = HARD(1).advise(table.view(seat))
        assert HARD(1).advise(twin.view(seat)) == advice
        table.play(seat, advice.move)


@EVERY_GAME
@pytest.mark.parametrize(
    "rules",
    [
        {"ante": 0},
        {"ante": 0, "small_blind": 1, "big_blind": 2},
        {"credits": 4},
        {"credits": 1_000_000, "big_blind": 7},
        {"max_raises": 0, "rise_every": 1},
        {"betting": False},
    ],
    ids=str,
)
def test_it_plays_legally_and_says_why_under_odd_stakes(game, rules):
    for seats in 2, 3:
        table = sabacc.new_game(game.variant, seats, seed=seats, hands=3, **game.options | rules)
        droids = [HARD(1), sabacc.droid("random", 1), NORMAL(1)]
        while table.result is None:
            view = table.view(table.waiting_on[0])
            hint = droids[0].advise(view)
            reason = ENGLISH.word(hint.reason)
            assert reason.endswith(".") and "{" not in reason
            table.copy().play(view.seat, hint.move)
            table.play(view.seat, droids[view.seat].choose(view))


@EVERY_GAME
def test_a_solution_has_a_weight_for_each_term_of_the_odds(game):
    table = sabacc.new_game(game.variant, 2, seed=1, **game.options)
    advice = HARD(1).advise(table.view(table.waiting_on[0]))
    assert isinstance(advice, Forecast)
    assert len(advice.odds.terms) == len(solution.load(game.name).odds)


# Tricks.


def test_betting_two_pots_unless_it_stood_does_not_pay():
    trick = partial(Regular, GAMES["spike"], NAMED["two pots unless it stood"])
    assert trials.antes_a_hand("spike", [trick, HARD], 500, seed=1).value < 1.5


@pytest.mark.parametrize("level", [HARD, NORMAL], ids=["hard", "normal"])
def test_bullying_and_then_sitting_on_the_lead_wins_no_more_than_its_share(level):
    bully = partial(Regular, GAMES["coruscant-shift"], NAMED["always two pots"])
    assert trials.percent_won("coruscant-shift", [bully, level], 200, seed=1).value < 58


@pytest.mark.slow
def test_always_going_all_in_does_not_beat_three_normal_droids():
    table = [partial(Regular, GAMES["spike"], NAMED["always all in"]), NORMAL, NORMAL, NORMAL]
    played = arena.matches("spike", table, range(500))
    assert sum(arena.win_share(game, seats[0]) for game, seats in played) < 0.32 * 500
