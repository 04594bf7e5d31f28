"""All the messages of one table, which it wakes whenever the table changes."""

from collections.abc import Callable, Iterator

import discord

from bot.chat.mirror import Mirror
from bot.chat.publishers import Publisher
from bot.session import News
from bot.tables.messages.context import TableContext
from bot.tables.messages.deliveries import AsTableMessage, ByDm, Delivery, Inboxes, InChannel
from bot.tables.messages.reminder import Reminder
from bot.tables.messages.seat import SeatMessage
from bot.tables.messages.table import TableMessage
from bot.tables.session import Session
from bot.transport import payloads
from bot.transport.reply import Reply

LOOK_BACK = 24 * 60 * 60  # before a table's last save, for the message that it had then


class TablePublisher(Publisher):
    session: Session
    live: TableMessage

    def __init__(self, context: TableContext, inboxes: Inboxes) -> None:
        self.context, self.session, self.live = context, context.session, TableMessage(context)
        self._inboxes = inboxes
        self._reminder = Reminder(context)
        self._panels: dict[int, SeatMessage[InChannel]] = {}  # by user, as are the DMs
        self._dms: dict[int, SeatMessage[ByDm]] = {}

    def seat_message(self, user_id: int, *, in_server: bool = True) -> SeatMessage[Delivery]:
        """The message that a player plays from, where they are asking."""
        if self.context.table.policy.in_dm:
            message = SeatMessage(AsTableMessage(self.live, user_id))
            message.lock = self.live.lock
            return message
        by_dm = self.context.table.slow and not in_server
        return (by_dm and self._all_dms().get(user_id)) or self._panel(user_id)

    def note_request(self, user_id: int, reply: Reply) -> None:
        for message in filter(None, (self.seat_message(user_id), self._all_dms().get(user_id))):
            message.delivery.note_request(reply)
            message.wake()

    def stale(self) -> bool:
        return any(mirror.stale() for mirror in self._mirrors())

    def hear(self, news: News) -> None:
        self.context.remember(news)
        self.live.hear(news)
        if not self.session.retired:
            for mirror in self._mirrors():
                mirror.wake()
            if not self.live.busy:
                self.live.on_caught_up()

    def retry_now(self) -> None:
        self.live.retry_now()
        self._reminder.retry_now()

    def count_message(self, message_id: int) -> None:
        self.context.traffic += message_id != self.context.record.live_id

    def note_restart(self) -> None:
        if self.live.unposted or self.context.record.live_id is None:
            self.context.channel.note_restart(self.session.saved_at)

    def leftovers(self) -> tuple[float, Callable[[discord.Message], bool]]:
        def is_left_over(message: discord.Message) -> bool:
            click, record = payloads.first_control(message), self.context.record
            in_use = self.session.retired or message.id in (record.live_id, record.reminder_id)
            return click is not None and click.subject == self.session.id and not in_use

        return self.session.saved_at - LOOK_BACK, is_left_over

    def _panel(self, user_id: int) -> SeatMessage[InChannel]:
        if user_id not in self._panels:
            self._panels[user_id] = SeatMessage(InChannel(self.live, user_id))
        return self._panels[user_id]

    def _all_dms(self) -> dict[int, SeatMessage[ByDm]]:
        table = self.context.table
        for seat in table.seats if table.game and not table.policy.in_dm else ():
            if seat.user_id and seat.user_id not in self._dms:
                panel = self._panel(seat.user_id).delivery
                self._dms[seat.user_id] = SeatMessage(ByDm(panel, self._inboxes))
        return self._dms

    def _mirrors(self) -> Iterator[Mirror]:
        yield from (self.live, self._reminder, *self._panels.values(), *self._all_dms().values())
