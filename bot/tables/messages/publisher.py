"""All the messages of one table, which it wakes whenever the table changes."""

from collections.abc import Callable, Iterator

import discord

from bot.chat.mirror import Mirror
from bot.chat.publishers import Publisher
from bot.session import News
from bot.tables.messages.context import TableContext
from bot.tables.messages.dm import Dm, Inboxes
from bot.tables.messages.hand_dm import HandDm
from bot.tables.messages.in_channel import TableInChannel
from bot.tables.messages.in_dm import TableInDm
from bot.tables.messages.panel import Panel
from bot.tables.messages.reminder import Reminder
from bot.tables.messages.seat import SeatMessage
from bot.tables.messages.turn_dm import TurnDm
from bot.tables.session import Session
from bot.transport import payloads
from bot.transport.reply import Reply

LOOK_BACK = 24 * 60 * 60  # before a table's last save, for the message that it had then


class TablePublisher(Publisher):
    session: Session
    live: TableInChannel | TableInDm

    def __init__(self, context: TableContext, inboxes: Inboxes) -> None:
        self.context, self.session = context, context.session
        kind = TableInDm if context.table.policy.in_dm else TableInChannel
        self.live = kind(context, self._note_table)
        self._inboxes = inboxes
        self._reminder = Reminder(context, self._has_dm, self._wake_panels)
        self._panels: dict[int, Panel] = {}  # by user, as are the DMs
        self._dms: dict[int, HandDm | TurnDm] = {}

    def seat_message(self, user_id: int, *, in_server: bool = True) -> SeatMessage | TableInDm:
        """The message that a player plays from, where they are asking."""
        if isinstance(self.live, TableInDm):
            return self.live
        if not in_server and (dm := self._turn_dm(user_id)):
            return dm
        if user_id not in self._panels:
            self._panels[user_id] = Panel(self.live, user_id)
        return self._panels[user_id]

    def note_request(self, user_id: int, reply: Reply) -> None:
        if reply.can_follow_up and reply.source_id:
            self.context.last_click = reply
        for message in self.seat_message(user_id), self._all_dms().get(user_id):
            if isinstance(message, SeatMessage | HandDm):
                message.note_request(reply)
                message.wake()

    def stale(self) -> bool:
        return any(mirror.stale() for mirror in self._mirrors())

    def hear(self, news: News) -> None:
        self.context.remember(news)
        self.live.hear(news)
        if not self.session.retired:
            self._carry_panels_over()
            for mirror in self._mirrors():
                mirror.wake()
            self._retire_if_shown()

    def retry_now(self) -> None:
        self.live.retry_now()
        self._reminder.retry_now()

    def has_player(self, user_id: int) -> bool:
        table = self.context.table
        return table.seat_of(user_id) is not None and user_id not in table.forgetting

    async def reword(self) -> None:
        if self.session.live:
            await self.live.reword()
            self.hear(())

    def count_message(self, message_id: int) -> None:
        if isinstance(self.live, TableInChannel):
            self.live.count_message(message_id)

    def note_restart(self) -> None:
        for dm in self._all_dms().values():
            if isinstance(dm, TurnDm):
                dm.may_have_copy = True
        self.live.note_restart()

    def leftovers(self) -> tuple[float, Callable[[discord.Message], bool]]:
        def is_left_over(message: discord.Message) -> bool:
            click, record = payloads.first_control(message), self.context.record
            in_use = self.session.retired or message.id in (record.live_id, record.reminder_id)
            return click is not None and click.subject == self.session.id and not in_use

        return self.session.saved_at - LOOK_BACK, is_left_over

    def _carry_panels_over(self) -> None:
        """A click at the last table here lets a player's first panel come by itself."""
        table, carryover = self.context.table, self.context.carryover
        for user_id in table.policy.invited if table.policy.series and table.game else ():
            token = None if user_id in self._panels else carryover.token(table.channel_id, user_id)
            if token and table.seat_of(user_id) is not None:
                self.note_request(user_id, token)

    def _all_dms(self) -> dict[int, HandDm | TurnDm]:
        table, on_outcome = self.context.table, self._note_dm
        for seat in table.seats if table.game and not table.policy.in_dm else ():
            if seat.user_id and seat.user_id not in self._dms:
                dm = Dm(self.context, self._inboxes, seat.user_id, on_outcome)
                self._dms[seat.user_id] = TurnDm(dm) if table.slow else HandDm(dm)
        return self._dms

    def _turn_dm(self, user_id: int) -> TurnDm | None:
        dm = self._all_dms().get(user_id)
        return dm if isinstance(dm, TurnDm) else None

    def _has_dm(self, user_id: int | None) -> bool:
        dm = self._turn_dm(user_id or 0)
        return dm is not None and dm.notifies

    def _wake_panels(self) -> None:
        for panel in self._panels.values():
            panel.wake()

    def _note_table(self) -> None:
        self._wake_panels()
        self._retire_if_shown()

    def _note_dm(self) -> None:
        self._reminder.wake()
        self._retire_if_shown()

    def _retire_if_shown(self) -> None:
        """Its message ids go with it, so a restart could finish nothing that it left undone."""
        if self.session.live or self.live.busy or self.live.stale_at():
            return
        if not any(dm.busy for dm in self._dms.values()):
            self.session.report_caught_up(current=not self.live.stale())

    def _mirrors(self) -> Iterator[Mirror]:
        yield from (self.live, self._reminder, *self._panels.values(), *self._all_dms().values())
