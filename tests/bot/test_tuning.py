"""What keeps the cost of a click the same however many tables there are."""

import gc
import weakref
from io import BytesIO

import discord

from bot.operate import tuning


async def test_idle_rate_limits_are_swept_once_a_minute_and_not_for_each_new_channel(monkeypatch):
    client, now = discord.Client(intents=discord.Intents.none()), 1
    tuning.sweep_rarely(client)
    with monkeypatch.context() as patch:
        patch.setattr("time.monotonic", lambda: now)
        patch.setattr("discord.http.Ratelimit.is_inactive", lambda self: True)
        limits = [client.http.get_ratelimit(str(channel)) for channel in range(1000)]
        assert client.http.get_ratelimit("0") is limits[0]
        now += tuning.SWEEP_EVERY
        client.http.get_ratelimit("another")
        assert client.http.get_ratelimit("0") is not limits[0]


async def test_a_finished_table_is_freed_without_the_garbage_collector(world):
    gc.disable()
    try:
        await world.deal(2)
        [session] = map(weakref.ref, world.env.bot.cantina.tables)
        await world.play_out()
        await world.wait(60)
        assert session() is None
    finally:
        gc.enable()


async def test_clicks_and_their_answers_leave_nothing_for_the_garbage_collector(world):
    await world.deal(2)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        await world.play_out()
        gc.collect()
        found = {type(thing) for thing in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not {t for t in found if issubclass(t, (discord.Interaction, discord.ui.View, BytesIO))}
