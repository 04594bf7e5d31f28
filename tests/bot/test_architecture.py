"""What the map in docs/architecture.md promises."""

import gc
import re
import weakref
from pathlib import Path

import pytest

from bot.chat.router import handles
from bot.tables.registry import Registry
from bot.tables.request import at_table

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("register", [handles, at_table])
@pytest.mark.parametrize("action", ["join", "rules"])
def test_a_second_action_of_one_name_fails_as_it_is_defined(register, action):
    with pytest.raises(ValueError, match=action):
        register(action)


def test_every_file_that_the_map_names_is_there():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    named = re.findall(r"`((?:bot|sabacc|tests)/[\w/.]*)`", page)
    assert len(named) > 30
    assert not [name for name in named if not (ROOT / name).exists()]


async def test_nothing_keeps_hold_of_a_finished_table(world):
    await world.deal(2)
    [session] = map(weakref.ref, world.env.bot.services[Registry])
    await world.play_out()
    await world.wait(60)
    gc.collect()
    assert session() is None
