"""A player's one DM at a slow table: their panel, sent anew whenever they should be notified."""

from contextlib import suppress
from dataclasses import replace
from zlib import crc32

import discord

from bot.chat.mirror import Mirror
from bot.screens.screen import Screen
from bot.tables import clock
from bot.tables.messages.context import TableContext
from bot.tables.messages.inboxes import Inboxes
from bot.tables.messages.record import SentHand
from bot.tables.screens import by_post
from bot.tasks import Timer
from bot.transport import errors
from bot.transport.channel import Channel
from bot.transport.reply import Reply

PRESENT_FOR = 120  # seconds after a click, in which a player needs no notifying


class TurnDm(Mirror):
    def __init__(self, context: TableContext, seat: int, inboxes: Inboxes) -> None:
        super().__init__(context.tasks, f"{context.session.name}, DM {seat}")
        self._context = context
        self._seat = seat
        self._inboxes = inboxes
        self._token: Reply | None = None  # of the last click on it
        self._present = Timer(context.tasks, self._try_again)  # runs while its player is here

    @property
    def _sent(self) -> SentHand:
        return self._context.record.dms.get(self._seat) or SentHand(-1, "")

    def note_presence(self) -> None:
        self._present.set(self._tasks.now() + PRESENT_FOR)

    def stale(self) -> bool:
        table = self._context.table
        if table.seats[self._seat].user_id in (None, *table.forgetting) or table.resumes_at:
            return False
        if self._context.session.awaits_lost_time:
            return False
        if self._sent.litter or self._must_notify():
            return True
        return self._sent.message_id is not None and self._sent.shows != _digest(self._render())

    def _occasion(self) -> str:
        """Differs for each thing that is worth a notification, and is empty if there is none."""
        table = self._context.table
        seat = table.seats[self._seat]
        if not table.live:
            return "over"
        if clock.pause_is_ending(table, self._tasks.now()):
            return f"pause {table.since} {table.extended_by}"
        if reminders := self._reminders():
            return f"{seat.remind_at} {reminders}"
        return f"away {seat.timeouts}" if seat.away else ""

    def _reminders(self) -> int:
        table, now = self._context.table, self._tasks.now()
        return sum(time <= now for time in clock.reminders(table, table.seats[self._seat]))

    def _must_notify(self) -> bool:
        sent, view = self._sent, self._context.session.view(self._seat)
        if self._present.is_set and sent.message_id is not None and self._reminders() < 2:
            return False
        seat = self._context.table.seats[self._seat]
        dealt = view.deal != sent.deal and view.hand is not None and not seat.away
        return seat.human and (dealt or self._occasion() not in ("", sent.occasion))

    def _render(self) -> Screen:
        context, late = self._context, self._reminders() > 1
        unseen = context.unseen_by(self._seat)
        return by_post.turn_dm(
            context.table,
            context.session.view,
            self._seat,
            unseen,
            context.channel.reader,
            late=late,
        )

    def _now_showing(self, screen: Screen, *, notifies: bool) -> SentHand:
        """A player who is present sees a new hand, but may yet walk away from their turn."""
        sent, table = self._sent, self._context.table
        told = notifies or not table.seats[self._seat].asked
        occasion = (told and self._occasion()) or sent.occasion
        deal = self._context.session.view(self._seat).deal
        return replace(sent, deal=deal, shows=_digest(screen), occasion=occasion)

    async def step(self) -> None:
        context, screen, notifies = self._context, self._render(), self._must_notify()
        due, user_id = self._now_showing(screen, notifies=notifies), self._user_id
        if not notifies and not due.litter and await self._edit_by_token(screen):
            context.record.dms[self._seat] = due
            context.save_soon()
            return
        try:
            channel = await self._inboxes.channel(user_id, context.table.guild_id)
            if channel is None:
                due.litter = None
            elif due.litter:
                await channel.delete(due.litter)
                due = replace(self._sent, litter=None)
            else:
                await self._deliver(channel, screen, due, anew=notifies)
        except discord.HTTPException as error:
            given_up = await self._inboxes.give_up(user_id, error)
            if not given_up and (context.table.live or not errors.refused(error)):
                raise
        await self._keep(due)

    async def _deliver(
        self, channel: Channel, screen: Screen, due: SentHand, *, anew: bool
    ) -> None:
        screen, table = self._named(screen), self._context.table
        if anew:
            news = crc32(f"{self._seat} {due.deal} {due.occasion}".encode())
            sent = await channel.send(screen, f"{table.id}p{news:x}")
            self._take_over(due, sent, None)
        elif due.message_id:
            try:
                await channel.edit(due.message_id, screen)
            except discord.HTTPException as error:
                # Neither is worth a notification, and their next turn brings a new one.
                if error.code not in (errors.MESSAGE_GONE, errors.TOO_OLD_TO_EDIT):
                    raise

    async def _edit_by_token(self, screen: Screen) -> bool:
        if self._token and self._token.alive:
            with suppress(*errors.FAULTS):
                await self._context.channel.pictures.show(self._named(screen), self._token.update)
                return True
        self._token = None
        return False

    async def show(self, reply: Reply, page: Screen | None = None, notice: str = "") -> None:
        """Answer in the DM with this, or with a page in its place. The caller holds the lock."""
        screen, pictures = self._render(), self._context.channel.pictures
        due = self._now_showing(screen, notifies=self._reminders() > 1)
        shown = self._named(page or screen, notice)
        self.note_presence()
        if reply.source_id is not None and reply.source_id == due.message_id:
            await pictures.show(shown, reply.update)
            self._token = reply
        elif sent := await pictures.show(shown, reply.announce):
            self._take_over(due, sent, reply)
        else:
            await pictures.show(shown, reply.whisper)
            return
        await self._keep(due)
        self.hurry()

    def _take_over(self, due: SentHand, message_id: int, token: Reply | None) -> None:
        if due.message_id != message_id:
            due.litter, due.message_id, self._token = due.message_id, message_id, token

    async def _keep(self, due: SentHand) -> None:
        moved, self._context.record.dms[self._seat] = due.message_id != self._sent.message_id, due
        if moved:
            await self._context.save()
        else:
            self._context.save_soon()

    @property
    def _user_id(self) -> int:
        user_id = self._context.table.seats[self._seat].user_id
        assert user_id is not None
        return user_id

    def _named(self, screen: Screen, notice: str = "") -> Screen:
        return by_post.named(screen, self._context.table, self._context.server_name(), notice)


def _digest(screen: Screen) -> str:
    """Pictures only repeat the text."""
    return f"{crc32(repr(screen.without_pictures()).encode()):x}"
