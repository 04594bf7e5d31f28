"""The DM that a slow table is played from. A new one takes its place to notify its player."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import discord

from bot.screens.screen import Screen, digest
from bot.tables import clock
from bot.tables.messages.dm import Dm
from bot.tables.messages.record import SentHand
from bot.tables.messages.seat import Alert, SeatMessage
from bot.tables.screens.by_post import turn_dm, with_place
from bot.transport import errors, payloads
from bot.transport.channel import Channel, created_at
from bot.transport.reply import Reply
from sabacc.sentences import Text

WATCHED_FOR = 120  # seconds after a click, in which a player needs no notification
MOST_READ = 100  # messages, in looking for a copy
TRIES = 2  # before the channel tells the player instead


class TurnDm(SeatMessage):
    def __init__(self, sent: Dm) -> None:
        super().__init__(sent.context, sent.user_id)
        self.shown, self._dm = sent.shown, sent
        self._token: Reply | None = None
        self._watched_until = 0.0
        self.may_have_copy = False  # one that was sent, and whose id a crash or a fault has lost

    @property
    def notifies(self) -> bool:
        """Whether it has told its player what is waiting for them, or is about to."""
        alert = self._alert()
        if alert is None or alert.occasion == self.shown.missed:
            return False
        return alert.occasion == self.shown.occasion or self._failures < TRIES

    def note_request(self, reply: Reply) -> None:
        self._watched_until = self._tasks.now() + WATCHED_FOR

    def stale_at(self) -> float | None:
        return self._watched_until if self._tasks.now() < self._watched_until else None

    def on_caught_up(self) -> None:
        self._dm.on_outcome()

    def report_failures(self, failures: int) -> None:
        self._dm.on_outcome()

    def _render(self) -> Screen:
        context, seat = self._context, self._seat
        unseen, late = context.unseen_by(seat), context.reminders(seat) > 1
        return turn_dm(context.table, context.session.view, seat, unseen, late=late)

    def _stand_in(self, screen: Screen) -> str:
        return digest(screen, self._reader)  # It is stored, so that a restart edits no DM.

    def _alert(self) -> Alert | None:
        context, table, number = self._context, self._context.table, self._seat
        if number < 0 or table.resumes_at:
            return None
        if self._user_id in table.forgetting or context.session.awaits_lost_time:
            return None
        seat, view = table.seats[number], context.session.view(number)
        dealt_in, late = view.hand is not None and not seat.away, context.reminders(number) > 1
        until_sent = seat.asked and not late  # Having seen their turn, they may yet walk away.
        alert = Alert(view.deal, self._occasion(number), dealt_in, until_sent, urgent=late)
        return Alert() if seat.left else alert

    def _occasion(self, number: int) -> str:
        table, seat = self._context.table, self._context.table.seats[number]
        if not table.live:
            return "over"
        if clock.pause_is_ending(table, self._tasks.now()):
            return f"pause {table.since} {table.extended_by}"
        if reminders := self._context.reminders(number):
            return f"{seat.remind_at} {reminders}"
        return f"away {seat.timeouts}" if seat.away else ""

    def _is_watched(self) -> bool:
        return self._can_edit() and self._tasks.now() < self._watched_until

    def _can_edit(self) -> bool:
        return self.shown.message_id is not None

    def _has_unwanted(self) -> bool:
        return self.shown.litter is not None

    async def _deliver(self, screen: Screen, due: SentHand, notice: Text, *, anew: bool) -> None:
        screen, unwanted = self._headed(screen, notice), self.shown.litter
        if unwanted:
            due = replace(self.shown, litter=None)
        elif not anew and await self._edit_by_token(screen):
            await self._keep(due)
            return
        try:
            channel = await self._dm.channel()
            if channel and unwanted:
                await channel.delete(unwanted)
            elif channel and (copy := await self._find_copy(channel)):
                due = replace(self.shown, shows="")
                self._replace(due, copy)
            elif channel and anew:
                nonce = self._dm.nonce(f"{due.deal} {due.occasion}")
                with self._sending():
                    self._replace(due, await channel.send(screen, nonce))
            elif channel and due.message_id:
                await channel.edit(due.message_id, screen)
            elif not channel and due.message_id and (off := self._dm.turned_off()):
                await off.delete(due.message_id)  # Or it would go on showing an old turn.
                due.message_id = None
        except discord.HTTPException as error:
            # One that cannot be edited waits for the player's next turn.
            uneditable = error.code in (errors.MESSAGE_GONE, errors.TOO_OLD_TO_EDIT)
            if not uneditable and not await self._dm.is_given_up(error):
                raise
            channel = None
        if channel is None and due.occasion != self.shown.occasion:
            due.missed = due.occasion
        await self._keep(due)

    async def _find_copy(self, channel: Channel) -> int | None:
        """Left alone, it would go on offering moves for ever."""
        if not self.may_have_copy:
            return None
        table, last = self._context.table, self.shown.message_id
        since = created_at(last) - 1 if last else table.since
        for message in await channel.own_messages(since, MOST_READ):
            click = payloads.first_control(message)
            if click and click.subject == table.id and message.id > (last or 0):
                return message.id
        self.may_have_copy = False
        return None

    @contextmanager
    def _sending(self) -> Iterator[None]:
        try:
            yield
        except errors.FAULTS as error:
            self.may_have_copy |= errors.may_have_arrived(error)
            raise

    async def _edit_by_token(self, screen: Screen) -> bool:
        if self._token and self._token.alive:
            with suppress(*errors.FAULTS):
                await self._context.channel.pictures.show(screen, self._token.update, self._user_id)
                return True
        self._token = None
        return False

    async def _answer(self, reply: Reply, screen: Screen, due: SentHand, notice: Text) -> None:
        screen, pictures = self._headed(screen, notice), self._context.channel.pictures
        self.note_request(reply)
        may_replace, source = due.litter is None, reply.source_id  # It remembers one to delete.
        is_newer = source and source > (due.message_id or 0) and not reply.from_private
        if source and is_newer and self.may_have_copy and may_replace:
            self._replace(due, source)
            await self._keep(replace(due, shows=""))
        if source is not None and source == due.message_id:
            await pictures.show(screen, reply.update, self._user_id)
        elif may_replace and (sent := await self._announce(reply, screen)):
            self._replace(due, sent)
        else:
            await pictures.show(screen, reply.send_ephemeral, self._user_id)
            return
        self._token = reply
        await self._keep(due)

    async def _announce(self, reply: Reply, screen: Screen) -> int | None:
        with self._sending():
            return await self._context.channel.pictures.show(screen, reply.announce, self._user_id)

    def _headed(self, screen: Screen, notice: Text) -> Screen:
        return with_place(screen, self._context.table, self._context.server_name(), notice)

    def _replace(self, due: SentHand, message_id: int) -> None:
        if due.message_id != message_id:
            due.litter, due.message_id, self._token = due.message_id, message_id, None

    async def _keep(self, due: SentHand) -> None:
        self.shown = due
        await self._dm.keep(due)
