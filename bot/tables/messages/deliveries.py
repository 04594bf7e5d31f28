"""The three ways in which a seat's message is sent, edited and deleted."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from typing import Literal
from zlib import crc32

import discord

from bot.screens.screen import Screen
from bot.tables.messages.record import SentHand
from bot.tables.messages.table import TableMessage
from bot.tables.screens.by_post import with_place
from bot.transport import errors
from bot.transport.channel import Channel
from bot.transport.reply import Ephemeral, Reply
from sabacc.sentences import Reader, Sentence, Text

FOLLOW_UP_WITHIN = 3  # seconds. The player's clicks wait until it has been sent.
# How many of a channel's follow-ups must be left, for a first panel, a turn and new cards.
FIRST, TURN, DEAL = 1, 6, 18
WATCHED_FOR = 120  # seconds after a click, in which a player needs no notification


class Delivery(ABC):
    """`due` describes the screen to be delivered, and becomes `shown` once it has been."""

    # A slow table is played from its "turn" DM. At any other, each deal has a "hand" DM.
    kind: Literal["panel", "hand", "turn", "table"]

    def __init__(self, table_message: TableMessage, user_id: int) -> None:
        self.table_message, self.context = table_message, table_message.context
        self.user_id = user_id
        self.shown = SentHand()
        self.watched_until = 0.0  # if `is_watched` goes by the clock
        self._token: Reply | None = None

    @property
    def seat(self) -> int:
        """-1 before the deal, and once the player has been forgotten."""
        seats = self.context.table.seats if self.context.table.game else ()
        return next((n for n, seat in enumerate(seats) if seat.user_id == self.user_id), -1)

    @property
    def reader(self) -> Reader:
        return self.context.transport.reader_for(self.context.table.guild_id or None, self.user_id)

    def note_request(self, reply: Reply) -> None:  # noqa: B027
        """The player has clicked or typed something at this table."""

    def is_watched(self) -> bool:
        """Whether the player would notice an edit."""
        return self.shown.message_id is not None and self.context.tasks.now() < self.watched_until

    def can_send(self, *, for_turn: bool) -> bool:
        return True

    def can_edit(self) -> bool:
        return self.shown.message_id is not None

    def has_unwanted(self) -> bool:
        return self.shown.litter is not None

    async def deliver(self, screen: Screen, due: SentHand, *, anew: bool) -> None:  # noqa: B027
        """Delete an unwanted message if there is one, or else send or edit."""

    @abstractmethod
    async def answer(self, reply: Reply, screen: Screen, due: SentHand, notice: Text) -> None: ...


class InChannel(Delivery):
    """An ephemeral message needs an interaction token, which lasts 15 minutes.

    This keeps the token of its player's latest click, with which to send the next one.
    """

    kind = "panel"
    message: Ephemeral | None = None
    _notice: Text = ""
    _placed_at: int | None = None  # the channel's traffic when it was sent

    def note_request(self, reply: Reply) -> None:
        if reply.can_follow_up:
            self._token = reply
        if reply.last_ephemeral and reply.last_ephemeral is not self.message:
            self._placed_at = None  # Another ephemeral message is below it.

    def is_watched(self) -> bool:
        return self.can_edit() and self._placed_at == self.context.traffic

    def can_send(self, *, for_turn: bool) -> bool:
        """With few follow-ups left, a message that exists is edited where it is."""
        needed = FIRST if not self.can_edit() else TURN if for_turn else DEAL
        return self._token is not None and self._token.alive and self._token.has_follow_ups(needed)

    def can_edit(self) -> bool:
        return self.message is not None and self.message.reply.alive

    def has_unwanted(self) -> bool:
        """A player who has chosen to leave was told so in the answer."""
        seat = self.context.table.seats[self.seat]
        return seat.left and not seat.removed and self.can_edit()

    async def deliver(self, screen: Screen, due: SentHand, *, anew: bool) -> None:
        message, token, pictures = self.message, self._token, self.context.channel.pictures
        notice = self._notice if due.shows == self.shown.shows else ""  # It is only moving.
        try:
            if message and self.has_unwanted():
                self.message = None
                await message.delete()
            elif token and anew:
                async with asyncio.timeout(FOLLOW_UP_WITHIN):
                    sent = await pictures.show(
                        self._headed(screen, notice, token), token.send_ephemeral
                    )
                self._replace(sent, at_foot=True)
            elif message:
                await pictures.show(self._headed(screen, "", message.reply), message.edit)
            self.shown, self._notice = due, notice
        except errors.FAULTS as error:
            if anew:  # A follow-up has no nonce, so one that may have arrived is not sent again.
                self._token = None if self._token is token else self._token
            elif errors.refused(error):
                self.message = None
            else:
                raise

    async def answer(self, reply: Reply, screen: Screen, due: SentHand, notice: Text) -> None:
        screen, pictures = self._headed(screen, notice, reply), self.context.channel.pictures
        follows = reply.can_follow_up and not reply.from_private
        if follows and self.message and self.can_edit() and not reply.has_follow_ups(FIRST):
            await pictures.show(screen, self.message.edit)
        else:
            sent = await pictures.show(screen, reply.privately)
            self._replace(sent, at_foot=not reply.from_private)
        # If it is buried it must still be sent anew, but not while its player is discarding.
        if not self.context.mid_draw and (self.table_message.sending or not self.is_watched()):
            due = replace(self.shown, shows=due.shows)
        self.shown, self._token, self._notice = due, reply, notice

    def _headed(self, screen: Screen, notice: Text, reply: Reply) -> Screen:
        screen, context = replace(screen, text=notice or screen.text), self.context
        if reply.in_server:
            return screen
        return with_place(screen, context.table, context.server_name())

    def _replace(self, message: Ephemeral, *, at_foot: bool) -> None:
        old, self.message = self.message, message
        if old is None or old.id != message.id:
            self._placed_at = self.context.traffic if at_foot else None
            if old and old.reply.alive:
                self.context.tasks.start(old.delete())


class Inboxes(ABC):
    """How a table reaches its players' DMs. A feature provides it."""

    @abstractmethod
    async def channel(self, user_id: int, guild_id: int) -> Channel | None:
        """None if the player gets no DMs."""

    @abstractmethod
    async def give_up(self, user_id: int, error: discord.HTTPException) -> bool:
        """Whether this refusal means that the player must do without the DM."""


class ByDm(Delivery):
    def __init__(self, panel: InChannel, inboxes: Inboxes) -> None:
        super().__init__(panel.table_message, panel.user_id)
        self.kind = "turn" if self.context.table.slow else "hand"
        self.shown = self.context.record.dms.get(self.seat, self.shown)
        self._saved_as = self.seat
        self._panel = panel
        self._inboxes = inboxes

    def note_request(self, reply: Reply) -> None:
        if self.kind == "turn":
            self.watched_until = self.context.tasks.now() + WATCHED_FOR

    def can_edit(self) -> bool:
        if self.kind == "turn":
            return super().can_edit()
        panel = self._panel.message  # Its edits are free, and a DM's count against the rate limit.
        return not (panel and panel.reply.alive and panel.reply.in_server)

    async def deliver(self, screen: Screen, due: SentHand, *, anew: bool) -> None:
        context, screen, unwanted = self.context, self._headed(screen), self.shown.litter
        if unwanted:
            due = replace(self.shown, litter=None)
        elif anew and self.kind == "hand":
            due.message_id = None  # The last deal's stays as it is.
        elif not anew and await self._edit_by_token(screen):
            await self._keep(due)
            return
        try:
            channel = await self._inboxes.channel(self.user_id, context.table.guild_id)
            if channel and unwanted:
                await channel.delete(unwanted)
            elif channel and anew:
                news = crc32(f"{self._saved_as} {due.deal} {due.occasion}".encode())
                self._replace(due, await channel.send(screen, f"{context.table.id}p{news:x}"))
            elif channel and due.message_id:
                await channel.edit(due.message_id, screen)
            elif channel:  # The player has turned DMs on since the deal.
                due = SentHand()
        except discord.HTTPException as error:
            if error.code in (errors.MESSAGE_GONE, errors.TOO_OLD_TO_EDIT):
                # A hand is sent anew. At a slow table, that waits for the player's next turn.
                due = SentHand() if self.kind == "hand" else due
            elif not await self._inboxes.give_up(self.user_id, error) and (
                context.table.live or not errors.refused(error)
            ):
                raise
        await self._keep(due)

    async def _edit_by_token(self, screen: Screen) -> bool:
        if self._token and self._token.alive:
            with suppress(*errors.FAULTS):
                await self.context.channel.pictures.show(screen, self._token.update)
                return True
        self._token = None
        return False

    async def answer(self, reply: Reply, screen: Screen, due: SentHand, notice: Text) -> None:
        screen, pictures = self._headed(screen, notice), self.context.channel.pictures
        self.note_request(reply)
        if reply.source_id is not None and reply.source_id == due.message_id:
            await pictures.show(screen, reply.update)
        elif sent := await pictures.show(screen, reply.announce):
            self._replace(due, sent)
        else:
            await pictures.show(screen, reply.send_ephemeral)
            return
        self._token = reply
        await self._keep(due)

    def _headed(self, screen: Screen, notice: Text = "") -> Screen:
        table, server = self.context.table, self.context.server_name()
        return with_place(screen, table, server, notice) if self.kind == "turn" else screen

    def _replace(self, due: SentHand, message_id: int) -> None:
        if due.message_id != message_id:
            due.litter, due.message_id, self._token = due.message_id, message_id, None

    async def _keep(self, due: SentHand) -> None:
        is_new = due.message_id not in (None, self.shown.message_id)
        self.shown = self.context.record.dms[self._saved_as] = due
        if is_new:
            await self.context.save()
        else:
            self.context.save_soon()


class AsTableMessage(Delivery):
    """A table in a DM has one message, which keeps itself current between requests."""

    kind = "table"

    async def answer(self, reply: Reply, screen: Screen, due: SentHand, notice: Text) -> None:
        screen = replace(screen, text=notice or screen.text)
        if not await self.table_message.show(reply, screen, due.shows):
            await reply.say(notice or Sentence("Your table is on its way."))
        self.context.save_soon()
        self.table_message.retry_now()
