"""The subscribers that show sessions: each wakes all the messages of a table or a gathering."""

from collections.abc import Callable, Iterator

import discord

from bot.chat.mirror import Mirror
from bot.chat.publishers import Publisher
from bot.session import News
from bot.tables.messages.context import TableContext
from bot.tables.messages.dm import DirectMessage
from bot.tables.messages.inboxes import Inboxes
from bot.tables.messages.panel import Panel
from bot.tables.messages.private import PrivateMessage
from bot.tables.messages.reminder import Reminder
from bot.tables.messages.table import TableMessage
from bot.tables.messages.turn_dm import TurnDm
from bot.tables.session import Session
from bot.transport import payloads
from bot.transport.reply import Reply

LOOK_BACK = 24 * 60 * 60  # before a table's last save, for the message that it had then


class TablePublisher(Publisher):
    session: Session
    live: PrivateMessage | TableMessage

    def __init__(self, context: TableContext, inboxes: Inboxes) -> None:
        self.context, self.session = context, context.session
        self.live = PrivateMessage(context) if context.table.policy.in_dm else TableMessage(context)
        self._inboxes = inboxes
        self._reminder = Reminder(context)
        self._panels: dict[int, Panel] = {}  # by user
        self._dms: list[DirectMessage | TurnDm] = []  # by seat

    def panel(self, user_id: int, *, in_server: bool = True) -> Panel | PrivateMessage | TurnDm:
        """The message that a player plays from, where they are asking."""
        if isinstance(self.live, PrivateMessage):
            return self.live
        if not in_server and (turn_dm := self._turn_dm(user_id)):
            return turn_dm
        if user_id not in self._panels:
            self._panels[user_id] = Panel(self.context, user_id, self.live)
        return self._panels[user_id]

    def lend(self, user_id: int, reply: Reply) -> None:
        if isinstance(panel := self.panel(user_id), Panel):
            panel.lend(reply)
        if turn_dm := self._turn_dm(user_id):
            turn_dm.note_presence()

    def _turn_dm(self, user_id: int) -> TurnDm | None:
        seat = self.context.table.seat_of(user_id)
        found = self._dms[seat] if seat is not None and seat < len(self._seat_dms()) else None
        return found if isinstance(found, TurnDm) else None

    def stale(self) -> bool:
        return any(mirror.stale() for mirror in self._mirrors())

    def hear(self, news: News) -> None:
        self.context.remember(news)
        if isinstance(self.live, TableMessage):
            self.live.hear(news)
        if not self.context.session.retired:
            for mirror in self._mirrors():
                mirror.wake()
            if not self.live.busy:
                self.live.rested()

    def hurry(self) -> None:
        self.live.hurry()
        self._reminder.hurry()

    def count_message(self, message_id: int) -> None:
        self.context.traffic += message_id != self.context.record.live_id

    def note_restart(self) -> None:
        posting = isinstance(self.live, TableMessage) and self.live.has_posts
        if posting or self.context.record.live_id is None:
            self.context.channel.note_restart(self.session.saved_at)

    def leftovers(self) -> tuple[float, Callable[[discord.Message], bool]]:
        def is_left_over(message: discord.Message) -> bool:
            click, record = payloads.first_control(message), self.context.record
            in_use = self.session.retired or message.id in (record.live_id, record.reminder_id)
            return click is not None and click.subject == self.session.id and not in_use

        return self.session.saved_at - LOOK_BACK, is_left_over

    def _seat_dms(self) -> list[DirectMessage | TurnDm]:
        context, table = self.context, self.context.table
        seats = len(table.seats) if table.game and not table.policy.in_dm else 0
        for seat in range(len(self._dms), seats):
            self._dms.append(
                TurnDm(context, seat, self._inboxes)
                if table.slow
                else DirectMessage(context, seat, self._inboxes, self._panels)
            )
        return self._dms

    def _mirrors(self) -> Iterator[Mirror]:
        yield from (self.live, self._reminder, *self._panels.values(), *self._seat_dms())
