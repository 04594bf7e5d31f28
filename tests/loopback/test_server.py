"""The loopback Discord is as strict as it claims to be."""

import aiohttp
import pytest

from tests.loopback.party import gather
from tests.loopback.server import TOKEN, Discord


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def send(discord):
    url, headers = f"http://127.0.0.1:{discord.port}", {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(url, headers=headers) as session:

        async def send(party, **body):
            path = f"/api/v10/channels/{party.channel_id}/messages"
            async with session.post(path, json={"content": "Hello"} | body) as response:
                return response.status, response.headers.get("X-RateLimit-Remaining")

        yield send


async def test_a_channel_takes_five_messages_at_a_time(discord, send):
    [party] = gather(discord, 1)
    answers = [await send(party) for _ in range(6)]
    assert answers == [*((200, left) for left in "43210"), (429, "0")]


async def test_a_repeated_nonce_makes_no_second_message(discord, send):
    [party] = gather(discord, 1)
    for nonce in "aab":
        await send(party, nonce=nonce, enforce_nonce=True)
    assert len(list(party.messages())) == 2
