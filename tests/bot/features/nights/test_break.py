"""The break before each match, which is its guests' time to get ready or to sit out."""

import asyncio

from bot.features.nights.pacing import SHORTEST_WAIT
from bot.features.nights.policy import BREAK
from bot.transport.channel import Channel
from tests.support import nights

QUEUES_FOR = 2 * BREAK


async def test_a_break_lasts_in_full_from_when_its_message_gets_through(world, monkeypatch):
    send = Channel.send

    async def queued(channel, screen, nonce, *others):
        if any(nonce.startswith(f"{table.id}t") and not table.game for table in world.tables()):
            await asyncio.sleep(QUEUES_FOR)
        return await send(channel, screen, nonce, *others)

    monkeypatch.setattr(Channel, "send", queued)
    await nights.plan(world)
    await nights.press(world, world.people[:3], "Sit down")
    await world.wait(SHORTEST_WAIT + QUEUES_FOR - 1)
    [table] = world.tables()
    assert not table.game
    assert not nights.breaks(world)

    await world.wait(BREAK - 1)
    assert nights.breaks(world)
    await world.wait(3)
    assert world.tables()[0].game
