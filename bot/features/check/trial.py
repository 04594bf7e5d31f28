"""Requests made only to see what Discord does with them. None falls back to text."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import discord

from bot.screens.screen import Screen
from bot.transport import payloads
from bot.transport.transport import Transport
from sabacc.sentences import Reader

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Answer:
    """A message, as Discord says that it now is."""

    id: int
    has_words: bool
    private: bool
    picture: str | None  # tells one upload from another
    files: int


def _answer(message: discord.Message, screen: Screen, reader: Reader) -> Answer:
    # The embed's picture is either a link to the upload, or the name of an attachment.
    link = (message.embeds[0].image.url if message.embeds else None) or ""
    if link.startswith("attachment://"):
        link = next((a.url for a in message.attachments if link.endswith(f"/{a.filename}")), "")
    picture = link.partition("?")[0] or None  # The rest is a signature, which changes by itself.
    has_words = payloads.shows(message, screen, reader)
    return Answer(message.id, has_words, message.flags.ephemeral, picture, len(message.attachments))


class Trial:
    def __init__(self, transport: Transport, interaction: discord.Interaction) -> None:
        self._sender = transport.sender
        self._interaction = interaction
        self._reader = transport.reader_for(interaction.guild_id, interaction.user.id)

    async def post(self, channel_id: int, screen: Screen) -> Answer:
        send = self._channel(channel_id).send
        sent = await self._call(channel_id, lambda: send(**payloads.to_send(screen, self._reader)))
        return _answer(sent, screen, self._reader)

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> Answer:
        edit = self._channel(channel_id).get_partial_message(message_id).edit
        edited = await self._call(
            channel_id, lambda: edit(**payloads.to_edit(screen, self._reader))
        )
        return _answer(edited, screen, self._reader)

    async def delete(self, channel_id: int, message_id: int) -> None:
        message = self._channel(channel_id).get_partial_message(message_id)
        with suppress(discord.NotFound):
            await self._call(channel_id, message.delete)

    async def edit_response(self, screen: Screen) -> Answer:
        edit = self._interaction.edit_original_response
        return _answer(
            await self._by_token(edit(**payloads.to_edit(screen, self._reader))),
            screen,
            self._reader,
        )

    async def follow_up(self, screen: Screen) -> Answer:
        send = self._interaction.followup.send
        sent = await self._by_token(
            send(**payloads.to_send(screen, self._reader), ephemeral=True, wait=True)
        )
        return _answer(sent, screen, self._reader)

    async def edit_follow_up(self, message_id: int, screen: Screen) -> Answer:
        edit = self._interaction.followup.edit_message
        return _answer(
            await self._by_token(edit(message_id, **payloads.to_edit(screen, self._reader))),
            screen,
            self._reader,
        )

    async def delete_follow_up(self, message_id: int) -> None:
        with suppress(discord.NotFound):
            await self._by_token(self._interaction.followup.delete_message(message_id))

    async def close_thread(self, thread_id: int, *, delete: bool) -> None:
        """Deleting takes Manage Threads. Whoever opened a thread may archive it."""
        fetch = partial(self._interaction.client.fetch_channel, thread_id)
        thread = await self._call(thread_id, fetch)
        assert isinstance(thread, discord.Thread)
        if delete:
            await self._call(thread_id, thread.delete)
        else:
            await self._call(thread_id, partial(thread.edit, archived=True))

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._interaction.client.get_partial_messageable(channel_id)

    async def _by_token(self, request: Awaitable[T]) -> T:
        return await self._sender.answer(self._interaction, request)

    async def _call(self, channel_id: int, request: Callable[[], Awaitable[T]]) -> T:
        return await self._sender.call(request, self._interaction.guild_id, channel_id)
