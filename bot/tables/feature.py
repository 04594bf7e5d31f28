"""Tables, as the feature that the others stand on."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from discord import InteractionResponseType, Thread

from bot.chat.feature import NONCE_GAP, Feature
from bot.chat.request import Request
from bot.chat.services import Services
from bot.common.refusal import Refusal
from bot.screens.screen import Screen
from bot.session import BaseSession
from bot.store.faults import StoreError
from bot.tables import droids, forgetting, queries, stored
from bot.tables.buttons import lobby, match, open_table, rules  # noqa: F401
from bot.tables.commands.host import HostCommands
from bot.tables.commands.moves import MoveCommands
from bot.tables.commands.table import TableCommands
from bot.tables.draft import Draft
from bot.tables.messages.arrivals import Arrivals
from bot.tables.messages.carryover import Carryover
from bot.tables.messages.context import TableContext
from bot.tables.messages.dm import Inboxes
from bot.tables.messages.lobby_pages import LobbyPages
from bot.tables.messages.publisher import TablePublisher
from bot.tables.messages.record import MessageRecord, MessageRecords
from bot.tables.organiser import Organiser
from bot.tables.registry import Registry
from bot.tables.request import note_presence
from bot.tables.session import Session
from bot.timekeeping import DAY
from bot.transport import errors
from sabacc.sentences import Sentence

KEEP_TABLES = 90 * DAY
_REPLACING = InteractionResponseType.message_update, InteractionResponseType.deferred_message_update
_DAMAGED = Sentence(
    "I can't read the saved game at this table, so I have had to close it. I'm sorry. "
    "`/sabacc start` opens a new one."
)


class TablesFeature(Feature):
    COMMANDS = TableCommands, HostCommands, MoveCommands
    SERVER_TABLES = ("tables",)
    ANONYMOUS_TABLES = "tables", "members", "events", "boards", "damaged"
    OLD_ROWS: ClassVar = {"tables": ("NOT live AND changed_at < ?", KEEP_TABLES)}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        database, pause = services.database, services.settings.droid_pause
        self._tables = services.add(Registry(database, services.tasks, services.outages, pause))
        self._records = MessageRecords(database, services.tasks)
        self._carryover = Carryover(services.tasks.now)
        self._pages = services.add(LobbyPages(services.tasks))
        self._tables.subscribe(lambda session: self._publish(session, MessageRecord()))

    def _publish(self, session: Session, record: MessageRecord) -> TablePublisher:
        services, transport = self.services, self.services.transport
        channel = transport.channel(
            session.channel_id,
            session.guild_id or None,
            urgent=lambda: droids.awaited(session.table) is None,
            user_id=session.table.host_id if session.table.policy.in_dm else None,
        )
        context = TableContext(session, channel, record, self._records, transport, self._carryover)
        publisher = TablePublisher(context, services[Inboxes])
        ended = services.publishers.ended_in(session.channel_id)
        publisher.live.follows = ended[-1].live if ended and session.live else None
        services.publishers.add(publisher)
        if session.table.phase == "lobby":
            arrivals = Arrivals(context, services[Inboxes])
            session.subscribe(lambda _: arrivals.wake())
        return publisher

    async def rewind(self) -> None:
        database = self.services.database
        for row, saved in await queries.with_messages(database):
            with suppress(ValueError):
                table = stored.table_from(row)
                if table.game:
                    table.game.reshuffle()
                await queries.save(database, stored.to_save(Draft(table, row.changed_at), table))
                old, _ = await self._records.read(table, saved)  # Its ids may since be of posts.
                afresh = MessageRecord(sent=old.sent + NONCE_GAP, posted=table.events)
                await self._records.save(table.id, afresh)

    async def load(self) -> None:
        for session, saved in await self._tables.restore():
            record, unposted = await self._records.read(session.table, saved)
            recent = await self._records.recent_posts(session.table)
            publisher = self._publish(session, record)
            publisher.context.remember(recent)
            publisher.live.hear(unposted)

    async def on_ready(self) -> None:
        """Tell each channel whose table could not be restored."""
        services = self.services
        for table_id, channel_id in await queries.damaged_and_untold(services.database):
            try:
                guild = getattr(services.client.get_channel(channel_id), "guild", None)
                channel = services.transport.channel(channel_id, guild and guild.id)
                await channel.send(Screen(_DAMAGED), f"{table_id}x")
            except errors.FAULTS as error:
                if not errors.refused(error):
                    continue
            await queries.mark_told(services.database, table_id)

    async def close(self) -> None:
        await self._records.flush()

    async def after_request(self, request: Request) -> None:
        """Note the player's presence only now, or `/sabacc start` would resume the old table."""
        channel = request.interaction.channel
        if isinstance(channel, Thread) and request.reply.can_follow_up:
            self._carryover.keep_token(channel.id, request.user.id, request.reply)
        session = self._tables.in_channel(request.channel_id)
        if session is None:
            return
        if request.interaction.response.type in _REPLACING:
            self._pages.note_replaced(session.id, request.reply)
        with suppress(Refusal, StoreError):
            user = self.services[Organiser].known_at(session.table, request.user)
            await note_presence(session, user, in_server=True)
        publisher = self.services.publishers.find(session.id)
        if isinstance(publisher, TablePublisher) and session.live:
            if session.table.seat_of(request.user.id) is not None:
                publisher.note_request(request.user.id, request.reply)
            if "unseen" in session.holds and request.reply.can_follow_up:
                publisher.retry_now()  # An answer got through, so an outage is over.

    async def abandon(self, lost: Callable[[BaseSession], bool]) -> None:
        for session in filter(lost, self._tables):
            home = session.table.policy.home_channel
            home_gone = bool(home and not self.services.client.get_channel(home))
            with suppress(StoreError):  # The table's next message reports it again.
                await session.report_gone(for_good=home_gone)

    async def forget_user(self, user_id: int) -> int:
        return await forgetting.forget(self.services.database, self._tables, user_id)
