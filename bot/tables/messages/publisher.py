"""The subscribers that show sessions: each wakes all the messages of a table or a gathering."""

from collections.abc import Iterator
from functools import partial

from bot.chat.mirror import Mirror
from bot.features.gatherings.messages.listing import Listing
from bot.features.gatherings.messages.live import GatheringMessage
from bot.features.gatherings.messages.threads import Threads
from bot.features.gatherings.session import AnySession, GatheringSession
from bot.features.settings.inboxes import Inboxes
from bot.features.settings.servers import Servers
from bot.session import BaseSession, News
from bot.tables import droids
from bot.tables.messages.context import TableContext
from bot.tables.messages.dm import DirectMessage
from bot.tables.messages.panel import Panel
from bot.tables.messages.private import PrivateMessage
from bot.tables.messages.record import MessageRecord, MessageRecords
from bot.tables.messages.reminder import Reminder
from bot.tables.messages.table import TableMessage
from bot.tables.messages.turn_dm import TurnDm
from bot.tables.registry import Registry
from bot.tables.session import Session
from bot.transport.reply import Reply
from bot.transport.transport import Transport


class TablePublisher:
    def __init__(self, context: TableContext, inboxes: Inboxes) -> None:
        self.context = context
        self.table = PrivateMessage(context) if context.table.private else TableMessage(context)
        self._inboxes = inboxes
        self._reminder = Reminder(context)
        self._panels: dict[int, Panel] = {}  # by user
        self._dms: list[DirectMessage | TurnDm] = []  # by seat

    def panel(self, user_id: int, *, in_server: bool = True) -> Panel | PrivateMessage | TurnDm:
        """The message that a player plays from, where they are asking."""
        if isinstance(self.table, PrivateMessage):
            return self.table
        if not in_server and (turn_dm := self._turn_dm(user_id)):
            return turn_dm
        if user_id not in self._panels:
            self._panels[user_id] = Panel(self.context, user_id, self.table)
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
        if isinstance(self.table, TableMessage):
            self.table.hear(news)
        if not self.context.session.retired:
            for mirror in self._mirrors():
                mirror.wake()
            if not self.table.busy:
                self.table.rested()

    def hurry(self) -> None:
        self.table.hurry()
        self._reminder.hurry()

    def _seat_dms(self) -> list[DirectMessage | TurnDm]:
        context, table = self.context, self.context.table
        seats = len(table.seats) if table.game and not table.private else 0
        for seat in range(len(self._dms), seats):
            self._dms.append(
                TurnDm(context, seat, self._inboxes)
                if table.slow
                else DirectMessage(context, seat, self._inboxes, self._panels)
            )
        return self._dms

    def _mirrors(self) -> Iterator[Mirror]:
        yield from (self.table, self._reminder, *self._panels.values(), *self._seat_dms())


class GatheringPublisher:
    def __init__(self, session: AnySession, transport: Transport, servers: Servers) -> None:
        self.session = session
        self.live = GatheringMessage(session, transport)
        self._threads = Threads(session, transport, self.live, servers)
        self._listing = Listing(session, transport)

    def wake(self) -> None:
        self._threads.wake()
        self._listing.wake()
        if not self._threads.working:  # Or else each new thread would cost an edit.
            self.live.wake()

    def hurry(self) -> None:
        self._threads.hurry()
        self._listing.wake()
        if not self._threads.working:
            self.live.hurry()


class Publishers:
    """One for each session, by its id."""

    def __init__(
        self,
        registry: Registry,
        transport: Transport,
        records: MessageRecords,
        inboxes: Inboxes,
        servers: Servers,
    ) -> None:
        self._registry = registry
        self.tables: dict[str, TablePublisher] = {}
        self.gatherings: dict[str, GatheringPublisher] = {}
        self._gatherings_in: dict[int, list[GatheringPublisher]] = {}  # by channel
        self._transport = transport
        self._records = records
        self._servers = servers
        self._inboxes = inboxes

    def add_table(self, session: Session, record: MessageRecord | None = None) -> None:
        table, tasks = session.table, self._transport.tasks
        channel = self._transport.channel(
            table.channel_id, table.guild_id or None, lambda: droids.awaited(session.table) is None
        )
        record, server = (
            record or MessageRecord(),
            partial(self._transport.server_name, table.guild_id),
        )
        context = TableContext(session, channel, record, self._records, tasks, server)
        publisher = self.tables[table.id] = TablePublisher(context, self._inboxes)
        session.subscribe(publisher.hear)
        session.subscribe(lambda _: self._drop(session))

    async def restore_table(self, session: Session, saved: str | None) -> None:
        record, unposted = await self._records.read(session.table, saved)
        recent = await self._records.recent_posts(session.table)
        self.add_table(session, record)
        publisher = self.tables[session.table.id]
        publisher.context.remember(recent)
        if isinstance(publisher.table, TableMessage):
            publisher.table.hear(unposted)

    def note_restart(self) -> None:
        """Whatever has yet to be sent may have been, just before a crash."""
        for publisher in self.tables.values():
            context = publisher.context
            posting = isinstance(publisher.table, TableMessage) and publisher.table.has_posts
            if posting or context.record.live_id is None:
                context.channel.note_restart(context.session.saved_at)
        for held in self.gatherings.values():
            held.live.note_restart()

    def add_gathering(self, session: AnySession) -> None:
        publisher = GatheringPublisher(session, self._transport, self._servers)
        self.gatherings[session.gathering.id] = publisher
        self._gatherings_in.setdefault(session.gathering.channel_id, []).append(publisher)
        session.subscribe(lambda _: publisher.wake())
        session.subscribe(lambda _: self._drop(session))

    def is_behind(self, session: BaseSession) -> bool:
        """Whether any of its messages needs a request."""
        if isinstance(session, Session):
            return not session.retired and self.tables[session.table.id].stale()
        assert isinstance(session, GatheringSession)
        return not session.gathering.done and self.gatherings[session.gathering.id].live.stale()

    def count_message(self, channel_id: int, message_id: int) -> None:
        if session := self._registry.in_channel(channel_id):
            context = self.tables[session.table.id].context
            context.traffic += message_id != context.record.live_id
        for publisher in self._gatherings_in.get(channel_id, ()):
            publisher.live.count_message(message_id)

    def note_deleted(self, channel_id: int, message_id: int) -> None:
        if session := self._registry.in_channel(channel_id):
            self.tables[session.table.id].table.note_deleted(message_id)
        for publisher in self._gatherings_in.get(channel_id, ()):
            if publisher.session.gathering.live:
                publisher.live.note_deleted(message_id)

    def lend(self, channel_id: int, user_id: int, reply: Reply) -> None:
        """A player's every click in a table's channel is a way to send them their panel."""
        session = self._registry.in_channel(channel_id)
        if session and session.table.seat_of(user_id) is not None:
            self.tables[session.table.id].lend(user_id, reply)
        if session and "unseen" in session.holds and reply.can_follow_up:
            self.tables[session.table.id].hurry()  # An answer got through, so an outage is over.

    def hurry(self, guild_id: int) -> None:
        """Something in this server may have been mended."""
        for session in self._registry.in_guild(guild_id):
            self.tables[session.table.id].hurry()
        for publisher in list(self.gatherings.values()):
            if publisher.session.gathering.guild_id == guild_id:
                publisher.hurry()

    def _drop(self, session: Session | AnySession) -> None:
        if isinstance(session, Session):
            if session.retired:
                self.tables.pop(session.table.id, None)
        elif session.gathering.done and (gone := self.gatherings.pop(session.gathering.id, None)):
            channel_id = session.gathering.channel_id
            self._gatherings_in[channel_id].remove(gone)
            if not self._gatherings_in[channel_id]:
                del self._gatherings_in[channel_id]
