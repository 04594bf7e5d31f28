"""The loopback Discord is as strict as it claims to be."""

import asyncio

import aiohttp
import pytest

from tests.loopback.party import gather
from tests.loopback.server import COMMAND, TOKEN, Discord


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def session(discord):
    url, headers = f"http://127.0.0.1:{discord.port}", {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(url, headers=headers) as session:
        yield session


@pytest.fixture
def send(session):
    async def send(party, **body):
        path = f"/api/v10/channels/{party.channel_id}/messages"
        async with session.post(path, json={"content": "Hello"} | body) as response:
            return response.status, response.headers.get("X-RateLimit-Remaining")

    return send


async def test_a_channel_takes_five_messages_at_a_time(discord, send):
    [party] = gather(discord, 1)
    answers = [await send(party) for _ in range(6)]
    assert answers == [*((200, left) for left in "43210"), (429, "0")]


async def test_a_repeated_nonce_makes_no_second_message(discord, send):
    [party] = gather(discord, 1)
    for nonce in "aab":
        await send(party, nonce=nonce, enforce_nonce=True)
    assert len(list(party.messages())) == 2


async def test_a_bot_gets_fifty_requests_at_a_time(discord, send, monkeypatch):
    monkeypatch.setattr("tests.loopback.limits.GLOBAL_SPAN", 60)
    statuses = [(await send(party))[0] for party in gather(discord, 51)]
    assert statuses == [200] * 50 + [429]


async def test_an_answer_after_three_seconds_is_refused(discord, session):
    [party] = gather(discord, 1)
    record, _ = discord.backend.interaction(COMMAND, party.people["Han"], party.channel_id, {})
    await asyncio.sleep(3.1)
    path = f"/api/v10/interactions/{record.id}/{record.token}/callback"
    async with session.post(path, json={"type": 5}) as response:
        assert (response.status, (await response.json())["code"]) == (404, 10062)
