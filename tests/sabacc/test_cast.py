"""The cast's styles. `python -m benchmarks.cast` has the figures; these catch a collapse."""

from collections import Counter
from random import Random

import pytest

import sabacc
from benchmarks.cast import lively, recognition, weaknesses
from benchmarks.cast.tables import BETTING, GAMES, plain, play
from sabacc import Move, arena
from sabacc.cast import CAST
from tests.sabacc import rigging
from tests.sabacc.random_play import EVERY_PRESET
from tests.sabacc.test_betting_droids import POOR, ZERO, choices, with_stacks


def turns(variant, preset, personas, seed):
    game = sabacc.new_game(variant, len(personas), seed=seed, preset=preset)
    droids = [persona.droid(seed + n) for n, persona in enumerate(personas)]
    while game.result is None:
        view = game.view(seat := game.waiting_on[0])
        yield personas[seat], view
        game.play(seat, droids[seat].choose(view))


@pytest.mark.parametrize(("variant", "preset"), EVERY_PRESET)
def test_in_every_game_all_but_quoin_depart_from_their_level(variant, preset):
    unseen, random = set(CAST) - {"quoin"}, Random(1)
    for seed in range(60):
        table = [CAST[key] for key in (*random.sample(sorted(unseen), 1), "quoin")]
        for persona, view in turns(variant, preset, table, seed):
            if persona.droid(seed).choose(view) != sabacc.droid(persona.level, seed).choose(view):
                assert persona.key != "quoin"
                unseen.discard(persona.key)
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize("rules", [{"ante": 0}, {"credits": 4}, {"big_blind": 7}], ids=str)
@pytest.mark.parametrize("game", BETTING.values(), ids=BETTING)
def test_all_of_them_play_legally_under_odd_stakes(game, rules):
    droids = [persona.droid for persona in CAST.values()]
    for table in droids[:4], droids[4:], droids[2:6]:
        [(match, _)] = arena.matches(game.variant, table, range(1), **game.default | rules)
        assert match.result


def moves_of(key, game):
    table, random = [CAST[key].droid, plain("normal"), plain("normal")], Random(1)
    played = (play(GAMES[game].variant, table, GAMES[game].standard(3), random) for _ in range(8))
    return Counter(event.kind for match in played for event in match.events if event.seat == 0)


def test_reputations_are_earned_at_the_betting():
    made = {key: moves_of(key, "coruscant-shift") for key in CAST}
    assert made["dibbet"]["call"] and not made["dibbet"]["fold"]
    assert made["wimble"]["fold"] > 2 * made["wimble"]["call"]
    assert made["brazzo"]["bet"] > 2 * made["ossel"]["bet"]


def test_tuckett_plays_no_token_while_it_has_its_chips():
    def first_moves(droid):
        games = (sabacc.new_game("kessel", 2, seed=seed) for seed in range(20))
        views = (game.view(game.waiting_on[0]) for game in games)
        return [(view, droid.choose(view).key) for view in views]

    def tokens(droid):
        return sum(o.key == key for v, key in first_moves(droid) for o in v.offers if o.token)

    assert tokens(CAST["tuckett"].droid(1)) == 0 < tokens(sabacc.droid("normal", 1))


def test_normal_goes_all_in_only_when_behind_in_the_last_hand():
    def last_round(hands, *stacks):
        game = with_stacks(rigging.table(POOR, ZERO, hands=hands), *stacks)
        game.state.round = 3
        game._news()
        return {move.amount for move in choices(game, "normal")}

    assert last_round(1, 120, 80) == {79}
    assert last_round(1, 80, 120) == last_round(2, 120, 80) == {2}


def test_normal_calls_where_a_raise_would_stake_too_much():
    for bet, expected in (2, "raise"), (20, "call"):
        game = rigging.table(POOR, ZERO, open_table=True)
        game.state.round = 3
        game._news()
        rigging.play(game, "check")
        game.play(0, Move("bet", amount=bet))
        assert {move.key for move in choices(game, "normal")} == {expected}


@pytest.mark.slow
@pytest.mark.parametrize("game", BETTING)
def test_standard_matches_are_lively(game):
    assert [str(r) for r in lively.standard(game, 100, Random(1)) if not r.met] == []


@pytest.mark.slow
def test_a_spectator_tells_them_apart():
    [result] = recognition.recognised("spike", 2, Random(1))
    assert result.met


def test_raising_brazzos_bets_pays():
    gain = weaknesses.gain("brazzo", "spike", 200, seed=1)
    assert gain.value > gain.margin
