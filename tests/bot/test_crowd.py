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


async def test_in_a_large_crowd_urgent_work_passes_the_queue_and_all_gets_done():
    crowd, done = Crowd(lambda: 0), []
    for _ in range(CLICKS):
        crowd.note_click()

    async def work(name):
        await crowd.give_way(urgent=name == "turn")
        done.append(name)

    await asyncio.gather(*map(work, [1, 2, 3, "turn"]))
    assert done == [1, "turn", 2, 3]
