"""Answering one interaction: once, in time, and never in public by accident."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.chat import wire
from bot.render.screen import Form, Screen
from bot.tasks import Tasks

DEFER_AFTER = 1.5  # of Discord's 3 seconds
TOKEN_LIFE = 14 * 60  # of its 15 minutes


class Reply:
    def __init__(self, interaction: discord.Interaction, tasks: Tasks) -> None:
        self.interaction = interaction
        # Not the interaction's own, with which it would wait for the garbage collector in a cycle.
        self.response = discord.InteractionResponse(interaction)
        self._tasks = tasks
        self._expires = tasks.now() + TOKEN_LIFE
        self._first = asyncio.Lock()  # Discord takes one first response.
        self._watchdog = tasks.later(DEFER_AFTER, self.acknowledge)

    @property
    def alive(self) -> bool:
        return self._tasks.now() < self._expires

    @property
    def source_id(self) -> int | None:
        """The message that was clicked."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def from_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def acknowledge(self) -> None:
        """Make sure that Discord has had an answer, if only "wait"."""
        self._watchdog.cancel()
        async with self._first:
            if not self.response.is_done():
                # Always private: whatever follows "thinking" takes on its visibility.
                thinking = self.source_id is None
                with suppress(*wire.FAULTS):
                    await wire.call(self.response.defer(ephemeral=True, thinking=thinking))

    async def update(self, screen: Screen) -> None:
        """Edit the clicked message, or the one that this reply made."""
        async with self._first:
            if not self.response.is_done():
                await wire.call(self.response.edit_message(**wire.to_edit(screen)))
                return
        await wire.call(self.interaction.edit_original_response(**wire.to_edit(screen)))

    async def whisper(self, screen: Screen) -> "Whisper":
        """Send a new message that only the user sees."""
        async with self._first:
            if not self.response.is_done():
                try:
                    answer = await wire.call(
                        self.response.send_message(**wire.to_send(screen), ephemeral=True)
                    )
                    return Whisper(self, answer.message_id)
                except discord.HTTPException as error:
                    # An earlier answer may have arrived although word of it never came back.
                    if error.code != wire.ALREADY_ANSWERED:
                        raise
        followup = self.interaction.followup
        sent = await wire.call(followup.send(**wire.to_send(screen), ephemeral=True, wait=True))
        return Whisper(self, sent.id, followup=True)

    async def privately(self, screen: Screen) -> "Whisper":
        """Whisper, in place of the clicked message if that is private too."""
        if not self.from_private:
            return await self.whisper(screen)
        await self.update(screen)
        return Whisper(self, self.source_id)

    async def say(self, text: str) -> None:
        await self.whisper(Screen(text))

    async def announce(self, screen: Screen) -> int | None:
        """Answer with a public message and return its id, or None if it is too late to."""
        async with self._first:
            if self.response.is_done():
                return None
            sent = await wire.call(self.response.send_message(**wire.to_send(screen)))
            return sent.message_id

    async def ask(self, form: Form) -> None:
        async with self._first:
            if not self.response.is_done():
                await wire.call(self.response.send_modal(wire.to_modal(form)))
                return
        await self.say("That took too long to open. Press it again.")


@dataclass(frozen=True, slots=True)
class Whisper:
    """A private message, which can be changed for as long as its reply is alive."""

    reply: Reply
    id: int | None
    followup: bool = False

    async def edit(self, screen: Screen) -> None:
        if self.followup and self.id:
            followup = self.reply.interaction.followup
            await wire.call(followup.edit_message(self.id, **wire.to_edit(screen)))
        else:
            await self.reply.update(screen)

    async def delete(self) -> None:
        interaction = self.reply.interaction
        with suppress(*wire.FAULTS):  # The player may have dismissed it.
            if self.followup and self.id:
                await wire.call(interaction.followup.delete_message(self.id))
            else:
                await wire.call(interaction.delete_original_response())
