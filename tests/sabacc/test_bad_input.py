"""The library refuses bad input before it changes anything."""

import json

import pytest

import sabacc
from sabacc import IllegalMove, Move


@pytest.mark.parametrize("picks", [None, 0, ([],), (0,)])
def test_picks_of_the_wrong_type_change_nothing(picks):
    game = sabacc.new_game("spike", seed=1, betting=False)
    before = sabacc.dumps(game)
    with pytest.raises(IllegalMove):
        game.play(0, Move("take", picks=picks))
    assert sabacc.dumps(game) == before


@pytest.mark.parametrize(
    "call",
    [
        lambda: sabacc.score("spike", None),
        lambda: sabacc.score("kessel", "1 1", effects=None),
        lambda: sabacc.score("kessel", "1 1", effects=[1]),
        lambda: sabacc.score("kessel", "1 1", kit=1),
        lambda: sabacc.score("coruscant-shift", "0", suit=[]),
        lambda: sabacc.new_game([]),
        lambda: sabacc.new_game("spike", cls=1),
        lambda: sabacc.dumps(None),
        lambda: sabacc.loads("[" * 100_000),
        lambda: sabacc.droid("easy").choose(None),
    ],
)
def test_arguments_of_the_wrong_type(call):
    with pytest.raises(ValueError):
        call()


def first(piles):
    return piles[0] if isinstance(piles, list) else piles


@pytest.mark.parametrize(
    "edit",
    [
        lambda s: first(s["piles"])["draw"].pop(),
        lambda s: first(s["piles"])["draw"].append(first(s["piles"])["draw"][0]),
        lambda s: s.update(queue=[9]),
        lambda s: s.update(queue=[]),
        lambda s: s["players"][0].update({"stack" if "step" in s else "stock": -1}),
        lambda s: s.update({"step": "dice"} if "step" in s else {"phase": "keep"}),
    ],
)
@pytest.mark.parametrize("key", ["spike", "kessel", "coruscant-shift", "traditional"])
def test_a_save_that_no_game_could_reach(key, edit):
    save = json.loads(sabacc.dumps(sabacc.new_game(key, seed=1)))
    edit(save["state"])
    with pytest.raises(ValueError, match="no game could reach"):
        sabacc.loads(json.dumps(save))


@pytest.mark.parametrize(
    ("key", "field", "value"),
    [
        ("coruscant-shift", "target", 3),
        ("coruscant-shift", "suit", "spade"),
        ("spike", "deal", 0),
        ("spike", "purses", [0]),
        ("kessel", "turn", 4),
        ("kessel", "starter", -1),
    ],
)
def test_a_saved_field_out_of_its_range(key, field, value):
    save = json.loads(sabacc.dumps(sabacc.new_game(key, seed=1)))
    save["state"][field] = value
    with pytest.raises(ValueError, match=f"damaged at state.{field}"):
        sabacc.loads(json.dumps(save))
