"""Answering one interaction: once, in time, and never in public by accident."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from bot.screens.screen import Modal, Screen
from bot.tasks import Tasks
from bot.transport import errors, payloads
from bot.transport.sender import Sender
from sabacc.sentences import Reader, Sentence, Text

T = TypeVar("T")
Response = discord.InteractionResponse[discord.Client]

DEFER_AFTER = 1.5  # of Discord's 3 seconds
TOKEN_LIFE = 14 * 60  # of its 15 minutes


class _Original(int):
    """Stands in for a message id, to make a webhook's URL name the token's first response.

    The alternative is to keep the whole `Interaction`. The simulated Discords check the path.
    """

    def __format__(self, _: str) -> str:
        return "@original"


_ORIGINAL = _Original()


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        tasks: Tasks,
        sender: Sender,
        reader_for: Callable[[int | None, int | None], Reader],
    ) -> None:
        self.guild_id = interaction.guild_id  # For a DM, a handler may set the server.
        self.in_server = interaction.guild_id is not None
        source = interaction.message
        self.source_id = source.id if source else None  # the message that was clicked
        self._original_id = self.source_id  # or the message that its first response made
        self.from_private = source is not None and source.flags.ephemeral
        self._original_is_public = self.in_server and source is not None and not self.from_private
        self._user_id, self._reader_for = interaction.user.id, reader_for
        self.last_ephemeral: Ephemeral | None = None
        self._public_follow_ups: tuple[int, ...] = ()  # their ids
        self._channel_id = interaction.channel_id
        self._place = interaction.guild_id or interaction.channel_id
        self._response: Response | None = interaction.response
        self._webhook = interaction.followup
        self._tasks = tasks
        self._sender = sender
        self._expires = tasks.now() + TOKEN_LIFE
        self._thinking = False  # whether Discord shows "thinking", for an edit to fill
        self._first = asyncio.Lock()  # Discord takes one first response.
        self._watchdog: asyncio.Handle | None = tasks.later(DEFER_AFTER, self.acknowledge)

    @property
    def reader(self) -> Reader:
        """The user's. It is looked up each time, since a reply may outlast a change of language."""
        return self._reader_for(self.guild_id, self._user_id)

    @property
    def public_reader(self) -> Reader:
        """For what everyone in the channel sees. In a DM, that is only the user."""
        return self._reader_for(self.guild_id, None) if self.in_server else self.reader

    @property
    def alive(self) -> bool:
        """Whether its token may be used. Check this before all but the first response."""
        budget = self._sender.budget
        overdrawn = budget.spent or budget.is_over_share(self._place)
        return self._tasks.now() < self._expires and not overdrawn

    def has_follow_ups(self, left: int) -> bool:
        """Whether its channel can still have that many this minute."""
        return self._sender.follow_ups.left(self._channel_id) >= left

    @property
    def answered(self) -> bool:
        return self._response is None or self._response.is_done()

    @property
    def can_follow_up(self) -> bool:
        modal = self._response and self._response.type is discord.InteractionResponseType.modal
        return self.answered and not modal

    def finish(self) -> None:
        """Let go of the interaction, since a reply may be kept a long time for its token."""
        if self.can_follow_up:
            self._response = self._watchdog = None

    async def acknowledge(self) -> None:
        """Make sure that Discord has had an answer, if only "wait"."""
        if self._watchdog:
            self._watchdog.cancel()
        async with self._first:
            if response := self._unanswered():
                # Always private: whatever follows "thinking" takes on its visibility.
                thinking = self.source_id is None
                with suppress(*errors.FAULTS):
                    await self._request(response.defer(ephemeral=True, thinking=thinking))
                    self._thinking = thinking

    async def update(self, screen: Screen, message_id: int = _ORIGINAL) -> None:
        """Edit the clicked message or the one that this reply made, or else a follow-up."""
        async with self._first:
            if message_id is _ORIGINAL and (response := self._unanswered()):
                with self._editing(message_id, screen) as fields:
                    await self._request(response.edit_message(**fields))
                return
        with self._editing(message_id, screen) as fields:
            await self._request(self._webhook.edit_message(message_id, **fields))

    async def delete(self, message_id: int) -> None:
        with suppress(*errors.FAULTS):  # The player may have dismissed it.
            await self._request(self._webhook.delete_message(message_id))

    async def take_buttons_off(self) -> None:
        """Remove the clicked message's buttons, and leave the rest of it."""
        async with self._first:
            if response := self._unanswered():
                await self._request(
                    response.edit_message(
                        view=None, allowed_mentions=discord.AllowedMentions.none()
                    )
                )

    async def send_ephemeral(self, screen: Screen) -> "Ephemeral":
        """Send a new message that only the user sees."""
        self.last_ephemeral = await self._send_ephemeral(screen)
        return self.last_ephemeral

    async def _send_ephemeral(self, screen: Screen) -> "Ephemeral":
        async with self._first:
            reader = self.reader
            if response := self._unanswered():
                try:
                    answer = await self._request(
                        response.send_message(**payloads.to_send(screen, reader), ephemeral=True)
                    )
                    self._note_original(answer.message_id, screen, reader, public=False)
                    return Ephemeral(self, answer.message_id)
                except discord.HTTPException as error:
                    # An earlier answer may have arrived although its confirmation was lost.
                    if error.code != errors.ALREADY_ANSWERED:
                        raise
            elif self._thinking:
                fields = payloads.to_edit(screen, reader)
                fill = self._webhook.edit_message(_ORIGINAL, **fields)
                filled, self._thinking = await self._request(fill), False
                self._note_original(filled.id, screen, reader, public=False)
                return Ephemeral(self, filled.id)
        sent = await self._follow_up(screen, private=True)
        return Ephemeral(self, sent, sent)

    async def follow_up_in_public(self, screen: Screen) -> int:
        """It has no nonce, and Discord may draw it as a reply to the clicked message."""
        sent = await self._follow_up(screen, private=False)
        self._public_follow_ups += (sent,)
        return sent

    async def update_in_public(self, message_id: int, screen: Screen) -> None:
        """Edit the public message that was clicked, or that this reply made in either way."""
        await self.update(
            screen, message_id if message_id in self._public_follow_ups else _ORIGINAL
        )

    async def _follow_up(self, screen: Screen, *, private: bool) -> int:
        self._sender.follow_ups.note_sent(self._channel_id)
        reader = self.reader if private else self.public_reader
        try:
            sent = await self._request(
                self._webhook.send(**payloads.to_send(screen, reader), ephemeral=private, wait=True)
            )
        except errors.Throttled as error:
            self._sender.follow_ups.note_throttled(self._channel_id, error.retry_after)
            raise
        self._sender.uploads.note_sent(sent.id, screen, reader)
        return sent.id

    async def privately(self, screen: Screen) -> "Ephemeral":
        """Send an ephemeral message, in place of the clicked one if that is ephemeral too."""
        # Once it has answered with a message, its token edits that one, which may be public.
        if self.from_private and self._original_id == self.source_id:
            try:
                await self.update(screen)
                return Ephemeral(self, self.source_id)
            except discord.NotFound as error:  # It may have been deleted since the click.
                if error.code != errors.MESSAGE_GONE:
                    raise
        return await self.send_ephemeral(screen)

    async def say(self, text: Text) -> None:
        await self.send_ephemeral(Screen(text))

    async def announce(self, screen: Screen) -> int | None:
        """Answer with a public message and return its id, or None if it is too late to."""
        async with self._first:
            if not (response := self._unanswered()):
                return None
            reader = self.public_reader
            sent = await self._request(response.send_message(**payloads.to_send(screen, reader)))
            self._note_original(sent.message_id, screen, reader, public=True)
            return sent.message_id

    async def announce_or_send_ephemeral(self, screen: Screen) -> None:
        if await self.announce(screen) is None:
            await self.send_ephemeral(screen)

    async def ask(self, form: Modal) -> None:
        async with self._first:
            if response := self._unanswered():
                await self._request(response.send_modal(payloads.to_modal(form, self.reader)))
                return
        await self.say(Sentence("That took too long to open. Press it again."))

    def _unanswered(self) -> Response | None:
        return None if self.answered else self._response

    async def _request(self, request: Awaitable[T]) -> T:
        return await self._sender.answer(self._place, request)

    def _note_original(
        self, message_id: int | None, screen: Screen, reader: Reader, *, public: bool
    ) -> None:
        self._original_id, self._original_is_public = message_id, public
        self._sender.uploads.note_sent(message_id, screen, reader)

    @contextmanager
    def _editing(self, address: int, screen: Screen) -> Iterator[dict[str, Any]]:
        """Around an edit, whose fields it gives."""
        message_id = self._original_id if address is _ORIGINAL else address
        public = address in self._public_follow_ups
        public |= address is _ORIGINAL and self._original_is_public
        reader = self.public_reader if public else self.reader
        with self._sender.uploads.editing(message_id, screen, reader) as has_files:
            yield payloads.to_edit(screen, reader, has_files=has_files)


@dataclass(frozen=True, slots=True)
class Ephemeral:
    """A private message, which can be changed for as long as its reply is alive."""

    reply: Reply
    id: int | None
    _address: int = _ORIGINAL  # or its id, if it is a follow-up

    async def edit(self, screen: Screen) -> None:
        await self.reply.update(screen, self._address)

    async def delete(self) -> None:
        await self.reply.delete(self._address)
