"""Typed moves, from a slash command to its answer."""

import pytest

from bot.common.refusal import Refusal
from bot.tables.house_rules import Control
from sabacc import VARIANTS
from tests.support import look
from tests.support.world import private


async def test_a_raise_that_is_too_small_changes_nothing_and_a_move_is_named(world):
    await world.deal(2, {"credits": "5k", "ante": "10"})
    assert "You played **Bet 10**" in private(await world.slash(world.lando, "bet", amount="half"))
    saved = world.saved()
    assert "from 20 to 4,990" in private(await world.slash(world.han, "bet", amount="raise 10"))
    assert world.saved() == saved
    form = await world.press(world.han, "Other amount", await world.more(world.han))
    assert "You played **Raise to 50**" in private(await world.type_in(world.han, form, "pot"))
    assert "You played **Call 40**" in private(await world.slash(world.lando, "play", move="call"))
    assert look.last_move(world.table, "Lando") == "call 40"


def test_a_house_rule_says_why_a_number_is_refused():
    with pytest.raises(Refusal, match="comma"):
        Control("ante", "Ante", "", {}, least=0, most=100).read("1,5")


@pytest.mark.parametrize("key", VARIANTS)
async def test_every_game_can_be_played_from_autocomplete(world, key):
    await world.deal(2, variant=key)
    people = world.han, world.lando
    for _ in range(5):
        player = people[world.game.waiting_on[0]]
        [first, *_] = await player.autocomplete(world.channel, "sabacc play", "move", "")
        answer = await world.slash(player, "play", move=first["value"])
        assert f"You played **{first['name']}**" in private(answer)
