"""A player's panel: an ephemeral message, which follows them down the channel."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from bot.screens.screen import Screen
from bot.tables.messages.in_channel import TableInChannel
from bot.tables.messages.record import SentHand
from bot.tables.messages.seat import Alert, SeatMessage
from bot.tables.screens.by_post import with_place
from bot.tables.screens.panel import STALLED, panel
from bot.transport import errors
from bot.transport.reply import Ephemeral, Reply
from sabacc.sentences import Text

T = TypeVar("T")

FOLLOW_UP_WITHIN = 3  # seconds. The player's clicks wait until it has been sent.
# How many of a channel's follow-ups must be left, for a first panel, a turn and any other reason.
FIRST, TURN, OTHER = 1, 2, 8
OTHER_PER_SEAT = 2.5  # more, for each person over four, whose panels would use them up sooner
# With fewer left, a move's answer waits this many seconds for the table, to land below it for free.
SCARCE, WAIT_FOR_TABLE = 24, 0.8


class Panel(SeatMessage):
    """An ephemeral message needs an interaction token, which lasts 15 minutes.

    This keeps the token of its player's latest click, with which to send the next one.
    """

    def __init__(self, table_message: TableInChannel, user_id: int) -> None:
        super().__init__(table_message.context, user_id)
        self.shown = SentHand()
        self._table_message = table_message
        self._message: Ephemeral | None = None
        self._replaced_id: int | None = None  # of the one before, whose deletion may be under way
        self._token: Reply | None = None
        self._placed_at: int | None = None  # the channel's traffic when it was sent
        self._below = 0  # the id of the newest table or ping that it has been sent below
        self._in_form = False  # whether its player's last click opened a pop-up

    def note_request(self, reply: Reply) -> None:
        self._in_form = not reply.can_follow_up
        if reply.can_follow_up:
            self._token = reply
        if reply.last_ephemeral and reply.last_ephemeral is not self._message:
            self._placed_at = None  # Another ephemeral message is below it.

    async def before_step(self) -> None:
        if self._table_message.sending:  # It belongs below the table's posts.
            await self._table_message.idle()

    def _render(self) -> Screen:
        table, session = self._context.table, self._context.session
        # Naming them takes an edit of every panel at every turn, and the table names them too.
        screen = panel(table, session.view(self._seat), naming_awaited=not self._context.crowded)
        return replace(screen, text=STALLED) if session.stalled and table.live else screen

    def _alert(self) -> Alert | None:
        table, number = self._context.table, self._seat
        if number < 0:
            return None
        seat = table.seats[number]
        if seat.left or table.phase != "playing" or table.resumes_at:
            return Alert()
        # `since` changes after a break, which makes the same question news again.
        return Alert(seat.dealt, f"{seat.prompt} {table.since}" if seat.asked else "")

    def _is_watched(self) -> bool:
        return self._can_edit() and self._placed_at == self._context.traffic

    def _must_send(self, alert: Alert) -> bool:
        """With few follow-ups left, a message that exists is edited where it is."""
        if not (super()._must_send(alert) or self._is_left_behind(alert)):
            return False
        people = self._context.table.people
        other = OTHER + round(OTHER_PER_SEAT * max(people - 4, 0))
        return self._can_send(FIRST if not self._can_edit() else TURN if alert.occasion else other)

    def _is_left_behind(self, alert: Alert) -> bool:
        message, token = self._message, self._token
        if not (message and token and message.reply.in_server and token.in_server):
            return False
        if alert.deal is None or self._leader() <= max(message.id or 0, self._below):
            return False
        if alert.occasion:  # A player who has opened something is here, and may be about to press.
            return not self._in_form and not (self._paged and self._is_watched())
        return self._context.session.view(self._seat).hand is not None and not self._has_page()

    def _leader(self) -> int:
        """The id of what it belongs below: the table, or on its player's turn only their ping."""
        record, number = self._context.record, self._seat
        seat = self._context.table.seats[number]
        if not seat.asked:
            return record.live_id or 0
        pinged = any(ping[:2] == (number, seat.prompt) for ping in record.reminded)
        return (pinged and record.reminder_id) or 0

    def _can_send(self, needed: int) -> bool:
        return self._token is not None and self._token.alive and self._token.has_follow_ups(needed)

    def _can_edit(self) -> bool:
        return self._message is not None and self._message.reply.alive

    def _has_unwanted(self) -> bool:
        """A player who has chosen to leave was told so in the answer."""
        seat = self._context.table.seats[self._seat]
        return seat.left and not seat.removed and self._can_edit()

    async def _deliver(self, screen: Screen, due: SentHand, notice: Text, *, anew: bool) -> None:
        message, token = self._message, self._token
        try:
            if message and self._has_unwanted():
                self._message = None
                await message.delete()
            elif token and anew:
                self._below = max(self._below, self._leader())
                async with asyncio.timeout(FOLLOW_UP_WITHIN):
                    sent = await self._put(screen, notice, token, token.send_ephemeral)
                self._replace(sent, at_foot=True)
            elif message:
                await self._put(screen, notice, message.reply, message.edit)
            self.shown = due
        except errors.FAULTS as error:
            if anew:  # A follow-up has no nonce, so one that may have arrived is not sent again.
                self._token = None if self._token is token else self._token
            elif errors.refused(error):
                self._message = None
            else:
                raise

    async def _answer(self, reply: Reply, screen: Screen, due: SentHand, notice: Text) -> None:
        replaced = reply.from_private and reply.source_id == self._replaced_id
        follows = reply.can_follow_up and (replaced or not reply.from_private)
        if follows and self._message and self._can_edit() and not reply.has_follow_ups(FIRST):
            await self._put(screen, notice, reply, self._message.edit)
        elif replaced or await self._can_answer_at_foot(reply):
            sent = await self._put(screen, notice, reply, reply.send_ephemeral)
            self._replace(sent, at_foot=True)
        else:
            sent = await self._put(screen, notice, reply, reply.privately)
            self._replace(sent, at_foot=sent.id != reply.source_id)
        # If it is buried it must still be sent anew, but not while its player is discarding.
        if not self._context.mid_draw and (self._table_message.sending or not self._is_watched()):
            due = replace(self.shown, shows=due.shows)
        self.shown, self._token = due, reply

    async def _can_answer_at_foot(self, reply: Reply) -> bool:
        """Whether the table has just moved below the clicked panel. An answer is no follow-up."""
        message, table = self._message, self._table_message
        clicked = message is not None and message.id == reply.source_id and self._can_edit()
        if not clicked or reply.answered or reply.has_follow_ups(SCARCE) or not table.sending:
            return False
        await table.idle(WAIT_FOR_TABLE)
        moved = (self._context.record.live_id or 0) > (reply.source_id or 0)
        return moved and reply.in_server and self._context.table.live and not reply.answered

    async def _put(
        self, screen: Screen, notice: Text, reply: Reply, send: Callable[[Screen], Awaitable[T]]
    ) -> T:
        screen, context = replace(screen, text=notice or screen.text), self._context
        if not reply.in_server:
            screen = with_place(screen, context.table, context.server_name())
        return await context.channel.pictures.show(screen, send, self._user_id)

    def _replace(self, message: Ephemeral, *, at_foot: bool) -> None:
        old, self._message = self._message, message
        if old is None or old.id != message.id:
            self._placed_at = self._context.traffic if at_foot else None
            if old and old.reply.alive:
                self._replaced_id = old.id
                self._tasks.start(old.delete())
