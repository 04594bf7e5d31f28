"""Matches that deal the same cards and dice, however they are played."""

from collections import Counter, defaultdict

import pytest

import sabacc
from sabacc import VARIANTS
from sabacc.chance import Chance
from tests.sabacc.random_play import random_move

SPIKE = VARIANTS["spike"]


def fates(game, events, luck):
    """Each hand dealt, first discard and roll, by when it came, and the kinds of all events."""
    found, kinds = {}, Counter()
    while True:
        for event in events:
            kinds.update([event.kind, *(part.kind for part in event.parts)])
            if event.kind == "dealt" and not event.before:
                found[event.deal, "seat", event.to] = event.cards
                if game.state.deal == event.deal and not game.state.turns.last:
                    found[event.deal, "piles"] = (*game.state.piles.draw, *game.state.piles.discard)
            elif event.dice:
                found[event.deal, "dice", event.round] = event.dice
        if game.result:
            return found, kinds
        seat = game.waiting_on[0]
        events = game.play(seat, random_move(game.offers(seat), luck))
        if luck.roll(20) == 1:
            game = sabacc.loads(sabacc.dumps(game))


@pytest.mark.parametrize("preset", SPIKE.presets)
def test_no_play_changes_a_later_deal_or_any_dice(preset):
    options, met = {"preset": preset, "hands": 3, "credits": 12}, Counter()
    for key in map(str, range(6)):
        seen = defaultdict(set)
        for player in range(30):
            started = SPIKE.start_duplicate(4, key, options)
            found, kinds = fates(*started, Chance(f"{key} {player}"))
            met += kinds
            for when, what in found.items():
                seen[when].add(what)
        assert {len(outcomes) for outcomes in seen.values()} == {1}
        assert len({piles for deal in (1, 2, 3) for piles in seen[deal, "piles"]}) == 3
        assert len(set().union(*(seen[when] for when in seen if "dice" in when))) > 3
    assert all(met[kind] for kind in ("fold", "shift", "out", "blind-draw"))


def test_another_key_or_a_reshuffle_deals_other_cards():
    def last_deal(key, reshuffle=False):
        game, events = SPIKE.start_duplicate(3, key, {"hands": 2, "betting": False})
        if reshuffle:
            game.reshuffle()
        return fates(game, events, Chance("play"))[0][2, "piles"]

    assert last_deal("a") == last_deal("a")
    assert len({last_deal("a"), last_deal("b"), last_deal("a", reshuffle=True)}) == 3


def test_a_game_that_cannot_keep_its_deals_apart_refuses():
    with pytest.raises(ValueError, match="no duplicate matches"):
        VARIANTS["kessel"].start_duplicate(3, "key", {})
