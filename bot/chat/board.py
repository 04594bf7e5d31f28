"""A table's public messages: the live one, and the posts that it leaves behind."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat import wire
from bot.chat.mirror import Mirror
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.render.posts import posts
from bot.render.screen import Screen
from bot.render.table import table_screen
from bot.tables import hosting

# Discord throttles edits to messages older than an hour.
EDITABLE_FOR = 55 * 60


class Board(Mirror):
    def __init__(self, stage: Stage, on_rest: Callable[[], None]) -> None:
        super().__init__(stage.services.tasks, f"Table {stage.table.id}")
        self._stage = stage
        self._messages = stage.messages
        self.on_rest = on_rest
        self._screen: Screen | None = None
        self._gone = False
        # Edits through an interaction's token do not count against the bot's rate limit.
        self._lent: tuple[int, Reply] | None = None

    def stale(self) -> bool:
        messages = self._messages
        behind = messages.live_id is None or messages.shown != self._stage.table.version
        return not self._gone and bool(behind or self._stage.session.posts or messages.litter)

    def rested(self) -> None:
        self.on_rest()

    async def answer(self, reply: Reply) -> None:
        """Show a click's result as the response to it, if it was a click on the table."""
        if reply.source_id is None or reply.source_id != self._messages.live_id:
            return
        if not self.lock.locked():
            async with self.lock:
                self._lent = reply.source_id, reply
                with suppress(*wire.FAULTS):  # The background task tries again.
                    if self.stale():
                        await self.step()
                self._lent = None
        await reply.acknowledge()
        # Unanswered, its token would come to mean whichever message answers it later.
        if reply.response.is_done():
            self._lent = reply.source_id, reply
        self.hurry()

    async def bring_down(self, reply: Reply) -> None:
        """Show the table anew at the foot of the channel, as the response to a command."""
        async with self.lock:
            messages, version = self._messages, self._stage.table.version
            screen = self._render()
            sent = None
            with suppress(*wire.FAULTS):
                sent = await self._stage.gallery.show(screen, reply.announce)
            self._discard()
            if sent:
                self._lent = sent, reply
                messages.live_id, messages.shown, self._screen = sent, version, screen
                if self._stage.session.posts:  # A restart looks for posts only if it is behind.
                    messages.shown = -1
                await self._stage.save()
        self.hurry()
        if not sent:
            await reply.say("The table is on its way.")

    async def step(self) -> None:
        messages = self._messages
        try:
            if self._stage.session.posts:
                await self._post()
            elif messages.live_id is None:
                await self._send_table()
            elif messages.shown != self._stage.table.version:
                await self._edit_table()
            else:
                await self._stage.channel.delete(messages.litter[0])
                del messages.litter[0]
        except wire.FAULTS as error:
            self._screen = None
            if wire.code(error) != wire.CHANNEL_GONE:
                raise
            await self.abandon()
        self._stage.save_soon()

    async def abandon(self) -> None:
        """Close a table that can never be shown again."""
        await self._stage.session.change(hosting.close, "gone")
        self._gone = True
        self.on_rest()

    def _render(self) -> Screen:
        return table_screen(self._stage.table, self._stage.session.view)

    async def _post(self) -> None:
        """Turn the table message into the news, so that the channel stays short."""
        stage, waiting = self._stage, self._stage.session.posts
        screen = posts(stage.table, [event for _, event in waiting])
        done = len(screen.embeds)
        anew = self._messages.live_id is None
        if anew:
            await self._send(screen)
        elif not await self._edit(screen):
            return
        self._messages.live_id, self._messages.posted = None, waiting[done - 1][0]
        del waiting[:done]
        if anew:
            await stage.save()

    async def _send_table(self) -> None:
        stage, messages = self._stage, self._messages
        screen, version = self._render(), stage.table.version
        messages.live_id = await self._send(screen)
        messages.shown, self._screen, self._lent = version, screen, None
        await stage.save()

    async def _send(self, screen: Screen) -> int:
        """Posts and tables share one count, so the next send takes over any that went unsaved."""
        nonce = f"{self._stage.table.id}t{self._messages.sent}"
        sent = await self._stage.channel.send(screen, nonce)
        self._messages.sent += 1
        return sent

    async def _edit_table(self) -> None:
        screen, version = self._render(), self._stage.table.version
        if screen != self._screen and self._too_old():
            self._discard()
        elif screen == self._screen or await self._edit(screen):
            self._messages.shown, self._screen = version, screen

    def _too_old(self) -> bool:
        assert self._messages.live_id is not None
        old = self._tasks.now() - wire.born(self._messages.live_id) > EDITABLE_FOR
        return old and self._stage.table.live and self._token() is None

    def _token(self) -> Reply | None:
        if self._lent and self._lent[0] == self._messages.live_id and self._lent[1].alive:
            return self._lent[1]
        return None

    async def _edit(self, screen: Screen) -> bool:
        """False if the live message can no longer be edited, and must be sent anew."""
        live_id = self._messages.live_id
        assert live_id is not None
        if reply := self._token():
            with suppress(*wire.FAULTS):
                await self._stage.gallery.show(screen, reply.update)
                return True
            self._lent = None
            await reply.acknowledge()
        try:
            await self._stage.channel.edit(live_id, screen)
        except discord.HTTPException as error:
            if error.code == wire.MESSAGE_GONE:
                self._messages.live_id = None
            elif error.code in (wire.TOO_OLD_TO_EDIT, wire.THREAD_ARCHIVED):
                self._discard()
            else:
                raise
            return False
        return True

    def _discard(self) -> None:
        if self._messages.live_id is not None:
            self._messages.litter.append(self._messages.live_id)
        self._messages.live_id = None
