"""Short all-ins, blinds as players come and go, and the places of those who are out."""

from random import Random

import pytest

import sabacc
from tests.sabacc.english import english
from tests.sabacc.rigging import finish_hand, lay_out, offered, play, sizes, staked, table

BEST, GOOD, POOR, WORST = "+1 -1", "+3 -2", "+4 +5", "+10 +9"
BLINDS = {"ante": 0, "small_blind": 1, "big_blind": 2}


def blinds(events):
    return [(event.how, event.seat) for event in events if event.kind == "blind"]


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_the_raising():
    game = table(stacks=[100, 100, 15, 20], ante=0)
    play(game, "bet 10, raise 15, raise 20, call")
    assert (game.waiting_on, sizes(game)) == ((1,), (30, 100))


def test_they_reopen_it_only_for_whoever_faces_the_whole_of_them():
    game = table(stacks=[100, 100, 15, 100, 20], ante=0)
    play(game, "bet 10, raise 15, call, raise 20, call")
    assert sizes(game) == (30, 100)
    play(game, "call")
    assert (game.waiting_on, list(offered(game))) == ((3,), ["call", "fold"])


@pytest.mark.parametrize(("third", "moves"), [(18, "call fold"), (19, "call raise fold")])
def test_a_raise_needs_someone_who_could_call_some_of_it(third, moves):
    game = table(stacks=[third, 18, 24], ante=0)
    play(game, "bet 18")
    assert list(offered(game)) == moves.split()


def test_when_the_dealer_leaves_three_the_big_blind_moves_on():
    game = table(players=3, **BLINDS)
    game.leave(0)
    assert blinds(finish_hand(game)) == [("small", 2), ("big", 1)]


def test_when_the_big_blind_leaves_the_next_hand_has_no_small_one():
    game = table(players=4, **BLINDS)
    game.leave(2)
    assert blinds(finish_hand(game)) == [("big", 3)]
    assert blinds(finish_hand(game)) == [("small", 3), ("big", 0)]


def test_a_big_blind_who_leaves_before_posting_passes_it_on_once():
    game = table(players=4, preset="galaxys-edge", **BLINDS)
    game.leave(2)
    assert blinds(finish_hand(game)) == [("small", 1), ("big", 3)]
    assert blinds(finish_hand(game)) == [("small", 3), ("big", 0)]


def test_junking_does_not_escape_a_blind():
    game = table(players=4, preset="galaxys-edge", **BLINDS)
    assert blinds(play(game, "stand, junk, stand, stand")) == [("small", 1), ("big", 2)]
    assert (staked(game), game.waiting_on) == ([0, 1, 2, 0], (3,))


@pytest.mark.parametrize("variant", ["spike", "coruscant-shift", "traditional"])
@pytest.mark.parametrize("open_table", [False, True])
def test_whoever_comes_or_goes_the_big_blind_moves_on_by_one_live_seat(variant, open_table):
    moved = 0
    for seed in range(12):
        luck, last = Random(seed), None
        rules = dict(open_table=open_table, hands=8, credits=12, **BLINDS)
        game = sabacc.new_game(variant, luck.randint(3, 6), seed=seed, **rules)
        for _ in range(120):
            if game.result:
                break
            seats = game.view().seats
            live, events = [at for at, seat in enumerate(seats) if seat.in_hand], []
            if live and luck.random() < 0.05:
                events = game.leave(luck.choice(live))
            elif open_table and (luck.random() < 0.07 or not live):
                away = [at for at, seat in enumerate(seats) if "left" in seat.status]
                if len(seats) - len(away) == 6:
                    break
                events = game.join(luck.choice([None, *away]))
            else:
                seat = game.waiting_on[0]
                events = game.play(seat, game.default_move(seat))
            for event in events:
                if (event.kind, event.how) != ("blind", "big"):
                    continue
                if last and last.deal == event.deal - 1:
                    now = [at for at, seat in enumerate(game.view().seats) if seat.cards]
                    after = sorted(now, key=lambda at: (at <= last.seat, at))
                    assert event.seat == after[0], f"seed {seed}, hand {event.deal}"
                    moved += 1
                last = event
            game = sabacc.loads(sabacc.dumps(game)) if blinds(events) else game
    assert moved > 20


def test_whoever_lasted_longer_places_higher():
    game = table(BEST, WORST, GOOD, POOR, stacks=[100, 1, 2, 2], ante=1)
    finish_hand(game)
    lay_out(game, BEST, WORST, GOOD, POOR)
    finish_hand(game)
    assert game.result.places == (1, 4, 2, 2)
    assert english(game.result.notes)[1:3] == (
        "0 credits, out in hand 1",
        "0 credits, out in hand 2",
    )


def test_lasting_longer_beats_credits_that_were_too_few_for_the_ante():
    game = table(BEST, WORST, GOOD, stacks=[100, 9, 10], ante=5)
    finish_hand(game)
    lay_out(game, BEST, WORST, GOOD)
    finish_hand(game)
    assert game.result.places == (1, 3, 2)


def test_leaving_once_out_changes_no_place():
    game = table(BEST, WORST, GOOD, POOR, stacks=[100, 1, 2, 100], ante=1)
    finish_hand(game)
    lay_out(game, BEST, WORST, GOOD, POOR)
    finish_hand(game)
    game.leave(2)
    game.conclude()
    assert game.result.places == (1, 4, 3, 2)
