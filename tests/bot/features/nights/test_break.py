"""The break before each match, which is its guests' time to get ready or to sit out."""

import asyncio

import pytest

from bot.features.nights.dealer import Dealer
from bot.features.nights.pacing import SHORTEST_WAIT
from bot.features.nights.policy import BREAK
from bot.tables import clock
from bot.transport import errors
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


async def test_crashes_do_not_use_up_a_break_that_is_yet_to_be_shown(world, monkeypatch):
    send, queues = Channel.send, True

    async def queued(channel, screen, nonce, *others):
        if queues and any(nonce.startswith(f"{table.id}t") for table in world.tables()):
            raise errors.NotYet(10 * BREAK)
        return await send(channel, screen, nonce, *others)

    monkeypatch.setattr(Channel, "send", queued)
    await nights.plan(world)
    await nights.press(world, world.people[:3], "Sit down")
    await world.wait(SHORTEST_WAIT + 2 * BREAK)
    queues = False
    await world.restart(clean=False)
    await world.wait(BREAK - 10)
    assert nights.breaks(world)
    await world.wait(12)
    assert world.tables()[0].game


@pytest.mark.parametrize("deals_first", [False, True])
async def test_a_guest_who_comes_in_the_break_is_called_only_if_they_get_their_seat(
    world, monkeypatch, deals_first
):
    *early, late = world.people[:3]
    [thread] = await nights.open_tables(world, early)
    seat = Dealer._seat

    async def seat_slowly(dealer, session, players):
        if deals_first:
            await session.change(clock.tick)
        for _ in range(200):  # which is time enough for a request
            await asyncio.sleep(0)
        await seat(dealer, session, players)

    monkeypatch.setattr(Dealer, "_seat", seat_slowly)
    await nights.press(world, [late], "Sit down")

    calls = [message for message in world.public(thread) if f"<@{late.id}>" in message.content]
    assert (late in nights.seated(world, thread)) != deals_first
    assert len(calls) == (0 if deals_first else 1)
