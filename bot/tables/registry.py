"""Every table from its opening, or its restoring at start-up, until it is retired."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.common.refusal import Refusal
from bot.outages import Outages
from bot.session import News
from bot.store.database import Database
from bot.tables import hosting, queries, stored
from bot.tables.draft import Draft
from bot.tables.session import Keeper, Recorder, Session
from bot.tables.table import Table
from bot.tasks import Tasks
from sabacc.sentences import Plural
from sabacc.words import listed

log = logging.getLogger(__name__)

MOST_TABLES = 100  # in one server
MOST_HOSTED = 5  # of those, by one user


@dataclass(eq=False)
class Registry:
    _database: Database
    _tasks: Tasks
    _outages: Outages
    _droid_pause: float

    def __post_init__(self) -> None:
        self._by_id: dict[str, Session] = {}
        self._by_channel: dict[int, Session] = {}
        self._by_guild: dict[int, dict[str, Session]] = {}
        self.recorders: list[Recorder] = []  # Each saves a result as its table ends.
        self.markers: list[Callable[[Table], None]] = []  # Each edits a table as it is saved.
        self.keepers: list[Keeper] = []  # Each saves more with the move of a person alone.
        self.rewriting = asyncio.Lock()  # for changing tables that have no session
        self._opening = asyncio.Lock()
        self._subscribers: list[Callable[[Session], object]] = []

    def subscribe(self, subscriber: Callable[[Session], object]) -> None:
        """It is called with each table that opens."""
        self._subscribers.append(subscriber)

    def find(self, table_id: str) -> Session | None:
        return self._by_id.get(table_id)

    def __iter__(self) -> Iterator[Session]:
        return iter(list(self._by_id.values()))

    def in_channel(self, channel_id: int) -> Session | None:
        session = self._by_channel.get(channel_id)
        return session if session and session.table.live else None

    def live(self, table_id: str) -> Session | None:
        session = self._by_id.get(table_id)
        return session if session and session.table.live else None

    def in_guild(self, guild_id: int) -> list[Session]:
        return list(self._by_guild.get(guild_id, {}).values())

    async def of_user(self, user_id: int) -> list[Session]:
        ids = await queries.live_tables_of(self._database, user_id)
        sessions = [self._by_id[table_id] for table_id in ids if table_id in self._by_id]
        return [session for session in sessions if session.table.seat_of(user_id) is not None]

    async def recall(self, table_id: str) -> Table | None:
        """A table as last saved, even one that is long over."""
        row = await queries.find(self._database, table_id)
        try:
            return stored.table_from(row) if row else None
        except ValueError:
            return None

    async def lobby_in(self, channel_id: int) -> Session | None:
        """The channel's open lobby, counting one that is being opened right now."""
        async with self._opening:
            session = self.in_channel(channel_id)
            return session if session and session.table.phase == "lobby" else None

    async def open(
        self,
        table: Table,
        make_room: Callable[["Registry", Table], Awaitable[None]] | None = None,
        begin: Callable[[Draft], None] | None = None,
    ) -> Session:
        """`make_room` takes the place of a server's limits, and may refuse as they do.

        `begin` changes the table before it is first saved, as by dealing.
        """
        draft = Draft(table, table.since, self._droid_pause)
        async with self._opening:
            await (make_room or Registry._make_room)(self, table)
            if begin:
                begin(draft)
            for mark in self.markers:
                mark(table)
            await queries.save(self._database, stored.to_save(draft, None))
            session = self._adopt(table)
        self._supersede_older(session)
        log.info("%s opened in channel %d", session.name, table.channel_id)
        for subscriber in self._subscribers:
            subscriber(session)
        session.start(stored.numbered(draft))
        return session

    async def restore(self) -> list[tuple[Session, str | None]]:
        """Each table's session, with its clock stopped, and its stored message ids."""
        restored = []
        for row, messages in await queries.with_messages(self._database):
            try:
                session = self._adopt(stored.table_from(row))
            except ValueError as error:
                # The error's text could quote hidden cards, so only its class is logged.
                log.warning(
                    "Table %s cannot be read (%s). Closing it", row.id, type(error).__name__
                )
                await queries.set_aside(self._database, row.id)
                continue
            session.saved_at = row.changed_at
            session.hold()
            restored.append((session, messages))
        for session, _ in restored:
            if session.table.live:
                self._supersede_older(session)
        log.info("Restored %d tables", len(restored))
        return restored

    def require_room(self, guild_id: int, tables: int) -> None:
        if sum(session.table.live for session in self.in_guild(guild_id)) + tables > MOST_TABLES:
            raise Refusal(
                Plural(
                    "A server can have {count} table open. Finish or end one first.",
                    "A server can have {count} tables open. Finish or end one first.",
                    count=MOST_TABLES,
                )
            )

    async def _make_room(self, new: Table) -> None:
        if old := self.in_channel(new.channel_id):
            await old.change(hosting.make_way)
        self.require_room(new.guild_id, 1)
        tables = (session.table for session in self.in_guild(new.guild_id))
        hosted = [
            t for t in tables if t.live and t.host_id == new.host_id and not t.policy.refereed
        ]
        if not new.policy.refereed and len(hosted) >= MOST_HOSTED:
            raise Refusal(
                Plural(
                    "One person can host {count} table here. End one of yours first: {channels}.",
                    "One person can host {count} tables here. End one of yours first: {channels}.",
                    count=MOST_HOSTED,
                    channels=listed(f"<#{table.channel_id}>" for table in hosted),
                )
            )

    def _supersede_older(self, newest: Session) -> None:
        for session in self.in_guild(newest.table.guild_id):
            if session is not newest and session.table.channel_id == newest.table.channel_id:
                session.supersede()

    def _adopt(self, table: Table) -> Session:
        parts = self._database, self._tasks, self._outages, self._droid_pause
        hooks = self.recorders, self.markers, self.keepers
        session = self._by_id[table.id] = Session(table, *parts, *hooks)
        self._by_guild.setdefault(table.guild_id, {})[table.id] = session
        if table.live:
            self._by_channel[table.channel_id] = session
        session.subscribe(partial(self._drop_if_retired, session))
        return session

    def _drop_if_retired(self, session: Session, _: News) -> None:
        table = session.table
        if not session.retired or not self._by_id.pop(table.id, None):
            return
        del self._by_guild[table.guild_id][table.id]
        if not self._by_guild[table.guild_id]:
            del self._by_guild[table.guild_id]
        if self._by_channel.get(table.channel_id) is session:
            del self._by_channel[table.channel_id]
        log.info("%s is over (%s)", session.name, table.reason or table.phase)
