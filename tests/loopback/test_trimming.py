"""Discord trims the text that it is sent, which must not look like a repeated message."""

import time

import discord as discord_py
import pytest

from bot.screens.screen import Colour, Embed, Screen
from bot.tasks import Tasks
from bot.transport.sender import Sender
from bot.transport.transport import Transport
from sabacc.sentences import ENGLISH
from tests.support.loopback.party import gather
from tests.support.loopback.server import TOKEN, Discord


def screen(card):
    embed = Embed(" Title ", f"\n{card}\n", Colour.HAND, sections=(("Part", " text\n"),))
    return Screen("Hello \n", (embed,))


@pytest.mark.parametrize(("second", "edits"), [("+5", 0), ("-5", 1)])
async def test_a_sent_message_is_edited_only_if_its_words_differ(monkeypatch, second, edits):
    async with Discord() as discord, discord_py.Client(intents=discord_py.Intents.none()) as client:
        monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{discord.port}/api/v10")
        [party] = gather(discord, 1)
        await client.login(TOKEN)
        transport = Transport(
            client, Sender(time.time), Tasks(time.time), lambda *_: True, lambda *_: ENGLISH
        )
        channel = transport.channel(party.channel_id, party.guild_id)
        for card in ("+5", second):
            await channel.send(screen(card), "the same nonce")
    [message] = party.messages()
    assert (message.content, message.embeds[0]["description"]) == ("Hello", second)
    assert discord.stats.requests["edit"] == edits
