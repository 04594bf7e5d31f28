"""Requests made only to see what Discord does with them, and advice for those that fail."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from bot.chat.request import Request
from bot.screens.screen import Screen
from bot.transport import errors, payloads
from sabacc.sentences import Reader, Sentence, Text
from sabacc.words import joined, listed

T = TypeVar("T")

AUTOMOD = (200000, 200001)  # a message; a thread's name
TOO_MANY_THREADS = 160006
TELL_THE_OPERATOR = Sentence("Pass this on to whoever runs the bot.")


class Answer(NamedTuple):
    """A message, as Discord returned it."""

    id: int
    has_text: bool
    private: bool
    files: list[int]  # Each upload has an id of its own.


def _answer(message: discord.Message, screen: Screen, reader: Reader) -> Answer:
    sent = [screen.content, *(embed.text for embed in screen.embeds if not embed.drawing)]
    shown = [message.content, *(embed.description for embed in message.embeds)]
    has_text = shown == [reader.word(text) for text in sent]
    files = [file.id for file in message.attachments]
    return Answer(message.id, has_text, message.flags.ephemeral, files)


class Probe:
    """Unlike the transport, it never falls back to text when a picture is refused."""

    def __init__(self, request: Request) -> None:
        self._sender = request.services.transport.sender
        self._reader, self._public_reader = request.reader, request.reply.public_reader
        self._interaction, self._follow_ups = request.interaction, request.interaction.followup
        self._channel = request.interaction.client.get_partial_messageable
        self.inbox = 0  # the admin's DM, once it is open

    async def post(self, channel_id: int, screen: Screen) -> Answer:
        reader = self._reader_in(channel_id)
        send = partial(self._channel(channel_id).send, **payloads.to_send(screen, reader))
        return _answer(await self._call(channel_id, send), screen, reader)

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, has_files: bool
    ) -> Answer:
        message = self._channel(channel_id).get_partial_message(message_id)
        reader = self._reader_in(channel_id)
        edit = partial(message.edit, **payloads.to_edit(screen, reader, has_files=has_files))
        return _answer(await self._call(channel_id, edit), screen, reader)

    async def delete(self, channel_id: int, message_id: int) -> None:
        message = self._channel(channel_id).get_partial_message(message_id)
        with suppress(discord.NotFound):
            await self._call(channel_id, message.delete)

    async def edit_response(self, screen: Screen) -> Answer:
        edit = self._interaction.edit_original_response(**payloads.to_edit(screen, self._reader))
        return await self._by_token(edit, screen)

    async def follow_up(self, screen: Screen) -> Answer:
        fields = payloads.to_send(screen, self._reader)
        send = self._follow_ups.send(**fields, ephemeral=True, wait=True)
        return await self._by_token(send, screen)

    async def edit_follow_up(self, message_id: int, screen: Screen, has_files: bool) -> Answer:
        fields = payloads.to_edit(screen, self._reader, has_files=has_files)
        return await self._by_token(self._follow_ups.edit_message(message_id, **fields), screen)

    async def delete_follow_up(self, message_id: int) -> None:
        with suppress(discord.NotFound):
            delete = self._follow_ups.delete_message(message_id)
            await self._sender.answer(self._interaction.guild_id, delete)

    async def close_thread(self, thread_id: int, *, delete: bool) -> None:
        """Deleting takes Manage Threads. Whoever opened a thread may archive it."""
        fetch = partial(self._interaction.client.fetch_channel, thread_id)
        thread = await self._call(thread_id, fetch)
        assert isinstance(thread, discord.Thread)
        close = thread.delete if delete else partial(thread.edit, archived=True)
        await self._call(thread_id, close)

    def _reader_in(self, channel_id: int) -> Reader:
        return self._reader if channel_id == self.inbox else self._public_reader

    async def _by_token(self, request: Awaitable[discord.Message], screen: Screen) -> Answer:
        message = await self._sender.answer(self._interaction.guild_id, request)
        return _answer(message, screen, self._reader)

    async def _call(self, channel_id: int, request: Callable[[], Awaitable[T]]) -> T:
        return await self._sender.call(request, self._interaction.guild_id, channel_id)


def allow(missing: Sequence[Text]) -> Text:
    mend = Sentence("Allow me {permissions}, under this channel's Permissions.")
    return mend.filled(permissions=listed(missing)) if missing else ""


# Translators (each): Advice after a failed self-test. Name settings as Discord does.
def advice(error: Exception, missing: Sequence[Text]) -> Text:
    """`missing` are the permissions that the request needs and the bot lacks."""
    code = errors.code(error)
    if isinstance(error, errors.Throttled | errors.HeldBack):
        return Sentence("Discord is limiting my requests. Check again in a few minutes.")
    if not isinstance(error, discord.HTTPException) or not errors.refused(error):
        return Sentence(
            "Discord failed or didn't answer. If that lasts, the bot's network needs a look."
        )
    if code in errors.DMS_CLOSED:
        return Sentence(
            "Your DMs are closed to me. Allow Direct Messages in this server's Privacy Settings. "
            "Players can do without them: **My hand** shows their cards."
        )
    if code == errors.QUARANTINED:
        why = Sentence("Discord is not letting me start new DMs.")
        return joined(" ", (why, TELL_THE_OPERATOR))
    if code in AUTOMOD:
        return Sentence("AutoMod blocked it. Exempt my role, under Server Settings.")
    if code in (errors.THREAD_ARCHIVED, errors.THREAD_LOCKED):
        return Sentence("The thread is closed or locked. Open it again.")
    if code == TOO_MANY_THREADS:
        return Sentence("This server has all the active threads that it may. Close some.")
    if code in (errors.MESSAGE_GONE, errors.CHANNEL_GONE):
        # Translators: "It" is the test message, and "mine" are the bot's messages.
        return Sentence("It was deleted at once. Have any moderation bot leave mine alone.")
    if missing:
        return allow(missing)
    if code == errors.NO_ACCESS:
        return Sentence(
            "Allow View Channel here. If this is a private thread, mention me in it to let me in."
        )
    if error.status == 403:
        return Sentence(
            "Discord refused. See that my role isn't timed out, or denied something here."
        )
    why = Sentence("Discord refused, and its number for the reason is {code}.", code=str(code))
    return joined(" ", (why, TELL_THE_OPERATOR))
