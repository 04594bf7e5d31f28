"""On somebody else's client, discord.py waits and retries where our sender cannot see it."""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import partial

import discord as discord_py
import pytest

from bot.transport import errors
from bot.transport.sender import Sender
from tests.support.loopback.faults import BANNED, SHUT
from tests.support.loopback.party import gather
from tests.support.loopback.server import TOKEN, Discord


@asynccontextmanager
async def host(monkeypatch, **options):
    client = discord_py.Client(intents=discord_py.Intents.none(), **options)
    async with Discord() as discord, client:
        monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{discord.port}/api/v10")
        [party] = gather(discord, 1)
        await client.login(TOKEN)
        yield discord.faults, client.get_partial_messageable(party.channel_id)


async def test_giving_up_in_a_global_limit_does_not_silence_the_host(monkeypatch):
    async with host(monkeypatch) as (faults, channel):
        monkeypatch.setattr(errors, "PATIENCE", 0.5)
        faults.shut(1.5, SHUT)
        with pytest.raises(TimeoutError):
            await Sender(time.time).call(partial(channel.send, "Ours"))
        await asyncio.wait_for(channel.send("Theirs"), 10)


async def test_a_request_waits_for_one_that_was_given_up_in_its_channel(monkeypatch):
    monkeypatch.setattr(errors, "PATIENCE", 0.1)
    sender, landed, slow = Sender(time.time), [], asyncio.Event()

    async def edit(name):
        if name == "old":
            await slow.wait()
        landed.append(name)

    for name in ("old", "too soon"):
        with pytest.raises(TimeoutError):
            await sender.call(partial(edit, name), 1, 2)
    await sender.call(partial(edit, "elsewhere"), 1, 3)
    slow.set()
    await sender.call(partial(edit, "new"), 1, 2)
    assert landed == ["elsewhere", "old", "new"]


async def test_a_ban_stops_every_request(monkeypatch):
    async with host(monkeypatch) as (faults, channel):
        faults.shut(600, BANNED)
        sender = Sender(time.time)
        for error in (errors.Throttled, errors.HeldBack):
            with pytest.raises(error):
                await sender.call(partial(channel.send, "Ours"))
        assert faults.struck[BANNED] == 1


async def test_a_limit_too_long_for_the_host_is_an_ordinary_fault(monkeypatch):
    async with host(monkeypatch, max_ratelimit_timeout=30) as (faults, channel):
        faults.shut(600, SHUT)
        with pytest.raises(errors.FAULTS) as caught:
            await Sender(time.time).call(partial(channel.send, "Ours"))
        assert errors.retry_after(caught.value) > 500
