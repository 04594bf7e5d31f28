"""What the Kessel droids make of a position. `benchmarks.kessel` measures how well they do."""

from functools import partial

import pytest

import sabacc
from benchmarks.kessel import hints
from benchmarks.kessel.habits import Habit, Regular
from sabacc import arena
from sabacc.kessel.droid import hint
from sabacc.kessel.droid.moves import Moves
from sabacc.kessel.droid.seat import Seat
from sabacc.sentences import ENGLISH
from tests.sabacc.kessel_rigging import play, table

TAXES = ("target-audit", "general-audit", "target-tariff")


def advice(game):
    return sabacc.droid("hard", 0).advise(game.view(game.waiting_on[0]))


def chance(game, key="stand"):
    return hint.chance(Moves(Seat(game.view(game.waiting_on[0]))), key)


def tells(game):
    return [conduct.tells for conduct in game.view(game.waiting_on[0]).facts.conduct]


def chosen(game):
    game.options = game.options.model_copy(update={"tokens": "choose"})
    return game


def test_it_pays_to_draw_on_a_good_hand_only_while_an_audit_may_be_held():
    def facing(*tokens):
        return chosen(table("1/1 3/6", "", *tokens, preset="outlaws", discard="5/5"))

    assert advice(facing()).move.key == "stand"
    wary = advice(facing("refund embargo markdown"))
    assert wary.move.key != "stand"
    assert "Audit" in ENGLISH.word(wary.reason)


def test_an_audit_that_has_been_played_is_feared_no_more():
    game = chosen(table("1/1 3/6", "", "target-audit general-audit refund", chips="15 6"))
    assert Moves(Seat(game.view(0))).outlook.audit > 0.5
    play(game, "stand, target-audit 0, stand, stand, general-audit, stand")
    assert Moves(Seat(game.view(0))).outlook.audit == 0


def test_a_rival_who_stands_is_credited_with_a_better_hand_than_one_who_keeps_drawing():
    def after(move):
        game = table("2/6 3/4", chips="8 8", discard="3/3")
        play(game, f"{move}, stand, {move}, stand, {move}")
        return chance(game)

    assert after("stand") < after("draw:0, keep-old") - 0.05


def test_its_advice_does_not_depend_on_a_rivals_hidden_cards_or_tokens():
    rivals = ("S/S", "target-audit"), ("1/6", "refund")
    games = [table(f"2/4 {cards}", "exhaustion", token, discard="5/5") for cards, token in rivals]
    assert advice(games[0]) == advice(games[1])


def test_in_the_last_round_it_keeps_a_lead_that_a_draw_would_risk():
    def move(**rules):
        game = table("4/6 3/4", chips="17 14", discard="1/1", **rules)
        play(game, "stand, stand, stand, stand")
        return advice(game).move.key

    assert move(max_rounds=1) == "stand"
    assert move() != "stand"


def test_what_was_seen_of_a_hand_goes_with_its_cards():
    game = table("1/2 3/4 5/6", "", "direct-transaction", "exhaustion", chips="4 4 0")
    play(game, "draw:0, keep-old")
    assert tells(game) == [("drew",), (), ()]
    play(game, "direct-transaction 0, stand")
    assert tells(game) == [("gave away",), ("drew", "stood"), ()]
    play(game, "exhaustion 1, stand")  # With no chip to draw with, a stand tells nothing.
    assert tells(game) == [("gave away",), (), ()]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_lesser_droids_never_waste_a_tax(level):
    game = table("1/1 3/6", "general-audit target-tariff", chips="4 0")
    moves = {sabacc.droid(level, seed).choose(game.view(0)).key for seed in range(30)}
    assert moves == {"stand"}


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    "rules",
    [
        {"token_pool": "six", "general_tariff": "everyone"},
        {"token_tax": "to-pot", "max_rounds": 2},
        {"chips": 1},
    ],
)
def test_every_level_plays_under_house_rules(rules, players):
    levels = [partial(sabacc.droid, level) for level in ("hard", "normal", "easy", "hard")]
    played = arena.matches("kessel", levels[:players], range(3), preset="outlaws", **rules)
    assert [min(game.result.places) for game, _ in played] == [1, 1, 1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "habit", "most"),
    [
        ("hard", Habit("never stand while it holds a token"), 0.55),
        ("hard", Habit("stand while it may exchange"), 0.55),
        ("hard", Habit(picks=TAXES), 0.55),
        ("normal", Habit("", "play tokens at once", TAXES), 0.7),
    ],
    ids=str,
)
def test_no_one_trick_wins_outlaws(level, habit, most):
    entrants = [partial(Regular, habit, level), partial(sabacc.droid, level)]
    played = arena.matches("kessel", entrants, range(200), preset="outlaws")
    assert sum(arena.win_share(game, seats[0]) for game, seats in played) <= most * 200


def test_a_hint_in_a_dice_game_speaks_of_dice():
    moves = Moves(Seat(table("1/6 2/5", variant="kessel-d6").view(0)))
    for key in "stand", "draw:0":
        reason = ENGLISH.word(hint.reason(moves, key))
        assert "re-roll" in reason and "card" not in reason


@pytest.mark.slow
def test_hints_chance_is_near_what_happens():
    for tenth in hints.tenths(list(hints.at_tables("outlaws", range(10**6, 10**6 + 255)))):
        assert abs(tenth.happened - tenth.said) < 0.05 + tenth.reach
