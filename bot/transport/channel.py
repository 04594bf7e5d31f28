"""Messages under the bot's own token. They need no cache, so archived threads work too."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

import discord

from bot.screens.screen import Screen
from bot.transport import errors, payloads
from bot.transport.pictures import Pictures
from bot.transport.sender import Sender
from sabacc.sentences import Reader

T = TypeVar("T")

NONCE_LIFE = 60  # seconds for which Discord is sure to remember one
SKEW = 5  # between the bot's clock and a message's id
MOST_UNANSWERED = 10_000


def created_at(discord_id: int) -> float:
    """When a message or a thread was made."""
    return discord.utils.snowflake_time(discord_id).timestamp()


@dataclass(eq=False)
class Channel:
    _channel: discord.PartialMessageable
    _client: discord.Client
    _sender: Sender
    pictures: Pictures
    _urgent: Callable[[], bool]  # whether a player is waiting for what it has to send
    _reader_for: Callable[[int | None, int | None], Reader]
    _user_id: int | None  # whose DM it is
    _crashed_at: float | None = None
    _unconfirmed: Screen | None = None  # sent through a token, with no word of whether it arrived
    _found: int = 0  # the id of the last message that turned out to have been sent already

    @property
    def reader(self) -> Reader:
        return self._reader_for(self._channel.guild_id, self._user_id)

    def note_restart(self, saved_at: float) -> None:
        """The next message may have been sent already, just before a crash."""
        self._crashed_at = saved_at

    async def send_by_token(self, screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
        """Such a message has no nonce. If word of it is lost, the next `send` looks for it."""
        started = self._sender.now()
        try:
            return await self.pictures.show(screen, send)
        except errors.FAULTS as error:
            if errors.may_have_arrived(error):
                self._crashed_at, self._unconfirmed = started, screen
            raise

    async def send(self, screen: Screen, nonce: str, others: Collection[int] = ()) -> int:
        """Send one message, however often this is retried. It cannot be any of `others`."""
        first_try = self._sender.unanswered.get(nonce) or self._crashed_at
        sent = None
        # A message with buttons may have been sent through a token, with no nonce and long after.
        no_nonce = self._crashed_at is not None and (screen.rows or screen is self._unconfirmed)
        if first_try and (no_nonce or self._sender.now() - first_try > NONCE_LIFE):
            since = await self.own_messages(first_try - SKEW, 1000 if no_nonce else 100)
            unknown = (m for m in since if m.id not in others and m.id > self._found)
            sent = next((m for m in unknown if payloads.resembles(m, screen, self.reader)), None)
        if sent is None:
            sent, self._crashed_at = await self._send(screen, nonce), None
        else:  # The next may have been sent before the crash too.
            self._found = sent.id
        self._sender.unanswered.pop(nonce, None)
        self._unconfirmed = None
        current = payloads.shows(sent, screen, self.reader)
        if first_try or not current:
            self._sender.uploads.forget(sent.id)
        if not current:  # An earlier try sent an older screen.
            try:
                await self.edit(sent.id, screen)
            except discord.HTTPException as error:
                if error.code != errors.MESSAGE_GONE:
                    raise
        return sent.id

    async def _send(self, screen: Screen, nonce: str) -> discord.Message:
        """For a few minutes, Discord answers a repeated nonce with the first message."""
        send, now = partial(self._channel.send, nonce=nonce), self._sender.now()

        async def request(shown: Screen) -> discord.Message:
            reader = self.reader
            sent = await self._call(lambda: send(**payloads.to_send(shown, reader)))
            self._sender.uploads.note_sent(sent.id, shown, reader)
            return sent

        try:
            return await self.pictures.show(screen, request)
        except errors.FAULTS as error:
            if errors.may_have_arrived(error):
                unanswered = self._sender.unanswered
                unanswered.setdefault(nonce, now)
                if len(unanswered) > MOST_UNANSWERED:
                    del unanswered[next(iter(unanswered))]
            raise

    async def own_messages(self, since: float, most: int) -> list[discord.Message]:
        """The bot's own, among the first `most` since then. Empty if it may not read history."""

        async def read() -> list[discord.Message]:
            found = self._channel.history(limit=most, after=datetime.fromtimestamp(since, UTC))
            return [m async for m in found if m.author == self._client.user]

        try:
            return [message for message in await self._call(read) if not message.flags.ephemeral]
        except discord.HTTPException as error:
            if errors.refused(error):
                return []
            raise

    async def edit(self, message_id: int, screen: Screen) -> None:
        edit = self._channel.get_partial_message(message_id).edit

        async def request(shown: Screen) -> None:
            reader = self.reader
            with self._sender.uploads.editing(message_id, shown, reader) as has_files:
                fields = partial(payloads.to_edit, shown, reader, has_files=has_files)
                await self._call(lambda: edit(**fields()))

        await self.pictures.show(screen, request)

    async def delete(self, message_id: int) -> None:
        self._sender.uploads.forget(message_id)
        try:
            await self._call(self._channel.get_partial_message(message_id).delete)
        except discord.HTTPException as error:
            if not errors.refused(error):  # A refusal would be the same next time.
                raise

    async def _call(self, request: Callable[[], Awaitable[T]]) -> T:
        channel = self._channel
        return await self._sender.call(request, channel.guild_id, channel.id, urgent=self._urgent())
