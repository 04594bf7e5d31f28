"""When many are playing, background work gives way."""

import asyncio
from types import SimpleNamespace

from bot.crowd import CLICKS, WITHIN, Crowd


def test_a_crowd_is_large_only_while_many_click():
    clock = SimpleNamespace(now=0)
    crowd = Crowd(lambda: clock.now)
    for _ in range(CLICKS):
        assert not crowd.is_large
        crowd.note_click()
    assert crowd.is_large
    clock.now += WITHIN
    assert not crowd.is_large


async def test_in_a_large_crowd_servers_take_turns_and_urgent_work_goes_first():
    crowd, done = Crowd(lambda: 0), []
    for _ in range(CLICKS):
        crowd.note_click()

    async def work(server, name, urgent=False):
        await crowd.give_way(server, urgent=urgent)
        done.append(name)

    await asyncio.gather(*(work(1, n) for n in range(3)), work(2, "other"), work(1, "turn", True))
    assert done == [0, "turn", "other", 1, 2]
